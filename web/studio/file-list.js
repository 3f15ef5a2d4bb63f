// The list of the project's files, by folder.
import { element } from "../player/elements.js";
import { kindOf } from "./file-kinds.js";
import { byId } from "./page.js";

/** Folders that the writer has folded away. */
const closed = new Set();
let drawn = "";

/** The folders in which writing is done come before those that hold art. */
const rank = (/** @type {string} */ folder) => ["world", "story", ""].indexOf(folder.split("/")[0] ?? "");

/**
 * @param {string[]} names
 * @param {string | undefined} current
 * @param {import("../dev/problems.js").Diagnostic[]} diagnostics
 * @param {(name: string) => void} open
 */
export function drawFiles(names, current, diagnostics, open) {
  const warningsFirst = [...diagnostics].sort((a, b) => b.severity.localeCompare(a.severity));
  const severities = new Map(warningsFirst.map(({ file, severity }) => [file, severity]));
  const wanted = JSON.stringify([names, current, [...severities]]);
  if (wanted === drawn) return;
  drawn = wanted;

  /** @type {Map<string, HTMLElement[]>} */
  const folders = new Map();
  for (const name of [...names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const cut = name.lastIndexOf("/");
    const button = element("button", { "data-icon": kindOf(name).kind, "data-file": name, title: name });
    button.append(element("span", {}, name.slice(cut + 1)));
    button.setAttribute("aria-current", String(name === current));
    if (severities.has(name)) button.dataset.severity = severities.get(name);
    button.onclick = () => open(name);
    const folder = name.slice(0, Math.max(cut, 0));
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)?.push(button);
  }
  const groups = [...folders]
    .sort(([a], [b]) => rank(b) - rank(a))
    .flatMap(([folder, buttons]) => {
      if (!folder) return buttons;
      const group = element("details", { "data-folder": folder }, element("summary", {}, folder), ...buttons);
      group.open = !closed.has(folder);
      group.ontoggle = () => (group.open ? closed.delete(folder) : closed.add(folder));
      return [group];
    });
  const list = byId("files");
  const focused = list.contains(document.activeElement);
  list.replaceChildren(...groups);
  if (focused) /** @type {HTMLElement | null} */ (list.querySelector('[aria-current="true"]'))?.focus();
}
