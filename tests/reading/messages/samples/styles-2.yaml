# Players' messages in many styles, model-written and model-labelled. The sender is Sir Odo, it is round 2,
# and last round he sent helm, swipe, shield. `expect` has an item for each pass that the message gives, or
# is `ask` where a careful organiser would write back, or `none` where it holds no order.
- style: chatter
  text: |
    sooo what's everyone else picking lol. leaning towards swipe swipe crest but could be talked out of it
  expect: ask
- style: chatter
  text: |
    Loved the bit with the goose. For round 2 I definitely want the crest at some point, haven't a clue about the rest!
  expect: ask
- style: chatter
  text: |
    yo! exams finally DONE 🎉 helm, shield, swipe for my boy
  expect: [helm, shield, swipe]
- style: chatter
  text: |
    Apologies for the tardiness, the allotment has rather taken over. Odo's ploys are Swipe, Crest and Shield. Do you want any courgettes?
  expect: [swipe, crest, shield]
- style: chatter
  text: |
    G'day mate, 41 degrees here and the paint's drying on the brush. Chuck me down for shield, helm, helm. Cheers
  expect: [shield, helm, helm]
- style: chatter
  text: |
    That was a close one last week!! My daughter (7) has picked this time, so blame her:

    dodge
    helm
    crest

    She says hello to the horses.
  expect: [dodge, helm, crest]
- style: chatter
  text: |
    lmaooo the goose 💀💀
  expect: none
- style: chatter
  text: |
    Is there a link to the leaderboard anywhere? I can't find it on my phone.
  expect: none
- style: chatter
  text: |
    Sorry to hear you've been poorly. No rush on the next round, we can all wait.
  expect: none
- style: chatter
  text: |
    Cheers, got it. I'll have a think over lunch and get back to you.
  expect: none
- style: conditional
  text: |
    pass 1 helm, pass 2 helm, pass 3 shield if it's a tie
  expect: ask
- style: conditional
  text: |
    Swipe until I break a lance, then dodge for the rest.
  expect: ask
- style: conditional
  text: |
    Helm, shield, and then dodge if I'm down to my last wound, otherwise helm.
  expect: ask
- style: conditional
  text: |
    Crest first. If he dodges it, swipe twice, and if he doesn't, shield twice.
  expect: ask
- style: conditional
  text: |
    shield, swipe, then dodge if I'm two or more lances clear, else crest
  expect: ask
- style: conditional
  text: |
    shield, shield, (ahead ? dodge : crest)
  expect:
  - shield
  - shield
  - {ahead: dodge, level: crest, behind: crest}
- style: conditional
  text: |
    P1: Helm
    P2: Swipe
    P3: if behind -> Crest, else -> Shield
  expect:
  - helm
  - swipe
  - {ahead: shield, level: shield, behind: crest}
- style: conditional
  text: |
    Swipe and then helm. The third depends on the score: dodge if I'm winning, shield if we're drawing, swipe if I'm losing.
  expect:
  - swipe
  - helm
  - {ahead: dodge, level: shield, behind: swipe}
- style: conditional
  text: |
    Open with shield. For each of the next two passes use swipe if Odo's behind, helm if he isn't.
  expect:
  - shield
  - {ahead: helm, level: helm, behind: swipe}
  - {ahead: helm, level: helm, behind: swipe}
- style: conditional
  text: |
    Helm x2, then swipe - unless I'm ahead by then, in which case dodge.
  expect:
  - helm
  - helm
  - {ahead: dodge, level: swipe, behind: swipe}
- style: conditional
  text: |
    1) Crest
    2) Shield provided I'm leading, Helm otherwise
    3) Swipe regardless
  expect:
  - crest
  - {ahead: shield, level: helm, behind: helm}
  - swipe
- style: conditional
  text: |
    swipe swipe and if the other guy has more lances than me crest, if not shield
  expect:
  - swipe
  - swipe
  - {ahead: shield, level: shield, behind: crest}
