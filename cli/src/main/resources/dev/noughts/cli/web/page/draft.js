// The position that is being set up. Its text is the truth, and the address holds it.

import { rememberDraft } from "./history.js";
import { call } from "./server.js";
import { state, update } from "./state.js";

/** @param {string} typed */
export function setDraftText(typed) {
  rememberDraft(typed);
  update({ draftText: { typed, from: state.view?.position } });
}

/**
 * Asks the server what a text means, after an edit if there is one.
 *
 * @param {string} position
 * @param {object} [edit]
 */
export async function reviseDraft(position, edit) {
  const before = state.draftText;
  const draft = await call("draft", { address: state.view?.address, position, ...edit });
  // The person may have typed on meanwhile.
  if (state.draftText === before) {
    setDraftText(edit ? draft.position : position);
  }
  update({ draft });
}
