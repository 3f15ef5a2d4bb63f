# Who is aboard. Each shields one of the others, and has their own way of saying what conversation has them say.

characters:
  player: {name: Sparks, location: saloon}
  captain: {name: The Captain, pronouns: she, stage: "off", colour: "#c3c8cf"}
  grice: {name: Mr Grice, pronouns: he}

  zora:
    name: Madame Zora
    pronouns: she
    colour: "#e58bb4"
    traits: suspect
    relationships: {fitch: {traits: shields}, thorne: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [Two, Three-thirty, Four-thirty], location: cabins}
    phrases:
      tell_nothing:
        - "Not a whisper, darling, and I have the ears of a bat."
        - "Nobody tells the talent anything."
      tell_saw:
        - "I shall see it whenever I close my eyes. [news]"
        - "[news] I had the best seat in the house, darling, and I did not want it."
        - {text: "[news] One sees everything, from the wings.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] But the lighting was criminal. I saw a shape, no more."
      tell_heard:
        - "I was not in that scene, darling. I had it from [source]. [news]"
        - "[news] So I am assured by [source], with gestures."
      tell_doubted: "[news] That is from [source], and it was not a convincing performance."
      tell_rumour:
        - "Come closer. Closer. [news]"
        - "[news] It is simply everywhere."
      tell_did: "You may quote me. [news]"
      tell_denial: "And there are those who cast me in the part. I have never been so miscast."
      where_alone: "I was [where], resting the voice. No audience, for once."
      where_with: "I was [where], darling, with [company]. A very small house, and nobody came in late."
      where_near: "I was taking the air by [place]. I saw [company], upstage."
      where_about: "I was taking the air by [place]. There might have been a full chorus in that fog."
      opinion_dislikes:
        - "Do not speak to me of [about]."
        - "I have had warmer notices from a fishmonger than I would give [about]."
      opinion_none:
        - "A walk-on part, darling. I hardly notice [about]."
        - "I have nothing against [about]. It would be too tiring."
        - "One nods to [about]. One does not linger."
        - {text: "A dreadful little house, that man. He never once clapped. Still, one does not wish the trapdoor on anybody.", preconditions: eq ?about grice}
      talk_cracks: "Oh, bring down the curtain. I cannot keep it up."
      talk_changes: "Wait. Let me take that again, from the top."
      talk_holds:
        - "I do not do rewrites, darling."
        - "I have given my performance, and I stand by it."
      talk_holds_hearsay: "I only deliver the lines. I did not write them."
      talk_tired:
        - "Enough. The voice must rest."
        - "No encores. Come back in half an hour."
        - "Interval, darling."
      talk_accepts:
        - "No! How perfectly dreadful. Go on."
        - "Darling, I shall have to sit down."
      talk_promise:
        - "I am a tomb. A tomb with wonderful acoustics."
        - "Not a note of it shall pass my lips."
      tell_shocked:
        - "I wept when I heard. From both eyes."
        - "Of all people!"
      tell_unsurprised: "It was rather signalled, in the first act."
      tell_disapproves: "Pause for gasp."
      talk_as_before:
        - "An encore? If you insist."
        - "From the top, then."
        - "The words have not changed, darling."
      talk_shown:
        - "What a marvellous prop. Whose scene is it?"
        - "Put it away, darling, it is upstaging me."
        - "Somebody will be wanting that back."
      talk_denies: "I? In these shoes?"
      talk_holds_alibi: "I always know where I am standing, darling. It is where the light is."
      talk_knew: "Darling, that closed weeks ago."
      talk_was_there: "I know. I was in it."
      opinion_likes:
        - {text: "Nine years, and that ridiculous man has never missed a concert. I would swear black was white for the Commodore.", preconditions: eq ?about fitch}

  fitch:
    name: Commodore Fitch
    pronouns: he
    colour: "#8fb4f0"
    traits: suspect
    relationships: {thorne: {traits: shields}, pip: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [Four], location: cabins}
    phrases:
      tell_nothing:
        - "No signal has reached me."
        - "Not in my log, Sparks."
      tell_saw:
        - "I had it in plain view, off the left bow. The port bow. [news]"
        - "[news] Observed with the naked eye."
        - {text: "[news] Came upon it while doing my rounds.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] Could not make out the colours. Visibility nil."
      tell_heard:
        - "Signal received from [source]. [news]"
        - "[news] Reported to me by [source], standing to attention."
      tell_doubted: "[news] That is from [source], so I should take a sounding first."
      tell_rumour:
        - "The buzz on the lower deck is this. [news]"
        - "[news] Common knowledge, fore and back."
      tell_did: "For the record, then. [news]"
      tell_denial: "Some swab is saying that it was me. I should have him flogged, if that is still done."
      where_alone: "I was [where], keeping watch. Single-handed."
      where_with: "I was stationed [where], in company with [company]. No other vessels."
      where_near: "I was at the rail, by [place]. Sighted [company]."
      where_about: "I was at the rail, by [place]. Leaning over it, chiefly."
      opinion_dislikes:
        - "I would not have [about] in a rowing boat."
        - "There is something mutinous about [about]."
      opinion_none:
        - "Nothing known against [about]."
        - "I have sailed with worse than [about]."
        - "I have not inspected [about] closely."
        - {text: "Never served. One could tell by the way that he took the ladder.", preconditions: eq ?about grice}
      talk_cracks: "Holed below the waterline. Very well. I strike my colours."
      talk_changes: "Belay that. I may have taken a wrong bearing."
      talk_holds:
        - "I have made my report, sir, and I shall go down with it."
        - "Steady as she goes. I said what I said."
      talk_holds_hearsay: "I pass on signals. I do not vouch for them."
      talk_tired:
        - "That will be all. Dismiss."
        - "I find that I must go and look at the sea. At once."
        - "Stand down, Sparks."
      talk_accepts:
        - "Great Scott. Logged."
        - "Is that so? I shall keep a weather eye open."
      talk_promise:
        - "Sealed orders. Understood."
        - "You have an officer’s word."
      tell_shocked: "Would have trusted that one with the ship."
      tell_unsurprised: "Saw it on the glass days ago."
      tell_disapproves:
        - "Bad show."
        - "Carry on."
      talk_as_before:
        - "I say again."
        - "Signal repeats."
        - "As previously logged."
      talk_shown:
        - "Contraband, by George."
        - "Stow that, before its owner comes alongside."
        - "Smart work. Mention you in despatches."
      talk_denies: "Sir! I demand a court martial, and a chair."
      talk_holds_alibi: "I have given you my position. The other fellow is off course."
      talk_knew: "Already in the log."
      talk_was_there: "Aware of it. I was on watch."
      opinion_likes:
        - {text: "Miss Thorne put me in a book, you know. As a hero. I would perjure myself for that woman, and enjoy it.", preconditions: eq ?about thorne}

  thorne:
    name: Miss Thorne
    pronouns: she
    colour: "#c3a6e8"
    traits: suspect
    relationships: {okoro: {traits: shields}, zora: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [One, One-thirty, Three], location: cabins}
      - {timeOfDay: [Four], location: galley}
    phrases:
      tell_nothing:
        - "I have nothing on that. It is a gap in the plot."
        - "No. And I have been listening at all the usual doors."
      tell_saw:
        - "I noticed it particularly, since one so seldom gets the chance. [news]"
        - "[news] I saw it. It was far quicker than I write it."
        - {text: "[news] I observed it. One never knows what will come in.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] A figure, in a coat. I would never get away with that in print."
      tell_heard:
        - "My source is [source]. [news]"
        - "[news] I am quoting [source], with the grammar mended."
      tell_doubted: "[news] But my narrator is [source], whom I should call unreliable."
      tell_rumour:
        - "The popular theory is this. [news]"
        - "[news] So they say. I should have thought of something better."
      tell_did: "Take this down. [news]"
      tell_denial: "I gather that I am suspected. If I had done it, you would not have found a body."
      where_alone: "I was [where], alone. I know. I would suspect me too."
      where_with: "I was [where] with [company], and nobody else. A dull alibi, which is how you know a real one."
      where_near: "I was near [place], looking for an adjective. I found [company]."
      where_about: "I was near [place], looking for an adjective."
      opinion_dislikes:
        - "I have killed [about] in two books, and mean to again."
        - "I should not turn my back on [about] near a staircase."
      opinion_none:
        - "A minor character. I have not troubled to give [about] a past."
        - "I have no notes on [about]."
        - "I find [about] entirely plausible."
        - {text: "The perfect victim. Disliked by seven people, and dead by page two.", preconditions: eq ?about grice}
      talk_cracks: "Yes. That is where I would have caught me, too."
      talk_changes: "Hm. I should like to revise that passage."
      talk_holds:
        - "Stet."
        - "It is a nice point, and it alters nothing."
      talk_holds_hearsay: "I am only the typist."
      talk_tired:
        - "End of chapter."
        - "That is enough dialogue. Go and do something."
        - "To be continued."
      talk_accepts:
        - "Really? I may use that."
        - "How useful. Spell the name for me."
      talk_promise:
        - "It will not appear for at least a year."
        - "I shall change the names."
      tell_shocked: "It is quite out of character, and I resent it."
      tell_unsurprised: "I had pencilled it in."
      tell_disapproves:
        - "Full stop."
        - "It wants a motive."
      talk_as_before:
        - "To recapitulate."
        - "See above."
        - "For readers who have just joined us."
      talk_shown:
        - "A clue. How nice for you."
        - "I should have hidden it better than that."
        - "Yes, that would come out in the last chapter."
      talk_denies: "The novelist? Oh, really. It has been done."
      talk_holds_alibi: "Then one of us is a misprint, and it is not I."
      talk_knew: "I guessed that in chapter two."
      talk_was_there: "I know. I took notes."
      opinion_likes:
        - {text: "Dr Okoro sat up three nights with my cat. If he had done it, I should tell you something else, and you would believe me.", preconditions: eq ?about okoro}

  okoro:
    name: Dr Okoro
    pronouns: he
    colour: "#7fd0bd"
    traits: suspect
    relationships: {ita: {traits: shields}, mungo: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [One, One-thirty, Three], location: cabins}
      - {timeOfDay: [Two, Three-thirty, Four-thirty], location: hold}
    phrases:
      tell_nothing:
        - "I am sorry. Nobody has brought that to me."
        - "I have heard nothing. People tend to show me things instead."
      tell_saw:
        - "I wish that I had not seen it. [news]"
        - "[news] I was ten feet away, and too slow."
        - {text: "[news] I could hardly miss it. I am trained to look people over.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] Something on two legs. I could not tell you more than that."
      tell_heard:
        - "I did not examine it myself. The history comes from [source]. [news]"
        - "[news] So I am told by [source], who was rather feverish."
      tell_doubted: "[news] That is the view of [source]. I should want a second opinion."
      tell_rumour:
        - "It has gone right through the herd. The passengers. [news]"
        - "[news] It seems to be catching."
      tell_did: "It is quite simple. [news]"
      tell_denial: "I hear that I am blamed. I have never put down anything that was not suffering."
      where_alone: "I was [where], by myself. I like a quiet stall. Spot."
      where_with: "I was [where] with [company]. Just the pair of us."
      where_near: "I was exercising myself near [place]. I could see [company]."
      where_about: "I was exercising myself near [place]. I could hardly see my own feet."
      opinion_dislikes:
        - "I would not walk behind [about]."
        - "There is a bad-tempered streak in [about]. It is often the breeding."
      opinion_none:
        - "Good teeth, clear eyes. I see nothing wrong with [about]."
        - "I have had no trouble from [about]."
        - "I think that [about] would be easy enough to handle."
        - {text: "A biter, I am afraid. But it is usually fear that makes them so, poor old fellow.", preconditions: eq ?about grice}
      talk_cracks: "Gently, now. Gently. You are quite right."
      talk_changes: "I may have been hasty in my diagnosis."
      talk_holds:
        - "I am sorry, but my findings are the same."
        - "You may show me all the charts that you like."
      talk_holds_hearsay: "I can only go by what the owner tells me."
      talk_tired:
        - "Whoa, now. That will do for a while."
        - "Surgery is closed, I am afraid."
        - "Rest, and come back to me."
      talk_accepts:
        - "Oh, the poor creature."
        - "Dear me. That does sound serious."
      talk_promise:
        - "My patients never repeat anything, and nor do I."
        - "In strictest confidence."
      tell_shocked: "And such a gentle temperament."
      tell_unsurprised: "The ears had been back for days."
      tell_disapproves:
        - "It is a sad case."
        - "There is no cure for that."
      talk_as_before:
        - "There is no change."
        - "The same again, three times a day."
        - "My opinion is as it was."
      talk_shown:
        - "Dear me. Where did you dig that up?"
        - "Drop it. Drop it. Good."
        - "That will need looking at."
      talk_denies: "I? Steady, now. You are overexcited."
      talk_holds_alibi: "Then somebody has strayed. I know which field I was in."
      talk_knew: "Yes, that has been going round."
      talk_was_there: "I know. I was in attendance."
      opinion_likes:
        - {text: "Sister Ita found me this post when I had nothing. There is no question you could ask that would make me hurt her.", preconditions: eq ?about ita}

  ita:
    name: Sister Ita
    pronouns: she
    colour: "#f0d58a"
    traits: suspect
    relationships: {pip: {traits: shields}, fitch: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [One, One-thirty, Three], location: hold}
      - {timeOfDay: [Two, Three-thirty, Four-thirty], location: galley}
    phrases:
      tell_nothing:
        - "Not a word, child, and I’d tell you. I’ve taken no vow of silence."
        - "That one has passed me by."
      tell_saw:
        - "As God sees me, I saw it. [news]"
        - "[news] With these two eyes, and the glasses on them."
        - {text: "[news] I wasn’t looking, but it was shown to me.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] The Lord saw who. I’d left my glasses below."
      tell_heard:
        - "It’s the gospel according to [source]. [news]"
        - "[news] I had that from [source], and not in confession, so you’re welcome to it."
      tell_doubted: "[news] That’s from [source], who’d want praying for."
      tell_rumour:
        - "It’s a sin to repeat it, so listen the first time. [news]"
        - "[news] God forgive them all for saying so."
      tell_did: "I’ll say it before any bishop. [news]"
      tell_denial: "And some have it that it was me. At my age, with my hip."
      where_alone: "I was [where], at my prayers. There’s a witness, but you’ll not get Him to sign."
      where_with: "I was [where] with [company], and not another sinner."
      where_near: "I was up by [place], with my beads. I saw [company]."
      where_about: "I was up by [place], with my beads. It was like praying inside a sheep."
      opinion_dislikes:
        - "I pray for [about]. It takes most of the morning."
        - "God loves [about], so there’s no call for me to."
      opinion_none:
        - "There’s no great harm in [about]."
        - "An ordinary sort of sinner, [about]."
        - "I’ve not had to think about [about] at all, which is a blessing."
        - {text: "He’s being inspected himself now, God rest him, and I hope they look behind things.", preconditions: eq ?about grice}
      talk_cracks: "Ah, that’s the cock crowing. Sit down, so."
      talk_changes: "Hold on, now. I may have borne a small bit of false witness."
      talk_holds:
        - "I’ve been contradicted by a cardinal, child, and he was wrong too."
        - "What I have said, I have said."
      talk_holds_hearsay: "I took it on faith. It’s a habit."
      talk_tired:
        - "Go in peace. But go."
        - "That’s a whole decade of questions. Off with you."
        - "Even Job had a rest between chapters."
      talk_accepts:
        - "Mother of God. And I thought I’d heard everything."
        - "Is that a fact? Well, well."
      talk_promise:
        - "Silent as the grave, and I’ve seen a few."
        - "It’s between us and Himself."
      tell_shocked: "And me after lighting candles for that one."
      tell_unsurprised: "I’ll not say I foretold it, for that’s pride."
      tell_disapproves:
        - "Amen."
        - "So there’s a lesson for us."
      talk_as_before:
        - "As it was in the beginning."
        - "You’ll have it by heart soon."
        - "Once more, for the back of the class."
      talk_shown:
        - "Seek and ye shall find, and look what comes of it."
        - "That’s somebody’s cross you’re carrying."
        - "I didn’t see that, child."
      talk_denies: "Me? I’d have to be helped up the ladder first."
      talk_holds_alibi: "Only the saints can be in two places, child. I was in the one."
      talk_knew: "That’s Old Testament, child."
      talk_was_there: "Sure, wasn’t I there?"
      opinion_likes:
        - {text: "I found Pip on our step in a fish box. I’d lie to Saint Peter for that child, and he’d want to let it go.", preconditions: eq ?about pip}

  pip:
    name: Pip
    pronouns: she
    colour: "#f4a672"
    traits: suspect
    relationships: {mungo: {traits: shields}, okoro: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [One, One-thirty, Three], location: deck}
      - {timeOfDay: [Two, Three-thirty, Four-thirty], location: galley}
      - {timeOfDay: [Four], location: galley}
    phrases:
      tell_nothing:
        - "Dunno. Honest. I’d have told you already, I’d have told everyone."
        - "First I’ve heard, and I hear loads."
      tell_saw:
        - "I saw it, I wasn’t meant to be there but I saw it. [news]"
        - "[news] I did, I saw, I had a mop in my hand and everything."
        - {text: "[news] I only went in to mop.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] Only it was all just shapes, and then one less shape."
      tell_heard:
        - "I got it off [source], so don’t go saying I made it up. [news]"
        - "[news] That’s what I got told by [source], anyway."
      tell_doubted: "[news] Only that’s from [source], so, you know."
      tell_rumour:
        - "Here, guess what, no, you won’t guess. [news]"
        - "[news] Everyone’s saying."
      tell_did: "Right, so, what it is. [news]"
      tell_denial: "And now they’re saying it was me, and it wasn’t, and I’ve only just made able seaman."
      where_alone: "I was [where], on my own, working. Well. Near some work."
      where_with: "I was [where] with [company], just us, you can ask."
      where_near: "I was up by [place], doing the brasses, and I saw [company]."
      where_about: "I was up by [place], doing the brasses. Couldn’t even see the brasses."
      opinion_dislikes:
        - "I don’t go near [about] if I can help it."
        - "I wouldn’t throw [about] a lifebelt. Well, I would. Hard."
      opinion_none:
        - "Nothing wrong with [about]. Never walks on my wet bit."
        - "I just carry bags for [about]."
        - "Never had a tip off [about], never had a clip round the ear."
        - {text: "He wrote me up for whistling. I wasn’t even, it’s just how I breathe. I still wish I hadn’t trod on him.", preconditions: eq ?about grice}
      talk_cracks: "Oh, don’t, I’m rubbish at this, I’ve felt sick for hours."
      talk_changes: "Hang on. Hang on, no. Let me start again."
      talk_holds:
        - "Well, I can’t help that, can I?"
        - "I said what I said and I’m not unsaying it."
      talk_holds_hearsay: "Don’t look at me, I only carried it."
      talk_tired:
        - "I’ve got to go, I’ve got a bucket on."
        - "My head’s full. Ask me after."
        - "No more, I’ll get the sack."
      talk_accepts:
        - "Never! Oh, that’s horrible. Oh, that’s brilliant."
        - "Get away. Does anyone else know?"
      talk_promise:
        - "Cross my heart. I’m ever so good at secrets, ask anyone."
        - "I won’t, I won’t, I swear."
      tell_shocked: "I felt sick, I had to sit on a bollard."
      tell_unsurprised: "I said, didn’t I, well, not to you."
      tell_disapproves:
        - "So, yeah."
        - "Isn’t it awful?"
      talk_as_before:
        - "Same as last time, was it not right?"
        - "I can do it again."
        - "It’s still this."
      talk_shown:
        - "Ooh. Is that evidence? Can I hold it?"
        - "You never. You never took that."
        - "Somebody’s going to go spare."
      talk_denies: "Me? I never, I wouldn’t, I can’t even do the spiders!"
      talk_holds_alibi: "Well, I was where I was, I was there the whole time I was there."
      talk_knew: "Oh, I know, I’ve told loads of people."
      talk_was_there: "I know, I was there, I was right there."
      opinion_likes:
        - {text: "Mungo’s left a plate out for me every night for three years and never once said so. I’d say anything for Mungo.", preconditions: eq ?about mungo}

  mungo:
    name: Mungo
    pronouns: he
    colour: "#b5d48a"
    traits: suspect
    relationships: {zora: {traits: shields}, ita: {traits: dislikes}}
    schedule:
      - {location: saloon}
      - {timeOfDay: [One, One-thirty, Three], location: galley}
      - {timeOfDay: [Two, Three-thirty, Four-thirty], location: galley}
      - {timeOfDay: [Four], location: hold}
    phrases:
      tell_nothing:
        - "No."
        - "Couldn’t tell you."
      tell_saw:
        - "Saw it. [news]"
        - "[news] I was there. Wish I wasn’t."
        - {text: "[news] Cooks see things.", preconditions: neq ?about killing}
      tell_glimpsed: "[news] Didn’t see who. Thick as porridge."
      tell_heard:
        - "Got it from [source]. [news]"
        - "[news] So says [source]. I was chopping."
      tell_doubted: "[news] That’s from [source]. Needs salt."
      tell_rumour:
        - "There’s talk. [news]"
        - "[news] So they say. They say a lot."
      tell_did: "Aye. [news]"
      tell_denial: "Some say me. I’ve a drawer full of knives. Why would I push?"
      where_alone: "I was [where]. Alone. It was grand."
      where_with: "I was [where]. With [company]. Nobody else."
      where_near: "By [place], tipping slops. Saw [company]."
      where_about: "By [place], tipping slops."
      opinion_dislikes:
        - "I give [about] the end of the loaf."
        - "Sent back a kipper once, did [about]."
      opinion_none:
        - "Clears the plate, does [about]."
        - "No view on [about]."
        - "Two sugars. That’s all I know of [about]."
        - {text: "Left his crusts. Still. No way to go.", preconditions: eq ?about grice}
      talk_cracks: "Ach. That’s me cooked."
      talk_changes: "Wait. That’s not right."
      talk_holds:
        - "That’s what’s on the menu."
        - "Take it or leave it."
      talk_holds_hearsay: "I just serve it."
      talk_tired:
        - "Kitchen’s shut."
        - "Out."
        - "I’ve onions waiting."
      talk_accepts:
        - "Huh."
        - "Is that so."
      talk_promise:
        - "Who would I talk to?"
        - "Lid’s on."
      tell_shocked: "Put me off my tea."
      tell_unsurprised: "Been simmering."
      tell_disapproves: "There you are."
      talk_as_before:
        - "Same as before."
        - "Reheated."
        - "Told you."
      talk_shown:
        - "Not on my table."
        - "Aye. That’d do it."
        - "Been rummaging."
      talk_denies: "Away and boil your head."
      talk_holds_alibi: "Know where I was."
      talk_knew: "Stale."
      talk_was_there: "Know. Was there."
      opinion_likes:
        - {text: "Madame Zora. Aye. Well. I open the hatch when she’s singing. I’d not hear a word against her, true or not.", preconditions: eq ?about zora}
