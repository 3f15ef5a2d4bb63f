/** What fills the screen for a while: a chapter's title, or a video. */

import { button, element, root } from "../player/elements.js";
import { settings } from "../player/settings.js";
import { sleep } from "../player/sleep.js";
import { t } from "../player/words.js";

const CARD_MS = 2200;
const MS_PER_LETTER = 35;

/**
 * @param {string} words
 * @param {Promise<unknown>} dismissed
 * @param {() => unknown} dismiss
 */
export async function showCard(words, dismissed, dismiss) {
  const heading = element("h2", { dir: "auto" }, words);
  const card = root.appendChild(
    element("div", { class: "chapter", role: "status", "data-testid": "card" }, heading),
  );
  card.addEventListener("click", dismiss);
  await Promise.race([dismissed, sleep(CARD_MS + MS_PER_LETTER * words.length)]);
  card.removeAttribute("data-testid");
  card.style.pointerEvents = "none";
  card.animate({ opacity: [1, 0] }, settings.reducedMotion ? 0 : 400).onfinish = () => card.remove();
}

/**
 * @param {string} url
 * @param {(until: unknown) => Promise<void>} pause
 * @param {() => unknown} skip
 */
export async function showVideo(url, pause, skip) {
  const video = element("video", { src: url, playsinline: true });
  const frame = element("div", { class: "film" }, video, button({ class: "button small" }, skip, t("Skip")));
  video.volume = settings.sound;
  root.append(frame);
  await pause(
    new Promise((done) => {
      video.onended = video.onerror = done;
      // A browser that will not start it with sound will start it without.
      video.play().catch(() => Object.assign(video, { muted: true, controls: true }).play().catch(done));
    }),
  );
  video.pause();
  frame.remove();
}