- style: conditional
  text: |
    Shield. Helm. Then if I'm level or better I dodge, and if I'm behind I swipe.
  expect:
  - shield
  - helm
  - {ahead: dodge, level: dodge, behind: swipe}
- style: conditional
  text: |
    [b]1[/b] Helm
    [b]2[/b] Shield
    [b]3[/b] Crest if tied / Swipe if not
  expect:
  - helm
  - shield
  - {ahead: swipe, level: crest, behind: swipe}
- style: conditional
  text: |
    First pass swipe
    Second pass shield
    Third pass:
    - if ahead, dodge
    - if even, helm
    - if behind, crest
  expect:
  - swipe
  - shield
  - {ahead: dodge, level: helm, behind: crest}
- style: conditional
  text: |
    Helm for the first and third. In the second, dodge if I'm up on lances, or else go for the shield.
  expect:
  - helm
  - {ahead: dodge, level: shield, behind: shield}
  - helm
- style: correction
  text: |
    Can I change one of mine to a dodge? The one I was worried about.
  expect: ask
- style: correction
  text: |
    shield swipe helm
    or no wait, helm first?? argh. idk
  expect: ask
- style: correction
  text: |
    Scratch that. Helm, crest, swipe.
  expect: [helm, crest, swipe]
- style: correction
  text: |
    shield, swipe, shield
    *helm for the third, sorry
  expect: [shield, swipe, helm]
- style: correction
  text: |
    Having slept on it I would like to withdraw my earlier ploys and substitute Swipe, Swipe, Dodge.
  expect: [swipe, swipe, dodge]
- style: correction
  text: |
    1. Helm
    2. [s]Dodge[/s] Shield
    3. Helm
  expect: [helm, shield, helm]
- style: correction
  text: |
    Swipe, crest, shield. Oh hang on, swap the first two round.
  expect: [crest, swipe, shield]
- style: correction
  text: |
    UPDATE: dodge, helm, helm (not shield, helm, helm like I told you on Monday)
  expect: [dodge, helm, helm]
- style: correction
  text: |
    Helm, crest, swipe please. On second thoughts, open with shield instead of helm.
  expect: [shield, crest, swipe]
- style: foreign
  text: |
    Hi, I do the same of the other knight who win, three time. You know which. Grazie mille
  expect: ask
- style: foreign
  text: |
    Good evening, I would like eventually the crest, and the two other times not the crest. Groetjes
  expect: ask
- style: foreign
  text: |
    Hej! My knight goes first on the helm and sen two times swipe. Tack!
  expect: [helm, swipe, swipe]
- style: foreign
  text: |
    Hello organizer-san. 1st time is Shield. 2nd time is Crest. 3rd time is Helm. Thank you for always.
  expect: [shield, crest, helm]
- style: foreign
  text: |
    Ahoj, I am sending the tactics on second round: swipe, helm, shield. Have nice day
  expect: [swipe, helm, shield]
- style: foreign
  text: |
    Salut, Odo he will dodge at the first, after he aim the shield, and for finish he aim the helm. Merci d'avance
  expect: [dodge, shield, helm]
- style: foreign
  text: |
    Servus, pass 1 and 2 I make swipe. In pass 3, when I lead, then dodge, when not, then shield. LG Florian
  expect:
  - swipe
  - swipe
  - {ahead: dodge, level: shield, behind: shield}
- style: foreign
  text: |
    hello my friend, for me always helm, 3 times helm. teşekkürler
  expect: [helm, helm, helm]
- style: foreign
  text: |
    Szia! I not understand all the jokes but the pictures are very beautiful. Congratulation for the work.
  expect: none
- style: numbered
  text: |
    1 - crest
    2 - swipe
    3 - crest
    4 - helm
  expect: ask
- style: numbered
  text: |
    1) Shield
    2) Helm/Swipe
    3) Dodge
  expect: ask
