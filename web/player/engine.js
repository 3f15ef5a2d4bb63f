/** The page's one connection to the engine. */

import { startEngine } from "../engine/client.js";
import { element, root } from "./elements.js";
import { manifest } from "./manifest.js";

export const engine = startEngine(manifest);

engine.ready.then(
  () => root.toggleAttribute("data-ready", true),
  () => {},
);

/** A bar of how much of the engine has come. It holds the figure itself, so nothing else is styled anew. */
export function loadingBar() {
  const bar = element("i", { class: "loading-bar" });
  const show = () => bar.style.setProperty("--loaded", String(engine.progress));
  engine.addEventListener("progress", show);
  show();
  return bar;
}

/**
 * Requests are answered in the order in which they are made.
 * @param {import("./protocol.js").Request} request
 * @param {import("../engine/client.js").Foreseen[string]} [foreseen] its reply, if that is known
 * @returns {Promise<import("./protocol.js").Reply>}
 */
export function ask(request, foreseen) {
  return engine.request(request, foreseen);
}
