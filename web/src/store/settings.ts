import { effect, signal } from "@preact/signals";

import { Stored } from "./storage.ts";

export type Locale = "en" | "ko";
export type Theme = "light" | "dark";

/** Only what was chosen is kept. The rest follows the browser. */
interface Chosen {
  locale?: Locale;
  theme?: Theme;
}

const stored = new Stored<Chosen>("settings", (fields) => ({
  locale: (["en", "ko"] as const).find((one) => one === fields.locale),
  theme: (["light", "dark"] as const).find((one) => one === fields.theme),
}));
let chosen = stored.load() ?? {};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const currentTheme = () => chosen.theme ?? (prefersDark.matches ? "dark" : "light");

export const locale = signal<Locale>(chosen.locale ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en"));
export const theme = signal<Theme>(currentTheme());

export function choose(change: Chosen): void {
  chosen = { ...chosen, ...change };
  stored.save(chosen);
  locale.value = chosen.locale ?? locale.value;
  theme.value = currentTheme();
}

prefersDark.addEventListener("change", () => (theme.value = currentTheme()));
effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.dataset.theme = theme.value;
});
