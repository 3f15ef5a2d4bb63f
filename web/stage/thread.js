/** The lines that stay on a phone's screen, or on a page, above the one that is being read. */

import { element } from "../player/elements.js";
import { directionOf, illustrations, markup, writtenAs } from "../player/markup.js";
import { coloured, faceOf } from "./face.js";

/**
 * @param {import("../player/protocol.js").ShownLine} line
 * @param {boolean} isMessage
 */
export function earlierLine(line, isMessage) {
  const kind = line.speaker === "player" ? "own" : line.name ? "speech" : "narration";
  return element(
    "div",
    { class: `said bubble ${kind}`, "data-testid": isMessage && "message" },
    line.portrait && faceOf(line.portrait, "beside"),
    coloured(element("p", { class: "speaker" }, line.name), line.speaker),
    element(
      "div",
      { ...writtenAs("line", line.classes), dir: directionOf(line) },
      ...illustrations(line.images),
      markup(line),
    ),
  );
}
