/** Saving and loading as the player meets them, with plain words when either cannot be done. */

import { ask } from "../player/engine.js";
import { clearNotices, notify } from "../player/notices.js";
import { playthrough, restore, settled } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { showTitle } from "../screens/title.js";
import { currentPlaythrough } from "./autosave.js";
import { cardOf } from "./card.js";
import { glimpse, glimpseOf } from "./glimpse.js";
import { offerFile } from "./keeping.js";
import { listSlots, newId, readSave, writeSlot } from "./storage.js";

/** @import {Slot} from "./storage.js" */

/** The engine's limit, applied here too so that a huge file is never read into the page. */
const SAVE_BYTES = 50_000_000;
const QUICK = "quick";

/**
 * @param {"quick" | "named"} kind
 * @param {Partial<Slot>} details a name, and the id of a slot to write over
 */
export async function saveGame(kind, details = {}) {
  await settled();
  if (!playthrough.view) return;
  const [owner, seen] = [currentPlaythrough(), glimpse];
  // The engine may be an input ahead of the screen, so it says which view it saved.
  const { save, view } = await ask({ op: "save" });
  if (!view || !save) return;
  const slot = { ...cardOf(view), id: newId(), kind, name: "", savedAt: Date.now(), playthrough: owner };
  try {
    await writeSlot({ ...slot, glimpse: playthrough.busy ? undefined : seen, ...details }, save);
    notify(t("Saved."));
  } catch (error) {
    offerFile(error);
  }
}

/**
 * @param {Promise<string | undefined>} text the page is "loading" while this is read
 * @param {Slot | null} slot
 */
async function load(text, slot) {
  clearNotices();
  const shown = playthrough.view ? undefined : glimpseOf(slot);
  const save = text.catch(() => undefined);
  const refusal = await restore(
    save.then((found) => found ?? ""),
    slot,
    shown,
  );
  if (refusal && shown) await showTitle();
  if (refusal)
    notify((await save) === undefined ? t("There is no such save.") : refusal.message, { lasting: true });
}

/** @param {Slot} slot */
export function loadSlot(slot) {
  return load(readSave(slot.id), slot);
}

/** @param {File} file */
export async function loadFile(file) {
  if (file.size > SAVE_BYTES) notify(t("That file is too large to be a save."), { lasting: true });
  else await load(file.text(), null);
}

export function quickSave() {
  return saveGame("quick", { id: QUICK });
}

export async function quickLoad() {
  const slot = (await listSlots().catch(() => [])).find(({ id }) => id === QUICK);
  if (slot) await loadSlot(slot);
  else notify(t("There is no such save."));
}
