/** Music, which crossfades, and sound effects. */

import { urlOf } from "../player/manifest.js";
import { Track } from "./track.js";

const CROSSFADE_SECONDS = 1.5;

/** @type {{url: string, track: Track} | null} */
let music = null;
/** @type {Set<Track>} */
const sounds = new Set();
/** @type {Track | undefined} */
let clip;

/** @param {string | null} file what should be playing now; null for silence */
export function setMusic(file) {
  const url = urlOf(file);
  if (url === (music?.url ?? null)) return;
  music?.track.stop(CROSSFADE_SECONDS);
  music = url ? { url, track: new Track(url, "music", CROSSFADE_SECONDS) } : null;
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
