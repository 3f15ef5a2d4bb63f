/** What the player knows: people, hearsay, stories and places. The engine has left out every secret. */

import { button, element, fill, gauge } from "../player/elements.js";
import { ask } from "../player/engine.js";
import { playthrough } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { markSeen } from "../saves/seen.js";
import { markNews } from "../screens/tools.js";
import { faceOf } from "../stage/face.js";
import { drawMap } from "./map.js";
import { matterSheet, sighting, whereaboutsSheet } from "./notebook.js";

/** @import {Feeling, Journal} from "../player/protocol.js" */

/**
 * @param {"ul" | "ol"} tag
 * @param {string[]} texts
 */
function list(tag, texts) {
  return (
    texts.length > 0 && element(tag, { class: "points" }, ...texts.map((text) => element("li", {}, text)))
  );
}

/** @param {Feeling} feeling */
function feelingOf({ stat, reasons, ...amount }) {
  return element("div", {}, gauge({ label: stat, ...amount }), list("ul", reasons));
}

/** @param {NonNullable<Journal["people"]>[number]} person */
function personCard(person) {
  return element(
    "li",
    { class: "person card" },
    element("div", { class: "row" }, faceOf(person, "large"), element("h3", {}, person.name)),
    ...person.feelings.map(feelingOf),
    person.knows.length > 0 &&
      element("div", {}, element("p", { class: "aside" }, t("Knows of")), list("ul", person.knows)),
  );
}

/** @param {NonNullable<Journal["arcs"]>[number]} arc */
function arcCard({ text, steps }) {
  return element("li", { class: "card" }, element("h3", {}, text), list("ol", steps));
}

/**
 * @template T
 * @param {T[] | null | undefined} items
 * @param {(item: T) => HTMLElement} draw
 */
function cards(items, draw, kind = "cards") {
  return items?.length ? element("ul", { class: kind }, ...items.map(draw)) : null;
}

/** @param {number} pages how many of the notebook's pages to show */
export async function journalMenu(pages = 1) {
  const { journal } = await ask({ op: "journal", pages });
  const matters = (routine = false) => journal?.matters?.filter(({ isRoutine }) => isRoutine === routine);
  /** @type {[string, HTMLElement | null][]} */
  const parts = [
    [t("What you have heard"), cards(matters(), matterSheet, "sheets")],
    [t("Who was where"), cards(journal?.whereabouts, whereaboutsSheet, "sheets")],
    [t("People"), cards(journal?.people, personCard)],
    [t("Map"), journal?.map?.places.length ? drawMap(journal.map) : null],
    [t("The story so far"), cards(journal?.arcs?.reverse(), arcCard)],
    [t("What you have seen"), cards(matters(true), sighting)],
  ];
  const sections = parts
    .filter(([, content]) => content)
    .map(([heading, content]) => element("section", { tabindex: -1 }, element("h2", {}, heading), content));
  if (playthrough.view?.note) markSeen(playthrough.view.note);
  markNews(false);
  if (!sections.length) return [element("p", { class: "empty" }, t("Nothing yet."))];
  const more = button({ class: "button further" }, () => turn(more, pages + 1), t("Earlier entries"));
  return [sections.length > 2 && contents(sections), ...sections, journal?.hasMore && more];
}

/** @param {HTMLElement[]} sections */
function contents(sections) {
  const go = (/** @type {HTMLElement} */ section) => {
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  };
  const links = sections.map((each) =>
    button({ class: "chip" }, () => go(each), each.firstChild?.textContent),
  );
  return element("nav", { class: "contents", "aria-label": t("Journal") }, ...links);
}

/**
 * @param {HTMLElement} more
 * @param {number} pages
 */
async function turn(more, pages) {
  const body = more.parentElement;
  if (body) fill(body, ...(await journalMenu(pages))).focus({ preventScroll: true });
}
