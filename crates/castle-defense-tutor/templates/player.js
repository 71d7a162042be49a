// Shows one frame of each player at a time. Without it, the page shows them all.
"use strict";

const TURN_MILLISECONDS = 1100;

/** @typedef {"first" | "previous" | "play" | "next" | "last"} Action */

/** @type {Record<string, Action | undefined>} */
const KEYS = { Home: "first", ArrowLeft: "previous", " ": "play", ArrowRight: "next", End: "last" };

/**
 * @param {Element} player
 * @returns {(action: Action) => void}
 */
function wire(player) {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const frames = /** @type {HTMLElement[]} */ ([...player.querySelectorAll(".frame")]);
  const slider = /** @type {HTMLInputElement} */ (find("input"));
  const playButton = find("[data-action=play]");
  const last = frames.length - 1;
  let turn = slider.valueAsNumber - 1;
  let timer = 0;

  /**
   * @param {number} wanted
   * @param {boolean} plays
   */
  function show(wanted, plays) {
    turn = Math.max(0, Math.min(last, wanted));
    frames.forEach((frame, index) => (frame.hidden = index !== turn));
    slider.valueAsNumber = turn + 1;
    slider.setAttribute("aria-valuetext", frames[turn].querySelector("h3")?.textContent ?? "");
    // Not `disabled`, which would throw the keyboard's focus off the button.
    for (const [action, end] of Object.entries({ first: 0, previous: 0, next: last, last })) {
      find(`[data-action=${action}]`).setAttribute("aria-disabled", String(turn === end));
    }
    clearTimeout(timer);
    timer = plays && turn < last ? window.setTimeout(() => go(turn + 1, true), TURN_MILLISECONDS) : 0;
    playButton.textContent = playButton.dataset[timer ? "pause" : "play"] ?? "";
  }

  /**
   * As `show`, and tells a screen reader.
   * @param {number} wanted
   * @param {boolean} plays
   */
  function go(wanted, plays) {
    show(wanted, plays);
    const parts = [...frames[turn].querySelectorAll("h3, h4, .score, li")];
    find("[role=status]").textContent = parts.map((part) => part.textContent).join(". ");
  }

  /** @param {Action} action */
  function act(action) {
    if (action === "play") go(turn === last ? 0 : turn, !timer);
    else go({ first: 0, previous: turn - 1, next: turn + 1, last }[action], false);
  }

  for (const button of player.querySelectorAll("button")) {
    button.addEventListener("click", () => act(/** @type {Action} */ (button.dataset.action)));
  }
  slider.addEventListener("input", () => go(slider.valueAsNumber - 1, false));
  find(".controls").hidden = false;
  show(turn, false);
  return act;
}

const players = new Map([...document.querySelectorAll(".player:has(.frame)")].map((player) => [player, wire(player)]));

/** @param {Element} element */
function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight * 0.75 && bottom > innerHeight * 0.25;
}

// The keys go to the player that has the focus, or else to the first in view.
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const action = KEYS[event.key];
  const isNative = target.matches(action === "play" ? "button" : "input, pre, .scrolls");
  const player = target.closest(".player") ?? [...players.keys()].find(isInView);
  if (!action || !player || isNative || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  players.get(player)?.(action);
});
