type Listener = (...args: never[]) => unknown;

interface Hooked {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

export class Hooks {
  static readonly events: Record<string, Hooked[]> = Object.create(null);
  static #lastId = 0;

  static on(hook: string, fn: Listener, { once = false } = {}): number {
    const id = ++Hooks.#lastId;
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, id, fn, once }];
    return id;
  }

  static once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook: string, listener: Listener | number): void {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  }

  static callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Hooks.events[hook] ?? []) Hooks.#run(entry, args);
    return true;
  }

  /** Stops at the first listener that returns false. A promise is not awaited, so it cannot veto. */
  static call(hook: string, ...args: unknown[]): boolean {
    return (Hooks.events[hook] ?? []).every((entry) => Hooks.#run(entry, args) !== false);
  }

  static onError(location: string, error: Error, { msg = "", ...data }: { msg?: string } = {}): void {
    console.error(`${msg} ${error.stack ?? error}`.trim());
    if (location !== "error") Hooks.callAll("error", location, error, data);
  }

  static #run({ hook, id, fn, once }: Hooked, args: unknown[]): unknown {
    if (once) Hooks.off(hook, id);
    try {
      return fn(...(args as never[]));
    } catch (error) {
      return Hooks.onError(hook, error as Error, { msg: `A listener of the ${hook} hook threw.` });
    }
  }
}
