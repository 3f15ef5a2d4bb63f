// The page's side of the real compiler and publisher, which run in a worker of their own.
import { Engine } from "../engine/client.js";
import { plan } from "./page.js";

/**
 * What a build gives. Without errors, it has the game's manifest and page.
 * @typedef {object} Build
 * @property {import("../dev/problems.js").Diagnostic[]} diagnostics
 * @property {string} [manifest] as JSON
 * @property {string} [page]
 * @property {string[]} [code] the files of its extensions
 */

const PATIENCE_SECONDS = 300;

export class Compiler {
  /** @type {Engine | undefined} */
  #worker;
  /** @type {import("./project.js").Changes} */
  #unsent = new Map();

  /**
   * @param {import("./project.js").Project} project
   * @param {(fraction: number) => void} onProgress
   */
  constructor(project, onProgress) {
    this.project = project;
    this.onProgress = onProgress;
    project.addEventListener("change", (event) => {
      for (const [name, content] of /** @type {CustomEvent} */ (event).detail)
        this.#unsent.set(name, content);
    });
    this.#start();
  }

  #start() {
    const worker = new Engine(new URL("worker.js", import.meta.url), plan, PATIENCE_SECONDS);
    worker.addEventListener("progress", () => this.onProgress(worker.progress));
    this.#unsent = new Map(this.project.files);
    this.#worker = worker;
    return worker;
  }

  /**
   * Ask one of the editor's questions.
   * @type {import("./knowledge.js").Ask}
   */
  ask = async (...request) => JSON.parse(await this.call("editor", JSON.stringify(request)));

  /** End the worker, and free its memory. */
  stop() {
    this.#worker?.stop("crash", "It was stopped.");
    this.#worker = undefined;
  }

  /**
   * Call a method of the Python workspace, which first catches up with the project.
   * @param {string} op
   * @param {unknown[]} values
   */
  async call(op, ...values) {
    const worker = this.#worker ?? this.#start();
    const changes = this.#unsent;
    this.#unsent = new Map();
    const reply = await worker.request({ op, values, changes }).catch((error) => {
      if (this.#worker === worker) this.#worker = undefined; // The next call starts a fresh one.
      throw new Error(`The compiler stopped. ${error.detail}`);
    });
    if (reply.refusal) throw new Error(reply.refusal);
    return reply.result;
  }
}
