// Markup that the engine's templates made. They escape every text that goes into it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The element of `player.js`. */
interface Player extends HTMLElement {
  turn: number;
  timer: number;
  show(turn: number, plays: boolean): void;
}

/** How far the reader had got in a piece of markup. */
interface Reading {
  about: string;
  open: boolean[];
  games: { turn: number; plays: boolean }[];
}

const readings = new Map<string, Reading>();

export function Rendered({ html, kind }: { html: string; kind?: string }): JSX.Element {
  return <div class={kind} dangerouslySetInnerHTML={{ __html: html }} />;
}

/**
 * Markup with games and hints in it. While `place` shows something `about` the same thing, the reader
 * stays at the same turn with the same hints open: in the other language, and after a visit elsewhere.
 */
export function Resumed({ html, place, about }: { html: string; place: string; about: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    element.innerHTML = html;
    const hints = [...element.querySelectorAll("details")];
    const players = [...element.querySelectorAll<Player>("castle-player:has(.controls)")];
    const reading = readings.get(place);
    if (reading?.about === about) {
      hints.forEach((hint, index) => (hint.open = reading.open[index] ?? false));
      reading.games.forEach(({ turn, plays }, index) => players[index]?.show(turn, plays));
    }
    return () => {
      const games = players.map(({ turn, timer }) => ({ turn, plays: timer !== 0 }));
      readings.set(place, { about, open: hints.map((hint) => hint.open), games });
    };
  }, [html, place, about]);
  return <div ref={holder} />;
}
