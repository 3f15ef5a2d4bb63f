/** Decides what is said aloud: each new line and, when self-voicing, the options and the control in focus. */

import { root } from "../player/elements.js";
import { plainText } from "../player/markup.js";
import { notify } from "../player/notices.js";
import { pace } from "../player/pace.js";
import { curtainIsDown, curtainUp } from "../player/pauses.js";
import { arrived, playthrough } from "../player/playthrough.js";
import { settings, settingsChanged } from "../player/settings.js";
import { t } from "../player/words.js";
import { hush, say } from "./voice.js";

/** @import {View} from "../player/protocol.js" */

/**
 * @param {View} view
 * @returns {(import("../player/protocol.js").ShownLine | string)[]}
 */
function script(view) {
  if (view.mode === "line") return view.line ? [view.line] : [];
  if (!settings.selfVoicing) return [];
  const where = view.mode === "explore" ? [view.location?.name, view.time?.text] : [];
  const who =
    view.mode === "explore"
      ? [...view.present, ...view.things.filter(({ character }) => !character)].map(({ name }) => name)
      : [];
  const options = view.options.filter(({ disabled, kind }) => !disabled && kind !== "verb");
  return [
    ...where,
    ...who,
    ...options.map((option, index) => `${index + 1}. ${plainText(option)}`),
    view.input?.error,
    view.input?.prompt,
    view.mode === "end" ? t("The End") : null,
  ].filter((part) => typeof part === "string");
}

/** @param {Element} control */
function nameOf(control) {
  const labelled = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
  if (!labelled) return control.getAttribute("aria-label") ?? control.textContent ?? "";
  const tick = control instanceof HTMLInputElement && control.type === "checkbox";
  const state = tick
    ? control.checked
      ? t("On")
      : t("Off")
    : (control.getAttribute("aria-valuetext") ?? "");
  return `${control.labels?.[0]?.firstChild?.textContent ?? ""} ${state}`;
}

export function startNarrating() {
  arrived.on(async ({ view, passed }) => {
    if (curtainIsDown()) await curtainUp;
    if (view !== playthrough.view) return;
    const parts = pace === "skip" ? [] : [...passed, view].flatMap(script);
    // A line stays on the screen while its choices show, so its recording plays on.
    if (parts.length || view.mode !== "choice") say(parts);
  });
  for (const type of ["focusin", "change"]) {
    root.addEventListener(type, ({ target }) => {
      const control = /** @type {Element} */ (target);
      const moved = settings.selfVoicing && !playthrough.busy;
      if (moved && control.matches("a, button, input, select")) say([nameOf(control)]);
    });
  }
  let wasOn = settings.selfVoicing;
  settingsChanged.on(() => {
    if (wasOn === settings.selfVoicing) return;
    wasOn = settings.selfVoicing;
    const message = wasOn ? t("Self-voicing is on.") : t("Self-voicing is off.");
    notify(message);
    window.speechSynthesis?.cancel();
    if (wasOn) say([message, ...(playthrough.view ? script(playthrough.view) : [])]);
    else hush();
  });
}
