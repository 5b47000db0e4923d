# A joustpress tourney. A line that starts with # is a comment: take the # off to use it.
# Indent with spaces, and put text in "quotes" if it holds a colon or a #.
# After each change, run: joustpress check (and this file's name)

title: The Spring Hosting

# Every die follows from the seed. Keep this file private until the final, and keep a copy.
seed: SEED

# Played round by round with joustpress next. Until then, joustpress run only rehearses.
live: true

# Warbands of 100 points, in a league of four rounds and then a knock-out.
rules: dark-ages

# phpbb, smf, mybb, xenforo, vbulletin, discourse, reddit or discord
forum: phpbb

# Where you will put the site, so that posts can link to it.
# site_url: https://example.org/tourney/

prize: A silver arm-ring
# deadline: Sunday at noon
intro: |
  The war-arrow has gone round. Send your warband and its orders by **private message**.

# Where your event differs from the usual rules. Some of the choices:
# house_rules:
#   league_rounds: 3
#   budget: 120
#   optional: [divine tattoos, hawkeye, marksman]
#   cover:               # in inches from the south-west corner of a 48 inch field
#     - {name: the wood, x: 8, y: 20, width: 10, depth: 8, cover: medium}
#     - {name: the tower, x: 28, y: 22, width: 4, depth: 4, blocks: true}
# For a knock-out of duels, the house rules are: {format: knockout, start: contact, most_models: 1}

# Put your players' warbands in place of these. joustpress check prints what each costs.
# A model is a rank from 1 to 5 and its gear. The highest rank leads.
# Orders are an action (charge, hold, shoot, form up), a target (nearest, leader, weakest)
# and a stance (attack, balanced, guard).
warbands:
  - name: The Men of Elmet
    player: their_forum_name
    models:
      - Ceretic: rank 3, sword, medium armour, shield, command, shieldwall
      - 4 x rank 2, spear, shield, shieldwall
      - Madog: rank 2, knife, bow
    orders:
      all: form up
      Madog: shoot, weakest
  - name: The Deirans
    battle_cry: Woden!
    models:
      - Aelle: rank 4, sword, medium armour, shield, command
      - 2 x rank 2, great weapon, berserker
      - 3 x rank 2, spear, shield, javelin
    orders: charge, leader, attack
  - name: The Gododdin
    models:
      - Cynon: rank 3, sword, medium armour, shield, horse, command
      - 2 x rank 2, spear, shield, javelin, horse
      - Aneirin: rank 2, sax, bow, trained shot
  - name: The Miathi
    models:
      - Artuir: rank 3, spear, buckler, command
      - 4 x rank 2, longspear
      - 5 x rank 1, sling

# Each round's orders go in the text sheet that joustpress next leaves beside this file.
# Anything else about a round goes here.
# rounds:
#   1:
#     deadline: Wednesday at dusk
#     intro: Rain fell all night.
#     withdraw: [The Miathi]
