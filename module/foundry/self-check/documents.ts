import { valueAt } from "../../engine/changes.ts";
import { say } from "../../engine/text.ts";
import { currentGame } from "../current.ts";
import { ID } from "../id.ts";
import { field } from "../models.ts";
import { CheckRoll } from "../rolls.ts";
import { type Checks, expectSame } from "./check.ts";
import { probe, setProbe } from "./writes.ts";

/** The path of a stored number that has room to grow. */
function someNumber(actor: Actor.Implementation): string {
  const { schema } = actor.system as { schema: { getField(path: string): { max?: number } | undefined } };
  const values = Object.entries(foundry.utils.flattenObject(actor._source.system));
  const found = values.find(([path, value]) => typeof value === "number" && value < (schema.getField(path)?.max ?? 0));
  return `system.${found?.[0]}`;
}

export const DOCUMENTS: Checks = {
  async cleaning() {
    const whole = () => field.whole(3, 0, 10);
    const schema = field.group({ cast: whole(), rounded: whole(), clamped: whole(), filled: whole() });
    const cleaned: unknown = schema.clean({ cast: "7", rounded: 1.6, clamped: 99, stray: 1 } as never);
    expectSame(cleaned, { cast: 7, rounded: 2, clamped: 10, filled: 3 });
  },

  async tokenIdentity({ actor, copiesOf }) {
    const base = await actor();
    const [copy] = await copiesOf(base);
    expectSame(copy.uuid, `Scene.${copy.token?.parent?.id}.Token.${copy.token?.id}.Actor.${base.id}`);
    expectSame((await fromUuid(copy.uuid as never)) === (copy as unknown), true);
  },

  async tokenDelta({ actor, copiesOf }) {
    const base = await actor();
    const [copy, sibling] = await copiesOf(base);
    await setProbe(copy, 1);
    expectSame(
      { copy: probe(copy), sibling: probe(sibling), base: probe(base) },
      { copy: 1, sibling: null, base: null },
    );
  },

  async effectOrder(props) {
    const actor = await props.actor();
    const key = someNumber(actor);
    const before = Number(valueAt(actor._source, key));
    let derivedFrom: unknown;
    Object.assign(actor, { prepareDerivedData: () => void (derivedFrom = valueAt(actor, key)) });
    // The shape of version 13, which version 14 must go on reading for old worlds' sake.
    const changes = [{ key, mode: 2, value: "1" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name, changes } as never]);
    expectSame({ derivedFrom, stored: valueAt(actor._source, key) }, { derivedFrom: before + 1, stored: before });
  },

  async statusIcon() {
    const [status] = currentGame().statuses;
    if (!status) return say("SELF_CHECK.noStatuses");
    const effect = await ActiveEffect.implementation.fromStatusEffect(status.id);
    expectSame([[...effect.statuses], valueAt(effect.flags, `${ID}.mirror`)], [[status.id], true]);
    return undefined;
  },

  async messageOwner({ message, player }) {
    expectSame((await message()).canUserModify(player(), "update", { flavor: "edited" }), false);
  },

  async actorOwner(props) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const effects = [{ name: "effect" }];
    const mayEdit = async (data: object) =>
      (await props.actor({ effects, ...data })).effects.contents[0]?.canUserModify(props.player(), "update", {});
    expectSame({ owner: await mayEdit({ ownership }), other: await mayEdit({}) }, { owner: true, other: false });
  },

  async storedRoll({ message }) {
    const roll = await new CheckRoll("3d6").evaluate({ allowInteractive: false });
    const [stored] = (await message({ rolls: [roll] })).rolls;
    expectSame(stored instanceof CheckRoll && stored.faces, roll.faces);
  },
};
