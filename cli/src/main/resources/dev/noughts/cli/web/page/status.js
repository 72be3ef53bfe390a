// The box that says how the game stands, and holds what is to be chosen now. It keeps its height, so
// that nothing under it moves.

/** @import { Choice, GameView } from "./types.js" */
import { button } from "./controls.js";
import { Picture } from "./drawing.js";
import { act, play } from "./game.js";
import { madeBy } from "./paths.js";
import { h } from "./preact.js";
import { keepOpponent } from "./progress.js";
import { state } from "./state.js";

/** @param {{view: GameView}} props */
export function Status({ view }) {
  const { board, status, nextLevel } = view;
  const { move } = view.tree.nodes[view.tree.shown];
  const side = view.sides.find((it) => it.toMove || it.won);
  const asked = madeBy(board, state.chosen);
  const choices = asked.length > 0 ? asked.map(byLastWord) : board.drawing ? board.buttons : [];
  // Where buttons are all that there is, they need the room of the second line.
  const onlyButtons = choices.length > 1 && board.paths.length === 0 && status.wanted !== "";
  const headline = onlyButtons ? `${side?.name}: ${status.wanted}` : status.headline;
  const piece = !onlyButtons && side?.piece;
  const usual =
    view.activity === "hinting"
      ? "Looking for a hint…"
      : (view.advice[0] ?? `${status.news} ${onlyButtons ? "" : status.wanted}`.trim());
  const detail = asked.length > 0 ? "Which?" : usual;
  return h(
    "section",
    { class: view.over ? "status over" : "status", "aria-label": "Status" },
    h(
      "p",
      { class: "headline", role: "status" },
      // A screen reader hears the last move too, which others see on the board.
      move && h("span", { class: "unseen" }, `After ${move}: `),
      piece && h(Picture, { drawing: piece }),
      h("span", null, headline),
      view.activity !== "none" && h("span", { class: "spinner", "aria-hidden": true }),
      view.sides[0].score !== undefined && !view.over && h(Score, { view }),
    ),
    h(
      "div",
      { class: "detail" },
      state.remark
        ? h("p", { role: "alert", class: "problem" }, state.remark)
        : h("p", { role: "status" }, detail),
      h(MoveButtons, { choices }),
      nextLevel &&
        view.mode === "play" &&
        button(
          nextLevel.text,
          () => act({ action: "next_level" }, () => keepOpponent(view.game, nextLevel.seat)),
          { class: "primary" },
        ),
    ),
  );
}

/**
 * The moves on one square differ only after their last equals sign, as in "2,2=S".
 *
 * @param {Choice} choice
 */
function byLastWord(choice) {
  return { ...choice, label: choice.label.replace(/^.*=/, "") };
}

/** @param {{view: GameView}} props */
function Score({ view: { sides } }) {
  const label = `Score: ${sides.map(({ name, score }) => `${name} ${score}`).join(", ")}`;
  return h(
    "span",
    { class: "score", role: "img", "aria-label": label, title: label },
    sides.map(({ piece, score }, i) => [
      piece ? h(Picture, { drawing: piece }) : h("small", null, `P${i + 1}`),
      score,
    ]),
  );
}

/** @param {{choices: Choice[]}} props */
export function MoveButtons({ choices }) {
  return (
    choices.length > 0 &&
    h(
      "div",
      { class: "row", role: "group", "aria-label": "Moves to make" },
      choices.map(({ move, label, value }) =>
        button([label, value && h("small", null, ` ${value}`)], () => play(move)),
      ),
    )
  );
}
