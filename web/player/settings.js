/** The player's preferences: kept for each game, and put on the root element for the style sheets. */

import { manifest } from "./manifest.js";
import { Signal } from "./signal.js";

/** The text speed at which a line appears whole. Lower speeds are in graphemes a second. */
export const INSTANT = 120;

const KEY = `hubbub:${manifest.id}:settings`;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const defaults = {
  language: "",
  textSpeed: INSTANT,
  autoPause: 1.5,
  skipUnseen: false,
  timers: true,
  isWarned: false,
  music: 0.7,
  sound: 0.8,
  voice: 1,
  selfVoicing: false,
  theme: "",
  textSize: 1,
  contrast: matchMedia("(prefers-contrast: more)").matches,
  dyslexia: false,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
};

/** @typedef {typeof defaults} Settings */

/**
 * Only what the player has changed is stored, so that the rest goes on following the system.
 * @returns {Partial<Settings>}
 */
function stored() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(
      entries.filter(
        ([name, value]) => typeof value === typeof defaults[/** @type {keyof Settings} */ (name)],
      ),
    );
  } catch {
    return {};
  }
}

/** @type {Readonly<Settings>} */
export const settings = { ...defaults, ...stored() };

/** @type {Signal} */
export const settingsChanged = new Signal();

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Without storage, settings last until the tab closes.
  }
  applySettings();
  settingsChanged.send();
}

export function applySettings() {
  const page = document.documentElement;
  page.dataset.theme = settings.theme || manifest.theme || (darkSystem.matches ? "dark" : "light");
  page.toggleAttribute("data-contrast", settings.contrast);
  page.toggleAttribute("data-dyslexia", settings.dyslexia);
  page.toggleAttribute("data-still", settings.reducedMotion);
  page.toggleAttribute("data-large-text", settings.textSize > 1.15);
  page.style.setProperty("--text-scale", String(settings.textSize));
}

darkSystem.addEventListener("change", applySettings);
