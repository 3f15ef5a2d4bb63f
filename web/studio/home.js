// The Studio as a home: its projects, their earlier versions, and a folder on disk.
import { button, element } from "../player/elements.js";
import { ask, refuse } from "./dialogs.js";
import { canLink, Folder, filesIn } from "./folder.js";
import { byId } from "./page.js";
import { hold } from "./preview.js";
import { entries, FIRST, remove } from "./shelf.js";

const OPEN_HERE = "hubbub-project";

/** @param {number} time */
const when = (time) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} title
 * @param {string} detail
 * @param {Record<string, (() => Promise<unknown>) | false>} actions
 */
function row(title, detail, actions) {
  const buttons = Object.entries(actions).map(([label, action]) => {
    const act = () => {
      item.closest("dialog")?.close();
      if (action) action().catch(refuse);
    };
    return action && button({ class: "tool", "aria-label": `${label}: ${title}` }, act, label);
  });
  /** @type {HTMLElement} */
  const item = element(
    "li",
    {},
    element("span", {}, element("b", {}, title), element("small", {}, detail)),
    ...buttons,
  );
  return item;
}

export class Home {
  /** @param {import("./project.js").Project} project */
  constructor(project) {
    this.project = project;
    this.folder = new Folder(project);
    this.folder.addEventListener("state", () => {
      byId("unlinked").hidden = !this.folder.isBlocked;
      byId("folder-name").textContent = this.folder.name && `Kept in the folder ${this.folder.name}.`;
    });
    byId("relink").onclick = () => this.folder.allow().catch(refuse);
  }

  /** Open the project that this tab had, or else the latest. */
  async resume() {
    const all = await entries();
    const { id } = all.find((each) => each.id === sessionStorage.getItem(OPEN_HERE)) ??
      all[0] ?? { id: FIRST };
    const others = all
      .filter((each) => each.id !== id)
      .map((each) =>
        button(
          { class: "tool" },
          () => {
            sessionStorage.setItem(OPEN_HERE, each.id);
            location.reload();
          },
          `Open ${each.title}`,
        ),
      );
    await this.#open(id, () =>
      hold("This project is open in another tab. Close that one to go on here.", ...others),
    );
  }

  /**
   * @param {string} id
   * @param {() => void} [onWait]
   */
  async #open(id, onWait) {
    if (!this.project.kept)
      throw new Error("This browser is not keeping your work. Use Save project, and then Replace.");
    await this.project.open(id, onWait);
    sessionStorage.setItem(OPEN_HERE, id);
    await this.folder.resume();
  }

  /**
   * @param {import("./project.js").Files} files
   * @param {boolean} trusted
   */
  async add(files, trusted) {
    await this.#open(`${FIRST}-${Date.now().toString(36)}`);
    this.project.change(files, trusted);
  }

  async showProjects() {
    const rows = (await entries()).map(({ id, title, opened }) => {
      const isOther = id !== this.project.id;
      const discard = async () => {
        const sure = await ask(
          `Delete ${title}?`,
          "Its earlier versions go too. A folder on disk is left alone.",
          ["Cancel", "Delete"],
        );
        if (sure === "Delete") await remove(id);
      };
      return row(title, isOther ? when(opened) : "Open now", {
        Open: isOther && (() => this.#open(id)),
        Delete: isOther && discard,
      });
    });
    const linking = canLink ? ["Use a folder on disk"] : [];
    if (linking.includes(await ask("Projects", element("ul", {}, ...rows), ["Close", ...linking])))
      await this.#link();
  }

  /** An empty folder gets this project. One that holds a game becomes a project of its own. */
  async #link() {
    const handle = await /** @type {any} */ (window)
      .showDirectoryPicker({ mode: "readwrite" })
      .catch(() => null);
    if (!handle) return;
    const names = [...(await filesIn(handle)).keys()];
    if (names.length && !names.some((name) => /^(game\.ya?ml|(story\/)?[^/]*\.ink)$/i.test(name)))
      throw new Error("Choose an empty folder for this project, or a folder that holds a game.");
    if (names.length) await this.add(new Map(), false);
    await this.folder.link(handle);
  }

  async showVersions() {
    const { project } = this;
    const rows = (await project.versions.all()).map(({ time, why, before }) => {
      const restore = async () => {
        const hasCode = [...before.keys()].some((name) => /\.(py|m?js)$/i.test(name));
        project.change(before, project.trusted && !hasCode, "Before a version was brought back");
      };
      const names = [...before.keys()];
      const differing = `Differs in ${names.slice(0, 3).join(", ")}${names.length > 3 ? ` and ${names.length - 3} more` : ""}`;
      return row(why ? `${when(time)} · ${why}` : when(time), differing, { "Bring back": restore });
    });
    const none = "One is kept every five minutes while you write, and before each large change.";
    await ask("Earlier versions", rows.length ? element("ul", {}, ...rows) : none, ["Close"]);
  }
}
