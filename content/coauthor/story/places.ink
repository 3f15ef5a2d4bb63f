// First sights, and first meetings. An interrupt plays by itself as soon as its query holds.
// `mandatory` puts a place before the people in it.

=== first_suite ===
# ---
# mandatory: true
# interrupt: true
# repeatable: false
# @query
# player.location!suite
# @end
# ===
The sleep suite: two bedrooms done up like a cheap hotel, and a smell of Christmas that will never come out.
The walls are a foot thick. Whatever you say to someone in here, nobody else will catch it.
-> DONE

=== first_cafe ===
# ---
# mandatory: true
# interrupt: true
# repeatable: false
# @query
# player.location!cafe
# @end
# ===
The atrium won a prize for encouraging chance encounters. It has the acoustics of a swimming bath. Anything said here reaches the next table, in pieces.
-> DONE

=== first_roof ===
# ---
# mandatory: true
# interrupt: true
# repeatable: false
# @query
# player.location!roof
# @end
# ===
The door says ALARMED, but has been propped open with the same thesis since 2009. Up here the wind takes your words off towards the ring road, where they can do no harm.
-> DONE

=== first_pub ===
# ---
# mandatory: true
# interrupt: true
# repeatable: false
# @query
# player.location!pub
# @end
# ===
The Dormouse is where the department goes in the evening to say what it meant. You have to shout, and people hear about half.
-> DONE

=== first_office ===
# ---
# mandatory: true
# interrupt: true
# repeatable: false
# @query
# player.location!office
# vars.first_word!nobody
# @end
# ===
Brandt's office has one cactus, one clock, and a visitor's chair with an inch sawn off the front legs. People have measured.
-> DONE

=== meet_osei ===
# ---
# interrupt: true
# repeatable: false
# @query
# here osei
# @end
# ===
~ aside = true
The porter has a blazer, a crossword, and a ledger the size of a paving stone. You have only ever hurried past him.
osei: Osei. Nobody enters this building after six without going in the night book. The card readers fail, from time to time. I do not.
// Your reputation may have got here first.
{belief("osei", "thornby", "type") == "Denounce":
    osei.wry: And you are the one from Thornby. I have been told to watch my step. I always do.
- else:
    osei.happy: And you are Room 214, who holds the door for the cleaners. It has been noticed.
}
-> DONE

=== meet_dot ===
# ---
# interrupt: true
# repeatable: false
# @query
# here dot
# @end
# ===
~ aside = true
A woman of seventy has the best seat, and the air of having had it for some time.
dot: Dot Pargeter. Used to drive the 36. I came for one of your experiments and stopped for the soup.
{belief("dot", "thornby", "type") == "Denounce":
    dot.wry: I know who you are, duck. You're the one that gets professors sacked. I thought you'd be taller.
    ~ Recount("dot", "thornby")
    You have never got anyone sacked. You have never sent back a meal.
}
She sneezes: a huge, two-part sneeze, with a little cry at the end. You would know its shape anywhere. You have met Participant Seven.
-> DONE

=== meet_lomax ===
# ---
# interrupt: true
# repeatable: false
# @query
# here lomax
# @end
# ===
~ aside = true
A small woman with a biscuit tin under her arm is looking at you the way a lifeguard looks at a paddler.
lomax.happy: Gwen Lomax, Research Integrity. I've the cupboard at the back of the library. People go a long way round so as not to be seen near it.
{
- version("lomax") == "you":
    lomax.worried: And you're Avery. Yes. I'm afraid your name got here before you did.
- belief("lomax", "thornby", "type") == "Denounce":
    lomax.wry: You'll be Avery. I hear you've done this sort of thing before.
- else:
    lomax: You needn't tell me anything. I only say so because you've gone the colour of an envelope.
}
-> DONE
