// Write one portrait for each expression into ../images.
const { join } = require("node:path");
const { INK, writePortraits } = require("../../coauthor/making/peeps.cjs");

const FACES = { happy: "Calm", worried: "Concerned", cross: "Angry" };

const CAST = {
  zora: ["FurJacket", "#7d2450", "#f0cdb4", "BunFancy", "#8a2a1f", "Cheeky", { cloth: "#e9c9d6" }],
  fitch: ["BlazerBlackTee", INK, "#efc3ab", "BaldSides", "#7d7a88", "Serious", { cloth: "#33508f", beard: "MajesticHandlebars" }],
  thorne: ["Paper", "#5d4a9c", "#f2d3bb", "MediumBangsFilled", "#57506a", "Suspicious", { glasses: "GlassButterflyOutline" }],
  okoro: ["PoloSweater", "#2f6c6b", "#9a6444", "Short", "#2e2630", "Smile", { glasses: "GlassRound" }],
  ita: ["Turtleneck", "#2f2c3f", "#f1c6b0", "Hijab", "#2f2c3f", "OldAged", { glasses: "GlassRoundThick" }],
  pip: ["StripedShirt", "#2c4470", "#d9a47a", "Beanie", "#b5482f", "Cute", { worried: "ConcernedFear" }],
  mungo: ["Sweater", INK, "#f3c9a3", "ShortScratch", "#8a4a20", "Solemn", { cloth: "#e8e6dc", beard: "Full" }],
};

writePortraits(join(__dirname, "..", "images"), CAST, FACES);
