/** What outlives a playthrough. The engine makes it; the page only keeps it, and reads what has been found. */

import { ask, engine } from "../player/engine.js";
import { manifest } from "../player/manifest.js";
import { notify } from "../player/notices.js";
import { t, translated } from "../player/words.js";

const KEY = `hubbub:${manifest.id}:profile`;

/** @type {string | null} Without storage, it lasts until the tab closes. */
let latest = null;

export function profile() {
  try {
    return localStorage.getItem(KEY) ?? latest;
  } catch {
    return latest;
  }
}

/**
 * @param {keyof import("../player/protocol.js").Extras} kind
 * @returns {string[]} the ids of those that have been found
 */
export function found(kind) {
  try {
    return [...(JSON.parse(profile() ?? "{}").$hubbub?.found?.[kind] ?? [])];
  } catch {
    return [];
  }
}

/**
 * A stored save with the profile as it is now, for another device.
 * @param {string} save
 */
export function withProfile(save) {
  const now = profile();
  return now && save ? `${save.trimEnd().slice(0, -1)},"later_profile":${JSON.stringify(now)}}` : save;
}

/** @param {string} text */
function keep(text) {
  const before = found("achieve");
  latest = text;
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // Each save has a copy.
  }
  const gained = found("achieve").filter((id) => !before.includes(id));
  for (const { id, name } of manifest.extras.achieve) {
    if (gained.includes(id)) notify(t("Achievement: {name}", { name: translated(name) }));
  }
}

/** @param {() => boolean} isPlaying */
export function startKeepingProfile(isPlaying) {
  engine.addEventListener("reply", (event) => {
    const text = /** @type {CustomEvent} */ (event).detail.reply?.profile;
    if (text) keep(text);
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY && isPlaying()) ask({ op: "profile", profile: newValue }).catch(() => {});
  });
}
