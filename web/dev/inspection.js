// Hosts the inspector, which is fetched and kept up to date only while it is open.
import { element } from "../player/elements.js";

/**
 * @param {HTMLElement} panel
 * @param {(message: any) => Promise<any>} request
 */
export function inspectionIn(panel, request) {
  /** @type {Promise<{refresh(): void}> | undefined} */
  let inspector;

  async function mount() {
    // In a shadow root, neither the player's styles nor the game's theme.css can reach it.
    const href = new URL("../inspector/inspector.css", import.meta.url).href;
    const host = element("div");
    host.style.height = "100%";
    panel.attachShadow({ mode: "open" }).append(element("link", { rel: "stylesheet", href }), host);
    return (await import("../inspector/inspector.js")).mountInspector(host, request);
  }

  function refresh() {
    if (!panel.hidden) inspector?.then((mounted) => mounted.refresh());
  }

  /** @param {HTMLElement} button shows whether the panel is open */
  function toggle(button) {
    panel.hidden = !panel.hidden;
    button.setAttribute("aria-expanded", String(!panel.hidden));
    refresh();
    inspector ??= mount();
  }

  return { refresh, toggle };
}
