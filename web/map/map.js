// The story map, the timetable and the plots. The same is in a file of its own, under `serve` and in the editors.
import { button, element, fill } from "../player/elements.js";
import { aboutNode, sourceAt } from "./details.js";
import { arrow, drawing, drawn } from "./drawing.js";
import { timetableOf } from "./timetable.js";

/** @import {Drawing, Spot, StoryMap} from "./shapes.js" */

/** A story with more nodes than the first is drawn file by file, and with more than the second, on request. */
const [MOST_AS_ONE, MOST_AT_ONCE] = [24, 400];
const KEY = {
  storylet: "storylet",
  knot: "knot",
  event: "event",
  leads: "leads to",
  feeds: "writes what it waits for",
  shuts: "shuts it out",
};

export class MapView {
  /** @type {StoryMap | undefined} */
  #map;
  /** @type {Drawing | undefined} */
  #shown;
  #tab = "Story";
  /** @type {string | null} */
  #picked = null;
  /** @type {string | null} */
  #here = null;
  /** @type {Map<string, () => void>} */
  #unfold = new Map();
  #tabs = element("nav", { "aria-label": "Views" });
  #search = element("input", { type: "search", placeholder: "Find", "aria-label": "Find on the map" });
  #sheet = element("div", { class: "sheet" });
  #across = drawn("svg");
  #side = element("aside", { "aria-label": "Details", tabindex: 0 });
  #actions;

