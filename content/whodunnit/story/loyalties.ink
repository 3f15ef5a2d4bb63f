// Each of the seven would lie for one other. Come upon the two together, and you can see which.

VAR glimpsed_at = 0

=== loyalty(friend, dear) ===
# ---
# interrupt: true
# once: ?friend
# @query
# vars.bells!?rung
# not vars.glimpsed_at!?rung
# lt ?rung 8
# talk_company ?friend
# shields ?friend ?dear
# talk_company ?dear
# @end
# ===
~ glimpsed_at = bells
{friend:
- "zora":
    Madame Zora has taken off her fur, and is tucking it round the Commodore as if he were a pie.
    fitch.worried: Madam, I have rounded the Horn.
    zora: Of course you have, darling. You told me so beautifully. Look at the ceiling, and think of a field.
    She sees you watching, and gives you a look that must once have reached the back of the gallery.
- "fitch":
    The Commodore has posted himself beside Miss Thorne, with an umbrella at the slope.
    thorne: I am not in any danger, Commodore. I am in the way of it, at most.
    fitch: Page two hundred and six, ma’am. “He was a man who would stand by a woman, right or wrong.”
    thorne: I had a deadline.
- "thorne":
    Miss Thorne is reading something over to the doctor, from a notebook.
    thorne: “And if they ask you anything, you were with me, discussing arsenic.”
    okoro.worried: But I was not, dear lady.
    thorne: It is only a draft. I should just like you to have it by you.
- "okoro":
    The doctor has got Sister Ita to sit down, and has picked up one of her feet, from behind.
    ita: It’s the hip, Emmanuel, not the shoe.
    okoro: You have been on it all night. You carry too much, and you never tell anyone what.
    He puts the foot down very gently, and stands between her and the draught.
- "ita":
    Sister Ita has Pip by the chin, and is going at her face with a handkerchief.
    pip.cross: Sister, I’m nineteen, I’ve got a union card.
    ita: You’ve a smut. Now, whatever they ask you, you’re a good girl and I’ll swear to it. Have you had anything hot?
    The handkerchief is not quite steady.
- "pip":
    Pip is talking at Mungo, who is looking at a potato.
    pip: …and if they take you away I’m coming too, I’ll say I helped, I’ll say I held your coat.
    mungo: Haven’t said I did it.
    pip: No, I know. I’m only saying what I’d say.
- "mungo":
    Mungo puts a cup down at Madame Zora’s elbow. There is a saucer under it. You had not known that the ship had a saucer.
    zora: How sweet. Is it Mango?
    mungo: Near enough.
    He goes and stands a little way off, like a man who would be glad of a bullet to step in front of.
}
{dear == most_blamed():
    {&It is {CharacterName(dear)} whom the ship is blaming, and|The talk is all against {CharacterName(dear)}, and} {CharacterName(friend)} must have heard it.
}
-> DONE
