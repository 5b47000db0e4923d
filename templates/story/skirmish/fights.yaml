# A fight as a whole, from the side of one warband. Its name may be singular or plural, so these
# are in the past tense, and never give it "was", "were" or a possessive.
# A warband of one is `alone`, and has pronouns. With `both`, the same holds of the foe.
offers:
  facts: >
    alone shields tattoos berserkers wheels close still one hits blood level leaderless opening
    swift unhurt light grievous knockout shared berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    both alike one-stance wall headless shaken ahead costly duel melee shooting moving one-sided parry mighty outnumbered matched closing
    routed flawless whole
    given-routed given-wiped-out given-felled given-well-ahead given-ahead given-forfeit
    given-draw given-both-routed
    to-charge to-hold to-shoot to-form-up to-nearest to-leader to-weakest to-attack to-balanced to-guard
  words: >
    count chief following landmark weapon shots fighting left dead points stance
    device turns survivor commander fallen blows tries landed
    when slayer names sharing wins losses fights best total
  anyone: armourer smith friend someone

saga-present:
  any: |
    {full} came to the muster {count} strong.
    Next came {full}, {count} in all.
  chief: |
    {chief} came in at the head of {full}, with {following}.
    Now it is to be told of {full}. {chief} led, and behind came {following}.
    {full} followed {chief} to the muster: {following}.
    {chief} had given rings to {following}, and that was the strength of {full}.
  chief tattoos: |
    {full} came tattooed in blue. {chief} led, with {following}.
  chief wheels: |
    The rattle of wheels announced {full}. {chief} led, with {following}.
  chief shields: |
    {full} came in behind painted shields, {chief} first, and then {following}.

duel-present:
  any: |
    There was one called {full}, who had come a long way for this.
    {full} came to the holm with the morning tide.
    Now {full} comes into the story.
    {full} paced out the ground, and seemed content with it.
  weapon: |
    {full} came with a {weapon} that had seen use.
    {full} sat apart and saw to {his} {weapon}.
  mail: |
    {full} came in a byrnie worth a farm.
  berserker: |
    {full} was given room at the fire, for it was known how the fury took {him}.
  tattooed: |
    {full} wore no armour but the blue marks of {his} gods.
  fists -missile: |
    {full} brought no weapon, and nobody liked to ask why.
  mounted -chariot: |
    {full} rode in, and did not get down.

saga-boast:
  cry alone: |
    {his} war-cry was "{cry}".
  cry -alone: |
    Their war-cry was "{cry}".
    All soon learned the cry of "{cry}".
  motto -alone: |
    "{motto}" was the saying in that camp.
  motto alone: |
    {he} had a saying: "{motto}".

saga-call:
  -close: |
    {full} marched out against {foe.full}.
    Now {full} faced {foe.full}.
    It is now to be told how {full} met {foe.full}.
    Word was sent between {full} and {foe.full}, and a place was agreed.
    {full} took the south of the field, and {foe.full} the north.
  count matched: |
    {full} and {foe.full} came {count} to a side.
  count foe.count -matched: |
    {full} brought {count} to the field, and {foe.full} brought {foe.count}.
    {full} stood {count} strong against the {foe.count} of {foe.full}.
  chief foe.chief: |
    {chief} drew up {full} to the south, and {foe.chief} drew up {foe.full} to the north.
    {chief} led out {full}. {foe.chief} saw it, and told {foe.full} to arm.
  landmark: |
    {full} met {foe.full} not far from {landmark}.
    Ravens had settled by {landmark} before {full} and {foe.full} came in sight of each other.
  device foe.device -close: |
    The {device} of {full} went up at one end of the field, and the {foe.device} of {foe.full} at the other.
  close: |
    {full} and {foe.full} stood toe to toe before the word was given.
    {full} and {foe.full} were drawn up a spear's length apart.
  cry: |
    {full} raised the cry of "{cry}" at the sight of {foe.full}.

