/** The keyboard and the wheel, as Ren'Py has them. */

import { openMenu } from "../menus/menu.js";
import { quickLoad, quickSave } from "../saves/slots.js";
import { room } from "../screens/explore.js";
import { playScreen, proceed, toggleTextBox } from "../screens/play.js";
import { root } from "./elements.js";
import { manifest } from "./manifest.js";
import { pace, setPace, togglePace } from "./pace.js";
import { back, forward } from "./playthrough.js";
import { dialogIsOpen, toggleFullScreen } from "./screen.js";
import { changeSettings, settings } from "./settings.js";

/** A flick of a touchpad sends dozens of events, and should not undo dozens of lines. */
const WHEEL_REST_MS = 160;

/** @type {import("./pace.js").Pace | null} */
let paceBeforeHolding = null;

/** @type {Record<string, () => unknown>} */
const everywhere = {
  f: toggleFullScreen,
  v: () => changeSettings({ selfVoicing: !settings.selfVoicing }),
};

/** @type {Record<string, () => unknown>} */
const inPlay = {
  escape: () => room.pointer?.close() || openMenu("saves"),
  m: () => manifest.hasMap && openMenu("map"),
  backspace: back,
  b: () => openMenu("backlog"),
  j: () => manifest.journal && openMenu("journal"),
  q: quickSave,
  l: quickLoad,
};

/** In the page layout these keys scroll, or have nothing to act on. @type {Record<string, () => unknown>} */
const onStage = {
  pageup: back,
  pagedown: forward,
  arrowup: () => moveFocus(-1),
  arrowdown: () => moveFocus(1),
  h: toggleTextBox,
  a: () => togglePace("auto"),
  s: () => togglePace("skip"),
};

/** @returns {HTMLElement[]} */
function options() {
  return [...playScreen.querySelectorAll("button")].filter((each) =>
    each.matches("[data-testid=option]:not([data-kind=verb])"),
  );
}

/** @param {number} step */
function moveFocus(step) {
  const all = [
    ...(playScreen.querySelector(".pointed:not([hidden])") ?? playScreen).querySelectorAll("button"),
  ].filter(
    (each) => each.matches(":is(.decision, .hotspots) :enabled:not([data-for-scripts])") && each.offsetWidth,
  );
  const at = all.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
}

/**
 * What a key does now, if anything.
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function actionOf(event, target) {
  // On a keyboard for another script, a shortcut is the key in that letter's place.
  const typed = event.key.toLowerCase();
  const key = /^\P{ASCII}$/u.test(typed) ? event.code.replace(/^(Key|Digit)/, "").toLowerCase() : typed;
  const playing = playScreen.isConnected && !dialogIsOpen();
  if (target.matches("select, input:not([type=checkbox], [type=range])")) {
    return playing && /^(escape|page)/.test(key) ? (inPlay[key] ?? onStage[key]) : undefined;
  }
  if (!playing) return everywhere[key];
  const staged = manifest.layout === "stage";
  if (key === "enter" || key === " ") {
    return staged && !target.matches("a, summary, button:not([data-testid=advance])") ? proceed : undefined;
  }
  if (/^[1-9]$/.test(key)) return () => event.repeat || options()[Number(key) - 1]?.click();
  return everywhere[key] ?? inPlay[key] ?? (staged ? onStage[key] : undefined);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.key || event.isComposing || (target !== document.body && !root.contains(target))) return;
  if (event.key === "Control") {
    if (!event.repeat && playScreen.isConnected && !dialogIsOpen()) holdToSkip();
  } else if (event.ctrlKey || event.metaKey || event.altKey) stopSkipping();
  else {
    const action = actionOf(event, target);
    if (!action) return;
    event.preventDefault();
    action();
  }
}

/** Ctrl skips only while it is held. Afterwards, the story goes on as it did before. */
function holdToSkip() {
  paceBeforeHolding = pace === "auto" ? pace : "click";
  setPace("skip", paceBeforeHolding);
}

function stopSkipping() {
  if (paceBeforeHolding && pace === "skip") setPace(paceBeforeHolding);
  paceBeforeHolding = null;
}

let lastRoll = Number.NEGATIVE_INFINITY;

/** @param {WheelEvent} event */
function roll(event) {
  if (manifest.layout !== "stage" || event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX))
    return;
  const scrolls = (/** @type {EventTarget} */ each) =>
    each instanceof Element &&
    each.scrollHeight > each.clientHeight + 1 &&
    getComputedStyle(each).overflowY === "auto";
  if (event.composedPath().some(scrolls)) return;
  event.preventDefault();
  if (event.timeStamp - lastRoll < WHEEL_REST_MS) return;
  lastRoll = event.timeStamp;
  if (event.deltaY < 0) back();
  else forward();
}

export function listenToKeys() {
  addEventListener("keydown", press);
  addEventListener("keyup", (event) => event.key === "Control" && stopSkipping());
  addEventListener("blur", stopSkipping);
  playScreen.addEventListener("wheel", roll, { passive: false });
}
