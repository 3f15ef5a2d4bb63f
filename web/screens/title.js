/** The title screen. It needs nothing of the engine, so it shows while that loads. */

import { placeArt } from "../art/place.js";
import { closeMenu, extrasLabels, openMenu } from "../menus/menu.js";
import { languagePicker } from "../menus/settings.js";
import { button, element, fill, icon, offerFocus } from "../player/elements.js";
import { loadingBar } from "../player/engine.js";
import { manifest, urlOf } from "../player/manifest.js";
import { setPace } from "../player/pace.js";
import { leave, playthrough, start, startFrom } from "../player/playthrough.js";
import { setMode, showScreen } from "../player/screen.js";
import { changeSettings, settings } from "../player/settings.js";
import { sleep } from "../player/sleep.js";
import { about, t, translated, wordsChanged } from "../player/words.js";
import { autosaved } from "../saves/autosave.js";
import { cardInLanguage, whereAndWhen } from "../saves/card.js";
import { loadSlot } from "../saves/slots.js";
import { listSlots } from "../saves/storage.js";
import { playSound, setLoops } from "../sound/music.js";
import { hush } from "../sound/voice.js";

/** Storage that hangs must not hold the title back. */
const STORAGE_PATIENCE_MS = 500;

const screen = element("main", { class: "title" });
const bar = loadingBar();
/** @type {import("../saves/storage.js").Slot | undefined} */
let latest;

/** @param {() => unknown} action */
const once = (action) => () => playthrough.busy || action();

function art() {
  const cover = urlOf(manifest.cover);
  if (cover) return element("div", { class: "cover" }, element("img", { src: cover, alt: "" }));
  const chatter = ["…", "?", "!", "…"].map((mark) => element("span", {}, mark));
  const town = element("img", { src: placeArt(null, "evening", manifest.id), alt: "" });
  return element("div", { class: "cover generated", "aria-hidden": "true" }, town, ...chatter);
}

/** @param {import("../saves/storage.js").Slot} slot */
function continueButton(slot) {
  const load = once(() => loadSlot(slot));
  const control = button(
    { class: "button primary", "data-testid": "continue" },
    load,
    t("Continue"),
    icon("next"),
  );
  control.addEventListener("pointerenter", async () => {
    control.title = whereAndWhen(await cardInLanguage(slot));
  });
  return control;
}

function extras() {
  const labels = extrasLabels();
  const kinds = /** @type {(keyof typeof labels)[]} */ (Object.keys(labels));
  const links = kinds
    .filter((kind) => manifest.extras[kind].length)
    .map((kind) =>
      button(
        { class: "chip", "data-testid": kind === "cg" && "gallery" },
        () => openMenu(kind),
        icon(kind),
        labels[kind],
      ),
    );
  return links.length > 0 && element("div", { class: "chips" }, ...links);
}

/** Lets two players try the same playthrough. */
function codeForm() {
  const field = element("input", {
    inputmode: "numeric",
    pattern: " *[0-9]{1,15} *",
    required: true,
    placeholder: t("A friend's code"),
    "aria-label": t("A friend's code"),
    "data-testid": "code",
  });
  const form = element(
    "form",
    { class: "row code" },
    field,
    element("button", { class: "button small" }, t("Play it")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!playthrough.busy) startFrom(field.value.trim());
  });
  return form;
}

function drawWarning() {
  const accept = () => {
    changeSettings({ isWarned: true });
    offerFocus(draw());
  };
  const card = element(
    "div",
    { class: "title-card warning bubble", "data-testid": "card" },
    element("h1", {}, t("Before you play")),
    element("p", { dir: "auto" }, translated(manifest.warning)),
    element("div", { class: "row" }, button({ class: "button primary" }, accept, t("Continue"))),
    element("div", { class: "more" }, languagePicker({ "aria-label": t("Language") })),
  );
  return fill(screen, card).querySelector("button");
}

function draw() {
  if (manifest.warning && !settings.isWarned) return drawWarning();
  const slot = latest;
  const resume = slot && continueButton(slot);
  const main = element(
    "div",
    { class: "row" },
    resume,
    button(
      { class: slot ? "button" : "button primary", "data-testid": "start" },
      once(start),
      slot ? t("New game") : t("Start"),
      !slot && icon("next"),
    ),
  );
  const more = element(
    "div",
    { class: "more" },
    button({ class: "link" }, () => openMenu("saves"), t("Load")),
    button({ class: "link" }, () => openMenu("settings"), t("Settings")),
    button({ class: "link" }, () => openMenu("credits"), t("Credits")),
    languagePicker({ "aria-label": t("Language") }),
  );
  const card = element(
    "div",
    { class: "title-card bubble" },
    element("h1", { dir: "auto" }, about("title")),
    manifest.author && element("p", { class: "author" }, t("by {author}", { author: manifest.author })),
    about("description") && element("p", { class: "description", dir: "auto" }, about("description")),
    main,
    manifest.hasCodes && codeForm(),
    extras(),
    more,
    element("div", { class: "progress", role: "status" }, element("span", {}, t("Loading…")), bar),
  );
  const picking = screen.contains(document.activeElement) && document.activeElement?.matches("select");
  fill(screen, art(), card);
  return picking ? screen.querySelector("select") : screen.querySelector("button");
}

/** Look again at which save `Continue` would load. */
export async function refreshTitle() {
  [latest] = await listSlots().catch(() => []);
  if (screen.isConnected) draw();
}

export async function showTitle() {
  await Promise.race([refreshTitle(), sleep(STORAGE_PATIENCE_MS)]);
  if (playthrough.view) return;
  const first = draw();
  showScreen(screen);
  setMode("title");
  setLoops({ music: { file: manifest.titleMusic }, ambience: { file: null } });
  offerFocus(first);
}

export async function returnToTitle() {
  setPace("click");
  await leave();
  await autosaved();
  closeMenu();
  hush();
  playSound(null);
  await showTitle();
  document.dispatchEvent(new CustomEvent("hubbub:title"));
}

wordsChanged.on(() => {
  if (!screen.isConnected) return;
  const hadFocus = screen.contains(document.activeElement);
  const first = draw();
  if (hadFocus) offerFocus(first);
});
