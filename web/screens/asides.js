/** What the player sees and overhears in the room. */

import { element, fill } from "../player/elements.js";
import { directionOf, markup } from "../player/markup.js";
import { t } from "../player/words.js";
import { faceOf } from "../stage/face.js";

/** @param {import("../player/protocol.js").Aside} aside */
export function asideRow(aside) {
  const { who, hearer, isSpeech } = aside;
  const names = isSpeech && hearer && t("{teller}, to {hearer}", { teller: who.name, hearer: hearer.name });
  return element(
    "div",
    { class: isSpeech ? "overheard speech" : "overheard", "data-testid": hearer ? "overheard" : "seen" },
    faceOf(who),
    element("div", { dir: directionOf(aside) }, names && element("b", {}, names), markup(aside)),
  );
}

export const asides = element("div", { class: "asides", role: "log" });

/** @param {import("../player/protocol.js").Aside[]} shown */
export function drawAsides(shown) {
  if (!shown.length && !asides.firstChild) return;
  fill(asides, ...shown.map(asideRow));
  asides.tabIndex = shown.length ? 0 : -1;
  asides.setAttribute("aria-label", t("In the room"));
}
