import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { Icon, Notice, Rendered, Share } from "../parts.tsx";
import { readBoard, say } from "../tutor.ts";
import {
  board,
  boardError,
  changeBoard,
  current,
  fill,
  game,
  placeArchers,
  replaceBoard,
  resize,
  text,
} from "./board.ts";
import { Field } from "./field.tsx";
import { Scores } from "./scores.tsx";

/** The engine's `MAX_SIDE`, past which it refuses to draw. */
const MOST_SIDE = 64;

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

function Stepper({ label, value, least, most, onChange }: StepperProps): JSX.Element {
  const set = (wanted: number) => {
    const next = Number.isFinite(wanted) ? Math.max(least, Math.min(most, Math.round(wanted))) : value;
    onChange(next);
    return next;
  };
  const button = (name: "less" | "more", step: number, end: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={say(`page-${name}`, { label })}
      aria-disabled={value === end}
      onClick={() => set(value + step)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="stepper">
      <span aria-hidden="true">{label}</span>
      {button("less", -1, least)}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget: input }) => (input.valueAsNumber = set(input.valueAsNumber))}
      />
      {button("more", 1, most)}
    </div>
  );
}

/** The board as text. While what is typed is no board, the last good one stays on the page. */
function BoardText(): JSX.Element {
  const typed = useSignal<{ text: string; over: string } | null>(null);
  const shown = typed.value?.over === text.value ? typed.value.text : text.value;
  const reading = readBoard(shown);
  const error = "error" in reading ? reading.error : "";
  function onInput(value: string) {
    const read = readBoard(value);
    if ("board" in read) replaceBoard(read.board);
    typed.value = { text: value, over: text.peek() };
  }
  return (
    <div class="board-text">
      <label for="board-text">{say("page-board-text")}</label>
      <textarea
        id="board-text"
        rows={Math.min(8, board.value.cells.length + 2)}
        wrap="off"
        spellcheck={false}
        value={shown}
        aria-invalid={error !== ""}
        aria-describedby="board-error"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id="board-error" class="bad" role="status">
        {error}
      </p>
    </div>
  );
}

function Tally(): JSX.Element {
  const { kills, tiers } = game.value;
  const [best] = tiers;
  const isBest = kills === best?.kills;
  return (
    <div class={isBest ? "tally best" : "tally"}>
      <p role="status">
        <span>
          {say("page-these-archers")} <b>{kills}</b>
        </span>
        <span>
          {say("page-best")} <b>{best?.kills}</b>
        </span>
      </p>
      <button type="button" aria-disabled={isBest} onClick={() => !isBest && placeArchers(best?.placements[0] ?? [])}>
        {isBest ? `★ ${say("page-is-best")}` : say("page-move-to-best")}
      </button>
    </div>
  );
}

export function PlayView(): JSX.Element {
  const { cells, range } = board.value;
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  return (
    <>
      <h1 class="spoken">{say("page-view-play")}</h1>
      {boardError.value && <Notice tone="bad">{say("page-bad-board", { why: boardError.value })}</Notice>}
      <div class="halves">
        <section class="card designer">
          <h2>{say("page-board")}</h2>
          <p class="aside">{say("page-board-hint")}</p>
          <div class="steppers">
            <Stepper
              label={say("page-rows")}
              value={rows}
              least={1}
              most={MOST_SIDE}
              onChange={(n) => resize(n, columns)}
            />
            <Stepper
              label={say("page-columns")}
              value={columns}
              least={3}
              most={MOST_SIDE}
              onChange={(m) => resize(rows, m)}
            />
            <Stepper
              label={say("page-range")}
              value={range}
              least={1}
              most={2 * MOST_SIDE}
              onChange={(d) => changeBoard({ range: d })}
            />
          </div>
          <Field />
          <Tally />
          <div class="toolbar">
            <button type="button" onClick={() => fill(() => Math.random() < 0.4)}>
              {say("page-random")}
            </button>
            <button type="button" onClick={() => fill(() => false)}>
              {say("page-clear")}
            </button>
            <Share shared={() => ({ board: current() })} />
          </div>
          <BoardText />
        </section>
        <div>
          <Rendered html={game.value.player} />
          <Scores />
        </div>
      </div>
    </>
  );
}
