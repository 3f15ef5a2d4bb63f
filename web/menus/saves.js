/** The menu for saving, loading, exporting and importing. */

import { button, element, fill, icon } from "../player/elements.js";
import { manifest } from "../player/manifest.js";
import { playthrough } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { autosaved } from "../saves/autosave.js";
import { cardInLanguage, whereAndWhen } from "../saves/card.js";
import { download, downloadCurrent } from "../saves/files.js";
import { offerFile, storageRisk, storageTrouble } from "../saves/keeping.js";
import { withProfile } from "../saves/profile.js";
import { loadFile, loadSlot, saveGame } from "../saves/slots.js";
import { deleteSlot, listSlots, readSave } from "../saves/storage.js";
import { refreshTitle } from "../screens/title.js";
import { Scene } from "../stage/scene.js";
import { openMenu } from "./menu.js";

/** @import {Slot} from "../saves/storage.js" */

/** @param {() => Promise<unknown>} change */
const thenRedraw = (change) => async () => {
  await change();
  await Promise.all([openMenu("saves"), refreshTitle()]);
};

/** @param {number} moment */
function dateOf(moment) {
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { dateStyle: "medium", timeStyle: "short" };
  try {
    return new Date(moment).toLocaleString(document.documentElement.lang, format);
  } catch {
    // A writer's language code need not be one that the browser accepts.
    return new Date(moment).toLocaleString(undefined, format);
  }
}

/**
 * The buttons under a slot. Those that destroy a save ask first.
 * @param {Slot} slot
 */
function actionsOf(slot) {
  const row = element("div", { class: "row" });
  /**
   * @param {string} question
   * @param {() => Promise<unknown>} change
   */
  const confirm = (question, change) => () => {
    const no = button({ class: "button small" }, () => offer().querySelector("button")?.focus(), t("No"));
    const yes = button({ class: "button small primary" }, thenRedraw(change), t("Yes"));
    fill(row, element("span", { role: "alert" }, question), yes, no);
    no.focus();
  };
  /**
   * @param {string} name
   * @param {string} label
   * @param {() => unknown} action
   */
  const tool = (name, label, action) =>
    button({ class: "tool", "aria-label": label, title: label }, action, icon(name));
  const overwrite = confirm(t("Overwrite this save?"), () =>
    saveGame("named", { id: slot.id, name: slot.name }),
  );
  const offer = () =>
    fill(
      row,
      button({ class: "button small primary" }, () => loadSlot(slot), t("Load")),
      slot.kind === "named" &&
        playthrough.view &&
        button({ class: "button small" }, overwrite, t("Overwrite")),
      tool("export", t("Export this save"), async () =>
        download(withProfile((await readSave(slot.id)) ?? ""), "save"),
      ),
      tool(
        "delete",
        t("Delete"),
        confirm(t("Delete this save?"), () => deleteSlot(slot.id).catch(offerFile)),
      ),
    );
  return offer();
}

/** @param {Slot} slot */
function card(slot) {
  const about = element("div", { class: "about" });
  /** @param {import("../saves/card.js").Card} words */
  const describe = (words) => {
    const names = {
      auto: t("Autosave"),
      quick: t("Quick save"),
      named: slot.name || words.place || t("Saved game"),
    };
    fill(
      about,
      element("h2", { dir: "auto" }, names[slot.kind]),
      element("p", {}, whereAndWhen(words)),
      element("p", { class: "excerpt", dir: "auto" }, words.line),
      element("p", { class: "aside" }, dateOf(slot.savedAt)),
    );
  };
  describe(slot);
  cardInLanguage(slot).then((words) => words === slot || describe(words));
  const scene = new Scene();
  // A page of prose has no scene, unless its writer gave it a picture.
  const thumbnail =
    (manifest.layout === "stage" || slot.picture.background !== null) &&
    element("div", { class: "thumbnail", "aria-hidden": "true" }, scene.element);
  if (thumbnail) scene.draw(slot.picture, {}, true);
  return element(
    "li",
    { class: thumbnail ? "slot card pictured" : "slot card" },
    thumbnail,
    about,
    actionsOf(slot),
  );
}

function newSave() {
  const label = t("Name this save");
  const name = element("input", {
    id: "save-name",
    "aria-label": label,
    placeholder: label,
    maxlength: 60,
    dir: "auto",
  });
  const save = element("button", { class: "button primary" }, t("Save"));
  const form = element("form", { class: "row" }, name, save);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save.disabled = true; // Until the menu is drawn again, so that a second Enter makes no second save.
    thenRedraw(() => saveGame("named", { name: name.value.trim() }))();
  });
  return form;
}

function fileButtons() {
  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await loadFile(file);
    picker.value = "";
  });
  return element(
    "div",
    { class: "row" },
    playthrough.view &&
      button({ class: "button" }, () => downloadCurrent("save"), icon("export"), t("Export to a file")),
    button({ class: "button" }, () => picker.click(), icon("import"), t("Import a file")),
    picker,
  );
}

export async function savesMenu() {
  await autosaved();
  let trouble = "";
  const slots = await listSlots().catch((error) => {
    trouble = storageTrouble(error);
    return [];
  });
  const risk = element("p", { class: "risk aside" });
  if (slots.length) storageRisk().then((words) => fill(risk, words));
  return [
    element("div", { class: "save-bar" }, playthrough.view && !trouble && newSave(), fileButtons()),
    slots.length
      ? element("ul", { class: "cards" }, ...slots.map(card))
      : element("p", { class: "empty" }, trouble || t("Nothing is saved yet.")),
    risk,
  ];
}
