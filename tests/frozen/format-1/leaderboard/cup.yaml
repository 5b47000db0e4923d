# A league of four rounds, and then a knock-out for the best eight. The field is odd, so in each
# round one knight meets Sir Gindle. Its size and format follow an online tourney of 2004 that is
# written up at arborell.com; the knights and players are made up, and the pairings are drawn.
#
# Try it:  joustpress run tourneys/leaderboard.yaml
title: The Midsummer Gauntlet
seed: 9b7e41c0d25f4a86b3c1e07f58a2d694   # public, so never use it for a live event
rules: leaderboard
forum: phpbb
prize: A box of men-at-arms, postage paid
intro: |
  The hay is in, the duke is bored, and nineteen knights have pitched their tents below the
  walls. All ride four times. **Eight** will be asked to stay.

knights:
  - name: Wolfram von Eck
    player: ironoak
    origin: empire
    arms: Sable, a tower or
    motto: Steel before sentiment
    horse: Amboss
    ploys: [crest, helm, helm]
  - name: Faelan Thornshade
    player: leafy
    origin: wood elf
    horse: Mistfoot
    ploys: [helm, helm, shield]
  - name: Sir Aubin de Roche
    player: rockfall
    virtue: discipline
    vow: grail
    arms: Gules, a cross argent
    motto: I am not moved
    ploys: [helm, swipe, {ahead: dodge, else: helm}]
  - name: Dame Ysolde of the Marsh
    player: marshlight
    pronouns: she
    virtue: purity
    vow: questing
    arms: Azure, a chevron or
    horse: Bittern
    battle_cry: The tide turns!
    ploys: [swipe, shield, helm]
  - name: Ilthariel the Pale
    player: pale_rider
    pronouns: she
    origin: high elf
    arms: Azure, a crescent argent
    ploys: [shield, helm, {ahead: dodge, else: shield}]
  - name: Sir Brun
    player: brun77
    virtue: impetuous
    horse: Hasty
    battle_cry: Out of my way!
    ploys: [shield, helm, {ahead: dodge, else: helm}]
  - name: Sir Odo l'Écuyer
    player: odo99
    virtue: ardour
    lady: Lady Blanche of the Mill
    ploys: [helm, swipe, shield]
  - name: Sir Thibault d'Orme
    player: elmwood
    virtue: valour
    vow: knightly
    arms: Per pale vert and argent
    motto: Bend, and rise
    ploys: [shield, crest, swipe]
  - name: Sir Renaud the Younger
    player: second_son
    virtue: temper
    battle_cry: Tell my brother!
    ploys: [swipe, shield, helm]
  - name: Dame Mahaut
    player: quillon
    pronouns: she
    virtue: empathy
    arms: Or, a saltire gules
    horse: Patience
    ploys: [helm, crest, {ahead: dodge, else: swipe}]
  - name: Sir Enguerrand
    player: oldguard
    virtue: heroism
    arms: Gules, a lion rampant or
    battle_cry: Stand and be struck!
    ploys: [helm, crest, helm]
  - name: The Knight of the Grey Heron
    short: the Heron
    player: stillwater
    pronouns: they
    virtue: stoicism
    motto: I can wait
    ploys: [swipe, swipe, {ahead: dodge, else: swipe}]
  - name: Sir Géraud de Montclair
    player: candlemas
    virtue: devotion
    vow: grail
    arms: Argent, a bend azure
    ploys: [crest, helm, shield]
  - name: Sir Foulques
    player: loaded_dice
    virtue: confidence
    motto: Naturally
    horse: Certainty
    ploys: [crest, helm, swipe]
  - name: Caerwyn Ashleaf
    player: understory
    pronouns: they
    origin: wood elf
    rerolls: [hit, wound]
    reserve: 0
    ploys: [helm, helm, shield]
  - name: Sir Lambert le Gros
    player: second_helping
    virtue: penitent
    horse: Longsuffering
    rerolls: [save, seat]
    ploys: [shield, helm, swipe]
  - name: Sir Hugues
    player: plumage
    virtue: disdain
    arms: Purpure, a chief or
    ploys: [crest, shield, shield]
  - name: Jürgen Weißdorn
    player: hawthorn
    origin: empire
    arms: Quarterly argent and sable
    ploys: [helm, swipe, swipe]
  - name: Sir Perrin Lackland
    player: no_fixed_abode
    virtue: duty
    motto: Nothing to lose
    horse: Borrowed
    ploys: [helm, swipe, helm]

rounds:
  parade:
    intro: The gates open at nine. The ladies have been in the stand, taking notes, since eight.
  1:
    deadline: Sunday at noon
    intro: The duke reminds all comers that the lances are *his*, and that he has counted them.
  2:
    deadline: Wednesday at dusk
    intro: The armourer has put up his prices.
    ploys:
      Faelan Thornshade: helm, helm, dodge if ahead else swipe
      Dame Ysolde of the Marsh: [crest, helm, helm]
      Jürgen Weißdorn: [helm, swipe, {ahead: dodge, else: swipe}]
      Wolfram von Eck: [crest, helm, swipe]
  3:
    deadline: Sunday at noon
    intro: Whoever has been grazing a warhorse in the duchess's herb garden is asked to stop.
    ploys:
      Sir Brun: [helm, crest, helm]
      Wolfram von Eck: [swipe, swipe, shield]
      Dame Mahaut: [helm, helm, {ahead: dodge, else: shield}]
      Dame Ysolde of the Marsh: [swipe, swipe, swipe]
  4:
    deadline: Wednesday at dusk
    intro: After today, eleven tents come down.
    ploys:
      The Knight of the Grey Heron: [swipe, swipe, swipe]
      Sir Renaud the Younger: [shield, crest, swipe]
      Wolfram von Eck: [shield, shield, {ahead: dodge, else: helm}]
  5:
    intro: Points count for nothing now. Lose, and you watch the rest from the ale tent.
  7:
    intro: The duke has put on his other hat.
