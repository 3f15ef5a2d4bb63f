/** The stage layout: a scene, and one line at a time in a speech bubble, on a phone or on a page. */

import { perform } from "../player/commands.js";
import { button, element, fill, icon } from "../player/elements.js";
import { features } from "../player/features.js";
import { manifest, urlOf } from "../player/manifest.js";
import { directionOf, illustrations, markup, writtenAs } from "../player/markup.js";
import { hasMore, scrollOn, signOverflow } from "../player/overflow.js";
import { interruptPause } from "../player/pauses.js";
import { advance } from "../player/playthrough.js";
import { finishReveal, reveal } from "../player/reveal.js";
import { settingsChanged } from "../player/settings.js";
import { t } from "../player/words.js";
import { playBlip, setLoops } from "../sound/music.js";
import { coloured, faceOf } from "../stage/face.js";
import { pictureOf, Scene } from "../stage/scene.js";
import { asides, drawAsides } from "./asides.js";
import { drawDecision } from "./decision.js";
import { hotspots, leaveRoom, room } from "./explore.js";
import { fitFirstOption, scrollerOf } from "./fit.js";
import { arrangeRoom } from "./room.js";
import { status } from "./status.js";
import { tools } from "./tools.js";

/** @import {ShownLine, View} from "../player/protocol.js" */

/** How far a lone speaker in the middle steps aside for the choices. */
const SIDESTEP = 0.17;
/** When views come faster than this, people and places change at once. Their fades would only pile up. */
const HURRY_MS = 150;

const scene = new Scene(true);
const inset = element("div", { class: "inset" });
const speaker = element("p", { class: "speaker", "data-testid": "speaker" });
const words = element("div", { ...writtenAs("line", []), "data-testid": "line" });
const next = button(
  { class: "advance", "data-testid": "advance" },
  () => interruptPause() || advance(),
  icon("next"),
);
const said = element("div", { class: "said" }, speaker, words);
const earlier = element("div", { class: "earlier" });
// The live region is never hidden, or screen readers would miss the first line after it came back.
const thread = element(
  "div",
  { class: "thread" },
  earlier,
  element("div", { "aria-live": "polite", "aria-atomic": "true" }, said),
);
const dialogue = element("div", { class: "dialogue" }, thread, next);
const decision = element("div", { class: "decision", tabindex: -1 });
const panel = element("div", { class: "panel" }, dialogue, asides, decision);

export const stageParts = [scene.element, inset, panel];

/** @type {string | undefined} */
let shown;
let wasScrolled = false;
let drawnAt = Number.NEGATIVE_INFINITY;

/**
 * @param {ShownLine | null} line
 * @param {boolean} fresh whether it is being said now, even if in the same words as the last
 * @param {string[]} images
 */
function drawLine(line, fresh, images) {
  const wanted = JSON.stringify([
    line?.name,
    line?.html,
    urlOf(line?.portrait?.image),
    line?.portrait,
    images.map(urlOf),
    document.dir,
  ]);
  if (!fresh && wanted === shown) return;
  shown = wanted;
  coloured(speaker, line?.speaker ?? null).textContent = line?.name ?? "";
  said.className = `said bubble ${line?.speaker === "player" ? "speech own" : line?.name ? "speech" : "narration"}`;
  said.querySelector(":scope > .face")?.remove();
  if (line?.portrait) said.prepend(faceOf(line.portrait, "beside"));
  said.classList.toggle("faced", Boolean(line?.portrait));
  words.className = writtenAs("line", line?.classes ?? []).class;
  fill(words, ...illustrations(images), line && markup(line)).dir = line ? directionOf(line) : "";
  words.tabIndex = -1;
  // Asking about scrolling forces a layout, so it waits for the frame that has one anyway.
  requestAnimationFrame(() => {
    words.scrollTop = 0;
    if (hasMore(words)) words.tabIndex = 0;
    signOverflow(words);
  });
}

/**
 * @param {View} view
 * @returns {Promise<ShownLine | null>} the line that is being read
 */
async function drawThread({ stage: { mode: manner }, thread: lines, line, mode }) {
  scene.element.parentElement?.setAttribute("data-manner", manner);
  if (manner === "phone" && lines.length) said.dataset.testid = "message";
  else delete said.dataset.testid;
  thread.tabIndex = manner === "stage" ? -1 : 0;
  if (manner === "stage") {
    if (earlier.firstChild) fill(earlier);
    return mode === "explore" ? null : line;
  }
  const { earlierLine } = await features.mode();
  fill(earlier, ...lines.slice(0, -1).map((each) => earlierLine(each, manner === "phone")));
  requestAnimationFrame(() => thread.scrollTo(0, thread.scrollHeight));
  return lines.at(-1) ?? null;
}

