import type { Options } from "../sheets/live.ts";
import { Panel } from "../sheets/panel.ts";
import { word } from "../viewer.ts";
import { FORMAT } from "./format.ts";
import type { Plan } from "./revise.ts";
import { carryOut, type Failure, finish, type Work, workOf } from "./work.ts";
import { upkeep } from "./state.ts";
import { STEPS } from "./steps.ts";
import { type StoredWorld, survey } from "./survey.ts";

type Stage = "ask" | "working" | "failed" | "report";

class UpkeepWindow extends Panel {
  static override template = "windows/upkeep";

  static override DEFAULT_OPTIONS: Options = {
    id: "vd-upkeep",
    window: { title: "UPKEEP.title" },
    position: { width: 620, height: "auto" },
    actions: {
      start: UpkeepWindow.#onStart,
      finish: UpkeepWindow.#onFinish,
      save: UpkeepWindow.#onSave,
      read: UpkeepWindow.#onRead,
    },
  };

  readonly #plan: Plan;
  readonly #work?: Work;
  #stage: Stage;
  #done = 0;
  #failures: readonly Failure[] = [];

  /** With no work, it shows the last run's report. */
  constructor(plan: Plan, work?: Work) {
    super();
    this.#plan = plan;
    this.#work = work;
    this.#stage = work ? "ask" : "report";
  }

  protected override view(): object {
    const repairs = this.#stage === "report" ? upkeep.get().repairs : [];
    return {
      ...this.#plan,
      stage: this.#stage,
      done: this.#done,
      total: this.#work?.writes.length,
      failures: this.#failures,
      repairs,
    };
  }

  async start(): Promise<void> {
    if (!this.#work || this.#stage === "working") return;
    [this.#stage, this.#done, this.#failures] = ["working", 0, []];
    await this.render({ force: true });
    const progress = (count: number) => {
      this.#done += count;
      void this.render();
    };
    this.#failures = await carryOut(this.#work, this.#plan, progress).catch((error: unknown) => [
      { where: word("UPKEEP.world"), message: String(error) },
    ]);
    if (!this.#failures.length) return void (await finish(this.#plan));
    this.#stage = "failed";
    await this.render({ force: true });
  }

  static #onStart(this: UpkeepWindow): Promise<void> {
    return this.start();
  }

  static async #onFinish(this: UpkeepWindow): Promise<void> {
    await finish(this.#plan);
  }

  static #onSave(): void {
    foundry.utils.saveDataToFile(
      JSON.stringify(upkeep.get().repairs, null, 2),
      "application/json",
      "velvet-dice-repairs.json",
    );
  }

  static async #onRead(this: UpkeepWindow): Promise<void> {
    await upkeep.set({ ...upkeep.get(), repairs: [], unread: false });
    await this.close();
  }
}

/** An upgrade waits for the GM, who may want a backup first. A repair does not, since it keeps the old values. */
export async function showUpkeep(world: StoredWorld, from: number): Promise<unknown> {
  const plan = { from, to: FORMAT, steps: STEPS };
  if (from === FORMAT && upkeep.get().unread) return new UpkeepWindow(plan).render({ force: true });
  const work = workOf(await survey(world), plan);
  const window = new UpkeepWindow(plan, work);
  if (from < FORMAT) return window.render({ force: true });
  return work.writes.length > 0 && window.start();
}
