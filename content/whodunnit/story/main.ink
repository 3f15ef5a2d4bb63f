// Dead Slow. The case itself is in world/case.yaml, and the questioning is Hubbub's conversation library.

INCLUDE opening.ink
INCLUDE people.ink
INCLUDE secrets.ink
INCLUDE night.ink
INCLUDE loyalties.ink
INCLUDE verdict.ink
INCLUDE truth.ink

LIST convicted = got_zora, got_fitch, got_thorne, got_okoro, got_ita, got_pip, got_mungo
VAR crossings = 0

=== function who(role) ===
~ return Find("?x", "deal.{role}!?x")

=== function name(role) ===
~ return CharacterName(who(role))

=== function is_friend() ===
~ return Count("shields {who("second")} {who("culprit")}") > 0

=== function place_of(person) ===
~ return Find("?at", "{person}.location!?at")

// Whoever has been named most often so far, by anyone to anyone.
=== function most_blamed() ===
~ return more_blamed(more_blamed(more_blamed("zora", "fitch"), more_blamed("thorne", "okoro")), more_blamed(more_blamed("ita", "pip"), "mungo"))

=== function more_blamed(one, other) ===
{Count("blames ?t {other}") > Count("blames ?t {one}"):
    ~ return other
}
~ return one

=== function in_words(n) ===
{n:
- 1: one
- 2: two
- 3: three
- 4: four
- 5: five
- 6: six
- 7: seven
- else: {n}
}
