import type { Id } from "../../../module/engine/state.ts";
import { act, type Call, drawn, world } from "./world.ts";

export { act };

const clock = () => performance.timeOrigin + performance.now();

const cardCount = () => document.querySelectorAll("#chat .vd-card").length;

let arrival: Promise<number>;

/** Starts to wait until every write of the next exchange has arrived, and its card and the sheets are drawn. */
export function awaitExchange(): void {
  const before = cardCount();
  arrival = new Promise<void>((resolve) => world.Hooks.once("velvet-dice.exchange", resolve)).then(async () => {
    do await drawn();
    while (cardCount() === before);
    return clock();
  });
}

export function awaitDeletion(): void {
  arrival = new Promise((resolve) => world.Hooks.once("deleteChatMessage", () => resolve(clock())));
}

export const arrived = (): Promise<number> => arrival;

export function click(selector: string): number {
  const start = clock();
  const button = document.querySelector<HTMLElement>(selector);
  if (!button) throw new Error(`There is no ${selector}`);
  button.click();
  return start;
}

/** Writes that no sheet follows, so that they cost nothing but their waits. The last is a deletion. */
export async function writeInSequence(writes: number): Promise<number> {
  const start = clock();
  const message = await world.ChatMessage.create({ content: "1" });
  for (let write = 2; write < writes; write++) await message.update({ content: String(write) });
  await world.ChatMessage.deleteDocuments([message.id]);
  return start;
}

export async function openSheet(id: Id): Promise<void> {
  await world.fromUuidSync(id).sheet.render({ force: true });
}

/** Milliseconds from each change of RP arriving to its sheet being drawn and laid out, with the tracker's drawing too. */
export async function redraws(id: Id, times: number): Promise<number[]> {
  const actor = world.fromUuidSync(id);
  const taken: number[] = [];
  for (let hit = 0; hit < times; hit++) {
    let done: Promise<unknown> | undefined;
    world.Hooks.once("updateActor", () => {
      const start = performance.now();
      done = new Promise<void>((resolve) => world.Hooks.once("renderActorSheetV2", resolve)).then(() => {
        document.body.getBoundingClientRect();
        taken.push(performance.now() - start);
      });
    });
    await actor.update({ "system.rp.value": 50 + (hit % 2) });
    await done;
    await drawn();
  }
  if (!actor.sheet.element.querySelector(".chance")) throw new Error("The sheet shows no odds");
  return taken;
}

/** Plays some calls in turn, over and over, and lets the page draw after each. */
export async function exchanges(calls: readonly Call[], count: number): Promise<void> {
  for (let played = 0; played < count; played++) {
    await act(calls[played % calls.length] as Call);
    await drawn();
  }
}

export async function clearChat(): Promise<void> {
  await world.ChatMessage.deleteDocuments(world.game.messages.contents.map(({ id }) => id));
}

export function firstOdds(call: Call): { chance: number | null; taken: number } {
  const start = performance.now();
  return { chance: world.game.system.api.odds(call), taken: performance.now() - start };
}

/** The same chance by a recurrence written for this one rule (S5, S6), with the other side throwing first. */
export function firstRecurrence(rating: number): { chance: number; taken: number } {
  const start = performance.now();
  const sixes = [[1]];
  for (let dice = 1; dice <= rating; dice++) {
    const fewer = sixes[dice - 1] ?? [];
    sixes.push([...fewer, 0].map((chance, hits) => (5 * chance + (fewer[hits - 1] ?? 0)) / 6));
  }
  // The chance that the side about to throw wins, by its points and the other's.
  const wins = Array.from({ length: rating + 1 }, () => Array<number>(rating + 1).fill(0));
  const winsAtOnce = (own: number, other: number) =>
    sixes[own]!.reduce((sum, chance, hits) => sum + (hits && chance * (1 - (wins[other - hits]?.[own] ?? 0))), 0);
  for (let a = 1; a <= rating; a++) {
    for (let b = 1; b <= a; b++) {
      const [missA, missB, hitA, hitB] = [sixes[a]![0]!, sixes[b]![0]!, winsAtOnce(a, b), winsAtOnce(b, a)];
      wins[a]![b] = (hitA + missA * (1 - hitB - missB)) / (1 - missA * missB);
      wins[b]![a] = hitB + missB * (1 - wins[a]![b]!);
    }
  }
  return { chance: 1 - wins[rating]![rating]!, taken: performance.now() - start };
}
