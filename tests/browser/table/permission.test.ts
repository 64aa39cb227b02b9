import { expect, test } from "vitest";
import { act, ADA, BEA, cardCount, expectRp, OGRE, openFight, rpOf, scriptHits, textOf } from "../../support/fight.ts";
import { api, cards } from "../../support/velvet.ts";

/** Sends requests as a changed client would, and gives the label of each refusal. */
const refusalsOf = (page, requests) =>
  page.evaluate(
    (all) =>
      new Promise((resolve) => {
        const ids = all.map(() => foundry.utils.randomID());
        const heard = new Map();
        game.socket.on("system.velvet-dice", ({ topic, data }) => {
          if (topic === "refused" && ids.includes(data.id))
            heard.set(data.id, data.refusal.key.replace("VD.refuse.", ""));
          if (heard.size === ids.length) resolve(ids.map((id) => heard.get(id)));
        });
        all.forEach((request, index) => {
          game.socket.emit("system.velvet-dice", {
            topic: "request",
            data: { id: ids[index], mode: "public", ...request },
          });
        });
      }),
    requests,
  );

const acting = (action, actor, targets = [], args = {}, more = {}) => ({
  kind: "act",
  intent: { action, actor, targets, args },
  ...more,
});

test("the GM's client refuses what the real sender may not do, and what is malformed or too large", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const gmId = await gm.evaluate("game.user.id");
  const cases = [
    ["notYours", acting("attack", BEA, [OGRE], {}, { sender: gmId, user: gmId })],
    ["notYours", acting("adjust", OGRE, [], { pool: "rp", value: 0 })],
    ["gmOnly", acting("rest", null)],
    ["typedByPlayer", acting("attack", ADA, [OGRE], {}, { typed: [{ sum: 100 }] })],
    ["unknownAction", acting("constructor", ADA)],
    ["unknownArg", acting("attack", ADA, [OGRE], { damage: 9 })],
    ["wholeNumber", acting("attack", ADA, [OGRE], { modifier: 1e9 })],
    ["gone", acting("attack", ADA, ["Actor.nobody0000000000"])],
    ["malformed", { kind: "act", intent: { action: "attack", actor: ADA, targets: "all" } }],
    ["tooManyTargets", acting("attack", ADA, Array(51).fill(OGRE))],
    ["text", acting("other", ADA, [], { text: "a".repeat(501) })],
    ["tooLarge", acting("other", ADA, [], { text: "a".repeat(20_000) })],
  ];
  expect(
    await refusalsOf(
      ada,
      cases.map(([, request]) => request),
    ),
  ).toEqual(cases.map(([refusal]) => refusal));
  expect(await refusalsOf(ada, Array(80).fill(acting("rest", null)))).toContain("tooFast");
  expect([await cardCount(gm), await rpOf(gm, OGRE)]).toEqual([0, 10]);
});

test("a card that a player wrote changes nothing, even under the next exchange's id", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await scriptHits(gm, 2);
  const { id } = await act(ada, "attack", ADA, [OGRE]);
  const forged = await ada.evaluate(async (real) => {
    const { system } = game.messages.get(real).toObject();
    system.data.seq = 2;
    system.data.changes = system.data.changes.map((change) => ({ ...change, before: 0, after: 7 }));
    await ChatMessage.implementation.create({
      type: "exchange",
      system: { data: { game: "maze-escape", events: 5 } },
      content: "",
    });
    return (
      await ChatMessage.implementation.create(
        { _id: "vdx0000000000002", type: "exchange", system, content: "" },
        { keepId: true },
      )
    ).id;
  }, id);
  await textOf(cards(gm)).toMatch(/cannot be read[^]*Recorded by Player 1, not by the GM/);
  expect(await api(gm, "undo", forged)).toMatchObject({ status: "refused" });
  await table.reload(gm);
  expect(await rpOf(gm, OGRE)).toBe(7);

  await scriptHits(gm);
  await act(ada, "attack", ADA, [OGRE]);
  await expectRp(gm, OGRE, 4);
});
