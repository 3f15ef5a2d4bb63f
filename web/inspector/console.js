// Asks the database anything, changes the world, and sets Ink's variables.
import { element } from "../player/elements.js";
import { field, form, funnel, note, offer, picker, redraw, remainder, table } from "./parts.js";

/** @import {Desk, Panel} from "./panel.js" */
/** @import {Answer, Console, Variable} from "./replies.js" */

/** @type {Record<string, string>} */
const EXAMPLES = { insert: "ana.mood!glum", delete: "ana.mood", effect: "AddAgentTrait ana shy" };

/**
 * @param {Desk} desk
 * @returns {Panel<Console>}
 */
export function queryConsole(desk) {
  const query = element("textarea", {
    rows: 3,
    spellcheck: "false",
    "aria-label": "Query",
    placeholder: "?who.location!?where\nneq ?who player",
  });
  query.addEventListener("input", desk.refresh);

  const text = element("input", {
    "aria-label": "Change",
    spellcheck: "false",
    placeholder: EXAMPLES.insert,
  });
  const how = picker("Kind of change", () => {
    text.placeholder = EXAMPLES[how.value];
  });
  offer(how, [
    { id: "insert", name: "Insert a fact" },
    { id: "delete", name: "Delete a fact" },
    { id: "effect", name: "Run an effect" },
  ]);
  async function change() {
    if (await desk.act({ do: how.value, text: text.value })) text.value = "";
  }

  const result = element("div", { "data-testid": "inspector-answer" });
  const variables = element("div");
  const body = element(
    "div",
    {},
    result,
    element("h2", {}, "Change the world"),
    form(change, how, text, element("button", {}, "Do it")),
    element("h2", {}, "Ink’s variables"),
    variables,
  );

  /** @param {Variable} variable */
  function row({ name, value, editable }) {
    const set = (/** @type {string} */ typed) => desk.act({ do: "assign", variable: name, value: typed });
    return [element("code", {}, name), editable ? field(name, value, set) : String(value)];
  }

  return {
    controls: [query],
    body,
    asking: () => ({ query: query.value }),
    draw(reply) {
      const idle = note(
        reply.fault ?? "Type a query, one statement to a line. Its rows follow the game as you play.",
      );
      idle.classList.toggle("fault", Boolean(reply.fault));
      redraw(result, ...(reply.answer ? answered(reply.answer) : [idle]));
      const rows = reply.variables.map(row);
      redraw(variables, rows.length ? table(["Variable", "Value"], rows) : note("The story has none."));
    },
  };
}

/** @param {Answer} answer */
function answered({ columns, rows, total, query }) {
  const cells = rows.map((row) => columns.map((column) => String(row[column])));
  const headings = columns.map((column) => `?${column}`);
  return [
    funnel(query),
    total > 0 && (columns.length ? table(headings, cells) : note("It holds.")),
    remainder(rows.length, total, "It does not hold."),
  ];
}
