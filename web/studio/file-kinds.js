// What a file is, by its name: how the Studio shows it, and where it goes when it is dropped in.

/** @type {{kind: string, pattern: RegExp, folder: string, text?: boolean}[]} */
const KINDS = [
  { kind: "world", pattern: /^game\.ya?ml$/i, folder: "", text: true },
  { kind: "story", pattern: /\.ink$/i, folder: "story/", text: true },
  { kind: "world", pattern: /\.(ya?ml|xml)$/i, folder: "world/", text: true },
  { kind: "image", pattern: /\.(png|jpe?g|gif|webp|avif|svg)$/i, folder: "images/" },
  { kind: "sound", pattern: /\.(mp3|ogg|wav|m4a|opus)$/i, folder: "audio/" },
  { kind: "file", pattern: /\.(mp4|webm|m4v|mov)$/i, folder: "video/" },
  { kind: "file", pattern: /\.pot?$/i, folder: "locales/", text: true },
  { kind: "file", pattern: /\.(py|js)$/i, folder: "extensions/", text: true },
  { kind: "file", pattern: /\.(css|json|md|txt|csv)$/i, folder: "", text: true },
  { kind: "file", pattern: /\.(woff2?|ttf|otf)$/i, folder: "fonts/" },
];

/** @param {string} name */
export function kindOf(name) {
  return KINDS.find(({ pattern }) => pattern.test(name)) ?? { kind: "file", folder: "", text: true };
}

/**
 * A file's text, or null if it is not UTF-8: editing it would then destroy its accents.
 * @param {string} name
 * @param {Uint8Array | null | undefined} content
 */
export function textOf(name, content) {
  try {
    const text =
      content && kindOf(name).text ? new TextDecoder("utf-8", { fatal: true }).decode(content) : null;
    return text?.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/**
 * Why a file cannot have this name, or "" if it can.
 * @param {string} name
 * @param {Iterable<string>} others
 */
export function objectionTo(name, others) {
  if (!name.split("/").every((step) => /^[^.<>:"|?*\\][^<>:"|?*\\]*$/.test(step))) {
    return 'Write it like story/town.ink, with no leading dot and none of < > : " | ? *';
  }
  const path = `${name.toLowerCase()}/`;
  for (const other of others) {
    const taken = `${other.toLowerCase()}/`;
    if (path.startsWith(taken) || taken.startsWith(path)) return `The project already has ${other}.`;
  }
  return "";
}
