/** Between storylets: the people, things and doors to point at, and a short list of whatever else can be done. */

import { openMenu } from "../menus/menu.js";
import { button, element, fill, icon } from "../player/elements.js";
import { manifest, urlOf } from "../player/manifest.js";
import { back, decide } from "../player/playthrough.js";
import { t } from "../player/words.js";
import { coloured } from "../stage/face.js";
import { optionButton, scriptsButton } from "./options.js";
import { Pointer } from "./pointing.js";

/** @import {Option, Person, Thing, View} from "../player/protocol.js" */

/**
 * Something on the background, and what stands in for it where that cannot be seen.
 * @typedef {{spot: HTMLElement, show(isInSight: boolean): void}} Marker
 */

/** Has the shape of the stage's background, so that each stays over what it marks however that is cropped. */
export const hotspots = element("div", { class: "hotspots frame" });

/** What is on the screen now. */
export const room = {
  /** @type {Pointer | null} */
  pointer: null,
  /** @type {Marker[]} */
  markers: [],
  /** @type {Map<string, HTMLElement>} Each person's name tag. */
  tags: new Map(),
};

export function leaveRoom() {
  Object.assign(room, { pointer: null, markers: [], tags: new Map() });
  fill(hotspots);
}

/**
 * @param {HTMLElement} spot
 * @param {number[]} area
 */
function placed(spot, area) {
  const [left, top, width, height] = area.map((share) => `${share}%`);
  Object.assign(spot.style, { left, top, width, height });
  return hotspots.appendChild(spot);
}

/**
 * @param {Pointer} pointer
 * @param {Person} thing
 * @param {string} kind
 * @param {import("../player/elements.js").Child[]} content
 */
function target(pointer, thing, kind, ...content) {
  const marks = { class: kind, "data-testid": "thing", "aria-expanded": "false" };
  const control = button(marks, () => pointer.pick(thing, control), ...content);
  return control;
}

/**
 * @param {Pointer} pointer
 * @param {Thing} thing
 */
function thingChip(pointer, thing) {
  const src = urlOf(thing.image);
  const chip = target(pointer, thing, "chip", src && element("img", { src, alt: "" }), thing.name);
  if (thing.area && manifest.layout === "stage") {
    const spot = placed(target(pointer, thing, "hotspot", element("span", {}, thing.name)), thing.area);
    const show = (/** @type {boolean} */ isInSight) => {
      const [shown, other] = isInSight ? [spot, chip] : [chip, spot];
      [spot.style.visibility, chip.hidden] = [isInSight ? "" : "hidden", isInSight];
      shown.dataset.testid = "thing";
      delete other.dataset.testid;
    };
    room.markers.push({ spot, show });
  }
  return chip;
}

/**
 * @param {View} view
 * @param {Option} option
 */
function exitButton(view, option) {
  const control = optionButton(view, option);
  if (option.area && manifest.layout === "stage") {
    const go = () => decide({ op: "choose", index: view.options.indexOf(option) });
    const door = button({ class: "hotspot door" }, go, element("span", {}, icon("next"), option.text));
    const hidden = scriptsButton(view, option);
    const slot = element("span", { class: "slot-for-one" }, hidden);
    const show = (/** @type {boolean} */ isInSight) => {
      door.style.visibility = isInSight ? "" : "hidden";
      fill(slot, isInSight ? hidden : control);
    };
    room.markers.push({ spot: placed(door, option.area), show });
    return slot;
  }
  return control;
}

/**
 * @param {Pointer} pointer
 * @param {Person} person
 */
function nameTag(pointer, person) {
  const tag = pointer.canPick(person)
    ? target(pointer, person, "speaker", person.name)
    : element("span", { class: "speaker" }, person.name);
  room.tags.set(person.id, tag);
  return element("li", {}, coloured(tag, person.id));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {import("../player/elements.js").Child[]} controls
 */
function group(name, label, ...controls) {
  return (
    controls.some(Boolean) &&
    element("div", { class: `list ${name}`, role: "group", "aria-label": label }, ...controls)
  );
}

/** @param {View} view */
function deadEnd({ canGoBack }) {
  return [
    element("p", {}, t("There is nothing to do here.")),
    canGoBack && button({ class: "button primary" }, back, t("Go back")),
  ];
}

/** @param {View} view */
export function exploring(view) {
  leaveRoom();
  const pointer = new Pointer(view);
  room.pointer = pointer;
  const ofKind = (/** @type {string} */ wanted) => view.options.filter(({ kind }) => kind === wanted);
  const things = view.things.filter((thing) => !thing.character && (thing.held || pointer.canPick(thing)));
  const isInSight = (/** @type {Option} */ { about }) =>
    [...things, ...view.present].some(({ id }) => id === about);
  const actions = ofKind("action").map((each) =>
    (isInSight(each) ? scriptsButton : optionButton)(view, each),
  );
  const exits = ofKind("exit").map((option) => exitButton(view, option));
  const map =
    manifest.hasMap &&
    exits.length > 0 &&
    button({ class: "chip" }, () => openMenu("map"), icon("map"), t("Map"));
  const chips = (held = false) =>
    things.filter((thing) => thing.held === held).map((thing) => thingChip(pointer, thing));
  const [loose, held] = [chips(), chips(true)];
  const handling = [
    group("loose", t("Here"), ...loose),
    held.length > 0 && group("chips inventory", t("Inventory"), icon("held"), ...held),
    !pointer.verbBar.hidden && pointer.verbBar,
  ];
  const parts = [
    group(ofKind("action").every(isInSight) ? "unseen" : "actions", t("Do"), ...actions),
    group("exits", t("Go"), exits.length > 0 && icon("door"), ...exits, map),
    handling.some(Boolean) && element("div", { class: "handling" }, ...handling),
    ...ofKind("verb").map((option) => scriptsButton(view, option)),
  ];
  return [
    view.present.length > 0 &&
      element(
        "ul",
        { class: "present", "aria-label": t("Who is here") },
        ...view.present.map((each) => nameTag(pointer, each)),
      ),
    pointer.menu,
    element("div", { class: "explore bubble" }, ...(parts.some(Boolean) ? parts : deadEnd(view))),
  ];
}
