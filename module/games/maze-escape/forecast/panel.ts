import { defaultsOf, LIMITS, optionsOf, type Params } from "../../../engine/intent.ts";
import { total } from "../../../engine/odds/spread.ts";
import { barred, type Id, type Snapshot } from "../../../engine/state.ts";
import { say, type Text } from "../../../engine/text.ts";
import { LINE } from "../../../engine/vet.ts";
import { closest } from "../../../foundry/controls/fields.ts";
import { paramViews, readParams } from "../../../foundry/controls/params.ts";
import { liveScene } from "../../../foundry/scene.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { notify } from "../../../foundry/viewer.ts";
import { partyOf } from "../rules/index.ts";
import { inFight } from "../rules/sides.ts";
import type { Maze, MazeScene } from "../rules/state.ts";
import { SIDES } from "../rules/terms.ts";
import { chartsOf } from "./charts.ts";
import { choicesIn, fighterAt } from "./choices.ts";
import { type Entry, newFight } from "./lineup.ts";
import { POLICIES, type PolicyId } from "./policies.ts";
import { runForecast } from "./run.ts";
import { FIGHTS, type Tally } from "./tally.ts";

interface Settings {
  readonly policy: PolicyId;
  readonly rest: boolean;
  readonly ambushed: boolean;
}

function paramsFor(scene: MazeScene, underWay = false): Params {
  const policies = Object.keys(POLICIES).filter((id) => id !== "sex" || !barred(scene, ["sex"]));
  const policy = {
    kind: "choice",
    label: "FORECAST.policy.name",
    options: optionsOf(policies, "FORECAST.policy"),
  } as const;
  if (underWay) return { policy };
  return {
    policy,
    rest: { kind: "flag", label: "FORECAST.rest", initial: false },
    ambushed: { kind: "flag", label: "FORECAST.ambushed", initial: scene.table.ambushed },
  };
}

const sceneNow = () => liveScene() as MazeScene;

export class Forecast extends Panel {
  static override template = "maze-escape/forecast";

  static override DEFAULT_OPTIONS = {
    id: "vd-forecast",
    classes: ["vd-forecast"],
    position: { width: 680, height: 780 },
    window: { title: "FORECAST.title", icon: "fa-solid fa-chart-column" },
    actions: { count: Forecast.#onCount, reset: Forecast.#onReset, play: Forecast.#onPlay },
  };

  /** How many there are of each fighter. Until the GM edits it, it follows the tracker. */
  #chosen?: Map<Id, number>;
  #settings: Partial<Settings> = {};
  #result?: { readonly names: readonly string[]; readonly policy: PolicyId; tally?: Tally };
  #stop?: () => void;

  #counts(scene: MazeScene): Map<Id, number> {
    const { roster } = scene.table;
    const played = () => partyOf(scene).flatMap(({ id, type }) => (type === "character" ? id : []));
    return this.#chosen ?? new Map((roster.length ? roster : played().slice(0, 6)).map((id) => [id, 1]));
  }

  async #setup() {
    const scene = sceneNow();
    const found = [...this.#counts(scene)].map(async ([id, count]) => ({ fighter: await fighterAt(id), count }));
    const lineup = (await Promise.all(found)).filter((entry): entry is Entry => !!entry.fighter);
    const underWay = !this.#chosen && inFight(scene);
    const settings = { ...defaultsOf<Settings>(paramsFor(scene)), ...this.#settings };
    const fresh = newFight(lineup, scene, underWay ? { rest: false } : settings);
    const snapshot: Snapshot<Maze> = underWay ? { ...fresh, table: scene.table } : fresh;
    const lacking = SIDES.find((side) => !lineup.some(({ fighter }) => fighter.side === side));
    const refusal: Text | undefined = lacking && say(`FORECAST.needs.${lacking}`);
    return { scene, lineup, underWay, settings, snapshot, refusal };
  }

  protected override async view(): Promise<object> {
    const { scene, lineup, underWay, settings, refusal } = await this.#setup();
    const { tally, names = [], policy } = this.#result ?? {};
    return {
      sides: SIDES.map((side) => ({ side, entries: lineup.filter(({ fighter }) => fighter.side === side) })),
      groups: await choicesIn(scene),
      edited: !!this.#chosen,
      round: underWay && scene.table.round,
      params: paramViews(paramsFor(scene, underWay), { ...settings }),
      policy: settings.policy,
      refusal,
      fights: FIGHTS.toLocaleString(game.i18n.lang),
      progress: this.#stop && { value: tally?.fights ?? 0, max: FIGHTS },
      result: tally && { ...chartsOf(tally, names), policy, cut: !this.#stop && tally.fights < FIGHTS },
    };
  }

  #halt(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** A result never stands beside a set-up that it was not made for. */
  #changed(): void {
    this.#halt();
    this.#result = undefined;
    void this.render();
  }

  async #add(id: Id, by: number): Promise<void> {
    const [fighter, scene] = [await fighterAt(id), sceneNow()];
    const counts = new Map(this.#counts(scene));
    if (by > 0 && barred(scene, fighter?.topics ?? [])) return notify(LINE);
    if (total([...counts.values(), by]) > LIMITS.roster)
      return notify(say("VD.refuse.rosterFull", { max: LIMITS.roster }));
    const count = (counts.get(id) ?? 0) + by;
    if (count > 0) counts.set(id, count);
    else counts.delete(id);
    this.#chosen = counts;
    this.#changed();
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", (event) => {
      if (!closest(event, "[data-vd-param]")) return;
      Object.assign(this.#settings, readParams(this.element, paramsFor(sceneNow())));
      this.#changed();
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#halt();
    this.#result = undefined;
  }

  static async #onCount(this: Forecast, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const id = dataset.id ?? this.element.querySelector<HTMLSelectElement>("[name=fighter]")?.value;
    if (id) await this.#add(id, Number(dataset.by));
  }

  static #onReset(this: Forecast): void {
    this.#chosen = undefined;
    this.#changed();
  }

  /** The one button starts and cancels, so that it keeps the focus. */
  static async #onPlay(this: Forecast, { detail }: PointerEvent): Promise<void> {
    if (detail > 1) return;
    const { snapshot, settings, refusal } = await this.#setup();
    if (this.#stop) this.#halt();
    else if (refusal) notify(refusal);
    else this.#start(snapshot, settings.policy);
    await this.render();
  }

  #start(snapshot: Snapshot<Maze>, policy: PolicyId): void {
    const result = (this.#result = { names: snapshot.actors.map(({ name }) => name), policy });
    const draw = foundry.utils.throttle(() => void this.render(), 250);
    this.#stop = runForecast(
      { snapshot, policy, fights: FIGHTS, seed: 1 },
      {
        progress: (tally) => {
          Object.assign(result, { tally });
          if (tally.fights < FIGHTS) return draw();
          this.#halt();
          void this.render();
        },
        failed: (message) => {
          notify(message ? say("VD.refuse.failed", { message }) : "FORECAST.unloaded", "error");
          this.#changed();
        },
      },
    );
  }
}
