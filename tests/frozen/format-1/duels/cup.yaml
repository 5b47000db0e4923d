# A duelling knock-out: warbands of one, who start in contact.
# Run it with: joustpress run tourneys/duels.yaml

title: The Holmgang at Samsey
seed: 4d8a61f3b7c2490e85d1a6f09c3e72b4
rules: dark-ages
forum: phpbb
prize: The sword Tyrfing, and whatever comes with it
intro: |
  Eight fighters, **40 points** each, and one small island.

house_rules:
  format: knockout
  start: contact
  most_models: 1
  budget: 40
  third_place: true
  optional: [divine tattoos]

# In a duel, only the stance matters: attack, balanced or guard.
warbands:
  - name: Hervor Shieldmaiden
    player: barrow_waker
    pronouns: she
    battle_cry: Wake, Angantyr!
    model: rank 5, sword, medium armour, shield
    orders: balanced
  - name: Angantyr the Berserk
    player: twelve_brothers
    model: rank 5, great weapon, light armour, berserker
  - name: Hjalmar Greatheart
    player: uppsala
    motto: The ring goes home
    model: rank 5, sax, heavy armour, shield
    orders: guard
  - name: Talorgan the Painted
    player: woadrunner
    model: rank 4, spear, shield, divine tattoos x3, berserker
  - name: Gwalchmei ap Gwyar
    player: last_legion
    model: rank 5, sword, heavy armour, buckler
    orders: attack
  - name: Scáthach of Skye
    player: salmon_leap
    pronouns: she
    model: rank 5, spear, shield, divine tattoos
    orders: balanced
  - name: Wiglaf Weohstan's Son
    player: seaxwielder
    model: rank 5, longspear, heavy armour
    orders: attack
  - name: Ash the Wanderer
    player: greycloak
    pronouns: they
    model: rank 5, hand axe, medium armour, shield
    orders: guard

rounds:
  2:
    orders:
      Hervor Shieldmaiden: attack
      Hjalmar Greatheart: balanced
