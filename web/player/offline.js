/** Has the service worker keep the game, once that can hold nothing else up. */

import { engine } from "./engine.js";
import { manifest } from "./manifest.js";
import { arrived, left } from "./playthrough.js";
import { sleep } from "./sleep.js";

/** Someone who only looks in is not sent the rest of the game's pictures and sounds. */
const STAYING_INPUTS = 50;

/** Copying the game takes the processor, so it waits for the player to stop and read. */
const PAUSE_MS = 600;

let lastInput = 0;

async function paused() {
  while (performance.now() < lastInput + PAUSE_MS) await sleep(PAUSE_MS);
}

export async function keepOffline() {
  if (!manifest.offline) return;
  left.on(() => {
    lastInput = performance.now();
  });
  try {
    await engine.ready;
    await paused();
    await navigator.serviceWorker.register(manifest.offline);
  } catch {
    return; // A host, or a browser, may not allow it.
  }
  const registration = await navigator.serviceWorker.ready;
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  /** @type {(used: string[], isStaying?: boolean) => void} */
  const tell = (used, isStaying = false) => registration.active?.postMessage({ used, isStaying });
  const namesOf = (/** @type {PerformanceEntry[]} */ entries) => entries.map(({ name }) => name);
  new PerformanceObserver((list) => tell(namesOf(list.getEntries()))).observe({
    type: "resource",
    buffered: true,
  });
  navigator.serviceWorker.addEventListener("controllerchange", () =>
    tell(namesOf(performance.getEntriesByType("resource"))),
  );
  let inputs = 0;
  arrived.on(() => ++inputs === STAYING_INPUTS && paused().then(() => tell([], !savesData)));
  addEventListener("appinstalled", () => tell([], true));
}
