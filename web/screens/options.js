/** The buttons for a view's options. */

import { button, element } from "../player/elements.js";
import { directionOf, markup, writtenAs } from "../player/markup.js";
import { decide } from "../player/playthrough.js";

/**
 * Those of one kind. They are numbered among all that can be picked, as the number keys count them.
 * @param {import("../player/protocol.js").View} view
 * @param {import("../player/protocol.js").Option["kind"]} kind
 */
export function optionButtons({ options }, kind) {
  let number = 0;
  return options.flatMap((option, index) => {
    if (!option.disabled) number++;
    if (option.kind !== kind) return [];
    const attributes = {
      ...writtenAs("option", option.classes),
      "data-kind": kind,
      "data-testid": !option.disabled && "option",
      "aria-keyshortcuts": !option.disabled && number <= 9 && number,
      disabled: option.disabled,
    };
    return button(
      attributes,
      () => decide({ op: "choose", index }),
      element("span", { dir: directionOf(option) }, markup(option)),
    );
  });
}
