import { type Done, roll20 } from "./api.ts";

/** A job that has failed never says that it is done. */
const GIVE_UP_AFTER = 15_000;

const queues = new Map<string, { since: number; jobs: ((done: Done) => void)[] }>();

/** Runs each character's jobs one at a time, so that none reads what another is about to overwrite. */
export function inTurn(job: (done: Done) => void): void {
  const id = roll20.getActiveCharacterId();
  const running = queues.get(id);
  if (running && Date.now() - running.since < GIVE_UP_AFTER) return void running.jobs.push(job);
  const queue = { since: 0, jobs: [job] };
  const next = () => {
    queue.since = Date.now();
    const first = queue.jobs.shift();
    if (first) first(next);
    else if (queues.get(id) === queue) queues.delete(id);
  };
  queues.set(id, queue);
  next();
}
