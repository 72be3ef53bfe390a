/** @import { ComponentChildren } from "./preact.js" */
import { h } from "./preact.js";

const SEATS = new Map([
  ["human", "Person"],
  ["random", "Computer: random"],
  ["easy", "Computer: easy"],
  ["medium", "Computer: medium"],
  ["hard", "Computer: hard"],
  ["best", "Computer: best"],
  ["mcts", "Computer: Monte Carlo"],
]);

/**
 * A button that cannot be used keeps the keyboard's focus, which `disabled` would take from it.
 *
 * @param {ComponentChildren} label
 * @param {(() => void) | false | undefined} onClick absent if there is nothing to do now
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onClick, attributes) {
  const use = onClick ? { onClick } : { "aria-disabled": true };
  return h("button", { type: "button", ...use, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {string[]} seats
 * @param {string} seat
 * @param {(seat: string) => void} choose
 */
export function seatMenu(label, seats, seat, choose) {
  return h(
    "select",
    { "aria-label": label, value: seat, onChange: (event) => choose(valueOf(event)) },
    seats.map((it) => h("option", { value: it }, SEATS.get(it) ?? `Computer: ${it}`)),
  );
}

/** @param {Event} event one of a text field or a menu */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}

/** @param {{title: string, close: () => void, children?: ComponentChildren}} props */
export function Dialog({ title, close, children }) {
  return h(
    "dialog",
    { ref: showModal, onClose: close, "aria-label": title },
    h("div", null, h("h2", null, title), children),
  );
}

/** @param {HTMLDialogElement | null} dialog */
function showModal(dialog) {
  dialog?.showModal();
}
