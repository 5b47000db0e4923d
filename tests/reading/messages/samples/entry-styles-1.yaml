# Players' entries in many styles, model-written and model-labelled. `expect` has the name, and whichever of
# origin, virtue, pronouns and horse the message clearly gives. Its other details should be read too.
- text: |
    Name: Sir Berenger of Tolle
    Pronouns: he/him
    Origin: Bretonnian
    Virtue: Purity
    Ploys: Shield, Helm, Helm
    Re-rolls: all
    Reserve: 1
    Arms: Gules, three keys or
  expect: {name: Sir Berenger of Tolle, pronouns: he, origin: bretonnian, virtue: purity}
- text: |
    [b]Name:[/b] Dame Isaut la Rousse
    [b]Pronouns:[/b] she/her
    [b]Origin:[/b] Bretonnian
    [b]Virtue:[/b] Virtue of Valour
    [b]Ploys:[/b] Swipe, Crest, Helm
    [b]Re-rolls:[/b] save, seat
    [b]Reserve:[/b] 2
  expect: {name: Dame Isaut la Rousse, pronouns: she, origin: bretonnian, virtue: valour}
- text: |
    Name: Ulrich von Grauberg
    Pronouns: He
    Origin: The Empire
    Virtue: n/a
    Ploys: helm x3
    Re-rolls:
    Reserve:
    Arms: black and yellow, a boar
  expect: {name: Ulrich von Grauberg, pronouns: he, origin: empire}
- text: |
    **Name:** Caelith Dawnspear
    **Pronouns:** they
    **Origin:** High Elf
    **Virtue:**
    **Ploys:** shield, shield, crest
  expect: {name: Caelith Dawnspear, pronouns: they, origin: high elf}
- text: |
    Name: Sir Piers Gammon (what your knight is called)
    Pronouns: he (he, she or they)
    Origin: Bret (Bretonnian, Empire, High Elf or Wood Elf)
    Virtue: Stoicism (one from the list, or none)
    Ploys: shield
    Re-rolls: all, never, or some of hit, wound, crest, save, seat; optional
  expect: {name: Sir Piers Gammon, pronouns: he, origin: bretonnian, virtue: stoicism}
- text: |
    name: Bryony Ashwillow
    pronouns: her
    origin: wood elves
    virtue: dont get one do i
    ploys: crest swipe swipe
    rerolls: whatever is normal
  expect: {name: Bryony Ashwillow, pronouns: she, origin: wood elf}
- text: |
    [quote="Marshal Tewk"]
    Name: Sir Tancred Malherbe
    Pronouns: he
    Origin: Bretonnian
    Virtue: Knightly Ardour
    Ploys: Helm, Helm, Swipe
    [/quote]
    My answers are in the quote above.
  expect: {name: Sir Tancred Malherbe, pronouns: he, origin: bretonnian, virtue: ardour}
- text: |
    Name: Sir Lambert the Damp
    Pronouns:
    Origin:
    Virtue: haven't picked
    Ploys:
    Re-rolls:
    Reserve:
    Arms: a frog
  expect: {name: Sir Lambert the Damp}
- text: |
    Hello all, long time lurker.

    Name: Sir Évrard de Sauveterre
    Pronouns: he
    Origin: Bretonnian (Grail Knight)
    Virtue: Devotion
    Ploys: to follow

    Looking forward to it!
  expect: {name: Sir Évrard de Sauveterre, pronouns: he, origin: bretonnian, virtue: devotion}
- text: |
    NAME: Sir Mungo Tarr
    PRONOUNS: HE
    ORIGIN: BRETONNIAN
    VIRTUE: KNIGHTLY TEMPER
    PLOYS: HELM HELM HELM
    RE-ROLLS: NEVER
  expect: {name: Sir Mungo Tarr, pronouns: he, origin: bretonnian, virtue: temper}
- text: |
    Name: Lady Orielle of Quenn
    Pronouns: she
    Origin: Bretonnian
    Virtue: Empathy
    Horse: Biscuit
    Favourite cheese: all of them
    Ploys: swipe, shield, dodge
  expect: {name: Lady Orielle of Quenn, pronouns: she, origin: bretonnian, virtue: empathy, horse: Biscuit}
- text: |
    Name: Sir Godric Fenn
    Pronouns: he
    Origin: brettonian
    Virtue: disipline
    Ploys: sheild, helm, swipe
    Reserve: 1
  expect: {name: Sir Godric Fenn, pronouns: he, origin: bretonnian, virtue: discipline}
- text: |
    Name:
    Katrin Eisenhut

    Pronouns:
    she

    Origin:
    Empire

    Ploys:
    Shield, Swipe, Helm
  expect: {name: Katrin Eisenhut, pronouns: she, origin: empire}
- text: |
    Name: Sir Amaury Longshanks Pronouns: he Origin: Bretonnian Virtue: the Ideal Ploys: swipe, helm, crest
  expect: {name: Sir Amaury Longshanks, pronouns: he, origin: bretonnian, virtue: ideal}
- text: |
    > Name:
    Sir Noll of the Ditch
    > Pronouns:
    he
    > Origin:
    Bretonnian
    > Virtue:
    The Penitent
  expect: {name: Sir Noll of the Ditch, pronouns: he, origin: bretonnian, virtue: penitent}
