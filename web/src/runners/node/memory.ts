// A worker cannot read the size of its heap, and filling it crashes the whole process. Programs
// run out of memory by pushing to an array without end, so arrays are weighed as they double.

const SLOT = 8;
const HEADER = 24;
const MOST_DEPTH = 3;

/** About what Node would need for `value`, judged by the last three items of each array. */
function weigh(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null || depth > MOST_DEPTH) return 0;
  if (ArrayBuffer.isView(value)) return HEADER + value.byteLength;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  const last = new Set(items.slice(-3));
  // The lightest of them stands for all. Items that repeat are shared, and weigh nothing more.
  const isShared = last.size < Math.min(3, items.length) || items.length === 0;
  const each = isShared ? 0 : Math.min(...Array.from(last, (item) => weigh(item, depth + 1)));
  return HEADER + items.length * (SLOT + each);
}

/** Calls `onGrown` with the weight of an array each time that `push` doubles its length. */
export function watchArrays(onGrown: (bytes: number) => void): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (this: unknown[], ...items: unknown[]) {
    const length = push.apply(this, items);
    // Growing copies the array, so for a moment its slots exist twice.
    if (length >= 32 && (length & (length - 1)) === 0) onGrown(weigh(this, 0) + length * SLOT);
    return length;
  };
}
