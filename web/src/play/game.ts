// The game of the board and the archers that are on show.
import { computed, effect, signal } from "@preact/signals";

import { locale } from "../store/settings.ts";
import { type Game, playGame } from "../tutor.ts";
import { board, draft, size, toText } from "./board.ts";

/** A board of more cells than this takes long enough to play that a click would be seen to wait. */
const MOST_AT_ONCE = 400;
const PAUSE = 400;

/** Columns counted from 0. With none, or ones that do not fit, the archers follow the best placement. */
const placed = computed(() => {
  const columns = draft.value.archers.map((at) => at - 1).sort((a, b) => a - b);
  const fit = new Set(columns.filter((at) => at >= 0 && at < size.value.columns));
  return columns.length === 3 && fit.size === 3 ? columns : null;
});

/** All that the game depends on. */
const wanted = computed(() => JSON.stringify([toText(board.value), placed.value]));

/** A large board is played when it has been left alone for a moment. */
const settled = signal(wanted.peek());
const played = computed(() => (size.value.rows * size.value.columns > MOST_AT_ONCE ? settled : wanted).value);
effect(() => {
  const now = wanted.value;
  if (played.peek() === now) return void (settled.value = now);
  const timer = setTimeout(() => (settled.value = now), PAUSE);
  return () => clearTimeout(timer);
});

export const isPending = computed(() => played.value !== wanted.value);

export const game = computed((): Game & { about: string } => {
  void locale.value;
  return { ...playGame(...(JSON.parse(played.value) as Parameters<typeof playGame>)), about: played.value };
});

export const archers = computed(() => {
  const best = game.value.archers;
  return placed.value ?? (best.every((at) => at < size.value.columns) ? best : [0, 1, 2]);
});