- text: |
    Name : Ithrandir Palefire
    Pronouns : he
    Origin : High-Elf
    Virtue : none
    Ploys : Shield ; Crest ; Shield
    Arms : a white tower on blue

    Merci !
  expect: {name: Ithrandir Palefire, pronouns: he, origin: high elf}
- text: |
    - Name: Sir Jocelyn Vane
    - Pronouns: they/them
    - Origin: Bretonnian
    - Virtue: Confidence
    - Ploys: helm, crest, swipe
    - Re-rolls: hit, wound
    - Reserve: 0
  expect: {name: Sir Jocelyn Vane, pronouns: they, origin: bretonnian, virtue: confidence}
- text: |
    Knight's name: Sir Baudoin le Gros
    Army: Bretonnia
    Virtue: Heroism
    Steed: Patience
  expect: {name: Sir Baudoin le Gros, origin: bretonnian, virtue: heroism, horse: Patience}
- text: |
    Count me in!

    Character - Gottfried Ambosser
    From - the Empire
    Mount - Bratwurst
    Tactics - helm, helm, shield
  expect: {name: Gottfried Ambosser, origin: empire, horse: Bratwurst}
- text: |
    Name = Sylvaine Mossfoot
    Race = Wood Elf
    Gender = female
  expect: {name: Sylvaine Mossfoot, pronouns: she, origin: wood elf}
- text: |
    Sir Renier d'Aubrac / Bretonnian / Virtue of Duty / shield, shield, helm
  expect: {name: Sir Renier d'Aubrac, origin: bretonnian, virtue: duty}
- text: |
    1) Sir Hugh Pottle
    2) he/him
    3) Bretonnian
    4) Audacity
    5) swipe, swipe, helm
  expect: {name: Sir Hugh Pottle, pronouns: he, origin: bretonnian, virtue: audacity}
- text: |
    [u]Entry[/u]
    [b]Knight[/b]: Lady Clémence de Roche (she/her)
    [b]Nation[/b]: Bretonnia
    [b]Virtue[/b]: Noble Disdain
    [b]Horse[/b]: Hauteur
  expect: {name: Lady Clémence de Roche, pronouns: she, origin: bretonnian, virtue: disdain, horse: Hauteur}
- text: |
    Forum name: dicegoblin88
    Knight name: Taelorin Starwake
    Faction: High Elves
    Sex: M
  expect: {name: Taelorin Starwake, pronouns: he, origin: high elf}
- text: |
    Sir Warin Blackadder
    Bretonnian
    Virtue of the Impetuous Knight
    Helm, Helm, Dodge
  expect: {name: Sir Warin Blackadder, origin: bretonnian, virtue: impetuous}
- text: |
    Is it too late?

    Knight: Sir Fulk the Tardy
    Virtue: Purity
    Warhorse: Eventually

    --
    Oldhammer Pete | High Elves 4000pts | Dwarfs 2500pts
  expect: {name: Sir Fulk the Tardy, virtue: purity, horse: Eventually}
- text: |
    Entrant: Magda Sturmfeld
    Homeland: Empire
    Pronouns: she/her
    Heraldry: red griffon on white
    Background: Once beat a wood elf at darts.
  expect: {name: Magda Sturmfeld, pronouns: she, origin: empire}
- text: |
    Subject: tourney signup

    Name - Sir Giles Mountjoy; Origin - Bretonnian; Virtue - Joust (if allowed)
  expect: {name: Sir Giles Mountjoy, origin: bretonnian, virtue: joust}
- text: |
    🛡️ Name: Rowan Underbough
    🌳 Race: wood elf
    🐴 Horse: Thistledown
    💬 Pronouns: they/them
  expect: {name: Rowan Underbough, pronouns: they, origin: wood elf, horse: Thistledown}
- text: |
    Virtue: Stoicism
    Kind of knight: Bretonnian, questing vow
    Called: Sir Ancel of Dunmere
  expect: {name: Sir Ancel of Dunmere, origin: bretonnian, virtue: stoicism}
- text: |
    Rider: Sir Osbert Crane
    Horse name: Dumpling
    Country: Bretonnia
    Chosen virtue: Valour
    Standing orders: shield, swipe, crest
  expect: {name: Sir Osbert Crane, origin: bretonnian, virtue: valour, horse: Dumpling}
- text: |
    I'd like to enter Sir Florent de Mireval, a Bretonnian with the Virtue of Duty. He is very old and rather deaf.
  expect: {name: Sir Florent de Mireval, pronouns: he, origin: bretonnian, virtue: duty}
- text: |
    Room for one more? Mine's an Empire knight named Hedwig von Talheim. She rides a horse called Marzipan.
  expect: {name: Hedwig von Talheim, pronouns: she, origin: empire, horse: Marzipan}
- text: |
    Put me down as Lorandil the Fair, high elf, he/him. Ploys later.
  expect: {name: Lorandil the Fair, pronouns: he, origin: high elf}
- text: |
    Hear ye! I am Sir Drogo of Hask, knight of Bretonnia, and my virtue is Heroism. Let my name be entered in the lists!
  expect: {name: Sir Drogo of Hask, origin: bretonnian, virtue: heroism}
