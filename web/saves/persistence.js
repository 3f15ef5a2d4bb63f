/** Asks the browser to keep a site's storage, and says how long it is likely to. The Studio uses it too. */

/**
 * - `visit`: WebKit forgets the storage of a frame from another site when it closes, and gives no sign of that.
 * - `week`: WebKit clears a site's storage after seven days without a visit.
 * - `space`: other browsers clear it only when the disk runs low.
 * @typedef {"visit" | "week" | "space" | "always"} Lifetime
 */

/** Every browser on an iPhone is WebKit. Chromium names it too, but also names itself. */
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

function isInForeignFrame() {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** @type {Promise<Lifetime> | undefined} */
let lifetime;

/**
 * The first call does the asking, so make it once there is something to keep. Firefox may put the question
 * to the person, and the answer is not waited for.
 * @returns {Promise<Lifetime>}
 */
export function storageLifetime() {
  lifetime ??= (async () => {
    const asked = navigator.storage?.persist?.().catch(() => false);
    const patience = new Promise((resolve) => setTimeout(resolve, 500, false));
    if (isWebKit && isInForeignFrame()) return "visit";
    if (await Promise.race([asked, patience])) return "always";
    return isWebKit && !matchMedia("(display-mode: standalone)").matches ? "week" : "space";
  })();
  return lifetime;
}
