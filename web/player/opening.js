/** The engine's replies to a game's first inputs, made by the build, for use while Python arrives. */

import { engine } from "./engine.js";
import { manifest } from "./manifest.js";

/** @type {Promise<{seed: string, tree: string} | null>} */
let opening = Promise.resolve(null);

/** @param {string} language */
export function fetchOpening(language) {
  const url = !engine.isReady && manifest.openings[language];
  opening = url ? import(new URL(url, document.baseURI).href).catch(() => null) : Promise.resolve(null);
}

/**
 * The reply to starting with no profile, and those that follow it.
 * @param {number} seed
 * @returns {Promise<import("../engine/client.js").Foreseen[string] | undefined>}
 */
export async function openingFor(seed) {
  const made = await Promise.race([opening, engine.ready.catch(() => {})]);
  if (!made || engine.isReady) return undefined;
  return JSON.parse(made.tree.replaceAll(made.seed, String(seed)));
}
