// The board that Play shows, and the changes that can be made to it.
import { computed, signal } from "@preact/signals";

import { leaveLink, route } from "../route.ts";
import { asBoard, type BoardData } from "../store/formats.ts";
import { Stored } from "../store/storage.ts";
import { type Board, playGame, readBoard } from "../tutor.ts";

const FIRST: BoardData = {
  text: "6 7 3\n0 1 0 0 1 0 1\n1 0 0 1 0 0 0\n0 0 1 0 1 1 0\n1 1 0 0 0 0 1\n0 0 1 1 0 1 0\n0 1 0 0 1 0 0\n",
  archers: [],
};

const stored = new Stored("board", asBoard);
const draft = signal(stored.load() ?? FIRST);
const wanted = computed(() => route.value.board ?? draft.value);
const reading = computed(() => readBoard(wanted.value.text));

/** Why the board of a link or a draft cannot be shown. */
export const boardError = computed(() => ("error" in reading.value ? reading.value.error : null));
export const board = computed(() => {
  const readings = [reading.value, readBoard(draft.value.text), readBoard(FIRST.text)];
  return readings.find((one) => "board" in one)?.board as Board;
});

export function toText({ range, cells }: Board): string {
  const rows = cells.map((row) => row.map(Number).join(" "));
  return [`${cells.length} ${cells[0]?.length} ${range}`, ...rows, ""].join("\n");
}

export const text = computed(() => toText(board.value));
export const game = computed(() => {
  const { archers } = wanted.value;
  return playGame(
    text.value,
    archers.length === 3 && archers.every((at) => at >= 1 && at < 1000) ? archers.map((at) => at - 1) : null,
  );
});

export const current = (): BoardData => ({ text: text.peek(), archers: game.peek().archers.map((at) => at + 1) });

function save(next: BoardData): void {
  draft.value = next;
  stored.save(next);
  leaveLink();
}

/** Archers that were never moved go on following the best placement. */
export function changeBoard(change: Partial<Board>): void {
  save({ text: toText({ ...board.peek(), ...change }), archers: wanted.peek().archers });
}

export function replaceBoard(next: Board): void {
  save({ text: toText(next), archers: [] });
}

export function placeArchers(columns: number[]): void {
  save({ text: text.peek(), archers: columns.toSorted((a, b) => a - b).map((at) => at + 1) });
}

/** Rows come and go at the top, so that the enemies keep their distance from the wall. */
export function resize(rows: number, columns: number): void {
  const { cells } = board.peek();
  const row = (index: number) =>
    Array.from({ length: columns }, (_, column) => cells[index - rows + cells.length]?.[column] ?? false);
  changeBoard({ cells: Array.from({ length: rows }, (_, index) => row(index)) });
}

export function fill(isEnemy: (row: number, column: number) => boolean): void {
  changeBoard({ cells: board.peek().cells.map((cells, row) => cells.map((_, column) => isEnemy(row, column))) });
}

export function setCell(row: number, column: number, isEnemy: boolean): void {
  const { cells } = board.peek();
  if (cells[row]?.[column] === isEnemy) return;
  fill((r, c) => (r === row && c === column ? isEnemy : Boolean(cells[r]?.[c])));
}
