/** Turns a writer's line into elements, keeping only a safe subset of HTML. */

import DOMPurify from "dompurify";
import { element } from "./elements.js";
import { manifest, urlOf } from "./manifest.js";

/**
 * Mark an element as the writer's, so that none of our classes applies to it, and give it what the engine sent
 * in place of a style or a file's address.
 * @param {HTMLElement} part
 */
function finish(part) {
  const { style, file } = part.dataset;
  if (part.hasAttribute("class")) part.dataset.written = "";
  if (style) part.style.cssText = style;
  if (part instanceof HTMLImageElement) {
    if (urlOf(file)) part.src = urlOf(file) ?? "";
    else part.replaceWith(part.alt);
  } else if (part instanceof HTMLAnchorElement) {
    const address = part.getAttribute("href") ?? "";
    const href = urlOf(file) ?? webAddress(address);
    if (href)
      Object.assign(part, {
        href: href + (file ? anchorOf(address) : ""),
        target: "_blank",
        rel: "noopener",
      });
    else part.removeAttribute("href");
  }
}

/** @param {string} address */
export function webAddress(address) {
  return /^(https?:\/\/|mailto:)/i.test(address) ? address : null;
}

/** @param {string} address */
export function anchorOf(address) {
  return /#.*/.exec(address)?.[0] ?? "";
}

/** @param {string} html */
function sanitized(html) {
  return (
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS: manifest.html.tags,
      ALLOWED_ATTR: manifest.html.attributes,
      ADD_URI_SAFE_ATTR: ["data-file", "data-style"],
      ALLOW_DATA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment()
  );
}

/**
 * @param {{html: string}} words
 * @returns {Node}
 */
export function markup({ html }) {
  if (!/[<&]/.test(html)) return document.createTextNode(html);
  const fragment = document.adoptNode(sanitized(html));
  for (const part of fragment.querySelectorAll("*")) finish(/** @type {HTMLElement} */ (part));
  return fragment;
}

/**
 * The attributes of a line or an option. Its classes are the writer's, but for the one that themes know it by.
 * @param {"line" | "option"} kind
 * @param {string[]} classes
 */
export function writtenAs(kind, classes) {
  return { class: [kind, ...classes].join(" "), "data-written": kind };
}

/**
 * The words of a line without their markup, for speaking and for captions.
 * @param {{html: string}} words
 */
export function plainText({ html }) {
  return /[<&]/.test(html) ? (sanitized(html).textContent ?? "") : html;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A line runs the way the page does, even if it opens with a name in another script. Only one that is wholly in
 * the other direction, as an untranslated line may be, runs its own way.
 * @param {{html: string}} words
 */
export function directionOf({ html }) {
  const letters = html.replace(/<[^>]*>/g, "").match(/\p{L}/gu) ?? [];
  const page = document.documentElement.dir;
  return letters.some((letter) => RIGHT_TO_LEFT.test(letter) === (page === "rtl")) ? page : "auto";
}

/**
 * The pictures that Inky's `IMAGE` tag puts with a line.
 * @param {string[]} files
 */
export function illustrations(files) {
  return files
    .map(urlOf)
    .filter(Boolean)
    .map((src) => element("img", { class: "illustration", src, alt: "" }));
}
