# A starter game. Play it with `hubbub serve`, then change anything: the page follows each edit.
title: "The Missing Pie"
id: the-missing-pie  # keys players' saves: keep it, whatever becomes of the title
author: Your name
language: en
layout: stage              # or `page`, for scrolling prose

# The story is in story/main.ink, and the town is in world/.
# Pictures go in images/: bea.png, bea.cross.png, square.jpg, square.Night.jpg.
