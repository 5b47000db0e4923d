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
    brisk strikes-first
  words: |
    nth score lances gap hue race gift lady favour virtue team blows blow
    device field veteran

# The run-up. It must not hint at what follows.
charge:
  opening: |
    <signal>, and <away>.
    <hush>, and then <away>.
    {name} <readied>; then <signal>.
    {name} <readied>, <signal>, and <away>.
    No sooner was the sign given than <away>.
    <signal>, and {name} <spurred>.
    {name} <readied> and, when <signal>, <spurred>.
  -opening: |
    <turned>, and <away>.
    <turned>, and {name} <spurred>.
    {name} <readied> and <spurred>.
    <hush> as {name} <readied>.
  -opening hurt: |
    {name} [waved the surgeon away|refused the surgeon|would not be looked at] and <spurred>.
    [Sitting a little crooked now|Favouring one side|Breathing hard], {name} <spurred>.
  -opening behind: |
    With [ground to make up|a gap to close|the board against {him}], {name} <spurred>.
  cry: |
    "{cry}" [cried|shouted|roared] {name}, and <spurred>.
    With a [shout|cry|roar] of "{cry}", {name} <spurred>.
    {name's} cry of "{cry}" [came booming out of the helm|rang round the lists|carried to the town], and <away>.
  horse: |
    {name's} horse, {horse}, [needed no spur|was away on the first note|leapt forward unasked].
    {name} [said a word to|patted|whispered to] {his} horse, {horse}, and <spurred>.
    {name} <readied> while {his} charger, {horse}, [tore up the turf|fought the bit|stamped and sidled].
    {name} [pointed|turned|aimed] {his} horse, {horse}, down the lists and let go.
    {name's} charger, {horse}, [reared once|flattened its ears|tossed its head], and then <away>.
  defender: |
    {name} gave no salute and made no sound, and <away>.
    The great {hue} horse began to move before the trumpet did.

signal:
  any: |
    the marshal [dropped|lowered|threw down] his baton
    the [trumpet|horn] [sounded|blew|rang out]
    the [flag|baton|glove] [fell|dropped]
    the [herald|marshal] gave the [signal|word|sign]
    the marshal cried "Let them go"
    the [cord|rope] was [cut|dropped|slipped]
    the grooms [let go|jumped clear|loosed the bridles]
    {host} gave the [signal|sign to start]
  rain: the trumpet sounded through the rain
  drowsy: the trumpet woke the back rows

away:
  any: |
    the horses [sprang|leapt|surged] [away|forward]
    the lances [came|swung|sank] [slowly down|level]
    the [turf|clods] began to fly
    the [ground|stand|rail] [started|began] to shake
    trot became canter and canter became gallop
    the gap closed [very fast|in a rush|in ten strides]
    both [riders|horses] came on [with a will|at full stretch|hard]
    the [hooves|horses] [drummed|pounded|thundered] down the [tilt|lists]
    the riders were [off|away]
    the two [closed|charged|came together]
  mud: the mud went up in [sheets|clods]
  rain: the horses came on in two clouds of spray
  sun: the light [ran down|flashed on] both lances
  mist: two shapes [grew|loomed] out of the mist
  wind: the mantling [streamed|flapped] behind both helms
  sharp: two steel points came level

hush:
  any: |
    the [stands|benches|gallery] [went quiet|fell silent]
    the pieman stopped in mid-cry
    the boys on the wall [left off fighting|went still]
    the [judges|ladies|front rows] leaned forward
    you could hear the [harness creak|banners flap|horses breathe|bits jingle]
    the talk [died away|stopped|sank to nothing]
    {veteran} [took off his cap|gripped the rail|stopped talking]
    [every head|the whole gallery] turned
  rowdy: even the cheap benches were still
  merry: the piper stopped short
  partisan: both camps stopped singing

readied:
  any: |
    [shut|closed|dropped] {his} visor
    [settled|sank|sat] deeper in the saddle
    [weighed|hefted|balanced] the lance
    [shortened|gathered|took up] the reins
    took a [long|last|slow] look down the [tilt|lists]
    [felt for|stamped into] the stirrups
    [spoke|murmured] to the horse
    [tucked|lowered] {his} chin behind the shield
    took a [fresh|shorter|firmer] grip
    [couched|lowered|levelled] {his} lance
    drew a [long|deep] breath
  lady: |
    [touched|kissed|straightened] {lady}'s {favour}
    [looked once|glanced] towards {lady}
  vow-grail: bowed {his} head a moment to the Lady
  origin-wood-elf: knotted the reins in the elvish way
  origin-empire: checked every bolt of {his} plate
  rain: shook the water out of {his} visor

spurred: |
  [put in|drove in|used] the spurs
  came on [at a gallop|hard|fast|low in the saddle]
  was [away|off] at once
  [sent|drove|urged] the horse [forward|on]
  charged
  gave the horse its head
  set off in a [spatter|shower|spray] of turf
  [bore down on|rode at|made for] {foe}
  [spurred|started|thundered] down the [lists|tilt]

turned: |
  the [pair|two|riders] [wheeled|turned] at the ends of the lists
  round the two came again
  the squires [stood|ran|stepped] clear
  the horses were [brought about|turned|led back to their marks]
  both turned without waiting to be asked
  the marshal [waved|sent|called] them [on|out] again
  both [went|rode|trotted] back to their [ends|marks]

# Before the last pass, an extra pass, or a pass that could end a race.
stakes:
  last-pass behind -brisk: |
    {name}, <trailing>, turned for the last pass and <resolve>.
    <hush>, for there was one pass left and {name} was <trailing>.
    <trailing>, and with one [pass|course|run] to mend it, {name} <readied>.
    {name} came to the {nth} pass <trailing>, and <resolve>.
    It was the [last|closing] course, and {name}, <trailing>, <spurred>.
    {foe} had only to [hold|keep|guard] the lead [for one more pass|a little longer].
    The board [showed|had|put] {name} <trailing> with one course to run.
    If {name} did not score now, the joust would be {foe's}.
    One [pass|course|run] [remained|was left], and {name} [had to score in it|needed it badly|could not waste it].
    {name} [knew the count|had seen the board|needed no telling]: <trailing>, and one pass to ride.
  last-pass behind brisk: |
    One [pass|course|run] [remained|was left], with {gap} between the two.
    The last [pass|course] [began|opened] at {foe.score}.
  last-pass behind brisk strikes-first: |
    {foe} had [only|just] to [hold the lead|keep ahead] for one more [pass|course].
    {foe} [began|started|rode] the last [pass|course] {gap} [up|ahead|in front].
    {foe} led by {gap} with one [pass|course|run] [left|to go|to ride].
  last-pass behind brisk -strikes-first: |
    {name} was <trailing> with one [pass|course|run] [left|to go|to ride|remaining].
    {name} [began|started|rode] the last [pass|course] <trailing>.
    {name} had one [pass|chance|course] left to catch up.
    <trailing>, {name} [needed this one|had one chance left].
    It was {name's} last chance.
    Time was [running out|short|nearly up] for {name}.
  last-pass far-behind: |
    <trailing>, {name} [needed something remarkable|had little to hope for but a fall].
  last-pass level -scoreless: |
    It stood at {lances} each with one [pass|course] to [ride|run|come].
    [Level|All square] at {lances} apiece, the two turned for the {nth} time.
    With {lances} each and [all|everything|the joust] to ride for, {name} <readied>.
    The two came to the {nth} pass [level|even|all square], and <hush>.
    <hush>, for the two were level with one [pass|course] left.
    The judges had {lances} [marked|chalked|written] against each name when <signal>.
  last-pass scoreless: |
    The board was still [bare|empty|blank] at the {nth} [pass|course].
    The scorer had yet to make a mark, and {name}, meaning to change that, <readied>.
    With no score and one [course|pass] to [run|ride|come], {name} <spurred>.
    <hush>, for one pass remained and neither had scored.
    One [good lance|clean blow|true stroke] [might|could] settle it now, and both knew it.
    Neither had [a lance|a mark|anything] to show, and there was one [pass|course] left.
  extra-pass -brisk: |
    The two were [level|all square], and had to ride on.
    A joust cannot end level, so this one went into its {nth} pass.
    The judges [conferred|compared tallies|checked the board], found nothing between the two, and called for [more|another].
    Now the first to [get ahead|take the lead|pull clear] would win, and {name} <spurred>.
    With nothing to choose between them, <turned>.
    The tie [took|carried|sent] them into the {nth} pass, and <hush>.
    From here [any lead|a single lance's lead|the least advantage] would [end it|be enough|decide it].
  extra-pass brisk: |
    [Level|All square], the two rode [on|again|once more].
    The tie [meant|called for|forced] [another|one more] [pass|course].
    The judges [called for|ordered|asked for] [more|another].
    Now any lead would [do|settle it].
    Neither was ahead, so the joust went on.
  one-to-go -foe.one-to-go: |
    {name} [needed|wanted|lacked] [one lance more|only one lance|a single lance].
    One lance from [victory|the win|the end], {name} <spurred>.
    One more lance would [give|hand|win] {name} the joust.
    With the score at {score}, {name} could [end|finish|settle] it here.
  one-to-go foe.one-to-go: |
    Each was now a single lance from victory, and <hush>.
    It was {lances} apiece, in a race to {race}, when <signal>.
  extra-pass final: |
    The final would not be settled in the time allowed, and into the {nth} pass it went.
    The tourney now hung on the next good blow.
    On they went, grey with weariness, and {name} <readied>.
    Both horses were white with lather by the {nth} pass.
    Nobody would have blamed either for yielding, but {name} only <readied>.
    The marshal asked whether they wished to rest, and both refused.
    {host} offered them water and a pause, and neither would dismount.
    By now the squires were hoarse, and the shadows had reached the tilt.
    {name} could hardly lift the lance into its rest, and {foe} looked no fresher.
    No one in the stands had sat down since the last pass, and no one did now.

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
  called for a [heavier|fresh|stouter] lance
  wasted no breath on a salute
  waved {his} squire away
  took {his} time about it

# After an early pass that changed the score. {score} is the new one, and {name} is not behind.
score:
  opener: |
    First lance to {name}.
    {name} had opened the [scoring|account].
    The blow put {name} [a lance up|in front|ahead].
    The scorer made his first mark, on {name's} side.
    {name} had drawn ahead.
    {name} [rode|cantered|came] back a lance to the good.
    It was the start that {name} had wanted.
    {foe} was now a lance behind.
    The early lead was {name's}.
    Up went a [peg|mark|tally] for {name}.
    {foe} now had some catching up to do.
  leading -opener: |
    The count [was now|stood at] {score} for {name}.
    {name} [led|was ahead|had the lead], {score}.
    The board [now read|showed|said] {score}, in favour of {name}.
  well-ahead: |
    At {score} already, {foe} had a hill to climb.
    {name} was out in front, {score}.
  -leading: |
    Honours were even, at {lances} apiece.
    [After all that|At the end of the pass], the two were level.
    The two stood at {lances} each.
    The board showed {lances} each.
    The pass had left them [level|all square].

# Between the passes of the final, where `score` has nothing to say. {name} is not behind.
breather:
  -leading: |
    They rode back to their ends without exchanging a glance.
    All round me people let out their breath.
    The squires had water ready, but {name} would not take it, and neither would {foe}.
    The two were level, and the final might take all that they had.
    Nobody sat down as the two rode back.
    {name} walked the horse back slowly, flexing {his} lance hand.
    At the far end {foe} bent to hear a word from a squire, and nodded.
    Each had now felt the other's pace, and neither looked easier for it.
    A groom ran out to stamp the turf flat, and was cheered for want of anything else.
    Passing on the way back, the two raised their lances an inch to each other.
    {host} had not stirred.
    The gallery began to talk again, all at once and very low.
    {name} had a girth taken up one hole, and {foe} waited courteously.
    The horses stood blowing at either end.
  leading: |
    {name} had the lead, and the prize had never looked so near.
    {foe} rode back slowly, looking at nobody.
    It was {score} to {name}, whose squire could no longer bear to watch.
    {name's} people had begun to sing, and were told to stop.
    {foe} looked at the board once and shut the visor.
    {name} led, but {foe} came back for more.
    At {score}, {foe's} friends had gone very quiet.
    {name} sat quite still at the end of the lists, guarding a lead.

# The final's last pass is over, and nobody is down.
last-breath: |
  The horses ran on to the ends of the lists, and for a moment nobody made a sound.
  Both reined in, and both looked to the judges.
  That was the last course, and every eye went to the board.
  The marshal lowered his baton and did not raise it again.
  Then there was only the blowing of the two horses.
  It took the stands a moment to understand that there would be no more.
  The squires stayed where they were, hardly daring to count.
  Slowly the two turned their horses and rode back to the middle.
  The trumpeters stood, and wet their lips.
  I found that I was on my feet, with ink down my sleeve.
  Side by side, they came to a halt below the gallery.
  The last hoofbeats died away.

# {name} strikes first by a Virtue or by birth.
leads:
  any: |
    {gift} gave {name} the first blow.
    {name} got there first, as {gift} allows.
  by-impetuous!: |
    {name}, who has never waited for anything, was there first.
    The impetuous {name} was a full length early.
    {name} was moving before the trumpet had finished, and so had the first blow.
    {name} was too impetuous to wait, and struck first.
    As usual {name} arrived before anyone was ready.
    Nobody gets a blow in ahead of {name}.
    Impetuous as ever, {name} stole a stride at the start.
    {name} came off the mark so fast that {foe} had to strike second.
  by-wood-elf!: |
    {name} covered the ground as wood elves do, and had the first blow.
    With a wood elf's speed, {name} [struck|was there] first.
    {name} came out of the start at a speed that no heavier horse could match.
    {foe} was still settling the lance when {name} arrived.
    Lightly armed and elf-quick, {name} reached the middle first.
    The first blow was {name's}, by the speed of the forest folk.
    {name's} light elven horse was at full gallop in three strides.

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

dodge:
  any: |
    {name} <dodged>, and <jeers>.
    {name} [offered no blow|made no stroke|never lowered the lance], but <dodged>.
  ahead: |
    With a lead to protect, {name} <dodged>, and <jeers>.
    {name} [had done the arithmetic|knew the score|had seen the board] and <dodged>.
    Being ahead, {name} saw no reason to be hit, and <dodged>.
    [Rather than risk the lead|Sooner than trade blows|To keep what {he} had], {name} <dodged>.
  hurt: Already hurt, {name} <dodged>.
  vow-grail: "{name}, Grail knight or no, <dodged>."
  lady: In full view of {lady}, {name} <dodged>.
  final!: |
    With the tourney at stake, {name} <dodged>.
    {name} chose the prize over the applause, and <dodged>.
    At the last stride {name} <dodged>.
    It takes a cool head to refuse a blow in a final, but {name} <dodged>.
    {name} came on as if to strike, and then <dodged>.

dodged: |
  [put up|raised|lifted] {his} lance and dodged
  [leaned|hung|swung] far out of the saddle to dodge
  [ducked|dropped] behind the horse's neck
  dodged
  [swerved|veered|pulled] wide of the tilt
  [crouched|flattened {himself}|bent low] and dodged
  [swung|twisted|shied] away

jeers:
  any: |
    the [stands|benches] [hooted|groaned|booed|whistled]
    a [hiss|mutter|groan] went round the lists
    the herald looked at his shoes
    {veteran} [spat|shook his head|turned his back]
    there were cries of "Shame"
  jest: |
    a turnip sailed out of the crowd
    somebody began to cluck
  knowing: the old hands called it sensible, and booed anyway

both-dodge: |
  Both dodged, passing at opposite edges of the lists, and <jeers>.
  {name} dodged, and so did {foe}, each avoiding a lance that was not there.
  Neither offered a blow, both having dodged, and <jeers>.

# {name} is down.
aftermath:
  any: |
    <uproar>.
    {foe} <foe.triumph>.
  -sharp -foe.defender: |
    <uproar> as {foe} <foe.triumph>.
  too-late!: |
    {name's} own blow was never struck.
    {name} was down before {he} could strike.
    There could be no reply, and {foe} <foe.triumph>.
    There had been no time for {name} to strike back.
    {name} never got to strike.
    {name} had been a [moment|stride|heartbeat] from striking back.
    The blow had come too [soon|quickly|fast] for {name} to answer.
    <uproar>.
  too-late lance unhorsed!: |
    {name's} lance, still whole, [rolled away under the tilt|lay in the grass|stuck upright in the turf].
    A squire picked up {name's} lance, still whole.

tended:
  any: |
    the squires [ran out|hurried|rushed] to {name}
    the armourer [went|came|was sent] to [unbuckle|free] {name}
    somebody [fetched|brought|carried] {name} water
    the surgeon [went out|hurried over|came] to {name}
  unhorsed: |
    a groom [caught|went after|brought back] {name's} horse
    {name} was [helped up|lifted to {his} feet|set upright]
  sharp!: |
    the surgeon reached {name} at a run
    {name} was carried off, breathing, under a cloak
    word came back after a long while that {name} would live
    the armourers cut {name} out of the harness on the spot
    fresh sand was thrown down where {name} had been
    the chaplain bent over {name} and, to general relief, was sworn at
    four grooms bore {name} away on a hurdle, very gently
    {name's} squire walked beside the litter all the way to the tents
    it was evening before the surgeon would say that {name} was out of danger

# {name} is the victor here.
triumph:
  any: |
    [cantered|rode|circled] [round|back] with one arm [in the air|raised]
    saluted the [stands|judges|gallery|benches]
    [reined in|pulled up] and looked back
    took the long way back to the [pavilions|tents]
    [pushed up|raised|opened] {his} visor
    bowed to the [judges|gallery]
    [raised|lifted] a hand to the [crowd|benches|stands]
    rode [quietly|slowly] back
  lady: bowed [very low|deeply] to {lady}
  cry: |
    [bellowed|shouted|roared] "{cry}" at the [sky|stands]
  sharp -defender!: |
    did not celebrate
    sat very still and waited for news
    took off {his} helm
    rode back at a walk
  defender!: |
    rode back to the end of the lists and waited
    did not so much as turn {his} head
    beckoned for the next
    sat as before

uproar:
  any: |
    the roar sent the [pigeons|rooks] off the keep
    hats went up [all round the lists|along the rail]
    the [stands|benches|boards] shook
    the [crowd|gallery|whole ground] [roared|shouted]
    a great [cheer|shout|roar] went up
    people [stood|climbed|jumped up] on the benches
    the noise [rolled|came] back off the castle wall
  partisan: one half of the ground went mad
  sharp!: |
    the cheer died half made
    mothers turned their children round
    the stands made a low sound that was not cheering
    the old hands took off their caps
    a hush fell on the benches

both-down: |
  *Both were down*, and the squires did not know whom to pick up first.
  There were *two knights down*, and two horses running loose.
  There were *two down in one pass*, a thing some people wait a lifetime to see.

favour-spent:
  well: |
    The luck in {name's} {favour} was now all spent, and well spent.
    {lady}'s {favour} had now done all it could for {name}.
    {name} would get no more help from the {favour}.
    {name} had used up the {favour} in this pass, and it was now only a keepsake.
    The {favour} had done {name} its last service.
    The pass had used up {name's} favour, but to good purpose.
  -well: |
    The luck in {name's} {favour} had run out.
    There was no luck left in {name's} favour.
    {name} had now spent all the luck in the {favour}.
    {lady} had given all the help that a {favour} holds, and {name} could ask no more.
    The {favour} had no more to give {name}.
    {name's} favour was now spent.
    {name} would have to manage without the {favour} now.

# The die is {name's}.
lots:
  won: Since nothing else would part them, the marshal called for lots, and {name} drew the long straw {dice}.
  -won: Since nothing else would part them, the marshal called for lots, and {name} drew the short straw {dice}, which gave it to {foe}.

maces: |
  The lances were thrown aside, and out came the maces.
  Both unhooked their maces and closed.
  Now it was maces, knee to knee, with no tilt between.
  The horses wheeled in close for the maces.
  {name} reached for the mace at {his} saddle-bow, and found {foe} already holding one.
  The squires handed up the maces and ran.
  It was time for the maces, and the front rows moved back.

mace-failed:
  all-missed: |
    whistled past {foe's} ear
    hit nothing but air
    went over {foe's} head
    came down where {foe} had been
    was ducked
    parted {foe's} plume and nothing else
    fell a foot short
    went wide as the horses shifted
  -all-missed: |
    bounced off {foe's} shoulder
    clanged on the shield
    landed flat and did nothing
    skidded down {foe's} backplate
    was caught on the haft
    slid off a shoulder-plate
    left only a shallow dent
    struck the saddle-bow

all-failed:
  all-missed: |
    {foe} was under none of them
    not one landed
    {foe} swayed out of the way each time
    every one went wide
    {foe} kept just out of reach
    the shaking of the horses spoiled the aim
  -all-missed: |
    nothing got through
    {foe} was no more than dented
    what landed did no harm
    {foe} weathered the lot
    none of it told
    {foe's} shield took the bulk of it
    {foe} hunched up and waited for it to stop

mace-told: |
  came down square on {foe's} helm
  crashed into {foe's} shoulder
  got in under the shield
  caught {foe} full in the chest
  beat down {foe's} guard and kept going
  took {foe} backhanded across the ribs
  struck sparks from {foe's} gorget
  rang on {foe's} helm
  found {foe's} elbow
  drove {foe's} own shield into the visor
  landed with the whole shoulder behind it
  took a corner off the shield on its way to {foe}
  thumped down on {foe's} thigh
  met {foe} coming the other way

second-crest: |
  {name's} orders called for the crest again, but once a joust is the rule, so the shield it had to be.
  Having had {his} one try at the crest, {name} was obliged to settle for the shield.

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
    {name's} mace rose and fell for {blows} strokes, but <all-failed>.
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
