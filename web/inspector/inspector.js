// The inspector: tabs for what a writer can see of the running game, and a way to let time pass.
import { button, element, fill } from "../player/elements.js";
import { arcs } from "./arcs.js";
import { beliefs } from "./beliefs.js";
import { queryConsole } from "./console.js";
import { deal } from "./deal.js";
import { form, note } from "./parts.js";
import { people } from "./people.js";
import { plot } from "./plot.js";
import { rumours } from "./rumours.js";
import { storylets } from "./storylets.js";

/** @import {Asking, Desk, Panel} from "./panel.js" */

const NO_GOSSIP = "This game has no gossip. It needs events, and gossip that is not switched off.";

/** @type {Record<string, {title: string, make(desk: Desk): Panel<any>, absent?: string}>} */
const TABS = {
  storylets: { title: "Storylets", make: storylets },
  console: { title: "Console", make: queryConsole },
  people: { title: "People", make: people },
  deal: { title: "Deal", make: deal, absent: "This game deals no roles." },
  beliefs: { title: "Beliefs", make: beliefs, absent: NO_GOSSIP },
  rumours: { title: "Rumours", make: rumours, absent: NO_GOSSIP },
  arcs: { title: "Arcs", make: arcs, absent: "This game has no patterns." },
  plot: { title: "Plot", make: plot, absent: "This game has no plots." },
};

/**
 * Fill an element with the inspector. Call `refresh` whenever the playthrough has moved on.
 * @param {HTMLElement} host
 * @param {(message: object) => Promise<any>} request sends a message to the engine
 */
export function mountInspector(host, request) {
  /** @type {Map<string, Panel<any>>} */
  const panels = new Map();
  let current = "storylets";
  let drawn = "";
  let looking = false;
  let stale = false;

  const time = element("span", { "data-testid": "inspector-time" });
  const message = element("p", {
    class: "message",
    role: "status",
    "data-testid": "inspector-message",
  });
  const page = element("div", { class: "page", role: "tabpanel", "data-testid": "inspector-panel" });
  const count = element("input", {
    type: "number",
    value: 1,
    min: 1,
    max: 1000,
    "aria-label": "Ticks to run",
  });
  const tabs = element("div", { role: "tablist", "aria-label": "Inspector" });

  /** @type {Desk} */
  const desk = { refresh, act, open };

  /** @param {Asking} asking */
  async function ask(asking) {
    try {
      const reply = await request({ op: "inspect", ...asking });
      if (reply.time || "look" in asking) time.textContent = reply.time ?? "";
      if (!time.textContent) message.textContent = "";
      return reply;
    } catch (error) {
      return { error: { message: error instanceof Error ? error.message : String(error) } };
    }
  }

  /** @param {Asking} change */
  async function act(change) {
    const { error, result } = await ask(change);
    const place = error?.file ? `${error.file}:${error.line}: ` : "";
    message.textContent = error ? place + error.message : (result ?? "");
    message.classList.toggle("fault", Boolean(error));
    drawn = "";
    refresh();
    return !error;
  }

  // Lines can go by faster than the engine answers, so only one look is ever under way.
  async function refresh() {
    stale = true;
    if (looking) return;
    looking = true;
    page.setAttribute("aria-busy", "true");
    try {
      while (stale) {
        stale = false;
        const name = current;
        const reply = await ask({ look: name, ...panelOf(name).asking() });
        if (!stale) show(name, reply);
      }
    } finally {
      looking = false;
      page.setAttribute("aria-busy", "false");
    }
  }

  /**
   * @param {string} name
   * @param {any} reply
   */
  function show(name, { error, panel: facts }) {
    const shown = JSON.stringify([name, error, facts]);
    if (shown === drawn) return;
    drawn = shown;
    const panel = panelOf(name);
    if (error || facts.absent) {
      fill(page, note(error ? `Nothing to show: ${error.message}` : (TABS[name].absent ?? "")));
      return;
    }
    if (!page.contains(panel.body))
      fill(page, element("div", { class: "controls" }, ...panel.controls), panel.body);
    panel.draw(facts);
  }

  /** @param {string} name */
  function panelOf(name) {
    const panel = panels.get(name) ?? TABS[name].make(desk);
    panels.set(name, panel);
    return panel;
  }

  /**
   * @param {string} name
   * @param {string} [subject]
   */
  function open(name, subject) {
    current = name;
    message.textContent = "";
    page.setAttribute("aria-label", TABS[name].title);
    if (subject) panelOf(name).turnTo?.(subject);
    for (const tab of tabs.querySelectorAll("button")) {
      tab.setAttribute("aria-selected", String(tab.value === name));
      tab.tabIndex = tab.value === name ? 0 : -1;
    }
    refresh();
  }

  for (const [name, { title }] of Object.entries(TABS)) {
    tabs.append(button({ role: "tab", value: name }, () => open(name), title));
  }
  tabs.addEventListener("keydown", ({ key }) => {
    const names = Object.keys(TABS);
    const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key];
    if (!step) return;
    const next = (names.indexOf(current) + step) % names.length;
    open(names[next]);
    tabs.querySelectorAll("button")[next].focus();
  });

  const run = form(() => act({ do: "tick", count: count.value }), count, element("button", {}, "Run ticks"));
  fill(host, element("div", { class: "inspector" }, element("header", {}, time, run), tabs, message, page));
  open(current);
  return { refresh };
}
