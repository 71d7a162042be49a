// Stands in for what an older Node lacks, so that the logic of a solution that uses it is judged.
"use strict";

/** @type {(owner: object, methods: Record<string, (this: any, ...rest: any[]) => unknown>) => void} */
function supply(owner, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

/** @type {(items: Iterable<unknown>, key: (item: unknown, at: number) => unknown) => Map<any, unknown[]>} */
function groups(items, key) {
  /** @type {Map<unknown, unknown[]>} */
  const all = new Map();
  [...items].forEach((item, at) => {
    const name = key(item, at);
    all.set(name, [...(all.get(name) ?? []), item]);
  });
  return all;
}

supply(globalThis, { structuredClone: (value) => require("v8").deserialize(require("v8").serialize(value)) });
supply(Map, { groupBy: groups });
supply(Object, { groupBy: (items, key) => Object.fromEntries(groups(items, key)) });
supply(Array.prototype, {
  findLastIndex(test) {
    return this.map(test).map(Boolean).lastIndexOf(true);
  },
  findLast(test) {
    return this[this.findLastIndex(test)];
  },
  toReversed() {
    return [...this].reverse();
  },
  toSorted(order) {
    return [...this].sort(order);
  },
  toSpliced(start, ...rest) {
    const copy = [...this];
    Reflect.apply(copy.splice, copy, [start, ...rest]);
    return copy;
  },
  with(at, value) {
    return this.toSpliced(at, 1, value);
  },
});
supply(Set.prototype, {
  union(other) {
    return new Set([...this, ...other]);
  },
  intersection(other) {
    return new Set([...this].filter((item) => other.has(item)));
  },
  difference(other) {
    return new Set([...this].filter((item) => !other.has(item)));
  },
  isSubsetOf(other) {
    return this.difference(other).size === 0;
  },
  isDisjointFrom(other) {
    return this.intersection(other).size === 0;
  },
});
