// Earlier versions of a project. Each holds only what has changed since it, as that was.
import { del, entries, keys, set } from "idb-keyval";
import { storeFor } from "./shelf.js";

/** @import {Changes, Files} from "./project.js" */
/** @typedef {{time: number, why: string, before: Changes}} Version */

const MOST_VERSIONS = 200;
const APART_MS = 5 * 60_000;

export class Versions {
  /** @type {Version | undefined} */
  #latest;
  #store;

  /** @param {string} id */
  constructor(id) {
    this.#store = storeFor(id, "versions");
  }

  /**
   * Call this before some files change.
   * @param {Files} files
   * @param {Changes} changes
   * @param {string} why if given, a version is kept of this very moment
   */
  note(files, changes, why) {
    if (!files.size) return;
    if (why || !this.#latest || this.#latest.why || Date.now() - this.#latest.time > APART_MS) {
      this.#latest = { time: Math.max(Date.now(), (this.#latest?.time ?? 0) + 1), why, before: new Map() };
      this.#thin().catch(() => {});
    }
    const { time, before } = this.#latest;
    const fresh = [...changes.keys()].filter((name) => !before.has(name));
    for (const name of fresh) before.set(name, files.get(name) ?? null);
    if (fresh.length) set(time, this.#latest, this.#store).catch(() => {});
  }

  async #thin() {
    for (const time of (await keys(this.#store)).slice(0, -MOST_VERSIONS)) await del(time, this.#store);
  }

  /** @returns {Promise<Version[]>} latest first, each with all that it takes to bring it back */
  async all() {
    /** @type {Changes} */
    let since = new Map();
    const stored = (await entries(this.#store)).reverse().map(([, version]) => version);
    return stored.map((version) => {
      since = new Map([...since, ...version.before]);
      return { ...version, before: since };
    });
  }
}
