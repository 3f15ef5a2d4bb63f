// What the Studio's buttons do, and what dropping files on it does.
import { ask, askName, offerZip, pickFiles, refuse } from "./dialogs.js";
import { kindOf, objectionTo } from "./file-kinds.js";
import { byId, plan } from "./page.js";
import { hold } from "./preview.js";

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > plan.projectBytes) {
    throw new Error(
      `${file.name} is larger than ${plan.projectBytes / 1e6} MB, which is all that a project may be.`,
    );
  }
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, drop the files in it, or a zip of it.`);
  });
  return new Uint8Array(content);
}

/**
 * @param {import("./project.js").Project} project
 * @param {import("./compiler.js").Compiler} compiler
 * @param {import("./desk.js").Desk} desk
 * @param {import("./home.js").Home} home
 */
export function connectCommands(project, compiler, desk, home) {
  /** @param {"save" | "export"} op */
  async function download(op) {
    const { name, zip, changes } = await compiler.call(op);
    if (changes?.length) project.change(new Map(changes));
    offerZip(name, zip);
  }

  /**
   * @param {[string, Uint8Array<ArrayBuffer>][]} files
   * @param {boolean} trusted
   */
  async function takeIn(files, trusted) {
    const answer = await ask(
      "Where should it go?",
      "It can be a project of its own, or replace this one, which you can bring back from Versions.",
      ["A new project", "Replace", "Cancel"],
    );
    if (answer === "A new project") await home.add(new Map(files), trusted);
    else if (answer === "Replace") {
      hold("Building…");
      project.replace(new Map(files), trusted);
    }
  }

  async function create() {
    /** @type {Record<string, string>} */
    const templates = { "A small town": "town", "A mystery": "mystery" };
    const answer = await ask("A new project", "What should it start from? This one is kept.", [
      ...Object.keys(templates),
      "Cancel",
    ]);
    if (answer in templates) await home.add(new Map(await compiler.call("starter", templates[answer])), true);
  }

  /** @param {File | undefined} zip */
  async function open(zip) {
    if (zip) await takeIn(await compiler.call("open", await bytesOf(zip)), false);
  }

  /**
   * @param {File[]} files
   * @param {string} [folder] where they were dropped; otherwise each goes where its kind belongs
   */
  async function add(files, folder) {
    /** @type {import("./project.js").Changes} */
    const changes = new Map();
    for (const file of files) {
      const name = `${folder ? `${folder}/` : kindOf(file.name).folder}${file.name}`.normalize();
      const others = [...project.files.keys(), ...changes.keys()].filter((other) => other !== name);
      const objection = objectionTo(name, others);
      if (objection) throw new Error(`${file.name} cannot be added. ${objection}`);
      changes.set(name, await bytesOf(file));
    }
    const names = [...changes.keys()];
    const taken = names.filter((name) => project.files.has(name)).join(", ");
    const question = `The project already has ${taken}.`;
    if (taken && (await ask("Replace?", question, ["Replace", "Cancel"])) !== "Replace") return;
    if (!names.length) return;
    project.change(
      changes,
      project.trusted && !names.some((name) => /\.(py|m?js)$/i.test(name)),
      taken && `Before replacing ${taken}`,
    );
    desk.open(names[0]);
  }

  /**
   * @param {string} action
   * @param {string} [from] the file that is to have the name, if it exists already
   */
  async function name(action, from) {
    const others = [...project.files.keys()].filter((other) => other !== from);
    const to = await askName(action, from ?? "story/untitled.ink", (typed) => objectionTo(typed, others));
    if (!to || to === from) return;
    /** @type {import("./project.js").Changes} */
    const changes = new Map([[to, project.files.get(from ?? "") ?? new Uint8Array()]]);
    project.change(from ? changes.set(from, null) : changes);
    desk.open(to);
    desk.editor.view.focus();
  }

  async function remove() {
    const doomed = desk.current;
    if (
      doomed &&
      (await ask(`Delete ${doomed}?`, "You can bring it back from Versions.", ["Delete", "Cancel"])) ===
        "Delete"
    ) {
      project.change(new Map([[doomed, null]]), project.trusted, `Before deleting ${doomed}`);
    }
  }

  /** @type {Record<string, () => unknown>} */
  const commands = {
    new: create,
    projects: () => home.showProjects(),
    versions: () => home.showVersions(),
    open: async () => open((await pickFiles({ accept: ".zip" }))[0]),
    save: () => download("save"),
    "risk-save": () => download("save"),
    export: () => download("export"),
    "add-file": () => name("Create"),
    upload: async () => add(await pickFiles({ multiple: "" })),
    rename: () => desk.current && name("Rename", desk.current),
    delete: remove,
  };
  for (const [id, command] of Object.entries(commands)) {
    const button = byId(id);
    button.removeAttribute("disabled");
    button.onclick = async () => {
      if (button.hasAttribute("aria-busy")) return;
      button.setAttribute("aria-busy", "true");
      await Promise.resolve(command()).catch(refuse);
      button.removeAttribute("aria-busy");
    };
  }

  // Caught on the way down, or the editor would paste a dropped file's bytes as text.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type !== "drop") return;
        const files = [...event.dataTransfer.files];
        const zip = files.find((file) => /\.zip$/i.test(file.name));
        const folder = /** @type {Element} */ (event.target).closest("[data-folder]");
        (zip ? open(zip) : add(files, folder?.getAttribute("data-folder") ?? undefined)).catch(refuse);
      },
      { capture: true },
    );
  }
}
