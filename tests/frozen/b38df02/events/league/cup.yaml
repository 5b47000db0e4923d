title: The League Cup
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: leaderboard
prize: A silver spur
intro: Welcome to the **meadow**.
site_url: https://example.org/cup/
house_rules: {league_rounds: 2, cut: 4, third_place: true, pairing: swiss}
knights:
  - name: Sir Aubin
    player: kettle
    virtue: purity
    vow: grail
    horse: Bittern
    motto: Still waters
    battle_cry: For the marsh!
    lady: Lady Maud
    arms: Gules, a tower argent
    favour: girdle
    ploys: helm, swipe, helm
  - {name: Dame Brune, player: ladle, pronouns: she, virtue: valour, ploys: "crest, helm, dodge"}
  - {name: Clovis, pronouns: they, origin: wood elf, ploys: swipe}
  - {name: Sir Drogo, origin: empire}
  - {name: Sir Eudes, ploys: helm}
rounds:
  1:
    intro: The lists are new.
    deadline: Friday noon
    pairings: [[Sir Aubin, Dame Brune]]
    before: {Sir Aubin: A hush fell.}
    after: {Sir Aubin: The hush lifted.}
  2:
    note: Brune was owed a point.
    deadline: Monday noon
    adjust: {Dame Brune: 1}
    withdraw: [Sir Drogo]
