// Finding a cell by key or by pointer.
import type { Cell } from "./board.ts";

export const ARROWS: Record<string, Cell | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

export const clamp = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));

/** The cell nearest to the pointer, of the grid that is handling the event. */
export function cellAt({ currentTarget, clientX, clientY }: PointerEvent, rows: number, columns: number): Cell {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return {
    row: clamp(Math.floor(((clientY - top) / height) * rows), rows),
    column: clamp(Math.floor(((clientX - left) / width) * columns), columns),
  };
}

/** The cells of a straight line, with both ends. A quick pointer is seen only every few cells. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: along(from.row, to.row, step),
    column: along(from.column, to.column, step),
  }));
}
