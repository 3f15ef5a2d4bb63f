/** Picks the language, and fetches its table and no other. */

import { ask } from "./engine.js";
import { manifest, urlOf } from "./manifest.js";
import { notify } from "./notices.js";
import { fetchOpening } from "./opening.js";
import { redraw } from "./playthrough.js";
import { settings } from "./settings.js";
import { setWords, t } from "./words.js";

/** @param {string} code such as "pt_BR" */
const tagOf = (code) => code.replaceAll("_", "-");

/** The code of the language on the screen. */
export let currentLanguage = manifest.language;
let latestWish = "";

/** The player's choice, else the first of the browser's languages that the game has, else the game's own. */
export function preferredLanguage() {
  const codes = manifest.languages.map(({ code }) => code);
  for (const wish of [settings.language, ...navigator.languages]) {
    const tag = tagOf(wish).toLowerCase();
    const narrowest = codes.filter((code) => `${tag}-`.startsWith(`${tagOf(code).toLowerCase()}-`));
    const match =
      narrowest.sort((a, b) => b.length - a.length)[0] ??
      codes.find((code) => tagOf(code).split("-")[0] === tag.split("-")[0]);
    if (match) return match;
  }
  return manifest.language;
}

/**
 * Change the language of the player's words, the game's text and the page. The playthrough stays as it is.
 * @param {string} code
 * @returns {Promise<boolean>} false if it could not be had, or another has been asked for since
 */
export async function useLanguage(code) {
  const language = manifest.languages.find((each) => each.code === code);
  const url = urlOf(language?.table);
  latestWish = code;
  let table = null;
  fetchOpening(code);
  try {
    if (url) table = await (await fetch(url)).json();
  } catch {
    if (latestWish === code) fetchOpening(currentLanguage);
    notify(t("That language could not be downloaded."), { lasting: true });
    return false;
  }
  if (latestWish !== code) return false;
  currentLanguage = code;
  document.documentElement.lang = tagOf(code);
  document.documentElement.dir = language?.direction ?? "ltr";
  // Not awaited, so that the title need not wait for the engine. If the engine fails, its own screen says so.
  ask({ op: "language", code, table }).catch(() => {});
  setWords(table ?? {});
  await redraw();
  return true;
}
