import { effect, signal } from "@preact/signals";

import { load, setAside, setText, unreadable } from "./storage.ts";

export type Locale = "en" | "ko";
export type Theme = "light" | "dark";

/** Only what was chosen is kept. The rest follows the browser. */
interface Chosen {
  locale?: Locale;
  theme?: Theme;
}

const VERSION = 1;

const stored = load<Chosen>("settings", VERSION, (fields) => ({
  locale: (["en", "ko"] as const).find((one) => one === fields.locale),
  theme: (["light", "dark"] as const).find((one) => one === fields.theme),
}));
let chosen = stored ?? {};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const currentTheme = () => chosen.theme ?? (prefersDark.matches ? "dark" : "light");

export const locale = signal<Locale>(chosen.locale ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en"));
export const theme = signal<Theme>(currentTheme());

export function choose(change: Chosen): void {
  chosen = { ...chosen, ...change };
  const unread = unreadable.peek().find(({ key }) => key === "settings");
  if (unread) setAside(unread);
  if (unread?.fault !== "newer") setText("settings", JSON.stringify({ version: VERSION, ...chosen }));
  locale.value = chosen.locale ?? locale.value;
  theme.value = currentTheme();
}

prefersDark.addEventListener("change", () => (theme.value = currentTheme()));
effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.dataset.theme = theme.value;
});
