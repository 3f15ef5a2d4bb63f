// Write Ana's layers, and one portrait for each of the company, into ../images.
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { INK, face, glasses, head, outlined, piece, sheet, writePortraits } = require("../../coauthor/making/peeps.cjs");

const IMAGES = join(__dirname, "..", "images");
const SKIN = "#d9a47a";
const hair = head("Bun", "#3a2430", SKIN);
const shutEye = (x) =>
  `<ellipse cx="${x}" cy="297" rx="15" ry="22" fill="${SKIN}"/>` +
  `<path d="M${x - 16} 298q16 14 32 0" fill="none" stroke="${INK}" stroke-width="10" stroke-linecap="round"/>`;

const LAYERS = {
  body: outlined(hair),
  "outfit/default": outlined(piece("pose", "Turtleneck", "#2f6c6b", SKIN)) + hair,
  "outfit/gala": outlined(piece("pose", "SweaterDots", "#a8324a", SKIN)) + hair,
  "face/neutral": face("Smile", SKIN),
  "face/happy": face("Cute", SKIN),
  "face/worried": face("Concerned", SKIN),
  "face/wry": face("Cheeky", SKIN),
  "face/neutral.blink": [476, 593].map(shutEye).join(""),
  glasses: glasses("GlassRound", SKIN),
};
for (const [name, content] of Object.entries(LAYERS)) {
  const file = join(IMAGES, "ana", `${name}.svg`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, sheet(content));
}

writePortraits(IMAGES, {
  bo: ["SportyShirt", "#c4512f", "#f3c9a3", "ShortWavy", "#8a4a20", "Smile", {}],
  cy: ["PoloSweater", "#4c5f9c", "#a06a47", "FlatTop", "#2e2630", "Calm", {}],
  dee: ["Paper", "#b03a68", "#f2d3bb", "LongBangs", "#b0702a", "Cute", {}],
  eli: ["Sweater", INK, "#efcdb0", "Beanie", "#8a6a1f", "Blank", { cloth: "#6f9c5b", beard: "Chin" }],
  fay: ["PointingUp", "#5d4a9c", "#b97d56", "LongAfro", "#33202a", "SmileBig", {}],
  gus: ["BlazerBlackTee", INK, "#f1c6b0", "BaldSides", "#7d7a88", "OldAged", { cloth: "#7a4b35" }],
  hal: ["Turtleneck", "#3b3a52", "#c58c60", "Turban", "#b5482f", "Smile", { beard: "Full" }],
}, {});
