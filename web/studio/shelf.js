// The projects that this browser holds. Each has a database of its own, and the shelf lists them.
import { clear, createStore, del, update, values } from "idb-keyval";

/**
 * @typedef {object} Entry
 * @property {string} id the name of its database
 * @property {string} title
 * @property {number} opened when, in milliseconds
 */

export const FIRST = "hubbub-studio";

const store = createStore("hubbub-studio-shelf", "projects");

/** @returns {Promise<Entry[]>} the latest to be opened first */
export async function entries() {
  /** @type {Entry[]} */
  const all = await values(store).catch(() => []);
  return all.sort((a, b) => b.opened - a.opened);
}

/**
 * @param {string} id
 * @param {Partial<Entry>} news
 */
export function note(id, news) {
  return update(id, (old) => ({ id, title: "Untitled", opened: 0, ...old, ...news }), store).catch(() => {});
}

/**
 * Where something that belongs with a project is kept, apart from its files.
 * @param {string} id
 * @param {"versions" | "folder"} what
 */
export function storeFor(id, what) {
  return createStore(`${id}-${what}`, what);
}

/**
 * Have a project to this tab alone, since two would write over each other's work.
 * @param {string} id
 * @param {() => void} [onWait] without it, the result is null at once if another tab has the project
 * @returns {Promise<(() => void) | null>} lets go of it
 */
export function soleUse(id, onWait) {
  return new Promise((granted) => {
    const waiting = setTimeout(() => onWait?.(), 1000); // After a reload, the old page lets go a moment late.
    const go = (/** @type {unknown} */ lock) => {
      clearTimeout(waiting);
      return lock ? new Promise((release) => granted(() => release(null))) : granted(null);
    };
    if (navigator.locks) navigator.locks.request(id, { ifAvailable: !onWait }, go).catch(go);
    else go(true);
  });
}

/** @param {string} id */
export async function remove(id) {
  const release = await soleUse(id);
  if (!release) throw new Error("That project is open in another tab.");
  for (const each of [createStore(id, "project"), storeFor(id, "versions"), storeFor(id, "folder")])
    await clear(each);
  await del(id, store);
  release();
}
