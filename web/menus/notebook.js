/** The journal's pages of talk: each matter with its versions side by side, and who was where. */

import { element, icon } from "../player/elements.js";
import { t } from "../player/words.js";
import { hasSeen, markSeen } from "../saves/seen.js";
import { faceOf } from "../stage/face.js";

/** @import {Account, Link, Matter, Placing, Version, Whereabouts} from "../player/protocol.js" */

/** Neighbours are far apart, and each is also told by its letter. */
const HUES = [222, 18, 152, 292, 46, 340, 190];

/** @param {number} version */
const letterOf = (version) => (version < 26 ? String.fromCharCode(65 + version) : String(version + 1));

/**
 * @template {HTMLElement} Part
 * @param {Part} part
 * @param {number | null} version
 */
function inColourOf(part, version) {
  if (version !== null) part.style.setProperty("--version", String(HUES[version % HUES.length]));
  return part;
}

/** @param {number} version */
const letter = (version) => inColourOf(element("b", { class: "letter" }, letterOf(version)), version);

/**
 * An entry is new only the first time that it is shown.
 * @param {string} key
 */
function newMark(key) {
  if (hasSeen(key)) return null;
  markSeen(key);
  return element("span", { class: "fresh" }, t("New"));
}

/** @param {Account} account */
function accountRow({ key, kind, who, how, when, isFirstHand, isWithdrawn, isEcho }) {
  const sign = icon(kind === "said" || kind === "reached" ? "said" : isFirstHand ? "saw" : "heard");
  const notes = [when, isWithdrawn && t("Withdrawn"), isEcho && t("Your own story, come back")];
  return element(
    "li",
    { class: isWithdrawn ? "account withdrawn" : "account", "data-testid": "account" },
    who ? faceOf(who) : element("span", { class: "face small" }, icon(kind === "known" ? "known" : "saw")),
    element(
      "p",
      {},
      element("span", {}, how),
      element("small", {}, sign, notes.filter(Boolean).join(" · "), kind !== "said" && newMark(key)),
    ),
  );
}

/**
 * @param {Version} version
 * @param {number} number
 */
function versionCard({ text, accounts, rivals, doubts }, number) {
  const against =
    rivals.length > 0 && t("Clashes with {versions}", { versions: rivals.map(letterOf).join(", ") });
  const clashes = [against, ...doubts].filter(Boolean);
  const card = element(
    "li",
    { class: "version" },
    element("blockquote", { dir: "auto" }, letter(number), text),
    element("ul", { class: "accounts" }, ...accounts.map(accountRow)),
    ...clashes.map((words) => element("p", { class: "clash", "data-testid": "clash" }, icon("clash"), words)),
  );
  return inColourOf(card, number);
}

/**
 * @param {Link} link
 * @returns {HTMLElement}
 */
function branch({ who, version, origin, onward }) {
  const origins = { saw: t("says they saw it"), unknown: t("source unknown"), own: t("your story"), "": "" };
  const person = element(
    "div",
    { class: origin === "unknown" ? "teller untraced" : "teller" },
    faceOf(who),
    element("p", {}, who.name, origin && element("small", {}, origins[origin])),
    version !== null && letter(version),
  );
  const next = onward.length > 0 && element("ul", { "aria-label": t("Passed on to") }, ...onward.map(branch));
  return element("li", {}, inColourOf(person, version), next);
}

/** @param {Link[]} path */
function rumourMap(path) {
  const label = t("How it travelled");
  return (
    path.some(({ onward }) => onward.length) &&
    element(
      "div",
      { class: "path", role: "group", "aria-label": label, tabindex: 0 },
      element("h4", {}, label),
      element("ul", {}, ...path.map(branch)),
    )
  );
}

/** @param {Matter} matter */
export function matterSheet({ title, when, versions, path }) {
  return element(
    "li",
    { class: "matter", "data-testid": "matter" },
    element("header", {}, element("h3", { dir: "auto" }, title), element("p", { class: "aside" }, when)),
    element("ol", { class: "versions" }, ...versions.map(versionCard)),
    rumourMap(path),
  );
}

/** @param {Matter} matter */
export function sighting({ title, when, times }) {
  const notes = [t("At first hand"), when, times > 1 && `×${times}`];
  return element(
    "li",
    { class: "hearsay card" },
    element("p", { dir: "auto" }, title),
    element("p", { class: "aside" }, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {Placing} placing */
function placingMark({ by, isOwnWord, isWithdrawn, isDisputed }) {
  const state = isWithdrawn ? "withdrawn" : isDisputed ? "disputed" : isOwnWord ? "own" : "vouched";
  return element(
    "span",
    { class: `placing ${state}` },
    state === "disputed" && icon("clash"),
    isOwnWord ? t("Own word") : by,
    isWithdrawn && element("span", { class: "unseen" }, ` ${t("Withdrawn")}`),
    state === "disputed" && element("span", { class: "unseen" }, ` ${t("Disputed")}`),
  );
}

/** @param {Whereabouts} grid */
export function whereaboutsSheet({ title, when, places, people }) {
  const head = element(
    "tr",
    {},
    element("td"),
    ...places.map((name) => element("th", { scope: "col" }, name)),
  );
  const rows = people.map(({ who, placings }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("div", {}, faceOf(who), who.name)),
      ...places.map((_, at) =>
        element("td", {}, ...placings.filter(({ place }) => place === at).map(placingMark)),
      ),
    ),
  );
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
  return element(
    "li",
    { class: "matter", "data-testid": "whereabouts" },
    element(
      "header",
      {},
      element("h3", { dir: "auto" }, title || when),
      title && element("p", { class: "aside" }, when),
    ),
    element("div", { class: "grid", role: "group", "aria-label": t("Who was where"), tabindex: 0 }, table),
    element("p", { class: "aside" }, t("Each mark says whose word it is.")),
  );
}
