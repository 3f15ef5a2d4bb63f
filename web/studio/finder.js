// Search and replace in all the project's files, and the list that shows places in them.
import { SearchQuery } from "@codemirror/search";
import { Text } from "@codemirror/state";
import { button, element, fill } from "../player/elements.js";
import { textOf } from "./file-kinds.js";
import { positionOf } from "./knowledge.js";
import { byId } from "./page.js";

/** @import {Spot} from "./knowledge.js" */

const MOST_SHOWN = 300;

/**
 * @param {string} heading
 * @param {Spot[]} spots
 * @param {import("./desk.js").Desk} desk
 */
export function showResults(heading, spots, desk) {
  const items = spots.slice(0, MOST_SHOWN).map((spot) => {
    const place = element("small", {}, `${spot.file}:${spot.range.start.line + 1}`);
    return element(
      "li",
      {},
      button({}, () => desk.goTo(spot), place, spot.text.slice(0, 160)),
    );
  });
  byId("finder").hidden = false;
  byId("finding").hidden = heading !== "Found";
  byId("found").textContent = `${heading}: ${spots.length.toLocaleString("en")}`;
  fill(byId("results"), ...items);
}

/**
 * @param {import("./project.js").Project} project
 * @param {import("./desk.js").Desk} desk
 */
export function connectFinder(project, desk) {
  const form = /** @type {HTMLFormElement} */ (byId("finding"));

  function matches() {
    const search = form.wanted.value;
    const query = new SearchQuery({
      search,
      literal: true,
      caseSensitive: form.exact.checked,
      wholeWord: form.whole.checked,
    });
    return [...(search ? project.files : [])].flatMap(([file, content]) => {
      const text = textOf(file, content);
      if (text === null) return [];
      const doc = Text.of(text.split("\n"));
      const found = [...{ [Symbol.iterator]: () => query.getCursor(doc) }];
      return found.length ? [{ file, text, doc, found }] : [];
    });
  }

  function find() {
    const spots = matches().flatMap(({ file, doc, found }) =>
      found.map(({ from, to }) => {
        const range = { start: positionOf(doc, from), end: positionOf(doc, to) };
        return { file, range, text: doc.lineAt(from).text.trim() };
      }),
    );
    showResults("Found", spots, desk);
  }

  function open() {
    find();
    form.wanted.select();
    return true;
  }

  form.oninput = find;
  form.onsubmit = (event) => event.preventDefault();
  byId("replace-all").onclick = () => {
    /** @type {import("./project.js").Changes} */
    const changes = new Map();
    for (const { file, text, found } of matches()) {
      const kept = [...found, { from: text.length }].map(({ from }, at) =>
        text.slice(found[at - 1]?.to ?? 0, from),
      );
      changes.set(file, new TextEncoder().encode(kept.join(form.replacement.value)));
    }
    if (changes.size) project.change(changes, project.trusted, `Before replacing “${form.wanted.value}”`);
    find();
  };
  byId("search").onclick = open;
  byId("close-finder").onclick = () => {
    byId("finder").hidden = true;
  };
  desk.editor.keys.push({ key: "Mod-Shift-f", run: open });
}
