// Draws a build's diagnostics, each with its source line.
import { element } from "../player/elements.js";

/**
 * @typedef {object} Diagnostic
 * @property {string} file
 * @property {number} line
 * @property {number} column counted in characters, from 1
 * @property {number} length
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} source the line that holds the mistake
 * @property {{title: string, edits: {range: any, newText: string}[]}[]} [fixes] in the Studio
 */

const MOST_SHOWN = 100;

/**
 * A diagnostic's line in three pieces: before the mistake, the mistake, and after it.
 * @param {Diagnostic} diagnostic
 * @param {string} line
 * @returns {[string, string, string]}
 */
export function pieces({ column, length }, line) {
  const characters = [...line];
  const piece = (/** @type {number} */ from, to = characters.length) => characters.slice(from, to).join("");
  return [piece(0, column - 1), piece(column - 1, column - 1 + length), piece(column - 1 + length)];
}

/** @param {Diagnostic[]} diagnostics */
export function hasErrors(diagnostics) {
  return diagnostics.some(({ severity }) => severity === "error");
}

/**
 * As in "1 error, 2 warnings".
 * @param {Diagnostic[]} diagnostics
 */
export function tally(diagnostics) {
  return ["error", "warning"]
    .map((kind) => /** @type {const} */ ([kind, diagnostics.filter((each) => each.severity === kind).length]))
    .filter(([, count]) => count)
    .map(([kind, count]) => `${count} ${kind}${count > 1 ? "s" : ""}`)
    .join(", ");
}

/**
 * Errors come first.
 * @param {Diagnostic[]} diagnostics
 * @param {(diagnostic: Diagnostic) => void} [go] makes each place a button
 */
export function problemList(diagnostics, go) {
  const ordered = [...diagnostics].sort((a, b) => a.severity.localeCompare(b.severity));
  const items = ordered.slice(0, MOST_SHOWN).map((diagnostic) => {
    const { file, line, column, severity, message, source } = diagnostic;
    const place = element(go ? "button" : "span", { class: "problem-place" }, `${file}:${line}:${column}`);
    place.onclick = () => go?.(diagnostic);
    const item = element(
      "li",
      { "data-severity": severity, "data-testid": "problem" },
      element("p", {}, element("b", {}, severity), place, message),
    );
    if (source.trim()) {
      const [before, mistake, after] = pieces(diagnostic, source);
      const marked = element("mark", {}, mistake.slice(0, 200) || " ");
      item.append(element("pre", {}, before.slice(-80).trimStart(), marked, after.slice(0, 80)));
    }
    return item;
  });
  return element("ol", { class: "problems" }, ...items);
}
