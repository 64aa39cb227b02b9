import { valueAt } from "../engine/changes.ts";
import { barred } from "../engine/state.ts";
import { api } from "./api.ts";
import { announceResults } from "./cards/announce.ts";
import { keepCardsDrawn, redrawCards } from "./cards/draw.ts";
import { keepEffectsOnItems, setStatusEffects } from "./compat.ts";
import { openConsent, registerConsent } from "./consent/index.ts";
import { passGate } from "./consent/gate.ts";
import { adult, marks } from "./consent/state.ts";
import { registerHelpers } from "./controls/helpers.ts";
import { acceptHotbarDrops } from "./controls/hotbar.ts";
import { followTargets } from "./controls/targets.ts";
import { chooseGame, currentGame, games, kitLoaded } from "./current.ts";
import { VelvetActor } from "./documents/actor.ts";
import { followCombats, VelvetCombat } from "./documents/combat.ts";
import { VelvetItem } from "./documents/item.ts";
import { VelvetMessage } from "./documents/message.ts";
import { ExchangeModel, WaitingModel } from "./exchange/card.ts";
import { openDesk } from "./exchange/desk.ts";
import { checkArrivals, isArriving, openOutbox } from "./exchange/send.ts";
import type { Game } from "./game.ts";
import { ID } from "./id.ts";
import { registerLinks } from "./links.ts";
import { isMirror } from "./mirror.ts";
import { registerOptions } from "./options.ts";
import { record } from "./record.ts";
import { redraw } from "./redraw.ts";
import { registerRolls } from "./rolls.ts";
import { registerSelfCheck } from "./self-check/index.ts";
import { registerButton } from "./settings.ts";
import { registerSheets } from "./sheets/register.ts";
import { openSocket } from "./socket.ts";
import { Tracker } from "./tracker/tracker.ts";
import { openUpkeep, registerUpkeep } from "./upkeep/index.ts";
import { Viewer } from "./viewer.ts";
import { openWelcome, welcomed } from "./welcome/state.ts";

function registerDocuments(): void {
  const classes = { Actor: VelvetActor, Item: VelvetItem, ChatMessage: VelvetMessage, Combat: VelvetCombat };
  for (const [name, documentClass] of Object.entries(classes))
    Object.assign(CONFIG[name as keyof typeof classes], { documentClass });
  Object.assign(CONFIG.Actor.dataModels, ...games().map(({ actors }) => actors));
  Object.assign(CONFIG.Item.dataModels, ...games().map(({ items }) => items));
  Object.assign(CONFIG.ChatMessage.dataModels, { exchange: ExchangeModel, waiting: WaitingModel });
  Object.assign(CONFIG.ui, { combat: Tracker });
  keepEffectsOnItems();
}

function offerStatuses(): void {
  setStatusEffects(
    currentGame().statuses.map(({ id, label, img, topics = [] }) => {
      return { id, img, name: new Viewer().about(topics).word(label), hud: !barred(marks(), topics) };
    }),
  );
}

function hideOtherPacks(): void {
  for (const pack of game.packs) {
    const owner = valueAt(pack.metadata, `flags.${ID}.game`);
    if (owner && owner !== currentGame().id) Object.defineProperty(pack, "visible", { value: false });
  }
  game.packs.initializeTree();
}

/** How long a drawing waits for the rest of an exchange's writes. */
const STRAGGLERS = 150;

const redrawAfterWrite = () => redraw(isArriving() ? STRAGGLERS : 0);

function followChanges(): void {
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "RollTable"] as const) {
    for (const verb of ["create", "update", "delete"] as const) {
      Hooks.on(`${verb}${name}`, (document: { flags: object }) => void (isMirror(document) || redrawAfterWrite()));
    }
  }
  Hooks.on("velvet-dice.exchange", () => redraw());
  for (const hook of ["userConnected", "canvasReady"] as const) Hooks.on(hook, () => redraw());
  // v13 writes "==" before the key of an object that is replaced whole.
  Hooks.on(
    "updateActor",
    (_actor, changed) => void (("ownership" in changed || "==ownership" in changed) && redrawCards(true)),
  );
  Hooks.on("velvet-dice.marks", () => {
    offerStatuses();
    redrawCards(true);
  });
  followTargets();
  followCombats();
  keepCardsDrawn();
}

function init(offered: readonly [Game, ...Game[]]): void {
  chooseGame(offered);
  registerDocuments();
  registerRolls();
  registerHelpers();
  registerLinks();
  registerOptions(currentGame(), () => {
    redraw();
    redrawCards(true);
  });
  registerConsent();
  registerUpkeep();
  registerSelfCheck();
  record.register({
    onChange() {
      checkArrivals();
      redrawAfterWrite();
    },
  });
  adult.register();
  welcomed.register();
  registerButton("welcome", "VD.option.welcome", "fa-door-open", true, openWelcome);
  Object.assign(game.system, { api });
}

async function ready(): Promise<void> {
  const gate = adult.get() ? undefined : passGate();
  registerSheets(await kitLoaded());
  offerStatuses();
  openSocket();
  openOutbox();
  openConsent();
  openDesk();
  followChanges();
  acceptHotbarDrops();
  announceResults();
  redraw();
  void openUpkeep();
  Hooks.callAll("velvet-dice.ready", api);
  if (gate) {
    await gate;
    redraw();
    redrawCards(true);
  }
  if (game.user.isGM && !welcomed.get()) await openWelcome();
}

/** Registers the system with Foundry. A world plays the first game until its GM picks one. */
export function setUp(offered: readonly [Game, ...Game[]]): void {
  Hooks.once("init", () => init(offered));
  Hooks.once("setup", hideOtherPacks);
  Hooks.once("ready", () => void ready());
}
