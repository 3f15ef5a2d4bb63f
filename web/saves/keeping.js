/** Tells the player in time when the browser will not keep their saves, and puts a file one tap away. */

import { button } from "../player/elements.js";
import { notify } from "../player/notices.js";
import { t } from "../player/words.js";
import { showExportTool } from "../screens/tools.js";
import { downloadCurrent } from "./files.js";
import { storageLifetime } from "./persistence.js";

let hasWarnedOfRisk = false;

/** @param {string} message */
function warn(message) {
  const action = button({ class: "button small" }, () => downloadCurrent("save"), t("Export to a file"));
  notify(message, { action, lasting: true });
  showExportTool();
}

/** @param {unknown} error what storage rejected with */
export function storageTrouble(error) {
  return /** @type {Error | null} */ (error)?.name === "QuotaExceededError"
    ? t("The game cannot save here, because this browser's storage is full.")
    : t("The game cannot save here, because this browser blocks its storage.");
}

/** @param {unknown} error */
export function offerFile(error) {
  warn(storageTrouble(error));
}

/** How saves that were written may yet be lost, if they may. */
export async function storageRisk() {
  return {
    visit: t("This browser forgets the game's saves when it closes. Export a file before you leave."),
    week: t("This browser deletes the game's saves after seven days away. Export a file to keep your place."),
    space: t("This browser may delete saves if it runs short of space. An exported file is safe."),
    always: "",
  }[await storageLifetime()];
}

/** Once, and only where loss is to be expected. */
export async function warnOfRisk() {
  if (hasWarnedOfRisk) return;
  hasWarnedOfRisk = true;
  if (["visit", "week"].includes(await storageLifetime())) warn(await storageRisk());
}
