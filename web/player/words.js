/** The player's own words, and the game's title, in the chosen language. */

import { manifest } from "./manifest.js";
import { Signal } from "./signal.js";

/** @type {Partial<import("./protocol.js").Table>} */
let table = {};

/** @type {Signal} */
export const wordsChanged = new Signal();

/**
 * Translate. The first argument is always a literal, since that is how `hubbub strings` finds it.
 * @param {string} english
 * @param {Record<string, string | number>} values for its `{placeholders}`
 */
export function t(english, values = {}) {
  const wording = table.shell?.[english] || english;
  return wording.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string[] | null} text one of the writer's, as its context and its source */
export function translated(text) {
  const [context, source] = text ?? ["", ""];
  return (table.units?.[context]?.[source] ?? source).replace(/([{}])\1/g, "$1");
}

/** @param {"title" | "description" | "credits"} part */
export function about(part) {
  return table[part] || manifest[part] || "";
}

/** @param {Partial<import("./protocol.js").Table>} chosen */
export function setWords(chosen) {
  table = chosen;
  document.title = about("title");
  wordsChanged.send();
}
