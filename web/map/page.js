// The map as a page of its own: a file, or a panel in VS Code.
import { MapView } from "./map.js";

const editor = /** @type {any} */ (globalThis).acquireVsCodeApi?.();
const view = new MapView(
  editor
    ? { open: (open) => editor.postMessage({ open }), play: (play) => editor.postMessage({ play }) }
    : {},
);
document.body.append(view.element);
view.draw(JSON.parse(document.getElementById("map")?.textContent ?? ""));

if (editor) {
  addEventListener("message", ({ data }) => {
    if (data.map) view.draw(JSON.parse(data.map));
    if ("knot" in data) view.follow(data.knot);
  });
}
