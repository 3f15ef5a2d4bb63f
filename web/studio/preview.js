// The live game, which is the real shell in a frame, and its inspector.

import { inspectionIn } from "../dev/inspection.js";
import { element } from "../player/elements.js";
import { byId } from "./page.js";

/** @typedef {typeof import("../dev/live.js")} Live */

/** @type {Promise<Live> | undefined} */
let live;
/** @type {import("./compiler.js").Build | undefined} */
let latest;
/** Aborts when the frame on show is taken away, after which nothing in it will ever answer. */
let departure = new AbortController();

const inspection = inspectionIn(
  byId("inspector"),
  async (message) =>
    (await inGame((game) => game.inspect(message))) ?? { error: { message: "no game is on." } },
);

/**
 * The result of a call into the game's frame, or undefined if there is no frame to finish it.
 * @param {(game: Live) => Promise<any>} call
 */
function inGame(call) {
  const gone = new Promise((resolve) => departure.signal.addEventListener("abort", () => resolve(undefined)));
  return Promise.race([live?.then(call), gone]);
}

/** @param {HTMLElement} content */
function show(content) {
  departure.abort();
  departure = new AbortController();
  byId("preview").replaceChildren(content);
}

/** @param {boolean} running */
function enableControls(running) {
  for (const id of ["restart", "inspect", "source", "play-here"])
    byId(id).toggleAttribute("disabled", !running);
}

function viewed() {
  inspection.refresh();
  document.dispatchEvent(new Event("viewed"));
}

export function whereabouts() {
  return inGame((game) => game.whereabouts());
}

/** @param {string} knot */
export function playFrom(knot) {
  return inGame((game) => game.playFrom(knot));
}

function load() {
  const frame = element("iframe", {
    title: "The game",
    allow: "autoplay; fullscreen",
    srcdoc: latest?.page ?? "",
  });
  live = new Promise((resolve) => {
    frame.addEventListener("live", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
  });
  live.then((game) => game.onView(viewed));
  show(frame);
  viewed();
  enableControls(true);
}

/**
 * Show a sound build, at the place that the writer had reached.
 * @param {import("./compiler.js").Build} built
 */
export async function play(built) {
  const manifest = JSON.parse(built.manifest ?? "");
  latest = built;
  byId("game-title").textContent = manifest.title;
  if (!live || (await inGame((game) => game.update(manifest))) === false) load();
}

export function isPlaying() {
  return live !== undefined;
}

/**
 * End the game, and show something else in its place.
 * @param {string} words
 * @param {Node[]} controls
 */
export function hold(words, ...controls) {
  live = undefined;
  if (!byId("inspector").hidden) inspection.toggle(byId("inspect"));
  enableControls(false);
  show(element("div", { class: "placeholder" }, element("p", {}, words), ...controls));
}

byId("restart").onclick = load;
byId("inspect").onclick = () => inspection.toggle(byId("inspect"));
