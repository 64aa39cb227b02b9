import { say } from "../../engine/text.ts";
import type { Kit } from "../../foundry/game.ts";
import { answerButtons, challengeButton, gameButtons } from "./buttons.ts";
import { gloryOf } from "./rules/character.ts";
import { openDefeats } from "./rules/conflict.ts";
import { rules } from "./rules/index.ts";
import { playedFor, victory } from "./rules/standings.ts";
import { ATTRIBUTES, type Saga } from "./rules/state.ts";
import { CharacterSheet } from "./sheets/character.ts";
import { Standings } from "./sheets/standings.ts";

export const kit: Kit<Saga> = {
  rules,
  sheets: { Actor: { sagaPc: CharacterSheet, sagaNpc: CharacterSheet }, Item: {} },
  partials: { "saga-builder": "maiden-saga/builder", "saga-play": "maiden-saga/play" },
  summary: (actor, scene) => ({
    pools: [{ id: "glory", label: "SAGA.glory", value: gloryOf(actor), tone: "plain" }],
    badges: [
      ...(actor.building ? [{ label: "SAGA.status.building" }] : []),
      ...(openDefeats(scene, actor).length ? [{ label: "SAGA.status.defeated" }] : []),
      ...(actor.out ? [{ id: "out", label: "SAGA.status.out" }] : []),
    ],
  }),
  profile: ({ people, attributes }) => [
    ...(people ? [{ label: "SAGA.sheet.people", value: say(`SAGA.people.${people}`) }] : []),
    ...ATTRIBUTES.map((attribute) => ({ label: `SAGA.attribute.${attribute}`, value: attributes[attribute] })),
  ],
  rowButtons(actor, scene) {
    const defeat = openDefeats(scene, actor).at(-1);
    return defeat ? answerButtons(actor, defeat) : [challengeButton(actor)];
  },
  tableButtons: ({ table }) => gameButtons(table.winners.length > 0),
  facts: (scene) => (scene.table.winners.length ? [victory(scene.table.winners)] : playedFor(scene)),
  tools: [{ label: "SAGA.board.title", icon: "fa-ranking-star", open: () => Standings.open() }],
  starter: {
    playerType: "sagaPc",
    journal: "saga-journal",
    ready: ["Captain Sigrun", "Envoy Tamsin"].map((name) => ["saga-characters", name]),
    others: [["saga-characters", "Toll Keeper"]],
  },
};
