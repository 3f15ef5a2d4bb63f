/** How someone looks: their sprite, their face cropped from it, and their colour. */

import { figureArt } from "../art/figure.js";
import { hueOf } from "../art/paint.js";
import { element } from "../player/elements.js";
import { manifest, urlOf } from "../player/manifest.js";

/** @import {Person} from "../player/protocol.js" */

/** @type {Map<string, string>} */
const inks = new Map();

/**
 * Black or white, whichever reads better on a colour.
 * @param {string} colour
 */
function inkOn(colour) {
  const canvas = inks.has(colour) ? null : new OffscreenCanvas(1, 1).getContext("2d");
  if (canvas) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((each) => (each / 255) ** 2.2);
    inks.set(colour, 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff");
  }
  return inks.get(colour) ?? "";
}

/**
 * Give an element a character's colours.
 * @template {HTMLElement} Part
 * @param {Part} part
 * @param {string | null} id
 */
export function coloured(part, id) {
  const colour = (id && Object.hasOwn(manifest.speakers, id) && manifest.speakers[id].colour) || "";
  part.style.setProperty("--hue", String(hueOf(id ?? "")));
  part.style.setProperty("--colour", colour);
  part.style.setProperty("--on-colour", colour && inkOn(colour));
  part.classList.toggle("coloured", Boolean(colour));
  return part;
}

/**
 * The layers of a picture, from the back.
 * @param {Person} person
 * @param {boolean} blinks
 */
export function spriteOf({ id, image, layers = [], blink }, blinks = false) {
  const sources = [urlOf(image) ?? figureArt(id), ...layers.map(urlOf)];
  const pictures = sources.map((src) => element("img", { src, alt: "" }));
  if (blinks && blink) {
    const lids = element("img", { src: urlOf(blink), alt: "", class: "blink" });
    lids.style.animationDuration = `${3.7 + (hueOf(id) % 20) / 10}s`;
    pictures.push(lids);
  }
  return pictures;
}

/**
 * @param {Person} person
 * @param {string} size
 */
export function faceOf(person, size = "small") {
  return coloured(element("span", { class: `face ${size}` }, ...spriteOf(person)), person.id);
}
