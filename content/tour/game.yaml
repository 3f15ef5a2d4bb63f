title: The Lantern Theatre
author: Hubbub
id: lantern-theatre
description: A five-minute tour of everything that Hubbub's stage can do.
cover: images/street.svg
titleMusic: audio/overture.mp3
markdown: true
warning: This tour has a flash of lightning, and one timed choice. Settings can turn off both.
journal: {people: false}

persistent: [visits]
achievements:
  quick: {name: On cue, description: Catch the sandbag.}
  keeper: {name: Keeper of the light, description: Open the trunk., hidden: true}
musicRoom:
  overture: Overture
  nocturne: Nocturne for a wet street

tags:
  "portrait: [who]_[mood]": show [who].[mood]
  thunder: [with flash 0.3, shake 0.4]

map:
  image: images/plan.svg
  places: {boards: [39, 24], store: [74, 28], street: [39, 85]}

credits: |
  A language model wrote this tour, and the programs that draw its pictures and play its music.

  Portraits: Open Peeps by Pablo Stanley (CC0), by way of the react-peeps package (MIT), arranged and coloured for this game.
