// The first stop: what the fever does, and who catches it.

=== hospital_symptoms ===
# ---
# ===
{SetPlayerLocation("hospital")}
The hospital has twelve beds and {cases} patients. A doctor leans out of the ward, drying her hands.
>>> show okoro left
okoro: Okoro. Ask while I'm standing still.
- (questions)
* [“How does it begin?”]
    okoro: All at once. High fever, pain behind the eyes, and joints that feel as if they've been stepped on. A rash by the fourth day.
    -> questions
* [“Any stomach trouble?”]
    okoro: Hardly any. Which is odd, if it's the soup.
    -> questions
* {questions > 1} [“And how does it spread?”]
- okoro: I don't guess. Tomas is going in to our newest patient. Wait until he has reported, and I'll tell you what I think.
>>> hide okoro
-> DONE

=== hospital_spread ===
# ---
# ===
{SetPlayerLocation("hospital")}
>>> show okoro left
>>> show tomas right
It is long after dark when the nurse finishes murmuring in the doctor's ear.
okoro: {Ask("okoro", Find("?news", "okoro.knows.?news.nurse!tomas"))}
{DbAssert("plot.bedside.test!done"):
    tomas: That's the fifth like it. Bad food doesn't do that.
- else:
    tomas: All the children play there. All the children's mothers go and fetch them out.
}
okoro: And none of my staff has caught it. So it doesn't pass from hand to hand. Something is carrying it.
~ DbInsert("player.found.symptoms")
~ cases += 3
{MoveThing("slide", "player")}
She gives you a smear of the child's blood, on a slide. You have brought a better microscope than hers.
They find you a bench. Three more stretchers come past it before dawn.
>>> hide okoro
>>> hide tomas
>>> fade
{AdvanceTime()}
-> DONE

=== clinic_night ===
# ---
# ===
{SetPlayerLocation("clinic")}
The clinic is the front room of Sister Noor's house. She hands you a basin before she asks your name.
>>> show noor left
noor: The ones who can't pay come here. Sponge that forehead, and I'll talk.
noor: It comes on all at once. Fever, pain behind the eyes, aching bones. Then a rash. Their stomachs are fine.
{AdvanceTime()}
* [“Do whole families catch it?”]
    noor: Whole streets do. But the Hallam boy went to his aunt's on the hill, burning hot, and shared a bed with three cousins. Not one of them caught it.
* [“Had they all eaten at the market?”]
    noor: Old Mrs Hallam hasn't left her porch since spring, and she'd sooner die than buy soup. She nearly has.
- {AdvanceTime()}
noor: So it's not the people, and it's not their dinners. It's the place. They all live within a shout of the boatyard.
~ DbInsert("player.found.symptoms")
~ cases += 3
{MoveThing("slide", "player")}
She pricks a finger for you, and smears the drop on a slide.
You carry basins until the window turns grey.
>>> hide noor
>>> fade
{AdvanceTime()}
-> DONE
