/** What the player knows: people, hearsay, stories and places. The engine has left out every secret. */

import { hueOf } from "../art/paint.js";
import { element, gauge } from "../player/elements.js";
import { ask } from "../player/engine.js";
import { t } from "../player/words.js";
import { portraitOf } from "../screens/scene.js";
import { drawMap } from "./map.js";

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
  const face = element("div", { class: "face" }, element("img", { src: portraitOf(person), alt: "" }));
  const card = element(
    "li",
    { class: "person card" },
    element("div", { class: "row" }, face, element("h3", {}, person.name)),
    ...person.feelings.map(feelingOf),
  );
  card.style.setProperty("--hue", String(hueOf(person.id)));
  return card;
}

/** @param {NonNullable<Journal["heard"]>[number]} news */
function hearsay({ text, source, when }) {
  const origin = source ? t("Heard from {name}", { name: source }) : t("At first hand");
  return element(
    "li",
    { class: "hearsay card" },
    element("p", {}, text),
    element("p", { class: "aside" }, [origin, when].filter(Boolean).join(" · ")),
  );
}

/** @param {NonNullable<Journal["arcs"]>[number]} arc */
function arcCard({ text, steps }) {
  return element("li", { class: "card" }, element("h3", {}, text), list("ol", steps));
}

/**
 * @template T
 * @param {string} heading
 * @param {T[] | null | undefined} items
 * @param {(item: T) => HTMLElement} draw
 */
function section(heading, items, draw) {
  if (!items?.length) return null;
  return element(
    "section",
    {},
    element("h2", {}, heading),
    element("ul", { class: "cards" }, ...items.map(draw)),
  );
}

export async function journalMenu() {
  const { journal } = await ask({ op: "journal" });
  const sections = [
    section(t("People"), journal?.people, personCard),
    journal?.places?.length
      ? element("section", {}, element("h2", {}, t("Map")), drawMap(journal.places))
      : null,
    section(t("The story so far"), journal?.arcs?.reverse(), arcCard),
    section(t("What you have heard"), journal?.heard?.reverse(), hearsay),
  ];
  return sections.some(Boolean) ? sections : [element("p", { class: "empty" }, t("Nothing yet."))];
}
