# Players' messages in many styles, model-written and model-labelled. The sender is Sir Odo, it is round 2,
# and last round he sent helm, swipe, shield. `expect` has an item for each pass that the message gives, or
# is `ask` where a careful organiser would write back, or `none` where it holds no order.
- style: chatter
  text: |
    Is it daft to open with the crest? I was half thinking crest, swipe, swipe but you've run more of these than I have.
  expect: ask
- style: chatter
  text: |
    Kids have chickenpox so my brain is porridge. Just put down whatever you think gives him the best chance, I trust you
  expect: ask
- style: chatter
  text: |
    Morning! Cracking write-up, I read it on the bus and missed my stop.
    Swipe, swipe, helm for Odo this week.
  expect: [swipe, swipe, helm]
- style: chatter
  text: |
    Typing this from a tent in Wales with one bar of signal so I'll be brief: shield, crest, helm. Still raining.
  expect: [shield, crest, helm]
- style: chatter
  text: |
    Hi Tewk,

    Hope the house move went OK and the minis all survived the van.

    Helm / Helm / Dodge

    All the best,
    Gareth
  expect: [helm, helm, dodge]
- style: chatter
  text: |
    ugh 6 points behind the leader already 😭 right. crest shield swipe. if this doesnt work im taking up golf
  expect: [crest, shield, swipe]
- style: chatter
  text: |
    Just wanted to say thanks for running this, it's the best thing on the forum in years.
  expect: none
- style: chatter
  text: |
    What time do the results usually go up? I'm on nights this week.
  expect: none
- style: chatter
  text: |
    Did you ever find a buyer for those old metal squires? I might know someone.
  expect: none
- style: chatter
  text: |
    Not ignoring you! Need to stare at the odds table a bit longer, you'll have my picks on Saturday.
  expect: none
- style: conditional
  text: |
    Swipe, swipe, and dodge on the last one if I'm up.
  expect: ask
- style: conditional
  text: |
    Helm first. If he's wounded after that, keep on at the helm, otherwise switch to shield for the other two.
  expect: ask
- style: conditional
  text: |
    If I've drawn an elf: shield, shield, shield. Anyone else: helm, helm, crest.
  expect: ask
- style: conditional
  text: |
    1: swipe
    2: helm
    3: dodge when ahead, crest when behind
  expect: ask
- style: conditional
  text: |
    Shield, helm, then crest if things are looking dicey, else shield
  expect: ask
- style: conditional
  text: |
    Pass 1 - Helm
    Pass 2 - Helm
    Pass 3 - Dodge if I am ahead on lances, Swipe if I am not
  expect:
  - helm
  - helm
  - {ahead: dodge, level: swipe, behind: swipe}
- style: conditional
  text: |
    Swipe, then shield. For the last pass I want crest if I'm behind and shield in any other case.
  expect:
  - swipe
  - shield
  - {ahead: shield, level: shield, behind: crest}
- style: conditional
  text: |
    1 shield
    2 helm
    3 ahead = dodge, level = helm, behind = crest
  expect:
  - shield
  - helm
  - {ahead: dodge, level: helm, behind: crest}
- style: conditional
  text: |
    crest, swipe, helm unless I'm leading in which case dodge
  expect:
  - crest
  - swipe
  - {ahead: dodge, level: helm, behind: helm}
- style: conditional
  text: |
    First: helm
    Second: swipe if losing, otherwise shield
    Third: helm
  expect:
  - helm
  - {ahead: shield, level: shield, behind: swipe}
  - helm
- style: conditional
  text: |
    Two swipes to start. Going into the third, if I'm tied or trailing go for the crest; if I'm in front, helm.
  expect:
  - swipe
  - swipe
  - {ahead: helm, level: crest, behind: crest}
- style: conditional
  text: |
    Crest on the first. On both the second and third, dodge if I have the lead, else swipe.
  expect:
  - crest
  - {ahead: dodge, level: swipe, behind: swipe}
  - {ahead: dodge, level: swipe, behind: swipe}
