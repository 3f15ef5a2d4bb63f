/** The settings menu. */

import { button, element } from "../player/elements.js";
import { currentLanguage, useLanguage } from "../player/language.js";
import { manifest } from "../player/manifest.js";
import { playthrough } from "../player/playthrough.js";
import { toggleFullScreen } from "../player/screen.js";
import { changeSettings, INSTANT, settings, settingsChanged } from "../player/settings.js";
import { t } from "../player/words.js";
import { toggleTextBox } from "../screens/play.js";
import { closeMenu } from "./menu.js";

/** @import {Attributes, Child} from "../player/elements.js" */
/** @import {Settings} from "../player/settings.js" */
/**
 * @template Value
 * @typedef {{[Name in keyof Settings]: Settings[Name] extends Value ? Name : never}[keyof Settings]} NameOf
 */

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} reading
 */
function field(label, control, reading = null) {
  return element("div", { class: "field" }, element("label", { for: control.id }, label), reading, control);
}

/**
 * @param {NameOf<number>} name
 * @param {string} label
 * @param {[min: number, max: number, step: number]} range
 * @param {(value: number) => string} describe
 */
function slider(name, label, [min, max, step], describe = (value) => `${Math.round(value * 100)}%`) {
  const control = element("input", {
    id: `set-${name}`,
    type: "range",
    min,
    max,
    step,
    value: settings[name],
  });
  const reading = element("span", { class: "aside", "aria-hidden": "true" });
  const show = () => {
    reading.textContent = describe(control.valueAsNumber);
    control.setAttribute("aria-valuetext", reading.textContent);
  };
  control.addEventListener("input", show);
  // Text size moves this very slider, so it waits until the slider is let go.
  control.addEventListener(name === "textSize" ? "change" : "input", () =>
    changeSettings({ [name]: control.valueAsNumber }),
  );
  show();
  return field(label, control, reading);
}

/**
 * @param {NameOf<boolean>} name
 * @param {string} label
 */
function tick(name, label) {
  const control = element("input", { id: `set-${name}`, type: "checkbox", checked: settings[name] });
  control.addEventListener("change", () => changeSettings({ [name]: control.checked }));
  return field(label, control);
}

/**
 * @param {Attributes} attributes
 * @param {string[][]} entries each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function picker(attributes, entries, chosen, choose) {
  const options = entries.map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  const control = element("select", attributes, ...options);
  control.addEventListener("change", () => choose(control.value));
  return control;
}

/** @param {Attributes} attributes */
export function languagePicker(attributes) {
  if (manifest.languages.length < 2) return null;
  const entries = manifest.languages.map(({ code, name }) => [code, name]);
  const control = picker(attributes, entries, currentLanguage, async (language) => {
    if (await useLanguage(language)) changeSettings({ language });
    else if (control.value === language) control.value = currentLanguage;
  });
  return control;
}

/**
 * @param {string} heading
 * @param {Child[]} fields
 */
function group(heading, ...fields) {
  return fields.some(Boolean) && element("section", {}, element("h2", {}, heading), ...fields);
}

function hideTextBox() {
  closeMenu();
  toggleTextBox();
}

export function settingsMenu() {
  const staged = manifest.layout === "stage";
  const language = languagePicker({ id: "set-language" });
  const themes = [
    ["", t("Automatic")],
    ["light", t("Light")],
    ["dark", t("Dark")],
  ];
  const speed = (/** @type {number} */ value) =>
    value < INSTANT ? t("{number} a second", { number: value }) : t("Instant");
  const seconds = (/** @type {number} */ number) => t("{number} s", { number });
  return [
    group(
      t("Reading"),
      language && field(t("Language"), language),
      slider("textSize", t("Text size"), [0.8, 2, 0.1]),
      staged && slider("textSpeed", t("Text speed"), [10, INSTANT, 10], speed),
      staged && slider("autoPause", t("Auto-advance pause"), [0.5, 8, 0.5], seconds),
      staged && tick("skipUnseen", t("Skip unread text too")),
      manifest.commands.includes("timer") && tick("timers", t("Timed choices")),
    ),
    group(
      t("Sound"),
      slider("music", t("Music"), [0, 1, 0.05]),
      slider("sound", t("Effects"), [0, 1, 0.05]),
      slider("voice", t("Voice"), [0, 1, 0.05]),
      tick("selfVoicing", t("Self-voicing")),
    ),
    group(
      t("Display"),
      field(
        t("Theme"),
        picker({ id: "set-theme" }, themes, settings.theme, (theme) => changeSettings({ theme })),
      ),
      tick("contrast", t("High contrast")),
      tick("dyslexia", t("Dyslexia font")),
      tick("reducedMotion", t("Reduce motion")),
      element(
        "div",
        { class: "row" },
        document.fullscreenEnabled && button({ class: "button small" }, toggleFullScreen, t("Full screen")),
        staged && playthrough.view && button({ class: "button small" }, hideTextBox, t("Hide the text box")),
      ),
    ),
  ];
}

// A key can change a setting while its box is on show.
settingsChanged.on(() => {
  for (const [name, value] of Object.entries(settings)) {
    const control = document.getElementById(`set-${name}`);
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
  }
});
