// What `hubbub serve` adds to the page: reloading on edits, mistakes, and the inspector.
import { element } from "../player/elements.js";
import { followBuilds } from "./builds.js";
import { inspectionIn } from "./inspection.js";
import { inspect, onView, update } from "./live.js";

const OPEN = "hubbub-inspector";

for (const sheet of ["tools.css", "serve.css"]) {
  document.head.append(element("link", { rel: "stylesheet", href: new URL(sheet, import.meta.url).href }));
}

const panel = element("aside", {
  class: "writer-tool inspector-dock",
  "aria-label": "Inspector",
  hidden: "",
});
const tab = element(
  "button",
  { class: "writer-tool inspector-tab", "aria-expanded": "false", "data-testid": "inspector-toggle" },
  "Inspector",
);
const inspection = inspectionIn(panel, inspect);
tab.onclick = () => {
  inspection.toggle(tab);
  document.body.toggleAttribute("data-inspecting", !panel.hidden);
  sessionStorage.setItem(OPEN, panel.hidden ? "" : "open");
};
onView(inspection.refresh);
document.body.append(tab, panel);
if (sessionStorage.getItem(OPEN)) tab.click();

followBuilds(update);
