title: "Every Rule: Changed"
seed: "0123"
prize: No
deadline: 12:30
site_url: https://example.org/every/
intro: |
  Two lines, *with* a break.  
    And an indent: "quoted".
forum:
  name: smf
  limit: 9000
  image_limit: 0
  tags: {spoiler: true, img: false}
  symbols: {style: images, lance: ":lance:"}
  hide_results: true
teams: [Oak, Ash]
house_rules:
  format: teams
  league_rounds: 2
  cut: 0
  pairing: swiss
  third_place: true
  best_of: 3
  byes: true
  tie_breaks: [wins, points, wounds]
  profile: {ws: 4, wounds: 2, save: 5+}
  points: {down: [3, 0], draw: 1}
  passes: 5
  first_to: 3
  equal_speed: die
  fall_wounds: true
  wounds_carry: true
  outrance: true
  save_modifiers: none
  to_hit: 4+
  to_wound: 2+
  favour_need: 3+
  favour_die: 2d4
  favours:
    silk glove: {roll: [2, 7+], rerolls: 3, description: "Left, not right"}
    rose: {roll: 3-4, rerolls: 1, effects: {wounds: 1, to_save: -1}}
    thorn:
      roll: none
      effects: {foe_to_hit: -1, foe_to_save: -1, when: {wounded: no, foe_origin: Dwarfish}}
  ban: [joust, devotion]
  virtues:
    duty: {name: Stern Duty}
    valour: {description: Never say die}
    purity: {effects: []}
    the red mist:
      - {strength: 1, ws: -1, when: {score: [level, behind], from_pass: 2, to_pass: 4}}
      - {reroll: [hit, wound], once: true, when: {ploys: [helm], foe_ploys: [shield, swipe]}}
      - {to_hit: 1, when: {foe_stronger: true}}
      - {forbid: [dodge]}
      - {favour: rose}
    marvels:
      - {toughness: 1, save: 3+, wound_at_worst: 3+, crest_need: 2+, foe_seat: 5+}
      - {strikes_first: 3}
      - auto_hit
  origins:
    dwarf: {name: Dwarfish, profile: {toughness: 5, save: none}, effects: [no_seat_roll]}
    wood elf: {profile: {save: null, ws: 7}, effects: [], virtues: true}
  stand_in: {name: Sir Spare, virtue: none, favour: rose}
  black_knight: {name: The Green Knight, origin: dwarf, profile: {wounds: 5, attacks: null}}
knights:
  - {name: Sir Kay, virtue: the red mist, team: Ash, rerolls: never, ploys: [helm, crest]}
  - {name: Dame Ysolde, pronouns: she, origin: wood elf, virtue: marvels, reserve: 0}
  - {name: Snorri, origin: dwarf, favour: silk glove, profile: {wounds: 4}, rerolls: [seat]}
  - name: Sir Odo
    player: "007"
    short: Odo
    arms: Or, a bend sable
    motto: "#1, or nothing"
    battle_cry: "Ho: there!"
    horse: Off
    lady: Lady Anne
    vow: grail
    favour: none
  - Sir Brun
