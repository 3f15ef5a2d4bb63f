# What Mr Grice had on each of them. One other person knows it, one thing proves it, and its owner has a lie ready.

history:
  miming: {do: Mime zora, ago: 2, witnesses: [pip]}
  pond: {do: Flounder fitch, ago: 2, witnesses: [okoro]}
  letters: {do: Steam thorne, ago: 2, witnesses: [mungo]}
  diploma: {do: Doctor okoro, ago: 2, witnesses: [zora]}
  brandy: {do: Smuggle ita, ago: 2, witnesses: [fitch]}
  goat: {do: Stow pip, ago: 2, witnesses: [thorne]}
  soup: {do: Decant mungo, ago: 2, witnesses: [ita]}

events:
  - {name: Mime, roles: [actor], description: "[actor] mimed the whole concert to a gramophone.", visibility: secret, interest: 3}
  - {name: Sing, roles: [actor], description: "[actor] sang every note of the concert."}
  - {name: Flounder, roles: [actor], description: "[actor] never commanded anything but a boating pond.", visibility: secret, interest: 3}
  - {name: Command, roles: [actor], description: "[actor] served thirty years on the water."}
  - {name: Steam, roles: [actor], description: "[actor] steamed open the mails.", visibility: secret, interest: 3}
  - {name: Brew, roles: [actor], description: "[actor] borrowed the kettle to make tea."}
  - {name: Doctor, roles: [actor], description: "[actor] qualified as a vet, and nothing else.", visibility: secret, interest: 3}
  - {name: Qualify, roles: [actor], description: "[actor] qualified in Edinburgh, with honours."}
  - {name: Smuggle, roles: [actor], description: "[actor] brought six crates of brandy aboard.", visibility: secret, interest: 3}
  - {name: Bless, roles: [actor], description: "[actor] brought six crates of holy water aboard."}
  - {name: Stow, roles: [actor], description: "[actor] hid a goat in the lifeboat.", visibility: secret, interest: 3}
  - {name: Inspect, roles: [actor], description: "[actor] inspected the lifeboat, and found it empty."}
  - {name: Decant, roles: [actor], description: "[actor] poured the famous broth out of tins.", visibility: secret, interest: 3}
  - {name: Simmer, roles: [actor], description: "[actor] made the famous broth from bones."}

tellings:
  - {preconditions: hiding ?teller ?news miming, as: {type: Sing}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news pond, as: {type: Command}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news letters, as: {type: Brew}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news diploma, as: {type: Qualify}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news brandy, as: {type: Bless}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news goat, as: {type: Inspect}, utility: -9, cracks: 1}
  - {preconditions: hiding ?teller ?news soup, as: {type: Simmer}, utility: -9, cracks: 1}
  # It is said behind their backs.
  - {preconditions: secret ?hearer ?news, as: nothing}

queries:
  secret ?who ?news: events.?news.tick!-2; events.?news.actor!?who
  hiding ?who ?news ?which: eq ?news ?which; secret ?who ?news
  found_out ?who: >-
    secret ?who ?news; events.?news.type!?truth; player.accounts.?a.about!?news; player.accounts.?a.said.type!?truth;
    player.accounts.?a.said.actor!?who

things:
  record: {name: A gramophone record, called: the record, proves: miming}
  rosette: {name: A rosette, called: the rosette, proves: pond}
  envelope: {name: A damp envelope, called: the envelope, proves: letters}
  certificate: {name: A certificate, called: the certificate, proves: diploma}
  bottle: {name: A bottle of holy water, called: the bottle, proves: brandy}
  collar: {name: A collar with a bell, called: the collar, proves: goat}
  tin: {name: An empty tin, called: the tin, proves: soup}

  piano: {name: The piano, location: saloon, knot: searching.piano, area: [4, 38, 18, 36]}
  trunk: {name: The Commodore’s trunk, location: cabins, knot: searching.trunk, area: [76, 58, 17, 20]}
  mailbags: {name: The mailbags, location: hold, knot: searching.mailbags, area: [5, 56, 20, 24]}
  bag: {name: The doctor’s bag, location: cabins, knot: searching.bag, area: [7, 62, 12, 16]}
  crates: {name: The crates, location: hold, knot: searching.crates, area: [74, 38, 22, 42]}
  lifeboat: {name: The lifeboat, location: deck, knot: searching.lifeboat, area: [70, 22, 27, 24]}
  bin: {name: The slop bin, location: galley, knot: searching.bin, area: [82, 56, 12, 24]}

verbs:
  Search: There is nothing more to be found there.
