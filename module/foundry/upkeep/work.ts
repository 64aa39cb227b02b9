import { record } from "../record.ts";
import { word } from "../viewer.ts";
import { type Data, type Plan, revisedRecord } from "./revise.ts";
import { type Repair, upkeep, UPKEEP_WRITE } from "./state.ts";
import type { Job } from "./survey.ts";

const AT_ONCE = 25;

export interface Failure {
  readonly where: string;
  readonly message: string;
}

/** What a run has to write. */
export interface Work {
  readonly writes: readonly { readonly job: Job; readonly update: Data }[];
  readonly repairs: readonly Repair[];
  readonly failures: readonly Failure[];
}

const failure = (where: string, error: unknown): Failure => ({
  where,
  message: error instanceof Error ? error.message : String(error),
});

const shown = (value: unknown) => JSON.stringify(value) ?? "";

/** Writes nothing. A step that throws fails one document, and not the run. */
export function workOf(jobs: readonly Job[], plan: Plan): Work {
  const [repairs, failures]: [Repair[], Failure[]] = [[], []];
  const writes = jobs.flatMap((job) => {
    const { where } = job;
    try {
      const update = job.revise(plan, (path, was, now) =>
        repairs.push({ where, path, was: shown(was), now: shown(now) }),
      );
      return update ? [{ job, update }] : [];
    } catch (error) {
      failures.push(failure(where, error));
      return [];
    }
  });
  return { writes, repairs, failures };
}

async function write({ job, update }: Work["writes"][number]): Promise<Failure[]> {
  try {
    const document = await job.find();
    // Merging would keep the keys that a step has removed.
    const written = await document?.update(structuredClone(update), {
      recursive: false,
      diff: false,
      [UPKEEP_WRITE]: true,
    });
    return written ? [] : [failure(job.where, word("UPKEEP.unwritten"))];
  } catch (error) {
    return [failure(job.where, error)];
  }
}

/** The old values are stored before any is overwritten, beside those from a run that was cut off. */
async function keepRepairs(repairs: readonly Repair[]): Promise<void> {
  const before = upkeep.get();
  const all = new Map([...before.repairs, ...repairs].map((repair) => [shown(repair), repair]));
  if (all.size > before.repairs.length) await upkeep.set({ ...before, repairs: [...all.values()] });
}

async function unlock(pack: NonNullable<Job["pack"]>): Promise<void> {
  await upkeep.set({ ...upkeep.get(), unlocked: [...(upkeep.get().unlocked ?? []), pack.collection] });
  await pack.configure({ locked: false });
}

/** Gives what could not be written. It can be cut off anywhere, and run again. */
export async function carryOut(work: Work, plan: Plan, progress: (done: number) => void): Promise<Failure[]> {
  const { writes } = work;
  const failures = [...work.failures];
  await keepRepairs(work.repairs);
  for (const pack of new Set(writes.map(({ job }) => job.pack))) {
    const due = writes.filter(({ job }) => job.pack === pack);
    if (pack?.locked) await unlock(pack);
    for (let at = 0; at < due.length; at += AT_ONCE) {
      const batch = due.slice(at, at + AT_ONCE);
      failures.push(...(await Promise.all(batch.map(write))).flat());
      progress(batch.length);
    }
  }
  for (const id of upkeep.get().unlocked ?? []) await game.packs.get(id)?.configure({ locked: true });
  const before = record.get();
  const after = revisedRecord(plan, before);
  if (after !== before) await record.set(after);
  return failures;
}

/** Every client then reloads, and the GM is shown the report. */
export const finish = ({ to }: Plan): Promise<unknown> =>
  upkeep.set({ ...upkeep.get(), format: to, runs: upkeep.get().runs + 1, unread: true, unlocked: [] });
