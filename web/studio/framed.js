// Runs in the game's frame, and hands the Studio the means to update and inspect it.
import * as live from "../dev/live.js";

frameElement?.dispatchEvent(new CustomEvent("live", { detail: live }));

// Left to itself, the browser would open a dropped file in place of the Studio.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    frameElement?.dispatchEvent(new DragEvent(type, { dataTransfer: event.dataTransfer, bubbles: true }));
  });
}
