/** The time in which to choose. It stands still while the player cannot see the choices. */

import { element } from "../player/elements.js";
import { curtainIsDown } from "../player/pauses.js";
import { decide } from "../player/playthrough.js";
import { dialogIsOpen } from "../player/screen.js";
import { settings } from "../player/settings.js";
import { t } from "../player/words.js";

/** Counting beats, rather than reading the clock, forgives a phone that slept. */
const BEAT_MS = 100;

/**
 * @param {number} seconds
 * @param {number} index of the option that is taken when they run out
 */
export function countdown(seconds, index) {
  const [bar, figure] = [element("i"), element("b", { dir: "ltr" })];
  const timer = element(
    "div",
    { class: "timer", role: "timer", "aria-label": t("Time to choose") },
    bar,
    figure,
  );
  let left = 1000 * seconds;
  const show = () => {
    timer.hidden = !settings.timers;
    if (settings.timers) timer.dataset.testid = "timer";
    else delete timer.dataset.testid;
    bar.style.transform = `scaleX(${Math.max(0, left - BEAT_MS) / 1000 / seconds})`;
    figure.textContent = String(Math.ceil(left / 1000));
  };
  const beating = setInterval(() => {
    if (!timer.isConnected) return clearInterval(beating);
    const isWatched = document.body.dataset.mode === "choice" && !document.hidden && !timer.closest(".bare");
    if (settings.timers && isWatched && !dialogIsOpen() && !curtainIsDown()) left -= BEAT_MS;
    show();
    if (left > 0) return;
    clearInterval(beating);
    decide({ op: "choose", index });
  }, BEAT_MS);
  show();
  return timer;
}
