title: Dead Slow
author: Hubbub
id: dead-slow
description: >-
  Fog, a night ferry, and a dead man at the foot of a ladder. Everyone aboard knows who did it,
  because somebody told them. It is a different somebody every time.
cover: images/ferry.svg
titleMusic: audio/waltz.mp3
theme: dark
codes: true
rollback: false  # A question cannot be taken back.
journal: {stats: [], arcs: false}
meters:
  - {label: Half-hour, watch: talk_questions, max: 4}

persistent: [crossings, convicted]
achievements:
  proved: {name: Beyond doubt, description: Name the right person and prove it.}
  early: {name: Before the cocoa is cold, description: Prove a case by three o’clock.}
  marked: {name: Marked coin, description: Plant a story and make the culprit act on it.}
  confessor: {name: Ship’s confessor, description: Hear four secrets in one night.}
  everyone: {name: The whole passenger list, description: Convict each of the seven in turn.}
  mob: {name: Everybody said so, description: Accuse an innocent whom the whole ship blames., hidden: true}
musicRoom:
  waltz: The Saint Agatha Waltz
  fog: Dead Slow Ahead
  lineup: All Hands
  landfall: Landfall

credits: |
  A language model wrote this game, and the programs that draw its pictures and play its music.

  Portraits: Open Peeps by Pablo Stanley (CC0), by way of the react-peeps package (MIT), arranged and coloured for this game.
