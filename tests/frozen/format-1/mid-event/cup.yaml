title: The Cup
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
knights:
- name: Aubin
  ploys:
  - helm
- name: Brun
  ploys:
  - crest
  - ahead: dodge
    else: helm
  virtue: empathy
  favour: girdle
  pronouns: they
  rerolls:
  - hit
  - seat
- name: Clovis the Green
  ploys:
  - helm
  origin: wood elf
  was: Clovis
- name: Drogo
  ploys:
  - helm
- name: Eudes
  ploys:
  - swipe
house_rules:
  league_rounds: 3
  cut: 4
  third_place: true
  pairing: swiss
rounds:
  2:
    note: Brun was owed a point.
    adjust:
      Brun: 1
    intro: Rain.
    withdraw:
    - Drogo
    beacon: 4 8 15 16
