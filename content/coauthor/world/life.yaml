# What the others get up to without you. story/sideshows.ink has the scenes that come of it.

drama: {outOfCharacter: 0.1}

events:
  - name: Work
    roles: [actor]
    description: "[actor] got some work done."
    interest: 0
    autonomous: {utility: 9}

  - name: Snipe
    roles: [actor, target]
    description:
      - "[actor] said something cutting to [target], in front of people."
      - "[actor] corrected [target] twice in one sentence."
      - "[actor] called [target] a rounding error."
      - "[actor] asked [target] how the work was going, in a certain voice."
      - "[actor] did an impression of [target], too well."
    tags: [rude]
    interest: 3
    autonomous:
      utility: -1
      preconditions: [neq ?target player, neq ?target brandt, not ?actor.traits.spent]
      motives:
        - {preconditions: ["?actor.relationships.?target.traits.rival"], utility: 3}
        - {preconditions: ["?actor.relationships.?target.traits.smitten"], utility: -5}
    responses:
      - effects: [DecreaseRelationshipStat ?target ?actor Trust 4, AddTrait ?actor spent 10]

  - name: Apologise
    roles: [actor, target]
    description: "[actor] apologised to [target], and seemed to mean it."
    tags: [kind]
    interest: 2
    autonomous:
      utility: 1
      preconditions:
        - neq ?target player
        - ?actor.knows.?row.type!Snipe
        - ?actor.knows.?row.actor!?actor
        - ?actor.knows.?row.target!?target
    responses:
      - effects: [IncreaseRelationshipStat ?target ?actor Trust 4]

  - name: Treat
    roles: [actor, target]
    description: "[actor] bought [target] a slice of the expensive cake."
    tags: [kind]
    interest: 1
    mistakenFor: [Linger]
    autonomous:
      utility: -1
      preconditions: [neq ?target player, "?actor.location!cafe"]
      motives:
        - {preconditions: ["?actor.relationships.?target.traits.friend"], utility: 1}
    responses:
      - effects: [IncreaseRelationshipStat ?target ?actor Trust 3]

  - name: Linger
    roles: [actor, target]
    description: "[actor] found a very thin excuse to stand near [target]."
    tags: [fond]
    interest: 3
    autonomous:
      utility: 2
      preconditions: ["?actor.relationships.?target.traits.smitten"]

  - name: Boast
    roles: [actor]
    description: "[actor] practised a prize speech in the reflection of a window."
    tags: [vain]
    interest: 2
    autonomous: {utility: -1}

  - name: Doze
    roles: [actor]
    description: "[actor] fell asleep sitting up, holding a full mug."
    tags: [weary]
    interest: 1
    autonomous: {utility: 0, preconditions: [daytime]}

  - name: Despair
    roles: [actor]
    description: "[actor] looked up how long it takes to train as a plumber."
    interest: 3
    autonomous: {utility: 0.5, preconditions: ["?actor.traits.student", neq ?actor chris]}
    reactions:          # Chris softens when he hears what the lab is doing to Felix
      - preconditions: [eq ?me chris, eq ?actor felix]
        effects: [IncreaseAgentStat ?me Guilt 1]

  - name: Pilfer
    roles: [actor]
    description: "[actor] finished the milk marked NOT YOURS."
    interest: 3
    autonomous: {utility: 1, preconditions: ["?actor.location!lab", neq ?actor noor]}
    reactions:
      - preconditions: [eq ?me noor, neq ?me ?actor, "characters.?actor"]
        effects: [DecreaseRelationshipStat ?me ?actor Trust 3]

patterns:
  - name: feud
    description: "[a] and [b] stopped being civil."
    match: |
      (event ?first where eventType: Snipe, actor: ?a, target: ?b)
      (event ?second where eventType: Snipe, actor: ?b, target: ?a)
      (unless-event where eventType: Apologise, actor: ?a, target: ?b)
    steps: ["[a] started it.", "[b] did not let it go."]
    within: 12
    drama: 1
    interest: 3

  - name: courtship
    description: "[a] and [b] kept ending up in the same corner."
    match: |
      (event ?first where tag: fond, actor: ?a, target: ?b)
      (event ?second where tag: fond, actor: ?b, target: ?a)
    steps: ["[a] hovered.", "[b] hovered back."]
    within: 16
    drama: 1
    interest: 3

  - name: truce
    description: "[a] made it up with [b]."
    match: |
      (event ?first where eventType: Snipe, actor: ?a, target: ?b)
      (event ?second where eventType: Apologise, actor: ?a, target: ?b)
    steps: ["[a] went too far.", "[a] came back and said so."]
    within: 12
    drama: 0.3
    interest: 2
