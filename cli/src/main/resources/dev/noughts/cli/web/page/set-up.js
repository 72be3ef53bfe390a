// Setting up a position, by clicks or as text.

/** @import { Draft } from "./types.js" */
import { button, valueOf } from "./controls.js";
import { Picture } from "./drawing.js";
import { open } from "./game.js";
import { h } from "./preact.js";
import { call, enqueue } from "./server.js";
import { Squares } from "./squares.js";
import { state, update } from "./state.js";

export function startSetUp() {
  revise(() => ({ position: state.view?.position }));
}

/**
 * @param {() => object} fields
 * @param {boolean} [isTyped] whether to leave the text as the person has it
 */
function revise(fields, isTyped) {
  enqueue(async () => {
    const draft = await call("draft", { address: state.view?.address, ...fields() });
    if (!isTyped) {
      update({ draft: { ...draft, typed: draft.position } });
    } else if (state.draft) {
      update({ draft: { ...draft, typed: state.draft.typed } });
    }
  });
}

/** @param {{draft: Draft & {typed: string}}} props */
export function SetUp({ draft }) {
  const { drawing, text } = draft.board;

  /** @param {number} square */
  function choose(square) {
    if (draft.clickable) {
      revise(() => ({ position: state.draft?.position, square, mark: state.brush }));
    }
  }

  /** @param {Event} event */
  function onInput(event) {
    const typed = valueOf(event);
    update({ draft: { ...draft, typed } });
    revise(() => ({ position: typed }), true);
  }

  const offer = () => (draft.clickable ? "" : undefined);
  return h(
    "main",
    { class: "game" },
    h(
      "section",
      { class: "board" },
      drawing ? h(Squares, { drawing, offer, choose }) : h("pre", null, text),
    ),
    h(
      "aside",
      { class: "panel" },
      h("h2", null, "Set up a position"),
      draft.clickable && h(Brushes, null),
      h("label", { for: "position" }, "Type or paste it, or a list of moves"),
      h("textarea", { id: "position", rows: 6, spellcheck: false, value: draft.typed, onInput }),
      h("p", { role: "status", class: draft.address ? "" : "problem" }, draft.status),
      h(
        "div",
        { class: "row" },
        button("Use this position", draft.address !== undefined && use, { class: "primary" }),
        button("Cancel", () => update({ draft: undefined })),
      ),
    ),
  );
}

function use() {
  enqueue(async () => {
    if (state.draft?.address) {
      await open(state.draft.address);
    }
  });
}

function Brushes() {
  const pieces = state.view?.sides.map((side) => side.piece) ?? [];
  return [
    h("p", null, "A click puts a piece on a square, or takes the same piece off."),
    h(
      "div",
      { class: "row brushes", role: "group", "aria-label": "Piece" },
      ["X", "O"].map((brush, i) =>
        button([pieces[i] && h(Picture, { drawing: pieces[i] }), brush], () => update({ brush }), {
          "aria-pressed": state.brush === brush,
        }),
      ),
    ),
  ];
}
