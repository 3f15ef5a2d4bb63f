// The text editor. Each file keeps its own cursor and history while the Studio is open.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { pieces } from "../dev/problems.js";
import { colouring, completing, hovering, offsetOf, positionOf } from "./knowledge.js";

const INK_COMMENTS = EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]);

/** editor.css gives these their colours. */
const COLOURS = tagHighlighter([
  { tag: tags.heading, class: "is-heading" },
  { tag: tags.comment, class: "is-comment" },
  { tag: [tags.meta, tags.escape], class: "is-tag" },
  { tag: [tags.keyword, tags.operatorKeyword], class: "is-mark" },
  { tag: [tags.link, tags.propertyName], class: "is-link" },
  { tag: tags.labelName, class: "is-speaker" },
  { tag: [tags.variableName, tags.macroName], class: "is-name" },
  { tag: [tags.string, tags.number], class: "is-value" },
]);

/**
 * A change from outside the editor, such as a rename, keeps the cursor and can be undone.
 * @param {EditorState} state
 * @param {string} text
 */
function changedTo(state, text) {
  const [old, wanted] = [state.doc.toString(), state.toText(text).toString()];
  if (old === wanted) return state;
  let [from, kept] = [0, 0];
  while (old[from] === wanted[from]) from++;
  while (from + kept < Math.min(old.length, wanted.length) && old.at(-1 - kept) === wanted.at(-1 - kept))
    kept++;
  const insert = wanted.slice(from, wanted.length - kept);
  return state.update({ changes: { from, to: old.length - kept, insert } }).state;
}

export class Editor {
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  /** @type {string | undefined} */
  #name;
  /** The game's, for the spell-checker. */
  language = "en";
  /** @type {import("@codemirror/view").KeyBinding[]} */
  keys = [];

  /**
   * @param {HTMLElement} parent
   * @param {(name: string, text: string) => void} onEdit
   * @param {import("./knowledge.js").Ask} ask
   * @param {(file: string) => HTMLElement} picture
   */
  constructor(parent, onEdit, ask, picture) {
    this.view = new EditorView({ parent });
    this.onEdit = onEdit;
    this.ask = ask;
    this.picture = picture;
  }

  get position() {
    return positionOf(this.view.state.doc, this.view.state.selection.main.head);
  }

  /** Another project's files have histories of their own. */
  forget() {
    this.#states.clear();
    this.#name = undefined;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  open(name, text) {
    if (this.#name) this.#states.set(this.#name, this.view.state);
    this.#name = name;
    const known = this.#states.get(name);
    const state = known ? changedTo(known, text) : this.#newState(name, text);
    this.view.setState(state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main, { y: "center" }) });
  }

  /** @param {import("../dev/problems.js").Diagnostic[]} diagnostics of all files */
  mark(diagnostics) {
    const marks = diagnostics
      .filter(({ file }) => file === this.#name)
      .map((each) => ({
        ...this.#span(each),
        severity: each.severity,
        message: each.message,
        actions: this.#fixes(each),
      }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** @param {import("../dev/problems.js").Diagnostic} diagnostic of the open file */
  select(diagnostic) {
    this.#select(this.#span(diagnostic));
  }

  /** @param {import("./knowledge.js").Spot["range"]} range in the open file */
  goTo({ start, end }) {
    const { doc } = this.view.state;
    this.#select({ from: offsetOf(doc, start), to: offsetOf(doc, end) });
  }

  /** @param {import("../dev/problems.js").Diagnostic} diagnostic */
  #fixes({ fixes = [] }) {
    const { doc } = this.view.state;
    return fixes.map(({ title, edits }) => {
      const changes = edits.map(({ range, newText }) => ({
        from: offsetOf(doc, range.start),
        to: offsetOf(doc, range.end),
        insert: newText,
      }));
      return { name: title, apply: () => doc.eq(this.view.state.doc) && this.view.dispatch({ changes }) };
    });
  }

  /** @param {{from: number, to: number}} span */
  #select({ from, to }) {
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }

  /** @param {import("../dev/problems.js").Diagnostic} diagnostic */
  #span(diagnostic) {
    const { doc } = this.view.state;
    const line = doc.line(Math.max(1, Math.min(diagnostic.line, doc.lines)));
    const [before, mistake] = pieces(diagnostic, line.text);
    return { from: line.from + before.length, to: line.from + before.length + mistake.length };
  }

  /**
   * @param {string} name
   * @param {string} doc
   */
  #newState(name, doc) {
    const isInk = /\.ink$/i.test(name);
    const isYaml = /\.ya?ml$/i.test(name);
    return EditorState.create({
      doc,
      extensions: [
        isInk ? [INK_COMMENTS, colouring(this.ask, name)] : isYaml ? yaml() : [],
        isInk || isYaml ? [completing(this.ask, name), hovering(this.ask, name, this.picture)] : [],
        [lintGutter(), lineNumbers(), history(), drawSelection(), highlightActiveLine()],
        syntaxHighlighting(COLOURS),
        keymap.of([
          ...this.keys,
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
        EditorView.contentAttributes.of(() => ({ spellcheck: String(isInk), lang: this.language })),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.onEdit(name, state.doc.toString());
        }),
      ],
    });
  }
}
