title: The Ford
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: knockout
prize: A silver spur
intro: Welcome to the **meadow**.
house_rules: {outrance: true}
knights:
  - {name: Sir Aubin, player: kettle, virtue: duty, ploys: helm}
  - {name: Dame Brune, pronouns: she, ploys: swipe}
  - Clovis