duel-call:
  any: |
    {full} and {foe.full} rowed out to the holm.
    {full} greeted {foe.full}, and both took their places.
    The hazel rods were set, and {full} stepped inside them to meet {foe.full}.
    {host} called for {full} and {foe.full}, and both came.
    It is now to be told how {full} fought {foe.full}.
    {host} spoke the law of the duel over {full} and {foe.full}.
    {full} was at the holm early. {foe.full} did not hurry.
  close: |
    A cloak was pegged out, and {full} and {foe.full} each set a foot on it.
    {full} and {foe.full} stood so near that each could hear the other breathe.
  weapon matched: |
    {full} and {foe.full} each brought a {weapon} to the holm.
  weapon foe.weapon -matched: |
    {full} brought a {weapon} to the holm, and {foe.full} a {foe.weapon}.
  shield device: |
    {full} raised the shield with the {device}, and looked over it at {foe.full}.
  berserker: |
    {full} had begun to howl before {foe.full} had so much as stepped up.
  foe.berserker: |
    {full} waited, while {foe.full} worked up the fury.
  cry: |
    {full} met {foe.full} with a shout of "{cry}".

saga-again: |
  Nothing had been settled, so it was all to do again.
  They had parted level, and the law would not have it.
  They rested, and were sent out once more.

# The die that chose the stand-in's stance.
saga-spare-stance: |
  Lots were cast for the stance of {name}, and it was "{stance}".
  The bones were thrown for the stance of {name}, and they said "{stance}".
  A die chose how {name} would fight, and it said "{stance}".

duel-approach:
  -still: |
    They started toward each other.
    Both set out across the field.
  still: |
    The gap between them narrowed.
    They drew nearer.

duel-quicker:
  any: |
    {name} moved first.
    It was {name} who began.
    {name} was the quicker.
    At the word, {name} went in.
  berserker: |
    {name} came on first, foaming.

duel-pause:
  light foe.unhurt: |
    It was first blood, and the onlookers marked it.
    The wound was slight, but {foe} had none at all.
    {name} wiped the blood away and set {his} feet again.
  light foe.unhurt jest: |
    {name} looked at the wound, and said that {he} had had worse from brambles.
  light foe.light: |
    Now both were bleeding, and neither spoke of stopping.
    Each had marked the other.
  grievous foe.unhurt: |
    One more wound would finish {name}, and {foe} had not yet bled.
    {name} could not take another, and knew it.
    {name} was asked if {he} would yield, and would not.
  grievous foe.light: |
    Both were bleeding, but {name} could not take another wound.
    {foe} was hurt, but {name} was swaying.
  grievous foe.grievous: |
    Both could barely stand, and the next wound would settle it.
    It would go now to whoever drew blood next.

saga-chase:
  one -both!: |
    {survivor} ran to find a fight.
  -still -both: |
    {name} had ground to cover, and took it at a run.
    Nobody was in reach now, and {name} had to run to find a fight.
  -still -both -one foe.one!: |
    {name} ran at {foe.survivor}.
    {name} set off across the field after {foe.survivor}.
  still -both: |
    {name} ran on, and came to grips with nobody.
    Still {name} could not close.
  both: |
    The fight had scattered, and both sides ran to find it again.

saga-rush:
  -still -both: |
    {name} went forward fast.
    {name} broke into a run.
    {name} came on at a run.
    {name} set off at full speed.
    {name} raised a shout and ran forward.
  -still -both shields: |
    {name} ran forward with shields bouncing.
  -still both: |
    Both ran in.
    Neither waited for the other.
    Both sides came forward fast.
    Both sides started at speed.
    Neither wasted any time.
    Each set off running.
    The two sides closed at a run.
    The two lines came on at a run.
    The horn sounded, and both lines broke into a run.
    The two sides ran forward from their ends of the field.
    A shout went up on either side, and both ran in.
  still -both: |
    {name} kept up the pace.
    Still {name} came on.
  still both: |
    The two sides drew nearer.
    On they ran.
    The gap closed fast.
    Neither side slackened.
    They ran on, near enough now to pick out faces.

saga-advance:
  -both: |
    {name} went forward at a steady pace.
    {name} moved up without haste.
  both: |
    Both sides went forward at a walk.

saga-edge-forward:
  -both: |
    Only a few of {name} went forward.
    Most of {name} stayed where they stood.
  both: |
    A few went forward on each side, and the rest waited.

saga-stand:
  -both: |
    {name} stood fast.
    {name} did not stir from the spot.
  both: |
    Neither side moved.

saga-give-ground:
  -alone -both -one names: |
    {names} backed away.
    {names} stepped back.
    {names} gave ground, to keep room to shoot.
    {names} fell back, and would not be drawn into a fight.
  -alone -both -one -names: |
    Several of {name} gave ground, to keep room to shoot.
  one -both: |
    {survivor} gave ground, to keep room to shoot.
    {survivor} did not wait to be caught.
  alone -both: |
    {name} gave ground.
  both: |
    On both sides the shooters backed away.

