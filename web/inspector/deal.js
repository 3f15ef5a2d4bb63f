// Who has each dealt role, and a way to start again with some of them fixed.
import { element } from "../player/elements.js";
import { form, offer, picker, redraw, table } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */

/**
 * @param {Desk} desk
 * @returns {Panel<import("./replies.js").Deal>}
 */
export function deal(desk) {
  const body = element("div");
  /** @type {Record<string, string>} */
  const fixed = {};

  /** @param {import("./replies.js").Role} role */
  function row({ role, dealt, options }) {
    const next = picker(`Next ${role}`, () => {
      if (next.value) fixed[role] = next.value;
      else delete fixed[role];
    });
    offer(next, [{ id: "", name: "At random" }, ...options], fixed[role] ?? "");
    return [element("code", {}, `?${role}`), options.find(({ id }) => id === dealt)?.name ?? dealt, next];
  }

  return {
    controls: [form(() => desk.act({ op: "start", deal: fixed }), element("button", {}, "Deal again"))],
    body,
    asking: () => ({}),
    draw: ({ roles }) => redraw(body, table(["Role", "Now", "Next time"], roles.map(row))),
  };
}
