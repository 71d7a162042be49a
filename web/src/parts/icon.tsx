import type { JSX } from "preact";

const ICONS = {
  check: "M4 12.5l5 5L20 6.5",
  play: "M4 4h16v16H4zM4 12h16M12 4v16",
  learn: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zm0 0v14",
  open: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  link: "M10 14a4.5 4.5 0 006.4 0l3-3A4.5 4.5 0 0013 4.6l-1 1M14 10a4.5 4.5 0 00-6.4 0l-3 3A4.5 4.5 0 0011 19.4l1-1",
  run: "M7 4.5v15L19 12z",
  stop: "M6 6h12v12H6z",
  light:
    "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  dark: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  close: "M6 6l12 12M18 6L6 18",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  back: "M14 6l-6 6 6 6",
  on: "M10 6l6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5m5-5H10a5 5 0 000 10h3",
  save: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 15v5h16v-5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  fix: "M4 20L15 9m-2-2l4 4M18 3v3m-1.5-1.5h3M20 12v3m-1.5-1.5h3M9 3v3M7.5 4.5h3",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
