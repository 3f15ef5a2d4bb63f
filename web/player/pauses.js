/** Waits that the player can cut short. */

/** @type {(() => void) | null} */
let endPause = null;
/** @type {(() => void) | null} */
let liftCurtain = null;

/** Settles when nothing covers the story. */
export let curtainUp = Promise.resolve();

/**
 * Hold the line back until something is done or the player loses patience.
 * @param {unknown} until
 */
export async function pause(until) {
  const patience = new Promise((resolve) => {
    endPause = () => resolve(null);
  });
  try {
    await Promise.race([until, patience]);
  } finally {
    endPause = null;
  }
}

/**
 * Cover the story for a while. It is drawn meanwhile, but is not said or timed.
 * @param {(lifted: Promise<unknown>) => Promise<void>} cover
 */
export function lowerCurtain(cover) {
  raiseCurtain();
  const lifted = new Promise((resolve) => {
    liftCurtain = () => resolve(null);
  });
  const mine = liftCurtain;
  curtainUp = cover(lifted).then(() => {
    if (liftCurtain === mine) liftCurtain = null;
  });
  return curtainUp;
}

export function curtainIsDown() {
  return liftCurtain !== null;
}

/** Returns whether it was down. */
export function raiseCurtain() {
  const lift = liftCurtain;
  liftCurtain = null;
  lift?.();
  return lift !== null;
}

/** Cut a pause short. Returns whether there was one. */
export function interruptPause() {
  endPause?.();
  return endPause !== null || (document.body.dataset.mode === "loading" && raiseCurtain());
}
