import { type Intent, intend } from "../../../engine/intent.ts";
import type { Id, Scene } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { readNumber } from "../../../foundry/controls/numbers.ts";
import { submit } from "../../../foundry/controls/press.ts";
import { foresee } from "../../../foundry/controls/prospect.ts";
import { withSources } from "../../../foundry/scene.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { Viewer, word } from "../../../foundry/viewer.ts";
import { levelOf, traitOf } from "../rules/index.ts";
import { type Advance, type Character, GAINS } from "../rules/state.ts";
import { BUDGET, type Stat, STATS } from "../rules/terms.ts";
import { catalogue } from "../views/catalogue.ts";
import { describe } from "../views/wording.ts";

/** M35: one level's gain, shown before it is taken. */
class LevelUp extends Panel {
  static override template = "maze-escape/level-up";

  static override DEFAULT_OPTIONS = {
    id: "vd-maze-level-up",
    tag: "form",
    position: { width: 560, height: "auto" as const },
    form: { handler: LevelUp.#onSubmit },
    actions: { share: LevelUp.#onShare },
  };

  readonly #id: Id;
  #gain: Advance["gain"];
  #source: string;
  readonly #points: Record<Stat, number> = { physique: 0, intellect: 0, sexuality: 0 };

  constructor(id: Id, source: string) {
    super({ window: { title: word(say("MAZE_SHEET.levelUp.title", { name: new Viewer().name(id) })) } });
    this.#id = id;
    this.#source = source;
    this.#gain = source ? "skill" : "stats";
  }

  #intent(source = this.#source): Intent {
    const gain = this.#gain;
    return intend("levelUp", this.#id, [], {
      gain,
      ...{ stats: this.#points, skill: { source }, rp: {}, lp: {} }[gain],
    });
  }

  get #left(): number {
    return STATS.reduce((left, stat) => left - this.#points[stat], BUDGET.levelPoints as number);
  }

  /** The character's own inventions first. Those that the rules refuse come last, with the reason. */
  async #skills(character: Character) {
    const learned = new Set(character.advances.map(({ skill }) => skill));
    const own = character.items
      .filter((item) => item.type === "skill" && !learned.has(item.id))
      .map((item) => ({ uuid: item.id, item, says: describe(item) }));
    const listed = await catalogue("skill");
    const sources = new Map(listed.map(({ uuid, item }) => [uuid, item]));
    const judge = (scene: Scene) =>
      [...own, ...listed].map((each) => ({
        ...each,
        chosen: each.uuid === this.#source,
        refusal: foresee(scene, this.#intent(each.uuid)).refusal,
      }));
    return (await withSources(game.user, judge, sources)).sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  }

  protected override async view(): Promise<object> {
    const gain = this.#gain;
    const { character, refusal } = await withSources(game.user, (scene) => ({
      character: scene.find(this.#id) as Character | undefined,
      refusal: foresee(scene, this.#intent()).refusal,
    }));
    if (!character) return { refusal };
    const stats = STATS.map((id) => {
      const after = character[id] + this.#points[id];
      return { id, label: `MAZE.stat.${id}`, points: this.#points[id], after, trait: traitOf(id, after) };
    });
    const pool = (gain === "rp" || gain === "lp") && { before: character[gain].max, after: character[gain].max + 1 };
    return {
      level: levelOf(character) + 1,
      gain,
      gains: GAINS.map((id) => ({ id, chosen: id === gain })),
      stats: gain === "stats" && stats,
      left: this.#left,
      pool,
      skills: gain === "skill" && (await this.#skills(character)),
      refusal: gain === "skill" && !this.#source ? "MAZE_SHEET.levelUp.pickSkill" : refusal,
    };
  }

  #share(stat: Stat, points: number): void {
    this.#points[stat] = Math.max(0, Math.min(points, this.#points[stat] + this.#left));
  }

  protected override _onChangeForm(_config: never, event: Event): void {
    const input = event.target as HTMLInputElement;
    const stat = STATS.find((id) => id === input.name);
    if (input.name === "gain") this.#gain = input.value as Advance["gain"];
    if (input.name === "source") this.#source = input.value;
    if (stat) {
      this.#share(stat, readNumber(input.value) ?? this.#points[stat]);
      input.value = input.defaultValue = String(this.#points[stat]);
    }
    void this.render();
  }

  static #onShare(this: LevelUp, _event: Event, { dataset }: HTMLElement): void {
    const stat = dataset.stat as Stat;
    this.#share(stat, this.#points[stat] + Number(dataset.by));
    void this.render();
  }

  static async #onSubmit(this: LevelUp): Promise<void> {
    const receipt = await submit({ kind: "act", intent: this.#intent() });
    if (receipt.status !== "refused") await this.close();
  }
}

let shown: LevelUp | undefined;

/** `source` is a skill to start from, such as one that was dropped on the sheet. */
export async function openLevelUp(id: Id, source = ""): Promise<void> {
  await shown?.close({ animate: false });
  shown = new LevelUp(id, source);
  await shown.render({ force: true });
}
