/** @import { Card, Gallery } from "./types.js" */
/** @import { NewGame } from "./state.js" */
import { button, Dialog, seatMenu, valueOf } from "./controls.js";
import { open } from "./game.js";
import { h } from "./preact.js";
import { keepOpponent, opponentFor } from "./progress.js";
import { call, enqueue, Refusal } from "./server.js";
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
    view && !view.lesson ? view.sides.map((it) => it.seat) : ["human", opponentFor(game)];
  const options = view?.game === game ? view.options : usual;
  update({ newGame: { first, second, ...newGame, game, options, summary: undefined } });
  change({});
}

/** @param {Partial<NewGame>} fields */
function change(fields) {
  const form = state.newGame && { ...state.newGame, ...fields };
  update({ newGame: form });
  enqueue(async () => {
    if (form && form === state.newGame) {
      await check(form);
    }
  });
}

/**
 * Shows the rules that the options make, or why they make none.
 *
 * @param {NewGame} form
 */
async function check(form) {
  let found;
  try {
    found = { summary: await call("summary", { address: addressOf(form) }), problem: undefined };
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    found = { problem: error.message };
  }
  if (form === state.newGame) {
    update({ newGame: { ...form, ...found } });
  }
  return !found.problem;
}

function close() {
  update({ newGame: undefined });
}

/** @param {NewGame} form */
function addressOf({ game, options, first, second }) {
  const fields = Object.entries(options)
    .filter(([, value]) => value.trim() !== "")
    .map(([name, value]) => [`--${name}`, value]);
  return [["game", game], ...fields, ["first", first], ["second", second]]
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
}

/** @param {NewGame} form */
function start(form) {
  enqueue(async () => {
    if (await check(form)) {
      await open(addressOf(form));
      [form.first, form.second]
        .filter((seat) => seat !== "human")
        .forEach((seat) => keepOpponent(form.game, seat));
    }
  });
}

/**
 * A board has either a size, or rows and columns. Typing one kind clears the other, and the size goes on as the side that is not typed.
 *
 * @param {Card} card
 * @param {Record<string, string>} options
 * @param {string} name
 * @param {string} text
 */
function withOption(card, options, name, text) {
  const names = card.options.map((it) => it.name);
  const sides = names.includes("size")
    ? names.filter((it) => ["rows", "cols", "columns"].includes(it))
    : [];
  const changed = { ...options };
  if (name === "size" || (sides.includes(name) && options.size)) {
    sides.forEach((side) => (changed[side] = name === "size" ? "" : options.size));
    changed.size = "";
  }
  return { ...changed, [name]: text };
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
          gallery.games.map(({ name, summary }) => h("option", { value: name }, summary.title)),
        ),
      ),
      h("p", { class: "faint" }, (form.summary ?? card.summary).rules),
      h(Presets, { card, form }),
      card.options.map((option) => h(OptionField, { card, option, form, key: option.name })),
      h(
        "label",
        null,
        "Player 1",
        seatMenu("Player 1", form.first, (first) => change({ first })),
      ),
      h(
        "label",
        null,
        "Player 2",
        seatMenu("Player 2", form.second, (second) => change({ second })),
      ),
      h(
        "div",
        { class: "row actions" },
        h("p", { role: "alert", class: "problem" }, form.problem),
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

/** @param {{card: Card, option: Card["options"][number], form: NewGame}} props */
function OptionField({ card, option, form }) {
  const value = form.options[option.name] ?? "";
  /** @param {string} text */
  const set = (text) => change({ options: withOption(card, form.options, option.name, text) });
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
      : option.choices.length > 0
        ? h(
            "select",
            { value, onChange: (/** @type {Event} */ event) => set(valueOf(event)) },
            ["", ...option.choices].map((it) => h("option", { value: it }, it || "usual")),
          )
        : h("input", { value, size: 7, onInput: (event) => set(valueOf(event)) }),
  );
}
