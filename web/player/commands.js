/** Performs the one-off effects that come with a view: the stage's, Inky's and the game's own. */

import { playClip, playSound } from "../sound/music.js";
import { element, root } from "./elements.js";
import { features } from "./features.js";
import { manifest, urlOf } from "./manifest.js";
import { anchorOf, webAddress } from "./markup.js";
import { notify } from "./notices.js";
import { pace } from "./pace.js";
import { interruptPause, lowerCurtain, pause, raiseCurtain } from "./pauses.js";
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
  gesture: async (target, cue) => settings.reducedMotion || (await features.gesture()).gesture(target, cue),
  video: async (_, { file }) => (await features.video()).showVideo(urlOf(file) ?? "", pause, interruptPause),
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
 * A title's card lies over whatever is drawn next, and holds that up only if more cues are to be seen.
 * @param {Cue} cue
 * @param {boolean} isLast
 */
async function title({ args: [words = ""] }, isLast) {
  const { showCard } = await features.title();
  const lifted = lowerCurtain((dismissed) => showCard(words, dismissed, raiseCurtain));
  if (!isLast) await lifted;
}

/**
 * Perform cues in their written order.
 * @param {Cue[]} cues
 * @param {HTMLElement} target
 * @param {(stage: import("./protocol.js").Stage, manner: Cue["values"], atOnce: boolean) => unknown} [draw]
 *   shows the stage as a cue leaves it. Without it there is no stage, and so no transition and no card.
 */
export async function perform(cues, target, draw) {
  raiseCurtain();
  if (pace === "skip" || !cues.length) return;
  const own = (await ownCommands) ?? Object.create(null);
  const isTransition = (/** @type {Cue} */ cue) =>
    Boolean(cue.values.transition || cue.mask) || cue.name === "with";
  const takesTime = (/** @type {Cue} */ cue) =>
    isTransition(cue) || cue.name in own || ["wait", "video", "title"].includes(cue.name);
  /** @type {import("./protocol.js").Stage | null} What has yet to be drawn. */
  let stage = null;
  for (const [at, cue] of cues.entries()) {
    const [{ name, values }, later] = [cue, cues.slice(at + 1)];
    stage = cue.stage ?? stage;
    const isCovered = draw && isTransition(cue) && !(name in own) && !settings.reducedMotion;
    // A `with` on its own line covers every change since the last pause.
    if (takesTime(cue) || later.find(takesTime)?.name !== "with") {
      const next = stage;
      const change = () => next && draw?.(next, values, Boolean(isCovered));
      if (isCovered) await (await features.with()).transition(target, cue, change, pause);
      else change();
      stage = null;
    }
    const script = own[name];
    if (typeof script === "function") {
      /** @type {Stage} */
      const given = { element: target, url: urlOf, sound: playSound, reducedMotion: settings.reducedMotion };
      await pause((async () => script(given, ...cue.args))()).catch((error) => report(name, error));
    } else if (name === "title" && draw)
      await title(cue, !later.some((each) => takesTime(each) || each.name in effects));
    else if (Object.hasOwn(effects, name)) await effects[name](target, cue);
  }
}
