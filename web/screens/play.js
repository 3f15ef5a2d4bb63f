/** The screen on which a game is played: a layout between the status bar and the tool bar. */

import { element, fill, offerFocus } from "../player/elements.js";
import { loadingBar } from "../player/engine.js";
import { manifest } from "../player/manifest.js";
import { pace, setPace } from "../player/pace.js";
import { interruptPause, raiseCurtain } from "../player/pauses.js";
import { advance, left, start } from "../player/playthrough.js";
import { finishReveal } from "../player/reveal.js";
import { dialogIsOpen, showScreen } from "../player/screen.js";
import { about } from "../player/words.js";
import { room } from "./explore.js";
import { drawPage, pageParts } from "./page.js";
import { drawStage, scrollLine, stageParts } from "./stage.js";
import { drawStatus, status } from "./status.js";
import { drawTools, tools } from "./tools.js";

export const playScreen = element("main");

const heading = element("h1", { dir: "auto" });

/** @param {import("../player/playthrough.js").Arrival} arrival */
export async function drawPlay(arrival) {
  const { view, passed, cause } = arrival;
  const paged = manifest.layout === "page";
  if (!playScreen.classList.contains(manifest.layout)) {
    playScreen.className = `play ${manifest.layout}`;
    fill(playScreen, heading, status, ...(paged ? pageParts : stageParts), tools, loadingBar());
  }
  const isNew = !playScreen.isConnected;
  showScreen(playScreen);
  playScreen.classList.remove("bare");
  if (heading.textContent !== about("title")) heading.textContent = about("title");
  drawStatus(view);
  drawTools(view);
  const next = await (paged ? drawPage : drawStage)(arrival);
  playScreen.dataset.view = view.mode;
  // Focusing forces a layout. That of a whole new screen is long, so it waits for its frame.
  if (isNew) requestAnimationFrame(() => dialogIsOpen() || offerFocus(next));
  else if (!dialogIsOpen() && (cause !== "back" || !tools.contains(document.activeElement))) offerFocus(next);
  // A story that restarts before its first input would never stop.
  const restarts = [...passed, view].some(({ cues }) => cues.some(({ name }) => name === "restart"));
  if (restarts && cause === "input") start();
}

export function toggleTextBox() {
  playScreen.classList.toggle("bare");
}

/** What a click on the stage does: the first of these that applies. */
export function proceed() {
  if (playScreen.classList.contains("bare")) toggleTextBox();
  else if (pace === "skip") setPace("click");
  else if (!interruptPause() && !raiseCurtain() && !room.pointer?.close() && !finishReveal() && !scrollLine())
    advance();
}

playScreen.addEventListener("click", (event) => {
  const onControl = event
    .composedPath()
    .some(
      (each) =>
        each instanceof Element &&
        each.matches("a, button, form, summary, .pointed, [data-mode=explore] .actor"),
    );
  if (!onControl && getSelection()?.isCollapsed !== false) proceed();
});

left.on(() => {
  for (const control of playScreen.querySelectorAll(".decision:not([data-written]) [data-testid]")) {
    control.removeAttribute("data-testid");
  }
});
