/** The page layout: prose that scrolls, and runs on to each decision. */

import { perform } from "../player/commands.js";
import { element, fill } from "../player/elements.js";
import { manifest } from "../player/manifest.js";
import { directionOf, illustrations, markup, writtenAs } from "../player/markup.js";
import { signOverflow } from "../player/overflow.js";
import { settings } from "../player/settings.js";
import { about, t } from "../player/words.js";
import { setLoops } from "../sound/music.js";
import { coloured } from "../stage/face.js";
import { pictureOf, Scene } from "../stage/scene.js";
import { asideRow } from "./asides.js";
import { drawDecision } from "./decision.js";
import { leaveRoom, room } from "./explore.js";

/** @import {ShownLine} from "../player/protocol.js" */

/** Older paragraphs leave the page, so that a long game stays quick. */
const MOST_PARAGRAPHS = 1000;

const scene = new Scene();
const masthead = element("header", { class: "masthead" });
const prose = element("div", { class: "prose", role: "log" });
const decision = element("div", { class: "decision", tabindex: -1 });
const sheet = element("div", { class: "sheet" }, masthead, prose, decision);
const scroller = element("div", { class: "scroller", tabindex: 0 }, sheet);

/** Whether the player has taken hold of the page since its latest passage came. */
let hasScrolled = false;

export const pageParts = [scene.element, scroller];

function markTurn() {
  if (prose.lastElementChild?.matches(":not(hr)")) prose.append(element("hr", { "aria-hidden": "true" }));
}

function clear() {
  fill(prose);
  masthead.hidden = true;
}

/** @param {string} words */
function writeTitle(words) {
  prose.append(element("h2", { class: "heading", dir: "auto", "data-testid": "card" }, words));
}

/** @param {ShownLine} line */
function write(line) {
  if (line.chosen) return markTurn();
  if (line.tags.includes("title-card")) return writeTitle(line.text);
  if (!line.html) return prose.append(...illustrations(line.images));
  const paragraph = element(
    "div",
    { class: line.tags.includes("aside") ? "paragraph distant" : "paragraph", dir: directionOf(line) },
    ...illustrations(line.images),
    line.name && element("b", { class: "name", "data-testid": "speaker" }, line.name),
    element("div", { ...writtenAs("line", line.classes), "data-testid": "line" }, markup(line)),
  );
  prose.append(manifest.speakers[line.speaker ?? ""] ? coloured(paragraph, line.speaker) : paragraph);
}

/** @param {ShownLine[]} history */
function rewrite(history) {
  // What was read before is put back without being announced.
  prose.setAttribute("aria-live", history.length ? "off" : "polite");
  fill(prose);
  fill(
    masthead,
    element("h2", { dir: "auto" }, about("title")),
    manifest.author && element("p", {}, t("by {author}", { author: manifest.author })),
  ).hidden = false;
  for (const line of history) {
    if (line.cleared) clear();
    write(line);
  }
}

/**
 * Bring the start of the latest passage into view, and as much after it as fits.
 * @param {boolean} gently
 */
function scrollToLatest(gently) {
  const turn = /** @type {HTMLElement | undefined} */ ([...prose.querySelectorAll(":scope > hr")].at(-1));
  const behavior = gently && !settings.reducedMotion ? "smooth" : "instant";
  scroller.scrollTo({ top: turn ? turn.offsetTop - 24 : 0, behavior });
}

/**
 * @param {import("../player/playthrough.js").Arrival} arrival
 * @returns {Promise<HTMLElement>} what should have the focus
 */
export async function drawPage({ view, passed, history }) {
  fill(decision);
  leaveRoom();
  if (history) rewrite(history);
  else {
    prose.setAttribute("aria-live", "polite");
    while (prose.children.length > MOST_PARAGRAPHS) prose.firstChild?.remove();
    markTurn();
  }
  scene.element.hidden = !view.stage.background;
  if (view.stage.background) scene.draw({ ...pictureOf(view), actors: [] });
  for (const step of [...passed, view]) {
    const { cues, line } = step;
    if (cues.some(({ name }) => name === "clear")) clear();
    if (cues.some(({ name }) => name === "wait")) scrollToLatest(true);
    for (const cue of cues) {
      if (cue.stage) setLoops(cue.stage);
      if (cue.name === "title" && cue.values.words && manifest.commands.includes("title"))
        writeTitle(cue.values.words);
      if (cue.name === "cg" && cue.file) prose.append(...illustrations([cue.file]));
      await perform([cue], sheet);
    }
    const said = step.mode === "line" ? line : null;
    // Commands come only with a view that is new. The pictures of any other are in the history.
    if (cues.length)
      prose.append(...illustrations(step.images.filter((file) => !said?.images.includes(file))));
    if (said) write(said);
  }
  if (!history?.length) prose.append(...view.asides.map(asideRow));
  setLoops(view.stage);
  const next = await drawDecision(decision, view);
  hasScrolled = false;
  scrollToLatest(!history);
  signOverflow(scroller);
  return next;
}

scroller.addEventListener("scroll", () => room.pointer?.place(), { passive: true });
// A picture has no height until it has loaded, so the page may have been too short to scroll far enough.
prose.addEventListener("load", () => hasScrolled || scrollToLatest(true), { capture: true });
for (const type of ["wheel", "pointerdown", "keydown"]) {
  scroller.addEventListener(
    type,
    () => {
      hasScrolled = true;
    },
    { passive: true },
  );
}
