import { asText } from "../engine/intent.ts";
import type { Id } from "../engine/state.ts";
import type { Text, TextValue } from "../engine/text.ts";
import { isDiscreet, marks } from "./consent/state.ts";
import { options } from "./options.ts";
import { tableState } from "./scene.ts";
import { actorOf } from "./state.ts";
import { type Face, faceOf, tokensOf } from "./tokens.ts";

export const UNKNOWN = "?";

let lists: Intl.ListFormat | undefined;

const isList = (value: TextValue): value is readonly TextValue[] => Array.isArray(value);

/** The one filter between the rules and a reader: hidden names and numbers, veils and discreet wording. */
export class Viewer {
  /** Null stands for the public, who see only what every player may. */
  readonly user: User.Implementation | null;
  readonly #cast: readonly Face[];
  readonly #discreet: boolean;

  /** `cast` holds actors as they were when a card was written, who may be gone by now. */
  constructor(user: User.Implementation | null = game.user, cast: readonly Face[] = [], discreetly = isDiscreet()) {
    this.user = user;
    this.#cast = cast;
    this.#discreet = discreetly;
  }

  get isGM(): boolean {
    return this.user?.isGM ?? false;
  }

  #may(id: Id | null, level: "LIMITED" | "OBSERVER" | "OWNER"): boolean {
    return this.isGM || (!!this.user && !!actorOf(id)?.testUserPermission(this.user, level));
  }

  owns(id: Id | null): boolean {
    return this.#may(id, "OWNER");
  }

  /** Whether they may read an actor's numbers. The party's are open to all. */
  observes(id: Id | null): boolean {
    if (id === null || this.#may(id, "OBSERVER") || actorOf(id)?.hasPlayerOwner) return true;
    return options.openNumbers.get() && this.sees(id);
  }

  #face(id: Id): Face | undefined {
    return this.#cast.find((face) => face.id === id) ?? faceOf(id);
  }

  /** Whether they know that an actor is there at all. */
  sees(id: Id): boolean {
    return !this.#face(id)?.hidden || this.owns(id);
  }

  /** Whether a list may name an actor: the GM's unplayed ones are a surprise. */
  knows(id: Id): boolean {
    const actor = actorOf(id);
    const met = () => tokensOf(actor).length > 0 || tableState().roster.includes(id);
    return this.sees(id) && (this.#may(id, "LIMITED") || !!actor?.hasPlayerOwner || met());
  }

  name(id: Id): string {
    if (!this.sees(id)) return this.word("VD.someone");
    return this.#face(id)?.name ?? this.word("VD.deleted");
  }

  veils(topics: readonly string[] = []): boolean {
    if (!topics.length) return false;
    const { lines, veils } = marks();
    return topics.some((topic) => veils.includes(topic) || lines.includes(topic));
  }

  /** For what must stay usable under a veil, such as a button. */
  about(topics?: readonly string[]): Viewer {
    return this.veils(topics) ? new Viewer(this.user, this.#cast, true) : this;
  }

  /** Plain text, still to be escaped by whatever shows it. */
  word(label: string | Text): string {
    const { key, data } = asText(label);
    const twin = `DISCREET.${key}`;
    const pattern = game.i18n.localize(this.#discreet && game.i18n.has(twin) ? twin : key);
    if (!data) return pattern;
    return pattern.replace(/{(\w+)}/g, (whole, name: string) =>
      data[name] === undefined ? whole : this.value(data[name]),
    );
  }

  value(value: TextValue): string {
    if (typeof value === "number") return String(Math.round(value * 100) / 100).replace("-", "−");
    if (typeof value === "string") return value;
    if (isList(value)) {
      const words = value.map((each) => this.value(each));
      return words.length < 2 ? (words[0] ?? "") : (lists ??= game.i18n.getListFormatter()).format(words);
    }
    if ("actor" in value) return this.name(value.actor);
    if ("secret" in value) return this.observes(value.of) ? this.value(value.secret) : UNKNOWN;
    if ("discreet" in value) return this.#discreet ? value.discreet : value.name;
    return this.word(value);
  }

  signed(value: number): string {
    return (value < 0 ? "" : "+") + this.value(value);
  }
}

/** Words a text for this user. */
export const word = (label: string | Text): string => new Viewer().word(label);

/** Foundry draws a notice as markup, so names in it are escaped first. */
export function notify(label: string | Text, type: "info" | "warn" | "error" = "warn"): void {
  ui.notifications?.[type](foundry.utils.escapeHTML(word(label)), { console: false });
}
