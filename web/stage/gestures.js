/** Small movements that leave someone where they were. */

/** @type {Record<import("../player/protocol.js").Gesture, [number, string[]]>} seconds, and the poses on the way */
const GESTURES = {
  nod: [0.6, ["translateY(1.6%)", "none", "translateY(1.2%)"]],
  shake: [0.5, [-3, 3, -2.5, 2, -1].map((x) => `translateX(${x}%)`)],
  hop: [0.45, ["translateY(-6%)", "none", "translateY(-1.5%)"]],
  bow: [1.1, ["translateY(6%) scaleY(0.97)", "translateY(6%) scaleY(0.97)"]],
  sway: [1.4, [-3, 3, -2].map((angle) => `rotate(${angle}deg)`)],
  tremble: [0.9, Array.from({ length: 14 }, (_, at) => `translateX(${at % 2 ? 0.7 : -0.7}%)`)],
};

/**
 * @param {HTMLElement} scene
 * @param {import("../player/protocol.js").Cue} cue
 */
export function gesture(scene, { values: { actor = [], gesture = "nod", seconds } }) {
  const [usual, poses] = GESTURES[gesture];
  const sprite = scene.querySelector(`[data-testid=actor][data-id="${CSS.escape(actor[0] ?? "")}"] > *`);
  sprite?.animate(
    { transform: ["none", ...poses, "none"], easing: "ease-in-out" },
    1000 * (seconds ?? usual),
  );
}
