/** The buttons for a view's options. */

import { button, element, icon } from "../player/elements.js";
import { directionOf, markup, writtenAs } from "../player/markup.js";
import { decide } from "../player/playthrough.js";

/** @import {Option, View} from "../player/protocol.js" */

/**
 * Its number counts all that can be picked, as the number keys do.
 * @param {View} view
 * @param {Option} option
 */
export function optionButton({ options }, option) {
  const index = options.indexOf(option);
  const number = options.slice(0, index + 1).filter(({ disabled }) => !disabled).length;
  const attributes = {
    ...writtenAs("option", option.classes),
    "data-kind": option.kind,
    "data-testid": !option.disabled && "option",
    "aria-keyshortcuts": !option.disabled && option.kind !== "verb" && number <= 9 && number,
    disabled: option.disabled,
  };
  const reason = option.reason && element("small", { class: "reason" }, icon("locked"), option.reason);
  return button(
    attributes,
    () => decide({ op: "choose", index }),
    element("span", { dir: directionOf(option) }, option.html ? markup(option) : "…", reason),
  );
}

/**
 * One that the player reaches by pointing. A script still finds it, in the view's order.
 * @param {View} view
 * @param {Option} option
 */
export function scriptsButton(view, option) {
  const control = optionButton(view, option);
  control.dataset.forScripts = "";
  control.setAttribute("aria-hidden", "true");
  control.tabIndex = -1;
  control.style.left = `${2 * view.options.indexOf(option)}px`;
  return control;
}
