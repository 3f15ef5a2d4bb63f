=== start ===
# ---
# ===
The village show opens tomorrow. Until last night, its pride was a marrow the size of a sofa.
This morning it is spread over most of the big tent.
You are the show's secretary, and the committee would like a name.
hattie: Only six of us were on the field last night. I suppose that makes me a suspect too.
hattie: Mind who you believe. By teatime they will all be sure, and all from the same person.
Ask who saw it and who only heard. Ask where they were. Your journal keeps every answer.
-> DONE

// An accusation comes here if it names the right person, with proof. talk_accused holds their id.
=== solved ===
{talk_accused}: It was only a vegetable.
{talk_accused}: Eleven years I have come second to that vegetable.
{talk_accused}: {Describe(talk_accused, "smashing")} And I am sorry about what I said of {Called(Dealt("scapegoat"))}.
The committee is merciful. There is marrow chutney until Easter.
-> END

// Any other accusation comes here. Add a knot called `unproven` for the right name with no proof.
=== unsolved ===
{talk_accused}: Is that really all you have?
The committee looks at its shoes, and thanks you for your trouble.
It is years before {Called(Dealt("culprit"))} owns up, after two sherries.
-> END