/** Show more of a line that is too long for its box. Returns whether there was more. */
export function scrollLine() {
  return !next.hidden && scrollOn(words);
}

function arrange() {
  if (room.pointer && scene.element.isConnected) arrangeRoom(scene, [status, tools, asides, decision]);
}

function fitDecision() {
  if (!decision.firstChild) return;
  fitFirstOption(decision);
  signOverflow(scrollerOf(decision));
}

/**
 * Point the bubble's tail at whoever speaks, and put the choices on the side where that face is not.
 * @param {View} view
 */
function aim({ stage: { actors }, line }) {
  const { at } = actors.find(({ id }) => id === line?.speaker) ?? {};
  const stepsAside = actors.length === 1 && !actors[0].isPlaced;
  const face = (at ?? (actors.length === 1 ? actors[0].at : undefined) ?? 0) - (stepsAside ? SIDESTEP : 0);
  const isBetween = actors.every((actor) => Math.abs((actor.at ?? 0.5) - 0.5) > 0.25);
  decision.dataset.side = isBetween ? "between" : face > 0.5 ? "left" : "right";
  decision.style.setProperty("--clear", String(isBetween ? 0 : Math.max(face, 1 - face)));
  scene.element.parentElement?.classList.toggle("beside", stepsAside);
  said.classList.toggle("aimed", at !== undefined);
  said.style.setProperty("--at", String(at ?? 0.5));
}

/**
 * @param {import("../player/playthrough.js").Arrival} arrival
 * @returns {Promise<HTMLElement>} what should have the focus
 */
export async function drawStage({ view, cause }) {
  const speaking = view.mode === "line";
  const isHurried = performance.now() - drawnAt < HURRY_MS;
  drawnAt = performance.now();
  finishReveal();
  // A box keeps its scroll when it is emptied and filled within one frame. Setting it forces a layout.
  if (wasScrolled) decision.scrollTop = 0;
  wasScrolled = false;
  fill(decision);
  leaveRoom();
  await perform(view.cues, scene.element, (stage, manner, atOnce) => {
    setLoops(stage);
    return scene.draw(pictureOf({ ...view, mode: "line", stage }), manner, atOnce);
  });
  const line = await drawThread(view);
  setLoops(view.stage);
  const manner = view.cues.filter(({ stage }) => stage).at(-1)?.values;
  scene.draw(pictureOf(view), manner, isHurried && !manner);
  const images = [...new Set([...(line?.images ?? []), ...view.images])];
  const isInline = view.stage.mode !== "stage";
  fill(inset, ...illustrations(isInline ? [] : images));
  drawLine(line, speaking, isInline ? images : []);
  drawAsides(view.asides);
  aim(view);
  said.hidden = !line;
  next.hidden = !speaking;
  next.setAttribute("aria-label", t("Next line"));
  if (speaking && (cause === "input" || cause === "start"))
    reveal(words, () => playBlip(manifest.speakers[line?.speaker ?? ""]?.sound ?? null));
  const screen = scene.element.parentElement;
  screen?.setAttribute("data-view", view.mode);
  if (speaking) {
    screen?.classList.remove("spotted");
    return next;
  }
  decision.removeAttribute("data-more");
  requestAnimationFrame(fitDecision);
  const focus = await drawDecision(decision, view);
  screen?.classList.toggle("spotted", hotspots.hasChildNodes());
  arrange();
  return focus;
}

decision.addEventListener("scroll", () => {
  wasScrolled = true;
});
scene.camera.append(hotspots);
scene.cast.element.addEventListener("click", ({ target }) => {
  const id = /** @type {Element} */ (target).closest("[data-id]")?.getAttribute("data-id");
  room.tags.get(id ?? "")?.click();
});
new ResizeObserver(() => {
  scene.element.style.setProperty("--menu-height", `${decision.offsetHeight}px`);
  scene.element.style.setProperty("--panel-height", `${panel.offsetHeight}px`);
}).observe(decision);
new ResizeObserver(() => requestAnimationFrame(arrange)).observe(hotspots);
addEventListener("resize", fitDecision);
settingsChanged.on(fitDecision);
