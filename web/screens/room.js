/** Lays out a place that is being explored: no marker is out of sight, and nobody stands behind one. */

import { room } from "./explore.js";

/** @import {Scene} from "../stage/scene.js" */

/** The least width in which a name tag can stand under its figure. */
const TAG_PIXELS = 120;
const EDGE = 0.07;

/** @param {Element} part */
function centreOf(part) {
  const { left, top, width, height } = part.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {{x: number, y: number}} point
 * @param {Element} part
 * @param {number} margin
 */
function isWithin({ x, y }, part, margin) {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/**
 * Places spread evenly over whatever is not within `clearance` of something that is taken.
 * @param {number} count
 * @param {number[]} taken
 * @param {number} clearance
 * @returns {number[]}
 */
function standingRoom(count, taken, clearance) {
  const all = Array.from({ length: 101 }, (_, at) => EDGE + (at / 100) * (1 - 2 * EDGE));
  const free = all.filter((spot) => taken.every((other) => Math.abs(spot - other) > clearance));
  if (free.length < 4 * count && clearance > 0.02) return standingRoom(count, taken, clearance * 0.7);
  const spots = free.length ? free : all;
  return Array.from(
    { length: count },
    (_, at) => spots[Math.floor(((at + 0.75) / (count + 0.5)) * spots.length)],
  );
}

/**
 * @param {Scene} scene
 * @param {Element[]} covers whatever lies over the scene
 */
export function arrangeRoom(scene, covers) {
  let { markers } = room;
  for (const marker of markers) marker.show(true);
  // A marker that moves to the menu makes that taller, which may cover another.
  for (let count = -1; count !== markers.length; ) {
    count = markers.length;
    const parts = covers
      .flatMap((cover) => [...cover.children])
      .filter((part) => part !== room.pointer?.menu);
    markers = markers.filter(({ spot, show }) => {
      const point = centreOf(spot);
      const isInSight =
        isWithin(point, scene.element, -12) && !parts.some((part) => isWithin(point, part, 12));
      if (!isInSight) show(false);
      return isInSight;
    });
  }
  const people = [...room.tags].flatMap(([id, tag]) => {
    const figure = scene.cast.figureOf(id);
    return figure ? [{ tag, figure }] : [];
  });
  if (!people.length) return;
  const { left, width } = scene.element.getBoundingClientRect();
  const taken = markers.map(({ spot }) => (centreOf(spot).x - left) / width);
  const spots = standingRoom(people.length, taken, (0.3 * people[0].figure.offsetWidth + 14) / width);
  const gaps = spots.slice(1).map((spot, at) => (spot - spots[at]) * width);
  const list = people[0].tag.closest("ul");
  const isAligned = people.length === room.tags.size && Math.min(...gaps) >= TAG_PIXELS;
  list?.classList.toggle("aligned", isAligned && Math.abs(list.offsetWidth - width) < 80);
  for (const [at, { tag, figure }] of people.entries()) {
    for (const part of [figure, tag.parentElement]) part?.style.setProperty("--at", String(spots[at]));
  }
  room.pointer?.place();
}
