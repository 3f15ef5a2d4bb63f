// The Studio's page: its elements by id, and the data that the builder wrote into it.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** What the compiler's worker is to load. See hubbub/publish/studio/site.py. */
export const plan = JSON.parse(byId("manifest").textContent ?? "").engine;

/**
 * Show one of the tools in place of the editor, or with "" the editor itself.
 * @param {string} name
 */
export function showPane(name) {
  document.body.dataset.pane = name;
  for (const pane of ["map", "playtest"]) {
    byId(`${pane}-pane`).hidden = pane !== name;
    byId(pane).setAttribute("aria-expanded", String(pane === name));
  }
}
