/** The people on the stage. Whatever moves does so by transforms and opacity alone. */

import { element, fill } from "../player/elements.js";
import { urlOf } from "../player/manifest.js";
import { settings } from "../player/settings.js";
import { sleep } from "../player/sleep.js";
import { spriteOf } from "./face.js";

/** @import {Actor, Cue, Side} from "../player/protocol.js" */

const CROSSFADE_MS = 300;
const ENTRANCE_SECONDS = 0.6;
/** @type {Record<Side, string>} */
const WINGS = {
  left: "translateX(-100cqw)",
  right: "translateX(100cqw)",
  top: "translateY(-110cqh)",
  bottom: "translateY(100cqh)",
};

/**
 * @param {Element} target
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
async function play(target, frames, duration) {
  // Starting an animation forces a layout, so it waits for the frame that has one anyway.
  await new Promise(requestAnimationFrame);
  const timing = { duration: settings.reducedMotion ? 0 : duration, easing: "ease-in-out" };
  return target.animate(frames, timing).finished.catch(() => {});
}

/**
 * @param {Element} target
 * @param {number[]} opacity
 */
export function fade(target, opacity) {
  return play(target, { opacity }, CROSSFADE_MS);
}

/**
 * @param {Element} figure
 * @param {Cue["values"]} manner
 * @param {boolean} isLeaving
 */
function cross(figure, { side, seconds }, isLeaving) {
  const inOrder = (/** @type {any[]} */ frames) => (isLeaving ? frames.reverse() : frames);
  if (side)
    return play(figure, { transform: inOrder([WINGS[side], "none"]) }, 1000 * (seconds ?? ENTRANCE_SECONDS));
  return play(figure, { opacity: inOrder([0, 1]) }, seconds === undefined ? CROSSFADE_MS : 1000 * seconds);
}

export class Cast {
  element = element("div", { class: "cast" });
  /** @type {Map<string, {figure: HTMLElement, look?: string}>} */
  #figures = new Map();
  #isLive;

  /** @param {boolean} isLive */
  constructor(isLive) {
    this.#isLive = isLive;
  }

  /** @param {string} id */
  figureOf(id) {
    return this.#figures.get(id)?.figure;
  }

  /**
   * @param {Actor[]} actors
   * @param {Cue["values"]} manner
   * @param {boolean} atOnce
   */
  draw(actors, manner, atOnce) {
    for (const [id, { figure }] of this.#figures) {
      if (actors.some((actor) => actor.id === id)) continue;
      this.#figures.delete(id);
      figure.removeAttribute("data-testid");
      if (atOnce) figure.remove();
      else cross(figure, manner, true).then(() => figure.remove());
    }
    const someoneSpeaks = actors.some(({ speaking }) => speaking);
    this.element.style.setProperty("--count", String(actors.length));
    return Promise.all(
      actors.map((actor, index) => {
        const figure = this.figureOf(actor.id) ?? this.#add(actor.id, manner, atOnce);
        figure.setAttribute("aria-label", actor.name);
        figure.style.setProperty("--at", String(actor.at ?? (index + 1) / (actors.length + 1)));
        figure.style.setProperty("--size", String(actor.size ?? 1));
        figure.style.zIndex = String(20 + 2 * (actor.depth ?? 0) + Number(actor.speaking ?? 0));
        figure.classList.toggle("listening", someoneSpeaks && !actor.speaking);
        figure.classList.toggle("flipped", Boolean(actor.isFlipped));
        return this.#dress(actor);
      }),
    );
  }

  /**
   * @param {string} id
   * @param {Cue["values"]} manner
   * @param {boolean} atOnce
   */
  #add(id, manner, atOnce) {
    const marks = { class: "actor new", role: "img", "data-id": id, "data-testid": this.#isLive && "actor" };
    const figure = this.element.appendChild(element("div", marks, element("div", { class: "sprite" })));
    this.#figures.set(id, { figure });
    requestAnimationFrame(() => requestAnimationFrame(() => figure.classList.remove("new")));
    if (!atOnce || manner.side) cross(figure, manner, false);
    return figure;
  }

  /**
   * All the layers change together, once all have come.
   * @param {Actor} actor
   */
  async #dress(actor) {
    const shown = this.#figures.get(actor.id);
    const look = JSON.stringify([actor.image, actor.blink, ...(actor.layers ?? [])].map(urlOf));
    if (!shown || shown.look === look) return;
    shown.look = look;
    if (!actor.image) await sleep();
    const layers = spriteOf(actor, true);
    await Promise.allSettled(layers.map((layer) => layer.decode()));
    if (shown.look !== look) return;
    const [{ naturalWidth, naturalHeight }] = layers;
    if (naturalHeight) shown.figure.style.aspectRatio = `${naturalWidth} / ${naturalHeight}`;
    fill(shown.figure.children[0], ...layers);
  }
}
