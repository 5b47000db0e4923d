# Two teams meet in one round of jousts. Each winner may then challenge the Black Knight.
#
# Try it:  joustpress run tourneys/full-tilt.yaml
title: Castle against Abbey
seed: e2a67b9403cd4f18a5b80c71d9f3624e   # public, so never use it for a live event
rules: full-tilt
teams: [Castle, Abbey]
forum: xenforo
prize: A tun of the abbot's best, whichever side wins it
intro: |
  Once a year the castle and the abbey settle who repairs the bridge between them.
  This year a knight in black armour is standing on it, and *will not say why*.

knights:
  - name: Sir Gautier the Castellan
    player: portcullis
    team: Castle
    virtue: duty
    arms: Gules, a tower argent
    motto: Shut the gate
    ploys: shield, helm, swipe
  - name: Dame Richilde
    player: keys_and_all
    pronouns: she
    team: Castle
    virtue: ardour
    horse: Bellows
    ploys: swipe, helm, dodge if ahead else helm
  - name: Ulrich Sauerbier
    player: small_beer
    team: Castle
    origin: empire
    ploys: helm, helm, shield
  - name: Sir Joscelin
    player: lute_case
    team: Castle
    virtue: confidence
    lady: Lady Sybille, who has heard the song already
    ploys: crest, shield, helm
  - name: Sir Anselm the Almoner
    player: two_loaves
    team: Abbey
    virtue: penitent
    vow: questing
    arms: Azure, a cross or
    ploys: helm, shield, helm
  - name: Dame Clarisse
    player: matins
    pronouns: she
    team: Abbey
    virtue: purity
    vow: grail
    battle_cry: Forgive me!
    ploys: shield, swipe, helm
  - name: Sir Evrard of the Orchard
    player: windfall
    team: Abbey
    virtue: temper
    ploys: swipe, helm, helm
  - name: Sir Benoît
    player: cellarer
    team: Abbey
    virtue: stoicism
    horse: Brother Ass
    ploys: helm, swipe, crest if behind else shield
  # These two were only passing, so each joins the smaller team.
  - name: Elarion Starmantle
    player: far_from_home
    origin: high elf
    ploys: shield, helm, shield
  - name: Rowan Quickbough
    player: catkin
    pronouns: they
    origin: wood elf
    ploys: helm, shield, swipe

rounds:
  1:
    intro: The abbot has blessed the lances of both sides, though not for equally long.
  2:
    intro: The bridge is still occupied.
