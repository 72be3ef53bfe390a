/** @import { GameView, Side } from "./types.js" */
import { Analysis } from "./analysis.js";
import { button, seatMenu } from "./controls.js";
import { Picture } from "./drawing.js";
import { download } from "./files.js";
import { act, play } from "./game.js";
import { Moves } from "./moves.js";
import { h } from "./preact.js";
import { Review } from "./review.js";
import { startSetUp } from "./set-up.js";
import { state } from "./state.js";

/** @type {[GameView["mode"], string][]} */
const MODES = [
  ["play", "Play"],
  ["analyse", "Analyse"],
  ["review", "Review"],
];

/** @param {{view: GameView}} props */
export function Panel({ view }) {
  return h(
    "aside",
    { class: "panel" },
    h(
      "div",
      { class: "modes", role: "group", "aria-label": "Mode" },
      MODES.map(([mode, label]) =>
        button(label, () => act({ action: "mode", mode }), { "aria-pressed": view.mode === mode }),
      ),
    ),
    h(Status, { view }),
    view.mode === "play" && h(PlayButtons, { view }),
    h(Advice, { view }),
    h(Moves, { tree: view.tree }),
    view.mode === "analyse" && !view.over && h(Analysis, { view }),
    view.review && h(Review, { review: view.review, shown: view.tree.shown }),
    h(
      "div",
      { class: "sides" },
      view.sides.map((side) => h(Player, { side, playing: view.mode === "play" })),
    ),
    h(Tools, { view }),
  );
}

/**
 * A screen reader hears the last move too, which others see on the board.
 *
 * @param {{view: GameView}} props
 */
export function Status({ view }) {
  const { move } = view.tree.nodes[view.tree.shown];
  const piece = view.sides.find((side) => side.toMove)?.piece;
  return h(
    "p",
    { class: view.over ? "status over" : "status", role: "status" },
    move && h("span", { class: "unseen" }, `After ${move}: `),
    piece && h(Picture, { drawing: piece }),
    view.over ? view.status : (view.analysis?.verdict ?? view.status),
    view.activity !== "none" && h("span", { class: "spinner", "aria-hidden": true }),
  );
}

/** @param {{view: GameView}} props */
export function Advice({ view }) {
  const advice = view.activity === "hinting" ? ["Looking for a hint…"] : view.advice;
  return h(
    "div",
    { class: "advice", "aria-live": "polite" },
    advice.map((text) => h("p", null, text)),
  );
}

/** @param {{view: GameView}} props */
function PlayButtons({ view }) {
  const computerWaits = !view.over && !view.awaitsMove && view.activity === "none";
  return h(
    "div",
    { class: "row" },
    button("Undo", view.tree.shown > 0 && (() => act({ action: "undo" }))),
    button("Hint", view.awaitsMove && (() => act({ action: "hint" }))),
    computerWaits
      ? button("Play on", () => act({ action: "mode", mode: "play" }))
      : button("Move now", view.activity === "moving" && (() => act({ action: "hurry" }))),
    button("Rematch", () => act({ action: "rematch" }), {
      class: view.over ? "primary" : "",
      title: "The same game again, with the seats swapped",
    }),
  );
}

/** @param {{side: Side, playing: boolean}} props */
function Player({ side, playing }) {
  const { player, name, piece } = side;
  return h(
    "div",
    { class: "side" },
    piece && h(Picture, { drawing: piece }),
    h("span", null, name),
    playing &&
      seatMenu(`Seat of ${name}`, state.gallery?.seats ?? [side.seat], side.seat, (seat) =>
        act({ action: "seat", player, seat }),
      ),
  );
}

/** @param {{view: GameView}} props */
function Tools({ view }) {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    play(String(new FormData(form).get("move")));
    form.reset();
  }

  return [
    h(
      "form",
      { class: "row", onSubmit },
      h("input", {
        name: "move",
        required: true,
        autocomplete: "off",
        autocapitalize: "off",
        placeholder: `Type ${view.prompt}`,
        "aria-label": `Type ${view.prompt}`,
      }),
      h("button", null, "Move"),
    ),
    h(
      "div",
      { class: "row tools" },
      button("Set up", startSetUp, { title: "Set up or paste a position" }),
      view.formats.map((format) =>
        button(format === "svg" ? "Save board as SVG" : `Download .${format}`, () =>
          download(format),
        ),
      ),
    ),
    h("p", { class: "faint" }, view.description),
  ];
}
