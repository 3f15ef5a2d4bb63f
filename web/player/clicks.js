/**
 * Keeps the second click of a double click from landing on whatever the first has brought up. The browser
 * counts the clicks of a run in `detail`, so quick clicks that are separate all count.
 */

import { root } from "./elements.js";

/** Each click on one of these counts, as does each on the stage itself. */
const REPEATABLE = "[data-testid=advance], [data-tool=back]";

let beganOnButton = false;

/** @param {MouseEvent} event */
function guard(event) {
  const control = /** @type {Element} */ (event.target).closest("button");
  const isOnButton = control !== null && !control.matches(REPEATABLE);
  if (event.detail <= 1) beganOnButton = isOnButton;
  else if (beganOnButton || isOnButton) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardClicks() {
  root.addEventListener("click", guard, { capture: true });
}
