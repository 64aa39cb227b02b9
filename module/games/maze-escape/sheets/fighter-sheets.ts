import { press } from "../../../foundry/controls/press.ts";
import { ActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { editsSaved } from "../../../foundry/sheets/edits.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { actorState } from "../../../foundry/state.ts";
import type { Character, Maze, Monster } from "../rules/state.ts";

// What a sheet draws and does is loaded as it opens, which keeps a world's start small.
const views = () => import("../views/fighter.ts");
const creation = () => import("../views/creation.ts");

class FighterSheet extends ActorSheet<Maze> {
  protected override async dropItem(item: Item.Implementation, event: DragEvent): Promise<unknown> {
    // The rules reach no actor in a compendium.
    if (this.document.pack) return super.dropItem(item, event);
    return (await import("./drops.ts")).drop(this.scene, this.actorState, item, event);
  }
}

export class CharacterSheet extends FighterSheet {
  static override template = "maze-escape/character";
  static override TABS = tabsOf("MAZE_SHEET.tab", ["play", "equipment", "growth", "notes"]);

  static override DEFAULT_OPTIONS: Options = {
    position: { width: 660, height: 720 },
    actions: { finishCreation: CharacterSheet.#finishCreation, levelUp: CharacterSheet.#levelUp },
  };

  get #stored(): Character {
    return actorState(this.document, true) as Character;
  }

  protected override async view(): Promise<object> {
    const character = this.actorState as Character;
    const creating = !character.created && this.isEditable && !this.document.pack;
    return {
      ...(await views()).characterView(character, this.scene),
      creation: creating && (await (await creation()).creationView(this.#stored)),
    };
  }

  static async #finishCreation(this: CharacterSheet, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const pickers = [...this.element.querySelectorAll<HTMLSelectElement>("[data-starting]")];
    const gear = Object.fromEntries(pickers.map(({ dataset, value }) => [dataset.starting ?? "", value]));
    await editsSaved();
    await press((await creation()).creating(this.#stored, gear));
  }

  static async #levelUp(this: CharacterSheet): Promise<void> {
    await (await import("../windows/level-up.ts")).openLevelUp(this.actorState.id);
  }
}

export class MonsterSheet extends FighterSheet {
  static override template = "maze-escape/monster";
  static override TABS = tabsOf("MAZE_SHEET.tab", ["play", "design", "equipment", "notes"]);
  static override DEFAULT_OPTIONS: Options = { position: { width: 660, height: 700 } };

  protected override async view(): Promise<object> {
    const monster = this.actorState as Monster;
    const [{ monsterView }, { strategyForm }] = await Promise.all([views(), import("../views/composer.ts")]);
    return { ...monsterView(monster, this.scene), form: strategyForm(this.document, monster) };
  }
}