saga-wall-marches:
  -still -both: |
    The wall of {name} began to walk.
    {name} came on behind locked shields, step by step.
  still -both: |
    The wall of {name} ground on.
    {name} kept the shields together and kept walking.
  both: |
    The two walls walked toward each other.

saga-wall-parts: |
  The wall of {name} could get no further, and broke ranks.
  The way was blocked, and {name} had to open the wall.

saga-wall-broken:
  headless: |
    Without {commander}, the wall of {name} *came apart*.
    The wall of {name} had formed on {commander}, and now it *broke*.
  -headless: |
    {commander} had no neighbour left in the line, and the wall of {name} was *broken*.
    The wall of {name} was *broken*, for nobody now stood beside {commander}.

saga-volley:
  -hits one: |
    {name} wasted a shot.
    {name} tried one shot, and it found nobody.
    A single shot from {name} went astray.
  -hits -one: |
    {name} missed with {shots}.
    {name} tried {shots}, and hit nothing.
    {name} sent over {shots}, and hit nothing but the field.
    {shots} came from {name}, and none found a mark.
    {name} spent {shots} to no purpose.
  hits: |
    {name} scored a hit that wounded nobody.
    The shooting of {name} drew no blood.
    A shot from {name} struck home, but drew no blood.
    {name} let fly and hit, though nobody was wounded by it.

saga-deadlock:
  -hits: |
    There was much hewing, and not a blow landed.
    The two sides strained against each other, and no one could get through.
  hits: |
    Steel found its mark, but drew no blood.
    It was loud work, and nobody was wounded by it.
    Both sides pushed and hacked, and were no worse at the end than before.

saga-press: |
  The press grew to {fighting}.
  Before long {fighting} were trading blows.
  Now {fighting} were at it hand to hand.
  Soon there were {fighting} in the press.
  It was close, hot work, with {fighting} fighting at once.
  There were {fighting} locked together, with little room to swing.

saga-lull: |
  For a while nobody came to harm.
  The two sides watched each other, and nothing came of it.
  Little changed, and the ravens waited.

saga-leaderless:
  -wall both: |
    Now both sides had lost their leaders.
    Neither side had a leader now.
    Now {name} had no leader either.
  -wall -both: |
    {name} now had no leader.
    Now {name} had nobody to follow.
    A groan went up from {name} as their leader fell.
    {name} had lost their leader.
    The cry ran through {name} that their leader was down.
  wall: |
    {name} had lost their leader, and the wall *came apart*.
    The wall of {name} *broke* with the fall of its leader.

# From the side that lost more in the turn.
saga-count:
  -level: |
    {name} now had {left} standing, against {foe.left}.
    {name} now numbered {left}, against {foe.left}.
    {name} had {left} left, and {foe} {foe.left}.
  level: |
    Each side now had {left} standing.
    It was now {left} against {left}.

saga-holds:
  outnumbered!: |
    {name} stood {left} against {foe.left} now, and still nobody ran.
    Down to {left} against {foe.left}, {name} closed the gaps and fought on.
    {name} had only {left} left to face {foe.left}, but held firm.
  -both -one: |
    Nobody among {name} ran.
    {name} looked at the fallen, and stayed.
    It was a hard moment for {name}, but nobody ran.
    {name} held firm.
    {name} thought of their good name, and fought on.
    {name} closed the gaps and fought on.
  -both one: |
    {survivor} would not yield.
    {survivor} could have run, and did not.
  -both -one leaderless: |
    Leaderless or not, {name} did not run.
  both: |
    Both sides had cause to run, and neither did.
    Neither side would give way.

saga-rallies:
  -both -one: |
    {name} *took heart* again.
    For very shame {name} *rallied*.
    {name} *steadied*, and faced the front.
  -both one: |
    {survivor} *took heart* again.
  both: |
    Both sides *took heart* again.

saga-wavers:
  outnumbered!: |
    Down to {left} against {foe.left}, {name} began to *waver*.
    {name} had {left} left to face {foe.left}, and *wavered*.
  -both -one: |
    {name} began to *waver*.
    Fear got in among {name}, and they *wavered*.
    {name} *wavered*, and there were glances toward home.
  -both -one ahead!: |
    {name} had the numbers, but not the heart, and *wavered*.
    Though they still had more standing, {name} began to *waver*.
  -both one: |
    {survivor} *wavered*[, and no one could call it shameful| at the odds|, and looked for a way out].
  -both -one leaderless: |
    With no one to follow, {name} *wavered*.
  both: |
    Both sides had had nearly enough, and both *wavered*.

