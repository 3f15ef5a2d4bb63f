/** What was on the screen when a save was made, so that Continue can show it before the engine is there. */

import { engine } from "../player/engine.js";
import { currentLanguage } from "../player/language.js";
import { manifest } from "../player/manifest.js";
import { profile } from "./profile.js";

/** @import {Arrival} from "../player/playthrough.js" */
/** @import {ShownLine, View} from "../player/protocol.js" */

/** @typedef {{terms: string, view: View, lines: ShownLine[]}} Glimpse */

const LINES_KEPT = 40;

/** @type {Glimpse | undefined} */
export let glimpse;

/** The engine would give the same view again only on the same terms. */
function terms() {
  return JSON.stringify([Reflect.get(manifest, "engine"), currentLanguage, profile()]);
}

/** @param {Arrival} arrival */
export function noteGlimpse({ view, passed, history }) {
  let lines = history ?? glimpse?.lines ?? [];
  if (!history && lines.length) lines = [...lines, { ...lines[0], chosen: true, cleared: false }];
  for (const { line, cues } of passed) {
    if (cues.some(({ name }) => name === "clear")) lines = [];
    if (line) lines = [...lines.slice(1 - LINES_KEPT), line];
  }
  glimpse = {
    terms: terms(),
    view: { ...view, cues: [], notice: null, canGoBack: false, timer: null },
    lines: lines.slice(-LINES_KEPT),
  };
}

/**
 * @param {import("./storage.js").Slot | null} slot
 * @returns {Arrival | undefined} nothing for a question, since what was typed would be lost with the glimpse
 */
export function glimpseOf(slot) {
  const kept = slot?.glimpse;
  if (engine.isReady || kept?.terms !== terms() || kept.view.mode === "input") return undefined;
  return {
    view: kept.view,
    cause: "restore",
    passed: [],
    history: manifest.layout === "page" ? kept.lines : null,
  };
}
