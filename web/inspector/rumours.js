// How news of one event spread, as a tree.
import { element } from "../player/elements.js";
import { TONES } from "./beliefs.js";
import { graph } from "./graph.js";
import { badge, counted, note, offer, picker, redraw, searchBox, table } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Rumours, Tree} from "./replies.js" */

/**
 * @param {Desk} desk
 * @returns {Panel<Rumours>}
 */
export function rumours(desk) {
  let chosen = "";
  /** @param {string} event */
  function turnTo(event) {
    chosen = event;
    desk.refresh();
  }
  const search = searchBox("Find an event", () => turnTo(""));
  const events = picker("Event", () => turnTo(events.value));
  const spread = graph("Who told whom. The table below says the same.");
  const heading = element("div");
  const hearers = element("div");

  /** @param {Tree} tree */
  function drawTree({ nodes }) {
    spread.draw(
      nodes.map(({ id, name, verdict, holds }) => ({
        id,
        label: name,
        tone: TONES[verdict],
        kind: holds ? "" : "faint",
      })),
      nodes.flatMap(({ id, parent, tick }) =>
        parent ? [{ source: parent, target: id, label: `tick ${tick}`, tone: "plain" }] : [],
      ),
      "across",
    );
  }

  return {
    controls: [events, search],
    body: element("div", {}, heading, spread.frame, hearers),
    asking: () => ({ event: chosen, search: search.value }),
    turnTo,
    draw({ events: listed, tree }) {
      const all = !tree || listed.some(({ id }) => id === tree.id) ? listed : [tree, ...listed];
      const options = all.map(({ id, text, tellings }) => ({
        id,
        name: `${text} (${counted(tellings, "telling")})`,
      }));
      offer(events, options, tree?.id);
      events.hidden = spread.frame.hidden = !tree;
      redraw(heading, ...(tree ? headline(tree) : [note("There is no such news yet.")]));
      redraw(hearers, ...(tree ? inWords(tree) : []));
      if (tree) drawTree(tree);
    },
  };
}

/** @param {Tree} tree */
function headline({ id, text, real, tick, holders }) {
  const when = tick < 0 ? "before the game" : `at tick ${tick}`;
  return [
    element("h2", {}, text, " ", !real && badge("invented", "bad")),
    note(
      `${id} · ${when} · ${counted(holders, "believer")} now. A dashed box has since forgotten it, or changed their mind.`,
    ),
  ];
}

/** @param {Tree} tree */
function inWords({ nodes, cut }) {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  const rows = nodes.map(({ name, parent, tick, text, heard, verdict }) => [
    element(
      "span",
      {},
      name,
      element("small", {}, parent ? `from ${names.get(parent)}, tick ${tick}` : "a source"),
    ),
    element(
      "span",
      {},
      badge(verdict, TONES[verdict]),
      ` ${text}`,
      heard && element("small", {}, `Was told: ${heard}`),
    ),
  ]);
  return [table(["Who", "Their version"], rows), cut && note("Later tellings are not kept.")];
}
