# One attack or shot, from the side of the model who made it. In a skirmish {name} may be
# "the tall spearman of the Picts", so only `named` models can take a possessive or an aside.
# Only a warband of one has pronouns. A fallen model is out of the fight, and never dead.
offers:
  facts: >
    named leader alone berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    mighty parry feinted tattoo solid narrow wide outright again
    far thrown close aimed large range cover melee moved wounded trained shoot
    first back run
  words: weapon band shaft felled

blow-miss:
  -parry: |
    {name} struck, and {foe} was not there.
    {name} went for {foe} and found only air.
    {foe} [slipped|stepped|swayed] aside from the next blow.
    {name} misjudged the distance.
    {name} pressed in, but {foe} gave no opening.
    {foe} ducked, and the blow went over.
    {name} slipped on the trampled grass, and the stroke was lost.
    {name} struck a moment too late.
  -parry wide: |
    {name} lunged so wildly that {foe} had time to watch it go by.
    {name} stumbled, and the blow went nowhere.
  narrow: |
    {name} missed {foe} by the breadth of a straw.
    {name} came so near that {foe} felt the wind of it.
  parry: |
    {name} struck, and {foe} [turned|beat|put] the blow aside.
    {foe} saw the blow coming and met it.
    {name} tried [high|low], but {foe} was there first.
    {name} came on hard, and {foe} parried.
    {foe} read the stroke and spoiled it.
    {name} attacked, and {foe} had an answer.
    Whatever {name} tried, {foe} had seen it before.
    {name} drove in, and {foe} gave a step and parried.
    {foe} caught the next blow and threw it off.
    {name} looked for a way in, and {foe} shut it.
  parry foe.shield: |
    {name} struck, and {foe} caught it on the shield-boss.
    {foe} got the shield up, and the limewood boomed.
    {name} knocked splinters from the rim of {foe's} shield, and no more.
  parry blade foe.blade: |
    Blade met blade as {foe} parried, and the sparks flew.
  parry point: |
    {name} thrust, and {foe} knocked the spear-point wide.
  mighty!: |
    {name} put everything into one blow, and {foe} escaped it.
    {name} struck a blow to fell an ox, but it did not land.
    {name} swung as if to end it there, and {foe} was glad to be elsewhere.
    {name} gathered for a mighty stroke, and {foe} was ready for it.
  feinted!: |
    The opening was there, and {name} missed it.
    {name} followed the feint, but too slowly.
    Now came the blow that {name} had kept back, and {foe} twisted clear.
    {name} struck where the feint had left a gap, but {foe} had closed it.

blow-turned:
  -solid: |
    {name} landed a blow, but there was no weight behind it.
    {name} caught {foe} a glancing blow.
    {name} touched {foe}, at the very end of the stroke.
    {foe} rolled with a blow from {name}, and took no hurt.
  solid foe.armour: |
    {name} struck true, and only good war-gear kept {foe} whole.
    That blow of {name} would have maimed anyone in a shirt, but {foe} was better dressed.
    {name} beat the guard of {foe} fairly, and could not beat the smith.
  any: |
    {name} got through to {foe}, and did no harm.
    {name} reached {foe}, but it was no more than a bruise.
    {foe} took a blow from {name} and did not blink.
  foe.armour: |
    {name} struck home, but {foe's} war-gear held.
    The blow landed, and {foe} had cause to thank the armourer.
  foe.mail: |
    {name} struck, and the rings of {foe's} mail sang but did not part.
    {name} hit {foe} squarely, and the byrnie took it.
  foe.mail blade: |
    {name's} {weapon} skidded along {foe's} mail and would not bite.
  foe.shield: |
    {name} drove {foe's} own shield back against {foe.him}, but drew no blood.
  fists: |
    {name} got in a punch, and {foe} hardly noticed.
  mighty!: |
    {name} landed a mighty blow, and {foe} shrugged it off.
    {name} struck with all {his} strength, and it landed, and it was not enough.

blow-stunned:
  any: |
    {name} dealt {foe} a ringing blow that left {foe.him} *stunned*.
    {name} caught {foe} on the side of the head, and {foe} reeled, *stunned*.
    {name} knocked the wind out of {foe}, who stood *stunned*.
    {name} drew no blood, but the blow left {foe} *stunned*.
  point: |
    {name} swung the spear-butt round, and {foe} staggered, *stunned*.
  blade: |
    {name} struck with the flat, and {foe} was *stunned*.
  blunt: |
    {name's} staff cracked across {foe's} brow and *stunned* {foe.him}.

blow-light:
  any: |
    {name} gave {foe} a *light wound*.
    {name} *drew blood* from {foe}.
    {name} got past the guard of {foe} and *drew blood*.
    {foe} took a *light wound* from {name}, and made nothing of it.
    {name} *wounded* {foe} in the [arm|shoulder|thigh], though not deeply.
  blade: |
    {name} laid open the [forearm|cheek|shin] of {foe}: a *light wound*.
    {name} *nicked* {foe} with the tip of the {weapon}.
  knife: |
    {name} came in close and *scored* the ribs of {foe} with the {weapon}.
  point: |
    {name} *pricked* {foe} in the [thigh|shoulder] with the spear.
  axe: |
    {name} *grazed* {foe} with the horn of the axe.
  blunt: |
    {name} *bloodied* the head of {foe} with the staff.
  fists: |
    {name} *bloodied* {foe} with bare hands.
  mighty: |
    {name} struck a mighty blow, and {foe} was lucky to get off with a *light wound*.
  feinted: |
    The feint had done its work, and {name} *drew blood* from {foe}.
  tattoo: |
    The blue marks guided the hand of {name}, and {foe} *bled* for it.

blow-grievous:
  any: |
    {name} dealt {foe} a *grievous wound*.
    {name} struck {foe} so that the blood ran into the grass: a *grievous wound*.
    {foe} took a *grievous wound* from {name}, and stayed up by will alone.
    {name} found a gap and left {foe} *sorely hurt*.
    {name} *hurt* {foe} badly, and all who saw it knew as much.
    {name} left a mark on {foe} that would be shown to grandchildren: a *grievous wound*.
    {foe} was *sorely hurt* by {name}, but did not fall to it.
  blade: |
    {name} cut {foe} to the bone with the {weapon}: a *grievous wound*.
    {name} hewed at {foe}, and the {weapon} *bit deep*.
  knife: |
    {name} got under the guard of {foe}, and the {weapon} *went deep*.
  point: |
    {name} drove the spear into the side of {foe}: a *grievous wound*.
    {name} thrust at {foe}, and the spear *went deep*.
  axe: |
    {name} swung at {foe}, and the axe *bit deep*.
  heavy: |
    {name} swung with both hands, and {foe} was *sorely hurt*.
  blunt: |
    {name} swung the staff, and {foe} felt bones break: a *grievous wound*.
  foe.mail: |
    {name} burst the mail of {foe} and left a *grievous wound* beneath it.
  berserker: |
    {name} came on howling, and left {foe} *sorely hurt*.
  mighty: |
    {name} put everything into one blow, and {foe} was *grievously hurt*.
  again!: |
    {name} wounded {foe} afresh, and the two wounds together were *grievous*.
    {foe} was bleeding already, and {name} made a *grievous* matter of it.
    {name} added a second wound to the first, and {foe} was now *sorely hurt*.

blow-fallen:
  any: |
    {name} *struck down* {foe}.
    {name} *felled* {foe}, who took no more part in that day's work.
    {foe} *went down* before {name}.
    {name} struck, and {foe} *fell*.
    {name} *laid low* {foe}, and did not stop to look.
    Then {name} *overthrew* {foe}.
    {foe} met {name}, and *did not stay standing*.
    The luck of {foe} ran out, and {name} was there to *finish it*.
    There {foe} *fell*, and it was the work of {name}.
  outright: |
    {name} *felled* {foe} with a blow that was long talked of.
    {name} struck so hard that {foe} *dropped* without a sound.
    It was a clean stroke that {name} made, and {foe} *fell* to it.
  -outright: |
    {foe} had bled too long, and {name} *made an end* of it.
    {foe} was in no state to take another blow, and at the next from {name} *sank to the ground*.
    {name} wounded {foe} once more, and this time there was *no getting up*.
  blade: |
    {name} *cut down* {foe} with the {weapon}.
    {name} hewed at {foe}, who *fell* full length.
  knife: |
    {name} closed breast to breast with {foe}, and the {weapon} *settled it*.
  point: |
    {name} *speared* {foe}, who fell and lay still.
    {name} leaned on the spear, and {foe} *went down* on the end of it.
  axe: |
    {name} *felled* {foe} with the axe, as one fells a birch.
  heavy: |
    {name} swung with both hands and *swept* {foe} *to the ground*.
  blunt: |
    {name} *stretched out* {foe} with the staff.
  fists: |
    {name} *felled* {foe} with bare hands, which few believed who had not seen it.
  berserker: |
    The fury was on {name}, and {foe} *went down* under it.
    {name} howled like a wolf and *bore down* {foe}.
  mighty outright: |
    {name} heaved up one mighty blow, and {foe} *fell* under it.
  feinted: |
    {foe} followed the feint, and was *struck down* for it by {name}.
  tattoo: |
    The gods looked on the blue marks of {name}, and {foe} *fell*.
  chariot: |
    {name} leaned from the chariot and *struck down* {foe}.
  mounted -chariot: |
    {name} *struck down* {foe} from the saddle.
  foe.chariot: |
    {name} *tumbled* {foe} out of the chariot.
  foe.mounted -foe.chariot: |
    {name} *brought* {foe} *out of the saddle*, not to rise again that day.
  leader foe.leader: |
    Leader fought with leader, and {name} *struck down* {foe}.

shot-unsighted: |
  {name} peered across the field, but {foe} was too far off to mark.
  {name} looked for a long shot and did not find one.

shot-miss:
  any: |
    {name} sent {shaft} at {foe}, and missed.
    {name} let fly, and {shaft} went by {foe}.
    {shaft} from {name} fell [short|wide].
  narrow: |
    {shaft} from {name} passed close enough to stir {foe's} hair.

shot-turned: |
  {name} hit {foe} with {shaft}, but it did no harm.
  {shaft} from {name} glanced off {foe}.

shot-stunned: |
  {name} hit {foe} with {shaft}, and left {foe.him} *stunned*.
  {shaft} from {name} sent {foe} reeling, *stunned*.

shot-light:
  any: |
    {name} *grazed* {foe} with {shaft}.
    {shaft} from {name} *drew blood* from {foe}.
    {name} let fly, and {foe} took a *light wound* from {shaft}.
  far: |
    From further off than seemed possible, {name} *grazed* {foe} with {shaft}.
  melee: |
    {name} shot into the press and *drew blood* from {foe}.

shot-grievous:
  any: |
    {name} struck {foe} with {shaft}, and it was a *grievous wound*.
    {shaft} from {name} left {foe} *sorely hurt*.
    {name} marked {foe} and let fly, and {shaft} did *grievous harm*.
  far: |
    {name} had the eye of a hawk, and from far off left {foe} *sorely hurt* with {shaft}.
  aimed: |
    {name} had taken long over the aim, and {foe} was *grievously hurt* by it.
  again!: |
    {shaft} from {name} gave {foe} a second wound, and the two together were *grievous*.
    {foe} was bleeding already when {shaft} from {name} made it *grievous*.

shot-fallen:
  any: |
    {name} *brought down* {foe} with {shaft}.
    {shaft} from {name} *dropped* {foe} in the grass.
    {name} let fly, and {foe} *fell* to {shaft}.
    {foe} never saw what {name} had sent, and *went down* under {shaft}.
  -outright: |
    {foe} was failing already, and {shaft} from {name} *made an end* of it.
  far: |
    It was a shot for the songs: from beyond all common range {name} *brought down* {foe}.
  close: |
    At a few paces {name} could hardly miss, and {foe} *fell* to {shaft}.
  melee: |
    {name} shot into the press, and it was {foe} who *fell*.
  cover -foe.chariot: |
    Cover was no help to {foe}, whom {name} *brought down* with {shaft}.
  foe.chariot: |
    {shaft} from {name} *pitched* {foe} out of the chariot.

saga-closes:
  any: |
    {name} closed with {foe}.
    {name} came to handstrokes with {foe}.
  first!: |
    The first to come to handstrokes was {name}, against {foe}.
    {name} reached {foe}, and so the fighting began.
    It began in earnest when {name} closed with {foe}.
    The lines touched where {name} met {foe}.
    {name} was first across the last few yards, and fell upon {foe}.
  first chariot!: |
    {name} drove the chariot straight at {foe}, and so it began.
  first berserker!: |
    {name} could wait no longer, and rushed upon {foe}.
  leader foe.leader!: |
    {name} sought out {foe}, leader against leader.
    Then the two leaders met, {name} and {foe}.

saga-form-up:
  any: |
    {name} cried "Form up!" and the shields came together.
    At a word from {name} the shields were locked, rim over rim.
    {name} called for the *shieldwall*, and it was made.
  named: |
    {name} gave the word, and {band} made a *shieldwall*.
    "Shields!" called {name}, and {band} closed ranks.
    {name} stood fast, and {band} built the war-hedge on that spot.

saga-hero:
  any: |
    No one did more than {name}, who felled {felled}.
    {name} had felled {felled}, and was not slow to say so.
    That night they counted {felled} to the hand of {name}.
  named: |
    A verse was made about {name}, who felled {felled} that day.
    {name} felled {felled} in that fight, and it is still remembered.

duel-feint: |
  {name} feinted [high|low], and {foe} went with it.
  {name} made as if to strike, and drew {foe's} guard aside.
  {name} dropped a shoulder, and {foe} believed it.
  {name} showed one blow and kept back another.
  {name} glanced at {foe's} legs, and {foe} covered them.
  {name} began a stroke and did not finish it, and {foe} flinched.
  {name} let a foot seem to slip, and {foe} was taken in.
  {name} stamped, and {foe} guarded against nothing.

duel-riposte: |
  {name} turned the parry into a riposte.
  That left an opening, and {name} saw it.
  {name} came straight back off the parry.
  It left {foe} overreached, and {name} made ready to answer.
  {name} had been waiting for just that.

duel-move:
  any: |
    {name} came on.
    {name} moved up.
  run: |
    {name} came on at a run.
    {name} ate up the ground.
  back!: |
    {name} gave ground.
    {name} backed away to keep the distance.

duel-aim: |
  {name} took careful aim.
  {name} stood still and judged the wind.

duel-reload: |
  {name} made ready to shoot again.
