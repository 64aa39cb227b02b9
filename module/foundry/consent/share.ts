import { same } from "../../engine/changes.ts";
import { TOPICS } from "../../engine/topics.ts";
import { ID } from "../id.ts";
import { emit, isActiveGM } from "../socket.ts";
import { isFromLater } from "../upkeep/state.ts";
import { word } from "../viewer.ts";
import { BOX, box, boxed, joined, type Marks, marks, NO_MARKS, own, tableMarks, unsent } from "./state.ts";

let queue: Promise<unknown> = Promise.resolve();

/** One write at a time, each from what the last one left. */
export const inTurn = (job: () => unknown): Promise<unknown> => (queue = queue.then(job).catch(console.error));

/** Takes in marks from this user or another. They can only tighten the table's. */
export function hear(given: unknown): void {
  const { lines, veils, stop } = joined(given as Marks);
  const known = (topics: readonly string[]) => TOPICS.filter((topic) => topics.includes(topic));
  const heard = { lines: known(lines), veils: known(veils), stop };
  if (!same(joined(marks(), heard), marks())) void unsent.set(joined(unsent.get(), heard));
}

const stored = () => joined(tableMarks.get(), boxed());

const lacking = () => !same(marks(), stored());

/** Tells the other clients what the world lacks. */
export function offer(): void {
  if (lacking()) emit("marks", joined(unsent.get(), own.get()));
}

/** Foundry notes who wrote a document last, so each write differs, and is also made by those who chose nothing. */
const fillBox = (content: Marks) => box()?.update({ flags: { [ID]: { ...content, turn: Math.random() } } } as never);

async function storeAsGM(all: Marks): Promise<void> {
  if (!same(all, joined(tableMarks.get()))) await tableMarks.set(all);
  if (box()?._stats.lastModifiedBy === game.user.id && same(joined(boxed()), joined())) return;
  const data = { _id: BOX, name: word("CONSENT.table"), ownership: { default: 3 } };
  // Another of the GM's tabs may be making it too.
  await (box()
    ? fillBox(joined())
    : JournalEntry.implementation.create(data as never, { keepId: true })?.catch(() => {}));
}

/** Moves what the world lacks into it: into the table's list as its GM, or else into the box. */
export async function store(arriving = false): Promise<void> {
  if (isFromLater()) return;
  if (isActiveGM()) await storeAsGM(marks());
  else if (!game.users.activeGM && box()?.isOwner && (arriving || lacking())) await fillBox(marks());
  if (!lacking() && !same(joined(unsent.get()), joined())) await unsent.set(NO_MARKS);
}
