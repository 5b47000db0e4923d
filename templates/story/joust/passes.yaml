# Around the strikes of a pass. {score} is the lances before it, {name's} first.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt
    final third-place knockout tableaux defender spare entrant
    origin-empire origin-high-elf origin-wood-elf vow-grail vow-questing
    opening second-pass later last-pass extra-pass one-to-go
    ahead level behind far-behind scoreless hurt together lance mace
    unhorsed knocked-out too-late won well by-impetuous by-wood-elf
    fresh answering several all-missed leading well-ahead opener
  words: nth score lances gap hue race gift lady favour virtue team blows blow

# The run-up. It must not hint at what follows.
charge:
  opening: |
    <signal>, and <away>.
    <signal>; <away>.
    <hush>, and then <away>.
    {name} <readied>; then <signal>.
    <signal>, and {name} <spurred>.
  -opening: |
    <turned>, and <away>.
    <turned>, and {name} <spurred>.
    {name} <readied> and <spurred>.
    <hush> as {name} <readied>.
    <turned>, and <hush>.
  -opening hurt: |
    {name} waved the surgeon away and <spurred>.
    Sitting a little crooked now, {name} <spurred>.
    {name} needed two tries to get the lance into its rest, and then <spurred>.
  -opening behind: |
    With ground to make up, {name} <spurred>.
    {name} took one look at the score and <spurred>.
  -opening ahead: |
    {name}, with a lead to look after, <readied>.
  cry: |
    "{cry}" cried {name}, and <spurred>.
    With a shout of "{cry}", {name} <spurred>.
    {name's} cry of "{cry}" came booming out of the helm, and <away>.
    {name's} "{cry}" carried to the next village, and <away>.
  horse: |
    {name's} horse, {horse}, needed no spur, and came down the tilt like a rockfall.
    {name} said a word in the ear of {his} horse, {horse}, and <away>.
    {name} <readied> while {his} charger, {horse}, tore up the turf.
    {name's} horse, {horse}, knew the trumpet as well as anyone, and was off on the first note.
    {name} pointed {his} horse, {horse}, down the lists and let go.
    {name's} charger, {horse}, reared for the look of the thing, and then <away>.
    Ears flat, the good horse {horse} bore {name} into the charge.
  defender: |
    {name} gave no salute and made no sound, and <away>.
    The great {hue} horse began to move before the trumpet did.
  final!: |
    It seemed that the whole country leaned in as {name} <readied>.
    Nobody was eating now, and nobody was betting. {name} <readied>, and then <away>.
    I found that I had bitten through my pen. Then <signal>, and <away>.
    {name} looked once at the prize and once at {foe}, and then <away>.
    It was so quiet that you could hear the banners, and then <away>.
    Both knights saluted, properly this time, and <away>.

signal:
  any: |
    the marshal dropped his baton
    the trumpet sounded
    the flag fell
    the herald gave the signal
    the marshal cried "Let them go"
    the cord was cut
    the trumpeter found his note at the second attempt
    down came the baton
    the grooms let go and jumped clear
    the marshal gave the word
    the marshal looked left, looked right and lowered his arm
  rain: the trumpet gave a wet sort of bleat
  wind: the wind snatched the flag out of the marshal's hand, which was taken as the signal
  thunder: a mutter of thunder did for a trumpet
  drowsy: the trumpet woke the back rows

away:
  any: |
    the horses sprang away
    two tons of horse and iron got under way
    the lances came slowly down
    the turf began to fly
    the ground started to shake
    trot became canter and canter became gallop
    the gap closed very fast
    both riders came on with a will
    the hooves took up their drumming
    the ale shivered in the cups
    the pair came thundering in
    there was no more time for thinking
    the whole length of the tilt rattled
    they were off
    both came on
    the two closed
  mud: the mud went up in sheets
  rain: the horses came on in two clouds of spray
  sun: the light ran down both lances
  mist: two shapes grew out of the mist
  wind: the mantling streamed out flat behind both helms
  cloud: two bright shields went hurtling through the grey
  sharp: two steel points came level
  final: |
    the two best riders in the field came at each other with all they had
    both horses leapt forward together

hush:
  any: |
    the stands went quiet
    the pieman stopped in mid-cry
    the small boys on the wall left off fighting
    somebody's baby was hushed
    the scorer dipped his pen
    the judges leaned forward
    you could hear the harness creak
    the surgeon looked up from his lunch
    a thousand people breathed in
  rowdy: even the cheap benches shut up
  knowing: the old hands nudged each other
  merry: the piper broke off in the middle of a bar
  partisan: the two camps stopped insulting each other
  final: |
    the whole ground held its breath
    I have never known so many people so quiet
    even the boys in the trees were still

readied:
  any: |
    shut {his} visor with a snap
    settled deeper in the saddle
    weighed the lance and found its balance
    shortened the reins
    rolled {his} shoulders
    took a long look down the tilt
    felt for the stirrups
    said something brief to the horse
    tucked {his} chin behind the shield
    took a fresh grip
    couched {his} lance
    gathered the reins
  lady: |
    touched {lady}'s {favour} for luck
    looked once towards {lady}
  vow-grail: bowed {his} head a moment to the Lady
  origin-high-elf: adjusted a glove that was already perfect
  origin-wood-elf: knotted the reins in the elvish way
  origin-empire: had a squire check every bolt
  rain: shook the water out of {his} visor

spurred: |
  put in the spurs
  came on at a gallop
  was away at once
  sent the horse forward
  charged
  came down the tilt like a bill falling due
  gave the horse its head
  set off in a spatter of turf
  went from a standstill to a gallop in five strides
  bore down on {foe}
  rode at {foe} as if late for something
  rode forward
  came on hard
  spurred forward
  started down the lists

turned: |
  the pair wheeled at the ends of the lists
  round they came again
  the squires stood clear
  the horses were brought about
  girths were tightened
  there was a pause while a stirrup was seen to
  both turned without waiting to be asked
  the marshal waved them on again
  the grooms stamped the divots back
  each took some advice from a squire and ignored it
  the horses blew and sidled back to their marks

# Before the last pass, an extra pass, or a pass that could end a race.
stakes:
  last-pass behind: |
    {name}, <trailing>, turned for the last pass and <resolve>.
    <hush>, for there was one pass left and {name} was <trailing>.
    <trailing>, and with one pass to mend it, {name} <readied>.
    {name} came to the {nth} pass <trailing>, and <resolve>.
    It was the last course, and {name}, <trailing>, <spurred>.
    {name} was <trailing> and running out of joust when <signal>.
    {foe} had only to hold the lead for one more pass, and {name}, who knew it, <readied>.
    Before the last pass {name}, <trailing>, <readied>.
    The board showed {name} <trailing> with one course to run, and <hush>.
  last-pass far-behind: |
    <hush> as {name}, <trailing>, turned to try for something remarkable.
    <trailing>, {name} had little to hope for but an empty saddle, and <spurred>.
  last-pass level -scoreless: |
    It stood at {lances} each with one pass to ride, and <hush>.
    Level at {lances} apiece, the two turned for the {nth} time, and <away>.
    With {lances} each and all to ride for, {name} <readied>.
  last-pass scoreless: |
    The board was still bare at the last pass, and <hush>.
    The scorer had yet to make a mark, and {name}, meaning to change that, <readied>.
    With nothing to either side and one pass left, <away>.
    So far the lances had been purely ornamental, and {name}, with one pass left, <readied>.
    With no score and one course to run, {name} <spurred>.
    <hush>, for one pass remained and neither had scored.
    The crowd had begun to ask for its money back when <turned>.
  extra-pass: |
    They were still level, so <turned>.
    The rules allow no going home on a tie, so there was nothing for it but the {nth} pass, and {name} <readied>.
    The judges conferred, found nothing between the two, and called for more; <away>.
    Now the first to get ahead would win, and {name} <spurred>.
    There was nothing to choose between them, so <turned>.
    The tie took them into the {nth} pass, and <hush>.
    The cooks were told to hold supper, and <away>.
    Somebody had to win, the marshal said, and {name} <spurred>.
  one-to-go -foe.one-to-go: |
    {name} needed one lance more, and <readied>.
    One lance from victory, {name} <spurred>.
    <hush>, for one more lance would give {name} the joust.
    With the score at {score}, {name} could end it here, and <away>.
  one-to-go foe.one-to-go: |
    Each was now a single lance from victory, and <hush>.
    It was {lances} apiece, in a race to {race}, when <signal>.
  extra-pass final!: |
    The final would not be settled in the time allowed, and into the {nth} pass it went, with the whole ground on its feet.
    The tourney now hung on the next good blow, and <hush>.
    On they went, grey with weariness, and {name} <readied>.
    Both horses were white with lather by the {nth} pass, and still <away>.
    Nobody would have blamed either for yielding, but {name} only <readied>.
    The marshal asked whether they wished to rest, and was waved away by both.
  last-pass final level!: |
    So they came all square to the last pass of the last joust, and nobody could have asked for more. <hush>. Then <away>.
  last-pass final behind!: |
    {name} was <trailing>, with one pass left in the whole tourney. <hush>. Then <away>.

trailing: |
  {gap} down
  {gap} behind
  {gap} short
  {gap} adrift
  behind by {gap}
  down by {gap}

resolve: |
  did not look resigned to it
  knew very well what was wanted
  called for a heavier lance
  wasted no breath on a salute
  told {his} squire to stop crying
  was seen to be talking to {himself}
  took {his} time about it

# After an early pass that changed the score. {score} is the new one, and {name} is not behind.
score:
  opener: |
    First lance to {name}.
    So {name} opened the scoring.
    One to {name}, then.
    That put {name} a lance up.
    The scorer made his first mark, on {name's} side.
    {name} had drawn ahead.
    A lance to {name}, and something for {foe} to think about.
    {name} rode back a lance to the good.
    Advantage {name}.
    It was the start that {name} had wanted.
    That left {foe} a lance behind.
    The early lead was {name's}.
  leading -opener: |
    That made it {score} to {name}.
    {name} led, {score}.
    The board now read {score}, in favour of {name}.
  well-ahead: |
    At {score} already, {foe} had a hill to climb.
    It was {score}, and {name} could afford to enjoy the view.
    {foe} looked at the board, which said {score}, and looked again.
    So {name} was out in front, {score}.
  -leading: |
    {lances} each, and the crowd settled in.
    Honours even, at {lances} apiece.
    All that, and they were level.
    So they stood at {lances} each.
    The board showed {lances} each, which settled nothing.

# Between the passes of the final, where `score` has nothing to say. {name} is not behind.
breather:
  -leading: |
    Neither had given an inch, and both rode back to their ends without a glance at the other.
    All round me people let out their breath, and there was still nothing in it.
    The squires had water ready, but {name} would not take it, and so neither would {foe}.
    They were level, and it began to be understood that this might take all that both had.
    [Nobody sat down|Nobody spoke|The noise did not drop] as the two rode back, level after the {nth} pass.
  leading: |
    {name} had the lead, and the prize had never looked so near or so easy to drop.
    {foe} rode back slowly, looking at nobody, with {name's} people already beginning to sing.
    It was {score} to {name}, whose squire could no longer bear to watch.

# {name} strikes first by a Virtue or by birth.
leads:
  any: |
    {gift} gave {name} the first blow.
    {name} got there first, as {gift} allows.
  by-impetuous!: |
    {name}, who has never waited for anything, was there first.
    The impetuous {name} was a full length early, and had the first blow.
    {name} regards the trumpet as a formality, and got in first.
    Patience is not {name's} Virtue, and the first blow was not open to discussion.
    {name} was off like a scalded cat and struck first.
    As usual {name} arrived before anyone was ready.
    Nobody gets a blow in ahead of {name}, who is impetuous by profession.
  by-wood-elf!: |
    {name} covered the ground as wood elves do, without seeming to cross it, and had the first blow.
    The first blow went to {name}, for a wood elf is on you before the echo of the trumpet.
    {name} came out of the start like a hawk off a branch.
    {foe} was still settling the lance when {name} arrived, with the speed of the forest folk.
    You do not get the first blow against a wood elf, and {foe} did not get it against {name}.
    {name} was there first, quick as a stoat.
    Wood elves start fast, and {name} started fast for a wood elf.

# The die is {name's}.
first-strike:
  won: |
    {name} was the quicker, <by-little>.
    {name} got the lance down <sooner> sooner.
    {name} beat {foe} to the blow <by-little>.
    It was {name} who arrived first, <by-little>.
  -won: |
    {name} was <sooner> slow, and {foe} struck first.
    {name} lost the race to the middle <by-little>.
    {name} came in <sooner> late, giving {foe} the first blow.
    {name} was beaten to the blow <by-little>.

sooner: "[a shade|a fraction|half a stride|a heartbeat|a moment|a touch]"
by-little: by [a nose|half a length|a neck|the length of a glove|a stride|a whisker]

second-crest: |
  {name's} orders called for the crest again, but once a joust is the rule, so the shield it had to be.
  Having had {his} one try at the crest, {name} was obliged to settle for the shield.

dodge:
  any: |
    {name} <dodged>, and <jeers>.
    {name} <dodged>; <jeers>.
  ahead: |
    With a lead to keep and no pride to speak of, {name} <dodged>, and <jeers>.
    {name} had done the arithmetic and <dodged>; <jeers>.
    Being ahead, {name} saw no reason to be hit, and <dodged>.
  hurt: Having been hit once and not cared for it, {name} <dodged>.
  vow-grail: "{name}, a Grail knight, I am sorry to say, <dodged>."
  lady: In full view of {lady}, {name} <dodged>.

dodged: |
  put up {his} lance and dodged
  dodged, leaning out until there was hardly any knight on that side of the horse
  ducked behind the horse's neck
  dodged
  swerved wide of the tilt
  made {himself} very small and dodged
  declined the encounter and swung away
  dodged, taking a sudden interest in {his} far stirrup

jeers:
  any: |
    the stands said what they thought of that
    a turnip sailed out of the crowd
    somebody began to cluck
    the herald looked at his shoes
    an old knight in the gallery had to be given water
    the hissing went round the lists like a fuse
    the ladies found something else to look at
    the minstrel crossed out a verse
  rowdy: the cheap benches threw what they had been eating
  knowing: the old hands called it sensible, and booed anyway

both-dodge: |
  Both dodged, and the two passed at opposite edges of the lists like people who owe each other money; <jeers>.
  {name} dodged, and so did {foe}, so that each went to great lengths to avoid a lance that was not there.
  Neither offered a blow, both having dodged, and <jeers>.
  It takes two to dodge quite so completely, and <jeers>.

# {name} is down.
aftermath:
  any: |
    <tended>, while {foe} <foe.triumph>.
    {foe} <foe.triumph>, and <tended>.
    <uproar>, and <tended>.
    <uproar>; {foe} <foe.triumph>.
    <tended>; <uproar>.
    While {foe} <foe.triumph>, <tended>.
  too-late!: |
    {name's} own blow was never struck, and <uproar>.
    Whatever {name} had planned, it went undelivered, and <uproar>.
    There was no reply from {name}, and {foe} <foe.triumph>.
    {name} never got to strike. <uproar>, and <tended>.
    {name's} answer would have to keep; {foe} <foe.triumph>.
    That disposed of {name's} turn as well, and <uproar>.
    {name} could not reply, and <uproar>.
    {name} had no answer now; <uproar>.
  too-late lance unhorsed!: |
    {name's} lance, still whole, rolled away under the tilt, and <uproar>.
    A squire picked up {name's} lance, still whole, and {foe} <foe.triumph>.

tended:
  any: |
    the squires ran out to {name}
    four strong grooms carried {name} off on a hurdle
    the armourer went to get {name} out of the helm
    somebody fetched {name} a bucket of water
    {name's} squire began collecting the pieces
    the surgeon went out to {name}
  unhorsed: |
    {name's} horse trotted off to see about some grass
    {name} got up by stages
    a groom went after {name's} horse
    {name} was helped away, arguing
    the surgeon held up some fingers for {name} to count
    {name} was heard to ask what day it was
    {name} was helped up
  unhorsed horse: "{name's} horse, {horse}, came back to see what the matter was"
  lady: "{lady} was seen to ask whether {name} could keep the {favour} clean, at least"
  sharp!: |
    the surgeon reached {name} at a run
    {name} was carried off, breathing, with a cloak over the worst of it
    word came back after a long while that {name} would live
    they cut {name} out of the harness where {he} lay
    fresh sand was thrown down where {name} had been
    {name's} squire, who is very young, was sick
    the chaplain bent over {name} and, to general relief, was sworn at
  defender!: |
    nobody quite dared to go and help {name}
    the {hue} horse stood over {name} and would let no one near
  final -sharp!: |
    the squires knelt by {name}
    {name's} people came running

# {name} is the victor here.
triumph:
  any: |
    cantered round with one arm in the air
    tried to look as if this happened every day
    saluted the stands
    reined in and looked back to make sure
    took the long way back to the pavilions
    pushed up {his} visor, grinning
    had the grace to ride back and enquire
    bowed to the judges from the saddle
    accepted the applause as no more than was due
    reined in
    raised a hand to the crowd
    rode quietly back
    saluted the judges
  lady: bowed very low to {lady}
  horse: gave all the credit to {his} horse, {horse}
  cry: bellowed "{cry}" at the sky
  spare: looked apologetic, and a little pleased
  sharp -defender!: |
    did not celebrate
    sat very still and waited for news
    took off {his} helm and looked ten years older
    rode back at a walk
  defender!: |
    rode back to the end of the lists and waited
    did not so much as turn {his} head
    beckoned for the next
    stood as before, like a hole in the daylight
  final -sharp!: |
    let the reins drop and sat quite still
    rode on to the end of the lists before daring to look round

uproar:
  any: |
    the roar sent the pigeons off the keep
    hats went up all round the lists
    a good deal of money changed hands
    the stands shook
    the pieman dropped his tray
    the small boys on the wall began acting it out
    the herald had to wait some time to be heard
    a bench gave way under the cheering
    the crowd roared
    a great cheer went up
    the benches rose
  rowdy: a fight broke out from pure high spirits
  drowsy: those who had nodded off demanded to see it again
  knowing: the old hands said they had seen it coming
  partisan: one half of the ground went mad
  merry: the piper struck up something unkind
  sharp!: |
    the cheer died half made
    mothers turned their children round
    the stands made a low sound that was not cheering
    for a moment nobody moved
    the ladies' gallery emptied at one end
    the old hands took off their caps
    you could hear the flags
  final -sharp!: |
    a roar went up that they must have heard at sea
    the whole ground rose with one shout

both-down: |
  *Both down!* The squires ran out, met in the middle, and did not know whom to pick up first.
  So there were *two knights down* and two horses wondering what to do next.
  *Both were down*, and the marshal looked from one to the other like a man with one blanket.
  That made *two down in one pass*, a thing some people wait a lifetime to see.

favour-spent:
  well: |
    That was the last of {lady}'s {favour}, and {name} could not have spent it better.
    {lady}'s {favour} had now done all it could for {name}.
    {name} would get no more luck from the {favour}, but it had ended on a good deed.
    With that, {name} had used up {lady}'s {favour}; from then on it was only a keepsake.
    {name} owed {lady} a letter of thanks, for that was the {favour}'s last service.
    The {favour} had held one more rescue for {name}, and that was it.
  -well: |
    It was the last of {lady}'s {favour}, and {name} had nothing to show for it.
    So ended the luck in the {favour}, and {lady} avoided {name's} eye.
    {name} had now spent the whole of {lady}'s {favour}, the last of it in vain.
    That exhausted {lady}'s {favour}, and {name} was none the better for it.
    {lady} had given all the help that a {favour} holds, and {name} could ask no more.
    {name} had used the last thread of luck in {lady}'s {favour}.

# The die is {name's}.
lots:
  won: The marshal, who had a home to go to, called for lots, and {name} drew the long straw {dice}.
  -won: The marshal, who had a home to go to, called for lots, and {name} drew the short straw {dice}, which gave it to {foe}.

maces: |
  The lances were thrown aside, and out came the maces.
  So much for courtesy: both unhooked their maces and closed.
  Now it was maces, knee to knee, with no tilt between.
  The horses wheeled in close, and the ironmongery began.
  {name} reached for the mace at {his} saddle-bow, and found {foe} already holding one.
  After the lance, the mace, which has no poetry in it at all.
  The squires handed up the maces and ran.
  That left the maces, and the front rows moved back.

# {blows} in a row that did no harm.
mace-wasted:
  fresh -several: |
    {name's} first swing <mace-failed>.
    {name} opened with a blow that <mace-failed>.
    {name} led with a swing that <mace-failed>.
    {name} began with a blow that <mace-failed>.
  fresh several: |
    {name} took {blows} swings, but <all-failed>.
    {name} laid on {blows} blows, but <all-failed>.
    {blows} blows came from {name}, and <all-failed>.
    {name} set about {foe} with {blows} blows, but <all-failed>.
    {name's} mace rose and fell, {blows} strokes in all, and <all-failed>.
  fresh several answering: |
    {name} answered with {blows} blows, but <all-failed>.
    Then it was {name's} turn: {blows} swings, but <all-failed>.
  -fresh -several: |
    {name's} {blow} swing <mace-failed>.
    {name's} next blow <mace-failed>.
    {name} swung again, but the mace <mace-failed>.
    {name} tried another, which <mace-failed>.
    {name} followed up with one that <mace-failed>.
  -fresh several: |
    {name} tried {blows} more, but <all-failed>.
    {blows} more followed from {name}, and <all-failed>.
    {name} kept at it for {blows} more, but <all-failed>.

mace-failed:
  all-missed: |
    whistled past {foe's} ear
    hit nothing but air
    went over {foe's} head
    missed, and nearly took the arm with it
    came down where {foe} had been
    was ducked
    parted {foe's} plume and nothing else
    fell a foot short
    went by like a wasp
  -all-missed: |
    bounced off {foe's} shoulder
    clanged on the shield
    landed flat and did nothing
    skidded down {foe's} backplate
    made a fine noise and no difference
    was caught on the haft
    slid off a shoulder-plate
    left a dent that {foe} could live with
    landed with the handle

all-failed:
  all-missed: |
    {foe} was under none of them
    the air got the worst of it
    not one landed
    {foe} swayed out of the way each time
    every one went wide
    {foe} was somewhere else for all of it
    the only result was a draught
    the shaking of the horses spoiled the aim
  -all-missed: |
    nothing got through
    {foe} was no more than dented
    it was all noise, like a tinker's cart on cobbles
    what landed did no harm
    {foe} weathered the lot
    none of it told
    {foe's} shield took the bulk of it
    it might have been hail on a roof
    the armourer will be the only gainer
    {foe} hunched up and waited for it to stop

mace-blow:
  fresh: |
    {name's} first blow <mace-told>.
    {name} began with a swing that <mace-told>.
    {name} stood in the stirrups, and the mace <mace-told>.
  fresh answering: |
    {name} hit back at once, and the mace <mace-told>.
  -fresh: |
    {name's} {blow} blow <mace-told>.
    {name} swung again, and this one <mace-told>.
    With the {blow} swing, {name's} mace <mace-told>.
    {name's} {blow} swing <mace-told>.
    {name} changed hands, and the {blow} blow <mace-told>.

mace-told: |
  came down square on {foe's} helm
  crashed into {foe's} shoulder
  got in under the shield
  landed like a dropped anvil
  caught {foe} full in the chest
  went home with a sound like a bell cracking
  beat down {foe's} guard and kept going
  took {foe} backhanded across the ribs
  fell on {foe} like a gate tower
  struck sparks from {foe's} gorget
  rang on {foe's} helm like noon
  found {foe's} elbow, which is not funny at all
  drove {foe's} own shield into the visor
  came round in a flat arc and stopped at {foe}
  landed with the whole shoulder behind it
  took a corner off the shield on its way to {foe}
  thumped down on {foe's} thigh
  met {foe} coming the other way