- style: conditional
  text: |
    Shield / Shield / Dodge (or Helm if I'm behind)
  expect:
  - shield
  - shield
  - {ahead: dodge, level: dodge, behind: helm}
- style: conditional
  text: |
    Helm and swipe for the first two. Should it be all square after that, helm again. Otherwise shield.
  expect:
  - helm
  - swipe
  - {ahead: shield, level: helm, behind: shield}
- style: conditional
  text: |
    1. Swipe
    2. Winning? Shield. Not winning? Helm.
    3. Winning? Dodge. Not winning? Crest.
  expect:
  - swipe
  - {ahead: shield, level: helm, behind: helm}
  - {ahead: dodge, level: crest, behind: crest}
- style: conditional
  text: |
    I'd like shield, swipe, and then the crest only if I'm down on lances. If I'm not, helm will do.
  expect:
  - shield
  - swipe
  - {ahead: helm, level: helm, behind: crest}
- style: correction
  text: |
    Oops, I put two of those the wrong way round earlier. Can you flip them?
  expect: ask
- style: correction
  text: |
    Swipe, helm, helm. Actually no, one of the helms ought to be a shield.
  expect: ask
- style: correction
  text: |
    Sorry to mess you about, please bin what I sent this morning and use swipe, shield, crest.
  expect: [swipe, shield, crest]
- style: correction
  text: |
    helm, swipe, dodge... wait no, not dodge. helm, swipe, swipe
  expect: [helm, swipe, swipe]
- style: correction
  text: |
    Shield, Crest, Helm

    Edit: pass 2 is Helm now, I've lost my nerve
  expect: [shield, helm, helm]
- style: correction
  text: |
    ~~helm helm shield~~ crest helm shield
  expect: [crest, helm, shield]
- style: correction
  text: |
    I said shield, helm, dodge before but I meant swipe, helm, dodge.
  expect: [swipe, helm, dodge]
- style: correction
  text: |
    Helm, shield, crest
    Sorry, make that last one swipe
  expect: [helm, shield, swipe]
- style: correction
  text: |
    Third and FINAL version, promise: Shield, Shield, Helm. This replaces the other two.
  expect: [shield, shield, helm]
- style: foreign
  text: |
    Bonjour, for my knight I take the helm, and also the shield or the crest, it depend. Thank you to understand.
  expect: ask
- style: foreign
  text: |
    Hello sir, in first I attack up, in second I attack down, in third I make the defence special.
  expect: ask
- style: foreign
  text: |
    Hallo, here comes my ploys for the 2. round: at first shield, then helm and at last swipe. Greetings from Bremen
  expect: [shield, helm, swipe]
- style: foreign
  text: |
    Hola! For the first and second pass I go with helm, and for the third with the crest. Sorry my english. Saludos
  expect: [helm, helm, crest]
- style: foreign
  text: |
    Bonsoir, my choices : 1er passage swipe, 2ème passage dodge, 3ème passage shield. Bonne soirée !
  expect: [swipe, dodge, shield]
- style: foreign
  text: |
    Hei. I take shield in all the three passes. It is enough. Terveisin Jukka
  expect: [shield, shield, shield]
- style: foreign
  text: |
    Olá friend, pass 1 helm, pass 2 shield, pass 3 if I am losing so crest, if not so swipe. Abraço
  expect:
  - helm
  - shield
  - {ahead: swipe, level: swipe, behind: crest}
- style: foreign
  text: |
    Good day. Please to write for Odo: one - crest, two - swipe, three - helm. With respect, Dmytro
  expect: [crest, swipe, helm]
- style: foreign
  text: |
    Excuse me, until which day is possible to send? I am in travel for the work.
  expect: none
- style: numbered
  text: |
    1. Helm
    2.
    3. Swipe
  expect: ask
- style: numbered
  text: |
    Pass 1: Shield
    Pass 2: Swipe
    Pass 2: Helm
    Pass 3: Dodge
  expect: ask
- style: numbered
  text: |
    1st - Swipe
    2nd - Helm
    3rd - Crest
  expect: [swipe, helm, crest]
- style: numbered
  text: |
    [list]
    [*]Shield
    [*]Dodge
    [*]Helm
    [/list]
  expect: [shield, dodge, helm]
- style: numbered
  text: |
    **Odo, R2**
    **1.** Aim for Helm
    **2.** Aim for Shield
    **3.** Aim for Shield
  expect: [helm, shield, shield]
- style: numbered
  text: |
    i. crest
    ii. helm
    iii. swipe
  expect: [crest, helm, swipe]
- style: numbered
  text: |
    First pass: Swipe
    Second pass: Swipe
    Third pass: Shield
    Tiebreak pass: Helm
  expect: [swipe, swipe, shield, helm]
- style: numbered
  text: |
    #1 Helm #2 Crest #3 Dodge
  expect: [helm, crest, dodge]
- style: numbered
  text: |
    [color=#0000FF]Charge 1[/color] = Shield
    [color=#0000FF]Charge 2[/color] = Swipe
    [color=#0000FF]Charge 3[/color] = Helm
  expect: [shield, swipe, helm]
- style: numbered
  text: |
    Passes 1 & 2: Helm
    Pass 3: Swipe
  expect: [helm, helm, swipe]
- style: numbered
  text: |
    Pass 1: Ploy 3 (Crest)
    Pass 2: Ploy 1 (Shield)
    Pass 3: Ploy 2 (Helm)
  expect: [crest, shield, helm]
- style: numbered
  text: |
    • dodge
    • swipe
    • swipe

    ta
  expect: [dodge, swipe, swipe]
- style: prose
  text: |
    I'd like a helm and a couple of swipes in there, whichever order you like.
  expect: ask
- style: prose
  text: |
    Start on the shield, then mix it up a bit so he can't read me.
  expect: ask
- style: prose
  text: |
    Odo will begin by aiming at the helm, move on to a swipe, and wrap things up with a shot at the crest.
  expect: [helm, swipe, crest]
- style: prose
  text: |
    Nothing fancy from me this week, just aim for the shield on every pass.
  expect: [shield, shield, shield]
- style: prose
  text: |
    I think the sensible thing is to dodge his opening charge and then go for the helm on the remaining two.
  expect: [dodge, helm, helm]
- style: prose
  text: |
    Swipe on the first and third passes, with shield in the middle. Many thanks.
  expect: [swipe, shield, swipe]
- style: prose
  text: |
    Could you put me down for crest followed by two helms, please?
  expect: [crest, helm, helm]
- style: prose
  text: |
    Dear Marshal,

    For the second round I have settled on the shield to begin with, a swipe after that, and finally a dodge.

    Kind regards,
    Philippa
  expect: [shield, swipe, dodge]
- style: prose
  text: |
    I'm saving the crest for the third pass. Before that it's helm both times.
  expect: [helm, helm, crest]
- style: prose
  text: |
    We'll lead off with a swipe. Next comes the helm. Shield to close.
  expect: [swipe, helm, shield]
- style: quoted
  text: |
    [quote="Marshal Tewk"]You only gave me two, helm and swipe. What's the third?[/quote]
    the usual one
  expect: ask
- style: quoted
  text: |
    > Did you mean crest on the first pass or the second?
    Yes
  expect: ask
- style: quoted
  text: |
    [quote="Marshal Tewk" post_id=88213 time=1699999999]Still waiting on Odo, Quennel and Maheut.[/quote]
    Sorry! Shield, Crest, Swipe.
  expect: [shield, crest, swipe]
- style: quoted
  text: |
    > Pass 1?
    Helm
    > Pass 2?
    Dodge
    > Pass 3?
    Swipe
  expect: [helm, dodge, swipe]
- style: quoted
  text: |
    [quote="Marshal Tewk"]I have you down as swipe, swipe, crest for round 2. Is that right?[/quote]
    Yes, that's right.
  expect: [swipe, swipe, crest]
- style: quoted
  text: |
    Helm, helm, shield please.

    -----Original Message-----
    From: Marshal Tewk
    Subject: Round 2
    If I hear nothing you will ride shield, shield, shield.
  expect: [helm, helm, shield]
- style: quoted
  text: |
    [quote=Odo]shield, crest, helm[/quote]
    Swap the crest out for a swipe, otherwise as above.
  expect: [shield, swipe, helm]
- style: quoted
  text: |
    [quote][quote]Can I have crest, crest, swipe?[/quote]Only one crest per joust I'm afraid.[/quote]
    Fair enough. Crest, swipe, swipe then.
  expect: [crest, swipe, swipe]
- style: quoted
  text: |
    [quote="Marshal Tewk"]Send three ploys, e.g. shield, helm, swipe.[/quote]
    Will do, give me till the weekend.
  expect: none
- style: quoted
  text: |
    > Odo went for the helm, then swiped, then rattled the shield
    You make him sound far more competent than he is. Lovely stuff.
  expect: none
- style: repeat
  text: |
    Same as last time but with a crest in there somewhere.
  expect: ask
- style: repeat
  text: |
    Just use the ones I had in last year's tourney.
  expect: ask
- style: repeat
  text: |
    Same again please, barman.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    No changes from round 1.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    As last round, except crest on the third pass.
  expect: [helm, swipe, crest]
- style: repeat
  text: |
    Last round's orders with the first two swapped over, please.
  expect: [swipe, helm, shield]
- style: repeat
  text: |
    If it ain't broke don't fix it. Run my previous ploys again.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    Repeat what I did last time but dodge instead of the helm.
  expect: [dodge, swipe, shield]
- style: repeat
  text: |
    Keep passes 1 and 3 as they were last round, pass 2 becomes shield.
  expect: [helm, shield, shield]
- style: roleplay
  text: |
    Sir Odo lowers his visor and murmurs a prayer. He will strike wheresoever the Lady guides his lance.
  expect: ask
- style: roleplay
  text: |
    Hear ye! On the first course Sir Odo shall strike the shield, on the second the helm, and on the third he shall pluck the very crest from that popinjay!
  expect: [shield, helm, crest]
- style: roleplay
  text: |
    *Odo drains his goblet and is winched onto his horse*

    OOC: swipe, swipe, helm
  expect: [swipe, swipe, helm]
- style: roleplay
  text: |
    "Boy! Attend. First I aim for his helm. Then I dodge, for he will be cross. Then the helm once more."
    The squire writes it on his sleeve.
  expect: [helm, dodge, helm]
- style: roleplay
  text: |
    To the most worshipful Marshal, greetings.
    Know that I mean to try for the crest at our first meeting, and thereafter twice for the shield.
    Given under my seal at Marrowfen.
  expect: [crest, shield, shield]
- style: roleplay
  text: |
    My shield is dented, my helm is full of rainwater, and my horse despises me. No matter! Swipe, Helm, Swipe, and the devil take the hindmost!
  expect: [swipe, helm, swipe]
- style: roleplay
  text: |
    A true knight knows but one target. The shield, sirrah, in all three passes!
  expect: [shield, shield, shield]
- style: roleplay
  text: |
    [i]The herald unrolls a gravy-stained scroll.[/i]
    "My master rides Helm, then Crest, then Swipe, and wishes it known that he is not drunk."
  expect: [helm, crest, swipe]
- style: roleplay
  text: |
    Sir Odo sends Sir Quennel a basket of turnips with his compliments, and trusts the bruising is going down.
  expect: none
- style: roleplay
  text: |
    *Odo takes a swipe at a passing wasp, misses, and goes back to polishing his helm*
  expect: none
- style: terse
  text: |
    crest x3
  expect: ask
- style: terse
  text: |
    0 2 4
  expect: ask
- style: terse
  text: |
    helm or swipe
  expect: ask
- style: terse
  text: |
    shield/swipe/crest
  expect: [shield, swipe, crest]
- style: terse
  text: |
    3x helm
  expect: [helm, helm, helm]
- style: terse
  text: |
    Swipe > Helm > Dodge
  expect: [swipe, helm, dodge]
- style: terse
  text: |
    4 4 2
  expect: [swipe, swipe, helm]
- style: terse
  text: |
    Shield.
  expect: [shield]
- style: terse
  text: |
    CREST HELM HELM
  expect: [crest, helm, helm]
- style: terse
  text: |
    shield x2, swipe
  expect: [shield, shield, swipe]
- style: terse
  text: |
    R2: helm - shield - crest
  expect: [helm, shield, crest]
- style: terse
  text: |
    dodge
    swipe
    helm
  expect: [dodge, swipe, helm]
- style: terse
  text: |
    helm, swipe
  expect: [helm, swipe]
- style: terse
  text: |
    1-2-5
  expect: [shield, helm, dodge]
- style: terse
  text: |
    all swipes
  expect: [swipe, swipe, swipe]
- style: terse
  text: |
    odo - helm, crest, shield, swipe, helm
  expect: [helm, crest, shield, swipe, helm]
- style: trap
  text: |
    Anything but dodge, dodge, dodge.
  expect: ask
- style: trap
  text: |
    My brother says I should go helm, helm, crest. My wife says shield, swipe, swipe. I hate to disappoint either.
  expect: ask
- style: trap
  text: |
    I was going to send shield, shield, shield but that's dull, so: swipe, crest, helm
  expect: [swipe, crest, helm]
- style: trap
  text: |
    Shield, Helm, Swipe

    --
    "Dodge, dodge and dodge again" - Sir Robin
    W3 D1 L5 in 2023
  expect: [shield, helm, swipe]
- style: trap
  text: |
    Crest last, helm first, shield in between.
  expect: [helm, shield, crest]
- style: trap
  text: |
    Don't give me helm again, it was useless. Shield, swipe, swipe.
  expect: [shield, swipe, swipe]
- style: trap
  text: |
    Got 6 points from round 1 and I'm 4th of 12, so no need to gamble. 2, 2, 4.
  expect: [helm, helm, swipe]
- style: trap
  text: |
    In the round 1 write-up you have me as helm, swipe, shield, which is right, but you've spelt Marrowfen with one R.
  expect: none
- style: trap
  text: |
    Rules question: does the +1 Strength from helm also worsen his save? And does dodge stop a crest?
  expect: none
- style: trap
  text: |
    Which transfers did you use for the shield on your Black Knight? I need something for Odo's helm too.
  expect: none
- style: typo
  text: |
    sheild, hlem, dwipe or whatevr the othr one is calld
  expect: ask
- style: typo
  text: |
    sheild, helmet, crets
  expect: [shield, helm, crest]
- style: typo
  text: |
    swip swip dodg
  expect: [swipe, swipe, dodge]
- style: typo
  text: |
    frist pass helm, secnod sheild, thrid swipe
  expect: [helm, shield, swipe]
- style: typo
  text: |
    Crust, helm, helm (sent from my iPhone)
  expect: [crest, helm, helm]
- style: typo
  text: |
    shielf,shield,hekm
  expect: [shield, shield, helm]
- style: typo
  text: |
    dogde then swype then sheeld
  expect: [dodge, swipe, shield]
- style: typo
  text: |
    thnaks for teh writeup, realy enjoyd it
  expect: none
- style: typo
  text: |
    cant acess the forum form work, wil send ordres tonite
  expect: none
