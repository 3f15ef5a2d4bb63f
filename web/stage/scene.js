/** The picture on the stage: a background, the people in front of it, and what the camera makes of them. */

import { placeArt } from "../art/place.js";
import { element } from "../player/elements.js";
import { manifest, urlOf } from "../player/manifest.js";
import { sleep } from "../player/sleep.js";
import { Cast, fade } from "./cast.js";

/** @import {Cue, Stage, View} from "../player/protocol.js" */

/**
 * All that it takes to draw a scene. A save's slot keeps one as its picture.
 * @typedef {Pick<Stage, "background" | "place" | "actors"> & Partial<Stage> & {timeOfDay: string}} Picture
 */

const MOST_FIGURES = 8;

/**
 * @param {View} view
 * @returns {Picture}
 */
export function pictureOf({ mode, stage, time, present }) {
  const actors = mode === "explore" ? present.slice(0, MOST_FIGURES) : stage.actors;
  const background = stage.background ?? (manifest.layout === "page" ? manifest.cover : null);
  return { ...stage, background, timeOfDay: time?.timeOfDay ?? "", actors };
}

/** One picture at a time. The old one stays until the new is ready, so a slow download never shows a blank. */
class Slides {
  #shown = "";

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.element = frame;
  }

  /**
   * @param {string} wanted names the picture, and is empty for none
   * @param {() => Promise<HTMLElement>} make
   * @param {boolean} atOnce
   * @returns {Promise<HTMLElement | undefined>} the picture, if it is new
   */
  async show(wanted, make, atOnce) {
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const slide = wanted ? await make() : undefined;
    if (slide instanceof HTMLImageElement) await slide.decode().catch(() => {});
    if (wanted !== this.#shown) return;
    const covered = [...this.element.children];
    if (slide) this.element.append(slide);
    const uncover = () => {
      for (const old of covered) old.remove();
    };
    for (const old of covered) old.removeAttribute("data-testid");
    if (atOnce) uncover();
    else Promise.all(slide ? [fade(slide, [0, 1])] : covered.map((old) => fade(old, [1, 0]))).then(uncover);
    return slide;
  }
}

export class Scene {
  #backdrops = new Slides(element("div", { class: "backdrops frame" }));
  #cg = new Slides(element("div", { class: "cg" }));
  #tint = element("div", { class: "tint" });
  #weather = element("div", { class: "weather" });
  #isLive;

  /** @param {boolean} isLive whether it is the stage itself, and not a thumbnail */
  constructor(isLive = false) {
    this.#isLive = isLive;
    this.cast = new Cast(isLive);
    this.camera = element(
      "div",
      { class: "camera" },
      this.#backdrops.element,
      this.cast.element,
      this.#cg.element,
    );
    this.element = element("div", { class: "scene" }, this.camera, this.#weather, this.#tint);
  }

  /**
   * @param {Picture} picture
   * @param {Cue["values"]} manner how long a move takes, and which way people come and go
   * @param {boolean} atOnce for when a transition covers the change
   * @returns {Promise<unknown>} settles when its pictures are up
   */
  draw(picture, manner = {}, atOnce = false) {
    const { camera: [scale, x, y] = [1, 0.5, 0.5], tint, weather } = picture;
    this.element.classList.toggle("cut", atOnce);
    if (manner.seconds !== undefined) this.element.style.setProperty("--move", `${manner.seconds}s`);
    else this.element.style.removeProperty("--move");
    // The point is brought as near to the middle as the picture's edges allow.
    const shift = (/** @type {number} */ at) =>
      Math.max(1 - scale, Math.min(scale - 1, (1 - 2 * at) * scale)) * 50;
    this.camera.style.transform = scale === 1 ? "" : `translate(${shift(x)}%, ${shift(y)}%) scale(${scale})`;
    if (tint) this.#tint.style.backgroundColor = tint.colour;
    this.#tint.style.opacity = String(tint?.strength ?? 0);
    this.#weather.dataset.weather = weather ?? "";
    const cg = urlOf(picture.cg) ?? "";
    const marked = { src: cg, alt: "", "data-testid": this.#isLive && "cg" };
    return Promise.all([
      this.#drawBackground(picture, atOnce),
      this.#cg.show(cg, async () => element("img", marked), atOnce),
      this.cast.draw(picture.actors, manner, atOnce),
    ]);
  }

  /**
   * @param {Picture} picture
   * @param {boolean} atOnce
   */
  async #drawBackground({ background, place, colour, timeOfDay }, atOnce) {
    const url = urlOf(background);
    const isPlain = !url && colour && CSS.supports("color", colour);
    const make = async () => {
      if (isPlain) {
        const sheet = element("div");
        sheet.style.backgroundColor = colour;
        return sheet;
      }
      // Placeholders take a while to paint, so they wait for a later task, when the words are up.
      if (!url) await sleep();
      return element("img", { src: url ?? placeArt(place, timeOfDay, place ?? manifest.id), alt: "" });
    };
    const slide = await this.#backdrops.show(url ?? `${place} ${isPlain || timeOfDay}`, make, atOnce);
    if (slide instanceof HTMLImageElement)
      this.element.style.setProperty("--ratio", String(slide.naturalWidth / slide.naturalHeight || 16 / 9));
  }
}
