# One attack or shot, from the side of the model who made it. Only a warband of one has pronouns.
# A fallen model is out of the fight, and never dead. A blow says nothing of who came to whom.
# `old-wound`: the reader has been told of a wound that the foe took in an earlier turn.
# `fresh-wound`: the foe has been wounded in this turn. `again`: a second light wound, so grievous.
# {hurt} is what gave an earlier wound in this turn, and {helper} the friend who dealt it.
# A `duel` is told with the clauses of strokes.yaml and wounds.yaml.
offers:
  facts: >
    named leader alone berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    mighty parry feinted tattoo solid narrow wide outright again
    shot far thrown close aimed large range cover melee moved wounded trained shoot
    first back run by-the-last next avenging answering helped wearing reaping ending
    pressing replying dazed unsteady after-feint after-riposte winning
    winning-ploy winning-reply deceived old-wound fresh-wound nameless lost fell
    duel plain buckler warded persisting returning alike miss turned stunned
  words: weapon band shaft felled walled avenged helper wounds nth victim hurt

blow-miss:
  parry -plain: |
    <duel-lead> <duel-swing>, but {foe} <duel-parry>.
    <duel-lead> <duel-swing>; {foe} <duel-parry>.
  parry plain: |
    <duel-lead> <duel-swing>, but {foe} <duel-parry>.
    <duel-blow>; {foe} <duel-parry>.
    <duel-met>.
    <duel-stopped>.
  -parry -plain: |
    <duel-lead> <duel-swing>, but {foe} <duel-dodge>.
    <duel-lead> <duel-swing>; {foe} <duel-dodge>.
  -parry plain: |
    <duel-lead> <duel-swing>, but {foe} <duel-dodge>.
    <duel-blow>; {foe} <duel-dodge>.
    {foe} [dodged|stepped away from|twisted clear of] <a-blow> from {name}.
    <a-blow> from {name} [met only air|went wide|fell short].

blow-turned:
  -plain: |
    <duel-lead> <duel-stroke>, but <duel-harmless>.
  plain: |
    <duel-lead> <duel-stroke>, but <duel-harmless>.
    <duel-blow>, but <duel-harmless>.
    <duel-spent>.

blow-stunned: |
  <duel-lead> <duel-stroke>, and <duel-stun>.
  <duel-blow>, and <duel-stun>.

