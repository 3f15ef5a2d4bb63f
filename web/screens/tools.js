/** The bar of buttons that is always at hand during play. */

import { openMenu } from "../menus/menu.js";
import { button, element, icon } from "../player/elements.js";
import { manifest } from "../player/manifest.js";
import { pace, paceChanged, togglePace } from "../player/pace.js";
import { back } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { downloadCurrent } from "../saves/files.js";
import { hasSeen } from "../saves/seen.js";

/**
 * @param {string} name
 * @param {() => string} label
 * @param {() => unknown} action
 */
function tool(name, label, action) {
  const caption = element("span", { class: "caption" });
  const control = button({ class: "tool", "data-tool": name }, action, icon(name), caption);
  return { control, caption, label };
}

const all = {
  back: tool("back", () => t("Back"), back),
  backlog: tool(
    "backlog",
    () => t("History"),
    () => openMenu("backlog"),
  ),
  skip: tool(
    "skip",
    () => t("Skip"),
    () => togglePace("skip"),
  ),
  auto: tool(
    "auto",
    () => t("Auto"),
    () => togglePace("auto"),
  ),
  journal: tool(
    "journal",
    () => t("Journal"),
    () => openMenu("journal"),
  ),
  saves: tool(
    "saves",
    () => t("Saves"),
    () => openMenu("saves"),
  ),
  export: tool(
    "export",
    () => t("Export"),
    () => downloadCurrent("save"),
  ),
  menu: tool(
    "menu",
    () => t("Settings"),
    () => openMenu("settings"),
  ),
};

export const tools = element("nav", { class: "tools" }, ...Object.values(all).map(({ control }) => control));

function showPace() {
  all.skip.control.setAttribute("aria-pressed", String(pace === "skip"));
  all.auto.control.setAttribute("aria-pressed", String(pace === "auto"));
}

/** @param {import("../player/protocol.js").View} view */
export function drawTools(view) {
  for (const { control, caption, label } of Object.values(all)) {
    if (control.title !== label()) control.title = caption.textContent = label();
  }
  all.back.control.disabled = !view.canGoBack;
  all.journal.control.hidden = !manifest.journal;
  markNews(view.note !== null && !hasSeen(view.note));
  for (const { control } of [all.backlog, all.skip, all.auto]) control.hidden = manifest.layout === "page";
}

/** @param {boolean} hasNews whether the journal has an entry that the player has not looked at */
export function markNews(hasNews) {
  const { control } = all.journal;
  control.classList.toggle("news", hasNews);
  if (hasNews) control.setAttribute("aria-description", t("New"));
  else control.removeAttribute("aria-description");
}

/** For when the browser cannot be trusted with the player's saves. */
export function showExportTool() {
  all.export.control.hidden = false;
}

all.export.control.hidden = true;
showPace();
paceChanged.on(showPace);
// A click leaves the focus with the story, so that the next Space goes on instead of pressing the tool again.
tools.addEventListener("mousedown", (event) => event.preventDefault());
