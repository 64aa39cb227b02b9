import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { openTab } from "./interface.ts";
import { scriptDice } from "./table.ts";
import { api, openVelvet, ownedBy } from "./velvet.ts";

const idOf = (name: string) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

export const [ADA, BEA, OGRE] = ["Ada", "Bea", "Ogre"].map((name) => `Actor.${idOf(name)}`);

/** A Maze Escape fighter with 50 in every stat, 10 RP and 5 LP. An owner makes it a character. */
export const fighter = (name: string, owner = "", system = {}, more = {}) => ({
  _id: idOf(name),
  name,
  type: owner ? "character" : "monster",
  ownership: ownedBy(owner),
  prototypeToken: { name, actorLink: !!owner },
  system: {
    physique: 50,
    intellect: 50,
    sexuality: 50,
    rp: { value: 10, max: 10 },
    lp: { value: 0, max: 5 },
    ...(owner && { created: true }),
    ...system,
  },
  ...more,
});

export const CAST = [fighter("Ada", "Player 1"), fighter("Bea", "Player 2"), fighter("Ogre")];

/** A scene of unlinked copies of the ogre, and the ids of their actors. */
export function copies(...tokens: object[]) {
  const placed = tokens.map((token, index) => ({
    _id: idOf(`copy${index + 1}x`),
    actorId: idOf("Ogre"),
    actorLink: false,
    ...token,
  }));
  const scenes = [{ _id: idOf("Cave"), name: "Cave", active: true, tokens: placed }];
  return { scenes, ids: placed.map(({ _id }) => `Scene.${idOf("Cave")}.Token.${_id}.${OGRE}`) };
}

/** Ada, Bea and an ogre. The table closes with the test, which fails on any console error that it did not take off the list. */
export async function openFight({ world = {}, ...options } = {}) {
  const table = await openVelvet("maze-escape", { ...options, world: { actors: CAST, ...world } });
  onTestFinished(async () => {
    const errors = [...table.errors];
    await table.close();
    expect(errors).toEqual([]);
  });
  return table;
}

/** Faces for a contest between equals with a margin of 50, which costs the target 3 RP. */
export const HIT = [15, 15, 15, 15, 15, 5, 5, 5, 5, 5];

export const scriptHits = (page: Page, count = 1) => scriptDice(page, Array(count).fill(HIT).flat());

export const act = (page: Page, action: string, actor = null, targets = [], args = {}) =>
  api(page, "act", { action, actor, targets, args });

export const stateOf = (page: Page, id: string) => api(page, "actor", id);

export const rpOf = async (page: Page, id: string) => (await stateOf(page, id)).rp.value;

export const expectRp = (page: Page, id: string, value: number) => expect.poll(() => rpOf(page, id)).toBe(value);

export const cardCount = (page: Page) => page.evaluate<number>("game.messages.size");

export async function startFight(gm: Page, roster = [ADA, BEA, OGRE]) {
  await act(gm, "join", null, roster);
  expect(await act(gm, "startEncounter")).toMatchObject({ status: "done" });
}

/** Presses a tracker row's crosshairs. */
export async function aimAt(page: Page, name: string) {
  await (await openTab(page, "combat")).getByRole("button", { name: `Target ${name}`, exact: true }).click();
}

export const textOf = (locator) => expect.poll(() => locator.allInnerTexts().then((texts) => texts.join("\n")));
