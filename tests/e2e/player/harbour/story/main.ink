VAR nerve = 2
VAR name = ""

=== start ===
# ---
# ===
{SetPlayerLocation("quay")}
>>> music tide
The bell is <i>gone</i>. # id:gone
>>> show bo right
ana: You saw nothing, I suppose. # id:nothing
~ nerve += 3
bo: Leave the stranger be. # id:leave
* [Give your name]
    You clear your throat. {GetInput("text", "What are you called?", "name")}
    ana: Well, {name}, keep your eyes open.
* [Say nothing]
    >>> shake
    >>> music storm
    >>> sound gull
    >>> stamp "Not a word"
    ana: Suit yourself.
* [Ring the bell #UNCLICKABLE]
    It is not there.
* [Look down]
    You look down.
    -> fall
- -> DONE

=== fall ===
~ temp depth = 0
~ nerve = 1 / depth
-> DONE

=== gift ===
# ---
# choiceLabel: Buy Ana a drink
# tags: action
# ===
{DispatchSocialEvent("Treat", "player, ana")}
ana: I will not say no.
-> DONE

=== sail ===
# ---
# choiceLabel: Sail away
# tags: action
# ===
>>> wait 60
The harbour drops behind you.
-> END

=== things ===
= rope
+ [Look]
    It has been cut.
* [Take]
    {MoveThing("rope", "player")}
    You coil it up.
- -> DONE

= post
+ [Use with rope]
    The two ends match.
- -> DONE
