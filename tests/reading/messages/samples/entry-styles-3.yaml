# Players' entries, set 3, model-written and model-labelled. `expect` has the name, and whichever of
# origin, virtue, pronouns and horse the message clearly gives. Its other details should be read too.
- text: |
    Name: Sir Enguerrand de Coucy
    Pronouns: he
    Origin: Bretonnian
    Virtue: Heroism
    Ploys: Helm, Helm, Crest
    Re-rolls: wound, seat
    Reserve: 1
    Arms: Barry of six vair and gules
  expect: {name: Sir Enguerrand de Coucy, pronouns: he, origin: bretonnian, virtue: heroism}
- text: |
    [b]Name:[/b] [color=green]Niamh Alderleaf[/color]
    [b]Pronouns:[/b] she / her
    [b]Origin:[/b] Wood-elf
    [b]Virtue:[/b] (one from the list, or none)
    [b]Ploys:[/b] Crest, Swipe, Dodge
  expect: {name: Niamh Alderleaf, pronouns: she, origin: wood elf}
- text: |
    Name: Sir Colin of Accounts
    Pronouns: he/him
    Origin: Bretonnian I suppose
    Virtue: Duty
    Ploys: shield shield swipe
    Re-rolls: keep the receipts
    Reserve: 1
    Arms: a stapler rampant
  expect: {name: Sir Colin of Accounts, pronouns: he, origin: bretonnian, virtue: duty}
- text: |
    *Name:* Reinholt Achterberg
    *Pronouns:* he
    *Origin:* empire knight
    *Virtue:* x
    *Ploys:* helm, swipe, helm
  expect: {name: Reinholt Achterberg, pronouns: he, origin: empire}
- text: |
    Name: Dame Ysolde Carrow (what your knight is called)
    Pronouns: she
    Origin: Bretonnian (Bretonnian, Empire, High Elf or Wood Elf)
    Virtue: Ideal
    Ploys:
    1. Swipe
    2. Helm
    3. Crest
    Re-rolls: all
  expect: {name: Dame Ysolde Carrow, pronouns: she, origin: bretonnian, virtue: ideal}
- text: |
    Name: Sir Bors the Younger
    Pronouns:
    Origin: Bretonnian
    Virtue: either Purity or Discipline, will confirm
    Ploys:
  expect: {name: Sir Bors the Younger, origin: bretonnian}
- text: |
    >Name: Aurelion Vaneshar
    >Pronouns: he
    >Origin: HighElf
    >Virtue: no
    >Ploys: shield, crest, dodge
    >Reserve: 2
  expect: {name: Aurelion Vaneshar, pronouns: he, origin: high elf}
- text: |
    name; Sir Quill
    pronouns; they
    origin; bretonnian
    virtue; empathy
    ploys; swipe x3
  expect: {name: Sir Quill, pronouns: they, origin: bretonnian, virtue: empathy}
- text: |
    Good evening Marshal,

    Please find my entry below.

    Name: Sir Mauger d'Estrées
    Pronouns: he
    Origin: Bretonnian
    Virtue: Virtue of Noble Disdain
    Ploys: Crest, Shield, Shield

    Yours sincerely,
    Alan Whitcombe
  expect: {name: Sir Mauger d'Estrées, pronouns: he, origin: bretonnian, virtue: disdain}
- text: |
    1. Name: Lady Beatrix Fairlie
    2. Pronouns: she
    3. Origin: Bretonnian (Knight Errant)
    4. Virtue: Ardour
    5. Ploys: Swipe, Helm, Helm
    6. Horse: Comet
  expect: {name: Lady Beatrix Fairlie, pronouns: she, origin: bretonnian, virtue: ardour, horse: Comet}
- text: |
    Name	Sir Wat Tanner
    Pronouns	he
    Origin	Bretonnian
    Virtue	Stoicism
    Ploys	Shield, Helm, Shield
  expect: {name: Sir Wat Tanner, pronouns: he, origin: bretonnian, virtue: stoicism}
- text: |
    [spoiler=My entry]
    Name: Grete Rotmantel
    Pronouns: she/her
    Origin: Empire
    Virtue: none (not Bretonnian)
    Ploys: Helm, Dodge, Helm
    [/spoiler]
  expect: {name: Grete Rotmantel, pronouns: she, origin: empire}
- text: |
    Name: Sir Adhemar of the Nine Wells
    Pronoun: he
    Origin: Bretonnia, born and bred
    Virtue: Devotion (for the free kirtle)
    Ploy: Shield
    Rerolls: save and seat
    Arms: Azure, nine roundels,
    and a bordure or
  expect: {name: Sir Adhemar of the Nine Wells, pronouns: he, origin: bretonnian, virtue: devotion}
- text: |
    name: Pip Larkspur
    pronouns: they/them :)
    origin: wood elf!!
    virtue:
    ploys: idk yet
    re-rolls: sure
    reserve:
    arms: a lil mushroom 🍄
  expect: {name: Pip Larkspur, pronouns: they, origin: wood elf}
- text: |
    Name: Sir Gervase Plunkett
    Pronouns: he
    Origin: Breton
    Virtue: Impetous Knight
    Ploys: helm, sheild, crest
    Re-rolls: all
    Reserve: none
  expect: {name: Sir Gervase Plunkett, pronouns: he, origin: bretonnian, virtue: impetuous}
