/** The list of keys. */

import { element } from "../player/elements.js";
import { manifest } from "../player/manifest.js";
import { t } from "../player/words.js";

export function keysMenu() {
  const staged = manifest.layout === "stage";
  /** @type {[keys: string[], meaning: string | false][]} */
  const rows = [
    [[t("Enter"), t("Space")], staged && t("Next line")],
    [["1–9"], t("Pick an option")],
    [[t("Tab")], t("Move between controls")],
    [staged ? [t("Page Up"), t("Backspace")] : [t("Backspace")], t("Go back")],
    [[t("Page Down")], staged && t("Go forward again")],
    [[t("Ctrl")], staged && t("Skip while held")],
    [["S"], staged && t("Skip")],
    [["A"], staged && t("Auto")],
    [[t("Esc")], t("Open or close the menu")],
    [["B"], t("History")],
    [["J"], manifest.journal && t("Journal")],
    [["M"], manifest.hasMap && t("Map")],
    [["Q"], t("Quick save")],
    [["L"], t("Quick load")],
    [["H"], staged && t("Hide the text box")],
    [["F"], t("Full screen")],
    [["V"], t("Self-voicing")],
  ];
  const entries = rows.map(([keys, meaning]) => {
    const caps = keys.map((key) => element("kbd", { dir: "auto" }, key));
    return (
      meaning && element("div", { class: "field" }, element("dt", {}, meaning), element("dd", {}, ...caps))
    );
  });
  return [element("dl", { class: "keys" }, ...entries)];
}
