// The Studio's questions to the writer.
import { element } from "../player/elements.js";

/**
 * Ask, and give the label of the button pressed, or "" if the dialog is dismissed.
 * @param {string} title
 * @param {Node | string} body
 * @param {string[]} buttons the first is the usual answer
 * @returns {Promise<string>}
 */
export function ask(title, body, buttons = ["OK"]) {
  const choices = buttons.map((label, index) =>
    element("button", { class: index ? "tool" : "tool primary", value: label }, label),
  );
  choices.at(-1)?.toggleAttribute("formnovalidate", true);
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "question" }, title),
    element(typeof body === "string" ? "p" : "div", { class: "body" }, body),
    element("footer", {}, ...choices),
  );
  const dialog = element("dialog", { "aria-labelledby": "question" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/**
 * Ask for a file's name, until it is one that `objection` has nothing against.
 * @param {string} action
 * @param {string} suggestion
 * @param {(name: string) => string} objection
 */
export async function askName(action, suggestion, objection) {
  const field = element("input", { value: suggestion, spellcheck: "false", autocomplete: "off" });
  const name = () => field.value.trim().replaceAll("\\", "/").normalize();
  field.oninput = () => field.setCustomValidity(objection(name()));
  field.setCustomValidity(objection(name()));
  const answer = ask(`${action} a file`, element("label", {}, "Folder and name", field), [action, "Cancel"]);
  field.setSelectionRange(suggestion.lastIndexOf("/") + 1, suggestion.lastIndexOf("."));
  return (await answer) === action ? name() : null;
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} suggestion
 * @param {string} action
 */
export async function askWord(title, label, suggestion, action) {
  const field = element("input", {
    value: suggestion,
    spellcheck: "false",
    autocomplete: "off",
    required: true,
  });
  const answer = ask(title, element("label", {}, label, field), [action, "Cancel"]);
  field.select();
  return (await answer) === action ? field.value.trim() : null;
}

/** @param {Error} error */
export function refuse(error) {
  return ask("That did not work", error.message);
}

/**
 * Let the writer pick files from their computer.
 * @param {Record<string, string>} attributes of the file input
 * @returns {Promise<File[]>}
 */
export function pickFiles(attributes) {
  const input = element("input", { type: "file", ...attributes });
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} zip
 */
export function offerZip(name, zip) {
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
