type Visit<V, Result> = (value: V, index: number) => Result;

/** A Map that iterates over its values, which Map's own type cannot express. */
const ValueMap = Map as new <V>(entries?: Iterable<readonly [string, V]>) => Omit<
  Map<string, V>,
  typeof Symbol.iterator | "forEach" | "get" | "set" | "delete" | "clear"
> & {
  get(key: string): V | undefined;
  set(key: string, value: V): unknown;
  delete(key: string): boolean;
  clear(): void;
};

export class Collection<V> extends ValueMap<V> {
  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): V | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return super.get(key);
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const found = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && !found) throw new Error(`Nothing in the ${this.constructor.name} is named ${name}.`);
    return found;
  }

  find(test: Visit<V, unknown>): V | undefined {
    return this.contents.find(test);
  }

  filter(test: Visit<V, unknown>): V[] {
    return this.contents.filter(test);
  }

  some(test: Visit<V, unknown>): boolean {
    return this.contents.some(test);
  }

  every(test: Visit<V, unknown>): boolean {
    return this.contents.every(test);
  }

  map<Result>(transform: Visit<V, Result>): Result[] {
    return this.contents.map(transform);
  }

  forEach(visit: Visit<V, unknown>): void {
    this.contents.forEach(visit);
  }

  reduce<Result>(step: (result: Result, value: V, index: number) => Result, initial: Result): Result {
    return this.contents.reduce(step, initial);
  }

  toJSON(): unknown[] {
    return this.map((entry) => (entry as { toJSON?(): unknown }).toJSON?.() ?? entry);
  }
}
