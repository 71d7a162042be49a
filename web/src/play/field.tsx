// The board to draw on, and the wall that the archers move along.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { say } from "../tutor.ts";
import { board, game, placeArchers, setCell } from "./board.ts";

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

function Cells(): JSX.Element {
  const { cells } = board.value;
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const cursor = useSignal([0, 0]);
  const [atRow, atColumn] = [clamp(cursor.value[0] ?? 0, rows - 1), clamp(cursor.value[1] ?? 0, columns - 1)];
  /** What a drag of the mouse paints. A finger only taps, so that it can still scroll. */
  const paint = useRef<boolean | null>(null);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = clamp(atRow + step[0], rows - 1) * columns + clamp(atColumn + step[1], columns - 1);
    (event.currentTarget as Element).querySelectorAll("button")[index]?.focus();
  }

  const cell = (isEnemy: boolean, row: number, column: number) => (
    <button
      type="button"
      aria-pressed={isEnemy}
      aria-label={say("page-cell", { row: row + 1, column: column + 1 })}
      tabIndex={row === atRow && column === atColumn ? 0 : -1}
      onFocus={() => (cursor.value = [row, column])}
      onPointerDown={({ pointerType, button }) => {
        paint.current = pointerType === "mouse" && button === 0 ? !isEnemy : null;
        if (paint.current !== null) setCell(row, column, paint.current);
      }}
      onPointerEnter={({ buttons }) => buttons === 1 && paint.current !== null && setCell(row, column, paint.current)}
      onClick={({ detail }) => (detail === 0 || paint.current === null) && setCell(row, column, !isEnemy)}
    >
      {isEnemy && (
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          <use href="#enemy" />
        </svg>
      )}
    </button>
  );
  return (
    <div
      class="cells"
      role="group"
      aria-label={say("page-cells")}
      onKeyDown={onKeyDown}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && (paint.current = null)}
    >
      {cells.flatMap((line, row) => line.map((isEnemy, column) => cell(isEnemy, row, column)))}
    </div>
  );
}

function Wall(): JSX.Element {
  const columns = board.value.cells[0]?.length ?? 0;
  const { archers } = game.value;
  const wall = useRef<HTMLDivElement>(null);
  const dragged = useRef<number | null>(null);

  /** Archers are lettered from the left, so one that passes another takes its letter and its focus. */
  function move(from: number, to: number): number {
    const now = game.peek().archers;
    if (to < 0 || to >= columns || now.includes(to)) return from;
    placeArchers(now.map((column) => (column === from ? to : column)));
    const handles = wall.current?.querySelectorAll<HTMLElement>(".handle");
    handles?.item(game.peek().archers.indexOf(to)).focus({ preventScroll: true });
    return to;
  }

  function columnAt({ clientX }: PointerEvent): number {
    const { left, width } = (wall.current as Element).getBoundingClientRect();
    return clamp(Math.floor(((clientX - left) / width) * columns), columns - 1);
  }

  function onPointerDown(event: PointerEvent) {
    event.preventDefault();
    const column = columnAt(event);
    const [nearest = 0] = archers.toSorted((a, b) => Math.abs(a - column) - Math.abs(b - column));
    dragged.current = move(nearest, column);
    wall.current?.setPointerCapture(event.pointerId);
  }

  function onKeyDown(event: KeyboardEvent, from: number) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const direction = step[1] - step[0];
    let to = from + direction;
    while (archers.includes(to)) to += direction;
    move(from, to);
  }

  return (
    <div
      class="rampart"
      ref={wall}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => dragged.current !== null && (dragged.current = move(dragged.current, columnAt(event)))}
      onLostPointerCapture={() => (dragged.current = null)}
    >
      {archers.map((column, index) => (
        <div
          class={`handle c${index}`}
          role="slider"
          tabIndex={0}
          aria-label={say("page-archer", { name: "ABC".charAt(index) })}
          aria-valuemin={1}
          aria-valuemax={columns}
          aria-valuenow={column + 1}
          style={{ gridColumn: `${column + 1}` }}
          onKeyDown={(event) => onKeyDown(event, column)}
        >
          <span>{"ABC".charAt(index)}</span>
        </div>
      ))}
    </div>
  );
}

export function Field(): JSX.Element {
  const { cells } = board.value;
  const numbers = (kind: string, items: unknown[]) => (
    <div class={kind} aria-hidden="true">
      {items.map((_, index) => (
        <span>{index + 1}</span>
      ))}
    </div>
  );
  return (
    <div class="field" style={{ "--rows": `${cells.length}`, "--columns": `${cells[0]?.length}` }}>
      <div class="squares">
        {numbers("across", cells[0] ?? [])}
        {numbers("down", cells)}
        <Cells />
        <Wall />
      </div>
    </div>
  );
}
