// The worker in which the engine plays. It passes each request to the Python session as JSON.
import { answer, downloadBytes, startPython } from "./python.js";

/**
 * @typedef {object} Session
 * @property {(request: string) => string} handle
 * @property {(bundle: unknown) => string} reload
 * @property {() => boolean} idle
 * @property {() => string | undefined} foresee
 */

/** @type {Session} */
let session;
/** @type {any} */
let pyodide;
let idling = 0;
let foreseeing = 0;

/** After a reply the page needs a frame to draw it. */
const IDLE_AFTER_MS = 15;
/** Someone who skips is never kept waiting by a try at an input that they do not make. */
const FORESEE_AFTER_MS = 350;

/** @param {{bundle: string, base: string}} message */
const bundleOf = ({ bundle, base }) => downloadBytes(new URL(bundle, base));

/**
 * Lend Python some bytes. As a string they would take Pyodide ten times as long, and four times the room.
 * @template T
 * @param {Uint8Array} bytes
 * @param {(view: unknown) => T} use
 */
function lend(bytes, use) {
  const view = pyodide.toPy(bytes);
  try {
    return use(view);
  } finally {
    view.destroy();
  }
}

/** @param {import("./python.js").Plan & {bundle: string}} plan */
async function boot(plan) {
  const [python, bundle] = await Promise.all([startPython(plan), bundleOf(plan)]);
  pyodide = python;
  session = lend(bundle, pyodide.pyimport("hubbub.play.session").Session);
}

/** @param {any} message */
async function replyTo(message) {
  if (message.op === "boot") return boot(message);
  if (message.op === "reload") return lend(await bundleOf(message), session.reload);
  return session.handle(JSON.stringify(message));
}

/** Each step is a task of its own, so that a request waits for one at most. */
function idle() {
  if (session.idle()) idling = setTimeout(idle);
}

function foresee() {
  const foreseen = session.foresee();
  if (!foreseen) return;
  postMessage({ foreseen });
  foreseeing = setTimeout(foresee);
}

answer(async (message) => {
  clearTimeout(idling);
  clearTimeout(foreseeing);
  const reply = await replyTo(message);
  idling = setTimeout(idle, IDLE_AFTER_MS);
  // The page asks for a whole save when the player has paused already.
  foreseeing = setTimeout(foresee, message.whole ? IDLE_AFTER_MS : FORESEE_AFTER_MS);
  return reply;
});
