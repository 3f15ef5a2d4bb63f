/**
 * Shows a line a grapheme at a time. The text is whole in the page from the start, and a highlight hides the
 * rest: so screen readers get it once, lines never re-wrap, and joined scripts keep their shapes.
 */

import { curtainIsDown, curtainUp } from "./pauses.js";
import { INSTANT, settings } from "./settings.js";

const NAME = "unrevealed";
/** What a change of speed is a change from, for a player who has lines appear whole. */
const USUAL_SPEED = 40;
const BLIP_MS = 85;

/** @type {(() => void) | null} */
let finish = null;

/** Settles when the latest line is all there. */
export let revealed = Promise.resolve();

/**
 * Where each grapheme of an element starts, and how many seconds in it appears.
 * @param {HTMLElement} line
 */
function graphemesOf(line) {
  const segmenter = new Intl.Segmenter();
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const starts = [];
  let time = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof HTMLElement) time += Number(node.dataset.wait) || 0;
    if (!(node instanceof Text)) continue;
    const factor = Number(node.parentElement?.closest("[data-speed]")?.getAttribute("data-speed")) || 0;
    const speed = settings.textSpeed < INSTANT ? settings.textSpeed * (factor || 1) : USUAL_SPEED * factor;
    for (const { index } of segmenter.segment(node.data)) {
      time += speed && 1 / speed;
      starts.push({ node, index, time });
    }
  }
  return starts;
}

/**
 * @param {HTMLElement} line
 * @param {() => void} blip is called now and then while letters appear
 */
export function reveal(line, blip) {
  finishReveal();
  const isPaced = settings.textSpeed < INSTANT || line.querySelector("[data-wait], [data-speed]");
  if (!isPaced || settings.reducedMotion || !CSS.highlights) return void curtainUp.then(blip);
  const starts = graphemesOf(line);
  const hidden = new Range();
  hidden.selectNodeContents(line);
  let [began, blipped, count, frame] = [performance.now(), -BLIP_MS, 0, 0];
  const step = () => {
    const now = performance.now();
    if (curtainIsDown()) began = now;
    const before = count;
    while (!curtainIsDown() && starts[count]?.time <= (now - began) / 1000) count++;
    if (count > before && now - blipped >= BLIP_MS) {
      blipped = now;
      blip();
    }
    if (!starts[count]) return void finishReveal();
    hidden.setStart(starts[count].node, starts[count].index);
    CSS.highlights.set(NAME, new Highlight(hidden));
    frame = requestAnimationFrame(step);
  };
  revealed = new Promise((resolve) => {
    finish = () => {
      cancelAnimationFrame(frame);
      CSS.highlights.delete(NAME);
      resolve();
    };
  });
  step();
}

/** Show the rest of the line now. Returns whether any was hidden. */
export function finishReveal() {
  const unfinished = finish;
  finish = null;
  unfinished?.();
  return unfinished !== null;
}
