// The half of the engine that answers at once, on the page's own thread: words, boards and games.
import { loadEngine } from "./engine.ts";
import { locale } from "./store/settings.ts";

export interface Board {
  range: number;
  cells: boolean[][];
}

export interface Game {
  player: string;
  /** Columns count from 0. */
  archers: number[];
  kills: number;
  /** Best first. */
  tiers: { kills: number; placements: number[][] }[];
}

export interface Entry {
  id: string;
  behaviour: string;
  picture: string;
}

const engine = await loadEngine(BUILT.engine.play.path);
const ask = <Reply>(request: object) => engine<Reply>({ locale: locale.value, ...request });

/** A sentence of the Fluent files, in the chosen language. */
export const say = (key: string, values: Record<string, string | number> = {}): string =>
  ask({ do: "say", key, values });

/** `remark` is about an answer that was written with the board. */
export const readBoard = (text: string): { board: Board; remark: string | null } | { error: string } =>
  ask({ do: "read-board", text });

/** With no archers, or ones that do not fit the board, the game is that of the best placement. */
export const playGame = (text: string, archers: number[] | null): Game => ask({ do: "play", text, archers });

export const rulesPlayer = (): string => ask({ do: "rules" });
export const catalogue = (): Entry[] => ask({ do: "catalogue" });
export const mistakeArticle = (id: string): { html: string; board: string } | null => ask({ do: "mistake", id });

/** The shapes that every picture refers to. */
export const symbols = (): string => ask({ do: "symbols" });
