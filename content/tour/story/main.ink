INCLUDE backstage.ink

VAR visits = 0

=== start ===
# ---
# ===
>>> music overture fade 2
>>> title The Lantern Theatre
~ visits++
ana: {visits == 1: You must be the new writer.|Back again? That makes {visits} visits.} I run the stage here.
-> menu

= menu
ana.neutral: What shall I show you{| next}?
* [The company] -> people ->
* [Scenery and weather] -> scenery ->
* [Other ways to tell it] -> modes ->
* [Thinking on your feet] -> choices ->
+ [Let me look round by myself]
    ana: The prop store is through there. Bring me the lantern, if you can find it.
    -> DONE
- -> menu

=== people ===
>>> show ana.happy at 30%
>>> show bo right from right facing left
ana: This is Bo. Whoever is listening steps out of the light.
>>> gesture bo bow
bo: I do entrances, exits and *small* gestures.
>>> move bo 55% size 1.15 depth 1 0.8
bo: And upstaging.
>>> hide bo to left
>>> wait 0.5
>>> show ana.gala.glasses center with dissolve
ana.wry: My face, my clothes and my glasses are layers. Each stays until it is changed.
ana.default.-glasses.neutral: There.<wait 0.6> <speed 0.4>Much</speed> more comfortable.
bo.off: I can still hear you!
hal: And I am in the lighting box, so you only ever get my portrait.
>>> show ana at 8%
>>> show bo at 20%
>>> show cy at 32%
>>> show dee at 44%
>>> show eli at 56%
>>> show fay at 68%
>>> show gus at 80%
>>> show hal at 92%
fay: Eight of us fit, if nobody breathes out.
>>> hide with dissolve
->->

=== scenery ===
>>> scene street with fade
>>> music nocturne fade 2 loop 4
>>> ambience rain fade 1
>>> weather rain
>>> tint navy 10%
ana: Act two. A wet night, outside this very theatre.
>>> camera 1.5 50% 30% 2
The camera finds the sign over the door, and stays there.
>>> pan 15% 30% 2
It drifts to the lamp. # thunder
>>> camera
>>> weather snow
>>> ambience fade 2
ana: In the matinée it snows. # portrait: ana_happy
>>> weather
>>> tint
>>> cg lighthouse with iris 1.5
A picture like this one fills the screen, and goes into the gallery.
ana: We wait in the wings until it is taken down.
>>> video leader
>>> scene boards with wipe
>>> music overture fade 2
->->

=== modes ===
>>> mode phone
bo: running late. is the new writer there?
player: I'm reading this over Ana's shoulder.
bo: tell her I'm **in costume**
ana: You are in the bakery. I can see you from the window.
>>> mode page
The Lantern was built as a chapel, and failed as one.
It failed next as a corn exchange, and then, briefly, as a skating rink.
Nobody expected the theatre to last the winter. That was ninety years ago.
>>> mode stage
->->

=== choices ===
ana.worried: Look out! The sandbag!
>>> timer 5
* [Catch it]
    >>> achieve quick
    ana.happy: It's full of feathers, but well done.
* [Freeze # timeout]
    >>> shake
    It bursts at your feet. Feathers.
- ana.neutral: Now, your contract. There is no going back on this one.
* [Sign # final]
    ana.happy: Welcome to the company.
* [Not today # final]
    ana.wry: They all say that.
* [Ask for more money # locked: Nobody here has any]
- ->->
