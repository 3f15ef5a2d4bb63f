/** Sends the player's inputs to the engine, one at a time, and hands each new view to the screen. */

import { profile } from "../saves/profile.js";
import { ask, engine } from "./engine.js";
import { manifest } from "./manifest.js";
import { openingFor } from "./opening.js";
import { setMode } from "./screen.js";
import { Signal } from "./signal.js";

/** @import {Fault, ShownLine, Reply, Request, View} from "./protocol.js" */
/** @import {Slot} from "../saves/storage.js" */

/** @typedef {"start" | "input" | "back" | "restore" | "redraw"} Cause */

/**
 * @typedef {object} Arrival
 * @property {View} view
 * @property {Cause} cause
 * @property {View[]} passed in the page layout, the lines gone through on the way here
 * @property {ShownLine[] | null} history in the page layout, all that came before those, if it must be drawn anew
 * @property {boolean} [wasGlimpsed] whether it has been on the screen while the engine came
 * @property {Slot | null} [from] the save that was loaded: its slot, or null for a file
 */

const REMEMBERED_INPUTS = 1000;
/** Lines that the page layout runs through before it waits for a click, since a story may never stop. */
const LONGEST_PASSAGE = 3000;
const IMPATIENCE_MS = 1000;

export const playthrough = {
  /** @type {View | null} The view on the screen; null at the title. */
  view: null,
  /** Whether an input is on its way to the screen. */
  busy: false,
  /** @type {(arrival: Arrival) => Promise<void>} Nothing is shown until this has put it in storage. */
  keep: async () => {},
  /** @type {(arrival: Arrival) => Promise<void>} */
  draw: async () => {},
};

/** @type {Signal} An input has been sent: what is on the screen can no longer be picked. */
export const left = new Signal();
/** @type {Signal} The engine is about to be asked to drop this playthrough for another. */
export const replacing = new Signal();
/** @type {Signal<Arrival>} A view is on the screen. */
export const arrived = new Signal();
/** @type {Signal<Fault>} */
export const faulted = new Signal();
/** @type {Signal<unknown>} The engine has stopped for good. */
export const failed = new Signal();

/** @type {Request[]} */
let done = [];
/** @type {Request[]} Inputs that were rolled back, the next to redo last. */
let undone = [];
let queue = Promise.resolve();
let waiting = 0;
/** @type {number | null} */
let advancingSince = null;
/** Whether the screen shows a save that the engine has yet to open. */
let isGlimpsing = false;

/**
 * Run a step after those before it. A quick player's clicks all count, each against the view it meets.
 * @param {() => Promise<unknown>} step
 */
function inTurn(step) {
  const run = async () => {
    try {
      await step();
    } catch (error) {
      failed.send(error);
    }
    playthrough.busy = --waiting > 0;
  };
  playthrough.busy = true;
  queue = waiting++ ? queue.then(run) : run();
  return queue;
}

/** Settles when the inputs under way have arrived. */
export function settled() {
  return queue;
}

/** @type {typeof ask} */
function send(request, foreseen) {
  setMode("loading");
  left.send();
  return ask(request, foreseen);
}

/**
 * @param {Reply} reply
 * @param {Cause} cause
 * @param {Arrival["from"]} from
 */
async function arrive(reply, cause, from = undefined) {
  let { view, error } = reply;
  if (view) {
    /** @type {Arrival} */
    const arrival = {
      view,
      cause,
      passed: reply.passed ?? [],
      history: null,
      from,
      wasGlimpsed: isGlimpsing,
    };
    if (manifest.layout === "page") error = await runOn(arrival, reply.passed && error);
    await playthrough.keep(arrival);
    playthrough.view = arrival.view;
    await playthrough.draw(arrival);
    if (!error) {
      setMode(arrival.view.mode);
      arrived.send(arrival);
    }
  }
  if (error) faulted.send(error);
}

/**
 * Take an arrival on to the next decision, as the page layout does.
 * @param {Arrival} arrival
 * @param {Fault} [error] one that the engine has met already, as it ran on
 */
async function runOn(arrival, error) {
  const { view, cause } = arrival;
  const onward = cause === "start" || cause === "input";
  if (cause !== "input") arrival.history = onward ? [] : ((await ask({ op: "backlog" })).lines ?? []);
  // A line that was rolled back or restored to is in the history already.
  const views = [
    ...arrival.passed,
    onward ? view : { ...view, line: view.mode === "line" ? null : view.line },
  ];
  let last = view;
  while (last.mode === "line" && !error && views.length < LONGEST_PASSAGE) {
    const reply = await ask({ op: "run" });
    const stuck = reply.error && !reply.passed?.length && reply.view?.line?.key === last.line?.key;
    error = reply.error;
    last = reply.view ?? last;
    if (!stuck) views.push(...(reply.passed ?? []), last);
  }
  const end = views.pop() ?? view;
  // Going back from the first decision would only run on to it again.
  const isFirst = cause !== "input" && view.mode === "line" && !view.canGoBack;
  arrival.view = { ...end, notice: view.notice, canGoBack: end.canGoBack && !isFirst };
  arrival.passed = views;
  return error;
}

