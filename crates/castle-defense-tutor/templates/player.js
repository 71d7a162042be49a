// The one player, for the command's pages and the playground. It shows one frame at a time; without
// it, a page shows them all.
"use strict";

const TURN_MILLISECONDS = 1100;
/** A player that plays by itself leaves time to read. */
const LOOPING_MILLISECONDS = 2600;

/** @typedef {"first" | "previous" | "play" | "next" | "last"} Action */

/** @type {Record<string, Action | undefined>} */
const KEYS = { Home: "first", ArrowLeft: "previous", " ": "play", ArrowRight: "next", End: "last" };

class Player extends HTMLElement {
  /** @type {HTMLElement[]} */
  frames = [];
  turn = 0;
  timer = 0;

  connectedCallback() {
    this.frames = /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".frame")]);
    const slider = this.querySelector("input");
    if (slider) {
      // Before anything is measured, as laying out every frame of a large game takes seconds.
      this.frames.forEach((frame, index) => (frame.hidden = index !== slider.valueAsNumber - 1));
      for (const button of this.querySelectorAll("button")) {
        button.onclick = () => this.act(/** @type {Action} */ (button.dataset.action));
      }
      slider.oninput = () => this.go(slider.valueAsNumber - 1, false);
      this.find(".controls").hidden = false;
      this.find(".controls").addEventListener("focusin", ({ target }) => {
        const isByKey = /** @type {Element} */ (target).matches(":focus-visible");
        if (isByKey && !this.isInView()) this.scrollIntoView({ block: "nearest" });
      });
      // The browser would move the slider of a player that has been scrolled away.
      slider.onkeydown = (event) => {
        if (!/^(Arrow|Page|Home|End)/.test(event.key) || this.isInView()) return;
        event.preventDefault();
        this.tabIndex = -1;
        this.focus({ preventScroll: true });
        playerInView(this)?.act(KEYS[event.key]);
      };
      const plays = "loops" in this.dataset && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.show(slider.valueAsNumber - 1, plays);
    }
    // A large board opens at the wall, where the game is.
    for (const field of this.fields()) {
      const archer = field.querySelector(".archer")?.getBoundingClientRect().left ?? 0;
      field.scrollTo(archer - field.getBoundingClientRect().left - field.clientWidth / 2, field.scrollHeight);
    }
    this.makeScrollable();
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  fields() {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".frame:not([hidden]) .field")]);
  }

  /** A board that scrolls must take the focus, for the arrow keys to scroll it. */
  makeScrollable() {
    for (const field of this.fields()) {
      if (field.scrollWidth > field.clientWidth || field.scrollHeight > field.clientHeight) field.tabIndex = 0;
    }
  }

  /**
   * @param {number} wanted
   * @param {boolean} plays
   */
  show(wanted, plays) {
    const [last, before] = [this.frames.length - 1, this.turn];
    const places = this.fields().map((field) => [field.scrollLeft, field.scrollTop]);
    const hadFocus = this.fields().findIndex((field) => field === document.activeElement);
    this.turn = Math.max(0, Math.min(last, wanted));
    if (this.turn !== before) this.classList.toggle("stepped", this.turn === before + 1);
    this.frames.forEach((frame, index) => (frame.hidden = index !== this.turn));
    for (const held of this.frames[this.turn]?.querySelectorAll("noscript") ?? []) held.outerHTML = held.textContent;
    this.fields().forEach((field, index) => field.scrollTo(places[index]?.[0] ?? 0, places[index]?.[1] ?? 0));
    this.makeScrollable();
    this.fields()[hadFocus]?.focus({ preventScroll: true });
    // A frame is never shorter than one before it, so that what lies below does not bob.
    const frame = this.find(".frame:not([hidden])");
    this.style.setProperty("--tallest", `${frame.getBoundingClientRect().height}px`);

    const slider = /** @type {HTMLInputElement} */ (this.find("input"));
    slider.valueAsNumber = this.turn + 1;
    slider.setAttribute("aria-valuetext", frame.querySelector("h3")?.textContent ?? "");
    // Not `disabled`, which would throw the keyboard's focus off the button.
    for (const [action, end] of Object.entries({ first: 0, previous: 0, next: last, last })) {
      this.find(`[data-action=${action}]`).setAttribute("aria-disabled", String(this.turn === end));
    }
    clearTimeout(this.timer);
    this.timer = 0;
    if (plays && "loops" in this.dataset) {
      this.timer = window.setTimeout(() => this.show((this.turn + 1) % (last + 1), true), LOOPING_MILLISECONDS);
    } else if (plays && this.turn < last) {
      this.timer = window.setTimeout(() => this.go(this.turn + 1, true), TURN_MILLISECONDS);
    }
    const button = this.find("[data-action=play]");
    button.textContent = button.dataset[this.timer ? "pause" : "play"] ?? "";
  }

  /**
   * As `show`, and tells a screen reader.
   * @param {number} wanted
   * @param {boolean} plays
   */
  go(wanted, plays) {
    this.show(wanted, plays);
    const parts = [...this.find(".frame:not([hidden])").querySelectorAll("h3, h4, .score, li, .absent")];
    this.find("[role=status]").textContent = parts.map((part) => part.textContent).join(". ");
  }

  /** @param {Action | undefined} action */
  act(action) {
    const { turn, timer } = this;
    const last = this.frames.length - 1;
    if (action === "play") this.go(turn === last && !timer ? 0 : turn, !timer);
    else if (action) this.go({ first: 0, previous: turn - 1, next: turn + 1, last }[action], false);
  }

  /** How much of it is on the screen: 1 if all of it is, or if it fills the screen. */
  shareInView() {
    const { top, bottom, height } = this.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  }

  /** One inside a closed hint has a place on the screen, and is not seen there. */
  isInView() {
    return this.shareInView() >= 0.5 && !this.closest("details:not([open]), [inert]");
  }
}

