# One attack or shot, from the side of the model who made it. Only a warband of one has pronouns.
# A fallen model is out of the fight, and never dead. A blow says nothing of who came to whom.
# `old-wound`: the reader has been told of a wound that the foe took in an earlier turn.
# `fresh-wound`: the foe has been wounded in this turn. `again`: a second light wound, so grievous.
# In a duel, a `linked` blow has one of the facts from `pressing` to `winning-reply`.
offers:
  facts: >
    named leader alone berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    mighty parry feinted tattoo solid narrow wide outright again
    shot far thrown close aimed large range cover melee moved wounded trained shoot
    first back run by-the-last next avenging answering helped wearing reaping ending
    pressing replying trading dazed unsteady after-feint after-riposte winning
    winning-ploy winning-reply linked old-wound fresh-wound nameless lost fell
  words: weapon band shaft felled walled avenged helper wounds nth victim total

blow-miss:
  -parry: |
    {name} struck, and {foe} was not there.
    {name} aimed a blow at {foe} and found only air.
    {name} struck, and {foe} [slipped|leaned|swayed] aside.
    {name} struck at {foe}, but misjudged the distance.
    {name} struck high, and {foe} ducked.
    {foe} dodged a blow from {name}.
  -parry wide: |
    {name} lunged so wildly that {foe} had time to watch the blow go by.
    {name} struck off balance, and missed by a yard.
  -parry narrow: |
    {name} missed {foe} by the breadth of a straw.
    {name} missed so narrowly that {foe} felt the wind of the blow.
  parry: |
    {name} struck, and {foe} [turned|beat|put] the blow aside.
    {name} tried a [high|low] stroke, but {foe} blocked it.
    {name} struck hard, and {foe} parried.
    {name} drove in, but {foe} gave a step and parried.
    {name} aimed for the [head|knee|ribs], but {foe} parried in time.
    {foe} warded off a blow from {name}.
  parry foe.shield: |
    {name} struck, and {foe} caught the blow on the shield-boss.
    {name} only knocked splinters from the rim of {foe's} shield.
  parry blade foe.blade: |
    {name} cut at {foe}, and blade met blade.
  parry point: |
    {name} thrust, and {foe} knocked the spear-point wide.
  mighty!: |
    {name} put everything into one blow, but {foe} escaped it.
    {name} launched a blow that would have felled an ox, had it landed.
    {name} tried to end it with one great stroke, and failed to land it.
    {name} gathered for a mighty stroke, but {foe} was ready for it.
  feinted!: |
    {name} made an opening with a feint, but could not use it.
    {name} feinted and struck, but {foe} twisted clear.

blow-turned:
  -solid: |
    {name} landed a blow, but there was no weight behind it.
    {name} caught {foe} a glancing blow that did no harm.
    {name} barely touched {foe}, at the very end of a stroke.
    {foe} rolled with a blow from {name}, and took no hurt.
  solid foe.armour: |
    {name} struck true, and only good war-gear kept {foe} whole.
    {name} beat {foe's} guard, but not the armour behind it.
  any: |
    {name} hit {foe}, but did no harm.
    {name} got a blow home, but {foe} was only bruised.
  foe.armour: |
    {name} struck home, but {foe's} war-gear held.
  foe.mail: |
    {name} struck, and the rings of {foe's} mail sang but did not part.
    {name} landed a blow, but {foe's} mail took it.
  foe.mail blade: |
    {name's} {weapon} skidded along {foe's} mail and would not bite.
  foe.shield: |
    {name} drove {foe's} own shield back against {foe.him}, but drew no blood.
  fists: |
    {name} got in a punch, and {foe} hardly noticed.
  mighty!: |
    {name} landed a mighty blow, but {foe} shrugged it off.
    {name} hit {foe} with all {his} strength, and still drew no blood.

blow-stunned:
  any: |
    {name} *stunned* {foe} with a ringing blow.
    {name} caught {foe} on the side of the head and *stunned* {foe.him}.
    {name} knocked the wind out of {foe}, who stood *stunned*.
    A blow from {name} drew no blood, but left {foe} *stunned*.
    {foe} reeled, *stunned* by a blow from {name}.
    {name} struck, and {foe} staggered, *stunned*.
    {name} left {foe} *stunned*.
  point: |
    {name} swung the spear-butt round, and {foe} staggered, *stunned*.
  blade: |
    {name} *stunned* {foe} with the flat of the blade.
  blunt: |
    {name's} staff cracked across {foe's} brow and *stunned* {foe.him}.

blow-light:
  any: |
    {name} gave {foe} a *light wound*.
    {name} found an opening and *drew blood* from {foe}.
    {name} got past {foe's} guard and *drew blood*.
    {name} *wounded* {foe} in the [arm|shoulder|thigh], though not deeply.
    {foe} took a *light wound* from {name}.
    A quick stroke from {name} *bloodied* {foe}.
  blade: |
    {name} cut {foe's} [forearm|cheek|shin]: a *light wound*.
    {name} *nicked* {foe} with the tip of the {weapon}.
  knife: |
    {name} *scored* {foe's} ribs with the {weapon}.
  point: |
    {name} *pricked* {foe} in the [thigh|shoulder] with the spear.
  axe: |
    {name} *grazed* {foe} with the horn of the axe.
  blunt: |
    {name} *bloodied* {foe's} head with the staff.
  fists: |
    {name} *bloodied* {foe} with bare hands.
  mighty: |
    {name} struck a mighty blow, and {foe} was lucky to get off with a *light wound*.
  after-feint!: |
    {name's} real blow followed, and *drew blood*.
    That left an opening, through which {name} dealt a *light wound*.
    The trick cost {foe} a *light wound*.
  after-riposte!: |
    The return stroke was too quick for {foe}, and *drew blood*.
    The counter-stroke gave {foe} a *light wound*.
  replying!: |
    {name} answered, and *drew blood* in {his} turn.
    {name} struck back, and gave {foe} a *light wound*.
    {name} repaid that with a *light wound*.
  dazed!: |
    Dazed as {he} {was/were}, {name} *drew blood* from {foe}.
    {name}, still reeling, gave {foe} a *light wound*.
    Through the dizziness {name} struck back, and *drew blood*.
    Even so, {name} *bloodied* {foe}.
  unsteady!: |
    {name} followed that with a *light wound*.
    {name} struck again, and this time *drew blood*.
  tattoo: |
    With the luck of the blue tattoos, {name} *drew blood* from {foe}.

blow-grievous:
  -again: |
    {name} dealt {foe} a *grievous wound*.
    {name} gave {foe} a *grievous wound*, and the blood ran into the grass.
    {name} found a gap and left {foe} *sorely hurt*.
    {name} *wounded* {foe} *badly* in the [side|hip|shoulder].
    {foe} took a *grievous wound* from {name}.
    One hard stroke from {name} left {foe} *badly hurt*.
  -again blade: |
    {name} cut {foe} to the bone with the {weapon}: a *grievous wound*.
    {name} hewed at {foe}, and the {weapon} *bit deep*.
  -again knife: |
    {name} stabbed at {foe}, and the {weapon} *went deep*.
  -again point: |
    {name} drove the spear into {foe's} side: a *grievous wound*.
    {name} thrust at {foe}, and the spear *went deep*.
  -again axe: |
    {name} swung at {foe}, and the axe *bit deep*.
  -again heavy: |
    {name} swung with both hands, and left {foe} *sorely hurt*.
  -again blunt: |
    {name} swung the staff, and {foe} felt bones break: a *grievous wound*.
  -again foe.mail -fists -blunt: |
    {name} burst {foe's} mail and left a *grievous wound* beneath it.
  -again berserker: |
    {name} struck with a howl, and left {foe} *sorely hurt*.
  -again mighty: |
    {name} put everything into one blow, and {foe} was *grievously hurt*.
  again: |
    {name} drew blood from {foe}, who was now *sorely hurt*.
    A wound from {name} left {foe} *badly hurt*.
  again fresh-wound -linked!: |
    {foe} had hardly felt one wound when {name} dealt another, and a *grievous* one.
  again old-wound -linked!: |
    {name} gave {foe} a second wound, and the two together were *grievous*.
    {foe} was bleeding already, and a blow from {name} made the harm *grievous*.
    A second wound, from {name}, left {foe} *sorely hurt*.
    {name} wounded {foe}, who was bleeding already and was now *badly hurt*.
  after-feint!: |
    {name's} real blow followed, and left {foe} *sorely hurt*.
    The true stroke came after, and {foe} was *grievously wounded*.
    The trick left {foe} open, and {name} *hurt* {foe.him} *badly*.
  after-riposte!: |
    The return stroke went home, and {foe} was *sorely hurt*.
    The counter-stroke left {foe} *grievously wounded*.
  pressing!: |
    {name} wounded {foe} again, and now the harm was *grievous*.
    A second wound followed, and left {foe} *sorely hurt*.
    {name} pressed on, and left {foe} *badly hurt*.
  replying!: |
    {name} struck back, and left {foe} *sorely hurt*.
    {name} answered, and {foe} was *grievously wounded*.
    {name's} reply left {foe} *badly hurt*.
  trading!: |
    {name} struck home again, and left {foe} *sorely hurt*.
    Wound answered wound, and {name's} next left {foe} *badly hurt*.
  dazed!: |
    Dazed as {he} {was/were}, {name} struck back and left {foe} *sorely hurt*.
    {name} lashed out while still reeling, and {foe} was *badly hurt*.
  unsteady!: |
    {name} struck again, and this time left {foe} *sorely hurt*.
    Before {foe's} head had cleared, {name} *hurt* {foe.him} *badly*.

blow-fallen:
  any: |
    {name} <fells>.
    {name} saw an opening and <fells>.
    {name} struck, and {foe} *fell*.
    {foe} *went down* under a blow from {name}.
  heroic: |
    {name} *felled* {foe} with a stroke worthy of a song.
    {foe} did not flinch, and *fell* facing {name}.
    {foe} fought bravely, but *fell* to {name}.
  outright -fresh-wound: |
    {name} *felled* {foe} with a blow that was long talked of.
    {name} struck so hard that {foe} *dropped* without a sound.
    {name} *felled* {foe} with one clean stroke.
    One blow from {name} *felled* {foe}.
    {name} struck true, and {foe} *toppled*.
    {name} caught {foe} off balance, and {foe} *went down* hard.
  old-wound -foe.alone: |
    {foe}, weak from loss of blood, *fell* to a blow from {name}.
    {foe} was bleeding already, and *sank to the ground* at a stroke from {name}.
  after-feint!: |
    The true blow followed, and {foe} *fell*.
    Through the opening {name} <fells>.
    {name} needed no more than that, and <fells>.
  after-riposte!: |
    The return stroke *felled* {foe}.
    The counter-stroke came too fast to stop, and {foe} *fell*.
  pressing!: |
    {name} followed up and <fells>.
    {name} pressed the advantage and <fells>.
    With one more blow {name} <fells>.
    Then {name} <fells>.
  replying!: |
    Hurt as {he} {was/were}, {name} struck back and <fells>.
    {name} kept {his} feet, and <fells>.
    Bleeding, {name} <fells>.
  trading!: |
    But the last blow was {name's}, and {foe} *fell*.
    {name} had one more blow left, and with it <fells>.
  dazed!: |
    Dazed as {he} {was/were}, {name} <fells>.
    {name}, still reeling, <fells>.
  unsteady!: |
    Before {foe's} head had cleared, {name} *felled* {foe.him}.
    {name} struck again, and {foe} *fell*.
  winning!: |
    Then {name} saw the opening that {he} needed, and <fells>.
    {name} set {his} feet, put all that {he} had into the stroke, and <fells>.
    {foe's} guard dropped by a hand's breadth, and in that instant {name} <fells>.
    {name} drew one long breath, stepped inside {foe's} guard, and *struck* {foe.him} *down*.
    {foe} saw {name's} blow coming, could do nothing to stop it, and *fell* full length.
    The front row started to its feet as {name} beat down {foe's} guard and *felled* {foe.him}.
    {name} struck with the whole weight of {his} body, and {foe} *crashed to the ground*.
    Then came the stroke that the poets have kept: {name} went in low and <fells>.
  winning-ploy!: |
    It was the only opening that {name} needed: the next stroke went home, and {foe} *crashed to the ground*.
    {foe} saw the danger a heartbeat too late, and {name's} stroke *felled* {foe.him}.
    For one instant {foe} stood wide open, and in that instant {name} <fells>.
    Into the gap went {name's} whole strength, and {foe} *fell* full length.
    {foe} could not recover in time, and the whole field saw {name} *strike* {foe.him} *down*.
  winning-reply!: |
    The crowd thought {name} finished, but {he} came back with one great stroke, and {foe} *fell*.
    {name} staggered, found {his} feet, and with all the strength left to {him} <fells>.
    {foe} stepped in to end it, and walked on to the blow with which {name} *felled* {foe.him}.
    {name} shook {his} head clear, and answered with the stroke that *felled* {foe}.
    It was {foe's} last success, for {name} rose into the next blow and *struck* {foe.him} *down*.
  blade: |
    {name} hewed at {foe}, who *fell* full length.
    {foe} *fell* to {name's} {weapon}.
    {name's} {weapon} *felled* {foe}.
  knife: |
    {name} struck at close quarters, and {foe} *fell* to the {weapon}.
  point: |
    {name} drove the spear home, and {foe} *went down*.
    {foe} *fell* to {name's} spear.
    {name} thrust low, and {foe} *toppled*.
  axe: |
    {name} *felled* {foe} with the axe.
  heavy: |
    {name} swung with both hands and *swept* {foe} *to the ground*.
  fists: |
    {name} *felled* {foe} with bare hands.
  berserker: |
    {name}, in the grip of the fury, <fells>.
    {name} gave a howl and <fells>.
  mighty outright: |
    {name} put everything into one mighty blow, and {foe} *fell* under it.
  feinted -alone: |
    {name} made an opening with a feint, and <fells>.
  tattoo: |
    With the luck of the blue tattoos, {name} <fells>.
  chariot: |
    {name} leaned from the chariot and *struck down* {foe}.
  mounted -chariot: |
    {name} leaned from the saddle and *struck down* {foe}.
  foe.chariot: |
    {name} *tumbled* {foe} out of the chariot.
  foe.mounted -foe.chariot: |
    {name} *struck* {foe} *from the saddle*.

shot-unsighted: |
  {name} peered across the field, but {foe} was too far off to mark.
  {name} looked for a long shot and did not find one.

shot-miss:
  any: |
    {name} sent {shaft} at {foe}, and missed.
    {name} missed {foe} with {shaft}.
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
    {name} sent {shaft} at {foe}, who took a *light wound*.
  far: |
    From further off than seemed possible, {name} *grazed* {foe} with {shaft}.
  melee: |
    {name} sent {shaft} into the melee and *drew blood* from {foe}.

shot-grievous:
  -again: |
    {name} gave {foe} a *grievous wound* with {shaft}.
    {shaft} from {name} left {foe} *sorely hurt*.
    {name} sent {shaft} at {foe}, who was *grievously wounded*.
    {foe} took a *grievous wound* when {shaft} from {name} struck home.
    {name} hit {foe} with {shaft}, and the *wound was grievous*.
  -again far: |
    {name} had the eye of a hawk, and from far off *badly wounded* {foe} with {shaft}.
  -again aimed: |
    {name} had taken careful aim, and *badly wounded* {foe} with {shaft}.
  again: |
    {shaft} from {name} drew blood from {foe}, who was now *sorely hurt*.
    {name} hit {foe} with {shaft}, and {foe} was now *badly hurt*.
  again old-wound!: |
    {shaft} from {name} gave {foe} a second wound, and the two together were *grievous*.
    {foe} was bleeding already, and {shaft} from {name} made the harm *grievous*.

shot-fallen:
  any: |
    {name} *brought down* {foe} with {shaft}.
    {shaft} from {name} *dropped* {foe} in the grass.
    {foe} *fell* to {shaft} from {name}.
    {name} sent {shaft} at {foe}, who *went down*.
  old-wound: |
    {foe}, who was bleeding already, *fell* to {shaft} from {name}.
  far: |
    It was a shot for the songs: from beyond all common range {name} *brought down* {foe}.
  close: |
    From a few paces away {name} *felled* {foe} with {shaft}.
  melee: |
    {name} sent {shaft} into the melee and *brought down* {foe}.
  cover -foe.chariot: |
    Cover did not save {foe}, whom {name} *brought down* with {shaft}.
  foe.chariot: |
    {shaft} from {name} *pitched* {foe} out of the chariot.
  foe.mounted -foe.chariot: |
    {shaft} from {name} *knocked* {foe} *from the saddle*.

# {name} has moved into contact with {foe}. Others may do so in the same turn.
saga-closes:
  any: |
    {name} closed with {foe}.
    {name} came within reach of {foe}.
  first -foe.leader!: |
    The first to close was {name}, who went for {foe}.
    {name} was the first to reach the enemy, and met {foe}.
    The melee began when {name} reached {foe}.
    {name} crossed the last few yards and set upon {foe}.
  first foe.leader -leader!: |
    The first to close was {name}, who went for the enemy's leader, {foe}.
    {name} began the melee, and chose no less a foe than {foe}.
  first leader -foe.leader!: |
    {name} led from the front, and went straight for {foe}.
    {name} was first in, as a leader should be, and met {foe}.
  first chariot!: |
    {name} drove the chariot straight at {foe}.
  first berserker!: |
    {name} could wait no longer, and rushed upon {foe}.
  leader foe.leader!: |
    {name} closed with {foe}, leader against leader.
    The two leaders met when {name} came up against {foe}.
    {name} made for the other leader, {foe}.
    {name} went for {foe}, chief against chief.

saga-form-up:
  -again: |
    {name} cried "Form up!" and {walled} stood shoulder to shoulder in a *shieldwall*.
    At a word from {name}, {walled} warriors closed up into a *shieldwall*.
    {name} ordered a *shieldwall*.
  -again named: |
    {name} gave the word, and {band} made a *shieldwall*.
    "Shields!" called {name}, and {band} formed a *wall*.
    On {name's} order {band} locked shields in a *wall*.
  again: |
    {name} got the *wall* together again.
    Once more {name} called for the *shieldwall*.

duel-feint: |
  {name} feinted [high|low], and {foe} moved to meet it.
  {name} made as if to strike, and drew {foe's} guard aside.
  {name} dropped a shoulder, and {foe} guarded the wrong side.
  {name} glanced at {foe's} legs, and {foe} covered them.
  {name} pretended to slip, and {foe} was taken in.
  {name} fooled {foe} with a feint.
  A false stroke from {name} drew {foe} off guard.

# It follows a parry, and a wound follows it.
duel-riposte: |
  {foe} struck, and {name} parried and came straight back.
  {name} turned a blow aside, and {foe} was left off balance.
  {foe} struck too eagerly, and {name} was waiting with the parry.
  {name} caught a stroke from {foe} and threw it wide.
  {foe} lunged, and {name} parried.

duel-move:
  any: |
    {name} came on.
    {name} moved up.
  run: |
    {name} came on at speed.
    {name} hurried forward.
  back!: |
    {name} gave ground.
    {name} backed away to keep the distance.

duel-aim: |
  {name} took careful aim.
  {name} kept still and judged the distance.

duel-reload: |
  {name} made ready to shoot again.

# A clause: the deed alone, with the foe's name.
fells:
  -shot: |
    *struck down* {foe}
    *felled* {foe}
    *laid* {foe} *low*
    *brought* {foe} *down*
    *stretched* {foe} *on the grass*
  -shot blade: |
    *cut down* {foe}
  -shot point: |
    *felled* {foe} with a spear-thrust
  -shot axe: |
    *hewed* {foe} *down*
  -shot blunt: |
    *clubbed* {foe} *to the ground*
  shot: |
    *dropped* {foe} with {shaft}
    *brought* {foe} *down* with {shaft}
    *felled* {foe} with {shaft}

# A fall in a skirmish, with what led to it. Its scene has just one of the facts that come first.
saga-fall:
  by-the-last: |
    {name}, with no friend left standing, <fells>.
    {name} was now the last of {band}, but fought on and <fells>.
  next: |
    {name} turned to the next foe, and <fells>.
    {name} was not done, and <fells>.
    Next {name} <fells>.
  avenging: |
    {name} <fells>, and so avenged {avenged}.
    {avenged} was soon avenged, for {name} <fells>.
    To avenge {avenged}, {name} <fells>.
  ending: |
    {name} <fells>, and there was nobody left to fight.
    The fight ended when {name} <fells>.
    {name} <fells>, and it was over.
  winning: |
    {foe} stood at bay with the whole final to carry, and *fell* at last to {name}.
    Every eye was on {foe}, who would not yield, and who *fell* to {name} still fighting.
    The front row started to its feet as {name} <fells>.
  answering shot: |
    {foe} wounded {name}, and was *brought down* in return with {shaft}.
  answering -shot: |
    {name} took a wound from {foe}, but struck back, and it was {foe} who *fell*.
    {foe} wounded {name}, and was *struck down* in return.
    {foe} drew blood from {name}, but *fell* to the answering blow.
  helped: |
    {helper} wounded {foe}, who *fell* to {name} soon after.
    {foe}, just hurt by {helper}, *fell* to {name}.
    {foe} was wounded by {helper}, and then *felled* by {name}.
    {foe} took wounds from {helper} and from {name}, and *went down*.
  helped -shot: |
    {helper} drew blood from {foe}, and {name} dealt the *felling blow*.
    {helper} and {name} *brought down* {foe} between them.
    {foe} *fell* to {name}, after a wound from {helper}.
  wearing: |
    {foe} took {wounds} wounds from {name}, and *went down*.
  wearing -shot: |
    {name} drew blood, pressed on, and <fells>.
    {name} *felled* {foe} with {wounds} blows in quick succession.
    {name} wounded {foe}, who *fell* to a further stroke.
  wearing shot: |
    {name} hit {foe} with {wounds} shots in a row, and {foe} *fell*.
  reaping: |
    {foe} *fell*, {name's} {nth} victim of the fight.
    {foe} was the {nth} to *fall* to {name}.

# The fight's hero, when he felled two or more, and more than anyone else.
saga-hero:
  -lost -victim: |
    No one did more than {name}, who felled {felled}.
    {name} had felled {felled}, more than anyone else on the field.
    A verse was made about {name}, who had felled {felled}.
    {band} owed most to {name}, who had brought down {felled}.
  -lost victim: |
    The chief honour went to {name}, who had felled {felled}, {victim} among them.
    {name} had felled {felled}, and one of those was {victim}, the leader of {foe}.
    Most of the praise went to {name}, who had brought down {felled}, including {victim}.
  lost -victim: |
    Though on the losing side, {name} had felled {felled}, more than anyone else.
    Nobody on either side had felled as many as {name}, who brought down {felled} for {band}.
  lost victim: |
    In a losing fight {name} had felled {felled}, {victim} among them.
    Even in defeat {name} had felled the most: {felled}, including {victim}.
  nameless!: |
    One warrior of {band} had felled {felled}, and is known to the saga only as {name}.
    One of {band} had felled {felled}, and deserved a better name than {name}.

# The final has ended with this blow.
saga-last-blow:
  any: |
    For one breath nobody made a sound, and then the roar put up every raven for a mile.
    The onlookers poured on to the field, and {name} vanished among them.
    Spear-butts drummed on the earth all round the field as {name} looked up.
    {foe} tried once to rise, and lay back. Then the shouting began.
    {name} stayed on guard until it was plain that {foe} would not get up.
    Children who saw that blow were still acting it out at midwinter.
    Caps flew, and the cheer was heard at the farthest tents.
    Those at the back knew what had happened from the shout of those in front.
  -shot weapon: |
    {name} raised the {weapon} to the sky, and the whole field answered.
    Slowly {name} lowered the {weapon}, as if it had only now grown heavy.
    {name} let the {weapon} fall, and the cheering broke.
    People crowded in afterwards just to touch {name's} {weapon}.
    That {weapon} was given a name the same night.
    {name} planted the {weapon} in the turf, and the roar went up.
    {name's} {weapon} hung in the air a moment longer, but there was no more need of it.
    For years afterwards the {weapon} that did it was shown to guests.
    A roar went up before {name} had lowered the {weapon}.
