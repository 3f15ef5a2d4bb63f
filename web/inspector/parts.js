// The small pieces that the inspector's panels are built from.
import { element, fill } from "../player/elements.js";

/** @import { Child } from "../player/elements.js" */
/** @import {Step, Value} from "./replies.js" */

/** @param {string} words */
export function note(words) {
  return element("p", { class: "note" }, words);
}

/**
 * @param {string} words
 * @param {string} [tone] names its colour in the stylesheet
 */
export function badge(words, tone = words) {
  return element("span", { class: "badge", "data-tone": tone }, words);
}

/**
 * As in "1 cast" and "2 casts".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Says that a list is empty, or has been cut short.
 * @param {number} shown
 * @param {number} total
 * @param {string} empty
 */
export function remainder(shown, total, empty) {
  return total ? total > shown && note(`Showing ${shown} of ${total}.`) : note(empty);
}

/**
 * A bar with its figure beside it.
 * @param {number} share from 0 to 1
 * @param {string} [figure]
 */
export function bar(share, figure = `${share > 0 && share < 0.01 ? "<1" : Math.round(share * 100)}%`) {
  const made = element("span", { class: "bar" }, element("i"), figure);
  made.style.setProperty("--share", String(Math.min(1, Math.max(0, share))));
  return made;
}

/** @param {Record<string, Value>} cast */
export function bindings(cast) {
  return Object.entries(cast)
    .map(([name, value]) => `?${name} = ${value}`)
    .join(", ");
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}

/**
 * A query's statements, each with the rows that are left after it.
 * @param {Step[]} steps
 */
export function funnel(steps) {
  const items = steps.map(({ statement, rows }) =>
    element(
      "li",
      { "data-state": rows ? "passes" : rows === 0 ? "blocks" : "unreached" },
      element("code", {}, statement),
      element("span", {}, rows === null ? "" : counted(rows, "row")),
    ),
  );
  return steps.length > 0 && element("ol", { class: "funnel" }, ...items);
}

/**
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const made = element("form", {}, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return made;
}

/**
 * @param {string} label
 * @param {() => void} changed
 */
export function searchBox(label, changed) {
  const box = element("input", { type: "search", placeholder: label, "aria-label": label });
  box.addEventListener("input", changed);
  return box;
}

/**
 * @param {string} label
 * @param {() => void} changed
 */
export function picker(label, changed) {
  const select = element("select", { "aria-label": label, title: label });
  select.addEventListener("change", changed);
  return select;
}

/**
 * Give a picker its options. They are left alone if they are the same, since it may be open.
 * @param {HTMLSelectElement} select
 * @param {{id: string, name: string}[]} options
 * @param {string} [chosen]
 */
export function offer(select, options, chosen = select.value) {
  const listed = JSON.stringify(options);
  if (select.dataset.listed !== listed) {
    select.dataset.listed = listed;
    fill(select, ...options.map(({ id, name }) => element("option", { value: id }, name)));
  }
  select.value = options.some(({ id }) => id === chosen) ? chosen : (options[0]?.id ?? "");
}

/**
 * A value that is set by typing over it.
 * @param {string} label
 * @param {Value | boolean} value
 * @param {(value: string) => unknown} set
 */
export function field(label, value, set) {
  const isFlag = typeof value === "boolean";
  const type = isFlag ? "checkbox" : typeof value === "number" ? "number" : "text";
  const input = element("input", { type, step: type === "number" && "any", "aria-label": label });
  if (isFlag) input.checked = value;
  else input.value = String(value);
  input.addEventListener("change", () => set(isFlag ? String(input.checked) : input.value));
  return input;
}

/**
 * Replace what a panel shows. The focus stays on the control with the same label.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const label = parent.querySelector(":focus")?.ariaLabel;
  fill(parent, ...children);
  const again = label && parent.querySelector(`[aria-label="${CSS.escape(label)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
