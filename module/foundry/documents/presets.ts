import { valueAt } from "../../engine/changes.ts";
import { currentGame, gameOf } from "../current.ts";
import { ID } from "../id.ts";

const PLACEHOLDER = /^icons\/svg\/(mystery-man|item-bag)\.svg$/;

const pictured = (given: string | null | undefined, preset = "") =>
  !given || PLACEHOLDER.test(given) ? preset || given : given;

export const itemPresets = ({ type, img }: Item.Implementation) => ({
  img: pictured(img, gameOf(type)?.items[type]?.img),
});

/** What a new actor starts with. A copy keeps what was chosen for its original. */
export function actorPresets(actor: Actor.Implementation): object {
  const model = gameOf(actor.type)?.actors[actor.type];
  const token = actor.prototypeToken;
  if (!model || valueAt(actor.flags, `${ID}.preset`) || token.displayBars !== CONST.TOKEN_DISPLAY_MODES.NONE) return {};
  const { player, linked = player, neutral, bars = [] } = model.token;
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { ALWAYS, OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const img = pictured(actor.img, model.img);
  return {
    img,
    flags: { [ID]: { preset: true } },
    prototypeToken: {
      actorLink: linked || token.actorLink,
      disposition: player ? FRIENDLY : neutral ? NEUTRAL : HOSTILE,
      displayBars: player ? ALWAYS : OWNER,
      displayName: HOVER,
      bar1: { attribute: bars[0] ?? null },
      bar2: { attribute: bars[1] ?? null },
      texture: { src: pictured(token.texture.src, img ?? "") },
    },
  };
}

/** The options of a Create dialog, narrowed to the types of this world's game. */
export function ownTypes(kind: "actors" | "items", options?: object): object {
  const types = Object.keys(currentGame()[kind]);
  return { ...(types.length && { types }), ...options };
}