blow-light:
  duel: |
    <duel-lead> <duel-stroke>, and <duel-light>.
    <duel-blow>, and <duel-light>.
    <duel-blow>; <duel-light>.
  -duel: |
    {name} gave {foe} a *light wound* with <a-blow>.
    {name} got past {foe's} guard and *drew blood* with <a-blow>.
    {foe} took a *light wound* in the [arm|shoulder|thigh] from {name}.
    <a-blow> from {name} *bloodied* {foe}.
  -duel blade: |
    {name} cut {foe's} [forearm|cheek|shin]: a *light wound*.
    {name} *nicked* {foe} with the tip of the {weapon}.
  -duel knife: |
    {name} *scored* {foe's} ribs with the {weapon}.
  -duel point: |
    {name} *pricked* {foe} in the [thigh|shoulder] with the spear.
  -duel axe: |
    {name} *grazed* {foe} with the horn of the axe.
  -duel mighty: |
    {name} struck a mighty blow, and {foe} was lucky to get off with a *light wound*.
  -duel tattoo: |
    With the luck of the blue tattoos, {name} *drew blood* from {foe}.

blow-grievous:
  duel: |
    <duel-lead> <duel-stroke>, and <duel-grievous>.
    <duel-blow>, and <duel-grievous>.
    <duel-blow>; <duel-grievous>.
  -duel -again: |
    {name} [dealt|gave] {foe} a [*grievous wound*|*deep wound*|*fearful wound*] with <a-blow>.
    <a-blow> from {name} left {foe} [*sorely hurt*|*badly wounded*|*grievously hurt*].
    {foe} was *badly wounded* in the [side|hip|shoulder] by <a-blow> from {name}.
    {foe} took <a-blow> from {name}, and fought on *grievously hurt*.
  -duel -again blade: |
    {name} cut {foe} to the bone with the {weapon}: a *grievous wound*.
    {name} hewed at {foe}, and the {weapon} *bit deep*.
  -duel -again knife: |
    {name} stabbed at {foe}, and the {weapon} *went deep*.
  -duel -again point: |
    {name} drove the spear into {foe's} side: a *grievous wound*.
    {name} thrust at {foe}, and the spear *went deep*.
  -duel -again axe: |
    {name} swung at {foe}, and the axe *bit deep*.
  -duel -again heavy: |
    {name} swung with both hands, and left {foe} *sorely hurt*.
  -duel -again blunt: |
    {name} swung the staff, and {foe} felt bones break: a *grievous wound*.
  -duel -again foe.mail -fists -blunt: |
    {name} burst {foe's} mail with <a-blow>, and left a *grievous wound* beneath it.
  -duel again: |
    <second-wound>

blow-fallen:
  duel -winning -winning-ploy -winning-reply: |
    <duel-lead> <duel-stroke>, and <duel-fall>.
    <duel-blow>, and <duel-fall>.
    <duel-blow>; <duel-fall>.
  duel winning: |
    <duel-winning>
  duel winning-ploy: |
    <duel-winning>
  duel winning-reply: |
    <duel-winning>
  -duel: |
    {name} <fells>.
    {name} [saw an opening|spotted a gap|seized a chance|waited for the moment] and <fells>.
    {foe} was <felled> by <a-blow> from {name}.
    {name} [found a way in|kept at it|proved the stronger|pressed hard], and <fells>.
  -duel heroic: |
    {foe} did not flinch, and was <felled> by <a-blow> from {name}.
    {foe} fought bravely until <felled> by <a-blow> from {name}.
  -duel outright -fresh-wound -old-wound -foe.mounted: |
    {name} *felled* {foe} with <a-blow> that was long talked of.
    {name} struck home with <a-blow>, and {foe} *dropped* without a sound.
    {name} caught {foe} off balance with <a-blow>, and {foe} *went down* hard.
  -duel old-wound -foe.mounted: |
    {foe}, already wounded, *fell* to <a-blow> from {name}.
    {foe} was bleeding already, and *sank down* under <a-blow> from {name}.
  -duel blade -foe.mounted: |
    {name's} {weapon} flashed, and {foe} *fell* full length.
    {foe} *fell* to {name's} {weapon}.
  -duel point -foe.mounted: |
    {name} drove the spear home, and {foe} *went down*.
    {foe} *fell* to {name's} spear.
    {name} thrust low with the spear, and {foe} *toppled*.
  -duel axe -foe.mounted: |
    {name's} axe rose and fell, and {foe} *dropped*.
  -duel heavy -foe.mounted: |
    {name} swung with both hands and *swept* {foe} *to the ground*.
  -duel berserker: |
    {name}, in the grip of the fury, <fells>.
    {name} [gave a howl|roared|bellowed] and <fells>.
  -duel mighty: |
    {name} [held nothing back|struck with full force], and <fells>.
  -duel feinted: |
    {name} made an opening with a feint, and <fells>.
  -duel tattoo: |
    {name} had the luck of the blue tattoos, and <fells>.
  -duel chariot!: |
    {name} [leaned from|leaned out of|stood tall in] the chariot and <fells>.
  -duel mounted -chariot!: |
    {name} leaned from the saddle and <fells>.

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
    {foe} flinched as {shaft} from {name} *scored* [an arm|a shoulder|a thigh].
    {name} picked out {foe}, and *drew blood* with {shaft}.
    {foe} was *nicked* in the [calf|neck|forearm] by {shaft} from {name}.
    {shaft} came in from {name}, and left {foe} *bleeding a little*.
  far: |
    From further off than seemed possible, {name} *grazed* {foe} with {shaft}.
  melee: |
    {name} sent {shaft} into the melee and *drew blood* from {foe}.

shot-grievous:
  -again: |
    {name} gave {foe} a *grievous wound* with {shaft}.
    {foe} was [*sorely hurt*|*badly wounded*|*gravely hurt*] by {shaft} from {name}.
    {name} sent {shaft} at {foe}, who was *grievously wounded*.
    {foe} took a *grievous wound* when {shaft} from {name} struck home.
    {name} hit {foe} with {shaft}, and the *wound was grievous*.
  -again far: |
    {name} had the eye of a hawk, and from far off *badly wounded* {foe} with {shaft}.
  -again aimed: |
    {name} had taken careful aim, and *badly wounded* {foe} with {shaft}.
  again: |
    <second-wound>

shot-fallen:
  any: |
    {name} *brought down* {foe} with {shaft}.
    {shaft} from {name} *dropped* {foe} in the grass.
    {foe} *fell* to {shaft} from {name}.
    {name} sent {shaft} at {foe}, who *went down*.
    {shaft} from {name} struck {foe}, who *fell* at once.
    {name} let fly with {shaft}, and *laid* {foe} *low*.
  old-wound: |
    {foe}, who was bleeding already, *fell* to {shaft} from {name}.
  far: |
    It was a shot for the songs: from beyond all common range {name} *brought down* {foe} with {shaft}.
  close: |
    From a few paces away {name} *felled* {foe} with {shaft}.
  melee: |
    {name} sent {shaft} into the melee and *brought down* {foe}.
  cover -foe.chariot: |
    Cover did not save {foe}, whom {name} *brought down* with {shaft}.
  foe.chariot!: |
    {shaft} from {name} *pitched* {foe} out of the chariot.
  foe.mounted -foe.chariot!: |
    {shaft} from {name} *knocked* {foe} *from the saddle*.

# {name} has moved into contact with {foe}. Others may do so in the same turn.
saga-closes:
  any: |
    {name} closed with {foe}.
    {name} came within reach of {foe}.
  first -foe.leader -mounted!: |
    The first to close was {name}, who went for {foe}.
    {name} was the first to reach the enemy, and met {foe}.
    The melee began when {name} reached {foe}.
    {name} crossed the last few yards and set upon {foe}.
  first foe.leader -leader -mounted!: |
    The first to close was {name}, who went for the enemy's leader, {foe}.
    {name} began the melee, and chose no less a foe than {foe}.
  first leader -foe.leader -mounted!: |
    {name} led from the front, and went straight for {foe}.
    {name} was first in, as a leader should be, and met {foe}.
  chariot!: |
    {name} drove the chariot straight at {foe}.
    With wheels bouncing over the turf, {name} bore down on {foe} in the chariot.
    {name} took the chariot into the fight, and came up against {foe}.
  mounted -chariot!: |
    {name} rode straight at {foe}.
    Clods flew from the hooves as {name} rode at {foe}.
    {name} came in on horseback, and made for {foe}.
  first berserker -mounted!: |
    {name} could wait no longer, and rushed upon {foe}.
  leader foe.leader -mounted!: |
    {name} closed with {foe}, leader against leader.
    The two leaders met when {name} came up against {foe}.
    {name} made for the other leader, {foe}.
    {name} went for {foe}, chief against chief.
    {name} sought out {foe}, as one leader should another.
    Now {name} [reached|found] the other [leader|chief], {foe}.

saga-form-up:
  -again: |
    {name} cried "Form up!" and {walled} stood shoulder to shoulder in a *shieldwall*.
    At a word from {name}, {walled} warriors closed up into a *shieldwall*.
    {name} called for a *shieldwall*, and the rims clashed together.
    Board lapped over board as {name} dressed the *shieldwall*.
  -again named: |
    {name} gave the word, and {band} made a *shieldwall*.
    "Shields!" called {name}, and {band} formed a *wall*.
    On {name's} order {band} locked shields in a *wall*.
  again: |
    {name} got the *wall* together again.
    Once more {name} called for the *shieldwall*.

# With `persisting`, {name} has been seen to feint before in this fight.
duel-feint:
  persisting -returning: |
    {name} feinted again.
    {name} tried another feint.
    Once more {name} drew {foe's} guard with a feint.
    {name} went back to feinting.
  -persisting -returning: |
    {name} feinted [high|low], and {foe's} guard [followed|was drawn off].
    {name} made as if to strike, and drew {foe's} guard [aside|wide].
    {name} dropped a shoulder in a feint, and {foe} guarded the wrong side.
    {name} feinted at the [legs|face], and {foe} [was taken in|was fooled|flinched].
    {name} showed {foe} a stroke that never came.
  returning: |
    {name} answered with a feint of {his} own.
    {name} feinted in return.

# {name} parries, and his riposte is told next.
duel-riposte:
  -foe.plain: |
    <foe.duel-lead> <foe.duel-swing>, but {name} <foe.duel-parry>.
    <foe.duel-lead> <foe.duel-swing>; {name} <foe.duel-parry>.
  foe.plain: |
    <foe.duel-lead> <foe.duel-swing>, but {name} <foe.duel-parry>.
    <foe.duel-met>.
    <foe.duel-stopped>.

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

# A clause: the deed, with the foe's name and the weapon.
fells:
  -foe.mounted: |
    [*struck down*|*felled*|*dropped*|*toppled*|*brought down*] {foe} with <a-blow>
    [*brought* {foe} *down*|*laid* {foe} *low*|*sent* {foe} *sprawling*|*put* {foe} *on the ground*|*stretched* {foe} *on the grass*] with <a-blow>
  -shot -foe.mounted: |
    [landed|got in] <a-blow> that [*felled*|*dropped*|*toppled*|*brought down*] {foe}
  -shot blade -foe.mounted: |
    [*cut*|*hewed*] {foe} *down* with the {weapon}
  -shot point -foe.mounted: |
    *speared* {foe} *to the ground*
  -shot axe -foe.mounted: |
    [*hewed*|*chopped*] {foe} *down* with the axe
  -shot blunt -foe.mounted: |
    *clubbed* {foe} *to the ground*
  foe.chariot: |
    [*tumbled*|*knocked*|*threw*] {foe} *out of the chariot* with <a-blow>
    *pitched* {foe} *over the chariot rail* with <a-blow>
  foe.mounted -foe.chariot: |
    [*knocked*|*swept*|*tumbled*] {foe} *from the saddle* with <a-blow>
    *unhorsed* {foe} with <a-blow>

# A fall in a skirmish, with what led to it. Its scene has just one of the facts that come first.
saga-fall:
  by-the-last: |
    {name}, with no friend left standing, <fells>.
    {name} was now the last of {band}, but fought on and <fells>.
  next: |
    {name} [turned to|rounded on|swung to face] [the next foe|another foe], and <fells>.
    {name} [was not done|did not stop there], and <fells>.
  avenging: |
    {name} <fells>, [and so avenged|to avenge|in revenge for] {avenged}.
    {avenged} was soon avenged, for {name} <fells>.
    To avenge {avenged}, {name} <fells>.
  ending: |
    {name} <fells>, and there was nobody left to fight.
    The fight ended when {name} <fells>.
    {name} <fells>, and it was over.
  winning: |
    {foe} stood at bay with the whole final to carry, and was <felled> at last by <a-blow> from {name}.
    Every eye was on {foe}, who would not yield until <felled> by <a-blow> from {name}.
    The front row started to its feet as {name} <fells>.
  answering: |
    {foe} wounded {name} with {hurt}, and was <felled> in return by <a-blow>.
    {name} took {hurt} from {foe}, but answered with <a-blow>, and it was {foe} who was <felled>.
    {foe} drew blood from {name} with {hurt}, only to be <felled> by <a-blow>.
  helped -alike: |
    {foe}, just hurt by {hurt} from {helper}, was <felled> by <a-blow> from {name}.
    {foe} took {hurt} from {helper}, then <a-blow> from {name}, and was <felled>.
    {foe} stayed up after {hurt} from {helper}, but was <felled> by <a-blow> from {name}.
  helped alike: |
    {foe} took {hurt} from {helper} and another from {name}, and was <felled>.
    {hurt} from {helper} wounded {foe}, who was then <felled> by another from {name}.
  helped alike -foe.mounted: |
    {helper} and {name}, each with {hurt}, *brought down* {foe} between them.
  wearing -shot: |
    {name} drew blood, [pressed on|kept at it|struck again|followed up], and <fells>.
    {name} [wounded|bloodied] {foe} and [struck again|kept on|pressed the attack], until {foe} was <felled> by <a-blow>.
  wearing shot: |
    {name} hit {foe} with {wounds} shots in a row, and {foe} was <felled>.
  reaping: |
    {foe}, <felled> by <a-blow>, was {name's} {nth} victim of the fight.
    {foe} took <a-blow>, and was the {nth} to be <felled> by {name}.

# The fight's hero, when he felled two or more, and more than anyone else.
saga-hero:
  -lost -victim: |
    No one did more than {name}, who felled {felled}.
    {name} had felled {felled}, more than anyone else on the field.
    A verse was made about {name}, who had felled {felled}.
    {band} owed most to {name}, who had brought down {felled}.
  -lost victim: |
    [The chief honour went to|The best of the winners was|None outdid] {name}, who had [felled|struck down] {felled}, [including|not least] {victim}.
    {name} had felled {felled}, and one of those was {victim}, the leader of {foe}.
    [Most of the praise went to|The loudest cheers were for] {name}, who had [brought down|accounted for|felled] {felled}, {victim} among them.
  lost -victim: |
    Though on the losing side, {name} had felled {felled}, more than anyone else.
    {name} had brought down {felled} for {band}, more than any of the winners.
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
