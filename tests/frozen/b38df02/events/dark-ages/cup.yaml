title: The Spears
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: dark-ages
prize: A silver spur
intro: Welcome to the **meadow**.
house_rules:
  league_rounds: 1
  cut: 0
  cover: [{name: the alder wood, x: 8, y: 26, width: 11, depth: 9, cover: medium}]
warbands:
  - name: The Saxons
    player: kettle
    battle_cry: Out!
    models:
      - Cynric: rank 3, sword, light armour, shield, command, shieldwall
      - 2 x Gesith: rank 2, spear, shield, shieldwall
  - name: The Picts
    models:
      - Talorc: rank 3, great weapon, berserker, command
      - Drest: rank 2, spear, javelin
      - Onuist: rank 2, knife, bow
