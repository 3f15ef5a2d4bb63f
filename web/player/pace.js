/** Moves through lines without a click: skipping what has been read, and auto-advance. */

import { hasSeen, markSeen } from "../saves/seen.js";
import { spoken } from "../sound/voice.js";
import { notify } from "./notices.js";
import { curtainUp } from "./pauses.js";
import { advance, arrived, faulted, playthrough } from "./playthrough.js";
import { finishReveal, revealed } from "./reveal.js";
import { dialogIsOpen } from "./screen.js";
import { INSTANT, settings } from "./settings.js";
import { Signal } from "./signal.js";
import { sleep } from "./sleep.js";
import { t } from "./words.js";

/** @typedef {"click" | "auto" | "skip"} Pace */

const SKIP_MS = 30;
const READING_MS_PER_CHARACTER = 40;

/** @type {Pace} */
export let pace = "click";
/** @type {Signal} */
export const paceChanged = new Signal();

/** @type {Pace} */
let afterSkipping = "click";
let lineIsNew = false;
let turn = 0;

function canSkip() {
  return playthrough.view?.mode === "line" && (settings.skipUnseen || !lineIsNew);
}

/**
 * @param {Pace} wanted
 * @param {Pace} afterwards the pace to go on at when skipping can go no further
 */
export function setPace(wanted, afterwards = "click") {
  afterSkipping = afterwards;
  pace = wanted === "skip" && !canSkip() ? afterwards : wanted;
  paceChanged.send();
  keepPace();
}

/** @param {Pace} wanted */
export function togglePace(wanted) {
  if (wanted === "skip" && playthrough.view?.mode === "line" && !canSkip()) {
    notify(t("Skip stops at text that you have not read."));
  }
  setPace(pace === wanted ? "click" : wanted);
}

/** Go on from the line on the screen when its time is up, unless something else has happened by then. */
export async function keepPace() {
  const mine = ++turn;
  const view = playthrough.view;
  if (pace === "click" || view?.mode !== "line" || !view.line) return;
  if (pace === "skip") {
    finishReveal();
    await sleep(SKIP_MS);
  } else {
    await curtainUp;
    await revealed;
    const timeIsSpent = (await spoken) || settings.textSpeed < INSTANT;
    await sleep(
      settings.autoPause * 1000 + (timeIsSpent ? 0 : view.line.text.length * READING_MS_PER_CHARACTER),
    );
  }
  if (mine === turn && view === playthrough.view && !playthrough.busy && !dialogIsOpen()) advance();
}

export function startPacing() {
  arrived.on(({ view, cause }) => {
    if (view.mode === "line" && view.line && cause !== "redraw") {
      lineIsNew = !hasSeen(view.line.key);
      markSeen(view.line.key);
    }
    const goesOn = cause === "input" || cause === "redraw";
    if (pace !== "click") setPace(goesOn ? pace : "click", afterSkipping);
  });
  faulted.on(() => setPace("click"));
}
