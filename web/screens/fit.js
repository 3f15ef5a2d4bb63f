/** Makes sure that a list's first option shows whole, by setting the list smaller if nothing else will do. */

const SCALES = [0.9, 0.8, 0.7, 0.6, 0.5];
/** Room for the sign that there are more. */
const SIGN_PIXELS = 18;

/** @param {HTMLElement} decision */
export function fitFirstOption(decision) {
  decision.style.removeProperty("--fit");
  const box = scrollerOf(decision);
  const first = box.querySelector("button:not([data-for-scripts], [hidden])");
  if (!first) return;
  for (const scale of SCALES) {
    const room = box.clientHeight - (box.scrollHeight > box.clientHeight + 1 ? SIGN_PIXELS : 0);
    if (first.getBoundingClientRect().bottom - box.getBoundingClientRect().top + box.scrollTop <= room + 1)
      return;
    decision.style.setProperty("--fit", String(scale));
  }
}

/**
 * @param {HTMLElement} decision
 * @returns {HTMLElement}
 */
export function scrollerOf(decision) {
  return decision.querySelector(":scope > .explore") ?? decision;
}
