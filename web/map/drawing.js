// Lays out some nodes with dagre, as buttons over the lines between them.
import { Graph, layout } from "@dagrejs/dagre";
import { element } from "../player/elements.js";

/** @import {MapEdge, MapNode} from "./shapes.js" */
/** @typedef {{x: number, y: number}} Point */

const HEIGHT = 30;

/** @param {string} tag */
export const drawn = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

/**
 * A line through some points, with an arrow at its end.
 * @param {Point[]} points
 * @param {MapEdge} edge
 */
export function arrow(points, { source, target, kind, words }) {
  const [first, ...rest] = points;
  const bends = rest.slice(0, -1).map(({ x, y }, at) => {
    const [next, share] = [rest[at + 1], at === rest.length - 2 ? 1 : 0.5];
    return `Q${x} ${y} ${x + (next.x - x) * share} ${y + (next.y - y) * share}`;
  });
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [left, right] = [-0.45, 0.45].map(
    (turn) => `${to.x - 8 * Math.cos(angle + turn)} ${to.y - 8 * Math.sin(angle + turn)}`,
  );
  const path = drawn("path");
  path.setAttribute(
    "d",
    `M${first.x} ${first.y}${bends.join("")}L${to.x} ${to.y}M${left}L${to.x} ${to.y}L${right}`,
  );
  Object.assign(path.dataset, { kind, source, target });
  path.appendChild(drawn("title")).textContent = words;
  return path;
}

/** @param {MapNode} node */
function buttonFor({ id, name, kind, ends, reached }) {
  const control = element(
    "button",
    { class: "node", "data-node": id, "data-kind": kind, "data-ends": ends },
    name,
  );
  if (reached !== null) {
    control.dataset.reached = reached ? "some" : "none";
    control.style.setProperty("--reached", `${100 * reached}%`);
  }
  return control;
}

/**
 * Nodes that are joined, directly or not.
 * @param {MapNode[]} nodes
 * @param {MapEdge[]} edges
 */
function clusters(nodes, edges) {
  const homes = new Map(nodes.map((node) => [node.id, [node]]));
  for (const { source, target } of edges) {
    const [one = [], other = []] = [homes.get(source), homes.get(target)];
    if (one === other) continue;
    for (const node of other) homes.set(node.id, one);
    one.push(...other);
  }
  return [...new Set(homes.values())].sort((a, b) => b.length - a.length);
}

/**
 * @param {MapNode[]} nodes
 * @param {MapEdge[]} edges
 * @param {boolean} isLabelled
 */
function laidOut(nodes, edges, isLabelled) {
  const graph = new Graph().setGraph({
    rankdir: isLabelled ? "TB" : "LR",
    nodesep: 10,
    edgesep: 8,
    ranksep: 44,
    marginx: 6,
    marginy: 6,
  });
  for (const { id, name } of nodes)
    graph.setNode(`:${id}`, { width: 30 + 7.4 * name.length, height: HEIGHT });
  for (const edge of edges) {
    const label = isLabelled && edge.words ? { width: 7 * edge.words.length, height: 12, labelpos: "c" } : {};
    if (graph.hasNode(`:${edge.source}`))
      graph.setEdge(`:${edge.source}`, `:${edge.target}`, { edge, ...label });
  }
  layout(graph);
  const [frame, lines] = [element("div", { class: "cluster" }), drawn("svg")];
  for (const { points, edge, x, y } of graph.edges().map((/** @type {any} */ each) => graph.edge(each))) {
    lines.append(arrow(points, edge));
    if (!(isLabelled && edge.words)) continue;
    const label = lines.appendChild(drawn("text"));
    label.textContent = edge.words;
    label.setAttribute("transform", `translate(${x} ${y + 4})`);
  }
  const buttons = nodes.map((node) => {
    const [{ x, y, width }, control] = [graph.node(`:${node.id}`), buttonFor(node)];
    Object.assign(control.style, {
      left: `${x - width / 2}px`,
      top: `${y - HEIGHT / 2}px`,
      width: `${width}px`,
    });
    return control;
  });
  Object.assign(frame.style, { width: `${graph.graph().width}px`, height: `${graph.graph().height}px` });
  frame.append(lines, ...buttons);
  return frame;
}

/**
 * @param {MapNode[]} nodes
 * @param {MapEdge[]} edges only those between the nodes are drawn
 * @param {boolean} isLabelled
 */
export function drawing(nodes, edges, isLabelled = false) {
  const ids = new Set(nodes.map(({ id }) => id));
  const within = edges.filter(({ source, target }) => ids.has(source) && ids.has(target));
  const parts = clusters(nodes, within);
  const alone = parts.filter((part) => part.length === 1).map(([node]) => buttonFor(node));
  return element(
    "div",
    { class: "drawing" },
    ...parts.filter((part) => part.length > 1).map((part) => laidOut(part, within, isLabelled)),
    alone.length > 0 && element("div", { class: "alone" }, ...alone),
  );
}
