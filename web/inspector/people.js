// The relationship graph, and why any stat or trait is as it is.
import { button, element } from "../player/elements.js";
import { graph } from "./graph.js";
import { badge, field, note, offer, picker, redraw, remainder } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {People, Sheet} from "./replies.js" */

const RING = 30;
const FEW = 10;
const LABELLED = 30;

/**
 * @param {Desk} desk
 * @returns {Panel<People>}
 */
export function people(desk) {
  const stat = picker("Stat to draw", desk.refresh);
  const owner = picker("Character", () => choose(owner.value, ""));
  const target = picker("Toward", desk.refresh);
  const web = graph("Relationships. The lists above choose the same things.", (tapped) =>
    tapped.source
      ? choose(tapped.source, tapped.target)
      : choose(tapped.id === owner.value ? "" : tapped.id, ""),
  );
  const details = element("div", { "data-testid": "inspector-sheet" });

  /**
   * @param {string} who
   * @param {string} toward
   */
  function choose(who, toward) {
    owner.value = who;
    target.value = toward;
    desk.refresh();
  }

  /** @param {People} reply */
  function drawWeb({ cast, links }) {
    const linked = new Set([owner.value, ...links.flatMap((link) => [link.owner, link.target])]);
    const shown = cast.filter(({ id }) => cast.length <= FEW || linked.has(id));
    const strongest = Math.max(1, ...links.map(({ lean }) => Math.abs(lean)));
    web.draw(
      shown.map(({ id, name }) => ({
        id,
        label: name,
        tone: id === "player" ? "accent" : "plain",
        kind: id === owner.value ? "chosen" : "",
      })),
      links.map((link) => ({
        source: link.owner,
        target: link.target,
        label: links.length > LABELLED ? "" : String(link.value ?? link.traits.join(", ")),
        tone: link.lean > 0 ? "good" : link.lean < 0 ? "bad" : "plain",
        width: 1 + (3 * Math.abs(link.lean)) / strongest,
        kind: link.owner === owner.value && link.target === target.value ? "chosen" : "",
      })),
      owner.value && shown.length > FEW ? "star" : shown.length <= RING ? "ring" : "web",
    );
  }

  return {
    controls: [owner, target, stat],
    body: element("div", {}, web.frame, details),
    asking: () => ({ stat: stat.value, owner: owner.value, target: target.value }),
    draw(reply) {
      const others = reply.cast.filter(({ id }) => id !== owner.value);
      const stats = reply.stats.map((name) => ({ id: name, name }));
      offer(owner, [{ id: "", name: "Everyone" }, ...reply.cast]);
      offer(target, [
        { id: "", name: "on their own" },
        ...others.map(({ id, name }) => ({ id, name: `→ ${name}` })),
      ]);
      offer(stat, stats, reply.stat ?? "");
      target.hidden = !owner.value;
      stat.hidden = stats.length < 2;
      drawWeb(reply);
      const arrows = reply.stat ? `Arrows show ${reply.stat}. ` : "";
      redraw(
        details,
        remainder(reply.links.length, reply.total, "No relationships yet."),
        ...(reply.sheet
          ? sheetOf(reply.sheet, desk)
          : [note(`${arrows}Pick a person or an arrow to see its causes.`)]),
      );
    },
  };
}

/**
 * @param {Sheet} sheet
 * @param {Desk} desk
 */
function sheetOf({ owner, target, place, stats, traits, addable }, desk) {
  const give = (/** @type {string} */ trait, /** @type {boolean} */ held) =>
    desk.act({ do: "trait", owner, target, trait, held });
  const add = picker("Add a trait", () => give(add.value, true));
  offer(add, [{ id: "", name: "Add a trait…" }, ...addable.map((name) => ({ id: name, name }))]);
  const statCards = stats.map(({ name, value, reasons }) => {
    const set = field(name, value, (typed) =>
      desk.act({ do: "stat", owner, target, stat: name, value: typed }),
    );
    return element(
      "section",
      { class: "card" },
      element("div", { class: "spread" }, element("b", {}, name), set),
      element("ul", {}, ...reasons.map((reason) => element("li", {}, reason))),
    );
  });
  const traitCards = traits.map(({ name, held, because }) =>
    element(
      "section",
      { class: "card spread" },
      element("span", {}, badge(held ? name : `no longer ${name}`, held ? "accent" : "plain"), ` ${because}`),
      held && button({ "aria-label": `Remove ${name}` }, () => give(name, false), "Remove"),
    ),
  );
  return [place && note(`Now at ${place}.`), ...statCards, ...traitCards, addable.length > 0 && add];
}
