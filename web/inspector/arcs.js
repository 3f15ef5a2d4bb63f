// The arcs that are open, and those that have just closed.
import { element } from "../player/elements.js";
import { badge, bindings, note, redraw, remainder, searchBox } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Arc, Arcs} from "./replies.js" */

/** @param {Arc} arc */
function card({ pattern, text, cast, complete, tick, expires, steps }) {
  const done = steps.filter((step) => step.done).length;
  const when = complete ? `closed at tick ${tick}` : expires !== null && `lapses after tick ${expires}`;
  const state = complete ? badge("complete", "good") : badge(`open, ${done} of ${steps.length}`, "warn");
  const items = steps.map((step) =>
    element("li", { "data-done": String(step.done) }, step.done ? step.text : `Waiting for: ${step.text}`),
  );
  return element(
    "section",
    { class: "card" },
    element("div", { class: "spread" }, element("b", {}, (complete && text) || pattern), state),
    note([complete && text && pattern, bindings(cast), when].filter(Boolean).join(" · ")),
    element("ol", {}, ...items),
  );
}

/**
 * @param {Desk} desk
 * @returns {Panel<Arcs>}
 */
export function arcs(desk) {
  const search = searchBox("Find by pattern or character", desk.refresh);
  const body = element("div");
  return {
    controls: [search],
    body,
    asking: () => ({ search: search.value }),
    draw: ({ arcs, total }) =>
      redraw(
        body,
        ...arcs.map(card),
        remainder(arcs.length, total, search.value ? "No arc matches." : "No arc has begun."),
      ),
  };
}
