# A Dark Ages league of five warbands, with every optional rule on. The odd one out each round
# meets the stand-in. Run it with: joustpress run tourneys/dark-ages.yaml

title: The Summer of Spears
seed: 9b2e47c1d05a4f68a3c7e1b08d94f526
rules: dark-ages
forum: phpbb
prize: A silver arm-ring
intro: |
  Five warbands have come to the old frontier, each with up to **100 points** of spears and pride.

house_rules:
  league_rounds: 3
  cut: 2
  optional: [divine tattoos, hawkeye, marksman]
  # In inches from the south-west corner.
  cover:
    - {name: the ruined tower, x: 26, y: 22, width: 4, depth: 4, blocks: true}
    - {name: the alder wood, x: 8, y: 26, width: 11, depth: 9, cover: medium}
    - {name: the barley field, x: 29, y: 11, width: 11, depth: 7, cover: light}
    - {name: the old dyke, x: 10, y: 17, width: 10, depth: 1, cover: heavy}

warbands:
  - name: The Picts of Fortriu
    short: The Picts
    player: woadrunner
    arms: Azure, a boar argent
    battle_cry: Fortriu!
    models:
      - Talorc: rank 4, sword, buckler, divine tattoos x2, command
      - Drest: rank 2, longspear, divine tattoos
      - Nechtan: rank 2, longspear
      - Bridei: rank 2, spear, buckler, javelin
      - Onuist: rank 2, knife, crossbow
      - Ciniod: rank 2, hand axe, buckler
      - Eithni: rank 1, hand axe
      - Uurad: rank 1, staff
    orders:
      all: charge, weakest, attack
      Onuist: shoot

  - name: The Romano-Britons
    short: The Britons
    player: last_legion
    arms: Or, a dragon gules
    motto: The wall still stands
    models:
      - Ambrosius: rank 3, sword, light armour, shield, command, shieldwall
      - Cadoc: rank 2, spear, shield, shieldwall, pilum
      - Gereint: rank 2, sword, shield, shieldwall
      - Marcus: rank 1, short sword, shield, shieldwall, weighted darts
      - Tegan: rank 2, dagger, bow, trained shot
      - Bedwyr: rank 1, spear, horse
    orders:
      all: form up, nearest, attack
      Bedwyr: charge, weakest

  - name: The West Saxons
    short: The Saxons
    player: seaxwielder
    arms: Gules, a horse argent
    battle_cry: Out! Out!
    models:
      - Cynric: rank 3, sword, heavy armour, shield, command, shieldwall
      - Wulfhere: rank 3, great weapon, berserker
      - Osmund: rank 2, spear, light armour, shield, shieldwall
      - Ealdred: rank 2, spear, light armour, shield, shieldwall
      - Wigstan: rank 2, spear, light armour, shield, shieldwall
    # With no orders, each model fights as it is armed: here, a wall and a berserker.

  - name: The Irish of Dál Riata
    short: The Irish
    player: gabran
    arms: Vert, a lion or
    models:
      - Fergus: rank 3, sword, shield, javelin, chariot, command
      - Loarn: rank 2, hand axe, shield, javelin
      - Domangart: rank 2, sax, shield, throwing weapon
      - Comgall: rank 2, hand weapon, buckler, javelin
      - Bríg: rank 2, knife, sling, hawkeye, marksman
      - Colmán: rank 1, unarmed, sling, hawkeye
    orders: shoot, weakest

  - name: The Sea-Wolves
    player: longship
    arms: Sable, a wolf argent
    models:
      - Hrolf: rank 3, sword, medium armour, shield, command
      - Bjarki: rank 3, great weapon, berserker
      - Hjalti: rank 2, hand axe, shield, berserker
      - Svipdag: rank 2, spear, shield, throwing axe
      - Vott: rank 2, hand axe, shield, light armour
      - Yrsa: rank 2, knife, longbow, trained shot
    orders:
      all: charge, leader, attack
      Yrsa: hold

rounds:
  2:
    intro: A week of rain has left the barley flat and tempers short.
    orders:
      The Romano-Britons:
        all: hold, guard
        Tegan: shoot, leader
      The Irish of Dál Riata:
        all: charge, nearest, attack
        slingers: shoot
