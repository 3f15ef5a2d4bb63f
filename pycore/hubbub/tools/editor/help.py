"""How each function and command is written, and what it does, in a line."""


def _table(text: str) -> dict[str, tuple[str, str]]:
    rows = (line.split(" | ") for line in text.strip().splitlines())
    return {usage.replace("(", " ").split()[0]: (usage, words) for usage, words in rows}


FUNCTION_HELP = _table("""
DbAssert(sentence) | Whether a fact is true.
DbInsert(sentence) | Makes a fact true.
DbDelete(sentence) | Removes a fact, and all beneath it.
Count(query) | The number of rows.
Find("?v", query, row) | A variable's value in the first row, or in another.
Pick("?v", query) | A variable's value in a row drawn at random.
DbQuery(query) | A handle to all the rows, standing on the first.
QuerySuccessful(handle) | Whether there was any row.
QueryHasResult(handle) | Whether the handle stands on a row.
GetQueryBinding(handle, "?v") | A value from the handle's row.
NextQueryResult(handle) | Moves to the next row.
DisposeDbQuery(handle) | Closes a handle.
DisposeAllQueries() | Closes every handle.
Seed() | The number that this playthrough began from, which is its code.
Dealt(role) | The id that was dealt a role.
AdvanceTime() | Lets one tick pass.
DispatchSocialEvent(name, "ana, leo") | Makes an event happen, and gives its id.
SetPlayerLocation(place) | Moves the player.
MoveCharacter(who, place) | Moves someone, until their schedule says otherwise.
MoveThing(thing, placeOrHolder) | Moves a thing.
CharacterName(id) | The name that the player sees.
SetCharacterName(who, name) | Changes the name that the player sees.
Pronoun(who, "them") | Their form of they, them, their, theirs or themself.
Phrase(speaker, phrase, listener, about) | A phrase, in the speaker's own words.
GetStat(who, stat) | A stat's value.
IncrementStat(who, stat, amount) | Raises a stat.
DecreaseAgentStat(who, stat, amount) | Lowers a stat.
GetRelationshipStat(owner, target, stat) | How the owner feels toward the target.
IncrementRelationshipStat(owner, target, stat, amount) | Raises a stat of the owner toward the target.
DecreaseRelationshipStat(owner, target, stat, amount) | Lowers a stat of the owner toward the target.
AddTrait(who, trait, ticks) | Gives a trait, for good or for some ticks.
AddTempTrait(who, trait, ticks) | Gives a trait for some ticks.
RemoveTrait(who, trait) | Takes a trait away.
AddRelationshipTrait(owner, target, trait, ticks) | Gives a relationship a trait.
AddTempRelationshipTrait(owner, target, trait, ticks) | Gives a relationship a trait for some ticks.
RemoveRelationshipTrait(owner, target, trait) | Takes a trait from a relationship.
SetRelationshipType(owner, target, trait) | Gives a relationship a trait, in place of its last type.
RemoveRelationship(owner, target) | Ends a relationship.
Describe(who, event) | Their version of an event, in their words.
Tell(teller, hearer, event, changes) | One tells another, perhaps with changes such as "killer: tom".
Invent(name, "ana, leo") | The id of an event that never happened, to tell or to believe.
Believe(who, event, changes) | Makes someone believe a version of an event.
Forget(who, event) | Makes someone forget an event.
Ask(who, event) | What they say of an event, with their source. The player keeps the account.
Recount(who, event) | What they say of an event, with no source.
AskWhere(who, event) | Where they say that they were at the time.
NewsOf(who) | The id of the best thing that they have yet to tell.
Opinion(who, other) | What they say of someone.
ReasonOf(who, otherOrThing) | The id of the event behind their opinion.
Regard(who, other) | 1, 0 or −1: how they felt before anything that they have come to believe.
Relay(hearer, account, changes) | The player tells an account. Gives how it is taken.
Confront(who, account) | Puts a clashing account to them. Gives holds, changes or cracks.
Convicts(account, who, event) | Whether an account is proof against them.
Examine(who, thing) | They learn what a thing proves.
Quote(account) | An account in its own words.
Version(account) | An account as the player would put it.
Topic(account) | The matter that an account belongs to.
When(event) | When it happened, such as "last night".
Called(id) | A name as it stands within a sentence.
CalledAt(place) | A place with its "in", "on" or "at".
Sketch(name, roles, cast) | The words for an event that is still being made up.
MoveLabel(move, target) | The label of something that the player can do.
MakeMove(move, target) | The player does it.
GetBindingVar("?v") | A variable of the storylet that is playing.
QueueStorylet(id) | Plays a storylet next, if its query holds.
QueueStoryletWithTags("a, ~b", fallback) | Draws the next storylet by its tags.
GoToChoice(id) | Offers a storylet as a choice.
ChoiceWithTags("a, ~b") | Offers one storylet, drawn by its tags.
GetEligible(tag, skip, most) | Offers every storylet that has a tag.
CountEligible(tag) | How many storylets with a tag could be offered.
GetEligibleActions() | Offers the actions.
GetEligibleLocations() | Offers the exits.
TotalChoiceCount() | The number of choices gathered so far.
GetInput(type, prompt, variable) | Asks the player to type text, an int or a float into a variable.
""")

COMMAND_HELP = _table("""
show who.tags at 30% | Brings someone on. It also takes facing, size, depth, from and with.
move who 70% seconds | Moves someone who is on stage.
hide who to left | Takes someone off. With no name, everyone.
gesture who nod | Or shake, hop, bow, sway or tremble.
scene name | Clears the stage, and shows a place, a picture or a colour.
cg name | Fills the screen with a picture. With no name, takes it down.
video name | Plays a film.
with dissolve seconds | Covers the changes since the last line with a transition.
camera scale x% y% seconds | Zooms on a point, and holds.
pan x% y% seconds | Moves the camera to another point.
tint colour 20% | Colours the scene.
weather rain | Or snow. With neither, it clears.
mode phone | Or page, or stage.
title words | Shows a card.
timer seconds | Limits the next choices. The one tagged # timeout is then taken.
ending name | Names an ending, for the extras.
achieve name | Gives an achievement.
shake seconds | Shakes the scene.
fade seconds colour | Fades in from a colour.
zoom scale seconds | Moves in on the scene and back out.
wait seconds | Holds the next line back.
sound name | Plays a sound once.
music name fade 2 loop 4 | Loops music. With no name, stops it.
ambience name fade 2 | Loops a sound beside the music.
""")
