/** Which screen is up, and the `data-mode` that tells scripts and themes about it. */

import { root } from "./elements.js";

/** @param {HTMLElement} screen */
export function showScreen(screen) {
  const shown = root.querySelector("main");
  if (shown !== screen) shown?.replaceWith(screen);
}

/**
 * The mode is "loading" whenever the engine is at work, so that it never describes a view that has gone.
 * @param {"loading" | "title" | "error" | import("./protocol.js").View["mode"]} mode
 */
export function setMode(mode) {
  if (root.isConnected) document.body.dataset.mode = mode;
}

export function dialogIsOpen() {
  return root.querySelector("dialog[open]") !== null;
}

export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // A frame that may not go full screen refuses, and stays as it is.
  change?.catch(() => {});
}
