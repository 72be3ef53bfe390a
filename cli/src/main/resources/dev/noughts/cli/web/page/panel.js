/** @import { GameView, Side } from "./types.js" */
import { Analysis } from "./analysis.js";
import { button, Dialog, seatMenu } from "./controls.js";
import { Picture } from "./drawing.js";
import { download } from "./files.js";
import { act } from "./game.js";
import { Moves, Steps } from "./moves.js";
import { h } from "./preact.js";
import { keepOpponent } from "./progress.js";
import { Review } from "./review.js";
import { startSetUp } from "./set-up.js";
import { update } from "./state.js";

/** @type {[GameView["mode"], string][]} */
const MODES = [
  ["play", "Play"],
  ["analyse", "Analyse"],
  ["review", "Review"],
];

/**
 * All that changes its height comes after the buttons that are pressed again and again.
 *
 * @param {{view: GameView}} props
 */
export function Panel({ view }) {
  return h(
    "aside",
    { class: "panel" },
    h(
      "div",
      { class: "even", role: "group", "aria-label": "Mode" },
      MODES.map(([mode, label]) =>
        button(label, () => act({ action: "mode", mode }), { "aria-pressed": view.mode === mode }),
      ),
    ),
    view.mode === "play" && h(PlayButtons, { view }),
    h(Steps, { tree: view.tree }),
    h(Advice, { view }),
    view.mode === "analyse" && !view.over && h(Analysis, { view }),
    view.review && h(Review, { view, review: view.review }),
    h(
      "div",
      { class: "sides" },
      view.sides.map((side) => h(Player, { view, side })),
    ),
    h(Moves, { tree: view.tree }),
    h(Tools, { view }),
  );
}

/**
 * What the game says beside a hint. The hint itself is in the status.
 *
 * @param {{view: GameView}} props
 */
export function Advice({ view }) {
  const advice = view.advice.slice(1);
  return h(
    "div",
    { class: "advice", "aria-live": "polite" },
    advice.map((text) => h("p", null, text)),
  );
}

function rematch() {
  update({ asksRematch: false });
  act({ action: "rematch" });
}

/** @param {{view: GameView}} props */
function PlayButtons({ view }) {
  const computerWaits = !view.over && !view.awaitsMove && view.activity === "none";
  const isUnderWay = !view.over && view.tree.nodes.length > 1;
  const undo = () => act((now) => (now.canUndo ? { action: "undo" } : undefined));
  return h(
    "div",
    { class: "even" },
    button("Undo", view.canUndo && undo, { "data-repeats": true }),
    button("Hint", view.awaitsMove && (() => act({ action: "hint" }))),
    computerWaits
      ? button("Play on", () => act({ action: "mode", mode: "play" }), { class: "primary" })
      : button("Move now", view.activity === "moving" && (() => act({ action: "hurry" }))),
    button("Rematch", isUnderWay ? () => update({ asksRematch: true }) : rematch, {
      class: view.over && !view.nextLevel ? "primary" : "",
      title: "The same game again, with the seats swapped",
    }),
  );
}

export function RematchQuestion() {
  const close = () => update({ asksRematch: false });
  return h(
    Dialog,
    { title: "Leave this game?", close },
    h("p", null, "It is not over. A rematch starts again, with the seats swapped."),
    h(
      "div",
      { class: "row" },
      button("Keep playing", close, { class: "primary" }),
      button("Start the rematch", rematch),
    ),
  );
}

/** @param {{view: GameView, side: Side}} props */
function Player({ view, side }) {
  const { player, name, piece } = side;
  return h(
    "div",
    { class: "side" },
    piece && h(Picture, { drawing: piece }),
    h("span", null, name),
    view.mode === "play" &&
      seatMenu(`Seat of ${name}`, side.seat, (seat) =>
        act(
          { action: "seat", player, seat },
          () => seat !== "human" && keepOpponent(view.game, seat),
        ),
      ),
  );
}

/** @param {{view: GameView}} props */
function Tools({ view }) {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const moves = [String(new FormData(form).get("move"))];
    act({ action: "play", moves }, () => form.reset());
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
    h("p", { class: "faint" }, view.summary.rules),
  ];
}
