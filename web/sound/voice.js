/** Says lines aloud: from their recordings, or with the browser's voice when self-voicing is on. */

import { urlOf } from "../player/manifest.js";
import { plainText } from "../player/markup.js";
import { settings } from "../player/settings.js";
import { Track } from "./track.js";

/** @import {ShownLine, Recording} from "../player/protocol.js" */

/** Settles when the latest lines have been said, with whether there was anything to hear. */
export let spoken = Promise.resolve(false);

let turn = 0;
/** @type {Track | undefined} */
let track;
/** @type {{url: string, bytes: Blob} | undefined} The last pack from a host that ignores ranges. */
let wholePack;

/**
 * @param {string} url
 * @param {number} start
 * @param {number} length
 */
async function bytesOf(url, start, length) {
  if (wholePack?.url !== url) {
    const response = await fetch(url, { headers: { Range: `bytes=${start}-${start + length - 1}` } });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const bytes = await response.blob();
    if (response.status === 206) return bytes.slice(0, length, "audio/mpeg");
    wholePack = { url, bytes };
  }
  return wholePack.bytes.slice(start, start + length, "audio/mpeg");
}

/**
 * @param {Recording} recording
 * @param {number} mine the turn that asked for it
 * @returns {Promise<boolean>} whether it could be had
 */
async function playRecording({ file, start = 0, length }, mine) {
  const url = urlOf(file);
  const bytes = url && length ? await bytesOf(url, start, length).catch(() => null) : null;
  if (!url || (length && !bytes) || mine !== turn) return false;
  const source = bytes ? URL.createObjectURL(bytes) : url;
  track = new Track(source, "voice");
  await track.ended;
  if (bytes) URL.revokeObjectURL(source);
  return true;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser said it
 */
async function synthesize(text) {
  if (!settings.selfVoicing || !text || !window.speechSynthesis) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { lang: document.documentElement.lang, volume: settings.voice });
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    speechSynthesis.speak(utterance);
  });
}

export function hush() {
  turn++;
  track?.stop();
  track = undefined;
  if (settings.selfVoicing) window.speechSynthesis?.cancel();
  spoken = Promise.resolve(false);
}

/**
 * Stop what is being said, and say these in order.
 * @param {(ShownLine | string)[]} parts a string is only for self-voicing
 */
export function say(parts) {
  hush();
  const mine = turn;
  spoken = (async () => {
    let heard = false;
    for (const part of parts) {
      if (mine !== turn) break;
      if (typeof part === "string") heard = (await synthesize(part)) || heard;
      else if (part.voice) heard = (await playRecording(part.voice, mine)) || heard;
      else if (settings.selfVoicing) {
        heard = (await synthesize([part.name, plainText(part)].filter(Boolean).join(": "))) || heard;
      }
    }
    return heard;
  })();
}
