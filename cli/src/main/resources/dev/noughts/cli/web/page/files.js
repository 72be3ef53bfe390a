// Files go between the browser and the person. The server never sees a path.

/** @import { Collection } from "./state.js" */
/** @import { Download } from "./types.js" */
import { button, Dialog, valueOf } from "./controls.js";
import { open } from "./game.js";
import { h } from "./preact.js";
import { call, enqueue, Refusal } from "./server.js";
import { state, update } from "./state.js";

const MAX_BYTES = 100_000_000;
const MAX_LISTED = 100;

export function OpenButton() {
  /** @param {Event} event */
  function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    openFile(input.files?.[0]);
    input.value = "";
  }

  return h(
    "label",
    { class: "button", title: "Open a saved game, SGF, psq, XML or a list of moves" },
    "Open",
    h("input", { type: "file", class: "unseen", onChange }),
  );
}

export function acceptDroppedFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      openFile(event.dataTransfer.files[0]);
    }
  });
}

/**
 * @param {File | undefined} file
 * @param {number} [index] which of its games, if it has several
 */
function openFile(file, index) {
  if (file && file.size > MAX_BYTES) {
    update({ notice: `${file.name}: The file is over 100 MB, too large for a file of games` });
  } else if (file) {
    update({ collection: undefined });
    enqueue(async () => {
      try {
        const content = await toBase64(file);
        const reply = await call("open", { content, index, address: state.view?.address });
        if ("titles" in reply) {
          update({ collection: { file, titles: reply.titles, search: "" } });
        } else {
          await open(reply.address);
          update({ notice: reply.notes.join(". ") });
        }
      } catch (error) {
        throw error instanceof Refusal ? new Error(`${file.name}: ${error.message}`) : error;
      }
    });
  }
}

/**
 * The bytes go as they are, since an SGF file names its own character set.
 *
 * @param {File} file
 * @returns {Promise<string>}
 */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {{collection: Collection}} props */
export function GamePicker({ collection }) {
  const { file, titles, search } = collection;
  const words = search.toLowerCase().split(/\s+/);
  const found = titles
    .map((title, index) => ({ label: `${index + 1}. ${title}`, index }))
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const close = () => update({ collection: undefined });
  return h(
    Dialog,
    { title: `${file.name} holds ${titles.length} games`, close },
    h("input", {
      type: "search",
      value: search,
      placeholder: "Find a player, an event or a number",
      "aria-label": "Find a game",
      onInput: (/** @type {Event} */ event) =>
        update({ collection: { ...collection, search: valueOf(event) } }),
    }),
    h(
      "div",
      { class: "choices" },
      found
        .slice(0, MAX_LISTED)
        .map(({ label, index }) => button(label, () => openFile(file, index))),
    ),
    found.length > MAX_LISTED && h("p", { class: "faint" }, "Type above to find the others."),
    h("div", { class: "row" }, button("Cancel", close)),
  );
}

/** @param {string} format */
export function download(format) {
  enqueue(async () => {
    const file = await call("download", { address: state.view?.address, format });
    if (file.notes.length > 0) {
      update({ lossyDownload: file });
    } else {
      save(file);
    }
  });
}

/** @param {{file: Download}} props */
export function LossWarning({ file }) {
  const close = () => update({ lossyDownload: undefined });
  function proceed() {
    save(file);
    close();
  }

  return h(
    Dialog,
    { title: "This file leaves something out", close },
    h("p", null, `${file.notes.join(". ")}. A .noughts file keeps everything.`),
    h(
      "div",
      { class: "row" },
      button("Download anyway", proceed, { class: "primary" }),
      button("Cancel", close),
    ),
  );
}

/** @param {Download} file */
function save({ name, content }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
