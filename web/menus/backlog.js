/** The latest lines and choices, with their recordings. */

import { button, element, icon } from "../player/elements.js";
import { ask } from "../player/engine.js";
import { directionOf, markup } from "../player/markup.js";
import { t } from "../player/words.js";
import { say } from "../sound/voice.js";
import { coloured } from "../stage/face.js";

/** @param {import("../player/protocol.js").ShownLine} line */
function entry(line) {
  const item = element(
    "li",
    {
      class: line.chosen
        ? "chosen"
        : line.tags.includes("aside")
          ? "distant"
          : line.tags.includes("title-card") && "heading",
    },
    line.name && element("b", { class: "name" }, line.name),
    element("div", { dir: directionOf(line), "data-written": "" }, markup(line)),
    line.voice &&
      button({ class: "tool", "aria-label": t("Replay voice") }, () => say([line]), icon("voice")),
  );
  return coloured(item, line.speaker);
}

export async function backlogMenu() {
  const lines = (await ask({ op: "backlog" })).lines?.filter(({ html }) => html) ?? [];
  return [
    lines.length
      ? element("ol", { class: "backlog" }, ...lines.map(entry))
      : element("p", { class: "empty" }, t("Nothing yet.")),
  ];
}
