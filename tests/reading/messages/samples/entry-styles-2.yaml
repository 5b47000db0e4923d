# Players' entries in many styles, model-written and model-labelled. `expect` has the name, and whichever of
# origin, virtue, pronouns and horse the message clearly gives. Its other details should be read too.
- text: |
    **Name**: Sir Milo Quickset
    **Pronouns**: he/him
    **Origin**: bretonnian
    **Virtue**: impetuous
    **Ploys**: ||helm helm crest||
    **Re-rolls**: all
  expect: {name: Sir Milo Quickset, pronouns: he, origin: bretonnian, virtue: impetuous}
- text: |
    Name: Dame Perrine du Lac

    Pronouns: She/Her

    Origin: Bretonnia

    Virtue: Virtue of Devotion

    Ploys: Shield, Shield, Dodge if ahead otherwise Helm

    Re-rolls: seat

    Reserve: 3

    Arms: Vert, a chalice argent
  expect: {name: Dame Perrine du Lac, pronouns: she, origin: bretonnian, virtue: devotion}
- text: |
    Name: Jörg Halbritter
    Pronouns: he
    Origin: Empire (Nuln)
    Virtue: —
    Ploys: 2, 2, 1
    Re-rolls: yes please
    Reserve: what is this?
  expect: {name: Jörg Halbritter, pronouns: he, origin: empire}
- text: |
    ```
    Name:     Elowen Nightbriar
    Pronouns: she
    Origin:   Wood Elf
    Virtue:   none
    Ploys:    crest, dodge, swipe
    ```
  expect: {name: Elowen Nightbriar, pronouns: she, origin: wood elf}
- text: |
    [b]Name:[/b] Sir Thibault Sansterre
    [b]Pronouns:[/b] he
    [b]Origin:[/b] Bretonnian
    [b]Virtue:[/b] Knightly Ardor
    [b]Ploys:[/b] three of Shield, Helm, Crest, Swipe, Dodge
    [b]Reserve:[/b] re-rolls to hold back against going down; 1 unless you say
  expect: {name: Sir Thibault Sansterre, pronouns: he, origin: bretonnian, virtue: ardour}
- text: |
    name: Sir Kevin
    pronouns: he
    origin:
    virtue: which ones good?
    ploys: helm
    re-rolls:
    reserve:
    arms: yes
  expect: {name: Sir Kevin, pronouns: he}
- text: |
    > Name: Vaelis Moonharrow
    > Pronouns: they
    > Origin: high elf
    > Virtue:
    > Ploys: swipe swipe swipe

    hope I did that right
  expect: {name: Vaelis Moonharrow, pronouns: they, origin: high elf}
- text: |
    Name:Sir Rollo FitzHerbert
    Pronouns:he
    Origin:Bretonnian
    Virtue:Confidence
    Ploys:Crest,Helm,Helm
    Re-rolls:hit
    Reserve:0
  expect: {name: Sir Rollo FitzHerbert, pronouns: he, origin: bretonnian, virtue: confidence}
- text: |
    Thanks for the invite! Form below.

    Name: Lady Avice Thorne
    Pronouns: she
    Origin: Bretonnian
    Virtue: Temper
    Ploys: helm, helm, swipe
    Arms: black with a red rose
    Horse: Mr Stamp

    Jen x
  expect: {name: Lady Avice Thorne, pronouns: she, origin: bretonnian, virtue: temper, horse: Mr Stamp}
