// Keeps the game that is shown in step with the address and with the server.

/** @import { Action, GameView } from "./types.js" */
import { reviseDraft } from "./draft.js";
import { remember, wanted } from "./history.js";
import { keepLesson, lessonsHad } from "./progress.js";
import { call, enqueue, leave, Refusal } from "./server.js";
import { remark, state, update } from "./state.js";

const NEWS_INTERVAL_MS = 60;
const RETRY_INTERVAL_MS = 1000;

/** @type {Map<Action["action"], "step" | "game">} Back returns to a game as it was before a deletion. */
const CHANGES = new Map([
  ["play", "step"],
  ["rematch", "game"],
  ["next_level", "game"],
  ["delete", "game"],
]);

/** Counts the addresses visited, so that a late reply about an earlier one is dropped. */
let visit = 0;
let newsTimer = 0;

/** Shows what the address holds: a game, or else the list of games. */
export function followAddress() {
  const { address, line, draft } = wanted();
  const thisVisit = ++visit;
  enqueue(async () => {
    if (!address) {
      update({ view: undefined, draft: undefined });
      await leave();
    } else if (thisVisit === visit) {
      try {
        await exchange(address, line ? { action: "visit", moves: line } : { action: "show" });
        if (draft !== undefined) {
          await reviseDraft(draft);
        }
      } catch (error) {
        if (!(error instanceof Refusal)) {
          throw error;
        }
        update({ view: undefined, notice: `This address cannot be opened. ${error.message}` });
      }
    }
    if (!state.gallery) {
      update({ gallery: await call("games", {}) });
    }
  });
}

/** Goes back to the game as soon as a server that has gone answers again. */
export function watchServer() {
  setInterval(() => state.serverGone && followAddress(), RETRY_INTERVAL_MS);
}

/** Shows each edit of a one-file game, or why it does not compile. */
export function watchSources() {
  let seen = 0;
  const timer = setInterval(look, RETRY_INTERVAL_MS);
  async function look() {
    const edits = await call("edits", {}).catch(() => undefined);
    if (edits && !edits.watched) {
      clearInterval(timer);
    } else if (edits) {
      const changed = edits.count !== seen;
      seen = edits.count;
      if (edits.fault !== state.sourceFault) {
        update({ sourceFault: edits.fault });
      }
      if (changed) {
        update({ gallery: await call("games", {}), chosen: [], notice: "" });
        followAddress();
      }
    }
  }
}

/**
 * Goes to another game, if the server accepts its address.
 *
 * @param {string} address
 */
export async function open(address) {
  update({ notice: "" });
  await exchange(address, { action: "show" }, "game");
  update({ newGame: undefined, draft: undefined });
}

/**
 * Does something in the game. A function gets the view as it is when its turn comes.
 *
 * @param {Action | ((view: GameView) => Action | undefined)} wish
 * @param {() => void} [onSuccess]
 */
export function act(wish, onSuccess) {
  const thisVisit = visit;
  enqueue(async () => {
    const { view } = state;
    const action = typeof wish === "function" ? view && wish(view) : wish;
    if (view && action && thisVisit === visit) {
      update({ notice: "", remark: "", chosen: [] });
      try {
        await exchange(view.address, action, CHANGES.get(action.action));
        onSuccess?.();
      } catch (error) {
        if (!(error instanceof Refusal) || error.isFault) {
          throw error;
        }
        remark(error.message);
      }
    }
  });
}

/**
 * Plays moves, unless the position has changed since the person chose them.
 *
 * @param {string[]} moves
 */
export function play(...moves) {
  const position = state.view?.position;
  act((view) => (view.position === position ? { action: "play", moves } : undefined));
}

/** @param {number} node */
export function goTo(node) {
  act({ action: "go", node });
}

function askForNews() {
  const thisVisit = visit;
  enqueue(async () => {
    if (state.view && thisVisit === visit) {
      await exchange(state.view.address);
    }
  });
}

/**
 * @param {string} address
 * @param {Action} [action]
 * @param {"same" | "step" | "game"} [change]
 */
async function exchange(address, action, change = "same") {
  const thisVisit = visit;
  clearTimeout(newsTimer);
  try {
    const lessons = lessonsHad(new URLSearchParams(address).get("game") ?? "");
    const { view } = await call("view", { address, lessons, ...action });
    if (view && thisVisit === visit) {
      show(view, change);
    }
  } catch (error) {
    // Asking again would only make a faulty player fail again.
    if (state.view && !(error instanceof Refusal && !error.isFault && action)) {
      update({ view: { ...state.view, activity: "none" } });
    }
    throw error;
  } finally {
    if (state.view && state.view.activity !== "none") {
      newsTimer = setTimeout(askForNews, NEWS_INTERVAL_MS);
    }
  }
}

/**
 * @param {GameView} view
 * @param {"same" | "step" | "game"} change
 */
function show(view, change) {
  const before = state.view;
  const moved = view.position !== before?.position;
  update(moved ? { view, chosen: [], drag: undefined, remark: "" } : { view });
  if (view.omitted.length > 0) {
    update({ notice: `Part of the address was left out. ${view.omitted.join(". ")}.` });
  }
  if (view.lesson) {
    keepLesson(view.game, view.lesson.number);
  }
  if (
    view.game !== before?.game ||
    view.lesson?.next !== before?.lesson?.next ||
    (change === "game" && view.tree.shown === 0)
  ) {
    scrollTo(0, 0);
  }
  remember(view, change);
}
