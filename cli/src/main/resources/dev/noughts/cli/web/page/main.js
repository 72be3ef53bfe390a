/** @import { GameView } from "./types.js" */
import { Board, putBackByKey } from "./board.js";
import { button, ignoreSecondClick } from "./controls.js";
import { GamePicker, LossWarning, OpenButton, acceptDroppedFiles } from "./files.js";
import { followAddress, watchServer, watchSources } from "./game.js";
import { Home } from "./home.js";
import { LessonPanel } from "./lesson.js";
import { stepByKey } from "./moves.js";
import { NewGameDialog, offerNewGame } from "./new-game.js";
import { Panel, RematchQuestion } from "./panel.js";
import { h, render } from "./preact.js";
import { leave } from "./server.js";
import { SetUp } from "./set-up.js";
import { onChange, state, update } from "./state.js";
import { Status } from "./status.js";

function Page() {
  const { gallery, view, newGame } = state;
  return [
    h(
      "header",
      null,
      h("a", { class: "brand", href: "#" }, "Noughts"),
      view && h("h1", null, view.summary.title),
      h(
        "nav",
        { "aria-label": "Games" },
        gallery && button("New game", () => offerNewGame(view?.game ?? gallery.games[0].name)),
        h(OpenButton, null),
      ),
    ),
    h(Notice, null),
    view ? h(Game, { view }) : gallery && h(Home, { gallery }),
    gallery && newGame && h(NewGameDialog, { gallery, form: newGame }),
    state.asksRematch && h(RematchQuestion, null),
    state.collection && h(GamePicker, { collection: state.collection }),
    state.lossyDownload && h(LossWarning, { file: state.lossyDownload }),
  ];
}

/** @param {{view: GameView}} props */
function Game({ view }) {
  if (state.draft) {
    return h(SetUp, { draft: state.draft });
  }
  return h(
    "main",
    { class: "game" },
    h(Status, { view }),
    h(Board, { view }),
    view.lesson ? h(LessonPanel, { view, lesson: view.lesson }) : h(Panel, { view }),
  );
}

function Notice() {
  const gone =
    "The server has gone. Your game is safe in this page's address: " +
    "run 'noughts serve' again, and it goes on from here.";
  return h(
    "div",
    { role: "alert", class: "notices" },
    state.serverGone && h("p", null, gone),
    state.sourceFault && h("pre", null, state.sourceFault),
    state.notice &&
      h(
        "p",
        null,
        h("span", null, state.notice),
        button("Dismiss", () => update({ notice: "" })),
      ),
  );
}

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
onChange(() => {
  document.title = state.view ? `${state.view.summary.title} · Noughts` : "Noughts";
  render(h(Page, null), root);
});
addEventListener("popstate", () => {
  update({ notice: "", remark: "", draft: undefined, newGame: undefined, asksRematch: false });
  followAddress();
});
addEventListener("pageshow", followAddress);
addEventListener("pagehide", leave);
addEventListener("keydown", stepByKey);
addEventListener("keydown", putBackByKey);
addEventListener("click", ignoreSecondClick, { capture: true });
acceptDroppedFiles();
watchServer();
watchSources();
