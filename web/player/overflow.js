/** Signs that there is more to scroll to. Phones show no scroll bar until a finger is already moving it. */

/** @param {HTMLElement} box */
export function hasMore(box) {
  return box.scrollTop + box.clientHeight < box.scrollHeight - 4;
}

/** @param {HTMLElement} box */
function mark(box) {
  box.toggleAttribute("data-more", hasMore(box));
}

/** @type {WeakMap<Element, HTMLElement>} */
const boxes = new WeakMap();
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = boxes.get(target);
    if (box && target.isConnected) mark(box);
    else sizes.unobserve(target);
  }
});

/** @param {Event} event */
const onScroll = ({ target }) => mark(/** @type {HTMLElement} */ (target));

/**
 * Give a box `data-more` while it can scroll further down. Call this again when its children are replaced.
 * @param {HTMLElement} box
 */
export function signOverflow(box) {
  box.addEventListener("scroll", onScroll, { passive: true });
  for (const part of [box, ...box.children]) {
    boxes.set(part, box);
    // Observing afresh gives a report in the next frame, which has a layout anyway.
    sizes.unobserve(part);
    sizes.observe(part);
  }
}

/**
 * Go on by most of a box's height, if it has more. Returns whether it had.
 * @param {HTMLElement} box
 */
export function scrollOn(box) {
  if (!box.hasAttribute("data-more")) return false;
  box.scrollTop += box.clientHeight * 0.7;
  mark(box);
  return true;
}
