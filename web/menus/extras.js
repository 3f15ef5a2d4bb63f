/** The gallery, the music room, the endings found and the achievements. */

import { button, element, icon } from "../player/elements.js";
import { manifest, urlOf } from "../player/manifest.js";
import { t, translated } from "../player/words.js";
import { found } from "../saves/profile.js";
import { setMusic } from "../sound/music.js";

/** @import {Extra, Extras} from "../player/protocol.js" */

/** @param {string} file */
function viewFullScreen(file) {
  const close = button({ class: "tool", "aria-label": t("Close") }, () => viewer.close(), icon("close"));
  const viewer = element(
    "dialog",
    { class: "viewer", "aria-label": t("Gallery") },
    element("img", { src: urlOf(file), alt: "" }),
    close,
  );
  viewer.addEventListener("click", () => viewer.close());
  viewer.addEventListener("close", () => viewer.remove());
  document.querySelector("dialog[open]")?.after(viewer);
  viewer.showModal();
}

/**
 * @param {Extra} picture
 * @param {number} number
 */
function pictureButton({ id }, number) {
  const label = t("Picture {number}", { number: number + 1 });
  return button(
    { class: "plate" },
    () => viewFullScreen(id),
    element("img", { src: urlOf(id), alt: label, loading: "lazy" }),
  );
}

/** @param {Extra} track */
function trackButton({ id, name }) {
  const play = () => {
    const isOn = control.getAttribute("aria-pressed") === "true";
    for (const each of control.closest("ul")?.querySelectorAll("button") ?? [])
      each.setAttribute("aria-pressed", "false");
    control.setAttribute("aria-pressed", String(!isOn));
    setMusic({ file: isOn ? manifest.titleMusic : id });
  };
  const control = button(
    { class: "trophy card", "aria-pressed": "false" },
    play,
    icon("auto"),
    element("b", {}, translated(name)),
  );
  return control;
}

/**
 * @param {Extra} extra
 * @param {string} sign
 */
function plaque({ name, description }, sign) {
  const words = element(
    "p",
    {},
    element("b", {}, translated(name)),
    element("span", { class: "aside" }, translated(description)),
  );
  return element("div", { class: "trophy card" }, icon(sign), words);
}

/**
 * Only an achievement says what it is before it has been found.
 * @param {Extra} extra
 * @param {keyof Extras} kind
 */
function locked(extra, kind) {
  const label = element("span", { class: kind === "cg" ? "unseen" : "aside" }, t("Not found yet"));
  if (kind !== "achieve" || extra.isHidden)
    return element(
      "div",
      { class: kind === "cg" ? "plate locked" : "trophy card locked" },
      icon("locked"),
      label,
    );
  const card = plaque(extra, "locked");
  card.classList.add("locked");
  card.append(Object.assign(label, { className: "unseen" }));
  return card;
}

/** @param {keyof Extras} kind */
export function extrasMenu(kind) {
  const [all, ids] = [manifest.extras[kind], found(kind)];
  const draw =
    kind === "cg"
      ? pictureButton
      : kind === "music"
        ? trackButton
        : (/** @type {Extra} */ each) => plaque(each, kind);
  const count = all.filter(({ id }) => ids.includes(id)).length;
  const items = all.map((each, at) =>
    element("li", {}, ids.includes(each.id) ? draw(each, at) : locked(each, kind)),
  );
  return [
    element("p", { class: "tally" }, t("{count} of {total} found", { count, total: all.length })),
    element("ul", { class: "cards" }, ...items),
  ];
}
