// Files go between the browser and the person. The server never sees a path.

import { open } from "./game.js";
import { h } from "./preact.js";
import { call, enqueue, Refusal } from "./server.js";
import { state, update } from "./state.js";

const MAX_BYTES = 1_000_000;

export function OpenButton() {
  /** @param {Event} event */
  function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    openFile(input.files?.[0]);
    input.value = "";
  }

  return h(
    "label",
    { class: "button", title: "Open a .noughts, SGF or .psq file" },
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

/** @param {File | undefined} file */
function openFile(file) {
  if (file && file.size > MAX_BYTES) {
    update({ notice: `${file.name}: The file is over 1 MB, too large for a saved game` });
  } else if (file) {
    enqueue(async () => {
      // The bytes go as they are, since an SGF file names its own character set.
      const bytes = new Uint8Array(await file.arrayBuffer());
      const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      try {
        const { address, notes } = await call("open", { content });
        await open(address);
        update({ notice: notes.join(". ") });
      } catch (error) {
        throw error instanceof Refusal ? new Error(`${file.name}: ${error.message}`) : error;
      }
    });
  }
}

/** @param {string} format */
export function download(format) {
  enqueue(async () => {
    const { name, content, notes } = await call("download", {
      address: state.view?.address,
      format,
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    URL.revokeObjectURL(link.href);
    update({ notice: notes.join(" ") });
  });
}
