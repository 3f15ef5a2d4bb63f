// A goal net with its active goals, and what each of its maps makes of the world.
import { element } from "../player/elements.js";
import { graph } from "./graph.js";
import { badge, bar, note, offer, picker, redraw, table } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Choice, Fork, Plot} from "./replies.js" */

/** @type {Record<string, string>} */
const TONES = { active: "warn", done: "good", failed: "bad" };

/**
 * @param {Desk} desk
 * @returns {Panel<Plot>}
 */
export function plot(desk) {
  const which = picker("Plot", desk.refresh);
  const net = graph("The goal net. The table below lists its goals.");
  const details = element("div");

  /** @param {Plot} reply */
  function drawNet({ goals, ways }) {
    net.draw(
      goals.map(({ id, status }) => ({
        id,
        label: id,
        tone: TONES[status ?? ""] ?? "plain",
        kind: status === "active" ? "chosen" : "",
      })),
      ways.map(({ source, to, by }) => ({
        source,
        target: to,
        label: by === "next" ? "" : by,
        tone: "plain",
        kind: by === "next" ? "" : "faint",
      })),
      "down",
    );
  }

  return {
    controls: [which],
    body: element("div", {}, net.frame, details),
    asking: () => ({ plot: which.value }),
    draw(reply) {
      const plots = reply.plots.map(({ id, running }) => ({ id, name: running ? `${id} (running)` : id }));
      offer(which, plots, reply.plot);
      drawNet(reply);
      const rows = reply.goals.map(({ id, status, line, needs }) => [
        element("span", {}, id, " ", status && badge(status, TONES[status]), element("small", {}, line)),
        needs.join("; "),
      ]);
      redraw(details, ...reply.maps.map(mapCard), table(["Goal", "Takes"], rows));
    },
  };
}

/** @param {Fork} fork */
function mapCard({ goal, map, weights, chosen, now }) {
  /** @type {[string, Choice][]} */
  const columns = [];
  if (chosen) columns.push([`At tick ${chosen.tick}`, chosen]);
  if (now) columns.push(["If asked now", now]);
  const any = chosen ?? now;
  const rows = Object.keys({ ...any?.inputs, ...any?.activations }).map((concept) => {
    const pushes = Object.entries(weights[concept] ?? {}).map(
      ([to, push]) => `${to} ${push > 0 ? "+" : ""}${push}`,
    );
    const levels = columns.map(([, { inputs, activations, winner }]) => {
      const level = inputs[concept] ?? activations[concept] ?? 0;
      return element(
        "span",
        {},
        bar(Math.abs(level), level.toFixed(3)),
        winner === concept && badge("wins", "good"),
      );
    });
    const input = any && concept in any.inputs && badge("input", "plain");
    return [element("span", {}, concept, " ", input, element("small", {}, pushes.join(", "))), ...levels];
  });
  return element(
    "section",
    { class: "card", "data-map": map },
    element("b", {}, map),
    note(`Chooses after ${goal}.${any ? ` It came to rest at a ${any.ending}, on step ${any.steps}.` : ""}`),
    any && table(["Concept, and what it pushes", ...columns.map(([heading]) => heading)], rows),
  );
}
