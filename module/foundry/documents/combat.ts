import { intend } from "../../engine/intent.ts";
import type { Id } from "../../engine/state.ts";
import { press, stepBack, submit } from "../controls/press.ts";
import { isMirroring } from "../mirror.ts";
import { tableState } from "../scene.ts";

/** The document only mirrors the table, so Foundry's own controls and any module's calls become intents. */
export class VelvetCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  async #after(work: unknown): Promise<this> {
    await work;
    return this;
  }

  override startCombat() {
    return this.#after(press(intend("startEncounter")));
  }

  override nextTurn() {
    return this.#after(press(game.user.isGM ? intend("nextTurn") : intend("endTurn", tableState().turn)));
  }

  override nextRound() {
    return this.#after(press(intend("endRound")));
  }

  override previousTurn() {
    return this.#after(stepBack());
  }

  override previousRound() {
    return this.#after(stepBack("round"));
  }

  override endCombat() {
    return this.#after(this.delete());
  }
}

/** Foundry asks about combatants one by one. Those of one click make one card. */
function gathering(action: string): (id: Id) => false {
  let targets: Id[] = [];
  return (id) => {
    if (targets.push(id) === 1) {
      setTimeout(() => {
        void submit({ kind: "act", intent: intend(action, null, [...new Set(targets)]) });
        targets = [];
      });
    }
    return false;
  };
}

export function followCombats(): void {
  const [join, leave] = [gathering("join"), gathering("leave")];
  Hooks.on("preCreateCombatant", ({ actor }, _data, operation) => isMirroring(operation) || !actor || join(actor.uuid));
  Hooks.on("preDeleteCombatant", ({ actor }, operation) => {
    return isMirroring(operation) || !actor || !tableState().roster.includes(actor.uuid) || leave(actor.uuid);
  });
  Hooks.on("preDeleteCombat", ({ combatants }, operation) => {
    if (isMirroring(operation) || !combatants.size || !tableState().roster.length) return true;
    void press(intend("proposeEnd"));
    return false;
  });
}
