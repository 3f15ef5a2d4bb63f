// What the map says of whatever is picked: its links, and its source.
import { button, element } from "../player/elements.js";

/** @import {Drawing, MapNode, Spot} from "./shapes.js" */

/**
 * @typedef {object} Actions
 * @property {(spot: Spot) => unknown} [open] shows a place in an editor
 * @property {(knot: string) => unknown} [play]
 */

const LINES_SHOWN = 60;
const HEADINGS = [
  ["target", "feeds", "Waits for"],
  ["target", "shuts", "Is shut out by"],
  ["target", "leads", "Is reached from"],
  ["source", "feeds", "Opens the way to"],
  ["source", "shuts", "Shuts out"],
  ["source", "leads", "Leads to"],
];

/**
 * @param {Spot} spot
 * @param {Record<string, string>} sources
 * @param {Actions} actions
 */
export function sourceAt({ file, line }, sources, { open }) {
  const place = `${file}:${line}`;
  const lines = (sources[file] ?? "").split("\n").slice(line - 1, line - 1 + LINES_SHOWN);
  const end = lines.findIndex((text, at) => at > 0 && /^\s*==/.test(text));
  return [
    open
      ? button({ class: "place" }, () => open({ file, line }), place)
      : element("p", { class: "place" }, place),
    file in sources &&
      element(
        "pre",
        { tabindex: 0 },
        lines
          .slice(0, end < 0 ? undefined : end)
          .join("\n")
          .trimEnd(),
      ),
  ];
}

/**
 * @param {MapNode} node
 * @param {Drawing} within
 * @param {Actions} actions
 */
export function aboutNode(node, { nodes, edges }, { play }) {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  const lists = HEADINGS.flatMap(([end, kind, heading]) => {
    const items = edges
      .filter((edge) => edge.kind === kind && (end === "source" ? edge.source : edge.target) === node.id)
      .map(({ source, target, words }) => {
        const other = end === "source" ? target : source;
        return element(
          "li",
          {},
          element("button", { "data-goes-to": other }, names.get(other)),
          element("code", {}, words),
        );
      });
    return items.length ? [element("h3", {}, heading), element("ul", {}, ...items)] : [];
  });
  const reached = node.reached === null ? "" : ` Playtests reached ${Math.round(100 * node.reached)}% of it.`;
  const isKnot = ["knot", "storylet"].includes(node.kind);
  return [
    element("h2", {}, node.name),
    element(
      "p",
      {},
      `${/^e/.test(node.kind) ? "An" : "A"} ${node.kind}${node.ends ? " that can end the game" : ""}.${reached}`,
    ),
    node.kind === "goal" && element("p", {}, node.notes.join("; ")),
    play && isKnot && button({ class: "action" }, () => play(node.id), "Play from here"),
    ...lists,
  ];
}
