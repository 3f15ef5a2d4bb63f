// The Studio: after each pause in the writer's typing, build the project and show the result.

import { hasErrors, tally } from "../dev/problems.js";
import { element } from "../player/elements.js";
import { storageLifetime } from "../saves/persistence.js";
import { connectCommands } from "./commands.js";
import { Compiler } from "./compiler.js";
import { Desk } from "./desk.js";
import { refuse } from "./dialogs.js";
import { connectFinder } from "./finder.js";
import { Home } from "./home.js";
import { connectNavigation } from "./navigation.js";
import { byId } from "./page.js";
import { connectPanes } from "./panes.js";
import { hold, isPlaying, play } from "./preview.js";
import { Project } from "./project.js";
import { note } from "./shelf.js";

const PAUSE_MS = 300;
const RISKS = {
  visit: "This browser forgets your project when it closes. Download a copy before you leave.",
  week: "This browser deletes your project after seven days without a visit. Download a copy whenever you stop.",
  space: "",
  always: "",
};

const project = new Project();
const progress = byId("progress");
const compiler = new Compiler(project, (fraction) => progress.setAttribute("value", String(fraction)));
const desk = new Desk(project, compiler.ask);
const home = new Home(project);
const afterBuild = connectPanes(project, compiler, desk);
connectNavigation(project, compiler, desk);
connectFinder(project, desk);

let edits = 0;
let building = Promise.resolve();
let news = "";

/**
 * @param {"loading" | "building" | "ready" | "errors"} state
 * @param {string} words
 */
function tell(state, words) {
  news = words;
  document.body.dataset.state = state;
  document.body.classList.toggle("unkept", !project.kept);
  byId("status").textContent = project.kept
    ? words
    : "This browser is not keeping your work. Use Save project.";
}

/** @param {string[]} code */
function askToRun(code) {
  const agree = element("button", { class: "tool primary" }, "Run the extensions");
  agree.onclick = () => project.change(new Map(), true);
  hold(
    `This project has code of its own: ${code.join(", ")}. It can do whatever this page can, ` +
      "such as reading your work. Run it only if you trust its author.",
    agree,
  );
}

/** @param {number} edit is passed over if a later one has been made */
async function rebuild(edit) {
  if (edit !== edits) return;
  /** @type {import("./compiler.js").Build} */
  const built = await compiler.call("build");
  if (edit !== edits) return;
  const failed = hasErrors(built.diagnostics);
  const code = project.trusted ? [] : (built.code ?? []);
  desk.report(built.diagnostics);
  afterBuild();
  if (built.manifest) {
    const { title, language } = JSON.parse(built.manifest);
    desk.editor.language = language;
    note(project.id, { title });
  }
  if (code.length) askToRun(code);
  else if (!failed) await play(built);
  else if (!isPlaying()) hold("The game will show here once its errors are mended.");
  if (edit === edits) tell(failed ? "errors" : "ready", tally(built.diagnostics) || "No problems");
}

/** @param {Error} error */
function halt(error) {
  hold(error.message);
  tell("errors", "The game could not be built");
}

async function warnOfRisk() {
  const warning = RISKS[await storageLifetime()];
  byId("risk").hidden = !warning;
  byId("risk").firstChild?.replaceWith(element("span", {}, warning));
}

/** The manual, which lies beside the Studio, links to its examples. Each opens as a project of its own. */
async function openExample() {
  const name = new URLSearchParams(location.search).get("example");
  if (!name) return;
  history.replaceState(null, "", location.pathname);
  try {
    const response = await fetch(`../manual/examples/${encodeURIComponent(name)}.zip`);
    if (!response.ok) throw new Error("That example could not be found.");
    const files = new Map(await compiler.call("open", new Uint8Array(await response.arrayBuffer())));
    if (project.files.size) await home.add(files, false);
    else project.replace(files, false);
  } catch (error) {
    refuse(/** @type {Error} */ (error));
  }
}

project.addEventListener("switch", () => project.files.size && hold("Building…"));
project.addEventListener("change", warnOfRisk, { once: true });
project.addEventListener("change", () => {
  const edit = ++edits;
  tell("building", "Building…");
  setTimeout(() => {
    building = building.then(() => rebuild(edit)).catch(halt);
  }, PAUSE_MS);
});
project.addEventListener("storage", () => tell(/** @type {any} */ (document.body.dataset.state), news));
addEventListener("beforeunload", (event) => project.kept || event.preventDefault());

try {
  await home.resume();
  await openExample();
  if (!project.files.size) project.replace(new Map(await compiler.call("starter", "town")), true);
  connectCommands(project, compiler, desk, home);
} catch (error) {
  halt(/** @type {Error} */ (error));
}
