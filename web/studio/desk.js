// The file that the writer has open, the list beside it, and the problems under it.

import { problemList, tally } from "../dev/problems.js";
import { element } from "../player/elements.js";
import { Editor } from "./editor.js";
import { kindOf, textOf } from "./file-kinds.js";
import { drawFiles } from "./file-list.js";
import { byId, showPane } from "./page.js";

export class Desk {
  /** @type {string | undefined} */
  current;
  /** @type {import("../dev/problems.js").Diagnostic[]} */
  #diagnostics = [];
  /** @type {Uint8Array | undefined} The bytes on show, to tell the editor's changes from others. */
  #shown;
  #assetUrl = "";

  /**
   * @param {import("./project.js").Project} project
   * @param {import("./knowledge.js").Ask} ask
   */
  constructor(project, ask) {
    this.project = project;
    const edited = (/** @type {string} */ name, /** @type {string} */ text) => {
      const content = new TextEncoder().encode(text);
      this.#shown = content;
      project.change(new Map([[name, content]]));
    };
    this.editor = new Editor(byId("editor"), edited, ask, (name) => this.#picture(name));
    project.addEventListener("switch", () => {
      this.current = undefined;
      this.editor.forget();
    });
    project.addEventListener("change", () => {
      const content = project.files.get(this.current ?? "");
      if (content && content === this.#shown) return this.#list();
      const names = [...project.files.keys()];
      const first =
        names.find((name) => /main\.ink$/i.test(name)) ?? names.find((name) => /\.ink$/i.test(name));
      this.open(content ? this.current : (first ?? names[0]));
    });
  }

  /** @param {string | undefined} name */
  open(name) {
    const content = this.project.files.get(name ?? "");
    const text = textOf(name ?? "", content);
    this.current = name;
    this.#shown = content;
    byId("file-name").textContent = name ?? "No file";
    byId("editor").hidden = text === null;
    byId("asset").hidden = text !== null;
    URL.revokeObjectURL(this.#assetUrl);
    if (name && text !== null) {
      this.editor.open(name, text);
      this.editor.mark(this.#diagnostics);
    }
    byId("asset").replaceChildren(...(name && content && text === null ? this.#asset(name, content) : []));
    this.#list();
  }

  /** @param {import("../dev/problems.js").Diagnostic[]} diagnostics */
  report(diagnostics) {
    this.#diagnostics = diagnostics;
    this.editor.mark(diagnostics);
    const list = problemList(diagnostics, (diagnostic) => {
      if (!this.project.files.has(diagnostic.file)) return;
      if (diagnostic.file !== this.current) this.open(diagnostic.file);
      this.editor.select(diagnostic);
    });
    byId("problems").hidden = !diagnostics.length;
    byId("problems").replaceChildren(element("h2", {}, tally(diagnostics)), list);
    this.#list();
  }

  /** @param {Pick<import("./knowledge.js").Spot, "file" | "range">} spot */
  goTo({ file, range }) {
    if (!this.project.files.has(file)) return;
    showPane("");
    if (file !== this.current) this.open(file);
    this.editor.goTo(range);
  }

  /** @param {string} name */
  #urlOf(name) {
    const content = this.project.files.get(name) ?? new Uint8Array();
    return URL.createObjectURL(new Blob([content], { type: /\.svg$/i.test(name) ? "image/svg+xml" : "" }));
  }

  /** @param {string} name */
  #picture(name) {
    const picture = element("img", { src: this.#urlOf(name), alt: name });
    picture.onload = () => URL.revokeObjectURL(picture.src);
    return picture;
  }

  #list() {
    drawFiles([...this.project.files.keys()], this.current, this.#diagnostics, (name) => {
      showPane("");
      this.open(name);
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} content
   */
  #asset(name, content) {
    const { kind, text } = kindOf(name);
    const src = this.#urlOf(name);
    this.#assetUrl = src;
    const size = element("p", {}, `${Math.ceil(content.length / 1000).toLocaleString("en")} kB`);
    if (kind === "image") return [element("img", { src, alt: name }), size];
    if (kind === "sound") return [element("audio", { src, controls: "" }), size];
    const why = text ? "This file is not UTF-8. Save it so in another editor, and add it again." : "";
    return [element("p", {}, why || "The Studio cannot show this kind of file."), size];
  }
}
