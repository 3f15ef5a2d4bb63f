// Getting about the game's text: definitions, uses, the outline, renaming, and to and from the game.
import { element } from "../player/elements.js";
import { ask, askWord, refuse } from "./dialogs.js";
import { showResults } from "./finder.js";
import { byId } from "./page.js";
import { playFrom, whereabouts } from "./preview.js";

/**
 * @param {import("./project.js").Project} project
 * @param {import("./compiler.js").Compiler} compiler
 * @param {import("./desk.js").Desk} desk
 */
export function connectNavigation(project, compiler, desk) {
  /** @type {import("./knowledge.js").Ask} */
  const askHere = (method, ...more) => compiler.ask(method, desk.current, desk.editor.position, ...more);

  async function rename() {
    const old = await askHere("name_at");
    const name = await askWord(`Rename ${old}`, "New name", old, "Rename");
    if (!name) return;
    const { texts, moves } = await askHere("rename", name);
    /** @type {import("./project.js").Changes} */
    const changes = new Map(
      Object.entries(texts).map(([file, text]) => [file, new TextEncoder().encode(text)]),
    );
    for (const [from, to] of Object.entries(moves)) {
      if (project.files.has(to)) throw new Error(`The project already has ${to}.`);
      changes.set(to, project.files.get(from) ?? null).set(from, null);
    }
    project.change(changes, project.trusted, `Before renaming ${old}`);
    desk.editor.view.focus();
  }

  async function showCounts() {
    const { words, speakers, files } = JSON.parse(await compiler.call("stats"));
    const rows = Object.entries({ ...files, ...speakers }).map(([name, count]) =>
      element("tr", {}, element("th", {}, name), element("td", {}, count.toLocaleString("en"))),
    );
    const wanted = await ask(`${words.toLocaleString("en")} words`, element("table", {}, ...rows), [
      "Close",
      "Get a proofreading copy",
    ]);
    if (!wanted.startsWith("Get")) return;
    project.checkTrust();
    const href = URL.createObjectURL(new Blob([await compiler.call("script")], { type: "text/html" }));
    element("a", { href, download: "script.html" }).click();
  }

  /** @type {[id: string, key: string, () => Promise<unknown>][]} */
  const commands = [
    [
      "definition",
      "F12",
      async () =>
        (await askHere("definitions")).slice(0, 1).map((/** @type {any} */ spot) => desk.goTo(spot)),
    ],
    ["uses", "Shift-F12", async () => showResults("Uses", await askHere("references"), desk)],
    [
      "outline",
      "Mod-Shift-o",
      async () => showResults("Outline", await compiler.ask("outline", desk.current), desk),
    ],
    ["rename-name", "F2", rename],
    ["play-here", "Mod-Enter", async () => playFrom(await askHere("knot_at"))],
    ["words", "", showCounts],
    [
      "source",
      "",
      async () => {
        const here = await whereabouts();
        const spot = here && (await compiler.ask("source", here.line, here.knot));
        if (spot) desk.goTo(spot);
      },
    ],
  ];
  for (const [id, key, command] of commands) {
    const run = () => Boolean(command().catch(refuse));
    byId(id).onclick = run;
    if (key) desk.editor.keys.push({ key, run });
  }
}
