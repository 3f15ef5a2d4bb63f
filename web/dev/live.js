// Keeps the game in this page in step with the writer's edits, at the same place in the story.
import { startEngine } from "../engine/client.js";

const PLACE = "hubbub-place";

let manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");
const engine = startEngine(manifest);
let playing = false;

engine.addEventListener("reply", (event) => {
  playing ||= ["start", "restore", "reopen"].includes(/** @type {CustomEvent} */ (event).detail.message.op);
});
document.addEventListener("hubbub:title", () => {
  playing = false;
});

/** @param {any} reply */
function show(reply) {
  const detail = { manifest, reply: reply?.view || reply?.error ? reply : null };
  engine.dispatchEvent(new CustomEvent("replace", { detail }));
}

/**
 * What a page takes in once, as it loads.
 * @param {any} of a manifest
 */
function setting({ engine: { bundle, bytes, ...runtime }, files, ...rest }) {
  const { title, author, description, credits, speakers, commands, extras, hasMap, journal, ...fixed } = rest;
  const tables = rest.languages.map((/** @type {any} */ language) => language.table);
  const loaded = [rest.themeCss, ...rest.scripts, ...tables].map((name) => files[name]);
  return JSON.stringify([runtime, fixed, loaded]);
}

/**
 * Take up a new build. If that needs a new page, the place is kept for it and the result is false.
 * @param {any} edited its manifest
 */
export async function update(edited) {
  if (JSON.stringify(edited) === JSON.stringify(manifest)) return true;
  try {
    if (setting(edited) === setting(manifest)) {
      const reply = await engine.request({
        op: "reload",
        bundle: edited.engine.bundle,
        base: document.baseURI,
      });
      manifest = edited;
      show(playing ? reply : null);
      return true;
    }
    const { save } = playing ? await engine.request({ op: "bookmark" }) : { save: null };
    if (save) sessionStorage.setItem(PLACE, save);
  } catch (error) {
    console.warn("The place in the story could not be kept.", error);
  }
  return false;
}

/**
 * For the inspector. When it changes the playthrough, the page follows.
 * @param {any} message
 */
export async function inspect(message) {
  if (!playing && message.op !== "start") return { error: { message: "the game has not started." } };
  const reply = await engine.request(message);
  if (reply.view) show(reply);
  return reply;
}

/** @returns {Promise<{knot: string, line: string} | undefined>} */
export async function whereabouts() {
  return (await inspect({ op: "inspect", look: "source" })).panel;
}

/** @param {string} knot */
export async function playFrom(knot) {
  show(await engine.request({ op: "start", knot }));
}

/** @param {() => void} listener */
export function onView(listener) {
  for (const type of ["hubbub:view", "hubbub:title"]) document.addEventListener(type, listener);
}

async function resume() {
  const save = sessionStorage.getItem(PLACE);
  sessionStorage.removeItem(PLACE);
  if (!save) return;
  await engine.ready;
  show(await engine.request({ op: "reopen", save }));
}

resume().catch(console.warn);
