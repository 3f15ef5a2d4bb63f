// What the editor knows of the game. It all comes from the compiler: see hubbub/publish/studio/editing.py.
import {
  acceptCompletion,
  autocompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { Prec, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, hoverTooltip, keymap, ViewPlugin } from "@codemirror/view";
import { element } from "../player/elements.js";

/** @import {Text} from "@codemirror/state" */
/** @typedef {{line: number, character: number}} Position */
/** @typedef {{file: string, range: {start: Position, end: Position}, text: string}} Spot */
/** @typedef {(method: string, ...values: unknown[]) => Promise<any>} Ask */

/**
 * @param {Text} doc
 * @param {number} offset
 * @returns {Position}
 */
export function positionOf(doc, offset) {
  const { number, from } = doc.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

/**
 * @param {Text} doc
 * @param {Position} position
 */
export function offsetOf(doc, { line, character }) {
  const { from, to } = doc.line(Math.max(1, Math.min(line + 1, doc.lines)));
  return Math.min(from + character, to);
}

/**
 * Nothing is chosen until Tab or an arrow key says so, so Enter leaves what was typed as it is.
 * @param {Ask} ask
 * @param {string} file
 */
export function completing(ask, file) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const source = async (context) => {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[\p{L}\p{N}_?@.!"]/u)) return null;
    const { start, offers } = await ask("complete", file, positionOf(state.doc, pos));
    const from = offsetOf(state.doc, start);
    // A line that opens with a capital is most likely prose.
    const isProse = !explicit && /\.ink$/i.test(file) && /^\p{Lu}/u.test(state.sliceDoc(from, pos));
    const options = offers
      .filter((/** @type {any} */ { ending, kind }) => !(isProse && ending && kind === "character"))
      .map((/** @type {any} */ { label, detail, ending }) => ({ label, detail, apply: label + ending }));
    return { from, options, validFor: (text) => pos > from && /^[?@]?[\p{L}\p{N}_]+$/u.test(text) };
  };
  const take = (/** @type {EditorView} */ view) =>
    completionStatus(view.state) === "active" &&
    (Boolean(selectedCompletion(view.state)) || moveCompletionSelection(true)(view)) &&
    acceptCompletion(view);
  return [
    autocompletion({ override: [source], icons: false, selectOnOpen: false, interactionDelay: 0 }),
    Prec.high(keymap.of([{ key: "Tab", run: take }])),
  ];
}

/**
 * @param {Ask} ask
 * @param {string} file
 * @param {(file: string) => HTMLElement} picture
 */
export function hovering(ask, file, picture) {
  return hoverTooltip(async ({ state }, pos) => {
    const found = await ask("hover", file, positionOf(state.doc, pos));
    const word = state.wordAt(pos);
    if (!found || !word) return null;
    const portrait =
      found.pictures.length > 0 && element("div", { class: "portrait" }, ...found.pictures.map(picture));
    const dom = element(
      "div",
      { class: "about" },
      portrait,
      element("p", {}, found.words),
      element("pre", {}, found.code),
    );
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  });
}

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const recolour = StateEffect.define();

/** Until the compiler answers, the colours move with the text. */
const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, { changes, effects }) => effects.find((each) => each.is(recolour))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Only prose is left to the browser's spell-checker.
 * @param {Text} doc
 * @param {[number, number, number, string][]} spans
 */
function decorations(doc, spans) {
  /** @type {RangeSetBuilder<Decoration>} */
  const all = new RangeSetBuilder();
  for (const [line, start, end, kind] of spans) {
    const [from, to] = [start, end].map((character) => offsetOf(doc, { line, character }));
    const mark = Decoration.mark({ class: `is-${kind}`, attributes: { spellcheck: "false" } });
    if (kind !== "prose" && from < to) all.add(from, to, mark);
  }
  return all.finish();
}

/**
 * @param {Ask} ask
 * @param {string} file
 */
export function colouring(ask, file) {
  const asking = ViewPlugin.define((view) => {
    let [isAsking, isOpen] = [false, true];
    const refresh = async () => {
      if (isAsking) return;
      isAsking = true;
      await null; // The project hears of the edit first.
      const { doc } = view.state;
      const spans = await ask("colours", file).catch(() => []);
      isAsking = false;
      if (!isOpen) return;
      if (doc.eq(view.state.doc)) view.dispatch({ effects: recolour.of(decorations(doc, spans)) });
      else refresh();
    };
    refresh();
    return {
      update: ({ docChanged }) => docChanged && refresh(),
      destroy() {
        isOpen = false;
      },
    };
  });
  return [colours, asking];
}
