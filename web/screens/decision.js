/** What the player can do when the story waits: choose, answer, explore, or play again. Both layouts use it. */

import { openMenu } from "../menus/menu.js";
import { button, element, fill } from "../player/elements.js";
import { features } from "../player/features.js";
import { manifest } from "../player/manifest.js";
import { advance, decide, start } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { found } from "../saves/profile.js";
import { exploring } from "./explore.js";
import { optionButton } from "./options.js";
import { returnToTitle } from "./title.js";

/** @import {View} from "../player/protocol.js" */

/** The engine's limit. */
const ANSWER_LENGTH = 500;
/** The code of any key that an input method has taken. */
const IME_KEY = 229;

/** @param {NonNullable<View["input"]>} input */
function question({ type, prompt, error }) {
  // The engine judges what is a number, in its own words. Phones' number pads have no minus sign.
  const field = element("input", {
    id: "answer",
    "data-testid": "answer",
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    spellcheck: "false",
    autocapitalize: type === "text" ? null : "off",
    maxlength: ANSWER_LENGTH,
    "aria-invalid": error && "true",
    "aria-describedby": error && "answer-error",
  });
  const form = element(
    "form",
    { class: "question bubble" },
    element("label", { for: "answer", dir: "auto" }, prompt || t("Your answer")),
    element("div", { class: "row" }, field, element("button", { class: "button primary" }, t("OK"))),
    error && element("p", { id: "answer-error", class: "mistake", role: "alert" }, error),
  );
  // An Enter that is still held from reading, or that ends a composition in Safari, sends no answer.
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && (event.repeat || event.keyCode === IME_KEY))
      event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    decide({ op: "answer", text: field.value });
  });
  return form;
}

/** @param {View} view */
function ending(view) {
  const all = manifest.extras.ending;
  const count = all.filter(({ id }) => found("ending").includes(id)).length;
  return element(
    "div",
    { class: "ending" },
    element("h2", { dir: "auto" }, view.ending ?? t("The End")),
    view.ending &&
      all.length > 1 &&
      element("p", { class: "aside" }, t("Endings found: {count} of {total}", { count, total: all.length })),
    element(
      "div",
      { class: "row" },
      button({ class: "button primary" }, start, t("Play again")),
      button({ class: "button" }, () => openMenu("credits"), t("Credits")),
      button({ class: "button" }, returnToTitle, t("Title screen")),
    ),
  );
}

/**
 * @param {HTMLElement} host
 * @param {View} view
 * @returns {Promise<HTMLElement>} what should have the focus. It is never an option, which a held Enter would pick.
 */
export async function drawDecision(host, view) {
  const labels = { choice: t("Choices"), explore: t("What now?"), end: t("The End"), input: "", line: "" };
  host.setAttribute("role", "group");
  host.setAttribute("aria-label", labels[view.mode]);
  if (view.mode === "choice") {
    const timeout = view.options.findIndex(({ isTimeout, disabled }) => isTimeout && !disabled);
    const timer = view.timer && timeout >= 0 ? (await features.timer()).countdown(view.timer, timeout) : null;
    fill(
      host,
      element("div", { class: "choices" }, timer, ...view.options.map((each) => optionButton(view, each))),
    );
  } else if (view.mode === "explore") fill(host, ...exploring(view));
  else if (view.mode === "end") fill(host, ending(view));
  else if (view.input) fill(host, question(view.input));
  else fill(host, button({ class: "button primary", "data-testid": "advance" }, advance, t("Continue")));
  return host.querySelector("input") ?? host;
}
