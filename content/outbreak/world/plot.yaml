plots:
  - name: investigation
    goals:
      arrive:
        storylet: set_off
        choose: {map: first_stop, among: [clinic, hospital]}
      hospital: {plot: consultation, next: overnight}
      clinic: {storylet: clinic_night, interrupt: true, next: overnight}
      overnight:
        until: date.time_of_day!Morning
        choose: {map: second_stop, among: [books, officer]}
      officer: {storylet: health_office, interrupt: true, next: town}
      books: {storylet: library_morning, interrupt: true, next: town}
      town:
        plot: fieldwork
        next: meeting
        timeout: 2                      # the town meets at nightfall, ready or not
        else: meeting
      meeting:
        storylet: town_meeting
        interrupt: true
        first:
          proved: [vars.verdict!mosquitoes, player.found.larvae]
          guessed: vars.verdict!mosquitoes
          mistaken: vars.verdict
      proved: {storylet: ending_proved, interrupt: true}
      guessed: {storylet: ending_guessed, interrupt: true}
      mistaken: {storylet: ending_mistaken, interrupt: true}

  # The investigator talks to the doctor twice. Meanwhile the nurse sees a patient, and reports.
  - name: consultation
    goals:
      scene:
        parts:
          receive: {who: okoro, go: hospital}
          symptoms: {who: player, storylet: hospital_symptoms}
          visit: {who: tomas, plot: bedside}
          report: {who: tomas, go: hospital, do: "Tell tomas okoro ?visit", after: [visit, receive]}
          spread: {who: player, storylet: hospital_spread, after: [symptoms, report]}

  # The nurse's own plot: a map picks his way of doing the part.
  - name: bedside
    goals:
      decide:
        choose: {map: bedside_manner, among: [listen, test]}
      listen:
        parts:
          sit: {who: "?me", go: ward, do: "SitWith ?me pia"}
      test:
        parts:
          draw: {who: "?me", go: ward, do: "TestBlood ?me pia"}

  - name: fieldwork
    goals:
      market: {storylet: market_day, interrupt: true, next: [clear_mei, find_larvae]}
      clear_mei: {until: player.found.mei, next: ready}
      find_larvae: {until: player.found.larvae, next: ready}
      ready: {after: [clear_mei, find_larvae]}

maps:
  - name: first_stop
    inputs:
      urgency: {query: "vars.urgency!?value", max: 10}
      child: {query: player.found.notice}
      locals: {query: player.found.noor}
    weights:
      urgency: {hospital: 0.6}
      child: {hospital: 0.5}
      locals: {clinic: 0.9}
      hospital: {clinic: -0.5}
      clinic: {hospital: -0.5}

  - name: second_stop
    inputs:
      available: {query: vance.location!office}
      urgency: {query: "vars.urgency!?value", max: 10}
    weights:
      available: {officer: 0.9, books: -0.4}
      urgency: {officer: 0.2, books: 0.6}
      officer: {books: -0.5}
      books: {officer: -0.5}

  - name: bedside_manner
    inputs:
      urgency: {query: "vars.urgency!?value", max: 10}
      awake: {query: not date.time_of_day!Night}
    weights:
      urgency: {test: 0.9}
      awake: {listen: 0.5}
