// Setting up a position, by clicks or as text.

/** @import { Draft, Tools } from "./types.js" */
import { button, valueOf } from "./controls.js";
import { reviseDraft, setDraftText } from "./draft.js";
import { Picture } from "./drawing.js";
import { open } from "./game.js";
import { forgetDraft } from "./history.js";
import { h } from "./preact.js";
import { enqueue } from "./server.js";
import { Squares } from "./squares.js";
import { state, update } from "./state.js";

/** Goes on with a draft that was left in this position, or else starts from the position. */
export function startSetUp() {
  enqueue(async () => {
    const { draftText, view } = state;
    await reviseDraft(
      draftText && draftText.from === view?.position ? draftText.typed : (view?.position ?? ""),
    );
    scrollTo(0, 0);
  });
}

/**
 * @param {object} [edit]
 * @param {() => Promise<void>} [then]
 */
function revise(edit, then) {
  enqueue(async () => {
    if (state.draft && state.draftText) {
      await reviseDraft(state.draftText.typed, edit);
      await then?.();
    }
  });
}

function use() {
  revise(undefined, async () => {
    if (state.draft?.address) {
      await open(state.draft.address);
      update({ draftText: undefined });
    }
  });
}

function cancel() {
  const close = () => {
    forgetDraft();
    update({ draft: undefined, draftText: undefined });
  };
  // A reply that is on its way would open the editor again.
  enqueue(async () => close());
}

/** @param {{draft: Draft}} props */
export function SetUp({ draft }) {
  const { board, tools } = draft;
  const brush = tools && state.brush < tools.brushes.length ? state.brush : 0;

  /** @param {Event} event */
  function onInput(event) {
    setDraftText(valueOf(event));
    revise();
  }

  const squares = board.drawing && {
    drawing: board.drawing,
    offer: () => (tools ? "" : undefined),
    choose: (/** @type {number} */ square) => tools && revise({ square, piece: brush }),
  };
  return h(
    "main",
    { class: "game" },
    h("section", { class: "board" }, squares ? h(Squares, squares) : h("pre", null, board.text)),
    h(
      "aside",
      { class: "panel" },
      h("h2", null, "Set up a position"),
      tools
        ? h(Toolbox, { tools, brush })
        : h("p", { class: "faint" }, "Clicks cannot edit this position."),
      h("label", { for: "position" }, "Type or paste it, or a list of moves"),
      h("textarea", {
        id: "position",
        rows: 4,
        spellcheck: false,
        value: state.draftText?.typed,
        onInput,
      }),
      h("p", { role: "status", class: draft.address ? "" : "problem" }, draft.status),
      h(
        "div",
        { class: "row" },
        button("Use this position", draft.address !== undefined && use, { class: "primary" }),
        button("Cancel", cancel),
      ),
      h("p", { class: "faint" }, draft.rules),
    ),
  );
}

/** @param {{tools: Tools, brush: number}} props */
function Toolbox({ tools, brush }) {
  return [
    h("p", null, "A click puts a piece on a square, or takes the same piece off."),
    h(
      "div",
      { class: "row brushes", role: "group", "aria-label": "Piece" },
      tools.brushes.map(({ name, piece }, i) =>
        button([piece && h(Picture, { drawing: piece }), name], () => update({ brush: i }), {
          "aria-pressed": brush === i,
        }),
      ),
      button("Clear", () => revise({ clear: true })),
    ),
    tools.turns.length > 1 &&
      h(
        "label",
        { class: "side" },
        h("span", null, tools.question),
        h(
          "select",
          {
            value: tools.turn,
            onChange: (/** @type {Event} */ event) => revise({ turn: valueOf(event) }),
          },
          tools.turn < 0 && h("option", { value: -1, disabled: true }, "By the pieces"),
          tools.turns.map((name, i) => h("option", { value: i }, name)),
        ),
      ),
  ];
}
