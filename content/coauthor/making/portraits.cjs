// Write one portrait for each expression into ../images.
const { join } = require("node:path");
const { INK, writePortraits } = require("./peeps.cjs");

const FACES = { happy: "Calm", worried: "Concerned", cross: "Angry", sad: "Tired", wry: "Suspicious" };

const CAST = {
  chris: ["SportyShirt", "#c4512f", "#f3c9a3", "Pomp", "#5a3620", "Smile", { wry: "Cheeky" }],
  brandt: ["Turtleneck", "#2f2c3f", "#f2d3bb", "MediumStraight", "#7d7a88", "Serious", { glasses: "GlassButterflyOutline", happy: "Smile", worried: "Solemn" }],
  noor: ["Sweater", INK, "#d6a175", "Hijab", "#6b2f55", "Serious", { cloth: "#3d9a90" }],
  felix: ["SweaterDots", "#47573a", "#efcdb0", "ShortMessy", INK, "Blank", { beard: "Chin", glasses: "GlassRound", happy: "Smile", wry: "Contempt" }],
  bea: ["Paper", "#b03a68", "#b97d56", "LongCurly", "#33202a", "Cute", { wry: "Cheeky" }],
  wilf: ["PoloSweater", "#8a6a1f", "#f8d9c2", "ShortCurly", "#a4491f", "Blank", { worried: "ConcernedFear" }],
  dot: ["PointingUp", "#5d4a9c", "#f1c6b0", "MediumShort", "#8f8a9c", "OldAged", { glasses: "GlassButterfly" }],
  osei: ["BlazerBlackTee", INK, "#a06a47", "Short", "#3a3640", "Smile", { cloth: "#3b5a94", cross: "Serious" }],
  lomax: ["SweaterDots", "#2f6c9b", "#eec2a0", "MediumBangsFilled", "#75523d", "Smile", { glasses: "GlassRoundThick", cross: "Serious" }],
};

writePortraits(join(__dirname, "..", "images"), CAST, FACES);
