// What Ida and Col have heard decides how the meeting goes, unless the investigator has proof to hold up.

=== opinion(who) ===
{who}: {Ask(who, "soup")}
+ {DbAssert("player.found.mei") and not believes_well(who)} [Give Mei's side of it]
    ~ Tell("player", who, "soup", "type: Feed")
    {believes_well(who):
        {who}: Shivering before she ate it? Well. That's not how it was told to me.
    - else:
        {who}: That's what Mei would say. I'd want it from more than one.
    }
+ {laboratory.soup and not believes_well(who)} [Offer a look at the soup, down the microscope]
    ~ Believe(who, "soup")
    {who}: There's nothing there. There's more than that in my tea.
+ [Leave it there]
- -> DONE

=== function believes_well(who) ===
~ return DbAssert("{who}.knows.soup.type!Feed")

=== function believes_ill(who) ===
~ return DbAssert("{who}.knows.soup.type!Sicken")

=== function is_town_against_mei() ===
~ return believes_ill("ida") or believes_ill("col")

=== voice_from_the_crowd(who) ===
{
- believes_ill(who):
    {who}: {Describe(who, "soup")} What more do we need?
- believes_well(who):
    {who}: {Describe(who, "soup")} That's what I've heard, and I'll not lift a crowbar against it.
- else:
    {who}: Nobody has told me a thing. I only came because everyone else did.
}
->->
