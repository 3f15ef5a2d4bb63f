// The writer's files. Each change goes to the browser's storage at once, so a reload loses nothing.
import { createStore, entries, promisifyRequest } from "idb-keyval";
import { FIRST, note, soleUse } from "./shelf.js";
import { Versions } from "./versions.js";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {Map<string, Uint8Array<ArrayBuffer> | null>} Changes null deletes a file */

/** The layout of the store: the key ABOUT holds {format, trusted}, and each other key is a file's name. */
const FORMAT = 1;
const ABOUT = 0;

/** Sends "change", with the changes as its detail; "switch" before it becomes another; and "storage" when `kept` changes. */
export class Project extends EventTarget {
  /** @type {Files} */
  files = new Map();
  /** Whether the writer has agreed to run this project's extensions. */
  trusted = true;
  /** False while the browser refuses to keep the project. */
  kept = true;
  id = FIRST;
  versions = new Versions(FIRST);
  /** @type {import("idb-keyval").UseStore} */
  #store = createStore(FIRST, "project");
  #release = () => {};

  /**
   * Become one of the browser's projects, or with an unknown id a new and empty one.
   * @param {string} id
   * @param {() => void} [onWait] without it, a project that another tab has is refused
   */
  async open(id, onWait) {
    const release = await soleUse(id, onWait);
    if (!release) throw new Error("That project is open in another tab.");
    const store = createStore(id, "project");
    // If storage is refused, the first write will fail too, and say so.
    /** @type {Map<IDBValidKey, any>} */
    const stored = new Map(await entries(store).catch(() => []));
    const about = stored.get(ABOUT);
    if (about?.format > FORMAT) {
      release();
      throw new Error("The project in this browser was made by a newer Studio. Open it with that one.");
    }
    stored.delete(ABOUT);
    this.#release();
    this.dispatchEvent(new Event("switch"));
    const gone = [...this.files.keys()].map((name) => /** @type {const} */ ([name, null]));
    [this.id, this.#store, this.#release, this.versions] = [id, store, release, new Versions(id)];
    [this.files, this.trusted] = [/** @type {Files} */ (stored), about?.trusted ?? true];
    note(id, { opened: Date.now() });
    if (gone.length || stored.size)
      this.dispatchEvent(new CustomEvent("change", { detail: new Map([...gone, ...stored]) }));
  }

  /**
   * @param {Changes} changes
   * @param {boolean} trusted
   * @param {string} why names a change that the writer may well want to take back
   */
  change(changes, trusted = this.trusted, why = "") {
    this.versions.note(this.files, changes, why);
    for (const [name, content] of changes) {
      if (content) this.files.set(name, content);
      else this.files.delete(name);
    }
    this.trusted = trusted;
    this.#keep(changes);
    this.dispatchEvent(new CustomEvent("change", { detail: changes }));
  }

  /** Call this before anything that would run the project's Python. */
  checkTrust() {
    if (!this.trusted && [...this.files.keys()].some((name) => /\.py$/i.test(name)))
      throw new Error("This project has code of its own. Agree to run its extensions first.");
  }

  /**
   * Put another project in the place of this one.
   * @param {Files} files
   * @param {boolean} trusted
   */
  replace(files, trusted) {
    /** @type {Changes} */
    const gone = new Map([...this.files.keys()].map((name) => [name, null]));
    this.change(new Map([...gone, ...files]), trusted, "Before another project replaced it");
  }

  /**
   * One transaction, so that a failure leaves what was stored whole.
   * @param {Changes} changes
   */
  async #keep(changes) {
    const behind = !this.kept;
    try {
      await this.#store("readwrite", (store) => {
        if (behind) store.clear();
        for (const [name, content] of behind ? this.files : changes) {
          if (content) store.put(content, name);
          else store.delete(name);
        }
        store.put({ format: FORMAT, trusted: this.trusted }, ABOUT);
        return promisifyRequest(store.transaction);
      });
      if (!behind) return;
      this.kept = true;
    } catch {
      this.kept = false;
    }
    this.dispatchEvent(new Event("storage"));
  }
}
