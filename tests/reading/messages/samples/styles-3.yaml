# Players' messages, set 3, model-written and model-labelled. The sender is Sir Odo, it is round 2,
# and last round he sent helm, swipe, shield. `expect` has an item for each pass that the message gives, or
# is `ask` where a careful organiser would write back, or `none` where it holds no order.
- style: chatter
  text: |
    New to all this so bear with me - if I said shield, dodge, helm would that be a reasonable thing to send?
  expect: ask
- style: chatter
  text: |
    Busy busy, harvest's on. Roll some dice for mine or something, can you do that?
  expect: ask
- style: chatter
  text: |
    Howdy! Power's finally back after the storm. Odo's going crest, swipe, helm. Y'all stay safe.
  expect: [crest, swipe, helm]
- style: chatter
  text: |
    Alright pal, sorry it's late, was at the fitba. Helm, helm, shield. We lost 3-1 by the way
  expect: [helm, helm, shield]
- style: chatter
  text: |
    I have been playing this game since 1997 and have never once won it, and I don't intend to start now.

    Shield, Dodge, Swipe.

    Regards to Mrs Tewk.
  expect: [shield, dodge, swipe]
- style: chatter
  text: |
    omg I actually won one?? ok ok staying calm. next lot: swipe, helm, helm <3
  expect: [swipe, helm, helm]
- style: chatter
  text: |
    Are you going to the show in Sheffield on the 14th? Could say hello.
  expect: none
- style: chatter
  text: |
    Good luck with all the dice rolling this week, rather you than me!
  expect: none
- style: chatter
  text: |
    Who am I up against this round? I'll decide once I know.
  expect: none
- style: chatter
  text: |
    Your inbox was full earlier, just checking this gets through.
  expect: none
- style: conditional
  text: |
    When I'm behind, crest. That's all I care about.
  expect: ask
- style: conditional
  text: |
    1. Helm
    2. Swipe if the first one missed, Helm if it hit
    3. Shield
  expect: ask
- style: conditional
  text: |
    Shield, shield, then helm if I've still got a re-roll left and dodge if I haven't
  expect: ask
- style: conditional
  text: |
    Swipe, helm, and on the third crest if I'm losing, shield if I'm behind, dodge if I'm winning
  expect: ask
- style: conditional
  text: |
    Helm and helm again. Last pass: level, swipe. Ahead, dodge.
  expect: ask
- style: conditional
  text: |
    Swipe; helm; dodge if in front, shield if not.
  expect:
  - swipe
  - helm
  - {ahead: dodge, level: shield, behind: shield}
- style: conditional
  text: |
    Round 2 plan
    Pass 1: Shield
    Pass 2: Swipe
    Pass 3: Crest if Odo is trailing on lances, otherwise Helm
  expect:
  - shield
  - swipe
  - {ahead: helm, level: helm, behind: crest}
- style: conditional
  text: |
    Helm on the first two. On the last: leading - shield, tied - swipe, losing - crest.
  expect:
  - helm
  - helm
  - {ahead: shield, level: swipe, behind: crest}
- style: conditional
  text: |
    Crest to open, then dodge if that put me ahead or helm if it didn't, and shield to finish.
  expect:
  - crest
  - {ahead: dodge, level: helm, behind: helm}
  - shield
- style: conditional
  text: |
    I'll take the shield twice. If I'm not winning after two passes, swipe; if I am, dodge.
  expect:
  - shield
  - shield
  - {ahead: dodge, level: swipe, behind: swipe}
- style: conditional
  text: |
    swipe / crest if behind else helm / helm
  expect:
  - swipe
  - {ahead: helm, level: helm, behind: crest}
  - helm
- style: conditional
  text: |
    Helm, Shield, Helm. But if I'm ahead going into the third, make that last one a Dodge.
  expect:
  - helm
  - shield
  - {ahead: dodge, level: helm, behind: helm}
- style: conditional
  text: |
    For all three passes: swipe whenever I'm behind, shield the rest of the time.
  expect:
  - {ahead: shield, level: shield, behind: swipe}
  - {ahead: shield, level: shield, behind: swipe}
  - {ahead: shield, level: shield, behind: swipe}
- style: conditional
  text: |
    Swipe, swipe, and in the event of a draw at that point, crest. In any other event, helm.
  expect:
  - swipe
  - swipe
  - {ahead: helm, level: crest, behind: helm}
- style: conditional
  text: |
    ONE helm
    TWO if ahead shield else swipe
    THREE if behind crest else dodge
  expect:
  - helm
  - {ahead: shield, level: swipe, behind: swipe}
  - {ahead: dodge, level: dodge, behind: crest}
- style: conditional
  text: |
    Shield then helm. So long as I'm winning I'll dodge the third, but if I'm level or losing it has to be the crest.
  expect:
  - shield
  - helm
  - {ahead: dodge, level: crest, behind: crest}
