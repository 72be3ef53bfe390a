// Keeps the game that is shown in step with the address and with the server.

/** @import { Action, GameView } from "./types.js" */
import { call, enqueue, leave, Refusal } from "./server.js";
import { state, update } from "./state.js";

const NEWS_INTERVAL_MS = 60;
const RETRY_INTERVAL_MS = 1000;

/** Counts the addresses visited, so that a late reply about an earlier one is dropped. */
let visit = 0;
let newsTimer = 0;

/** Shows what the address holds: a game, or else the list of games. */
export function followAddress() {
  const address = location.hash.slice(1);
  const thisVisit = ++visit;
  enqueue(async () => {
    if (!address) {
      update({ view: undefined, draft: undefined });
      await leave();
    } else if (thisVisit === visit) {
      try {
        await exchange(address, { action: "show" });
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
  await exchange(address, { action: "show" }, true);
  update({ newGame: undefined, draft: undefined, notice: "" });
}

/**
 * Does something in the game. A function gets the view as it is when its turn comes.
 *
 * @param {Action | ((view: GameView) => Action | undefined)} wish
 */
export function act(wish) {
  const thisVisit = visit;
  enqueue(async () => {
    const { view } = state;
    const action = typeof wish === "function" ? view && wish(view) : wish;
    if (view && action && thisVisit === visit) {
      update({ notice: "", chosen: [] });
      await exchange(view.address, action, ["play", "rematch", "delete"].includes(action.action));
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
 * @param {boolean} [isStep] whether the browser's Back button should return to the game before it
 */
async function exchange(address, action, isStep) {
  const thisVisit = visit;
  clearTimeout(newsTimer);
  try {
    const { view } = await call("view", { address, ...action });
    if (view && thisVisit === visit) {
      show(view, isStep);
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
 * @param {boolean} [isStep]
 */
function show(view, isStep) {
  const moved = view.position !== state.view?.position;
  update(moved ? { view, chosen: [] } : { view });
  if (location.hash !== `#${view.address}`) {
    history[isStep ? "pushState" : "replaceState"](null, "", `#${view.address}`);
  }
}
