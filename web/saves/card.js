/** What the list of saves shows of each: where, when, the line and the scene. */

import { ask } from "../player/engine.js";
import { currentLanguage } from "../player/language.js";
import { plainText } from "../player/markup.js";
import { timeOf } from "../screens/status.js";
import { pictureOf } from "../stage/scene.js";
import { readSave } from "./storage.js";

/**
 * @typedef {object} Card
 * @property {string} [language] the one that its words are in
 * @property {string} place
 * @property {string} time
 * @property {string} line
 * @property {import("../stage/scene.js").Picture} picture
 */

const CAPTION_LENGTH = 160;

/** @type {Map<string, Promise<Card>>} */
const translated = new Map();

/**
 * @param {import("../player/protocol.js").View} view
 * @returns {Card}
 */
export function cardOf(view) {
  return {
    language: currentLanguage,
    place: view.location?.name ?? "",
    time: timeOf(view),
    line: view.line ? plainText(view.line).slice(0, CAPTION_LENGTH) : "",
    picture: pictureOf(view),
  };
}

/**
 * A slot's card in the language on the screen. For one that was made in another, the engine has to open the save.
 * @param {import("./storage.js").Slot} slot
 * @returns {Promise<Card>}
 */
export async function cardInLanguage(slot) {
  if (slot.language === currentLanguage) return slot;
  const key = `${slot.id} ${slot.savedAt} ${currentLanguage}`;
  const card =
    translated.get(key) ??
    readSave(slot.id)
      .then((save) => ask({ op: "preview", save }))
      .then(({ view }) => (view ? cardOf(view) : slot))
      .catch(() => slot);
  translated.set(key, card);
  return card;
}

/** @param {Card} card */
export function whereAndWhen({ place, time }) {
  return [place, time].filter(Boolean).join(" · ");
}