- text: |
    Name: Brother Anselm of Corbie
    Pronouns: him
    Origin: Bretonian
    Virtue: Virtue of the Penitent
    Ploys: Shield all the way
    Re-rolls: never (he doesn't deserve them)
  expect: {name: Brother Anselm of Corbie, pronouns: he, origin: bretonnian, virtue: penitent}
- text: |
    Name: Sir Wulfric Oake
    Pronouns: (he, she or they)
    Origin: Bretonnian
    Virtue: Discipline
    Ploys: swipe / helm / shield
  expect: {name: Sir Wulfric Oake, origin: bretonnian, virtue: discipline}
- text: |
    [list]
    [*]Name: Liesl Drachenfels
    [*]Pronouns: she
    [*]Origin: Imperial
    [*]Ploys: Shield, Helm, Crest
    [/list]
  expect: {name: Liesl Drachenfels, pronouns: she, origin: empire}
- text: |
    Name: Sir Eudes "the Mallet" Marchand
    Pronouns: he/him/his
    Origin: Bretonnian, Knight of the Realm
    Virtue: Heroism
    Ploys: Helm
    Arms: Or, a mallet sable
  expect: {name: Sir Eudes "the Mallet" Marchand, pronouns: he, origin: bretonnian, virtue: heroism}
- text: |
    Nmae: Corin Hazelshade
    Pronouns: he
    Orgin: Wood elf
    Virtue: N/A
    Ploys: helm, swipe, swipe
  expect: {name: Corin Hazelshade, pronouns: he, origin: wood elf}
- text: |
    Name: Sir Gawen of Lys
    Pronouns: he
    Origin: Bretonnian
    Virtue: [s]Valour[/s] Purity
    Ploys: shield, crest, helm
  expect: {name: Sir Gawen of Lys, pronouns: he, origin: bretonnian, virtue: purity}
- text: |
    Name - Ser Alix Montfaucon
    Pronouns - they/them please
    Origin - Bretonnian
    Virtue - Audacity
    Ploys - tbc
    Re-rolls - all
    Reserve - 2
  expect: {name: Ser Alix Montfaucon, pronouns: they, origin: bretonnian, virtue: audacity}
- text: |
    Name: Sir Humphrey Bassett.
    Pronouns: He.
    Origin: Bretonnian.
    Virtue: None, ask his wife.
    Ploys: Shield, Shield, Shield.
    Arms: A hound couchant.
  expect: {name: Sir Humphrey Bassett, pronouns: he, origin: bretonnian}
- text: |
    My knight: Sir Lucan de Vray
    My army: Bretonnians
    My virtue: Virtue of the Ideal
    My horse: Mirabelle
  expect: {name: Sir Lucan de Vray, origin: bretonnian, virtue: ideal, horse: Mirabelle}
- text: |
    Anarielle Sunmantle | she/her | High Elf | crest, shield, shield
  expect: {name: Anarielle Sunmantle, pronouns: she, origin: high elf}
- text: |
    hi, signing up

    knight: Otto Pfefferkorn
    type: empire
    horse: Kanone
    discord: otto_pls#4471
  expect: {name: Otto Pfefferkorn, origin: empire, horse: Kanone}
- text: |
    Name of knight: Sir Bevis Harrowgate
    Gender: Male
    Realm: Bretonnia
    Knightly virtue: Duty
    Motto: Late But Present
  expect: {name: Sir Bevis Harrowgate, pronouns: he, origin: bretonnian, virtue: duty}
- text: |
    • Character: Faelan Reedwhisper
    • People: Wood Elves
    • Steed: Mist
    • Moves: swipe, dodge, crest
  expect: {name: Faelan Reedwhisper, origin: wood elf, horse: Mist}
- text: |
    [center][size=150]Sir Aymer de Valois[/size][/center]
    Origin: Bretonnian
    Virtue: Disdain
    Blazon: Purpure, a peacock in his pride
  expect: {name: Sir Aymer de Valois, origin: bretonnian, virtue: disdain}
- text: |
    Player: Sam
    Knight: Dame Richenda Holt
    Pronouns: she
    Faction: Brets
    Virtue: stoicism
    Charger: Boulder
  expect: {name: Dame Richenda Holt, pronouns: she, origin: bretonnian, virtue: stoicism, horse: Boulder}
- text: |
    Sir Percival Nudge, Bretonnian, Empathy. Swipe, shield, helm.
  expect: {name: Sir Percival Nudge, origin: bretonnian, virtue: empathy}
- text: |
    Hallo, here is my registration:
    Name: Eberhard zu Wolfenau
    Nationality: Empire
    Sex: male
    Greetings, Tobias
  expect: {name: Eberhard zu Wolfenau, pronouns: he, origin: empire}
- text: |
    RE: Spring tourney - places left

    Knight ~ Sir Ives the Lesser
    Virtue ~ Valor

    Sent from my iPad
  expect: {name: Sir Ives the Lesser, virtue: valour}
- text: |
    1. Knight: Thalion Greywave
    2. Race: High Elf (Silver Helm)
    3. Horse: Seafoam
    4. Ploys: helm, shield, swipe
  expect: {name: Thalion Greywave, origin: high elf, horse: Seafoam}
- text: |
    [quote="Marshal Tewk"]For example: Name: Sir Example, Origin: Empire[/quote]
    Name: Sir Garnier Boisrond
    Origin: Bretonnian
    Virtue: The Joust
  expect: {name: Sir Garnier Boisrond, origin: bretonnian, virtue: joust}
- text: |
    Champion: Lady Sunniva of Arden
    She/her
    Bretonnian grail knight
    Virtue of Purity
    Horse: Snowdrop
  expect: {name: Lady Sunniva of Arden, pronouns: she, origin: bretonnian, virtue: purity, horse: Snowdrop}
- text: |
    Name: Sir Crispin Dabb, Pronouns: he, Race: Bretonnian, Virtue: Discipline, Colours: green and white
  expect: {name: Sir Crispin Dabb, pronouns: he, origin: bretonnian, virtue: discipline}
- text: |
    can i join? my character is Merrin Foxglove, they're a wood elf (they/them)
  expect: {name: Merrin Foxglove, pronouns: they, origin: wood elf}
- text: |
    Please enter Sir Hardouin de Brie for the tourney. He's a Bretonnian, takes Knightly Temper, and his horse is named Fondue.
  expect: {name: Sir Hardouin de Brie, pronouns: he, origin: bretonnian, virtue: temper, horse: Fondue}
- text: |
    I'll be bringing Wilhelmina Krantz of the Empire. She has heard that high elves bruise easily and wishes to check.
  expect: {name: Wilhelmina Krantz, pronouns: she, origin: empire}
- text: |
    I'm in! Going with Sir Tobold Wick and the Virtue of Audacity.
  expect: {name: Sir Tobold Wick, virtue: audacity}
