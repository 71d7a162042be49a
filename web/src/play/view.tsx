import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { DraftList, saveFile } from "../parts/drafts.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { Resumed } from "../parts/rendered.tsx";
import { Share } from "../parts/share.tsx";
import { leaveLink, route } from "../route.ts";
import type { BoardData } from "../store/formats.ts";
import { readBoard, say } from "../tutor.ts";
import {
  board,
  boards,
  draft,
  fill,
  future,
  openBoard,
  past,
  placeArchers,
  reading,
  resize,
  setRange,
  size,
  travel,
} from "./board.ts";
import { Cells } from "./cells.tsx";
import { archers, game, isPending } from "./game.ts";
import { Scores } from "./scores.tsx";
import { Stepper } from "./stepper.tsx";
import { BoardText } from "./text.tsx";
import { Wall } from "./wall.tsx";

/** The engine's `MAX_SIDE`, past which it refuses to draw, and the most that its numbers hold. */
const MOST_SIDE = 64;
const MOST_RANGE = 2 ** 32 - 1;
/** The judge's widest board, which must fit every screen. */
const JUDGE_SIDE = 15;

const undo = () => travel(past, future);
const redo = () => travel(future, past);

function Sizes(): JSX.Element {
  const { rows, columns } = size.value;
  return (
    <div class="steppers">
      <Stepper label={say("page-rows")} value={rows} least={1} most={MOST_SIDE} onChange={(n) => resize(n, columns)} />
      <Stepper
        label={say("page-columns")}
        value={columns}
        least={3}
        most={MOST_SIDE}
        onChange={(m) => resize(rows, m)}
      />
      <Stepper label={say("page-range")} value={board.value.range} least={1} most={MOST_RANGE} onChange={setRange} />
    </div>
  );
}

function Field(): JSX.Element {
  const { rows, columns } = size.value;
  const numbers = (kind: string, length: number) => (
    <div class={kind} aria-hidden="true">
      {Array.from({ length }, (_, index) => (
        <span>{index + 1}</span>
      ))}
    </div>
  );
  return (
    <div
      class={columns > JUDGE_SIDE ? "field wide" : "field"}
      style={{ "--rows": `${rows}`, "--columns": `${columns}` }}
    >
      <div class="squares">
        {numbers("across", columns)}
        {numbers("down", rows)}
        <Cells />
        <Wall />
      </div>
    </div>
  );
}

function Tally(): JSX.Element {
  const { kills, tiers } = game.value;
  const [best] = tiers;
  const isBest = kills === best?.kills;
  const moveToBest = () => !isBest && !isPending.peek() && placeArchers(best?.placements[0] ?? []);
  return (
    <div class={isBest ? "tally best" : "tally"} aria-busy={isPending}>
      <p role="status">
        <span>
          {say("page-these-archers")} <b>{kills}</b>
        </span>
        <span>
          {say("page-best")} <b>{best?.kills}</b>
        </span>
      </p>
      <button type="button" aria-disabled={isBest} onClick={moveToBest}>
        {isBest ? `★ ${say("page-is-best")}` : say("page-move-to-best")}
      </button>
    </div>
  );
}

function describe({ text }: BoardData) {
  const read = readBoard(text);
  if ("error" in read) return { title: say("page-board-unfinished"), sample: text.slice(0, 120) };
  const { range, cells } = read.board;
  const enemies = cells.flat().filter(Boolean).length;
  return {
    title: say("page-board-draft", { rows: cells.length, columns: cells[0]?.length ?? 0, range, enemies }),
    sample: cells.map((row) => row.map(Number).join("")).join(" "),
  };
}

function Tools({ isBoard }: { isBoard: boolean }): JSX.Element {
  const step = (name: "undo" | "redo", isPossible: boolean, onClick: () => void) => (
    <button
      type="button"
      class="square"
      aria-label={say(`page-${name}`)}
      title={say(`page-${name}`)}
      aria-disabled={!isPossible}
      onClick={() => isPossible && onClick()}
    >
      <Icon name={name} />
    </button>
  );
  const shared = () => ({ board: { text: draft.peek().text, archers: archers.peek().map((at) => at + 1) } });
  return (
    <div class="toolbar">
      {step("undo", past.value.length > 0 || route.value.board !== undefined, undo)}
      {step("redo", future.value.length > 0 && !route.value.board, redo)}
      <button type="button" onClick={() => fill(() => Math.random() < 0.4)}>
        {say("page-random")}
      </button>
      <button type="button" onClick={() => fill(() => false)}>
        {say("page-clear")}
      </button>
      <DraftList
        drafts={boards}
        describe={describe}
        onOpen={openBoard}
        onSave={({ text }) => saveFile("board.txt", text)}
      />
      <Share shared={isBoard ? shared : undefined} />
    </div>
  );
}

/** The page has one history. The text area's own would not know of the changes made by drawing. */
function useUndoKeys(): void {
  useEffect(() => {
    const take = (event: Event, isUndo: boolean, isRedo: boolean) => {
      if ((!isUndo && !isRedo) || (event.target as Element).closest("dialog")) return;
      event.preventDefault();
      (isRedo ? redo : undo)();
    };
    const onKey = (event: KeyboardEvent) => {
      // With Hangul input, `key` is a letter of that alphabet.
      const is = (letter: string) =>
        event.key.toUpperCase() === letter || (event.key > "~" && event.code === `Key${letter}`);
      if (event.ctrlKey || event.metaKey) take(event, is("Z"), is("Y") || (is("Z") && event.shiftKey));
    };
    const onInput = (event: InputEvent) =>
      take(event, event.inputType === "historyUndo", event.inputType === "historyRedo");
    const gone = new AbortController();
    addEventListener("keydown", onKey, gone);
    addEventListener("beforeinput", onInput, gone);
    return () => gone.abort();
  }, []);
}

export function PlayView(): JSX.Element {
  const error = "error" in reading.value ? reading.value.error : null;
  const { player, about } = game.value;
  useUndoKeys();
  return (
    <>
      <h1 class="spoken">{say("page-view-play")}</h1>
      {route.value.board && boards.current.value.key && (
        <Notice>
          {say("page-shared-board")}{" "}
          <button type="button" class="link" onClick={leaveLink}>
            {say("page-back-to-board")}
          </button>
        </Notice>
      )}
      <div class="halves">
        <section class="card designer">
          <h2>{say("page-board")}</h2>
          <p class="aside">{say("page-board-hint")}</p>
          <div class="drawing">
            {error && <p class="notice bad">{say("page-bad-board", { why: error })}</p>}
            <div inert={error !== null}>
              <Sizes />
              <Field />
              <Tally />
            </div>
          </div>
          <Tools isBoard={!error} />
          <BoardText />
        </section>
        <div inert={error !== null} aria-busy={isPending}>
          <Resumed html={player} place="play" about={about} />
          <Scores />
        </div>
      </div>
    </>
  );
}
