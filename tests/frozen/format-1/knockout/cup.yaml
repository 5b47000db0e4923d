# A plain knock-out with sharp lances. Eleven knights do not fill a bracket, so five have a bye.
#
# Try it:  joustpress run tourneys/knockout.yaml
title: The Passage of Arms at Gallows Ford
seed: 5d08c3f7a1e94b62870fd4a9c36e1b25   # public, so never use it for a live event
rules: knockout
forum: smf
prize: The tolls of the ford, for a year and a day
intro: |
  The two lords of the valley cannot agree who owns the ford, so neither shall have it.
  The lances are **sharp**. The surgeon asks to be paid in advance.

house_rules:
  outrance: true
  third_place: true
  ban: [joust]

knights:
  - name: Sir Baudouin the Grim
    player: nightsoil
    virtue: discipline
    arms: Sable, a cross argent
    motto: It could be worse
    ploys: shield, shield, helm
  - name: Dame Aliénor de Vair
    player: squirrel
    pronouns: she
    virtue: impetuous
    horse: Tuppence
    battle_cry: Me first!
    ploys: swipe, swipe, dodge if ahead else swipe
  - name: Gottfried Eisenhut
    player: kettle_hat
    origin: empire
    arms: Or, a tower sable
    ploys: shield, swipe, shield
  - name: Sir Tancred of the Weir
    player: eel_pie
    virtue: stoicism
    ploys: swipe, shield, swipe
  - name: Nimloth Farstrider
    player: long_way_round
    pronouns: they
    origin: wood elf
    ploys: swipe, shield, shield
  - name: Sir Guiscard
    player: weasel
    virtue: disdain
    motto: Mind the plume
    ploys: crest, dodge if ahead else shield, dodge if ahead else swipe
  - name: Dame Pernelle
    player: thimble
    pronouns: she
    virtue: devotion
    vow: grail
    rerolls: [save, seat]
    ploys: shield, swipe, shield
  - name: Caladrel of the White Sails
    player: spindrift
    origin: high elf
    arms: Argent, a chief azure
    ploys: shield
  - name: Sir Raoul Half-Ear
    player: pardon
    virtue: valour
    battle_cry: Speak up!
    ploys: swipe, helm, swipe
  - name: Sir Mainard
    player: millrace
    virtue: heroism
    horse: Old Thunder
    ploys: shield, helm, shield
  - name: Hedwig von Rabenau
    player: corvid
    pronouns: she
    origin: empire
    ploys: swipe, shield, crest if behind else shield

rounds:
  1:
    intro: Wills may be left with the chaplain.
  4:
    intro: Both lords have come to watch, and sit as far apart as the stand allows.
