/** Which lines the player has read, in any playthrough, so that skip can stop at new ones. */

import { get, update } from "idb-keyval";
import { store } from "./storage.js";

const WRITE_AFTER_MS = 2000;

/** @type {Set<string>} */
const seen = new Set();
let timer = 0;

/** @param {Iterable<string> | undefined} stored what other tabs have read */
function mergedWith(stored) {
  for (const key of stored ?? []) seen.add(key);
  return seen;
}

/** Without storage, the record lasts until the tab closes. */
function write() {
  timer = 0;
  update("seen", mergedWith, store).catch(() => {});
}

/** A tab that is closing has no time to read before it writes. */
function writeAtOnce() {
  store("readwrite", (saves) => {
    saves.put(seen, "seen");
    saves.transaction.commit();
  }).catch(() => {});
}

export async function loadSeen() {
  mergedWith(await get("seen", store).catch(() => undefined));
  addEventListener("visibilitychange", () => timer && writeAtOnce());
}

/** @param {string} key */
export function hasSeen(key) {
  return seen.has(key);
}

/** @param {string} key */
export function markSeen(key) {
  if (seen.has(key)) return;
  seen.add(key);
  timer ||= setTimeout(write, WRITE_AFTER_MS);
}
