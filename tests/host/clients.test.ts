import { describe, expect, test } from "vitest";
import { userId } from "../support/table.ts";
import { GENERATIONS, run, seats } from "./seats.ts";

describe.each(GENERATIONS)("several clients on v%i", (generation) => {
  const at = seats({ generation });

  test("a socket message names its sender, who gets no copy", async () => {
    for (const page of [at.gm, at.player])
      await run(page, `globalThis.got = []; game.socket.on("system.fixture", (...args) => got.push(args))`);
    await run(
      at.player,
      `game.socket.emit("system.other", 0); game.socket.emit("system.fixture", { a: 1 }, "another id");
      await ChatMessage.create({ content: "after" })`,
    );
    await expect.poll(() => run(at.gm, "return got")).toEqual([[{ a: 1 }, userId("Player 1")]]);
    expect(await run(at.player, "return got")).toEqual([]);
  });

  test("a query returns its answer, and rejects on a throw, a timeout or an absent user", async () => {
    const handlers = `Object.assign(CONFIG.queries, { double: (n, { user }) => [n * 2, user?.name ?? null],
      fail() { throw new Error("no"); }, hang: () => new Promise(() => {}) })`;
    for (const page of [at.gm, at.player]) await run(page, handlers);
    const query = (user, name, timeout = 60_000) =>
      run(at.player, `return game.users.getName("${user}").query("${name}", 2, { timeout: ${timeout} })`);
    expect(await query("GM", "double")).toEqual([4, generation === 14 ? "Player 1" : null]);
    expect(await query("GM", "fail")).toBe("threw: no");
    expect(await query("GM", "hang", 10)).toMatch("timed out");
    expect(await query("Player 2", "double")).toMatch("not active");
  });

  test("a setting is shared by its scope, and is replaced whole", async () => {
    const register = `globalThis.changes = []; for (const scope of ["world", "user", "client"])
      game.settings.register("fixture", scope, { scope, type: Object, default: {}, onChange: () => changes.push(scope) })`;
    for (const page of [at.gm, at.player]) await run(page, register);
    await run(
      at.gm,
      `for (const scope of ["client", "user", "world"]) for (const value of [{ a: 1 }, { b: 2 }]) await game.settings.set("fixture", scope, value)`,
    );
    const read = `return [...["world", "user", "client"].map((scope) => game.settings.get("fixture", scope)), changes.length]`;
    expect(await run(at.gm, read)).toEqual([{ b: 2 }, { b: 2 }, { b: 2 }, 6]);
    await expect.poll(() => run(at.player, read)).toEqual([{ b: 2 }, {}, {}, 2]);
    expect(await run(at.gm, `game.settings.get("fixture", "unknown")`)).toMatch("not a registered");
  });

  test("a blind roll reaches its roller's page, which does not show it", async () => {
    const mode = generation === 14 ? `messageMode: "blind"` : `rollMode: "blindroll"`;
    await at.table.scriptDice(at.player, [17]);
    const id = await run(at.player, `return (await new Roll("1d20").toMessage({}, { ${mode} })).id`);
    const total = (page) => page.locator(`[data-message-id="${id}"] .dice-total`).textContent();
    expect([await total(at.player), await total(at.gm)]).toEqual(["?", "17"]);
    expect(await run(at.player, `return game.messages.get("${id}").rolls[0].total`)).toBe(17);
  });

  test("of two pages that create one id, one succeeds", async () => {
    const claim = `await ChatMessage.create({ _id: "claim00000000000" }, { keepId: true }); return "won"`;
    const results = await Promise.all([run(at.gm, claim), run(at.player, claim)]);
    expect(results.sort()).toEqual([expect.stringContaining("already taken"), "won"]);
  });

  test("writes side by side count once, and awaited ones count each", async () => {
    at.table.host.clearWrites();
    await run(
      at.gm,
      `const post = () => ChatMessage.create({}); await post(); await Promise.all([post(), post(), post()])`,
    );
    expect([at.table.host.writes.length, at.table.host.writesInSequence()]).toEqual([4, 2]);
  });

  test("a held write lands only when it is let go", async () => {
    let release;
    at.table.host.setWriteDelay(() => new Promise((resolve) => (release = resolve)));
    const writing = run(at.gm, `return (await Item.create({ name: "Slow", type: "tool" })).name`);
    await expect.poll(() => release).toBeDefined();
    expect(at.table.host.world().items).toEqual([]);
    at.table.host.setWriteDelay(0);
    release();
    expect(await writing).toBe("Slow");
  });

  test("a page dropped after its second write loses the rest, and the assistant becomes the active GM", async () => {
    await at.table.join("Assistant");
    const activeGM = () => run(at.player, "return game.users.activeGM.name");
    expect(await activeGM()).toBe("GM");
    await at.table.dropAfter(at.gm, 2);
    await run(at.gm, `void (async () => { for (const name of "abc") await Macro.create({ name }); })()`);
    await expect.poll(activeGM).toBe("Assistant");
    await at.gm.getByText("connection to the practice table was lost").waitFor();
    expect(at.table.host.world().macros.map(({ name }) => name)).toEqual(["a", "b"]);
  });
});
