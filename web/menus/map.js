/** The map: the writer's own picture, or else places laid out by their exits. */

import { button, element, icon } from "../player/elements.js";
import { ask } from "../player/engine.js";
import { urlOf } from "../player/manifest.js";
import { decide } from "../player/playthrough.js";
import { t } from "../player/words.js";

/** @import {MapPlace} from "../player/protocol.js" */

const ROUNDS = 60;

/**
 * How many exits apart each two places are. Those with no way between them count as two apart.
 * @param {number} count
 * @param {number[][]} roads
 */
function distances(count, roads) {
  /** @type {number[][]} */
  const neighbours = Array.from({ length: count }, () => []);
  for (const [from, to] of roads) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  return neighbours.map((_, origin) => {
    const steps = new Map([[origin, 0]]);
    for (const [place, far] of steps) {
      for (const next of neighbours[place]) if (!steps.has(next)) steps.set(next, far + 1);
    }
    return neighbours.map((_, place) => steps.get(place) ?? 2);
  });
}

/**
 * Stress majorization: each place in turn moves to where its distances from the others fit best.
 * @param {number[][]} apart
 */
function positions(apart) {
  const points = apart.map((_, index) => ({
    x: Math.cos(index * 2.4) * (index + 1),
    y: Math.sin(index * 2.4) * (index + 1),
  }));
  for (let round = 0; round < ROUNDS && points.length > 1; round++) {
    points.forEach((point, i) => {
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, j) => {
        if (i === j) return;
        const weight = apart[i][j] ** -2;
        const stretch = apart[i][j] / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
        x += weight * (other.x + (point.x - other.x) * stretch);
        y += weight * (other.y + (point.y - other.y) * stretch);
        total += weight;
      });
      Object.assign(point, { x: x / total, y: y / total });
    });
  }
  return points;
}

/**
 * Turn a layout so that its two farthest places lie along the longer side of the screen.
 * @param {{x: number, y: number}[]} points
 */
function turned(points) {
  const farthest = (/** @type {{x: number, y: number}} */ from) =>
    points.reduce((a, b) =>
      Math.hypot(a.x - from.x, a.y - from.y) >= Math.hypot(b.x - from.x, b.y - from.y) ? a : b,
    );
  const one = farthest(points[0]);
  const other = farthest(one);
  const angle = Math.atan2(other.y - one.y, other.x - one.x) + (innerWidth < innerHeight ? Math.PI / 2 : 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function drawing(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * @param {MapPlace} place
 * @param {MapPlace[]} places
 * @param {string} left
 * @param {string} top
 */
function pinOf({ id, name, here, visited, exits, canTravel }, places, left, top) {
  const ways = places
    .filter((each) => exits.includes(each.id))
    .map((each) => each.name)
    .join(", ");
  const marks = { class: visited || here ? "pin" : "pin unvisited", "aria-current": here && "location" };
  const content = [
    here && icon("place"),
    name,
    ways && element("span", { class: "unseen" }, ` ${t("Leads to {places}", { places: ways })}`),
  ];
  const pin = canTravel
    ? button(marks, () => decide({ op: "travel", place: id }), ...content)
    : element("span", marks, ...content);
  Object.assign(pin.style, { left, top });
  return element("li", {}, pin);
}

/**
 * A place that the writer has not put on the picture is listed under it.
 * @param {string} src
 * @param {MapPlace[]} places
 */
function pictured(src, places) {
  const pins = (isPlaced = true) =>
    places
      .filter(({ at }) => Boolean(at) === isPlaced)
      .map((place) => pinOf(place, places, `${place.at?.[0]}%`, `${place.at?.[1]}%`));
  const chart = element("div", {}, element("img", { src, alt: "" }), element("ul", {}, ...pins()));
  return element(
    "div",
    { class: "chart", role: "group", "aria-label": t("Map") },
    chart,
    element("ul", { class: "row" }, ...pins(false)),
  );
}

export async function mapMenu() {
  const { map } = await ask({ op: "map" });
  return [map && drawMap(map)];
}

/** @param {import("../player/protocol.js").Map} map */
export function drawMap({ image, places }) {
  const src = urlOf(image);
  if (src) return pictured(src, places);
  const indexOf = new Map(places.map(({ id }, index) => [id, index]));
  const exits = places.map((place) => place.exits.flatMap((id) => indexOf.get(id) ?? []));
  const roads = exits.flatMap((targets, from) => targets.map((to) => [from, to]));
  const points = turned(positions(distances(places.length, roads)));
  const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, span] = [Math.min(...values) - 0.45, Math.max(...values) - Math.min(...values) + 0.9];
    return { span, shares: values.map((value) => `${((value - least) / span) * 100}%`) };
  });
  const lines = drawing("svg", { "aria-hidden": "true" });
  for (const [from, to] of roads) {
    const ends = {
      x1: across.shares[from],
      y1: down.shares[from],
      x2: across.shares[to],
      y2: down.shares[to],
    };
    lines.append(drawing("line", ends));
  }
  const pins = places.map((place, index) => pinOf(place, places, across.shares[index], down.shares[index]));
  const sheet = element("div", {}, lines, element("ul", {}, ...pins));
  sheet.style.setProperty("--across", String(across.span));
  sheet.style.setProperty("--down", String(down.span));
  return element("div", { class: "map card", tabindex: 0, role: "group", "aria-label": t("Map") }, sheet);
}
