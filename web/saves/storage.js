/**
 * Saves in the browser's IndexedDB, in a database named for the game's id. Each write is one transaction, so one
 * that fails leaves what was there. Everything here rejects when storage is blocked or full.
 */

import { createStore, promisifyRequest } from "idb-keyval";
import { manifest } from "../player/manifest.js";

/**
 * A save's entry in the list. Its text is stored apart, so that listing reads little.
 * @typedef {import("./card.js").Card & SlotFields} Slot
 * @typedef {object} SlotFields
 * @property {string} id
 * @property {"auto" | "quick" | "named"} kind
 * @property {string} name
 * @property {number} savedAt
 * @property {string} [playthrough] is shared by all the saves that come from one start
 * @property {import("./glimpse.js").Glimpse} [glimpse]
 * @property {string} [revision] changes whenever an autosave is written
 */

/** @typedef {{slot: Slot, pieces: string[]}} Stored An autosave, as this tab last left it. */

const PLAYTHROUGHS_KEPT = 6;
const AUTOSAVES_OF_EACH = 3;

const database = createStore(`hubbub:${manifest.id}`, "saves");

/** @type {Set<IDBTransaction>} */
const underWay = new Set();

/** @type {import("idb-keyval").UseStore} */
export const store = (mode, use) =>
  database(mode, (saves) => {
    const { transaction } = saves;
    underWay.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => underWay.delete(transaction));
    return use(saves);
  });

// WebKit freezes a page that is left, and a transaction frozen with it would shut the next page out for good.
addEventListener("pagehide", () => {
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is being committed, which needs nothing more of this page.
    }
  }
});

const allSlots = () => IDBKeyRange.bound("slot:", "slot;");

/** @param {Slot[]} slots */
const newestFirst = (slots) => slots.sort((a, b) => b.savedAt - a.savedAt);

/**
 * A save's text may lie in several pieces, so that an autosave writes only those that have changed.
 * @param {string} id
 */
const piecesOf = (id) => IDBKeyRange.bound(`save:${id}`, `save:${id}!`);

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @returns {Promise<Slot[]>} newest first */
export async function listSlots() {
  return newestFirst(await store("readonly", (saves) => promisifyRequest(saves.getAll(allSlots()))));
}

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export async function readSave(id) {
  return (
    (await store("readonly", (saves) => promisifyRequest(saves.getAll(piecesOf(id))))).join("") || undefined
  );
}

/**
 * @param {(saves: IDBObjectStore) => unknown} change
 * @returns {Promise<void>}
 */
async function transact(change) {
  await store("readwrite", async (saves) => {
    const { transaction } = saves;
    const finished = promisifyRequest(transaction);
    const changed = (async () => change(saves))().catch((error) => {
      transaction.abort();
      throw error;
    });
    await Promise.all([changed, finished]);
  });
}

/**
 * @param {IDBObjectStore} saves
 * @param {Slot} slot
 * @param {string[]} pieces
 * @param {string[]} known the pieces that are there already
 */
function put(saves, slot, pieces, known = []) {
  const isSameShape = known.length === pieces.length;
  if (!isSameShape) saves.delete(piecesOf(slot.id));
  for (const [index, piece] of pieces.entries()) {
    if (!isSameShape || piece !== known[index])
      saves.put(piece, `save:${slot.id} ${String(index).padStart(2, "0")}`);
  }
  saves.put(slot, `slot:${slot.id}`);
  // Committing now, and not when the page is next idle, lets the write outlive a tab that is closing.
  saves.transaction.commit();
}

/**
 * @param {IDBObjectStore} saves
 * @param {string} id
 */
function drop(saves, id) {
  saves.delete(piecesOf(id));
  saves.delete(`slot:${id}`);
}

/**
 * @param {Slot} slot
 * @param {string} save
 */
export function writeSlot(slot, save) {
  return transact((saves) => put(saves, slot, [save]));
}

/**
 * The autosaves that must go. However often one playthrough is loaded, it never crowds out another's.
 * @param {Slot[]} slots newest first
 */
function surplus(slots) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return slots.filter(({ id, kind, playthrough = id }) => {
    const count = counts.get(playthrough) ?? 0;
    if (kind !== "auto") return false;
    if (count ? count >= AUTOSAVES_OF_EACH : counts.size >= PLAYTHROUGHS_KEPT) return true;
    counts.set(playthrough, count + 1);
    return false;
  });
}

/**
 * Write an autosave over the one before it. If another tab has written there since, that one is left alone and
 * this goes in a slot of its own.
 * @param {Slot} wanted
 * @param {string[]} pieces
 * @param {Stored | null} previous
 * @returns {Promise<Stored>}
 */
export async function writeAutosave(wanted, pieces, previous) {
  const slot = { ...wanted, id: newId(), revision: newId() };
  await transact(async (saves) => {
    /** @type {Slot | undefined} */
    const there = previous ? await promisifyRequest(saves.get(`slot:${previous.slot.id}`)) : undefined;
    if (there && there.revision === previous?.slot.revision) {
      slot.id = there.id;
      return put(saves, slot, pieces, previous?.pieces);
    }
    const others = newestFirst(await promisifyRequest(saves.getAll(allSlots())));
    for (const old of surplus([slot, ...others])) drop(saves, old.id);
    put(saves, slot, pieces);
  });
  return { slot, pieces };
}

/** @param {string} id */
export function deleteSlot(id) {
  return transact((saves) => drop(saves, id));
}
