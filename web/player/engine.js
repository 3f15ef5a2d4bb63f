/** The page's one connection to the engine. */

import { startEngine } from "../engine/client.js";
import { root } from "./elements.js";
import { manifest } from "./manifest.js";

export const engine = startEngine(manifest, (/** @type {number} */ fraction) =>
  root.style.setProperty("--loaded", String(fraction)),
);

engine.ready.then(
  () => root.toggleAttribute("data-ready", true),
  () => {},
);

/**
 * Requests are answered in the order in which they are made.
 * @param {import("./protocol.js").Request} request
 * @param {import("../engine/client.js").Foreseen[string]} [foreseen] its reply, if that is known
 * @returns {Promise<import("./protocol.js").Reply>}
 */
export function ask(request, foreseen) {
  return engine.request(request, foreseen);
}