- style: numbered
  text: |
    1️⃣ helm
    2️⃣ swipe
    3️⃣ dodge
  expect: [helm, swipe, dodge]
- style: numbered
  text: |
    ```
    pass 1  shield
    pass 2  shield
    pass 3  crest
    ```
  expect: [shield, shield, crest]
- style: numbered
  text: |
    a) Swipe
    b) Helm
    c) Helm
  expect: [swipe, helm, helm]
- style: numbered
  text: |
    Tilt 1: Crest. Tilt 2: Dodge. Tilt 3: Shield.
  expect: [crest, dodge, shield]
- style: numbered
  text: |
    | Pass | Ploy |
    |---|---|
    | 1 | Helm |
    | 2 | Shield |
    | 3 | Swipe |
  expect: [helm, shield, swipe]
- style: numbered
  text: |
    1. shield
    2. helm
    3. helm
    4. swipe
    5. swipe
    (hopefully it won't go that long)
  expect: [shield, helm, helm, swipe, swipe]
- style: numbered
  text: |
    Knight: Sir Odo
    Round: 2
    Ploy 1: Swipe
    Ploy 2: Crest
    Ploy 3: Helm
  expect: [swipe, crest, helm]
- style: numbered
  text: |
    1st pass = 5
    2nd pass = 1
    3rd pass = 2
  expect: [dodge, shield, helm]
- style: numbered
  text: |
    [size=150][u]ODO[/u][/size]
    [list=1][*][i]Helm[/i][*][i]Crest[/i][*][i]Shield[/i][/list]
  expect: [helm, crest, shield]
- style: numbered
  text: |
    (1) Shield - nice and quick
    (2) Swipe - need the +1
    (3) Swipe - same reason
  expect: [shield, swipe, swipe]
- style: prose
  text: |
    Go with whichever one has the best odds against him, all the way through.
  expect: ask
- style: prose
  text: |
    Mostly helm I think, with maybe a swipe thrown in at some stage.
  expect: ask
- style: prose
  text: |
    gonna kick off with shield, then a swipe, then helm to finish him off
  expect: [shield, swipe, helm]
- style: prose
  text: |
    Please have Odo go for the helm each time. Subtlety is wasted on him.
  expect: [helm, helm, helm]
- style: prose
  text: |
    A pair of swipes to soften him up, and the crest at the end.
  expect: [swipe, swipe, crest]
- style: prose
  text: |
    My plan is to try the crest straight away, aim at the shield on the next run, and dodge on the final one.
  expect: [crest, shield, dodge]
- style: prose
  text: |
    It's helm, then shield, then back to the helm for me.
  expect: [helm, shield, helm]
- style: prose
  text: |
    He'll aim for the shield the first time down the lists and for the helm from then on.
  expect: [shield, helm, helm]
- style: prose
  text: |
    This time I want to swipe first, dodge second and swipe again third, if that's all right with you.
  expect: [swipe, dodge, swipe]
- style: prose
  text: |
    After starting with the helm, Odo should swipe on both of the other passes.
  expect: [helm, swipe, swipe]
- style: quoted
  text: |
    [quote=Marshal Tewk]Options are Shield, Helm, Crest, Swipe, Dodge[/quote]
    Two of those look good, and one of the others.
  expect: ask
- style: quoted
  text: |
    > you can't take crest twice, which one do you want to change?
    the second one
  expect: ask
- style: quoted
  text: |
    > **Marshal Tewk:** @everyone round 2 closes tonight, shield/helm/crest/swipe/dodge as usual
    swipe helm swipe
  expect: [swipe, helm, swipe]
- style: quoted
  text: |
    [QUOTE="Marshal Tewk, post: 40417, member: 12"]Last round you rode helm, swipe, shield. What will it be this time?[/QUOTE]
    This time shield, helm, crest.
  expect: [shield, helm, crest]
- style: quoted
  text: |
    On 14 March 2024 at 19:02, Marshal Tewk wrote:
    > Any orders for Odo? Two people have gone helm, helm, helm already.

    Dodge, then shield twice.

    Sent from my Galaxy
  expect: [dodge, shield, shield]
- style: quoted
  text: |
    [quote=Odo]helm, helm, swipe[/quote]
    Resending as I don't think it got through. These are my round 2 ploys.
  expect: [helm, helm, swipe]
- style: quoted
  text: |
    > 1. crest
    > 2. shield
    > 3. dodge

    Those are mine from yesterday. Make no. 3 a helm please and leave the others.
  expect: [crest, shield, helm]
- style: quoted
  text: |
    [quote="Sir Quennel"]I shall have that oaf's crest for a feather duster![/quote]
    We'll see about that. Swipe, shield, dodge.
  expect: [swipe, shield, dodge]
- style: quoted
  text: |
    > Ploys: 1 Shield, 2 Helm, 3 Crest, 4 Swipe, 5 Dodge
    thanks, that's the list I was looking for
  expect: none
- style: quoted
  text: |
    [quote="Marshal Tewk"]Sir Gindle rode swipe, helm, helm and flattened him.[/quote]
    Poor bloke. Beaten by the NPC!
  expect: none
- style: repeat
  text: |
    like last round, only change the second helm to shield
  expect: ask
- style: repeat
  text: |
    Roughly what I did before but a bit bolder.
  expect: ask
- style: repeat
  text: |
    ditto last round
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    I'll stand by my first-round choices, thank you.
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    same as r1 but open with crest
  expect: [crest, swipe, shield]
- style: repeat
  text: |
    Reuse last week's, just replace shield with swipe.
  expect: [helm, swipe, swipe]
- style: repeat
  text: |
    What I sent last time, backwards.
  expect: [shield, swipe, helm]
- style: repeat
  text: |
    Copy paste my last orders pls 🙏
  expect: [helm, swipe, shield]
- style: repeat
  text: |
    Same as last time, except on the third pass go crest if I'm behind. Still shield if I'm not.
  expect:
  - helm
  - swipe
  - {ahead: shield, level: shield, behind: crest}
- style: roleplay
  text: |
    Helm, shield, crest: what care I which I strike, or when? Point me at the knave and stand well back!
  expect: ask
- style: roleplay
  text: |
    Odo spits, squints down the lists, and makes up his mind. The helm first. A swipe next. And last of all, that ridiculous crest.
  expect: [helm, swipe, crest]
- style: roleplay
  text: |
    Good herald, pray inform the judges that I shall twice assail mine enemy's shield, and upon the third pass dodge, my back not being what it was.
  expect: [shield, shield, dodge]
- style: roleplay
  text: |
    FOR THE LADY AND FOR MARROWFEN!!! ⚔️🐴 SWIPE! HELM! HELM!
  expect: [swipe, helm, helm]
- style: roleplay
  text: |
    Dearest Mother,
    The food is bad and I have lost a glove. Tomorrow I joust again. I intend to aim for the crest, then the helm, then the shield. Please send socks.
    Your loving Odo
  expect: [crest, helm, shield]
- style: roleplay
  text: |
    _The old knight taps the dent in his shield thoughtfully._
    "Dodge the first, lad. Swipe on the second. Helm on the third. That's how my father did it."
  expect: [dodge, swipe, helm]
- style: roleplay
  text: |
    Let the minstrels sing that Odo did swipe, and swipe again, and swipe a third time!
  expect: [swipe, swipe, swipe]
- style: roleplay
  text: |
    Wat the squire here, sir. Master's in the bath but he says to tell you shield, helm, swipe, and has anybody seen his crest.
  expect: [shield, helm, swipe]
- style: roleplay
  text: |
    Sir Odo bows low to the ladies' stand, whereupon his helm falls off and rolls under the Duchess.
  expect: none
- style: roleplay
  text: |
    Tell that preening elf that I have eaten puddings with more fight in them. He shall learn my intentions in due course.
  expect: none
- style: terse
  text: |
    1 2 7
  expect: ask
- style: terse
  text: |
    3, 3, 1
  expect: ask
- style: terse
  text: |
    shield, ?, helm
  expect: ask
- style: terse
  text: |
    helm swipe helm
  expect: [helm, swipe, helm]
- style: terse
  text: |
    Shield | Crest | Dodge
  expect: [shield, crest, dodge]
- style: terse
  text: |
    shield ×3
  expect: [shield, shield, shield]
- style: terse
  text: |
    4/1/2
  expect: [swipe, shield, helm]
- style: terse
  text: |
    swipe pls
  expect: [swipe]
- style: terse
  text: |
    crest + 2x swipe
  expect: [crest, swipe, swipe]
- style: terse
  text: |
    ||helm, helm, shield||
  expect: [helm, helm, shield]
- style: terse
  text: |
    dodge → helm → swipe
  expect: [dodge, helm, swipe]
- style: terse
  text: |
    Helm throughout.
  expect: [helm, helm, helm]
- style: terse
  text: |
    shield,swipe,helm,helm
  expect: [shield, swipe, helm, helm]
- style: terse
  text: |
    [2, 3, 4]
  expect: [helm, crest, swipe]
- style: terse
  text: |
    Odo rd 2 swipe shield crest thx
  expect: [swipe, shield, crest]
- style: terse
  text: |
    Shield. Helm. Shield.
  expect: [shield, helm, shield]
- style: trap
  text: |
    Either helm x3 or swipe x3. Flip a coin for me?
  expect: ask
- style: trap
  text: |
    crest, shield, swipe is what I'd send if I had any guts
  expect: ask
- style: trap
  text: |
    Round 1 was helm, swipe, shield. Round 2 is helm, swipe, dodge.
  expect: [helm, swipe, dodge]
- style: trap
  text: |
    He'll be expecting crest, so no crest and no dodge either. Shield, shield, helm.
  expect: [shield, shield, helm]
- style: trap
  text: |
    3: crest
    2: helm
    1: swipe
  expect: [swipe, helm, crest]
- style: trap
  text: |
    Subject: Shield painting contest / ploys

    Ploys are crest, shield, swipe. Contest entry to follow by the 12th.
  expect: [crest, shield, swipe]
- style: trap
  text: |
    Can't dodge the deadline any longer! Helm, shield, shield.
  expect: [helm, shield, shield]
- style: trap
  text: |
    Bet you a pint Quennel goes swipe, swipe, crest. He always does.
  expect: none
- style: trap
  text: |
    I'm at the helm of the shop on my own all week so my ploys will be late, sorry.
  expect: none
- style: trap
  text: |
    fyi the rules page lists shield, helm, crest in bold but swipe and dodge in plain text, might be a formatting bug
  expect: none
- style: typo
  text: |
    swipe, sh, cr or sw.. fat fingres sorry
  expect: ask
- style: typo
  text: |
    hlem, cerst, sheild
  expect: [helm, crest, shield]
- style: typo
  text: |
    swiep / shild / dodje
  expect: [swipe, shield, dodge]
- style: typo
  text: |
    helmut helmut swipe
  expect: [helm, helm, swipe]
- style: typo
  text: |
    1 sheld 2 swipr 3 cresst
  expect: [shield, swipe, crest]
- style: typo
  text: |
    aim for helemt, then doddge, then aim for shiedl
  expect: [helm, dodge, shield]
- style: typo
  text: |
    plume, helmet, sweep
  expect: [crest, helm, swipe]
- style: typo
  text: |
    woops worng person, ment to send that to my sistre
  expect: none
- style: typo
  text: |
    wen is the dedline agian?
  expect: none
