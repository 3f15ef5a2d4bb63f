/** Starts the player: the title at once, and the engine behind it. */

import { closeMenu } from "./menus/menu.js";
import { guardClicks } from "./player/clicks.js";
import { loadOwnCommands } from "./player/commands.js";
import { engine } from "./player/engine.js";
import { preloadFeatures } from "./player/features.js";
import { loadFonts } from "./player/fonts.js";
import { listenToKeys } from "./player/keys.js";
import { currentLanguage, preferredLanguage, useLanguage } from "./player/language.js";
import { manifest } from "./player/manifest.js";
import { clearNotices, notify, placeNotices } from "./player/notices.js";
import { keepOffline } from "./player/offline.js";
import { startPacing } from "./player/pace.js";
import { adopt, arrived, failed, faulted, playthrough, redraw } from "./player/playthrough.js";
import { prefetch } from "./player/prefetch.js";
import { applySettings } from "./player/settings.js";
import { startAutosaving } from "./saves/autosave.js";
import { startKeepingProfile } from "./saves/profile.js";
import { loadSeen } from "./saves/seen.js";
import { closeFault, showFailure, showFault } from "./screens/fault.js";
import { drawPlay } from "./screens/play.js";
import { showTitle } from "./screens/title.js";
import { startNarrating } from "./sound/narrator.js";

applySettings();
placeNotices();
startPacing();
startNarrating();
startAutosaving();
listenToKeys();
guardClicks();
loadOwnCommands();
loadSeen();
startKeepingProfile(() => playthrough.view !== null);

playthrough.draw = (arrival) => {
  closeFault();
  if (arrival.cause !== "redraw" && !arrival.wasGlimpsed) closeMenu();
  return drawPlay(arrival);
};
arrived.on(({ view, cause }) => {
  if (view.notice && cause !== "redraw") notify(view.notice, { lasting: true });
  setTimeout(prefetch, 0, view.prefetch);
  document.dispatchEvent(new CustomEvent("hubbub:view", { detail: view }));
});
faulted.on(showFault);
failed.on(showFailure);
engine.addEventListener("amend", redraw);

// Under `hubbub serve` and in the Studio, the game is edited while it plays.
engine.onReplace(async ({ manifest: edited, reply }) => {
  Object.assign(manifest, edited);
  applySettings();
  if (reply) clearNotices();
  if (reply) await adopt(reply);
  await useLanguage(currentLanguage);
});

await useLanguage(preferredLanguage());
await showTitle();
loadFonts();
preloadFeatures();
keepOffline();
engine.ready.catch(showFailure);
