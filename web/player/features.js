/** The parts of the player that not every game uses. Each is fetched only by a game that does. */

import { manifest } from "./manifest.js";

/** By the command that needs each. */
export const features = {
  with: () => import("../stage/transitions.js"),
  gesture: () => import("../stage/gestures.js"),
  title: () => import("../stage/cards.js"),
  video: () => import("../stage/cards.js"),
  timer: () => import("../stage/timer.js"),
  mode: () => import("../stage/thread.js"),
};

/** Fetch them before they are needed. */
export function preloadFeatures() {
  for (const [command, load] of Object.entries(features)) {
    if (manifest.commands.includes(command)) load().catch(() => {});
  }
}