  /** @param {import("./details.js").Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const scroller = element("div", { class: "scroller", tabindex: 0 }, this.#sheet);
    this.element = element(
      "div",
      { class: "map" },
      element("header", {}, this.#tabs, this.#search),
      scroller,
      this.#side,
    );
    this.#across.classList.add("across");
    this.#search.oninput = () => this.#mark();
    this.#search.onchange = () => this.#goTo(this.#shown?.nodes.find((node) => this.#isFound(node.id))?.id);
    this.element.addEventListener("click", ({ target }) => {
      const { node, goesTo } = /** @type {HTMLElement} */ (target).dataset;
      if (goesTo !== undefined) this.#goTo(goesTo);
      else if (this.#sheet.contains(/** @type {Node} */ (target)) && this.#shown) this.#pick(node ?? null);
    });
    this.#sheet.addEventListener("dblclick", () => this.#node && actions.open?.(this.#node));
    new ResizeObserver(() => requestAnimationFrame(() => this.#mark())).observe(scroller);
  }

  get #node() {
    return this.#shown?.nodes.find(({ id }) => id === this.#picked);
  }

  /** @param {StoryMap} map */
  draw(map) {
    this.#map = map;
    const plots = new Map(map.plots.map((plot) => [`Plot: ${plot.name}`, plot]));
    const names = ["Story", ...(map.timetable.people.length ? ["Who is where"] : []), ...plots.keys()];
    if (!names.includes(this.#tab)) this.#tab = names[0];
    const turnTo = (/** @type {string} */ name) => {
      [this.#tab, this.#picked] = [name, null];
      this.draw(map);
    };
    fill(
      this.#tabs,
      ...names.map((name) =>
        button({ "aria-pressed": String(name === this.#tab) }, () => turnTo(name), name),
      ),
    );
    const plot = plots.get(this.#tab);
    this.#shown = this.#tab === "Story" ? map.story : plot;
    if (plot) fill(this.#sheet, drawing(plot.nodes, plot.edges, true));
    else if (this.#shown) fill(this.#sheet, this.#key(), ...this.#files(map.story)).append(this.#across);
    else fill(this.#sheet, ...timetableOf(map.timetable, (spot) => this.showSource(spot)));
    this.#pick(this.#picked);
  }

  /** @param {string | null} knot where the player is */
  follow(knot) {
    this.#here = knot;
    this.#mark();
  }

  /** @param {Spot} spot */
  showSource(spot) {
    fill(this.#side, ...sourceAt(spot, this.#map?.sources ?? {}, this.#actions)).classList.remove("idle");
  }

  #key() {
    const isTested = this.#map?.story.nodes.some(({ reached }) => reached !== null);
    const entries = Object.entries({ ...KEY, ...(isTested && { unreached: "no playtest reached it" }) });
    return element(
      "p",
      { class: "key" },
      ...entries.map(([kind, words]) => element("span", { "data-kind": kind }, words)),
    );
  }

  /** @param {Drawing} story */
  #files({ nodes, edges }) {
    this.#unfold.clear();
    const opening = edges.filter(({ kind }) => kind !== "shuts");
    if (nodes.length <= MOST_AS_ONE) return [drawing(nodes, opening)];
    return [...new Set(nodes.map(({ file }) => file))].map((file) => {
      const own = nodes.filter((node) => node.file === file);
      const box = element("details", {}, element("summary", {}, file));
      const unfold = () => {
        if (box.childElementCount === 1) box.append(drawing(own, opening));
        box.open = true;
      };
      box.ontoggle = () => {
        if (box.open) unfold();
        this.#mark();
      };
      if (nodes.length <= MOST_AT_ONCE) unfold();
      this.#unfold.set(file, unfold);
      return box;
    });
  }

  /** @param {string | undefined} id */
  #goTo(id) {
    if (id === undefined) return;
    this.#picked = id;
    this.#unfold.get(this.#node?.file ?? "")?.();
    this.#pick(id);
    this.#sheet.querySelector(".picked")?.scrollIntoView({ block: "center", inline: "center" });
  }

  /** @param {string | null} id */
  #pick(id) {
    this.#picked = id;
    const node = this.#node;
    if (node && this.#shown) {
      const [heading, ...more] = aboutNode(node, this.#shown, this.#actions);
      const [place, source] = sourceAt(node, this.#map?.sources ?? {}, this.#actions);
      fill(this.#side, heading, place, ...more, source);
    } else
      fill(
        this.#side,
        element("p", { class: "hint" }, "Pick something, to see its source and all its links."),
      );
    this.#side.classList.toggle("idle", !node);
    this.#mark();
  }

  /** @param {string} id */
  #isFound(id) {
    return id.toLowerCase().includes(this.#search.value.trim().toLowerCase());
  }

  /** Links between files, and those that shut out, are drawn only for what is picked, or they would bury the rest. */
  #mark() {
    const picked = this.#node?.id;
    const links =
      this.#shown?.edges.filter(({ source, target }) => [source, target].includes(picked ?? "\0")) ?? [];
    const near = new Set([picked, ...links.flatMap(({ source, target }) => [source, target])]);
    const buttons = new Map(
      [...this.#sheet.querySelectorAll("button")].map((each) => [each.dataset.node, each]),
    );
    for (const [id, control] of buttons) {
      if (id === undefined) continue;
      control.classList.toggle("picked", id === picked);
      control.classList.toggle("faint", !this.#isFound(id) || (picked !== undefined && !near.has(id)));
      if (id === this.#here && this.#tab === "Story") control.setAttribute("aria-current", "location");
      else control.removeAttribute("aria-current");
    }
    for (const line of this.#sheet.querySelectorAll("path"))
      line.classList.toggle(
        "faint",
        picked !== undefined && ![line.dataset.source, line.dataset.target].includes(picked),
      );
    const origin = this.#sheet.getBoundingClientRect();
    const lines = links.flatMap((edge) => {
      const [from, to] = [buttons.get(edge.source), buttons.get(edge.target)];
      const isFolded = [from, to].some((each) => each?.closest("details:not([open])"));
      if (!from || !to || isFolded) return [];
      if (edge.kind !== "shuts" && from.closest(".drawing") === to.closest(".drawing")) return [];
      const [a, b] = [from, to].map((each) => each.getBoundingClientRect());
      const [start, end] = [a, b].map((box, at) => ({
        x: box.left + box.width / 2 - origin.left,
        y: (a.top < b.top === !at ? box.bottom : box.top) - origin.top,
      }));
      const middle = (start.y + end.y) / 2;
      return [arrow([start, { ...start, y: middle }, { ...end, y: middle }, end], edge)];
    });
    this.#across.replaceChildren(...lines);
  }
}