/** @param {Request} request */
async function input(request) {
  const reply = await send(manifest.layout === "page" ? { ...request, runs: true } : request);
  if (reply.view) {
    done = [...done.slice(-REMEMBERED_INPUTS), request];
    if (JSON.stringify(undone.pop()) !== JSON.stringify(request)) undone = [];
  }
  await arrive(reply, "input");
}

/**
 * @param {Reply} reply
 * @param {Cause} cause
 * @param {Arrival["from"]} from
 */
function begin(reply, cause, from = undefined) {
  done = [];
  undone = [];
  return arrive(reply, cause, from);
}

/** @param {string | null} code the seed, in figures, if it is not to be drawn */
export function startFrom(code) {
  const isFixed = /^-?\d{1,15}$/.test(code ?? "");
  const seed = isFixed ? Number(code) : crypto.getRandomValues(new Uint32Array(1))[0] % manifest.seeds;
  return inTurn(async () => {
    replacing.send();
    setMode("loading");
    const opening = profile() ? undefined : await openingFor(seed);
    await begin(await send({ op: "start", seed, profile: profile() }, opening), "start");
  });
}

export function start() {
  return startFrom(new URLSearchParams(location.search).get("seed"));
}

/**
 * @param {Promise<string>} save
 * @param {Slot | null} from
 * @param {Arrival} [glimpse] what it will open on, to show until the engine is there
 * @returns {Promise<Fault | undefined>} why it was refused, in which case nothing has changed
 */
export async function restore(save, from, glimpse) {
  /** @type {Fault | undefined} */
  let refusal;
  await inTurn(async () => {
    const before = document.body.dataset.mode === "error" ? "error" : (playthrough.view?.mode ?? "title");
    setMode("loading");
    replacing.send();
    if (glimpse) {
      await playthrough.draw(glimpse);
      setMode(glimpse.view.mode);
      isGlimpsing = true;
    }
    const reply = await ask({ op: "restore", save: await save, profile: profile() });
    refusal = reply.error;
    if (refusal) setMode(before);
    else await begin(reply, "restore", from);
    isGlimpsing = false;
  });
  return refusal;
}

/**
 * Show a view that came from elsewhere: an edit under `serve`, or the inspector.
 * @param {Reply} reply
 */
export function adopt(reply) {
  return inTurn(() => begin(reply, "restore"));
}

export function advance() {
  // Quick clicks all count, but those of someone who is tired of waiting for Python must not skip lines.
  if (!engine.isReady && performance.now() - (advancingSince ?? Number.POSITIVE_INFINITY) > IMPATIENCE_MS)
    return queue;
  advancingSince ??= performance.now();
  if (isGlimpsing) setMode("loading");
  return inTurn(async () => {
    if (playthrough.view?.mode === "line") await input({ op: "advance" });
    advancingSince = null;
  });
}

/**
 * Choose, answer or interact. These mean something only in the view that offered them, so they never wait.
 * @param {Request} request
 */
export function decide(request) {
  if (document.body.dataset.mode === "loading") return;
  setMode("loading");
  inTurn(async () => playthrough.view && input(request));
}

/**
 * Undo inputs until a view satisfies `farEnough`, or none is left.
 * @param {Reply} reply where to start from
 * @param {(view: View) => boolean} farEnough
 */
async function rewind(reply, farEnough) {
  while (reply.view?.canGoBack && !farEnough(reply.view)) reply = await send({ op: "back" });
  return reply;
}

/** @param {View} view */
const isDecision = (view) => view.mode !== "line";

export function back() {
  return inTurn(async () => {
    if (!playthrough.view?.canGoBack) return;
    const reply = await send({ op: "back" });
    undone.push(...done.splice(-1));
    await arrive(manifest.layout === "page" ? await rewind(reply, isDecision) : reply, "back");
  });
}

/** Redo the input that was last rolled back. */
export function forward() {
  return inTurn(async () => playthrough.view && undone.length && input(undone[undone.length - 1]));
}

/** After a fault, return to the last decision, since the lines after it lead only to the fault again. */
export function retreat() {
  return inTurn(async () => begin(await rewind(await send({ op: "view" }), isDecision), "back"));
}

/** Draw the same moment again, as after a change of language. */
export function redraw() {
  return inTurn(async () => playthrough.view && arrive(await send({ op: "view" }), "redraw"));
}

/** Stop playing, once the inputs under way have arrived. */
export function leave() {
  return inTurn(async () => {
    playthrough.view = null;
  });
}