saga-routs:
  outnumbered -shaken!: |
    {name} had been wavering already, and at {left} against {foe.left} they *broke and ran*.
    With {left} left to face {foe.left}, {name} could bear no more, and *fled*.
  -both -one: |
    {name} had been wavering already, and now *broke and ran*.
    This time the nerve of {name} gave out, and they *fled*.
    {name} could bear no more, and *took to flight*.
    Nobody could steady {name}, and it became a *rout*.
  -both -one shaken!: |
    Both sides were wavering now, but it was {name} who *broke and ran*.
  -both -one -shaken ahead!: |
    {name} still had the numbers but no longer the heart, and *fled*.
  -both one: |
    {survivor} had done all that one could, and *fled*.
    There was no sense in staying, and {survivor} *ran*.
  both: |
    Then the nerve of both sides gave out together, and they *ran*.

# The final has ended with a blow from {name's} side.
saga-last-blow: |
  All the fighting since the muster had come down to that one blow, and for a breath nobody made a sound.
  Everyone there saw the last blow, and it is told of to this day.
  Many good blows had been struck since the muster, but it is the last that the poets have kept.
  A shout went up at the last blow that put the ravens off the field.

saga-end-felled:
  any: |
    {foe} had to be carried off, and {name} had the victory.
    So {name} won, and {foe} would mend in time.
  duel -grievous: |
    The witnesses named {name} the winner, and {foe} did not dispute it.
    {name} had won, and stayed to help {foe} up.
    {name} was the winner, and said openly that {foe} had fought well.
  swift: |
    It had taken no longer than the drinking of a horn, and {name} had won.
  unhurt alone: |
    {name} walked away the winner, without a wound.
  grievous!: |
    {name} had won, though one more wound would have turned it the other way.
    The victory went to {name}, who could hardly stand to hear it given.
    Both had to be helped from the holm, but {name} went as the winner.

saga-end-wiped-out:
  any: |
    None of {foe} remained standing, and the field belonged to {name}.
    {foe} had stood to the last, and {name} had the victory.
  dead: |
    {name} had felled every one of {foe}, at a cost of {dead}.
  -dead: |
    {name} had felled every one of {foe}, and lost nobody.

saga-end-routed:
  any: |
    {name} held the place of battle, and {foe} did not stop before dark.
    So the field was left to {name}.
    {name} had won, and gathered up what {foe} had dropped.
  dead foe.dead: |
    {name} had the victory, with {dead} fallen. {foe} left {foe.dead} on the field.
  -dead foe.dead: |
    {name} had won without losing anyone, while {foe} left {foe.dead} behind.
  costly!: |
    {name} had lost {dead} to the other side's {foe.dead}, but the field goes to those who stay on it.
    So {name} won by nerve alone, having lost more than {foe} had.

saga-end-well-ahead: |
  By nightfall {name} had clearly won.
  At dusk there was no doubt that {name} had won.
  Dusk parted the two sides, and anyone could see that {name} had had much the best of it.
  When the light failed the fallen were valued, and {foe} had paid far more than {name}.
  {foe} had not run, but had lost too much, and the day went to {name}.

saga-end-ahead: |
  Dusk parted the two sides. The fallen were valued, and the reckoning favoured {name}.
  Neither side would yield, but {foe} had lost more in worth, and the day was given to {name}.
  It had to be settled wergild against wergild, and {name} came out a little ahead.

saga-end-draw:
  any: |
    The light failed with nothing to choose between {name} and {foe}.
    {name} and {foe} parted level, and neither side was pleased.
  -dead -foe.dead: |
    Time was called with nobody down, and it was judged a draw.
    With nobody fallen there was nothing to reckon, and it was a draw.

saga-end-both-routed:
  any: |
    The ravens had the field to themselves, and it was called a draw.
  jest: |
    {name} ran one way and {foe} the other, and each told it as a victory. It was a draw.

saga-walkover: |
  {name} waited until noon, but {foe} did not come.
  {foe} had gone home, and {name} won without a blow.

