// Keeps a project in step with a real folder, in the browsers that allow it.
import { get, set } from "idb-keyval";
import { plan } from "./page.js";
import { storeFor } from "./shelf.js";

/** @import {Changes, Project} from "./project.js" */

/**
 * `stamps` says how each file stood on disk when it last matched. `unsent` are those changed here since.
 * @typedef {{handle: any, stamps: Map<string, string>, unsent: Set<string>}} Link
 */

const LEFT_OUT = /^(\.|__|node_modules$|dist$|playtest-report$)/;
const MOST_FILES = 10_000;

export const canLink = "showDirectoryPicker" in window;

/** @param {File} file */
const stampOf = (file) => `${file.lastModified} ${file.size}`;

/**
 * @param {any} folder
 * @param {string} path
 * @param {Map<string, File>} found
 */
export async function filesIn(folder, path = "", found = new Map()) {
  for await (const [name, handle] of folder.entries()) {
    if (LEFT_OUT.test(name) || name.endsWith(".crswap")) continue;
    if (handle.kind === "file") found.set((path + name).normalize(), await handle.getFile());
    else await filesIn(handle, `${path}${name}/`, found);
    if (found.size > MOST_FILES) throw new Error("That folder holds too many files to be a game.");
  }
  if (!path && [...found.values()].reduce((sum, { size }) => sum + size, 0) > plan.projectBytes)
    throw new Error("That folder is too large to be a game.");
  return found;
}

/** Sends "state" when `name` or `isBlocked` may have changed. */
export class Folder extends EventTarget {
  /** @type {Link | undefined} */
  #link;
  #work = Promise.resolve();
  #isTakingIn = false;
  isBlocked = false;

  /** @param {Project} project */
  constructor(project) {
    super();
    this.project = project;
    project.addEventListener("switch", () => {
      this.#link = undefined;
    });
    project.addEventListener("change", (event) => {
      if (!this.#link || this.#isTakingIn) return;
      for (const name of /** @type {CustomEvent} */ (event).detail.keys()) this.#link.unsent.add(name);
      this.#remember(this.#link);
      this.sync();
    });
    addEventListener("focus", () => this.sync());
  }

  get name() {
    return this.#link?.handle.name ?? "";
  }

  /** Take up the project's link, if it has one. */
  async resume() {
    this.#link = await get(0, storeFor(this.project.id, "folder")).catch(() => undefined);
    await this.sync();
  }

  /** @param {any} handle */
  link(handle) {
    this.#link = { handle, stamps: new Map(), unsent: new Set(this.project.files.keys()) };
    return this.sync();
  }

  /** A browser asks again on each visit, and only after a click. */
  async allow() {
    await this.#link?.handle.requestPermission({ mode: "readwrite" });
    await this.sync();
  }

  sync() {
    const link = this.#link;
    this.#work = this.#work.then(async () => {
      this.isBlocked = await (link && link === this.#link ? this.#exchange(link) : Promise.resolve()).then(
        () => false,
        () => true,
      );
      this.dispatchEvent(new Event("state"));
    });
    return this.#work;
  }

  /** @param {Link} link */
  #remember(link) {
    return set(0, link, storeFor(this.project.id, "folder")).catch(() => {});
  }

  /**
   * A file that has changed on disk wins. What the Studio had is then among the earlier versions.
   * @param {Link} link
   */
  async #exchange(link) {
    const { handle, stamps, unsent } = link;
    const there = await filesIn(handle);
    /** @type {Changes} */
    const changes = new Map(
      [...stamps.keys()].filter((name) => !there.has(name) && !unsent.has(name)).map((name) => [name, null]),
    );
    for (const [name, file] of there) {
      if (stamps.get(name) !== stampOf(file)) changes.set(name, new Uint8Array(await file.arrayBuffer()));
    }
    if (link !== this.#link) return;
    for (const name of changes.keys()) {
      unsent.delete(name);
      const file = there.get(name);
      if (file) stamps.set(name, stampOf(file));
      else stamps.delete(name);
    }
    this.#isTakingIn = true;
    if (changes.size) this.project.change(changes, this.project.trusted, "Before a change in the folder");
    this.#isTakingIn = false;
    for (const [name, content] of [...unsent].map(
      (name) => /** @type {const} */ ([name, this.project.files.get(name)]),
    )) {
      if (!name.split("/").some((step) => LEFT_OUT.test(step))) await write(link, name, content);
      if (content === this.project.files.get(name)) unsent.delete(name);
    }
    if (link === this.#link) await this.#remember(link);
  }
}

/**
 * @param {Link} link
 * @param {string} name
 * @param {Uint8Array | undefined} content
 */
async function write({ handle, stamps }, name, content) {
  const steps = name.split("/");
  let folder = handle;
  for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true });
  if (content) {
    const file = await folder.getFileHandle(steps.at(-1), { create: true });
    const stream = await file.createWritable();
    await stream.write(content);
    await stream.close();
    stamps.set(name, stampOf(await file.getFile()));
  } else if (stamps.delete(name)) await folder.removeEntry(steps.at(-1));
}
