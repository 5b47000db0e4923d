title: The Bridge
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: full-tilt
prize: A silver spur
intro: Welcome to the **meadow**.
teams: [Castle, Abbey]
knights:
  - {name: Sir Aubin, player: kettle, team: Castle, ploys: helm}
  - {name: Dame Brune, team: Abbey, virtue: ardour, ploys: swipe}
  - {name: Clovis, team: Castle}
  - {name: Sir Drogo, team: Abbey}
