/** Performs the one-off effects that come with a view: the stage's, Inky's and the game's own. */

import { playClip, playSound } from "../sound/music.js";
import { element, root } from "./elements.js";
import { manifest, urlOf } from "./manifest.js";
import { anchorOf, webAddress } from "./markup.js";
import { notify } from "./notices.js";
import { pace } from "./pace.js";
import { settings } from "./settings.js";
import { sleep } from "./sleep.js";
import { t } from "./words.js";

/** @import {Cue} from "./protocol.js" */

/**
 * What a game's own command is given.
 * @typedef {object} Stage
 * @property {HTMLElement} element the scene, or the page in the page layout
 * @property {(file: string) => string | null} url the address of one of the game's files
 * @property {(file: string) => void} sound plays one at the player's volume
 * @property {boolean} reducedMotion
 */

/** @type {Promise<Record<string, unknown>> | undefined} */
let ownCommands;
/** @type {(() => void) | null} */
let endPause = null;

/**
 * Hold the line back until something is done or the player loses patience.
 * @param {unknown} until
 */
async function pause(until) {
  const patience = new Promise((resolve) => {
    endPause = () => resolve(null);
  });
  try {
    await Promise.race([until, patience]);
  } finally {
    endPause = null;
  }
}

/** Cut a pause short. Returns whether there was one. */
export function interruptPause() {
  endPause?.();
  return endPause !== null;
}

/** @param {Cue} link */
function addressOf({ args: [address], file }) {
  return file ? urlOf(file) + anchorOf(address) : webAddress(address);
}

/** @param {string | null} href */
function openApart(href) {
  const opened = href && window.open(href);
  if (opened) opened.opener = null;
  else if (href) {
    const action = element("a", { href, target: "_blank", rel: "noopener" }, href);
    notify(t("The story has a link for you."), { action, lasting: true });
  }
}

/** @type {Record<string, (target: HTMLElement, cue: Cue) => unknown>} */
const effects = {
  shake(target, { values: { seconds = 0.45 } }) {
    const translate = [0, -14, 12, -10, 8, -5, 3, 0].map((x, index) => `${x}px ${index % 2 ? x / 3 : 0}px`);
    if (!settings.reducedMotion) target.animate({ translate }, 1000 * seconds);
  },
  zoom(target, { values: { scale = 1.2, seconds = 1.6 } }) {
    const timing = { duration: 1000 * seconds, easing: "ease-in-out" };
    if (!settings.reducedMotion) target.animate({ scale: [1, scale, scale, 1] }, timing);
  },
  fade(_, { values: { seconds = 1, colour = "" } }) {
    const veil = root.appendChild(element("div", { class: "veil" }));
    veil.style.backgroundColor = colour;
    veil.animate({ opacity: [1, 1, 0], offset: [0, 0.25, 1] }, 1000 * seconds).onfinish = () => veil.remove();
  },
  wait: (_, { values: { seconds = 1 } }) => pause(sleep(1000 * seconds)),
  sound: (_, { file }) => playSound(file ?? null),
  audio: (_, { file }) => playClip(file ?? null),
  link(_, link) {
    const href = addressOf(link);
    // Most sites refuse to show in a frame, and there would be no way back from one that did.
    if (window.top !== window) openApart(href);
    else if (href) location.assign(href);
  },
  linkopen: (_, link) => openApart(addressOf(link)),
};

/** Fetch the game's own commands: every function that its `extensions/*.js` export. */
export function loadOwnCommands() {
  const modules = manifest.scripts.map((script) =>
    import(urlOf(script) ?? script).catch((error) => report(script, error)),
  );
  ownCommands = Promise.all(modules).then((loaded) => Object.assign(Object.create(null), ...loaded));
}

/**
 * A mistake in the writer's JavaScript costs its effect, not the playthrough.
 * @param {string} name
 * @param {unknown} error
 */
function report(name, error) {
  notify(t("{name} failed: {reason}", { name, reason: String(error) }), { lasting: true });
}

/**
 * @param {Cue[]} cues
 * @param {HTMLElement} target
 * @param {(stage: import("./protocol.js").Stage) => void} [draw] shows the stage as a cue leaves it
 */
export async function perform(cues, target, draw) {
  for (const command of pace === "skip" ? [] : cues) {
    if (command.stage) draw?.(command.stage);
    const own = (await ownCommands)?.[command.name];
    if (typeof own === "function") {
      /** @type {Stage} */
      const stage = { element: target, url: urlOf, sound: playSound, reducedMotion: settings.reducedMotion };
      await pause((async () => own(stage, ...command.args))()).catch((error) => report(command.name, error));
    } else if (Object.hasOwn(effects, command.name)) await effects[command.name](target, command);
  }
}
