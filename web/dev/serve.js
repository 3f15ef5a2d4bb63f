// What `hubbub serve` adds to the page: reloading on edits, mistakes, the inspector and the map.
import { element } from "../player/elements.js";
import { followBuilds } from "./builds.js";
import { inspectionIn } from "./inspection.js";
import { inspect, onView, playFrom, update, whereabouts } from "./live.js";
import { mappingIn } from "./mapping.js";

const OPEN = "hubbub-inspector";

/** The origin of VS Code's panel, if the game is in one. No other page is told anything. */
const editor = [...(location.ancestorOrigins ?? [])]
  .slice(0, 1)
  .find((origin) => origin.startsWith("vscode-webview:"));

for (const sheet of ["tools.css", "serve.css"]) {
  document.head.append(element("link", { rel: "stylesheet", href: new URL(sheet, import.meta.url).href }));
}

const [panel, mapPanel] = ["Inspector", "Map"].map((name) =>
  element("aside", { class: "writer-tool inspector-dock", "aria-label": name, hidden: "" }),
);
const [tab, mapTab, sourceTab] = ["Inspector", "Map", "Source"].map((name) =>
  element("button", { class: "writer-tool", "data-testid": `${name.toLowerCase()}-toggle` }, name),
);
const inspection = inspectionIn(panel, inspect);
const mapping = mappingIn(mapPanel, async () => (await fetch("hubbub-map.json")).json(), whereabouts, {
  play: playFrom,
});

/** @param {HTMLElement | null} shown */
function dock(shown) {
  if (panel.hidden === (shown === panel)) inspection.toggle(tab);
  mapPanel.hidden = shown !== mapPanel;
  mapTab.setAttribute("aria-expanded", String(!mapPanel.hidden));
  document.body.dataset.docked = shown?.getAttribute("aria-label") ?? "";
  sessionStorage.setItem(OPEN, document.body.dataset.docked);
  return mapping.refresh();
}

tab.onclick = () => dock(panel.hidden ? panel : null);
mapTab.onclick = () => dock(mapPanel.hidden ? mapPanel : null);
sourceTab.onclick = async () => {
  const place = await (await fetch(`hubbub-source.json?${new URLSearchParams(await whereabouts())}`)).json();
  const spot = place && { file: place[0], line: place[1] };
  if (spot && editor) parent.postMessage({ open: spot }, editor);
  else if (spot) (await dock(mapPanel))?.showSource(spot);
};
onView(async () => {
  inspection.refresh();
  mapping.follow();
  if (editor) parent.postMessage({ knot: (await whereabouts())?.knot ?? null }, editor);
});
document.body.append(element("div", { class: "writer-tabs" }, tab, mapTab, sourceTab), panel, mapPanel);
dock(
  [panel, mapPanel].find((each) => each.getAttribute("aria-label") === sessionStorage.getItem(OPEN)) ?? null,
);

function followAddress() {
  const knot = new URLSearchParams(location.hash.slice(1)).get("from");
  if (!knot) return;
  history.replaceState(null, "", location.pathname + location.search);
  playFrom(knot);
}
addEventListener("hashchange", followAddress);
followAddress();

followBuilds(async (manifest) => {
  mapping.refresh();
  return update(manifest);
});
