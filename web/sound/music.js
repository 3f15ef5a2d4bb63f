/** Music and ambience, which loop and crossfade, and sound effects. */

import { urlOf } from "../player/manifest.js";
import { playDecoded, Track } from "./track.js";

/** @typedef {{file: string | null} & Partial<import("../player/protocol.js").Track>} Loop */

const CROSSFADE_SECONDS = 1.5;

/** @type {Map<string, {wanted: string, track: Track}>} */
const loops = new Map();
/** @type {Set<Track>} */
const sounds = new Set();
/** @type {Track | undefined} */
let clip;

/**
 * @param {"music" | "ambience"} channel
 * @param {Loop} loop what should be playing now
 */
function setLoop(channel, { file, fade, loop = null, until = null }) {
  const [url, playing] = [urlOf(file), loops.get(channel)];
  const wanted = `${url} ${loop} ${until}`;
  if (wanted === playing?.wanted) return;
  playing?.track.stop(fade ?? CROSSFADE_SECONDS);
  loops.delete(channel);
  if (url)
    loops.set(channel, { wanted, track: new Track(url, channel, fade ?? CROSSFADE_SECONDS, loop, until) });
}

/** @param {Loop} music */
export function setMusic(music) {
  setLoop("music", music);
}

/** @param {{music: Loop, ambience: Loop}} stage */
export function setLoops({ music, ambience }) {
  setLoop("music", music);
  setLoop("ambience", ambience);
}

/** @param {string | null} file a speaker's own sound */
export function playBlip(file) {
  const url = urlOf(file);
  if (url) playDecoded(url).catch(() => {});
}

/** @param {string | null} file null stops every sound */
export function playSound(file) {
  const url = urlOf(file);
  if (!file) for (const track of sounds) track.stop();
  if (!url) return undefined;
  const track = new Track(url, "sound");
  sounds.add(track);
  track.ended.then(() => sounds.delete(track));
  return track;
}

/** @param {string | null} file as Inky's `AUDIO` tag plays it, in place of the one before */
export function playClip(file) {
  clip?.stop();
  clip = playSound(file);
}
