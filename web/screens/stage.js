/** The stage layout: a scene, and one line at a time in a speech bubble. */

import { hueOf } from "../art/paint.js";
import { interruptPause, perform } from "../player/commands.js";
import { button, element, fill, icon } from "../player/elements.js";
import { directionOf, illustrations, markup, writtenAs } from "../player/markup.js";
import { hasMore, scrollOn, signOverflow } from "../player/overflow.js";
import { advance } from "../player/playthrough.js";
import { finishReveal, reveal } from "../player/reveal.js";
import { settingsChanged } from "../player/settings.js";
import { t } from "../player/words.js";
import { asides, drawAsides } from "./asides.js";
import { drawDecision } from "./decision.js";
import { fitFirstOption, scrollerOf } from "./fit.js";
import { pictureOf, Scene, standings } from "./scene.js";
import { hotspots } from "./things.js";

/** @import {ShownLine, View} from "../player/protocol.js" */

const scene = new Scene();
const inset = element("div", { class: "inset" });
const speaker = element("p", { class: "speaker", "data-testid": "speaker" });
const words = element("div", { ...writtenAs("line", []), "data-testid": "line" });
const next = button(
  { class: "advance", "data-testid": "advance" },
  () => interruptPause() || advance(),
  icon("next"),
);
const said = element("div", { class: "said" }, speaker, words);
// The live region is never hidden, or screen readers would miss the first line after it came back.
const dialogue = element(
  "div",
  { class: "dialogue" },
  element("div", { "aria-live": "polite", "aria-atomic": "true" }, said),
  next,
);
const decision = element("div", { class: "decision", tabindex: -1 });

scene.element.append(hotspots);
new ResizeObserver(([{ contentRect }]) =>
  scene.element.style.setProperty("--menu-height", `${contentRect.height}px`),
).observe(decision);

export const stageParts = [
  scene.element,
  inset,
  element("div", { class: "panel" }, dialogue, asides, decision),
];

/** @type {string | undefined} */
let shown;

/**
 * @param {ShownLine | null} line
 * @param {boolean} fresh whether it is being said now, even if in the same words as the last
 */
function drawLine(line, fresh) {
  const wanted = JSON.stringify([line?.name, line?.html, document.dir]);
  if (!fresh && wanted === shown) return;
  shown = wanted;
  speaker.textContent = line?.name ?? "";
  speaker.style.setProperty("--hue", String(hueOf(line?.speaker ?? "")));
  said.className = ["said bubble", line?.name ? "speech" : "narration"].join(" ");
  words.className = writtenAs("line", line?.classes ?? []).class;
  fill(words, line && markup(line)).dir = line ? directionOf(line) : "";
  words.tabIndex = -1;
  // Asking about scrolling forces a layout, so it waits for the frame that has one anyway.
  requestAnimationFrame(() => {
    words.scrollTop = 0;
    if (hasMore(words)) words.tabIndex = 0;
    signOverflow(words);
  });
}

/** Show more of a line that is too long for its box. Returns whether there was more. */
export function scrollLine() {
  return !next.hidden && scrollOn(words);
}

function fitDecision() {
  if (!decision.firstChild) return;
  fitFirstOption(decision);
  signOverflow(scrollerOf(decision));
}

/**
 * Point the bubble's tail at whoever speaks, and keep the choices clear of faces.
 * @param {View} view
 */
function aim({ stage, line }) {
  const at = standings(stage.actors).get(line?.speaker ?? "");
  decision.classList.toggle(
    "between",
    stage.actors.every(({ position }) => position !== "center"),
  );
  scene.element.parentElement?.classList.toggle(
    "beside",
    stage.actors.length === 1 && stage.actors[0].position === "center",
  );
  said.classList.toggle("aimed", at !== undefined);
  said.style.setProperty("--at", String(at ?? 0.5));
}

/**
 * @param {import("../player/playthrough.js").Arrival} arrival
 * @returns {Promise<HTMLElement>} what should have the focus
 */
export async function drawStage({ view, cause }) {
  const speaking = view.mode === "line";
  const line = view.mode === "explore" ? null : view.line;
  finishReveal();
  // A box keeps its scroll when it is emptied and filled within one frame.
  if (decision.firstChild) decision.scrollTop = 0;
  fill(decision);
  fill(hotspots);
  await perform(view.cues, scene.element, (stage) => scene.draw(pictureOf({ ...view, mode: "line", stage })));
  scene.draw(pictureOf(view));
  fill(inset, ...illustrations([...new Set([...(line?.images ?? []), ...view.images])]));
  drawLine(line, speaking);
  drawAsides(view.asides);
  aim(view);
  said.hidden = !line;
  next.hidden = !speaking;
  next.setAttribute("aria-label", t("Next line"));
  if (speaking && (cause === "input" || cause === "start")) reveal(words);
  if (!speaking) {
    decision.removeAttribute("data-more");
    requestAnimationFrame(fitDecision);
  }
  const focus = speaking ? next : drawDecision(decision, view);
  scene.element.parentElement?.classList.toggle("spotted", hotspots.hasChildNodes());
  return focus;
}

addEventListener("resize", fitDecision);
settingsChanged.on(fitDecision);
