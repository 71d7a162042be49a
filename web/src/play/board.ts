// The board that Play shows: its one owner, every way to change it, and the way back from each.
import { batch, computed, signal } from "@preact/signals";

import { leaveLink, route } from "../route.ts";
import { type Change, type Draft, Drafts } from "../store/drafts.ts";
import { asBoard, asFirstBoards, type BoardData } from "../store/formats.ts";
import { compare } from "../texts.ts";
import { type Board, readBoard } from "../tutor.ts";

const FIRST: BoardData = {
  text: "6 7 3\n0 1 0 0 1 0 1\n1 0 0 1 0 0 0\n0 0 1 0 1 1 0\n1 1 0 0 0 0 1\n0 0 1 1 0 1 0\n0 1 0 0 1 0 0\n",
  archers: [],
};
/** Removing more characters than this at once is not typing. */
const MOST_TYPED = 4;

export const boards = new Drafts<BoardData>({
  name: "board",
  first: FIRST,
  read: asBoard,
  readVersion1: asFirstBoards,
});

/** A board from a link is shown in the draft's place, and becomes the draft only when it is changed. */
export const draft = computed(() => route.value.board ?? boards.current.value.value);
const typed = computed(() => draft.value.text);
export const reading = computed(() => readBoard(typed.value));

let lastBoard = (readBoard(FIRST.text) as { board: Board }).board;
/** While the text is no board, the last one stays on the page, so that the page does not jump at every key. */
export const board = computed(() => ("board" in reading.value ? (lastBoard = reading.value.board) : lastBoard));

export function toText({ range, cells }: Board): string {
  const rows = cells.map((row) => row.map(Number).join(" "));
  return [`${cells.length} ${cells[0]?.length} ${range}`, ...rows, ""].join("\n");
}

export const past = signal<BoardData[]>([]);
export const future = signal<BoardData[]>([]);
let lastGesture: unknown;

/** Changes with the same `gesture`, such as those of one drag, are undone as one. */
function remember(gesture: unknown): void {
  const before = route.peek().board ? [boards.current.peek().value, draft.peek()] : [draft.peek()];
  if (gesture === undefined || gesture !== lastGesture || before.length > 1) past.value = [...past.peek(), ...before];
  lastGesture = gesture;
  future.value = [];
}

function change(next: Partial<BoardData>, how: Change = {}, gesture?: unknown): void {
  batch(() => {
    remember(gesture);
    boards.change({ ...draft.peek(), ...next }, { ...how, keepsOld: how.keepsOld || route.peek().board !== undefined });
    leaveLink();
  });
}

/** Undoes from `past` to `future`, or redoes the other way. Undoing a link leads to the board that it covers. */
export function travel(from: typeof past, to: typeof past): void {
  const isLinked = route.peek().board !== undefined;
  const next = from.peek().at(-1);
  if (isLinked ? from !== past : !next) return;
  batch(() => {
    to.value = [...to.peek(), draft.peek()];
    const isFirstStep = lastGesture !== travel;
    lastGesture = isLinked ? undefined : travel;
    if (isLinked || !next) return leaveLink();
    from.value = from.peek().slice(0, -1);
    // The board that a run of undoing starts from stays in the list, since `future` goes at the next change.
    const known = boards.find(next);
    if (known) boards.open(known);
    else boards.change(next, { keepsOld: isFirstStep });
  });
}

export function openBoard(earlier: Draft<BoardData>): void {
  batch(() => {
    remember(undefined);
    boards.open(earlier);
    leaveLink();
  });
}

/** A paste has no `gesture`. */
export function typeText(text: string, gesture?: unknown): void {
  const keepsOld = !gesture || compare(typed.peek(), text).removed > MOST_TYPED;
  if (keepsOld) lastGesture = undefined;
  change({ text }, { keepsOld, isDisposable: !text.trim() }, gesture);
}

export function placeArchers(columns: number[], gesture?: unknown): void {
  change({ archers: columns.toSorted((a, b) => a - b).map((at) => at + 1) }, {}, gesture);
}

export function setRange(range: number): void {
  change({ text: toText({ ...board.peek(), range }) });
}

function redrawn(rows: number, columns: number, isEnemy: (row: number, column: number) => boolean) {
  const row = (index: number) => Array.from({ length: columns }, (_, column) => isEnemy(index, column));
  return { text: toText({ ...board.peek(), cells: Array.from({ length: rows }, (_, index) => row(index)) }) };
}

export const size = computed(() => ({ rows: board.value.cells.length, columns: board.value.cells[0]?.length ?? 0 }));

/** Rows come and go at the top, so that the enemies keep their distance from the wall. */
export function resize(rows: number, columns: number): void {
  const [{ cells }, old] = [board.peek(), size.peek()];
  const cuts = rows < old.rows || columns < old.columns;
  const next = redrawn(rows, columns, (row, column) => cells[row - rows + old.rows]?.[column] ?? false);
  change(next, { keepsOld: cuts, isDisposable: cuts });
}

export function fill(isEnemy: () => boolean): void {
  change(redrawn(size.peek().rows, size.peek().columns, isEnemy), { keepsOld: true, isDisposable: true });
}

export interface Cell {
  row: number;
  column: number;
}

export function paint(painted: Cell[], isEnemy: boolean, gesture?: unknown): void {
  const { range, cells } = board.peek();
  const changed = painted.filter(({ row, column }) => cells[row]?.[column] === !isEnemy);
  const next = cells.map((row) => [...row]);
  for (const { row, column } of changed) next[row]?.splice(column, 1, isEnemy);
  if (changed.length > 0) change({ text: toText({ range, cells: next }) }, {}, gesture);
}
