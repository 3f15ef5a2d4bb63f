// The page's side of the engine, which runs in a worker: requests, replies and a watchdog.

/** @typedef {"download" | "browser" | "timeout" | "crash"} FailureKind */
/** @typedef {{manifest: any, reply: any}} Replacement */

/**
 * Replies that the engine has worked out ahead, by each request as JSON.
 * @typedef {Record<string, {reply: any, next?: Foreseen}>} Foreseen
 */

/** Why the engine is dead. The page words each `kind` for the player, and `detail` is for a bug report. */
export class EngineError extends Error {
  /**
   * @param {FailureKind} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
    this.detail = detail;
  }
}

/** A worker that answers requests in order. It sends "progress", "reply", "amend" and "replace" events. */
export class Engine extends EventTarget {
  /** @type {{resolve: (reply: any) => void, reject: (error: EngineError) => void}[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;
  /** @type {EngineError | undefined} */
  #failure;
  #silence = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  /** @type {Foreseen} */
  #foreseen = {};
  progress = 0;
  isReady = false;

  /**
   * @param {URL} script
   * @param {object} plan what the worker is to load
   * @param {number} patience seconds of silence, while a reply is awaited, before it is given up
   */
  constructor(script, plan, patience = 45) {
    super();
    this.patience = patience;
    try {
      this.#worker = new Worker(script, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      // Only a script that could not be fetched gives an error with no message.
      this.#worker.onerror = ({ message }) =>
        this.stop(message ? "browser" : "download", message ?? script.href);
    } catch (error) {
      this.stop("browser", String(error));
    }
    /** @type {Promise<any>} */
    this.ready = this.request({ ...plan, op: "boot", base: document.baseURI });
    this.ready.then(
      () => {
        this.isReady = true;
      },
      () => {}, // Whoever awaits it reports the failure, perhaps later.
    );
  }

  /**
   * Send a message, even before `ready`, and get its reply. One that was foreseen comes at once, and the
   * worker follows in its own time.
   * @type {(message: any, foreseen?: Foreseen[string]) => Promise<any>}
   */
  request = async (message, foreseen = this.#foreseen[JSON.stringify(message)]) => {
    if (this.#failure) throw this.#failure;
    this.#foreseen = foreseen?.next ?? {};
    const answered = this.#post(message);
    if (foreseen) this.#check(foreseen.reply, answered);
    const reply = await (foreseen?.reply ?? answered);
    this.dispatchEvent(new CustomEvent("reply", { detail: { message, reply } }));
    return reply;
  };

  /**
   * The engine has the last word on what is shown.
   * @param {any} shown
   * @param {Promise<any>} answered
   */
  async #check(shown, answered) {
    const reply = await answered.catch(() => shown);
    const [truth, told] = [reply, shown].map(({ view }) => JSON.stringify({ ...view, prefetch: [] }));
    if (truth !== told) this.dispatchEvent(new Event("amend"));
  }

  /** @param {any} message */
  #post(message) {
    this.#worker?.postMessage(message);
    // Counting beats, rather than reading the clock, forgives a phone that slept.
    this.#watchdog ??= setInterval(() => {
      if (++this.#silence > this.patience) this.stop("timeout", `No answer for ${this.patience} seconds.`);
    }, 1000);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * Hear when a writer's tool has changed the game or the playthrough underneath the shell.
   * @type {(listener: (replacement: Replacement) => void) => void}
   */
  onReplace = (listener) => {
    this.addEventListener("replace", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  };

  /**
   * End the worker, and fail every request from now on.
   * @param {FailureKind} kind
   * @param {string} detail
   */
  stop(kind, detail) {
    this.#failure ??= new EngineError(kind, detail);
    this.#worker?.terminate();
    clearInterval(this.#watchdog);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }

  /** @param {{progress?: number, reply?: any, foreseen?: string, failure?: FailureKind, detail?: string}} data */
  #receive({ progress, reply, foreseen, failure, detail = "" }) {
    this.#silence = 0;
    if (failure) {
      this.stop(failure, detail);
    } else if (foreseen) {
      // With a request on its way, this is of a moment that has passed.
      if (!this.#waiting.length) Object.assign(this.#foreseen, JSON.parse(foreseen));
    } else if (progress !== undefined) {
      this.progress = progress;
      this.dispatchEvent(new Event("progress"));
    } else {
      this.#waiting.shift()?.resolve(typeof reply === "string" ? JSON.parse(reply) : reply);
      if (!this.#waiting.length) {
        clearInterval(this.#watchdog);
        this.#watchdog = undefined;
      }
    }
  }
}

/** @type {Engine | undefined} */
let started;

/**
 * The page's one engine, started by the first call.
 * @param {any} manifest
 */
export function startEngine(manifest) {
  started ??= new Engine(new URL("worker.js", import.meta.url), manifest.engine);
  return started;
}
