// Open Peeps, dressed and coloured.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { createElement } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");

const INK = "#2b2233";
const PAPER = "#fbf3e2";

function piece(kind, name, strokeColor, backgroundColor, x = 0, y = 0) {
  if (!name) return "";
  const Piece = require(`react-peeps/lib/peeps/${kind}`).default;
  const svg = renderToStaticMarkup(createElement(Piece, { piece: name, strokeColor, backgroundColor })).replace(/ stroke(-width)?="[^"]*"/g, "");
  const rounded = svg.replace(/ d="([^"]*)"/g, (_, d) => ` d="${d.replace(/-?\d*\.\d+(e-?\d+)?/g, (n) => ` ${+(+n).toFixed(1)}`).replace(/ +/g, " ").replace(/ ?([A-Za-z,]) ?/g, "$1")}"`);
  return `<g transform="translate(${x} ${y})">${rounded}</g>`;
}

const sheet = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="1340" viewBox="-80 -210 1080 1340">${content}</svg>\n`;

// A figure is drawn twice, first fatter and in paper, so that it stands out at night.
const outlined = (figure) =>
  `<defs><g id="figure">${figure}</g></defs>` +
  `<use href="#figure" stroke="${PAPER}" stroke-width="22" stroke-linejoin="round"/><use href="#figure"/>`;

const head = (hair, colour, skin) => piece("hair", hair, colour, skin, 225, 0);
const face = (name, skin) => piece("face", name, INK, skin, 384, 186);
const glasses = (name, skin) => piece("accessories", name, INK, skin, 272, 241);

// Each of the cast is: pose, clothes, skin, hair, hair colour, resting face, and what else differs.
function writePortraits(folder, cast, faces) {
  for (const [id, [pose, clothes, skin, hair, hairColour, resting, own]] of Object.entries(cast)) {
    for (const [mood, usual] of Object.entries({ "": resting, ...faces })) {
      const figure = piece("pose", pose, clothes, own.cloth ?? skin) + head(hair, hairColour, skin);
      const features = face(own[mood] ?? usual, skin) + piece("facialHair", own.beard, INK, skin, 348, 338) + glasses(own.glasses, skin);
      writeFileSync(join(folder, `${id}${mood && "."}${mood}.svg`), sheet(outlined(figure) + features));
    }
  }
}

module.exports = { INK, face, glasses, head, outlined, piece, sheet, writePortraits };
