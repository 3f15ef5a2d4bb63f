/** Builds the page's elements. Strings always become text, never markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes those that are false, null or undefined are left out
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === "" || value === 0) made.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(made, ...children);
}

/**
 * Replace an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => action());
  return made;
}

/** @param {string} name one of the icons in controls.css */
export function icon(name) {
  return element("span", { class: "icon", "data-icon": name, "aria-hidden": "true" });
}

/**
 * A labelled bar with its number.
 * @param {import("./protocol.js").Meter} meter
 * @param {HTMLElement} bar one that this function made before, so that it slides to the new value
 */
export function gauge({ label, value, min, max }, bar = element("div", { class: "meter", role: "meter" })) {
  const shown = Math.min(max, Math.max(min, value));
  const number = String(Math.round(value * 10) / 10);
  if (!bar.firstChild) bar.append(element("span"), element("b", { dir: "ltr" }), element("i"));
  bar.children[0].textContent = label;
  bar.children[1].textContent = number;
  for (const [name, fact] of Object.entries({ label, valuenow: shown, valuemin: min, valuemax: max })) {
    bar.setAttribute(`aria-${name}`, String(fact));
  }
  bar.style.setProperty("--full", String(max > min ? (shown - min) / (max - min) : 0));
  return bar;
}

/**
 * Move the focus, unless the player is in a dialog or, as in the Studio, outside the game altogether.
 * @param {HTMLElement | null | undefined} target
 */
export function offerFocus(target) {
  const active = document.activeElement;
  const framed = window.top !== window && !document.hasFocus();
  const elsewhere = active !== document.body && !root.contains(active);
  if (active !== target && !framed && !elsewhere) target?.focus({ preventScroll: true });
}

/** The element that holds the whole player. It is out of the page if last-resort.js has taken that over. */
export const root = document.getElementById("player") ?? document.createElement("div");
