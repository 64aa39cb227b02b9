import { flagArg, type Intent, intend, type Params, textArg } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { itemName, nameOf, type Text } from "../../../engine/text.ts";
import { itemOf } from "./abilities.ts";
import { inSlot, isCarried, receive, roomRefusal, slotOf, takeRefusal } from "./equipment.ts";
import { spendTurn, turnRefusal } from "./limits.ts";
import { actorOf, inFight, listed } from "./sides.ts";
import type { Fighter, MazeAction, MazeItem, MazePlay, MazeScene } from "./state.ts";
import { WEAR, type Wear } from "./terms.ts";
import { choiceParam, flagParam, refuse, tell, textParam } from "./words.ts";

interface Handling {
  readonly params?: Params;
  /** Whether it puts clothing on, which in a fight takes the turn. */
  dresses?(item: MazeItem, intent: Intent): boolean;
  refusal(fighter: Fighter, item: MazeItem, intent: Intent): Text | null;
  run(play: MazePlay, fighter: Fighter, item: MazeItem, intent: Intent): void;
}

/** An action on one of the actor's own items. */
function itemAction(name: string, { params, dresses, refusal, run }: Handling): MazeAction {
  function takesTurn(scene: MazeScene, intent: Intent): boolean {
    const item = itemOf(scene, intent);
    return !!item && !!dresses?.(item, intent) && inFight(scene) && listed(scene, actorOf(scene, intent));
  }
  return {
    label: `MAZE.action.${name}`,
    by: "owner",
    solo: true,
    takesTurn,
    params: () => ({ item: textParam("item"), ...params }),
    refusal(scene, intent) {
      const [fighter, item] = [actorOf(scene, intent), itemOf(scene, intent)];
      if (!item) return refuse("noItem", fighter);
      return refusal(fighter, item, intent) ?? (takesTurn(scene, intent) ? turnRefusal(scene, fighter) : null);
    },
    run(play, intent) {
      const [fighter, item] = [actorOf(play.scene, intent), itemOf(play.scene, intent)];
      if (takesTurn(play.scene, intent)) spendTurn(play, fighter);
      if (item) run(play, fighter, item, intent);
    },
  };
}

const named = (item: MazeItem) => ({ item: itemName(item) });

const without = ({ items }: Fighter, item: MazeItem) => items.filter((each) => each !== item);

/** The fighter's items with this one in its slot or out of it. Whatever had the slot goes to the bag. */
const slotted = ({ items }: Fighter, item: MazeItem, equipped: boolean): MazeItem[] =>
  items.map((each) => (slotOf(each) === slotOf(item) ? { ...each, equipped: equipped && each === item } : each));

const slotAction = (name: string, equipped: boolean) =>
  itemAction(name, {
    dresses: (item) => equipped && item.type === "clothing",
    refusal(fighter, item) {
      if (!slotOf(item)) return refuse("noSlot", null, named(item));
      if ((inSlot(fighter, slotOf(item)) === item) === equipped) return refuse("alreadyThere", null, named(item));
      return roomRefusal(fighter, slotted(fighter, item, equipped));
    },
    run(play, fighter, item) {
      play.set(fighter, "items", slotted(fighter, item, equipped));
      if (equipped && item.type === "clothing" && item.wear === "removed")
        play.setItem(fighter, item, { wear: "worn" });
      tell(play, name, fighter, named(item));
    },
  });

const sourceOf = (scene: MazeScene, intent: Intent) => scene.source(textArg(intent, "source"));

export function offerApproval(play: MazePlay, fighter: Fighter, item: MazeItem): void {
  if (item.type !== "skill" || item.approved) return;
  play.note(refuse("unapproved", null, named(item)));
  play.tell({ type: "offer", intent: intend("approve", fighter.id, [], { item: item.id }) });
}

export const INVENTORY_ACTIONS: Record<string, MazeAction> = {
  equip: slotAction("equip", true),
  unequip: slotAction("unequip", false),
  wear: {
    ...itemAction("wear", {
      params: { wear: choiceParam("wear", WEAR) },
      dresses: (_item, { args }) => args.wear === "worn",
      refusal(_fighter, item, { args }) {
        if (item.type !== "clothing" || !item.equipped) return refuse("notInSlot", null, named(item));
        if (item.wear === "destroyed") return refuse("destroyed", null, named(item));
        return item.wear === args.wear ? refuse("alreadyThere", null, named(item)) : null;
      },
      run(play, fighter, item, intent) {
        const wear = textArg<Wear>(intent, "wear");
        if (item.type === "clothing") play.setItem(fighter, item, { wear });
        tell(play, wear, fighter, named(item));
      },
    }),
    topics: (_scene, { args }) => (args.wear === "worn" ? [] : ["stripping"]),
  },
  discard: itemAction("discard", {
    refusal: (fighter, item) => roomRefusal(fighter, without(fighter, item)),
    run(play, fighter, item) {
      play.removeItem(fighter, item);
      tell(play, "drops", fighter, named(item));
    },
  }),
  give: {
    ...itemAction("give", {
      refusal: (fighter, item) =>
        isCarried(item) ? roomRefusal(fighter, without(fighter, item)) : refuse("notGiven", null, named(item)),
      run(play, fighter, item, { targets }) {
        const target = actorIn(play.scene, targets[0]);
        play.removeItem(fighter, item);
        tell(play, "gives", fighter, { ...named(item), other: nameOf(target) });
        receive(play, target, item);
      },
    }),
    solo: false,
    targets: oneTarget,
    targetRefusal(scene, intent, target) {
      const item = itemOf(scene, intent);
      if (!item || target.id === intent.actor) return refuse("hasIt", target);
      return takeRefusal(scene, target, item);
    },
  },
  take: {
    label: "MAZE.action.take",
    by: "owner",
    solo: true,
    params: () => ({ source: textParam("item") }),
    refusal(scene, intent) {
      const item = sourceOf(scene, intent);
      return item ? takeRefusal(scene, actorOf(scene, intent), item) : refuse("noSource");
    },
    run(play, intent) {
      const [fighter, item] = [actorOf(play.scene, intent), sourceOf(play.scene, intent)];
      if (item) offerApproval(play, fighter, receive(play, fighter, item));
    },
  },
  /** M36. */
  approve: {
    ...itemAction("approve", {
      params: { active: flagParam("active", true) },
      refusal(_fighter, item, intent) {
        if (item.type !== "skill") return refuse("notSkill", null, named(item));
        return item.approved === flagArg(intent, "active") ? refuse("alreadyThere", null, named(item)) : null;
      },
      run(play, fighter, item, intent) {
        const approved = flagArg(intent, "active");
        if (item.type === "skill") play.setItem(fighter, item, { approved });
        tell(play, approved ? "approved" : "unapproved", fighter, named(item));
      },
    }),
    by: "gmForActor",
  },
};
