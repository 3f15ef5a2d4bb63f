"""The ways in which people put what they tell. A game's own `phrases:` with the same key take their place."""

from __future__ import annotations

from collections.abc import Callable

from hubbub.text import Text, say

Ways = Callable[..., list[Text]]

PHRASES: dict[str, Ways] = {
    "tell_nothing": lambda **_: [say("I know nothing about that.")],
    "tell_saw": lambda news, **_: [
        say("I saw it myself. {news}", news=news),
        say("{news} I was there.", news=news),
        say("{news} I saw it with my own eyes.", news=news),
        say("I can tell you what I saw. {news}", news=news),
        say("I did not want to say… but I saw it. {news}", news=news),
        say("{news} It happened right in front of me.", news=news),
        say("Let me think. Yes, I am sure of what I saw. {news}", news=news),
        say("{news} I wish I had been looking the other way.", news=news),
    ],
    "tell_glimpsed": lambda news, **_: [
        say("{news} I was there, but I could not see who.", news=news),
        say("I caught only a glimpse. {news} I cannot say who.", news=news),
        say("{news} I saw that much, but not the face.", news=news),
    ],
    "tell_did": lambda news, **_: [
        say("{news} There, I have said it.", news=news),
        say("You may as well know. {news}", news=news),
        say("{news} I will not pretend otherwise.", news=news),
    ],
    "tell_suffered": lambda news, **_: [
        say("{news} I am not likely to forget it.", news=news),
        say("I should know. {news}", news=news),
    ],
    "tell_heard": lambda news, source, **_: [
        say("I had it from {source}. {news}", news=news, source=source),
        say("{news} That is according to {source}.", news=news, source=source),
        say("I was not there, but I heard it from {source}. {news}", news=news, source=source),
        say("{news} I have that on the word of {source}.", news=news, source=source),
        say("All I know comes from {source}. {news}", news=news, source=source),
    ],
    "tell_doubted": lambda news, source, **_: [
        say("{news} That comes from {source}, so make of it what you will.", news=news, source=source),
        say("I would not swear to it, but I heard this from {source}. {news}", news=news, source=source),
        say(
            "I hardly know what to believe. The story from {source} is this. {news}", news=news, source=source
        ),
    ],
    "tell_yours": lambda news, **_: [
        say("Only what you told me. {news}", news=news),
        say("{news} But I had that from you.", news=news),
    ],
    "tell_proved": lambda news, source, **_: [
        say("{news} That much is clear from {source}.", news=news, source=source),
    ],
    "tell_rumour": lambda news, **_: [
        say("Have you heard? {news}", news=news),
        say("{news} Or so people say.", news=news),
        say("It is going round. {news}", news=news),
        say("You did not get this from me. {news}", news=news),
        say("{news} That is the talk, anyway.", news=news),
        say("I only repeat what I was told. {news}", news=news),
    ],
    "tell_again": lambda news, **_: [say("I can only say it again. {news}", news=news)],
    "tell_accused": lambda news, source, **_: [
        say(
            "{news} And I am getting the blame, thanks to {source}. It was not me.", news=news, source=source
        ),
        say("{news} I hear from {source} that it was me. Well, it was not.", news=news, source=source),
    ],
    "tell_accused_by_you": lambda news, **_: [
        say("{news} That may be so, but it was not me.", news=news),
        say("{news} Whoever it was, I had nothing to do with it.", news=news),
    ],
    "tell_place": lambda where, **_: [say("That was {where}.", where=where)],
    "tell_denial": lambda **_: [
        say("Some say that it was me. It was not."),
        say("And whatever you have heard, it was not me."),
    ],
    "tell_vouch": lambda company, where, **_: [
        say("It cannot have been {company}. We were together {where}.", company=company, where=where),
    ],
    "tell_shocked": lambda **_: [
        say("I would never have thought it."),
        say("I hope that there is a reason."),
    ],
    "tell_unsurprised": lambda **_: [
        say("I cannot say that I am surprised."),
        say("It is just what I would expect."),
    ],
    "tell_disapproves": lambda **_: [
        say("A bad business."),
        say("It should not be allowed to pass."),
        say("Shameful."),
    ],
    "tell_approves": lambda **_: [say("I call that well done."), say("It does one good to hear of it.")],
    "where_alone": lambda where, **_: [
        say("I was {where}, on my own.", where=where),
        say("I was {where}. Nobody was with me, I am afraid.", where=where),
        say("Let me think… I was by myself, {where}.", where=where),
    ],
    "where_with": lambda where, company, **_: [
        say("I was {where}, with {company}. There was nobody else.", where=where, company=company),
        say("I was {where}, with only {company} for company.", where=where, company=company),
        say(
            "Let me think… I was {where}. I saw {company} there, and nobody else.",
            where=where,
            company=company,
        ),
    ],
    "where_near": lambda place, company, **_: [
        say("I was near {place}, and I saw {company} there.", place=place, company=company),
        say("Close to {place}. I could see {company}.", place=place, company=company),
    ],
    "where_about": lambda place, **_: [
        say("I was near {place}. I did not notice who else was.", place=place)
    ],
    "where_out": lambda **_: [
        say("I was out walking, alone."),
        say("I had gone out for some air. Nobody saw me."),
    ],
    "where_forgotten": lambda **_: [say("I really cannot remember that far back.")],
    "opinion_likes": lambda about, **_: [
        say("I think the world of {about}.", about=about),
        say("I have a lot of time for {about}.", about=about),
        say("You will hear no complaint from me about {about}.", about=about),
    ],
    "opinion_dislikes": lambda about, **_: [
        say("I do not care for {about}.", about=about),
        say("I would be wary of {about}.", about=about),
        say("The less I see of {about}, the better.", about=about),
    ],
    "opinion_none": lambda about, **_: [
        say("I have nothing against {about}.", about=about),
        say("I have never given much thought to {about}.", about=about),
        say("I get on well enough with {about}.", about=about),
        say("I say good morning to {about}, and that is about all.", about=about),
    ],
}