customElements.define("castle-player", Player);

/**
 * Of the players that are at least half in view, the one with the focus, or else the one most in view.
 * @param {Element} focused
 */
function playerInView(focused) {
  const players = /** @type {Player[]} */ ([...document.querySelectorAll("castle-player:has(.controls)")]);
  const claim = (/** @type {Player} */ player) => (player.contains(focused) ? 2 : player.shareInView());
  return players.filter((player) => player.isInView()).sort((a, b) => claim(b) - claim(a))[0];
}

/**
 * Whether the element that has the focus has a use of its own for the key.
 * @param {Element} target
 * @param {Action} action
 */
function wantsKey(target, action) {
  if (target.closest("textarea, select, dialog, [contenteditable], [role=slider], input:not([type=range])")) return true;
  if (action === "play") return target.matches("button, summary");
  const { top, bottom } = target.getBoundingClientRect();
  return target.matches("pre, .field") && target.scrollWidth > target.clientWidth && bottom > 0 && top < innerHeight;
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const action = KEYS[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!action || isModified || event.defaultPrevented || wantsKey(target, action)) return;
  const player = playerInView(target);
  if (player) event.preventDefault();
  player?.act(action);
});

addEventListener("resize", () => {
  for (const player of /** @type {NodeListOf<Player>} */ (document.querySelectorAll("castle-player"))) {
    player.style.removeProperty("--tallest");
    player.makeScrollable();
  }
});

document.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-copy]"));
  const board = button?.previousElementSibling;
  if (!button || !board) return;
  const copied = () => {
    button.textContent = button.dataset.copied ?? "";
    setTimeout(() => (button.textContent = button.dataset.copy ?? ""), 2000);
  };
  // If the browser refuses, the board is left selected for the reader to copy.
  const copy = async () => navigator.clipboard.writeText(board.textContent ?? "");
  copy().then(copied, () => getSelection()?.selectAllChildren(board));
});

// A browser drops the final newline from a selection, and without it the board is not valid input.
for (const type of ["copy", "dragstart"]) {
  document.addEventListener(type, (event) => {
    const selected = String(getSelection()).replaceAll("\r", "").trim();
    const boards = [...document.querySelectorAll(".input pre")].map((board) => board.textContent ?? "");
    const board = boards.find((text) => text.trim() === selected);
    if (!board) return;
    if (event instanceof DragEvent) return event.dataTransfer?.setData("text/plain", board);
    /** @type {ClipboardEvent} */ (event).clipboardData?.setData("text/plain", board);
    event.preventDefault();
  });
}
