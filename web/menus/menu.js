/** The dialog that holds the menus, one tab each. */

import { button, element, fill, icon, root } from "../player/elements.js";
import { manifest } from "../player/manifest.js";
import { placeNotices } from "../player/notices.js";
import { keepPace, pace, setPace } from "../player/pace.js";
import { interruptPause } from "../player/pauses.js";
import { failed, playthrough, settled } from "../player/playthrough.js";
import { t, wordsChanged } from "../player/words.js";
import { returnToTitle } from "../screens/title.js";
import { setMusic } from "../sound/music.js";
import { backlogMenu } from "./backlog.js";
import { creditsMenu } from "./credits.js";
import { keysMenu } from "./keys.js";
import { savesMenu } from "./saves.js";
import { settingsMenu } from "./settings.js";

/** @typedef {"saves" | "backlog" | "journal" | "settings" | "keys" | "credits" | "map" | Extra} Name */
/** @typedef {keyof import("../player/protocol.js").Extras} Extra */
/** @typedef {import("../player/elements.js").Child[]} Content */

const tabs = element("div", { class: "tabs" });
const header = element("header");
const body = element("div", { class: "menu-body", tabindex: 0, role: "region" });
const dialog = element("dialog", { class: "menu" }, header, body);

/** @type {Name | null} */
let current = null;

/** @returns {Record<Extra, string>} */
export function extrasLabels() {
  return { cg: t("Gallery"), music: t("Music room"), ending: t("Endings"), achieve: t("Achievements") };
}

/** @param {Extra} kind */
function extra(kind) {
  const content = async () => (await import("./extras.js")).extrasMenu(kind);
  return { label: extrasLabels()[kind], content, hidden: true };
}

/** @returns {Record<Name, {label: string, content: () => Content | Promise<Content>, hidden?: boolean}>} */
function menus() {
  const playing = playthrough.view !== null;
  return {
    saves: { label: t("Saves"), content: savesMenu },
    backlog: { label: t("History"), content: backlogMenu, hidden: !playing },
    journal: {
      label: t("Journal"),
      content: async () => (await import("./journal.js")).journalMenu(),
      hidden: !playing || !manifest.journal,
    },
    settings: { label: t("Settings"), content: settingsMenu },
    keys: { label: t("Keys"), content: keysMenu },
    credits: { label: t("Credits"), content: creditsMenu },
    map: { label: t("Map"), content: async () => (await import("./map.js")).mapMenu(), hidden: true },
    cg: extra("cg"),
    music: extra("music"),
    ending: extra("ending"),
    achieve: extra("achieve"),
  };
}

/**
 * Open a menu, or draw the open one again.
 * @param {Name} name
 */
export async function openMenu(name) {
  if (pace === "skip") setPace("click");
  current = name;
  // A menu is about the view that is on its way, not the one that has gone.
  interruptPause();
  if (playthrough.view || (playthrough.busy && name !== "settings")) await settled();
  const all = menus();
  const content = await Promise.resolve(all[name].content()).catch((error) => failed.send(error));
  if (!content || current !== name) return;
  const again = dialog.open && body.dataset.menu === name;
  const [focused, scrolled] = [document.activeElement?.id, body.scrollTop];
  const tab = (/** @type {Name} */ each) =>
    (each === name || !all[each].hidden) &&
    button(
      { id: `tab-${each}`, "aria-current": each === name && "page" },
      () => openMenu(each),
      all[each].label,
    );
  fill(
    tabs,
    .../** @type {Name[]} */ (Object.keys(all)).map(tab),
    playthrough.view && button({ class: "leave" }, returnToTitle, t("Title screen")),
  );
  fill(header, tabs, button({ class: "tool", "aria-label": t("Close") }, closeMenu, icon("close")));
  fill(body, ...content).dataset.menu = name;
  for (const part of [dialog, body]) part.setAttribute("aria-label", all[name].label);
  if (!dialog.open) root.appendChild(dialog).showModal();
  placeNotices();
  (dialog.querySelector(`[id="${focused}"]`) ? document.getElementById(focused ?? "") : body)?.focus();
  body.scrollTop = again ? scrolled : name === "backlog" ? body.scrollHeight : 0;
}

export function closeMenu() {
  if (!dialog.open) return;
  dialog.close();
  placeNotices();
}

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (current === "music") setMusic({ file: manifest.titleMusic });
  fill(body);
  placeNotices();
  keepPace();
});
dialog.addEventListener("mousedown", ({ target }) => target === dialog && closeMenu());
wordsChanged.on(() => dialog.open && current && openMenu(current));
