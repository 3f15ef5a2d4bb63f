/**
 * Keeps every input before its view is shown, so that closing the tab loses nothing. An input is only noted
 * beside the last full save, which is made again when the player pauses.
 */

import { ask, engine } from "../player/engine.js";
import { playthrough, replacing } from "../player/playthrough.js";
import { sleep } from "../player/sleep.js";
import { cardOf } from "./card.js";
import { glimpse, noteGlimpse } from "./glimpse.js";
import { offerFile, warnOfRisk } from "./keeping.js";
import { newId, writeAutosave } from "./storage.js";

/** @import {Slot, Stored} from "./storage.js" */

/**
 * One line of play, and its autosave. Loading a save starts another, so the one that is left loses nothing.
 * @typedef {object} Branch
 * @property {string} playthrough the id that it shares with the saves that it came from
 * @property {Stored | null} stored
 * @property {boolean} isCopy whether it holds nothing that is not in another save, or in a new game
 */

const PAUSE_MS = 300;
/** The engine answers nothing while it makes a full save, so it rests this many times as long as one took. */
const REST = 20;
/** Storage that hangs must not hold the story back. */
const STORAGE_PATIENCE_MS = 1000;

/** @type {Branch} */
let branch = { playthrough: newId(), stored: null, isCopy: false };
/** @type {Slot | null} The branch's slot, as it should now be. */
let slot = null;
/** @type {string[]} The text of the save, as the engine last gave it. */
let pieces = [];
/** Whether the engine's last reply brought them. */
let arePiecesFresh = false;
let writing = Promise.resolve();
let isStuck = false;
let hasWarned = false;
let restUntil = 0;
let timer = 0;

export function currentPlaythrough() {
  return branch.playthrough;
}

/** Settles when every autosave so far is in storage. */
export function autosaved() {
  return writing;
}

/** @param {boolean} whole whether to make a full save */
function write(whole) {
  const [owner, wanted, earlier] = [branch, slot, writing];
  const asked =
    arePiecesFresh && !whole
      ? Promise.resolve(pieces)
      : ask({ op: "autosave", whole }).then((reply) => reply.pieces && pieces);
  writing = (async () => {
    // If the engine has failed, its own screen says so.
    const text = await asked.catch(() => undefined);
    await earlier;
    if (!text || !wanted) return;
    try {
      owner.stored = await writeAutosave(wanted, text, owner.stored);
      hasWarned = false;
      warnOfRisk();
    } catch (error) {
      if (!hasWarned) offerFile(error);
      hasWarned = true;
    }
    isStuck = false;
  })();
  return asked;
}

/** A full save opens sooner than a note of inputs, and outlives more of the writer's edits. */
async function saveInFull() {
  if (!timer || !engine.isReady) return;
  clearTimeout(timer);
  timer = 0;
  const began = performance.now();
  await write(true).catch(() => {});
  restUntil = performance.now() + REST * (performance.now() - began);
}

/**
 * @param {Slot | null | undefined} from the save that was loaded, if it was in storage
 * @param {boolean} hasMoved whether an update has put the player elsewhere, in which case the old save is kept
 */
function branchOff(from, hasMoved) {
  const continued = from?.kind === "auto" && !hasMoved ? { slot: from, pieces: [] } : null;
  branch = {
    playthrough: from ? (from.playthrough ?? from.id) : newId(),
    // Loading again and again must not fill the list with copies.
    stored: continued ?? (branch.isCopy ? branch.stored : null),
    isCopy: !continued,
  };
}

/** @param {import("../player/playthrough.js").Arrival} arrival */
async function keep(arrival) {
  const { view, cause, from } = arrival;
  noteGlimpse(arrival);
  if (cause === "redraw") return;
  if (cause === "start" || from !== undefined) {
    await patiently();
    branchOff(from, view.notice !== null);
  } else branch.isCopy = false;
  slot = {
    ...cardOf(view),
    glimpse,
    id: "",
    kind: "auto",
    name: "",
    savedAt: Date.now(),
    playthrough: branch.playthrough,
  };
  await write(false);
  clearTimeout(timer);
  timer = setTimeout(
    () => playthrough.busy || saveInFull(),
    Math.max(PAUSE_MS, restUntil - performance.now()),
  );
  await patiently();
}

async function patiently() {
  if (!isStuck)
    isStuck = await Promise.race([writing.then(() => false), sleep(STORAGE_PATIENCE_MS).then(() => true)]);
}

export function startAutosaving() {
  engine.addEventListener("reply", (event) => {
    /** @type {import("../player/protocol.js").Reply | undefined} */
    const reply = /** @type {CustomEvent} */ (event).detail.reply;
    arePiecesFresh = Boolean(reply?.pieces);
    pieces = reply?.pieces?.map((piece, index) => piece ?? pieces[index]) ?? pieces;
  });
  playthrough.keep = keep;
  replacing.on(saveInFull);
  engine.ready.then(
    () => setTimeout(() => playthrough.busy || saveInFull(), PAUSE_MS),
    () => {},
  );
  addEventListener("visibilitychange", () => playthrough.busy || saveInFull());
}
