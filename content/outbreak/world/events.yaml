gossip:
  distortion: 0

history:
  # What happened was a kindness. What Bram remembers is what the town repeats.
  soup:
    do: Feed mei pia
    place: market
    witnesses:
      bram: {type: Sicken}

events:
  - name: Feed
    roles: [cook, guest]
    description: "[cook] gave [guest] a free bowl of soup."
    interest: 3
    halfLife: never
  - name: Sicken
    roles: [cook, guest]
    description: "[cook] made [guest] ill with a bowl of soup."
    interest: 4   # the better story, so it takes two tellers of the true one to shift it
    halfLife: never
  - name: TestBlood
    roles: [nurse, patient]
    description: "[nurse] took blood from [patient], and found the platelets very low."
    interest: 5
    visibility: private
  - name: SitWith
    roles: [nurse, patient]
    description: "[nurse] sat with [patient], and heard about a den in the boatyard."
    interest: 5
    visibility: private