- text: |
    [quote]Name:
    Pronouns:
    Origin:
    Virtue:[/quote]
    Name: Sir Lionel Ashby
    Pronouns: he
    Origin: Bretonnian
    Virtue: Confidence
  expect: {name: Sir Lionel Ashby, pronouns: he, origin: bretonnian, virtue: confidence}
- text: |
    Name: Sir Dunstan Mudge
    Pronouns: 
    Origin: whatever's standard
    Virtue: surprise me
    Ploys: swipe, swipe, shield
  expect: {name: Sir Dunstan Mudge}
- text: |
    Knight: Sir Alaric de Fontenay
    Hails from: Bretonnia
    Virtue: Purity
    Destrier: Blanchard
    Squire: Little Wilf
  expect: {name: Sir Alaric de Fontenay, origin: bretonnian, virtue: purity, horse: Blanchard}
- text: |
    Char name: Ilyrana Brightwater
    Species: high elf
    Gender: woman
    Mount: Zephyr
  expect: {name: Ilyrana Brightwater, pronouns: she, origin: high elf, horse: Zephyr}
- text: |
    Kaspar Lindwurm - Empire - helm/helm/swipe
  expect: {name: Kaspar Lindwurm, origin: empire}
- text: |
    | Name | Sir Nigel Fotheringay |
    | Pronouns | he |
    | Origin | Bretonnian |
    | Virtue | Discipline |
  expect: {name: Sir Nigel Fotheringay, pronouns: he, origin: bretonnian, virtue: discipline}
- text: |
    __Tourney entry__
    Knight – Oakhart the Silent
    Army – Wood Elves
    Pronouns – he/him
    Ploys – swipe, crest, shield
  expect: {name: Oakhart the Silent, pronouns: he, origin: wood elf}
- text: |
    Username: foxy_painter
    Knight's name: Sir Reynard Goupil
    Knight's origin: Bretonnian
    Knight's virtue: Audacity
    Horse's name: Chanticleer
  expect: {name: Sir Reynard Goupil, origin: bretonnian, virtue: audacity, horse: Chanticleer}
- text: |
    Dame Odile de Marais (Bretonnian, she/her)
    Virtue: Valour
    Default ploys: shield, helm, crest
  expect: {name: Dame Odile de Marais, pronouns: she, origin: bretonnian, virtue: valour}
- text: |
    Go on then, you've twisted my arm.

    Name... Sir Barnaby Stoat
    Virtue... Knightly Temper
    Horse... Gravy
  expect: {name: Sir Barnaby Stoat, virtue: temper, horse: Gravy}
- text: |
    Full name: Maximilian Dorn
    Faction: The Empire (Knights Panther)
    M/F: M
    Coat of arms: blue with a spotted cat

    _____
    My blog: Bretonnians on a Budget
  expect: {name: Maximilian Dorn, pronouns: he, origin: empire}
- text: |
    Bonjour, my inscription :
    Name of the knight : Sir Gautier le Pieux
    Origin : Bretonnie
    Virtue : Penitent
    Thank you very much
  expect: {name: Sir Gautier le Pieux, origin: bretonnian, virtue: penitent}
- text: |
    name=Seraphel Windrider, race=high elf, pronouns=they
  expect: {name: Seraphel Windrider, pronouns: they, origin: high elf}
- text: |
    [b]Sir Emeric Tallboys[/b]
    [i]Bretonnian, Virtue of the Joust[/i]
    Horse: Long Tom
    Ploys: Helm, Crest, Helm
  expect: {name: Sir Emeric Tallboys, origin: bretonnian, virtue: joust, horse: Long Tom}
- text: |
    Entering on behalf of my niece.
    Knight: Lady Hawise of Pendle
    Pronouns: she
    Type: Bretonnian
    Virtue: Empathy
    Horse: Sparkle
  expect: {name: Lady Hawise of Pendle, pronouns: she, origin: bretonnian, virtue: empathy, horse: Sparkle}
- text: |
    Who: Sir Ranulf Grimsby
    From: Bretonnia
    Virtue: Stoicism
    Why: lost a bet
  expect: {name: Sir Ranulf Grimsby, origin: bretonnian, virtue: stoicism}
- text: |
    My knight's name is Sir Josse de Ventadour. He is Bretonnian and I'd like the Impetuous Knight virtue for him, please.
  expect: {name: Sir Josse de Ventadour, pronouns: he, origin: bretonnian, virtue: impetuous}
- text: |
    Out of the forest comes Teleri Thornsong, a wood elf, on her mare Bramble. She would like to enter, if the humans don't mind losing.
  expect: {name: Teleri Thornsong, pronouns: she, origin: wood elf, horse: Bramble}
- text: |
    Add me to the list please - Albrecht Sauer, an Empire knight. No virtue obviously.
  expect: {name: Albrecht Sauer, origin: empire}
- text: |
    Was going to do a high elf but I've changed my mind, so it's a Bretonnian called Sir Edric Mossop, with Duty as his virtue.
  expect: {name: Sir Edric Mossop, pronouns: he, origin: bretonnian, virtue: duty}
