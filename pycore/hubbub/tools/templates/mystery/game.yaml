# A small mystery that is dealt afresh for each play. Play it with `hubbub serve`, then change anything.
title: "The Marrow"
id: the-marrow  # keys players' saves: keep it, whatever becomes of the title
author: Your name
language: en

# The opening and the endings are in story/main.ink. The people and the case are in world/.
# All the questioning comes from `conversation:` in world/case.yaml.