- style: correction
  text: |
    Please disregard the crest in my previous, I'd prefer one of the safer ones.
  expect: ask
- style: correction
  text: |
    Dodge, helm, swipe. No, that's not right either. It was the other way, I think?
  expect: ask
- style: correction
  text: |
    Change of plan!! helm helm crest. Delete the old ones
  expect: [helm, helm, crest]
- style: correction
  text: |
    Shield, swipe, swipe - sorry, I mean shield, swipe, shield.
  expect: [shield, swipe, shield]
- style: correction
  text: |
    1 Swipe
    2 Shield
    3 Helm

    PS Change 2 to Crest.
  expect: [swipe, crest, helm]
- style: correction
  text: |
    Correction to my PM of the 3rd: it should read Dodge, Shield, Swipe.
  expect: [dodge, shield, swipe]
- style: correction
  text: |
    [strike]crest[/strike] helm, swipe, helm
  expect: [helm, swipe, helm]
- style: correction
  text: |
    Crest, helm, swipe. Nah, who am I kidding, replace the crest with shield.
  expect: [shield, helm, swipe]
- style: correction
  text: |
    Was: helm, dodge, shield
    Now: swipe, shield, shield
  expect: [swipe, shield, shield]
- style: foreign
  text: |
    Buenas, I want to hit in the thing of the head, how is called, and later the other, and later I see.
  expect: ask
- style: foreign
  text: |
    Dzień dobry, I give crest on first, crest on second, and on third shield. Is good?
  expect: ask
- style: foreign
  text: |
    Hoi, for this round I choose for shield, thereafter swipe, and as last the crest. Groeten, Maarten
  expect: [shield, swipe, crest]
- style: foreign
  text: |
    Privet! First run - in helm. Second run - dodge. Third run - again in helm. Spasibo
  expect: [helm, dodge, helm]
- style: foreign
  text: |
    Oi, tudo bem? My ploys is swipe in the 1ª, swipe in the 2ª and shield in the 3ª. Obrigado!
  expect: [swipe, swipe, shield]
- style: foreign
  text: |
    Respected sir, please do the needful and enter crest, helm, helm against my name. Thanking you.
  expect: [crest, helm, helm]
- style: foreign
  text: |
    Buongiorno, first the shield, second the helm. At the third if I am in advantage I make dodge, otherwise I make shield.
  expect:
  - shield
  - helm
  - {ahead: dodge, level: shield, behind: shield}
- style: foreign
  text: |
    Hello, I am sorry for my bad English. I want helm one time and then shield two times. Xie xie
  expect: [helm, shield, shield]
- style: foreign
  text: |
    Guten Abend, I become the mail only today. I send you my choose tomorrow, ok?
  expect: none
- style: numbered
  text: |
    Pass 1 - Swipe
    Pass 3 - Helm
  expect: ask
- style: numbered
  text: |
    1. Shield
    2. Parry
    3. Helm
  expect: ask
- style: numbered
  text: |
    One: shield
    Two: helm
    Three: dodge
  expect: [shield, helm, dodge]
- style: numbered
  text: |
    1.Swipe 2.Shield 3.Crest
  expect: [swipe, shield, crest]
- style: numbered
  text: |
    Course I - Helm
    Course II - Swipe
    Course III - Helm
  expect: [helm, swipe, helm]
- style: numbered
  text: |
    * Aim for the Crest
    * Aim for the Helm
    * Aim for the Shield
  expect: [crest, helm, shield]
- style: numbered
  text: |
    Passes 1-3: Swipe
  expect: [swipe, swipe, swipe]
- style: numbered
  text: |
    [center][b]~ Sir Odo of Marrowfen ~[/b][/center]
    [b]1st Pass[/b] ... Dodge
    [b]2nd Pass[/b] ... Helm
    [b]3rd Pass[/b] ... Swipe
  expect: [dodge, helm, swipe]
- style: numbered
  text: |
    run 1 shield
    run 2 crest
    run 3 helm
    run 4 if it's needed, shield
  expect: [shield, crest, helm, shield]
- style: numbered
  text: |
    [hide]1/ Helm
    2/ Shield
    3/ Dodge[/hide]
  expect: [helm, shield, dodge]
- style: numbered
  text: |
    Pass 1: Swipe (speed 4)
    Pass 2: Helm (speed 2)
    Pass 3: Shield (speed 1)
  expect: [swipe, helm, shield]
- style: numbered
  text: |
    Opening pass: shield
    Middle pass: shield
    Final pass: helm
  expect: [shield, shield, helm]
- style: prose
  text: |
    I want to finish on the crest. What comes before it I'll leave up to you.
  expect: ask
- style: prose
  text: |
    Hit him hard, then hit him fast, then do something he won't see coming.
  expect: ask
