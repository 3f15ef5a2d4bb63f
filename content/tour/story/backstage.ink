=== props ===
= ticket
+ [Look] Row Z, behind a pillar.
- -> DONE

= key
+ [Look] Small, and worn smooth.
* [Take]
    ~ MoveThing("key", "player")
    You lift it off its nail.
- -> DONE

= trunk
+ [Look] It says DO NOT OPEN, in very good lettering.
* [Use with key]
    ~ MoveThing("lantern", "player")
    >>> sound bell
    >>> achieve keeper
    Under three crowns and a stuffed gull lies a lantern, somehow still lit.
- -> DONE

= lantern
+ [Look] The theatre is named after it, or so Gus says.
- -> DONE

=== ask_gus ===
# ---
# choiceLabel: Ask Gus about the lantern
# tags: action
# @query
# store.characters.player
# store.characters.gus
# @end
# ===
gus: In the trunk. And I keep the key where no thief would think to look: right beside it.
-> DONE

=== light_up ===
# ---
# choiceLabel: Hang up the lantern
# tags: action
# @query
# boards.characters.player
# things.lantern.location!player
# @end
# ===
>>> cg dawn with dissolve 2
The house lights go down, and the painted sea begins to move.
>>> ending Opening night
-> END

=== go_home ===
# ---
# choiceLabel: Go home
# tags: action
# @query
# street.characters.player
# @end
# ===
>>> scene black with fade
You have a play to write.
>>> ending An early night
-> END
