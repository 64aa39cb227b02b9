import { describe, expect, test } from "vitest";
import { GENERATIONS, knight, owned, run, seats } from "./seats.ts";

const world = {
  actors: [
    knight("Mine", { ownership: owned }),
    knight("Theirs"),
    knight("Broken", { _id: "broken0000000000", system: { health: { value: "lots" } } }),
  ],
  packs: [
    {
      name: "stock",
      label: "Stock",
      type: "Actor",
      locked: true,
      actors: [knight("Packed", { _id: "packed0000000000" })],
    },
  ],
};

const make = `const actor = await Actor.create({ name: "New", type: "knight", items: [{ name: "Axe", type: "tool" }] });`;

describe.each(GENERATIONS)("documents on v%i", (generation) => {
  const at = seats({ generation, world });

  test("an invalid stored document is left out, and comes back once mended", async () => {
    expect(at.table.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining("must be a finite number")));
    expect(await run(at.gm, `return [game.actors.size, ...game.actors.invalidDocumentIds]`)).toEqual([
      2,
      "broken0000000000",
    ]);
    await run(at.gm, `await game.actors.getInvalid("broken0000000000").update({ "system.health.value": 1 })`);
    await expect.poll(() => run(at.player, `return game.actors.getName("Broken")?.system.health.value`)).toBe(1);
    at.table.errors.length = 0;
  });

  test("a write is cleaned, lands later, and reaches every page with its hooks", async () => {
    await run(
      at.player,
      `Hooks.once("updateActor", (actor, changed, options, id) => (globalThis.heard = [changed.system, options.note, game.users.get(id).name]))`,
    );
    const seen = await run(
      at.gm,
      `const actor = game.actors.getName("Theirs");
      const writing = actor.update({ "system.health.value": "3.6", "system.health.max": 10, "system.stray": 1 }, { note: "x" });
      return [actor.system.health.value, (await writing) === actor, actor.system.health.value]`,
    );
    expect(seen).toEqual([10, true, 4]);
    await expect.poll(() => run(at.player, "return globalThis.heard")).toEqual([{ health: { value: 4 } }, "x", "GM"]);
  });

  test("an invalid update shows a notice and changes nothing, and a vetoed or empty one is not sent", async () => {
    await run(at.gm, `${make} globalThis.actor = actor`);
    at.table.host.clearWrites();
    const results = await run(
      at.gm,
      `const invalid = await actor.update({ name: "Other", "system.health.value": "abc" });
      Hooks.once("preUpdateActor", () => false);
      return [invalid, await actor.update({ name: "Other" }), await actor.update({ name: "New" }), actor.name]`,
    );
    expect(results).toEqual([undefined, undefined, undefined, "New"]);
    expect(at.table.host.writes).toEqual([]);
    expect(at.table.errors.splice(0)).toEqual([
      expect.stringContaining("system.health.value: must be a finite number"),
    ]);
  });

  test("a key is deleted in this generation's spelling, and v14 warns of the old one", async () => {
    const flags = await run(
      at.gm,
      `${make} await actor.update({ "flags.world": { a: 1, b: 2, c: 3 } });
      await actor.unsetFlag("world", "a"); await actor.update({ "flags.world.-=b": null });
      return [actor.flags.world, typeof _del]`,
    );
    expect(flags).toEqual([{ c: 3 }, generation === 14 ? "object" : "undefined"]);
    expect(at.table.errors.splice(0)).toEqual(generation === 14 ? [expect.stringContaining("deprecated")] : []);
  });

  test("embedded documents keep their identity, and an update through the parent matches them by id", async () => {
    const result = await run(
      at.gm,
      `${make} const [axe] = actor.items;
      await actor.update({ items: [{ _id: axe.id, name: "Great axe" }, { name: "Rope", type: "tool" }] });
      const both = actor.items.map((item) => item.name);
      const same = (await fromUuid(axe.uuid)) === axe && axe.name;
      await axe.delete();
      return [both, same, actor.toObject().items.length]`,
    );
    expect(result).toEqual([["Great axe", "Rope"], "Great axe", 1]);
  });

  test.each([
    [`game.actors.getName("Mine").update({ "system.health.value": 1 })`, true],
    [`game.actors.getName("Mine").createEmbeddedDocuments("Item", [{ name: "Cup", type: "tool" }])`, true],
    [`game.actors.getName("Mine").update({ "system.motto": "For the GM only" })`, false],
    [`game.actors.getName("Mine").update({ "ownership.default": 3 })`, false],
    [`game.actors.getName("Mine").delete()`, false],
    [`game.actors.getName("Theirs").update({ name: "Taken" })`, false],
    [`Actor.create({ name: "Own", type: "knight" })`, false],
    [`game.settings.set("fixture", "hard", true)`, false],
    [`ChatMessage.create({ content: "Hello" })`, true],
    [`ChatMessage.create({ content: "Hello", author: game.users.activeGM.id })`, false],
    [`game.user.update({ role: 4 })`, false],
  ])("a player's %s is allowed: %s", async (write, allowed) => {
    expect(await run(at.player, `await ${write}; return "written"`)).toMatch(allowed ? "written" : "lacks permission");
  });

  test("an effect changes prepared data only, is stored in this generation's shape, and shows its status", async () => {
    const result = await run(
      at.gm,
      `${make} const changes = [{ key: "system.health.max", mode: 2, value: "2" }];
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", changes }]);
      await actor.update({ name: "Renamed" }); await actor.toggleStatusEffect("dazed");
      const during = [actor.system.health.max, actor._source.system.health.max, [...actor.statuses]];
      await effect.update({ disabled: true });
      return [during, actor.system.health.max, "changes" in effect._source]`,
    );
    expect(result).toEqual([[12, 10, ["dazed"]], 10, generation === 13]);
  });

  test("unlinked tokens stay apart, follow their base actor, and survive a reload", async () => {
    await run(
      at.gm,
      `${make} const tokens = ["A", "B"].map((name) => ({ name, actorId: actor.id }));
      const [a] = await game.scenes.active.createEmbeddedDocuments("Token", tokens);
      globalThis.held = a.actor;
      await held.update({ "system.health.value": 3 }); await held.items.contents[0].delete();
      await actor.update({ "system.health.max": 20 })`,
    );
    const read = `const [a, b] = game.scenes.active.tokens;
      return [a.actor, b.actor, a.baseActor].map(({ system, items }) => [system.health.value, system.health.max, items.size])`;
    const expected = [
      [3, 20, 0],
      [10, 20, 1],
      [10, 20, 1],
    ];
    expect(await run(at.gm, read)).toEqual(expected);
    expect(await run(at.gm, "return [held.system.health.max, held.uuid, fromUuidSync(held.uuid) === held]")).toEqual([
      20,
      expect.stringMatching(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/),
      true,
    ]);
    await at.table.reload(at.player);
    expect(await run(at.player, read)).toEqual(expected);
  });

  test("a pack gives an index entry until a document is loaded, and is written only when unlocked", async () => {
    const result = await run(
      at.gm,
      `const pack = game.packs.get("world.stock"); const uuid = pack.getUuid("packed0000000000");
      const entry = fromUuidSync(uuid); const actor = await fromUuid(uuid);
      const locked = await actor.update({ name: "Early" }).catch((error) => error.message);
      await pack.configure({ locked: false }); await actor.update({ name: "Late" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Cup", type: "tool" }]);
      return [entry instanceof Actor, locked, actor.name, actor.items.size]`,
    );
    expect(result).toEqual([false, "The compendium world.stock is locked.", "Late", 1]);
    await expect.poll(() => run(at.player, `return game.packs.get("world.stock").index.contents[0].name`)).toBe("Late");
  });

  test("turn events run in order on the active GM alone, and a player may change only the turn", async () => {
    await run(
      at.gm,
      `await Combat.create({ active: true, combatants: [{ name: "Slow", initiative: 1 }, { name: "Fast", initiative: 9 }] });
      await game.combat.update({ round: 1, turn: 1 })`,
    );
    await expect.poll(() => run(at.player, "return game.combat?.combatant?.name")).toBe("Slow");
    const watch = `globalThis.events = [];
      for (const name of ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"]) game.combat[name] = async (who) => events.push(who.name ?? name);
      Hooks.on("combatTurnChange", () => events.push("changed"))`;
    for (const page of [at.gm, at.player]) await run(page, watch);
    await run(at.player, "await game.combat.nextTurn()");
    await expect
      .poll(() => run(at.gm, "return events"))
      .toEqual(["Slow", "_onEndRound", "_onStartRound", "Fast", "changed"]);
    expect(await run(at.player, "return events")).toEqual(["changed"]);
    expect(await run(at.player, `await game.combat.setFlag("world", "a", 1)`)).toMatch("lacks permission");
  });
});
