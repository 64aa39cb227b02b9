import { intend, type Intent } from "../engine/intent.ts";
import type { Id } from "../engine/state.ts";
import { actionOf } from "../engine/vet.ts";
import { press } from "./controls/press.ts";
import { chosenTargets } from "./controls/targets.ts";
import { belongs, currentGame, kit, kitLoaded } from "./current.ts";
import { ID } from "./id.ts";
import { notify, Viewer, word } from "./viewer.ts";

const linkOf = (text: string) => kit().link?.(text.trim().split(/\s+/)) ?? null;

/** The selected tokens, or else the user's character, or else whomever they own among their targets. */
function ownActors(): Id[] {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => actor?.uuid ?? []);
  if (selected.length) return selected;
  const { character } = game.user;
  return character && belongs(character) ? [character.uuid] : chosenTargets().filter((id) => new Viewer().owns(id));
}

async function follow(action: string, args: Intent["args"], shift: boolean): Promise<void> {
  const actors = actionOf(kit().rules, action)?.by === "gm" ? [null] : ownActors();
  if (!actors.length) notify("VD.notice.noActor");
  for (const actor of actors) await press(intend(action, actor, [], args), shift);
}

/** `@Velvet[words]{label}` in any text becomes a button. What the game does not understand stays text. */
export function registerLinks(): void {
  // The types lack `id`, without which `onRender` is never called.
  const links: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string } = {
    id: ID,
    pattern: /@Velvet\[([^\]]+)\](?:\{([^}]+)\})?/gi,
    async enricher([, words = "", label]) {
      await kitLoaded();
      const link = linkOf(words);
      if (!link) return null;
      const className = `vd vd-link vd-${currentGame().id}`;
      // A real button would be disabled with the rest of a sheet that is only for reading.
      const button = Object.assign(document.createElement("a"), {
        role: "button",
        tabIndex: 0,
        className,
        textContent: label ?? word(link.label),
      });
      button.dataset.words = words;
      return button;
    },
    onRender(element) {
      const button = element.querySelector("a");
      const link = button && linkOf(button.dataset.words ?? "");
      if (!link) return;
      button.onclick = ({ detail, shiftKey }) => void (detail < 2 && follow(link.action, link.args, shiftKey));
      button.onkeydown = ({ key, shiftKey }) =>
        void (/^(Enter| )$/.test(key) && follow(link.action, link.args, shiftKey));
    },
  };
  CONFIG.TextEditor.enrichers.push(links);
}
