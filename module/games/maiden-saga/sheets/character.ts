import { ActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { answerButtons, challengeButton } from "../buttons.ts";
import { driveOf, isPlayer, pointsLeft, startingGlory } from "../rules/character.ts";
import { openDefeats } from "../rules/conflict.ts";
import {
  ADDITIONAL,
  type Attribute,
  BASIC,
  type Character,
  DRIVES,
  PEOPLES,
  RATING,
  type Saga,
} from "../rules/state.ts";
import { Standings } from "./standings.ts";

export class CharacterSheet extends ActorSheet<Saga> {
  static override template = "maiden-saga/character";
  static override TABS = tabsOf("SAGA.tab", ["play", "notes"]);
  static override DEFAULT_OPTIONS: Options = {
    position: { width: 620, height: 700 },
    actions: { standings: () => void Standings.open() },
  };

  protected override view() {
    const { actorState: actor, scene } = this;
    const stored = this.document._source.system as unknown as Character;
    const drive = driveOf(actor);
    const row = (id: Attribute) => ({
      id,
      label: `SAGA.attribute.${id}`,
      value: actor.attributes[id],
      stored: stored.attributes[id],
      fill: (100 * actor.attributes[id]) / RATING.max,
      drive: id === drive,
    });
    return {
      drive,
      player: isPlayer(actor),
      peoples: PEOPLES.map((id) => ({ id, drive: DRIVES[id], chosen: id === actor.people })),
      basic: BASIC.map(row),
      additional: ADDITIONAL.map(row),
      budget: scene.options.budget,
      left: pointsLeft(scene, actor),
      startingGlory: startingGlory(actor),
      challenge: { ...challengeButton(actor), primary: true },
      defeats: openDefeats(scene, actor).map((defeat) => ({ ...defeat, buttons: answerButtons(actor, defeat) })),
    };
  }
}
