import type { ActorState, Id, TableState } from "../../../module/engine/state.ts";

export interface Call {
  readonly action: string;
  readonly actor?: Id;
  readonly targets?: readonly Id[];
  readonly args?: object;
}

interface Document {
  readonly id: string;
  readonly sheet: { render(options?: object): Promise<unknown>; readonly element: HTMLElement };
  update(data: object): Promise<unknown>;
}

/** The little of a page's globals that the probes use. */
interface Globals {
  readonly game: {
    readonly messages: { readonly contents: readonly Document[] };
    readonly system: {
      readonly api: {
        act(call: Call): Promise<{ readonly status: string; readonly reason?: string }>;
        odds(call: Call): number | null;
        actor(id: Id): ActorState;
        table(): TableState;
      };
    };
  };
  readonly Hooks: { once(hook: string, listener: () => void): void };
  readonly ChatMessage: { create(data: object): Promise<Document>; deleteDocuments(ids: string[]): Promise<unknown> };
  fromUuidSync(id: Id): Document;
}

export const world = globalThis as unknown as Globals;

export async function act(call: Call): Promise<void> {
  const { status, reason } = await world.game.system.api.act(call);
  if (status !== "done") throw new Error(`${call.action}: ${reason ?? status}`);
}

/** Waits for the redraws that have been asked for, and for the layout that they cause. */
export async function drawn(): Promise<void> {
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
}
