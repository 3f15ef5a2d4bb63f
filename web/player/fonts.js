/** Fetches the fonts of the story while the engine loads. Text that has to wait for one is laid out twice. */

import { root } from "./elements.js";
import { manifest } from "./manifest.js";

export function loadFonts() {
  const style = getComputedStyle(root);
  const used = ["--text-font", "--heading-font", ...(manifest.layout === "page" ? ["--prose-font"] : [])];
  const families = used.map((name) => style.getPropertyValue(name));
  // Only the faces with the game's own letters.
  const sample = `a ${manifest.title} ${manifest.description ?? ""}`;
  for (const font of families.flatMap((family) => [`1em ${family}`, `italic 1em ${family}`])) {
    document.fonts.load(font, sample).catch(() => {});
  }
}
