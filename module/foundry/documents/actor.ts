import { intend, type Intent } from "../../engine/intent.ts";
import { press } from "../controls/press.ts";
import { belongs, currentGame, kit } from "../current.ts";
import { stamp, stampOf } from "../exchange/stored.ts";
import { record } from "../record.ts";
import { forgetState, liveScene, stateOf } from "../scene.ts";
import { actorPresets, ownTypes } from "./presets.ts";

type Overridden<Name extends keyof Actor> = Actor[Name] extends (...args: infer Args) => unknown ? Args : never;

export class VelvetActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override createDialog = function (this: typeof Actor, data?: never, create?: never, options?: never) {
    return Actor.createDialog.call(this, data, create, ownTypes("actors", options) as never);
  } as typeof Actor.createDialog;

  /** Another game's actors stay out of the sidebar. */
  override get visible(): boolean {
    return belongs(this) && super.visible;
  }

  override prepareData(): void {
    super.prepareData();
    forgetState(this);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    const allowed = await super._preCreate(data, options, user);
    this.updateSource(actorPresets(this));
    // One that comes back under its old id would seem to have missed the latest exchanges.
    if (this.id && !this.pack) this.updateSource(stamp(this, record.get().seq) as never);
    return allowed;
  }

  /** A token that shares its actor's name and picture goes on sharing them. Any other is a disguise. */
  protected override _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    const token = this.isToken ? undefined : this.prototypeToken;
    const follow = (prototypeToken: object) =>
      foundry.utils.mergeObject(changed, { prototypeToken }, { overwrite: false });
    if (changed.name && token?.name === this.name) follow({ name: changed.name });
    if (changed.img && token?.texture.src === this.img) follow({ texture: { src: changed.img } });
    // So would one whose data is replaced by an import.
    if (options.recursive === false && changed.flags && stampOf(this))
      foundry.utils.mergeObject(changed, stamp(this, stampOf(this)));
    return super._preUpdate(changed, options, user);
  }

  #send(action: string, args: Intent["args"]) {
    return press(intend(action, this.uuid, [], args));
  }

  /** The token HUD's statuses go through the rules. */
  override async toggleStatusEffect(...[status, options]: Overridden<"toggleStatusEffect">) {
    if (!belongs(this) || !currentGame().statuses.some(({ id }) => id === status))
      return super.toggleStatusEffect(status, options);
    const active = options?.active ?? !this.statuses.has(status);
    return (await this.#send("setStatus", { status, active }))?.status === "done" ? active : undefined;
  }

  /** So do its bars. */
  override async modifyTokenAttribute(...args: Overridden<"modifyTokenAttribute">) {
    const [attribute, value, isDelta] = args;
    const pools = belongs(this) ? kit().summary(stateOf(this), liveScene()).pools : [];
    const pool = pools.find(({ id }) => id === attribute);
    if (!pool) return super.modifyTokenAttribute(...args);
    await this.#send("adjust", { pool: pool.id, value: Math.max(0, isDelta ? pool.value + value : value) });
    return this;
  }
}
