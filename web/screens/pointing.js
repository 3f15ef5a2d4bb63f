/** Point and click: pick something and what to do with it, in either order. The engine decides what comes of it. */

import { button, element, fill, icon, root } from "../player/elements.js";
import { decide } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { optionButton } from "./options.js";

/** @import {Person, Verb, View} from "../player/protocol.js" */

const MARGIN = 8;
const TOOL_BAR = 64;

/** What the player has in hand in one view: a verb, or something whose menu is open. */
export class Pointer {
  menu = element("div", { class: "pointed bubble", role: "group", hidden: true });
  /** @type {Verb | null} */
  #verb = null;
  /** @type {{thing: Person, anchor: HTMLElement} | null} */
  #target = null;
  #isAsking = false;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const hasThings = view.things.length > 0;
    const verbs = (hasThings ? view.verbs : []).map((verb) => {
      const marks = { class: "chip verb", "data-testid": "verb", "aria-pressed": "false" };
      const control = button(marks, () => this.#pickVerb(verb, control), verb.text);
      return control;
    });
    this.verbBar = element(
      "div",
      { class: "chips verbs", role: "group", "aria-label": t("Verbs"), hidden: !verbs.length },
      ...verbs,
    );
    this.menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    });
  }

  /** @param {Person} thing */
  canPick({ id }) {
    return this.#view.options.some(({ about }) => about === id) || this.#verbsOf(id).length > 0;
  }

  /**
   * @param {Person} thing
   * @param {HTMLElement} anchor what was pointed at
   */
  pick(thing, anchor) {
    const [verb, first] = [this.#verb, this.#target?.thing];
    if (first?.id === thing.id) return this.close();
    if (verb && first && this.#isAsking) return this.#do(first, verb, thing.id);
    this.#target?.anchor.setAttribute("aria-expanded", "false");
    this.#target = { thing, anchor };
    if (verb) this.#use(verb);
    else this.#offer(thing);
  }

  /** Returns whether anything was in hand. */
  close() {
    const [anchor, held] = [this.#target?.anchor, Boolean(this.#target || this.#verb)];
    if (this.menu.contains(document.activeElement)) anchor?.focus();
    anchor?.setAttribute("aria-expanded", "false");
    [this.#target, this.#isAsking] = [null, false];
    fill(this.menu).hidden = true;
    this.#pickVerb(null, null);
    return held;
  }

  /**
   * @param {Verb | null} verb
   * @param {HTMLElement | null} control
   */
  #pickVerb(verb, control) {
    this.#verb = verb === this.#verb ? null : verb;
    for (const each of this.verbBar.querySelectorAll("button")) {
      each.setAttribute("aria-pressed", String(Boolean(this.#verb) && each === control));
      each.dataset.testid = "verb";
    }
    this.verbBar.inert = false;
  }

  /**
   * All the game's verbs, so that the list gives nothing away, and any that are this thing's alone.
   * @param {string} id
   * @returns {Verb[]}
   */
  #verbsOf(id) {
    const { options, verbs, things } = this.#view;
    const all = new Map(
      (things.some((thing) => thing.id === id) ? verbs : []).map((verb) => [verb.id, verb]),
    );
    for (const { about, verb, other } of options) {
      if (about === id && verb && !all.has(verb))
        all.set(verb, { id: verb, text: verb, isPairing: other !== null });
    }
    return [...all.values()];
  }

  /** @param {Person} thing */
  #offer(thing) {
    const view = this.#view;
    const actions = view.options.filter(({ about, kind }) => about === thing.id && kind === "action");
    const buttons = actions.map((option) => optionButton(view, option));
    for (const each of buttons) each.removeAttribute("data-testid");
    const verbs = this.#verbsOf(thing.id).flatMap((verb) => [
      button({ class: "chip verb", "data-testid": "verb" }, () => this.#use(verb), verb.text),
      verb.isPairing &&
        this.#worksAlone(verb) &&
        this.#others().length > 0 &&
        button({ class: "chip verb" }, () => this.#ask(verb), t("{verb} with…", { verb: verb.text })),
    ]);
    this.#open(thing.name, ...buttons, verbs.length > 0 && element("div", { class: "chips" }, ...verbs));
  }

  /** @param {Verb} verb */
  #worksAlone(verb) {
    const id = this.#target?.thing.id;
    return this.#view.options.some((each) => each.about === id && each.verb === verb.id && !each.other);
  }

  #others() {
    const { things, present } = this.#view;
    const all = new Map([...things, ...present].map((each) => [each.id, each]));
    return [...all.values()].filter(({ id }) => id !== this.#target?.thing.id);
  }

  /** @param {Verb} verb */
  #use(verb) {
    if (verb.isPairing && !this.#worksAlone(verb) && this.#others().length) this.#ask(verb);
    else if (this.#target) this.#do(this.#target.thing, verb, null);
  }

  /** @param {Verb} verb */
  #ask(verb) {
    const thing = /** @type {Person} */ (this.#target?.thing);
    [this.#verb, this.#isAsking] = [verb, true];
    const others = this.#others().map(({ id, name }) =>
      button({ class: "chip" }, () => this.#do(thing, verb, id), name),
    );
    const alone = button({ class: "chip verb" }, () => this.#do(thing, verb, null), t("On its own"));
    this.#open(
      t("{verb} {thing} with what?", { verb: verb.text, thing: thing.name }),
      element("div", { class: "chips" }, ...others, alone),
    );
  }

  /**
   * @param {Person} thing
   * @param {Verb} verb
   * @param {string | null} other
   */
  #do(thing, verb, other) {
    const isKnown = [...this.#view.verbs, ...this.#verbsOf(thing.id)].some(({ id }) => id === verb.id);
    if (isKnown) decide({ op: "interact", thing: thing.id, verb: verb.id, other });
  }

  /**
   * @param {string} heading
   * @param {import("../player/elements.js").Child[]} controls
   */
  #open(heading, ...controls) {
    const close = button({ class: "tool", "aria-label": t("Close") }, () => this.close(), icon("close"));
    fill(this.menu, element("h3", { dir: "auto" }, heading), ...controls, close).hidden = false;
    this.menu.setAttribute("aria-label", heading);
    for (const each of this.verbBar.querySelectorAll("button")) each.removeAttribute("data-testid");
    this.verbBar.inert = true;
    this.#target?.anchor.setAttribute("aria-expanded", "true");
    this.place();
    this.menu.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Put the menu beside a person, or above a thing. With no room there, it goes below. */
  place() {
    if (!this.#target || this.menu.hidden) return;
    const [room, to, own] = [root, this.#target.anchor, this.menu].map((each) =>
      each.getBoundingClientRect(),
    );
    const within = (/** @type {number} */ at, /** @type {number} */ most) =>
      Math.max(MARGIN, Math.min(most - MARGIN, at));
    const middle = to.top - room.top + to.height / 2;
    const reach = Math.min(to.height / 2, 22) + MARGIN;
    const top = middle - reach - own.height >= TOOL_BAR ? middle - reach - own.height : middle + reach;
    const centre = to.left - room.left + to.width / 2;
    const figure = root.querySelector(`[data-testid=actor][data-id="${CSS.escape(this.#target.thing.id)}"]`);
    const face = figure && this.#target.anchor.closest(".aligned") ? figure.clientWidth / 4 : 0;
    const beside = centre + face + own.width < room.width ? centre + face : centre - face - own.width;
    this.menu.style.left = `${within(face ? beside : centre - own.width / 2, room.width - own.width)}px`;
    this.menu.style.top = `${within(top, room.height - own.height)}px`;
  }
}