# A result that the organiser gave. Nothing is known of how the fight went.
saga-given:
  given-routed: |
    Word came that {name} had put {foe} to flight.
    It is told only that {foe} broke and ran, and that {name} held the field.
  given-wiped-out: |
    Word came that {name} had left none of {foe} standing.
    It is told only that {foe} fell to the last, and that {name} held the field.
  given-felled: |
    Word came that {name} had felled {foe}.
    It is told only that {foe} fell, and that {name} walked away.
  given-well-ahead: |
    Word came that {name} had had much the better of {foe}.
    It is told only that {foe} fared far worse than {name}.
  given-ahead: |
    Word came that {name} had had a little the better of {foe}.
    It is told only that it was close, and that {name} won.
  given-forfeit: |
    {foe} gave up the fight, and it was counted a win for {name}.
  given-draw: |
    Word came that {name} and {foe} had parted even.
  given-both-routed: |
    Word came that both {name} and {foe} had fled the field.

saga-lots: |
  Since weapons could not part them, lots were cast, and they fell for {name}.

saga-device:
  -alone: |
    Their banner bore the {device}.
    They set up the sign of the {device}.
    Over them flew the {device}.
  alone: |
    {his} sign was the {device}.
    {he} {was/were} known by the sign of the {device}.
    {he} fought under the {device}.

saga-plans:
  -alike: |
    {name} meant to <saga-plan>, and {foe} to <foe.saga-plan>.
    {name} had resolved to <saga-plan>, while {foe} hoped to <foe.saga-plan>.
    {name} had orders to <saga-plan>, and {foe} to <foe.saga-plan>.
  alike to-charge: |
    Both sides meant to settle it hand to hand.
    Both sides had resolved to charge.
  alike to-charge to-leader foe.to-leader!: |
    Each side had orders to charge, and to go for the other's leader.
  alike to-charge to-leader -foe.to-leader!: |
    Both sides meant to charge, and {name} had marked out the other's leader.
  alike to-charge -to-leader foe.to-leader!: |
    Both sides meant to charge, and {foe} had marked out the other's leader.
  alike to-hold: |
    Each side had resolved to let the other come to it.
  alike to-shoot: |
    Both sides meant to win it by shooting.
  alike to-form-up: |
    Both sides put their trust in the shieldwall.

saga-plan:
  to-charge -to-leader -to-weakest: |
    close quickly
    charge
    come to blows at once
    rush straight in
  to-charge to-leader: |
    hunt the enemy's leader
    strike at the leader
    go straight for the enemy's leader
    cut a way to the other leader
  to-charge to-weakest: |
    hunt the weakest
    single out the weak
    charge and pick off the weakest
    fall on the weakest first
  to-hold: |
    hold the ground
    stay put
    stand and wait
    let the enemy do the walking
  to-shoot: |
    shoot
    win by shooting
    trust to missiles
    keep away and shoot
    do the work from a distance
  to-form-up: |
    form a shieldwall
    keep close order
    fight behind a shieldwall
    lock shields
    make a wall

duel-plans:
  -one-stance: |
    {name} meant to <duel-plan>, and {foe} to <foe.duel-plan>.
    {name} had resolved to <duel-plan>, while {foe} meant to <foe.duel-plan>.
    Anyone could see that {name} wanted to <duel-plan>, and {foe} to <foe.duel-plan>.
  one-stance to-attack: |
    Neither gave much thought to defence.
    Both meant to end it quickly.
  one-stance to-balanced: |
    Both meant to feel the other out.
    Neither would risk everything on attack.
  one-stance to-guard: |
    Each meant to wait for the other's mistake.
    Both kept their guard high.

duel-plan:
  to-attack: |
    attack
    overwhelm {foe}
    attack from the first
    press hard
    end it quickly
  to-balanced: |
    bide {his} time
    mix attack and guard
    take what openings came
    strike and guard by turns
    fight with a cool head
  to-guard: |
    outlast {foe}
    fight warily
    keep {his} guard and wait
    give nothing away
  to-guard shield: |
    wait behind {his} shield

