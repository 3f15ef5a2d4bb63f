/** Someone's face, cropped from their portrait. */

import { hueOf } from "../art/paint.js";
import { element } from "../player/elements.js";
import { portraitOf } from "./scene.js";

/**
 * @param {import("../player/protocol.js").Person} person
 * @param {string} size
 */
export function faceOf(person, size = "small") {
  const face = element(
    "span",
    { class: `face ${size}` },
    element("img", { src: portraitOf(person), alt: "" }),
  );
  face.style.setProperty("--hue", String(hueOf(person.id)));
  return face;
}
