import { isRecord } from "../../module/engine/changes.ts";
import { actorIn, type Id, type Scene, type Snapshot } from "../../module/engine/state.ts";
import { fieldsOf, shown } from "./compare.ts";
import { CaseError, castId, type Fields, type Vocabulary } from "./vocabulary.ts";

/** The people of one case, by the names that it gives them. */
export class Cast {
  readonly vocabulary: Vocabulary;
  readonly #members = new Map<Id, { name: string; fields: Fields }>();

  constructor(vocabulary: Vocabulary, written: unknown) {
    this.vocabulary = vocabulary;
    for (const [name, fields] of Object.entries(fieldsOf(written, "cast"))) {
      this.#members.set(castId(name), { name, fields: fieldsOf(fields, `cast member ${name}`, vocabulary.castFields) });
    }
  }

  /** Round 1 in free order, with everyone in the roster. */
  opening(): Snapshot {
    const { vocabulary } = this;
    const members = [...this.#members];
    const own = vocabulary.table?.(Object.fromEntries(members.map(([id, { fields }]) => [id, fields])));
    return {
      table: { ...vocabulary.rules.table, roster: members.map(([id]) => id), round: 1, turn: null, ...own },
      options: vocabulary.options,
      actors: members.map(([id, { name, fields }]) => vocabulary.actor(id, name, fields)),
    };
  }

  idOf(name: unknown): Id {
    const id = castId(name);
    if (this.#members.get(id)?.name !== name) throw new CaseError(`nobody in the cast is called ${shown(name)}`);
    return id;
  }

  /** A copy in which every actor's id is their name. */
  named(value: unknown): unknown {
    if (typeof value === "string") return this.#members.get(value)?.name ?? value;
    if (Array.isArray(value)) return value.map((each) => this.named(each));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [this.named(key), this.named(each)]));
  }

  read(scene: Scene, name: string, field: string): unknown {
    const fields = this.vocabulary.read(actorIn(scene, this.idOf(name)), scene);
    if (!Object.hasOwn(fields, field)) throw new CaseError(`${name} has no field ${shown(field)} to read`);
    return this.named(fields[field]);
  }
}
