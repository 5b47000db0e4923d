# One attack or shot, from the side of the model who made it. Only a warband of one has pronouns.
# A fallen model is out of the fight, and never dead.
offers:
  facts: >
    named leader alone berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    mighty parry feinted tattoo solid narrow wide outright again
    shot far thrown close aimed large range cover melee moved wounded trained shoot
    first back run by-the-last next avenging answering helped wearing reaping ending
    pressing replying after-feint after-riposte lost fell
  words: weapon band shaft felled walled avenged helper wounds nth victim total

blow-miss:
  -parry: |
    {name} struck, and {foe} was not there.
    {name} went for {foe} and found only air.
    {name} struck, and {foe} [slipped|stepped|swayed] aside.
    {name} swung at {foe}, and misjudged the distance.
    {name} struck high, and {foe} ducked under it.
  -parry wide: |
    {name} lunged so wildly that {foe} had time to watch it go by.
    {name} stumbled in striking, and the blow went nowhere.
  narrow: |
    {name} missed {foe} by the breadth of a straw.
    {name} came so near that {foe} felt the wind of it.
  parry: |
    {name} struck, and {foe} [turned|beat|put] the blow aside.
    {name} tried [high|low], but {foe} was there first.
    {name} came on hard, and {foe} parried.
    {name} drove in, and {foe} gave a step and parried.
    {name} looked for a way in, and {foe} shut it.
  parry foe.shield: |
    {name} struck, and {foe} caught it on the shield-boss.
    {name} knocked splinters from the rim of {foe's} shield, and no more.
  parry blade foe.blade: |
    {name} cut at {foe}, and blade met blade.
  parry point: |
    {name} thrust, and {foe} knocked the spear-point wide.
  mighty!: |
    {name} put everything into one blow, and {foe} escaped it.
    {name} struck a blow to fell an ox, but it did not land.
    {name} swung as if to end it there, and missed.
    {name} gathered for a mighty stroke, and {foe} was ready for it.
  feinted!: |
    {name} made an opening with a feint, and then missed it.
    {name} feinted and struck, but {foe} twisted clear.

blow-turned:
  -solid: |
    {name} landed a blow, but there was no weight behind it.
    {name} caught {foe} a glancing blow.
    {name} touched {foe}, at the very end of the stroke.
    {foe} rolled with a blow from {name}, and took no hurt.
  solid foe.armour: |
    {name} struck true, and only good war-gear kept {foe} whole.
    {name} beat {foe's} guard fairly, but not the armour behind it.
  any: |
    {name} got through to {foe}, and did no harm.
    {name} reached {foe}, but it was no more than a bruise.
  foe.armour: |
    {name} struck home, but {foe's} war-gear held.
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
    {name} hit {foe} with all {his} strength, and it was not enough.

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
    {name} found an opening and *drew blood* from {foe}.
    {name} got past the guard of {foe} and *drew blood*.
    {name} *wounded* {foe} in the [arm|shoulder|thigh], though not deeply.
  blade: |
    {name} laid open {foe's} [forearm|cheek|shin]: a *light wound*.
    {name} *nicked* {foe} with the tip of the {weapon}.
  knife: |
    {name} came in close and *scored* {foe's} ribs with the {weapon}.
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
    The real blow came in behind, and {foe} *bled*.
    That left an opening, and {foe} had a *light wound* before it could be closed.
  after-riposte!: |
    The answer was too quick for {foe}, and *drew blood*.
    The return stroke gave {foe} a *light wound*.
  replying!: |
    {name} answered at once, and *drew blood* in {his} turn.
    {name} struck back, and gave {foe} a *light wound*.
  tattoo: |
    The blue tattoos guided {name's} hand, and {foe} *bled* for it.

blow-grievous:
  any: |
    {name} dealt {foe} a *grievous wound*.
    {name} struck {foe} so that the blood ran into the grass: a *grievous wound*.
    {name} found a gap and left {foe} *sorely hurt*.
    {name} *hurt* {foe} badly, and all who saw it knew as much.
    {name} gave {foe} a *grievous wound*, and the scar would last a lifetime.
  blade: |
    {name} cut {foe} to the bone with the {weapon}: a *grievous wound*.
    {name} hewed at {foe}, and the {weapon} *bit deep*.
  knife: |
    {name} got under the guard of {foe}, and the {weapon} *went deep*.
  point: |
    {name} drove the spear into {foe's} side: a *grievous wound*.
    {name} thrust at {foe}, and the spear *went deep*.
  axe: |
    {name} swung at {foe}, and the axe *bit deep*.
  heavy: |
    {name} swung with both hands, and {foe} was *sorely hurt*.
  blunt: |
    {name} swung the staff, and {foe} felt bones break: a *grievous wound*.
  foe.mail: |
    {name} burst {foe's} mail and left a *grievous wound* beneath it.
  berserker: |
    {name} came on howling, and left {foe} *sorely hurt*.
  mighty: |
    {name} put everything into one blow, and {foe} was *grievously hurt*.
  again -pressing -replying -after-feint -after-riposte!: |
    {name} caught {foe}, who had taken a scratch earlier and was now *sorely hurt*.
    {foe} had been cut once already, and a blow from {name} made the harm *grievous*.
    {foe} had been lightly wounded before, and {name} now left {foe.him} *grievously hurt*.
  after-feint!: |
    The real blow came in behind, and left {foe} *sorely hurt*.
    It cost {foe} dearly, for the true stroke left {foe.him} *grievously wounded*.
  after-riposte!: |
    The return stroke went home, and {foe} was *sorely hurt*.
    The answer left {foe} *grievously wounded*.
  pressing!: |
    A second wound followed the first, and {foe} was *sorely hurt*.
    Another came before {foe} could recover, and now the harm was *grievous*.
  replying!: |
    {name} struck back, and left {foe} *sorely hurt*.
    {name} paid it back, and {foe} was *grievously wounded*.

blow-fallen:
  any: |
    {name} <fells>.
    {name} saw an opening and <fells>.
    {name} struck, and {foe} *fell*.
  outright: |
    {name} *felled* {foe} with a blow that was long talked of.
    {name} struck so hard that {foe} *dropped* without a sound.
    {name} made one clean stroke, and {foe} *fell* to it.
    {name} caught {foe} off balance, and {foe} *went down* at the blow.
  -outright: |
    {foe}, weak from an earlier wound, *fell* to a blow from {name}.
    {name} struck {foe}, who had been wounded before and now *sank to the ground*.
    {name} reached {foe}, who was hurt already and now *fell*.
  after-feint!: |
    The true blow followed, and {foe} *fell* to it.
    Through the opening {name} <fells>.
  after-riposte!: |
    The return stroke *felled* {foe}.
    The answer came too fast to stop, and {foe} *fell*.
  pressing!: |
    {name} followed it up and <fells>.
    At the next stroke {name} <fells>.
    {name} gave no respite, and with another blow <fells>.
    There was no time to recover, for {name} came in again and <fells>.
  replying!: |
    Hurt as {he} {was/were}, {name} struck back and <fells>.
    {name} took it, kept {his} feet, and <fells>.
  blade: |
    {name} hewed at {foe}, who *fell* full length.
  knife: |
    {name} closed breast to breast with {foe}, and {foe} *fell* to the {weapon}.
  point: |
    {name} leaned on the spear, and {foe} *went down* on the end of it.
  axe: |
    {name} *felled* {foe} with the axe.
  heavy: |
    {name} swung with both hands and *swept* {foe} *to the ground*.
  fists: |
    {name} *felled* {foe} with bare hands, which few believed who had not seen it.
  berserker: |
    The fury was on {name}, who <fells>.
    {name} came in howling and *bore down* {foe}.
  mighty outright: |
    {name} heaved up one mighty blow, and {foe} *fell* under it.
  feinted -alone: |
    {name} made a feint, and through the gap <fells>.
  tattoo: |
    The blue tattoos guided the hand of {name}, who <fells>.
  chariot: |
    {name} leaned from the chariot and *struck down* {foe}.
  mounted -chariot: |
    {name} leaned from the saddle and *struck down* {foe}.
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
    {name} let fly, and {foe} was *grievously wounded* by {shaft}.
  far: |
    {name} had the eye of a hawk, and from far off left {foe} *sorely hurt* with {shaft}.
  aimed: |
    {name} had taken long over the aim, and *grievously hurt* {foe} with {shaft}.
  again!: |
    {foe} had been scratched earlier, and {shaft} from {name} now left {foe.him} *sorely hurt*.
    {shaft} from {name} found {foe}, who was lightly hurt already, and made the harm *grievous*.
    {name} shot {foe}, who was bleeding already and now was *sorely hurt*.

shot-fallen:
  any: |
    {name} *brought down* {foe} with {shaft}.
    {shaft} from {name} *dropped* {foe} in the grass.
    {name} let fly, and {foe} *fell* to {shaft}.
    {name} sent {shaft} at {foe}, who never saw it coming and *went down*.
  -outright: |
    {foe} was hurt already, and *fell* to {shaft} from {name}.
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
  first -leader!: |
    {name} was first across the field, and met {foe}.
    The first to close was {name}, who went for {foe}.
    {name} was the first to reach the enemy, and went for {foe}.
    The fight began in earnest when {name} closed with {foe}.
    {name} crossed the last few yards and fell upon {foe}.
  first leader -foe.leader!: |
    {name} outran the rest and met {foe}.
    {name} led from the front, and went straight for {foe}.
    The fight began in earnest when {name} closed with {foe}.
    {name} was first in, as a leader should be, and met {foe}.
  first chariot!: |
    {name} drove the chariot straight at {foe}.
  first berserker!: |
    {name} could wait no longer, and rushed upon {foe}.
  leader foe.leader!: |
    {name} sought out {foe}, leader against leader.
    The two leaders met: {name} and {foe}.
    {name} made for the other leader, {foe}.
    {name} pushed through to {foe}, chief to chief.

saga-form-up:
  -again: |
    {name} cried "Form up!" and {walled} stood shoulder to shoulder in a *shieldwall*.
    At a word from {name} the shields were locked in a *wall* of {walled}.
    {name} called for the *shieldwall*, and it was made.
  -again named: |
    {name} gave the word, and {band} made a *shieldwall*.
    "Shields!" called {name}, and {band} closed up into a *wall*.
  again: |
    {name} got the *wall* together again.
    Once more {name} called for the *shieldwall*.

duel-feint: |
  {name} feinted [high|low], and {foe} went with it.
  {name} made as if to strike, and drew {foe's} guard aside.
  {name} dropped a shoulder, and {foe} believed it.
  {name} glanced at {foe's} legs, and {foe} covered them.
  {name} let a foot seem to slip, and {foe} was taken in.

# It follows a parry, and a wound follows it.
duel-riposte: |
  {foe} struck, and {name} parried and came straight back.
  {name} turned a blow aside, and it left {foe} overreached.
  {foe} came in too eagerly, and {name} was waiting with the parry.
  {name} caught a stroke from {foe} and threw it wide.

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
    *felled* {foe} with the {weapon}
  -shot point: |
    *speared* {foe} *to the ground*
  -shot axe: |
    *hewed down* {foe}
  -shot blunt: |
    *clubbed* {foe} *to the ground*
  shot: |
    *shot down* {foe}
    *dropped* {foe} with {shaft}
    *brought* {foe} *down* with {shaft}

# A fall in a skirmish, with what led to it. Its scene has just one of these facts.
saga-fall:
  by-the-last: |
    {name}, with no friend left standing, <fells>.
    {name} fought on alone, and <fells>.
  next: |
    {name} turned to the next, and <fells>.
    {name} was not done, and <fells>.
    In the same breath {name} <fells>.
  avenging: |
    {name} <fells> [in payment for|to avenge] {avenged}.
    {avenged} was soon avenged, for {name} <fells>.
    {name} had seen {avenged} fall, and now <fells>.
  ending: |
    At last {name} <fells>, and there was nobody left to fight.
    The fight ended when {name} <fells>.
    {name} <fells>, and it was over.
  answering: |
    {name} took a wound from {foe}, but struck back, and it was {foe} who *fell*.
    {name} took a wound, struck back, and <fells>.
    {foe} wounded {name}, and was *struck down* in return.
  helped: |
    {helper} wounded {foe}, who *fell* to {name} a moment later.
    {foe} was *brought down* by {helper} and {name} together.
    {foe} took one wound from {helper} and another from {name}, and *went down*.
    {helper} drew blood from {foe}, and {name} *finished the work*.
    {foe} was wounded by {helper}, and then *felled* by {name}.
  wearing: |
    {name} struck home more than once, and <fells>.
    {name} drew blood, pressed on, and <fells>.
    With {wounds} wounds in quick succession {name} <fells>.
    {foe} took {wounds} wounds from {name}, and *went down*.
  reaping: |
    {name} had felled others already, and now <fells>.
    {foe} was the {nth} to *fall* to {name}.

# The fight's hero, when he felled two or more, and more than anyone else.
saga-hero:
  -lost -victim: |
    No one did more than {name}, who felled {felled}.
    That night {felled} fallen foes were counted to {name}.
    A verse was made about {name}, who had felled {felled}.
    The first cup went to {name}, for {felled} foes down.
  -lost victim: |
    The chief honour was for {name}, who felled {felled}, {victim} among them.
    {name} had felled {felled}, and one of those was {victim}, the leader of {foe}.
    Most of the praise went to {name}, who had felled {felled}, including {victim}.
  lost -victim: |
    The best fighter there was on the losing side: {name} felled {felled}.
    Nobody on either side felled as many as {name}, who put down {felled} for {band}.
  lost victim: |
    The talk afterwards was of {name}, who had felled {felled} in a losing fight, {victim} among them.
    Even in defeat {name} had outdone them all, felling {felled}, of whom one was {victim}.
