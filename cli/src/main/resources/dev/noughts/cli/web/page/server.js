// Calls to the server. They go one at a time, so that each knows the result of the one before.

/** @import { Replies } from "./types.js" */
import { state, update } from "./state.js";

const tab = crypto.randomUUID();
const headers = { "Content-Type": "application/json" };

/** The server has answered, and says why it does not do what was asked. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {boolean} isFault whether the game failed, and the request was not to blame
   */
  constructor(message, isFault) {
    super(message);
    this.isFault = isFault;
  }
}

class ServerGone extends Error {}

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} fields
 * @returns {Promise<Replies[Name]>}
 */
export async function call(name, fields) {
  const body = JSON.stringify({ tab, ...fields });
  let response, reply;
  try {
    response = await fetch(`api/${name}`, { method: "POST", headers, body });
    reply = await response.json();
  } catch (cause) {
    throw new ServerGone("The server does not answer", { cause });
  }
  if (state.serverGone) {
    update({ serverGone: false });
  }
  if (!response.ok) {
    throw new Refusal(reply.error, response.status >= 500);
  }
  return reply;
}

let last = Promise.resolve();

/**
 * Runs a task after those before it, and shows why it failed if it does.
 *
 * @param {() => Promise<void>} task
 */
export function enqueue(task) {
  last = last.then(task).catch((error) => {
    update(error instanceof ServerGone ? { serverGone: true } : { notice: error.message });
  });
}

/** Stops this tab's search. The request outlives the page. */
export function leave() {
  const body = JSON.stringify({ tab });
  return fetch("api/leave", { method: "POST", headers, body, keepalive: true }).catch(() => {});
}
