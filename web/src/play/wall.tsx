// The wall that the archers move along.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../tutor.ts";
import { placeArchers, size } from "./board.ts";
import { archers } from "./game.ts";
import { ARROWS, cellAt } from "./grid.ts";

/** The pixels that a finger may slip and still be tapping. */
const SLIP = 8;

export function Wall(): JSX.Element {
  const { columns } = size.value;
  const wall = useRef<HTMLDivElement>(null);
  const drag = useRef<{ column: number; x: number; y: number; isMoving: boolean } | null>(null);
  const moved = useRef<number | null>(null);

  // Archers are lettered from the left, so one that passes another takes its letter and its focus.
  useLayoutEffect(() => {
    if (moved.current === null) return;
    const handle = wall.current?.querySelectorAll<HTMLElement>(".handle")[archers.peek().indexOf(moved.current)];
    moved.current = null;
    handle?.focus({ preventScroll: true });
    if (!drag.current) handle?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  function move(from: number, to: number): number {
    const now = archers.peek();
    if (to < 0 || to >= columns || now.includes(to)) return from;
    moved.current = to;
    placeArchers(
      now.map((column) => (column === from ? to : column)),
      drag.current ?? undefined,
    );
    return to;
  }

  /** A finger may be about to scroll, so it moves an archer only by tapping, or by going sideways from it. */
  function follow(event: PointerEvent) {
    const now = drag.current;
    if (!now) return;
    const [across, down] = [Math.abs(event.clientX - now.x), Math.abs(event.clientY - now.y)];
    const isOnArcher = (event.target as Element).closest(".handle") !== null;
    now.isMoving ||= event.type === "pointerup" ? across + down < SLIP : isOnArcher && across > Math.max(SLIP, down);
    if (now.isMoving) now.column = move(now.column, cellAt(event, 1, columns).column);
  }

  function onPointerDown(event: PointerEvent) {
    const pointed = cellAt(event, 1, columns).column;
    const [column = 0] = archers.peek().toSorted((a, b) => Math.abs(a - pointed) - Math.abs(b - pointed));
    const isMoving = event.pointerType === "mouse";
    drag.current = event.button === 0 ? { column, x: event.clientX, y: event.clientY, isMoving } : null;
    if (!isMoving) return;
    event.preventDefault();
    wall.current?.setPointerCapture(event.pointerId);
    follow(event);
  }

  function onKeyDown(event: KeyboardEvent, from: number) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const direction = step.column - step.row;
    let to = from + direction;
    while (archers.peek().includes(to)) to += direction;
    move(from, to);
  }

  return (
    <div
      class="rampart"
      ref={wall}
      onPointerDown={onPointerDown}
      onPointerMove={follow}
      onPointerUp={(event) => (follow(event), (drag.current = null))}
      onPointerCancel={() => (drag.current = null)}
    >
      {archers.value.map((column, index) => (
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
