// Hosts the story map, which is fetched and kept up to date only while it is open.
import { element } from "../player/elements.js";

/**
 * @param {HTMLElement} panel
 * @param {() => Promise<import("../map/shapes.js").StoryMap>} fetchMap
 * @param {() => Promise<{knot: string} | undefined>} whereabouts
 * @param {import("../map/details.js").Actions} actions
 */
export function mappingIn(panel, fetchMap, whereabouts, actions) {
  /** @type {Promise<import("../map/map.js").MapView> | undefined} */
  let view;

  async function mount() {
    const made = new (await import("../map/map.js")).MapView(actions);
    const href = new URL("../map/map.css", import.meta.url).href;
    panel.attachShadow({ mode: "open" }).append(element("link", { rel: "stylesheet", href }), made.element);
    return made;
  }

  async function follow() {
    if (!panel.hidden) (await view)?.follow((await whereabouts())?.knot ?? null);
  }

  async function refresh() {
    if (panel.hidden) return;
    view ??= mount();
    const [mounted, map] = await Promise.all([view, fetchMap()]);
    mounted.draw(map);
    await follow();
    return mounted;
  }

  return { refresh, follow };
}
