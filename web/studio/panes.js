// The map and the playtests, each of which takes the editor's place while it is open.
import { mappingIn } from "../dev/mapping.js";
import { element, fill } from "../player/elements.js";
import { Compiler } from "./compiler.js";
import { byId, showPane } from "./page.js";
import { playFrom, whereabouts } from "./preview.js";

/**
 * @param {import("./project.js").Project} project
 * @param {Compiler} compiler
 * @param {import("./desk.js").Desk} desk
 * @returns {() => unknown} to call after each build
 */
export function connectPanes(project, compiler, desk) {
  const form = /** @type {HTMLFormElement} */ (byId("trial"));
  const [bar, outcome] = [/** @type {HTMLProgressElement} */ (byId("trial-progress")), byId("outcome")];
  /** @type {object | null} */
  let summary = null;
  /** @type {Compiler | undefined} It has a worker of its own, so that writing goes on meanwhile. */
  let tester;
  let isWanted = false;

  const fetchMap = async () => JSON.parse(await compiler.call("map", JSON.stringify(summary)));
  const mapping = mappingIn(byId("map-pane"), fetchMap, whereabouts, {
    open({ file, line }) {
      const start = { line: line - 1, character: 0 };
      desk.goTo({ file, range: { start, end: start } });
    },
    play: playFrom,
  });

  async function test() {
    project.checkTrust();
    tester ??= new Compiler(project, () => {});
    await tester.call("begin_trial", Number(form.runs.value), form.goal.value);
    do bar.value = await tester.call("go_on");
    while (isWanted && bar.value < 1);
    const result = JSON.parse(await tester.call("end_trial"));
    summary = result.summary ?? summary;
    const report = element("iframe", {
      title: "The playtest's report",
      sandbox: "allow-downloads",
      srcdoc: result.page,
    });
    fill(outcome, result.page ? report : element("pre", { tabindex: 0 }, result.words));
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    isWanted = Boolean(bar.hidden);
    if (!isWanted) return;
    bar.removeAttribute("value");
    [bar.hidden, form.go.textContent] = [false, "Stop"];
    await test().catch((error) => fill(outcome, element("pre", { role: "alert" }, error.message)));
    [bar.hidden, form.go.textContent] = [true, "Run"];
    tester?.stop();
  };
  for (const name of ["map", "playtest"]) {
    byId(name).onclick = () => {
      showPane(document.body.dataset.pane === name ? "" : name);
      mapping.refresh();
    };
  }
  project.addEventListener("switch", () => {
    [summary, isWanted] = [null, false];
    fill(outcome);
  });
  document.addEventListener("viewed", mapping.follow);
  return mapping.refresh;
}