- style: prose
  text: |
    For this joust I would like to aim for the helm initially, then for the shield, and lastly for the crest.
  expect: [helm, shield, crest]
- style: prose
  text: |
    Odo's just going to keep swiping, all three passes, until something falls off.
  expect: [swipe, swipe, swipe]
- style: prose
  text: |
    Shield comes first, a dodge comes second and the helm comes third. That ought to do it.
  expect: [shield, dodge, helm]
- style: prose
  text: |
    Let me get the crest out of the way on pass one, and swipe for the other two.
  expect: [crest, swipe, swipe]
- style: prose
  text: |
    Helm to start, the same again, and then dodge.
  expect: [helm, helm, dodge]
- style: prose
  text: |
    Hi there. I've decided on a swipe for the opener, going to the shield for the second and ending with the helm. Thanks for organising.
  expect: [swipe, shield, helm]
- style: prose
  text: |
    Shield on the first and last, crest on the second.
  expect: [shield, crest, shield]
- style: prose
  text: |
    He dodges, then he goes for the head, then he swipes. Simple.
  expect: [dodge, helm, swipe]
- style: quoted
  text: |
    [quote="Marshal Tewk"]Is it helm, helm, swipe or helm, swipe, swipe? Your message had both.[/quote]
    Oh, sorry about that! Yes go ahead.
  expect: ask
- style: quoted
  text: |
    [quote=Odo]Shield, Shield, Helm[/quote]
    Could you turn that shield into a swipe? Only the one.
  expect: ask
- style: quoted
  text: |
    Marshal Tewk said:
    > Last call for round two. No ploys means shield all the way.

    Heaven forbid. Helm, crest, helm.
  expect: [helm, crest, helm]
- style: quoted
  text: |
    Shield, swipe, dodge
    [quote="Marshal Tewk"]Format like this please: Crest, Helm, Helm[/quote]
  expect: [shield, swipe, dodge]
- style: quoted
  text: |
    [quote="Marshal Tewk"]You sent two lists. First: crest, shield, dodge. Second: swipe, helm, helm. Which stands?[/quote]
    The second list, swipe, helm, helm.
  expect: [swipe, helm, helm]
- style: quoted
  text: |
    >> what are the numbers again
    > shield 1, helm 2, crest 3, swipe 4, dodge 5

    ta. 2 4 3
  expect: [helm, swipe, crest]
- style: quoted
  text: |
    [quote]How is the painting going?[/quote]
    Slowly!
    [quote]And your ploys?[/quote]
    Shield, shield, swipe.
  expect: [shield, shield, swipe]
- style: quoted
  text: |
    [quote=Odo]Dodge, Swipe, Shield[/quote]
    Helm in place of the swipe, if it's not too late.
  expect: [dodge, helm, shield]
- style: quoted
  text: |
    [quote="Marshal Tewk"]Round 1: Sir Odo (Helm, Swipe, Shield) beat Sir Quennel 6-4[/quote]
    Framing this.
  expect: none
- style: quoted
  text: |
    Thanks for letting me know.

    > Round 2 is put back a week. You will still need three from shield, helm, crest, swipe and dodge.
  expect: none
- style: repeat
  text: |
    Same as round 3 please.
  expect: ask
- style: repeat
  text: |
    As before, but move the dodge to the front.
  expect: ask
- style: repeat
  text: |
    Let it ride - same three as last round.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    Odo is a creature of habit. Exactly what he did in the first round, please.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    Same as last time apart from the middle one, which is now dodge.
  expect: [helm, dodge, shield]
- style: repeat
  text: |
    Previous orders, but switch the second and third around.
  expect: [helm, shield, swipe]
- style: repeat
  text: |
    Carry my ploys over from last round, ta
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    Helm and swipe like last time, but finish with another helm rather than the shield.
  expect: [helm, swipe, helm]
- style: repeat
  text: |
    Same three as last round, and add crest as a fourth if it goes that far.
  expect: [helm, swipe, shield, crest]
- style: roleplay
  text: |
    By my beard, I shall give him the old Marrowfen Special, as my grandsire did at the ford! You know the one.
  expect: ask
- style: roleplay
  text: |
    I, Odo, being of sound mind and unsound knee, do hereby declare for the Shield in the first pass, the Swipe in the second and the Helm in the third.
  expect: [shield, swipe, helm]
- style: roleplay
  text: |
    Twice upon his helm shall I ring, as on a chapel bell, and then I shall have his crest!
  expect: [helm, helm, crest]
- style: roleplay
  text: |
    The trumpets sound. Sir Odo crosses himself, and his horse sighs.

    [b]Dodge, Shield, Swipe[/b]

    The crowd holds its breath.
  expect: [dodge, shield, swipe]
- style: roleplay
  text: |
    "That crest offends me," said Odo. "I shall aim for the crest first." He thought a while. "Then the helm. Then the helm again."
  expect: [crest, helm, helm]
