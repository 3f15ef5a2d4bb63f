// Every storylet, with its casts and odds or the reason that it cannot play.
import { element } from "../player/elements.js";
import {
  badge,
  bar,
  bindings,
  counted,
  form,
  funnel,
  note,
  offer,
  picker,
  redraw,
  remainder,
  searchBox,
  table,
} from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Storylet, Storylets} from "./replies.js" */

/**
 * @param {Desk} desk
 * @returns {Panel<Storylets>}
 */
export function storylets(desk) {
  const search = searchBox("Find by name or tag", desk.refresh);
  const only = picker("Which storylets", desk.refresh);
  offer(only, [
    { id: "", name: "All" },
    { id: "ready", name: "Can play" },
    { id: "blocked", name: "Cannot play" },
  ]);
  const body = element("div");
  const unfolded = new Set();
  const typed = new Map();

  /** @param {Storylet} storylet */
  function card(storylet) {
    const { id, ready, why, count, played, tags } = storylet;
    const summary = element(
      "summary",
      {},
      element("b", {}, id),
      ready ? badge(counted(count, "cast"), "good") : badge("cannot play", "plain"),
      storylet.playing && badge("playing", "accent"),
      storylet.wanted && badge("the plot waits for it", "warn"),
      why && element("small", {}, why),
    );
    const facts = [
      storylet.line,
      tags.length && `tags: ${tags.join(", ")}`,
      `played ${counted(played, "time")}`,
    ];
    const roles = storylet.needs.map((name) => {
      const label = `?${name} in ${id}`;
      const input = element("input", { name, placeholder: `?${name}`, "aria-label": label, size: 8 });
      input.value = typed.get(label) ?? "";
      input.oninput = () => typed.set(label, input.value);
      return input;
    });
    const cast = () => Object.fromEntries(roles.map(({ name, value }) => [name, value]));
    const jump = form(
      () => desk.act({ do: "jump", storylet: id, cast: cast() }),
      ...roles,
      element("button", { "aria-label": `Jump here: ${id}` }, "Jump here"),
    );
    const made = element(
      "details",
      { class: "card", open: unfolded.has(id), "data-storylet": id },
      summary,
      note(facts.filter(Boolean).join(" · ")),
      funnel(storylet.query),
      ...chances(storylet),
      jump,
    );
    made.addEventListener("toggle", () => (made.open ? unfolded.add(id) : unfolded.delete(id)));
    return made;
  }

  return {
    controls: [search, only],
    body,
    asking: () => ({ search: search.value, only: only.value }),
    draw: ({ storylets, total }) =>
      redraw(body, ...storylets.map(card), remainder(storylets.length, total, "No storylet matches.")),
  };
}

/** @param {Storylet} storylet */
function chances({ odds, casts, count }) {
  const draws = odds.map(({ tag, chance }) => [
    tag ? `By the tag ${tag}` : "Among interruptions",
    bar(chance),
  ]);
  const rows = casts.map(({ label, cast, chance }) => [
    element("span", {}, label, element("small", {}, bindings(cast))),
    bar(chance),
  ]);
  const varied = casts.some(({ label, cast }) => label || Object.keys(cast).length);
  return [
    draws.length > 0 && table(["Draw", "Chance of this storylet"], draws),
    varied && table(["Cast", "Chance once picked"], rows),
    count > casts.length && note(`Showing ${casts.length} of ${count} casts.`),
  ];
}