# Two or more blows that drew no blood, from the side that had the better of them.
duel-flurry:
  -hits -one-sided: |
    They traded {blows}, and none of them landed.
    {blows} went back and forth, and neither could get through.
    Each tried the other, and found no way in.
    They struck by turns, and neither was touched.
  -hits -one-sided parry: |
    {blows} were struck, and every one was parried.
    Each struck, and each was parried.
  -hits one-sided: |
    {name} struck {tries}, and could not touch {foe}.
    {name} came in {tries}, and missed each time.
  -hits mighty: |
    {name} threw {his} whole weight into one stroke, but neither that nor any other landed.
  hits -both: |
    {name} got through {landed}, but could not draw blood.
    {name} had the better of {blows}, and nothing to show for it.
    {name} reached {foe} {landed}, and did no harm.
  hits -both -landed: |
    Only one blow landed, from {name}, and it did no harm.
    {name} got one blow home, but could not draw blood.
  hits -both foe.mail: |
    {name} struck home {landed}, and {foe's} mail held.
    {name} beat {foe's} guard, only to be stopped by the byrnie.
  hits both: |
    Each got through the other's guard, and neither drew blood.
    They traded {blows}, and both were hit, but not hurt.
    Both landed blows, and both shook them off.
  hits both armour foe.armour: |
    Both struck home, and both had their war-gear to thank.

# The first melee, where no one model began it.
saga-meeting: |
  Then the two sides met.
  The lines came together with a crash.

# Two or more turns in which nobody was wounded.
saga-quiet:
  melee -duel: |
    For {turns} the two sides fought hand to hand, and nobody was wounded.
    {turns} of shoving and hacking drew no blood.
  melee duel: |
    For {turns} neither could wound the other.
    They fought on for {turns}, and no blood was drawn.
  melee duel hits: |
    For {turns} whatever got through drew no blood.
  -melee shooting moving: |
    {turns} went by in moving and shooting, and nobody was wounded.
    For {turns} there was some moving and some shooting, and no blood was drawn.
  -melee shooting -moving: |
    For {turns} there was only shooting, and it wounded nobody.
  -melee -shooting moving closing!: |
    It took {turns} more to narrow the gap.
    For {turns} the distance shrank, and no blow was struck.
  -melee -shooting moving: |
    {turns} went by in moving, without a blow struck.
  -melee -shooting -moving: |
    For {turns} nobody stirred.

# A whole fight in which nobody was wounded, or one fought again in which nobody fell.
saga-stalemate:
  blood: |
    There were wounds in those {turns}, but nobody fell.
    Another {turns} drew blood, and brought nobody down.
    Blood was shed, but after {turns} all were still standing.
  melee -blood: |
    They fought for {turns}, and nobody could wound anybody.
    In {turns} not a drop of blood was drawn.
    {turns} passed, and every blow missed or failed to wound.
  -melee -blood: |
    In {turns} they never came to blows, and nobody was wounded.
    {turns} passed at a distance, and no blood was drawn.

# Those who fell in a turn with too many falls to tell each.
saga-others: |
  In that turn {name} also lost {fallen}.
  Of {name}, {fallen} *fell* as well.

saga-last-one:
  -foe.one: |
    Of {name} only {survivor} was left, against {foe.left}.
    Now {survivor} stood alone for {name}, with {foe.left} to face.
  foe.one: |
    Only {survivor} and {foe.survivor} were left standing.

# From the side that won when they last met.
saga-feud:
  any: |
    They had met in {when}, and {foe} had a beating to repay.
    {name} had won when they met in {when}, and {foe} had not forgotten.
  routed: |
    {foe} had run from {name} in {when}, and had heard about it ever since.
  slayer foe.chief!: |
    {name} had won when they met in {when}, and {foe.chief} had not forgotten being felled by {slayer}.
    In {when} {slayer} had felled {foe.chief}, and {name} had taken the day.

saga-ahead:
  -shared: |
    {name} now stood highest, with {points}.
    At the fires the talk was of {name}, in front with {points}.
    No one could match the {points} of {name}.
  shared names: |
    {names} stood level at the top, with {points} each.
    The best score was {points}, and {names} had it.
  shared -names: |
    The best score was {points}, and {sharing} had it.

saga-champion:
  any: |
    {full} had the high seat, and no one had a better right to it.
    So the prize went to {full}.
  flawless -whole!: |
    After {fights} and {wins}, {full} had the prize.
    {full} had won every fight, and now had the prize as well.
    {full} took the high seat, with {wins} from {fights}.
    The prize went to {full}, whom nobody had beaten in {fights}.
  flawless whole!: |
    Unbeaten and unwounded, {full} had the prize.
    {full} took the high seat, having won {fights} without a wound.
  losses wins!: |
    {full} had known defeat on the way, and took the high seat in spite of it.
    The prize went to {full}, after {wins} and {losses}.
