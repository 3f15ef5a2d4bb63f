/** One sound that is playing. It goes through Web Audio, since iPhones ignore an audio element's volume. */

import { manifest } from "../player/manifest.js";
import { settings, settingsChanged } from "../player/settings.js";

/** @typedef {"music" | "ambience" | "sound" | "voice"} Channel */

/** How loud music is under a voice. */
const DIPPED = 0.35;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<Channel, GainNode>} */
const volumes = new Map();
/** @type {Set<Track>} Music that the browser will not play before the first tap. */
const refused = new Set();

/** @type {Set<Track>} */
const voices = new Set();
/** @type {Map<string, Promise<AudioBuffer>>} */
const blips = new Map();

function mixer() {
  if (context) return context;
  // An iPhone takes Web Audio for a ringtone, which its switch silences, unless it is told otherwise.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  context = new AudioContext();
  return context;
}

/** @param {Channel} channel */
function levelOf(channel) {
  return channel === "ambience"
    ? settings.sound
    : settings[channel] * (channel === "music" && voices.size ? DIPPED : 1);
}

function dipMusic() {
  volumes.get("music")?.gain.setTargetAtTime(levelOf("music"), mixer().currentTime, voices.size ? 0.08 : 0.4);
}

/** @param {string} url */
async function decoded(url) {
  return mixer().decodeAudioData(await (await fetch(url)).arrayBuffer());
}

/** @param {string} url a short sound that is played often */
export async function playDecoded(url) {
  if (!blips.has(url)) blips.set(url, decoded(url));
  const source = new AudioBufferSourceNode(mixer(), { buffer: await blips.get(url) });
  source.connect(volumeOf("sound"));
  if (mixer().state === "running") source.start();
}

/** @param {Channel} channel */
function volumeOf(channel) {
  const volume = volumes.get(channel) ?? new GainNode(mixer(), { gain: levelOf(channel) });
  volume.connect(mixer().destination);
  volumes.set(channel, volume);
  return volume;
}

export class Track {
  #audio;
  #source;
  #fader;
  #finish = () => {};

  /**
   * Start playing. Music and ambience loop.
   * @param {string} url
   * @param {Channel} channel
   * @param {number} fadeSeconds
   * @param {number | null} loopStart
   * @param {number | null} loopEnd
   */
  constructor(url, channel, fadeSeconds = 0, loopStart = null, loopEnd = null) {
    const context = mixer();
    this.#audio = Object.assign(new Audio(url), { loop: channel === "music" || channel === "ambience" });
    this.#source = context.createMediaElementSource(this.#audio);
    this.#fader = new GainNode(context, { gain: fadeSeconds ? 0 : 1 });
    this.#source.connect(this.#fader).connect(volumeOf(channel));
    this.#fade(1, fadeSeconds);
    /** @type {Promise<void>} Settles when it has played, failed or been stopped. */
    this.ended = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#audio.onended = this.#audio.onerror = () => this.#release();
    if (channel === "voice") {
      voices.add(this);
      dipMusic();
    }
    // Only a decoded sound can loop between exact points.
    if (loopStart === null && loopEnd === null) this.play();
    else
      this.#playBuffer({ loop: true, loopStart: loopStart ?? 0, loopEnd: loopEnd ?? undefined }).catch(() =>
        this.#release(),
      );
  }

  play() {
    this.#audio.play().catch((error) => {
      if (error.name !== "NotAllowedError") this.#release();
      else if (this.#audio.loop) refused.add(this);
      else this.#playDecoded().catch(() => this.#release());
    });
  }

  /** iPhones let an audio element start only during a tap, but a running context may play at any time. */
  async #playDecoded() {
    if (mixer().state !== "running") return this.#release();
    await this.#playBuffer({});
  }

  /** @param {AudioBufferSourceOptions} looping */
  async #playBuffer(looping) {
    const buffer = await decoded(this.#audio.src);
    const source = new AudioBufferSourceNode(mixer(), {
      ...looping,
      loopEnd: looping.loopEnd ?? buffer.duration,
      buffer,
    });
    source.onended = () => this.#release();
    source.connect(this.#fader);
    source.start();
    this.ended.then(() => source.stop());
  }

  stop(fadeSeconds = 0) {
    if (!fadeSeconds || refused.has(this)) return this.#release();
    this.#fade(0, fadeSeconds);
    setTimeout(() => this.#release(), fadeSeconds * 1000);
  }

  /**
   * @param {number} level
   * @param {number} seconds
   */
  #fade(level, seconds) {
    if (seconds) this.#fader.gain.setTargetAtTime(level, this.#fader.context.currentTime, seconds / 4);
  }

  #release() {
    refused.delete(this);
    if (voices.delete(this)) dipMusic();
    this.#audio.pause();
    this.#source.disconnect();
    this.#fader.disconnect();
    this.#finish();
  }
}

const hasSound = Object.keys(manifest.files).some((file) =>
  /^voice\b|\.(mp3|og[ga]|opus|m4a|wav|flac)$/i.test(file),
);

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (hasSound) mixer();
    if (context?.state !== "running") context?.resume();
    for (const track of refused) track.play();
    refused.clear();
  });
}

settingsChanged.on(() => {
  for (const [channel, volume] of volumes) volume.gain.setTargetAtTime(levelOf(channel), 0, 0.01);
});
