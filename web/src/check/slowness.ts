/** Milliseconds that the loop below takes on a core of about the judge's speed. */
const USUAL = 12;
const MOST = 8;

/** How many times slower this device is, so that a phone is given more time than a desktop. */
export function deviceSlowness(): number {
  const times = Array.from({ length: 3 }, () => {
    const began = performance.now();
    let state = 1;
    for (let step = 0; step < 4e6; step++) state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return state === 0 ? Infinity : performance.now() - began;
  });
  return Math.max(1, Math.min(MOST, Math.round(Math.min(...times) / USUAL)));
}
