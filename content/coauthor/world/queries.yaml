# Questions that many storylets ask, given names.
queries:
  # `here noor` asks after one person; `here ?who` casts whoever it finds.
  here ?who: ["player.location!?place; ?who.location!?place; neq ?who player"]
  # Someone who is in the building, and not here.
  about ?who: ["?who.location!?place; locations.?place; not player.location!?place"]
  daytime: [date.time_of_day!Morning, date.time_of_day!Afternoon, date.time_of_day!Evening]
  since ?day: ["date.day!?today; gte ?today ?day"]
  before ?day: ["date.day!?today; lt ?today ?day"]
  blames ?who ?culprit: ["?who.knows.faking.type!Fabricate; ?who.knows.faking.actor!?culprit"]
  proven ?pieces: ["vars.proof!?held; gte ?held ?pieces"]
  # Chris and Brandt have scenes of their own for everything that matters.
  bystander ?who: ["characters.?who; neq ?who player; neq ?who chris; neq ?who brandt"]
  heron_in_view: [played.heron_stirs, played.heron_unmasked]
  noor_listed: [vars.credit!won, vars.credit!traded]
  in_charge ?who: ["characters.?who; eq ?who brandt", "characters.?who; eq ?who lomax"]
  just_saw ?event ?kind ?actor:
    - >-
      date.tick!?now; player.knows.?event.tick!?now; player.knows.?event.type!?kind;
      player.knows.?event.actor!?actor; player.location!?place; ?actor.location!?place; neq ?actor player
  knows_the_form ?who: [eq ?who noor, eq ?who lomax, eq ?who bea]
  # Chris can still be bargained with, because the professor has not been told.
  unsettled: ["vars.reported!false; not blames brandt chris"]
  thornby_cited ?who: ["player.accounts.?account.about!thornby; player.accounts.?account.cites!?who"]
