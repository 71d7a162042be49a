// The cells to draw enemies on.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import { board, type Cell, paint, size } from "./board.ts";
import { ARROWS, cellAt, clamp, line } from "./grid.ts";

/** @param cursor The column that Tab leads to, if it is in this row. */
function Row({ row, enemies, cursor }: { row: number; enemies: boolean[]; cursor: number | null }): JSX.Element {
  const cell = (isEnemy: boolean, column: number) => (
    <button
      type="button"
      aria-pressed={isEnemy}
      aria-label={say("page-cell", { row: row + 1, column: column + 1 })}
      tabIndex={column === cursor ? 0 : -1}
      data-row={row}
      data-column={column}
    >
      {isEnemy && (
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          <use href="#enemy" />
        </svg>
      )}
    </button>
  );
  // A click on the largest board redraws 64 cells, and not 4,096.
  return useMemo(() => <div>{enemies.map(cell)}</div>, [enemies.join(), row, cursor, locale.value]);
}

function cellOf({ target }: Event): Cell | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return row && column ? { row: Number(row), column: Number(column) } : undefined;
}

export function Cells(): JSX.Element {
  const [{ cells }, { rows, columns }] = [board.value, size.value];
  const cursor = useSignal<Cell>({ row: 0, column: 0 });
  const at = { row: clamp(cursor.value.row, rows), column: clamp(cursor.value.column, columns) };
  const stroke = useRef<{ last: Cell; isEnemy: boolean } | null>(null);
  const isEmpty = ({ row, column }: Cell) => !board.peek().cells[row]?.[column];

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = clamp(at.row + step.row, rows) * columns + clamp(at.column + step.column, columns);
    (event.currentTarget as Element).querySelectorAll("button")[index]?.focus();
  }

  function draw(event: PointerEvent) {
    const now = stroke.current;
    if (!now) return;
    const cell = cellAt(event, rows, columns);
    // A finger draws nothing until it leaves its cell or lifts, since a second may follow it to scroll.
    const isResting = cell.row === now.last.row && cell.column === now.last.column && event.type !== "pointerup";
    if (event.pointerType === "touch" && isResting) return;
    paint(line(now.last, cell), now.isEnemy, now);
    now.last = cell;
  }

  function onPointerDown(event: PointerEvent) {
    const cell = cellAt(event, rows, columns);
    // A browser hands a button the touches that land beside it, and those may be meant to scroll.
    const isInside = (event.currentTarget as Element).contains(document.elementFromPoint(event.clientX, event.clientY));
    stroke.current = isInside && event.isPrimary && event.button === 0 ? { last: cell, isEnemy: isEmpty(cell) } : null;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    draw(event);
  }

  /** Of a key or a screen reader. A pointer has drawn already. */
  function onClick(event: MouseEvent) {
    const cell = cellOf(event);
    if (cell && event.detail === 0) paint([cell], isEmpty(cell));
  }

  return (
    <div
      class="cells"
      role="group"
      aria-label={say("page-cells")}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => (cursor.value = cellOf(event) ?? at)}
      onPointerDown={onPointerDown}
      onPointerMove={draw}
      onPointerUp={(event) => (draw(event), (stroke.current = null))}
      onPointerCancel={() => (stroke.current = null)}
      onClick={onClick}
    >
      {cells.map((enemies, row) => (
        <Row row={row} enemies={enemies} cursor={row === at.row ? at.column : null} />
      ))}
    </div>
  );
}
