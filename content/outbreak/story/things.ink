// Each thing and each person has a stitch, whose choices are the verbs.

=== things ===
= notebook
+ [Look]
    Cases so far: {cases}.
    {DbAssert("player.found.symptoms"): Sudden fever, aching, a rash. Does not pass from person to person.}
    {DbAssert("player.found.diseases"): Dengue? Find still water, and take a sample.}
    {DbAssert("player.found.larvae"): Larvae in the tyres at the boatyard.}
    {laboratory.blood: Blood: few platelets, no malaria, no typhoid. Dengue test positive.}
    {laboratory.soup: Soup: sterile.}
    {laboratory.water: Pump: clean.}
- -> DONE

= notice
* [Look]
    ~ DbInsert("player.found.notice")
    ~ urgency += 2
    The school is closed. A pupil, aged eight, was taken to the hospital last night. Cards may be left with the porter.
+ [Look]
    Under the school's notice, somebody has chalked a skull in a soup bowl.
- -> DONE

= telephone
+ [Look]
    The number of the district health office is scratched into the paint.
* [Use]
    ~ DbInsert("vance.expects.player")
    It rings for a long time. A Mr Vance is due upriver tomorrow, but he supposes that upriver will keep.
+ [Use]
    You are out of coins.
- -> DONE

= pins
+ [Look]
    There is a pin for each patient. They ignore the market, and crowd round the boatyard.
- -> DONE

= pot
+ [Look]
    It is at a rolling boil, as it has been since dawn. Nothing could live in that.
+ [Use with jar]
    You would only be proving that it is soup.
+ [Use with kit] -> laboratory.soup
- -> DONE

= pump
+ [Look]
    The whole town drinks from it, and that includes the hill, where nobody is ill.
+ [Use with jar]
    The water is cold and perfectly clear. You tip it out again.
+ [Use with kit] -> laboratory.water
- -> DONE

= jar
+ [Look]
    {DbAssert("player.found.larvae"): A dozen commas are wriggling in it.|It once held pickled ginger.}
* [Take]
    {MoveThing("jar", "player")}
    mei: Have it. Have the lot. I shan't be needing them.
+ {DbAssert("player.found.larvae")} [Use with kit] -> laboratory.larva
- -> DONE

= tyres
+ [Look]
    There must be two hundred, and each holds a pint of rain. Something is twitching in it. You need a container.
* [Use with jar]
    >>> zoom 1.3
    You dip the jar and lift it to the light. Larvae hang from the surface, flicking like commas.
    ~ DbInsert("player.found.larvae")
    On the back of your hand, a mosquito with white-striped legs is settling down to lunch.
    >>> shake
    You get her just in time.
    >>> zoom 1
- -> DONE

=== people ===
= bram
* [Talk]
    ~ DbInsert("player.found.noor")
    bram: The hospital only sees the ones who can pay. If you want the whole of it, go to Sister Noor at the clinic.
+ [Talk]
    bram: {Phrase("bram", "greeting")} It's the soup, you know.
- -> DONE

= okoro
+ [Talk]
    okoro: {Phrase("okoro", "greeting")} No, not until I've heard from Tomas.
- -> DONE

= tomas
+ [Talk]
    tomas: {Phrase("tomas", "greeting")} The doctor hears it first. Sorry.
- -> DONE

= pia
+ [Look]
    She is eight, and furious to be missing the puddles. Her ankles are covered in bites.
+ [Talk]
    pia: It wasn't the soup. I felt funny before the soup. Nobody ever asks me.
- -> DONE

= ida
+ [Talk] -> opinion("ida")
- -> DONE

= col
+ [Talk] -> opinion("col")
- -> DONE

= mei
* [Talk]
    mei: That child was shivering when she got here. I sat her down and gave her something hot, and I didn't charge her.
    ~ Tell("mei", "player", "soup")
    ~ DbInsert("player.found.mei")
    mei: Thirty years I've fed this town. Write that in your book.
+ [Talk]
    mei: {Phrase("mei", "greeting")} There's plenty, if you're brave.
- -> DONE