- style: roleplay
  text: |
    A pigeon lands on the marshal's table. The note on its leg reads: swipe, shield, helm. The pigeon waits for a tip.
  expect: [swipe, shield, helm]
- style: roleplay
  text: |
    Prithee, good marshal, set me down for helm, then shield, then dodge, and fetch a priest for the other fellow.
  expect: [helm, shield, dodge]
- style: roleplay
  text: |
    He may hide behind his shield, he may cower in his helm, but he cannot escape Odo!
    (out of character: shield, shield, swipe)
  expect: [shield, shield, swipe]
- style: roleplay
  text: |
    Odo spends the eve of the joust in vigil at the chapel, his shield for a pillow. The snoring is heard in three parishes.
  expect: none
- style: roleplay
  text: |
    My lady, I shall wear your veil upon my crest until it rots or I do. Ever thine, O.
  expect: none
- style: terse
  text: |
    helm crest crest
  expect: ask
- style: terse
  text: |
    24
  expect: ask
- style: terse
  text: |
    swipe, shield, helm, helm, dodge, swipe, shield, helm
  expect: ask
- style: terse
  text: |
    Swipe-Helm-Crest
  expect: [swipe, helm, crest]
- style: terse
  text: |
    shield shield dodge
  expect: [shield, shield, dodge]
- style: terse
  text: |
    helm (x3)
  expect: [helm, helm, helm]
- style: terse
  text: |
    3 1 4
  expect: [crest, shield, swipe]
- style: terse
  text: |
    just helm
  expect: [helm]
- style: terse
  text: |
    2 swipes then shield
  expect: [swipe, swipe, shield]
- style: terse
  text: |
    Dodge, Crest & Helm
  expect: [dodge, crest, helm]
- style: terse
  text: |
    Orders: SHIELD, SWIPE, SWIPE
  expect: [shield, swipe, swipe]
- style: terse
  text: |
    2,5,2 cheers
  expect: [helm, dodge, helm]
- style: terse
  text: |
    Shield then helm
  expect: [shield, helm]
- style: terse
  text: |
    swipe every pass
  expect: [swipe, swipe, swipe]
- style: terse
  text: |
    `crest helm dodge`
  expect: [crest, helm, dodge]
- style: terse
  text: |
    helm... shield... swipe... shield
  expect: [helm, shield, swipe, shield]
- style: trap
  text: |
    Plan A: helm, helm, dodge. Plan B: crest, shield, shield.
  expect: ask
- style: trap
  text: |
    Not helm, swipe, shield this time. Something different.
  expect: ask
- style: trap
  text: |
    The spreadsheet says swipe, swipe, crest. The spreadsheet is wrong. I'm riding shield, helm, helm.
  expect: [shield, helm, helm]
- style: trap
  text: |
    Swipe, dodge, helm

    Crest_of_a_Wave
    Posts: 1,243 | Joined: 2011
  expect: [swipe, dodge, helm]
- style: trap
  text: |
    Before the crest in pass three I want a swipe in pass two, and helm in pass one.
  expect: [helm, swipe, crest]
- style: trap
  text: |
    For round 2: crest, shield, shield. I may try helm, helm, dodge in round 3 but I'll tell you nearer the time.
  expect: [crest, shield, shield]
- style: trap
  text: |
    Sorry, 3 kids, 2 jobs, 1 brain cell. Swipe, shield, swipe.
  expect: [swipe, shield, swipe]
- style: trap
  text: |
    Out of interest, how many people picked crest in round 1? And did anyone dodge?
  expect: none
- style: trap
  text: |
    The cat took a swipe at my painting desk and now Odo's shield has snapped off. Photo will be late.
  expect: none
- style: trap
  text: |
    Looking back, helm, swipe, shield was a poor choice for round 1. I'll do some sums before I send the next lot.
  expect: none
- style: typo
  text: |
    shelm, swipe, dodge
  expect: ask
- style: typo
  text: |
    shiels, swioe, helm
  expect: [shield, swipe, helm]
- style: typo
  text: |
    krest, dodeg, helmm
  expect: [crest, dodge, helm]
- style: typo
  text: |
    helm twise then sheid
  expect: [helm, helm, shield]
- style: typo
  text: |
    pas 1 swpe, pas 2 crst, pas 3 shld
  expect: [swipe, crest, shield]
- style: typo
  text: |
    sheild,then helmit,then evade
  expect: [shield, helm, dodge]
- style: typo
  text: |
    Swipe, Hem, Swipe. stupid autocorect
  expect: [swipe, helm, swipe]
- style: typo
  text: |
    gud luck evryone, may teh best knihgt win
  expect: none
- style: typo
  text: |
    soryy, laptop is borken, ill mesage u proply tomorow
  expect: none
