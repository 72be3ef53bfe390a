/** @import { ComponentChildren } from "./preact.js" */
import { h } from "./preact.js";
import { state } from "./state.js";

const SEATS = new Map([
  ["human", "Person"],
  ["best", "Best play"],
  ["random", "Random moves"],
  ["mcts", "Monte Carlo"],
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
 * The first click of two changes what lies under the pointer, so the second would choose something unseen.
 *
 * @param {MouseEvent} event
 */
export function ignoreSecondClick(event) {
  const mayRepeat = /** @type {Element} */ (event.target).closest(
    "[data-repeats], input, select, textarea",
  );
  if (event.detail > 1 && !mayRepeat) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * @param {string} label
 * @param {string} seat
 * @param {(seat: string) => void} choose
 */
export function seatMenu(label, seat, choose) {
  const { seats = [seat], aliases = {} } = state.gallery ?? {};

  /** @param {string} it */
  function nameOf(it) {
    const alias = Object.keys(aliases).find((name) => aliases[name] === it);
    return SEATS.get(it) ?? it.replace("level:", "Level ") + (alias ? ` (${alias})` : "");
  }

  return h(
    "select",
    {
      "aria-label": label,
      value: aliases[seat] ?? seat,
      onChange: (event) => choose(valueOf(event)),
    },
    seats.map((it) => h("option", { value: it }, nameOf(it))),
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
