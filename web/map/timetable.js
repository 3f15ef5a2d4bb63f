// Who is where when.
import { button, element } from "../player/elements.js";

/** @import {Spot, Stay, Timetable} from "./shapes.js" */

/**
 * @param {Timetable} timetable
 * @param {(spot: Spot) => unknown} pick
 */
export function timetableOf({ times, people }, pick) {
  const places = [...new Set(people.flatMap(({ stays }) => stays.flat().map(({ place }) => place)))];
  const label = (/** @type {Stay} */ { place, name, isSure, condition }) => {
    const marks = { class: "stay", "data-unsure": !isSure, "data-away": place === "off_map" };
    const stay = element("span", { ...marks, title: condition && `If ${condition}` }, name, !isSure && "?");
    stay.style.setProperty("--hue", String((places.indexOf(place) * 137.5) % 360));
    return stay;
  };
  const rows = people.map((person) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        button({}, () => pick(person), person.name),
      ),
      ...person.stays.map((stays) => element("td", {}, ...stays.map(label))),
    ),
  );
  const head = element(
    "tr",
    {},
    element("td"),
    ...times.map((time) => element("th", { scope: "col" }, time)),
  );
  return [
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    element(
      "p",
      { class: "key" },
      "A place with a question mark depends on chance, or on a condition. Point at it to see which.",
    ),
  ];
}
