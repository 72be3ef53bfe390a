/** @import { Card, Gallery } from "./types.js" */
/** @import { NewGame } from "./state.js" */
import { button, Dialog, seatMenu, valueOf } from "./controls.js";
import { open } from "./game.js";
import { h } from "./preact.js";
import { enqueue, Refusal } from "./server.js";
import { state, update } from "./state.js";

/**
 * Opens the form, filled in like the game that is shown if that is the same one.
 *
 * @param {string} game
 */
export function offerNewGame(game) {
  const { view, gallery, newGame } = state;
  const usual = gallery?.games.find((card) => card.name === game)?.presets[0]?.values ?? {};
  const [first, second] =
    view && !view.lesson ? view.sides.map((it) => it.seat) : ["human", "best"];
  const options = view?.game === game ? view.options : usual;
  update({ newGame: { first, second, ...newGame, game, options, problem: undefined } });
}

/** @param {Partial<NewGame>} fields */
function change(fields) {
  update({ newGame: state.newGame && { ...state.newGame, problem: undefined, ...fields } });
}

function close() {
  update({ newGame: undefined });
}

/** @param {NewGame} form */
function start({ game, options, first, second }) {
  const fields = Object.entries(options)
    .filter(([, value]) => value.trim() !== "")
    .map(([name, value]) => [`--${name}`, value]);
  const address = [["game", game], ...fields, ["first", first], ["second", second]]
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
  enqueue(() =>
    open(address).catch((error) => {
      change({ problem: error.message });
      if (!(error instanceof Refusal)) {
        throw error;
      }
    }),
  );
}

/** @param {{gallery: Gallery, form: NewGame}} props */
export function NewGameDialog({ gallery, form }) {
  const card = gallery.games.find((it) => it.name === form.game) ?? gallery.games[0];
  return h(
    Dialog,
    { title: "New game", close },
    h(
      "form",
      {
        onSubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          start(form);
        },
      },

      h(
        "label",
        null,
        "Game",
        h(
          "select",
          {
            value: form.game,
            onChange: (/** @type {Event} */ event) => offerNewGame(valueOf(event)),
          },
          gallery.games.map(({ name }) => h("option", { value: name }, name)),
        ),
      ),
      h("p", { class: "faint" }, card.description),
      h(Presets, { card, form }),
      card.options.map((option) => h(OptionField, { option, form, key: option.name })),
      h(
        "label",
        null,
        "Player 1",
        seatMenu("Player 1", gallery.seats, form.first, (first) => change({ first })),
      ),
      h(
        "label",
        null,
        "Player 2",
        seatMenu("Player 2", gallery.seats, form.second, (second) => change({ second })),
      ),
      h("p", { role: "alert", class: "problem" }, form.problem),
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, "Start"),
        button("Swap seats", () => change({ first: form.second, second: form.first })),
        button("Cancel", close),
      ),
    ),
  );
}

/** @param {{card: Card, form: NewGame}} props */
function Presets({ card, form }) {
  return h(
    "div",
    { class: "row", role: "group", "aria-label": "Usual ways to play" },
    card.presets.map(({ name, values }) =>
      button(name, () => change({ options: values }), {
        "aria-pressed": card.options.every(
          (option) => (values[option.name] ?? "") === (form.options[option.name] ?? ""),
        ),
      }),
    ),
  );
}

/** @param {{option: Card["options"][number], form: NewGame}} props */
function OptionField({ option, form }) {
  const value = form.options[option.name] ?? "";
  /** @param {string} text */
  const set = (text) => change({ options: { ...form.options, [option.name]: text } });
  return h(
    "label",
    null,
    h("span", null, option.name, " ", h("small", { class: "faint" }, option.description)),
    option.flag
      ? h("input", {
          type: "checkbox",
          checked: value === "true",
          onChange: () => set(value === "true" ? "" : "true"),
        })
      : h("input", { value, size: 7, onInput: (event) => set(valueOf(event)) }),
  );
}
