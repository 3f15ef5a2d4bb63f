// The last stop: proof, and the meeting.

=== market_day ===
# ---
# ===
{SetPlayerLocation("market")}
~ urgency += 3
~ MoveCharacter("ida", "market")
~ MoveCharacter("col", "market")
The market is packed, except for a circle of bare cobbles around one stall. In the middle of it, a woman is stirring soup for nobody.
Past the pump, a lane runs down to the boatyard.
-> DONE

=== town_meeting ===
# ---
# ===
- (dusk)
{not DbAssert("date.time_of_day!Night"):
    {AdvanceTime()}
    -> dusk
}
{SetPlayerLocation("market")}
>>> show bram left
>>> show mei right
When the lanterns are lit, the whole town is in the square. Somebody has brought a crowbar.
-> voice_from_the_crowd("ida") ->
-> voice_from_the_crowd("col") ->
>>> shake
bram: Quiet! Let's hear the investigator. That's {cases} sick now. What's doing it?
* [“Mosquitoes.”]
    ~ verdict = "mosquitoes"
* [“The water from the pump.”]
    ~ verdict = "water"
* [“The soup.”]
    ~ verdict = "soup"
- -> DONE

=== ending_proved ===
# ---
# ===
They laugh, until you hold the jar up to a lantern. Then it goes from hand to hand, and the square grows quiet.
{laboratory.blood and laboratory.larva: You set up the microscope on a barrel, and they queue to see the blood, and then the culprit.}
bram: Those are my tyres. I was keeping them for fenders.
He is the first down the lane. By midnight every tyre, tub and flowerpot in Lantern Quay is upside down.
>>> fade
There are four more cases that fortnight, and then none. On the day you leave, there is a queue at the stall, with Bram at the front of it.
mei: For everyone else it's twopence. For him it's four.
-> END

=== ending_guessed ===
# ---
# ===
bram: We've always had mosquitoes. Have you anything to show us?
{laboratory.blood:
    You show them the strip with its two lines. It names the fever, but not the place, and it is very small.
- else:
    You have only your notes.
}
{is_town_against_mei():
    Too many of them have heard about the soup. They thank you, and pull the stall down anyway, to be on the safe side.
- else:
    Bram lifts the crowbar, looks round, and finds that nobody is with him. It goes home unused, but so does everybody else.
}
>>> fade
The ministry's men come with their sprayers in a month, and prove you right. By then there have been sixty cases.
{is_town_against_mei(): Mei has moved to her sister's.|Mei has been carrying soup to all of them.}
-> END

=== ending_mistaken ===
# ---
# ===
{verdict == "soup":
    It is what they came to hear. The stall takes four minutes to pull down. Mei asks if she may keep the pot.
- else:
    They chain up the pump, and every household sets out tubs to catch the rain.
}
>>> fade
The letter reaches you three weeks later. There are ninety cases now, and would you kindly come back.
You read it twice, scratching a bite on your wrist.
-> END
