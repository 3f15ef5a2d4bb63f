// What one character believes, beside what really happened.
import { button, element } from "../player/elements.js";
import { badge, bar, offer, picker, redraw, remainder, searchBox, table } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Belief, Beliefs, Verdict} from "./replies.js" */

/** @type {Record<Verdict, string>} */
export const TONES = { true: "good", vague: "warn", false: "bad", invented: "bad" };

/**
 * @param {Desk} desk
 * @returns {Panel<Beliefs>}
 */
export function beliefs(desk) {
  const who = picker("Believer", desk.refresh);
  const search = searchBox("Find a belief, or type “false”", desk.refresh);
  const body = element("div");

  /**
   * @param {Belief} belief
   * @param {number} heaviest
   */
  function row({ id, text, truth, verdict, source, learnt, weight, notes }, heaviest) {
    const how = `${id} · ${source ? `from ${source}` : "first-hand"}, tick ${learnt}`;
    const follow = button(
      { class: "link", title: "See how it spread" },
      () => desk.open("rumours", id),
      text,
    );
    const really = verdict === "true" ? "" : (truth ?? "It never happened.");
    return [
      element("span", {}, follow, ...[how, ...notes].map((words) => element("small", {}, words))),
      element("span", {}, badge(verdict, TONES[verdict]), ` ${really}`),
      bar(weight / heaviest, weight.toFixed(1)),
    ];
  }

  return {
    controls: [who, search],
    body,
    asking: () => ({ who: who.value, search: search.value }),
    draw({ cast, who: believer, beliefs, total, stories }) {
      offer(who, cast, believer);
      const heaviest = Math.max(1, ...[...beliefs, ...stories].map(({ weight }) => weight));
      const held = beliefs.map((belief) => row(belief, heaviest));
      const told = stories.map(({ text, steps, weight }) => [
        element(
          "span",
          {},
          text,
          ...steps.filter((step) => !text.includes(step)).map((step) => element("small", {}, step)),
        ),
        bar(weight / heaviest, weight.toFixed(1)),
      ]);
      redraw(
        body,
        held.length > 0 && table(["Believes", "What happened", "Weight"], held),
        remainder(beliefs.length, total, search.value ? "No belief matches." : "They believe nothing yet."),
        told.length > 0 && table(["Microstory", "Weight"], told),
      );
    },
  };
}
