// Four ways to show that nobody slept here in February. Each costs somebody something.

=== check_the_folder ===
# ---
# choiceLabel: Look for an innocent explanation
# tags: action
# repeatable: false
# @query
# player.location!lab
# before 5
# not played.confront
# @end
# ===
Files do get duplicated. You go looking for the slip of the mouse that will let you have your lunch.
But each copy has been given a birthday. Participant Thirty-One is a left-handed dentist. Thirty-Eight "reported a dream about horses".
Then you look at who owns the folder. In October, to be helpful, you moved everything to the new server. Every file now says <i>Created by: Avery.</i>
* [Save a copy of everything, as it is today]
    ~ snapshot = true
    You put it on a stick, and put the stick in your sock. It is not proof of much, but you walk differently.
* [Close it and wash your hands]
    You use the special soap.
-
-> soon

VAR snapshot = false

=== vouchers ===
# ---
# repeatable: false
# ===
Every sleeper is paid with a forty-pound book token. Here, behind the paracetamol, are twelve of them in a rubber band.
He could have spent them. He has kept them in number order, since February, where he would see them every time he had a headache.
* [Photograph them and put them back]
    Your hand shakes, so you take four.
* [Take them, though he will notice]
    ~ AddTrait("chris", "cornered")
    They fit in your pocket. He will know by the next headache.
-
~ proof++
>>> sound proof
-> later

=== laundry ===
# ---
# choiceLabel: Ask Noor for the laundry bills
# tags: action
# @query
# here noor
# vars.has_laundry!false
# not blames noor player
# since 2
# @end
# ===
{not trusts("noor", 10):
    noor: {Why? No. I don't open my files for people I've known six weeks and heard things about.|Still no. Do something I can put in the good column.}
    -> DONE
}
{offer:
    noor: Still under L. Changed your mind?
    -> offer
}
She finds it in four seconds. January, nine sets of sheets. March, two, for a pilot. February, none.
noor.worried: I saw that at the time. I thought, bless him, he's taken them home to wash.
~ works_it_out("noor")
noor.sad: And then I signed the equipment log. Twelve nights, "checked, N.H." I wasn't even here. He brought it round with a cake.
noor: If you use this, they'll look at that. I'm not telling you not to. I'm telling you the price.
- (offer)
* [Take the invoice]
    ~ has_laundry = true
    ~ proof++
    >>> sound proof
    She photocopies it for you herself, and squares the corners.
* ["I'll try to manage without."]
    ~ trust("noor", 10)
    noor: It'll be under L.
+ {offer > 1} ["Not yet."] -> DONE
-
-> later

VAR has_laundry = false

=== night_book ===
# ---
# choiceLabel: Ask to see the night book
# tags: action
# @query
# here osei
# vars.has_book!false
# not blames osei player
# @end
# ===
{not trusts("osei", 8):
    osei: {The book is not a public amusement. If I knew you better, or had heard less about you, it might be otherwise.|My answer has not been amended.}
    -> DONE
}
{offer:
    osei: It says what it said before. Is it wanted?
    -> offer
}
He turns it to face you. February is a field of clean ruled lines. No visitors; and on nine of the twelve nights, no Chris.
You turn forward, idly. Since September, every night, in the same beautiful hand: <i>W. Tansy, in, 22.00.</i> There is never an <i>out</i>.
~ Believe("player", "lodging")
osei.sad: The boy has nowhere. I could not turn him out, and I could not write what was not so.
osei: If the book goes upstairs, all of it goes. I do not tear out pages. I have fourteen months until my pension.
- (offer)
* ["I need it. I'm sorry."]
    ~ has_book = true
    ~ proof++
    >>> sound proof
    osei: Then you shall have it when you call for it. It was kept in order to be true. I can hardly complain.
* ["Keep it here, for now."]
    ~ trust("osei", 10)
    He closes it gently, like the door of a room where someone is sleeping.
+ {offer > 1} ["Not yet."] -> DONE
-
-> later

VAR has_book = false

=== digits ===
# ---
# choiceLabel: Ask Felix to look at some numbers
# tags: action
# repeatable: false
# @query
# here felix
# not blames felix player
# since 3
# @end
# ===
You show him two columns of test scores, from a talk that Chris gave in March. You have taken the labels off.
felix: Left-hand lot are people. Right-hand lot are somebody's idea of people. No repeats, nothing ending in nought, far too many sevens. Humans think seven is the random one.
felix.wry: Twenty-eight and twelve. What a funny way to split forty.
* ["Put that in writing, with the date."]
    ~ has_digits = true
    ~ proof++
    >>> sound proof
    ~ works_it_out("felix")
    He writes a page, and signs it. March: seven months before you came. His pen goes through the paper at the full stop.
    felix.cross: You realise I can't un-know this. I've never managed to un-know anything.
* ["It's a textbook exercise."]
    ~ trust("felix", -5)
    ~ Tell("player", "felix", "faking", "actor: someone")
    felix.wry: Is it. Ninety to one it's a textbook I share a kettle with.
-
-> later

VAR has_digits = false

=== function works_it_out(who) ===
{version(who) != "chris":
    ~ Believe(who, "faking")
    ~ DbInsert("{who}.worked_out")
}

=== ring_the_dentist ===
# ---
# choiceLabel: Ring the February sleepers
# tags: action
# repeatable: false
# @query
# player.location!suite
# daytime
# not here noor
# not here chris
# @end
# ===
The contact sheet is in the locked cabinet, whose key is on top of the locked cabinet. You are not supposed to use it for this. If they exist, they were promised as much.
* [Dial]
    ~ rang = true
    Twenty-Nine is a fax machine. Thirty is a kebab shop. You try Thirty-One, the dentist.
    "Larchfield Stroke Unit," says a voice. "Ward Four."
    You say you have the wrong number. He must have written down the only one that he had in his head.
* [Put it back]
    You return the key to its place of safety.
-
-> soon

VAR rang = false
