/** Goes from one scene to the next. A copy of the old one lies on top, and is taken away in some manner. */

import { element } from "../player/elements.js";
import { urlOf } from "../player/manifest.js";
import { sleep } from "../player/sleep.js";

/** @import {Cue} from "../player/protocol.js" */

const SECONDS = 0.7;
/** A picture that is slow to come must not hold the story up. */
const PATIENCE_MS = 3000;
const MASK = { width: 256, height: 144, frames: 32, softness: 48 };
/** @type {Record<string, number[]>} */
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * @param {number[]} way
 * @param {number} sign
 */
const moved = ([x, y], sign) => `translate(${100 * x * sign}%, ${100 * y * sign}%)`;

/**
 * The frames of a wipe that follows a grey picture from dark to light, one below another.
 * @param {string} url
 */
async function maskStrip(url) {
  const { width, height, frames, softness } = MASK;
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  const canvas = Object.assign(element("canvas"), { width, height: height * frames });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(picture, 0, 0, width, height);
  const greys = pen.getImageData(0, 0, width, height).data;
  const frame = new ImageData(width, height);
  for (let number = 0; number < frames; number++) {
    const level = (number / (frames - 1)) * (255 + softness) - softness;
    for (let at = 0; at < greys.length; at += 4) frame.data[at + 3] = ((greys[at] - level) / softness) * 255;
    pen.putImageData(frame, 0, number * height);
  }
  const strip = Object.assign(new Image(), { src: canvas.toDataURL() });
  await strip.decode();
  return strip.src;
}

/** @type {Map<string, Promise<string | null>>} */
const strips = new Map();

/** @param {string | null} file */
function stripOf(file) {
  const url = urlOf(file);
  if (url && !strips.has(url))
    strips.set(
      url,
      maskStrip(url).catch(() => null),
    );
  return url ? strips.get(url) : null;
}

/**
 * @param {HTMLElement} scene
 * @param {HTMLElement} copy
 * @param {string} name
 * @param {KeyframeAnimationOptions} timing
 */
function animations(scene, copy, name, timing) {
  const [kind, direction = kind === "wipe" ? "right" : "left"] = name.split("-");
  const [way, inside] = [WAYS[direction], /** @type {HTMLElement} */ (copy.firstElementChild)];
  if (kind === "wipe")
    return [copy, inside].map((part, at) =>
      part.animate({ transform: ["none", moved(way, at ? -1 : 1)] }, timing),
    );
  if (kind === "slide")
    return [
      copy.animate({ transform: ["none", moved(way, 1)] }, timing),
      scene.animate({ transform: [moved(way, -1), "none"] }, { ...timing, fill: "none" }),
    ];
  if (kind === "dissolve") return [copy.animate({ opacity: [1, 0] }, timing)];
  const veil = copy.appendChild(element("div", { class: "veil" }));
  veil.style.backgroundColor = kind === "flash" ? "#fff" : "#000";
  return [
    veil.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.42, 0.58, 1] }, { ...timing, easing: "linear" }),
    inside.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...timing, easing: "linear" }),
  ];
}

/**
 * @param {HTMLElement} scene
 * @param {Cue} cue
 * @param {() => unknown} change draws the new scene, and may give a promise
 * @param {(until: unknown) => Promise<void>} pause waits, unless the player clicks
 */
export async function transition(scene, { values, mask }, change, pause) {
  const copy = element(
    "div",
    { class: "scene old", "aria-hidden": "true" },
    element("div", { class: "still" }),
  );
  copy.style.cssText = scene.style.cssText;
  copy.children[0].append(...[...scene.children].map((part) => part.cloneNode(true)));
  for (const part of copy.querySelectorAll("[data-testid]")) part.removeAttribute("data-testid");
  // The copy's pictures are ready before it goes up, or it would flicker.
  await Promise.allSettled([...copy.querySelectorAll("img")].map((picture) => picture.decode()));
  scene.after(copy);
  const stripping = stripOf(mask);
  let strip = /** @type {string | null | undefined} */ (null);
  const ready = async () => {
    [strip] = await Promise.all([stripping, change()]);
  };
  await Promise.race([ready(), sleep(PATIENCE_MS)]);
  const name = values.transition ?? "dissolve";
  const duration = 1000 * (values.seconds ?? SECONDS * (name === "fade" ? 1.6 : 1));
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration, easing: "ease-in-out", fill: "forwards" };
  let running;
  if (strip) {
    const prefix = CSS.supports("mask-size", "1px") ? "mask" : "webkitMask";
    Object.assign(copy.style, {
      [`${prefix}Image`]: `url("${strip}")`,
      [`${prefix}Size`]: `100% ${MASK.frames}00%`,
    });
    running = [
      copy.animate(
        { [`${prefix}Position`]: ["0 0", "0 100%"] },
        { ...timing, easing: `steps(${MASK.frames - 1})` },
      ),
    ];
  } else running = animations(scene, copy, name, timing);
  await pause(sleep(duration));
  copy.remove();
  for (const each of running) each.cancel();
}
