# Around the strikes of a pass. {score} is the lances before it, {name's} first.
# The pair is never "they", which may be one knight's own pronoun.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt
    final third-place knockout tableaux defender spare entrant
    origin-empire origin-high-elf origin-wood-elf vow-grail vow-questing
    opening second-pass later last-pass extra-pass one-to-go
    ahead level behind far-behind scoreless hurt together lance mace
    unhorsed knocked-out too-late won well by-impetuous by-wood-elf
    fresh answering several all-missed leading well-ahead opener
    brisk strikes-first terse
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
    <signal>, and {name} <spurred>.
    <hush>. Then <signal>, and {name} <spurred>.
  opening jest: |
    <signal>, the pieman was asked to move, and <away>.
    A dog was removed from the lists, <signal>, and {name} <spurred>.
    <signal>, and the ale shivered in the cups.
  cry: |
    "{cry}" [cried|shouted|roared] {name}, and <spurred>.
    With a [shout|cry|roar] of "{cry}", {name} <spurred>.
    {name's} cry of "{cry}" [came booming out of the helm|rang round the lists|carried to the town], and <away>.
  horse: |
    {name's} horse, {horse}, [needed no spur|was away on the first note|leapt forward unasked|fairly flew from the mark].
    {name} [spoke to|patted|whispered to|steadied|roused|soothed|encouraged] {his} horse, {horse}, and <spurred>.
    While {name's} charger, {horse}, [tore up the turf|fought the bit|stamped and sidled], <signal>.
    {name} [pointed|turned|aimed] {his} horse, {horse}, down the lists and [let it go|charged].
    {name's} charger, {horse}, [reared once|flattened its ears|tossed its head], and then <away>.
  defender: |
    {name} gave no salute and made no sound, and <away>.
    The great {hue} horse began to move before the trumpet sounded.
  final opening!: |
    <first-beat>. Then <signal>, and <away>.
    <first-beat>. <signal>, and {name} <spurred>.
  final -opening!: |
    <next-beat>. Then <away>.
    <next-beat>. <signal>, and <away>.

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
    the [turf|clods] began to fly
    the [ground|stand|rail] [started|began] to shake
    trot became canter and canter became gallop
    the gap [closed|shrank] [very fast|in a rush|at a gallop]
    both [riders|horses] came on [with a will|at full stretch|hard]
    the [hooves|horses] [drummed|pounded|thundered] down the [tilt|lists]
    the riders were [off|away]
    the two [closed|charged|came together]
  heroic: |
    the earth [thundered|trembled|rang] under [eight hooves|the charge]
    two [proud|bright|brave] banners [streamed|flew] down the lists
  mud: the mud went up in [sheets|clods]
  rain: the horses came on in two clouds of spray
  sun: the light [ran down|flashed on] both lances
  mist: two shapes [grew|loomed] out of the mist
  wind: the mantling [streamed|flapped] behind both helms
  sharp: two steel points [flashed|glinted|swept] down the lists

hush:
  any: |
    the [stands|benches|gallery] [went quiet|fell silent]
    the [judges|ladies|front rows] leaned forward
    I could hear [the harness creak|the banners flap|the horses breathe|a bit jingle]
    the talk [died away|stopped|sank to nothing]
    {veteran} [took off his cap|gripped the rail|stopped talking]
    [every head|the whole gallery] turned to the lists
  -heroic: |
    the pieman [left off|stopped|gave up] crying his wares
    the boys on the wall [left off fighting|stopped whistling]
  heroic: |
    a [great|solemn] stillness [fell on|held] the field
    old knights [rose|uncovered|stood] in the gallery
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
    [muttered|murmured] something inside the helm
    [tucked|lowered] {his} chin behind the shield
    took a [fresh|shorter|firmer] grip
    drew a [long|deep] breath
    rolled {his} shoulders
  heroic: |
    [raised|lifted] {his} lance to the [sky|gallery|foe]
    [commended|gave] {his} cause to heaven
  lady: |
    [touched|kissed] the {favour} that {lady} had given {him}
    [looked once|glanced] towards {lady}
  vow-grail: |
    [breathed|murmured|said] a [prayer|word] to the Lady
  origin-wood-elf: knotted the reins in the elvish way
  origin-empire: checked [every bolt|each strap|the rivets] of {his} plate
  rain: shook the [water|rain] [out of|from] {his} visor

spurred: |
  [put in|drove in|clapped in] the spurs
  came on [at a gallop|hard|fast|low in the saddle]
  was [away|off] at once
  [sent|drove|urged] the horse [forward|on]
  charged
  gave the horse its head
  set off in a [spatter|shower|spray] of turf
  [bore down on|rode at|galloped at] {foe}
  [spurred|started|thundered] down the [lists|tilt]

turned: |
  the [pair|two|riders] [wheeled|turned] to [face each other|ride again]
  the squires [stood|ran|stepped] clear
  the horses were [brought about|turned|set on their marks]
  both [turned|wheeled] without waiting to be [asked|called|told]
  the marshal [waved|sent|called] the two [on|out] again
  the trumpet [called|sounded|spoke] [again|once more]

# Before the last pass, an extra pass, or a pass that could end a race.
stakes:
  last-pass behind -brisk: |
    {name}, <trailing>, turned for the last pass and <resolve>.
    <hush>, for there was one [pass|course] left and {name} was <trailing>.
    <trailing>, with one [pass|course|run] to go, {name} <readied>.
    {name} came to the {nth} [pass|course] <trailing>, and <resolve>.
    The [last|closing] [course|pass|run] found {name} <trailing>.
    {foe} had only to [stay ahead|keep the lead|hold the lead] and stay [mounted|up] for one more [pass|course].
    The board [showed|had|put] {name} <trailing> with one [course|pass] to [run|come|go].
    {name} had to [score|strike home] in the last pass, or [lose|be beaten].
    One [pass|course|run] [remained|was left], and {name} had to score in it.
    {name} was <trailing> with one [pass|course] to ride, and [knew it|needed no telling].
  last-pass behind brisk strikes-first: |
    {foe} [began|started|opened] the last [pass|course] {gap} [up|ahead|in front].
    {foe} led by {gap} with one [pass|course|run] [left|to go|to ride].
    With one [pass|course|run] [left|to come], {foe} [led|was ahead|was in front|held the lead|had the advantage].
  last-pass behind brisk -strikes-first: |
    {name} was <trailing> with one [pass|course|run] [left|to go|to ride|remaining].
    {name} [began|started|opened] the last [pass|course] <trailing>.
    {name} had one [pass|chance|course] left to catch up.
    <trailing>, {name} had one [chance|pass] left.
    {name} had to score in the last [pass|course].
  last-pass far-behind: |
    <trailing>, {name} needed [something remarkable|a marvel|a great stroke] [from|in] the last pass.
  last-pass level -scoreless: |
    The score [stood at|was] {lances} [each|apiece] with one [pass|course] to [ride|run|come].
    [Level|All square] at {lances} apiece, the two [turned|wheeled] for the {nth} [pass|course].
    Each had {lances}, and [all|everything|the joust] to ride for. {name} <readied>.
    The two came to the {nth} [pass|course] [level|even|all square], and <hush>.
    <hush>, for the two were level with one [pass|course] [left|to come].
    The judges had {lances} [marked|chalked|written] [against|beside] each name when <signal>.
  last-pass scoreless: |
    The board was still [bare|empty|blank] [before|at the start of] the {nth} [pass|course].
    The scorer had [made no mark|not touched his chalk|nothing on his slate], and {name} meant to [change that|give him work].
    With no score and one [course|pass] to [run|ride|come], {name} <spurred>.
    <hush>, for one [pass|course] remained and neither had scored.
    One [good lance|clean blow|true stroke] in the {nth} pass [might|could] [settle|decide|win] the joust.
    Neither had [a lance|a mark|anything] to show, and [only|just] one [pass|course] was left.
  extra-pass -brisk: |
    The two were [level|all square], and had to ride [on|again].
    The [tie|level score] [sent|took|carried] the joust into its {nth} pass.
    The judges [conferred|compared tallies|checked the board], found nothing between the two, and [called for|ordered] another pass.
    Now the first to [get ahead|take the lead|pull clear] would win, and {name} <spurred>.
    An extra pass was needed to part the two, so <turned>.
    The tie [called for|meant|forced] [an extra|another] [pass|course], and <hush>.
    From here [any lead|a single lance's lead|the least advantage] would [end|settle|decide] the joust.
  extra-pass brisk: |
    [Level|All square], the two rode [on|again|once more].
    The tie [meant|called for|forced] [another|an extra] [pass|course].
    The judges [called for|ordered|asked for] [another|an extra] [course|pass|run].
    In extra passes, any lead would [do|be enough].
    Neither was ahead, so the joust went on.
  one-to-go -foe.one-to-go: |
    {name} [needed|wanted|lacked] [one lance more|only one lance|a single lance].
    One lance from [victory|the win], {name} <spurred>.
    One more lance could [give|hand|win] {name} the joust.
    Leading by {score}, {name} could [end|finish|settle] the joust here.
  one-to-go foe.one-to-go: |
    Each was now a single lance from victory, and <hush>.
    It was {lances} apiece, in a race to {race}, when <signal>.
  extra-pass final!: |
    [Still level|All square|With nothing decided], the final [went|ran|passed] into its {nth} [pass|course].
    The [tourney|title|prize] now [hung|rested|turned] on the next [good|true|clean] [blow|lance].
    [Grey|Stiff|Heavy] with weariness, {name} <readied> for the {nth} [pass|course].
    Both horses were [white|streaked|dripping] with [lather|foam|sweat] by the {nth} [pass|course].
    Nobody would have [blamed|scorned] either for [yielding|resting|asking a pause], but {name} only <readied>.
    The marshal [offered|proposed|suggested] a [rest|pause] before the {nth} pass, and both [refused|said no].
    {host} [sent down|offered] [water|wine] before the {nth} pass, and neither would [drink|dismount|touch it].
    By the {nth} [pass|course] the squires were [hoarse|past shouting|whispering], and still the two were [level|even].
    {name} could [hardly|barely|scarcely] [lift|raise] the lance for the {nth} pass, and {foe} [looked|seemed] no [fresher|better].
  last-pass final behind!: |
    <last-chance>. <stillness>. Then <away>.
  last-pass final level!: |
    <last-level>. <stillness>. Then <away>.

trailing: |
  {gap} down
  {gap} behind
  {gap} short
  {gap} adrift
  behind by {gap}
  down by {gap}

resolve: |
  [did not look|hardly seemed] [beaten|resigned|downcast]
  knew [very well|exactly] what was [wanted|needed]
  [called|shouted|sent] for a [heavier|fresh|stouter] lance
  [wasted|spent] no [breath|time] on a salute
  waved {his} squire [away|aside]
  would not be [hurried|rushed]

# After an early pass that changed the score. {score} is the new one, and {name} is not behind.
score:
  opener: |
    The first lance was {name's}.
    {name} had opened the scoring.
    The pass put {name} [a lance up|in front|ahead].
    The scorer made his first mark, on {name's} side.
    {name} had drawn ahead.
    {name} [rode|cantered|came] back a lance to the good.
    It was the start that {name} had wanted.
    {foe} was now a lance [behind|down].
    The early lead was {name's}.
    Up went a [peg|mark|tally] for {name}.
    {foe} now had some catching up to do.
    That was one lance to {name}, and something for {foe} to think about.
  leading -opener: |
    The count [was now|stood at] {score} for {name}.
    {name} [led|was ahead|had the lead], {score}.
    The board [now read|showed|said] {score}, in favour of {name}.
  well-ahead: |
    {name} led by {score}, and {foe} had a hill to climb.
    {name} was out in front, {score}.
  -leading: |
    Honours were even, at {lances} apiece.
    [After all that|At the end of the pass], the two were level.
    The two stood at {lances} each.
    The board showed {lances} each.
    The pass had left the two [level|all square].
  final opener!: |
    So the first lance of the final was {name's}, and nobody could say whether it would [be enough|suffice].
    The scorer made one mark, on {name's} side, and it [looked|seemed] [enormous|a yard high].
    {name} led by a single lance, which is [very little|next to nothing], and might be [everything|the title].
    One lance to {name}: finals have been [won|decided] by no more.
    {name} was ahead, and now had [something|a title] to lose.
    There was one lance in it, and {foe} had [yet|still] to answer.
    {name} was one lance nearer to the title, and [tried|struggled] not to think of it.
    It was one lance to {name}, with [a long way|far too long] still to go.
    The first [mark|peg|tally] went up for {name}, and {foe} watched it go.
    {name} had the lead, if {he} could only [keep|hold] it.
  final leading -opener!: |
    It was {score}, and the [prize|title] had [moved|slid|tilted] towards {name}.
    {name} led by {score}, and {foe} would need something [great|rare|remarkable].
    The board said {score} for {name}, and half the ground could not bear to [look|read it].
    At {score}, {name's} people had [begun|started] to hope, and were afraid to say so.
  final -leading!: |
    It was {lances} each, and the [title|prize] no nearer to either.
    The scorer chalked {lances} on each side, and we had it all to [endure|suffer] again.
    With {lances} apiece, the final [hung|stood] exactly in the balance.
    After all that the two were level, at {lances} each, and nobody's nerves were the better.

# Between the passes of the final, where `score` has nothing to say. {name} is not behind.
breather:
  -leading: |
    The two [rode|walked|went] back without [exchanging|sparing each other] a [glance|word|look].
    The squires [had|held|brought] [water|wine] [ready|out], but neither rider would [drink|take any|look at it].
    The two were [level|even], and [both|each of the two] [knew|could see] that the final would be [hard|dearly] won.
    {name} [came|rode] back [slowly|quietly|at a walk], [flexing|shaking|rubbing|nursing] {his} lance hand.
    {foe} [bent|stooped|leaned down] [for|to hear|to catch|to take in] a [squire's|groom's] [whisper|advice|warning|counsel|few words].
    Each had now [seen|learned|tried] the other's [pace|speed], and neither [looked|seemed] [easier|happier] for it.
    Passing on the way [back|home], the two [raised|dipped] lances [to each other|in salute|very slightly].
    {name} [stopped|paused|halted] to [tighten|shorten|adjust|mend] a [strap|stirrup], and {foe} [waited|sat by|looked on] [courteously|patiently|in silence|gravely|without complaint].
    The horses stood [blowing|steaming|stamping] at [either end|their marks].
  leading: |
    {name} [had|held] the lead, and the [prize|title] had never [looked|seemed|been] so [near|close].
    {foe} [rode|came] back [slowly|at a walk], [looking at|speaking to] nobody.
    {name} [led|was ahead|was in front], and {his} [squire|groom|page] [could hardly|did not dare|could not bear to] [watch|look].
    {name's} [people|friends|kinsfolk] [began|started] to [sing|chant] of victory, and were [hushed|told to stop] for fear of ill luck.
    {foe} [looked|glanced] [once|briefly] at the [board|score] and [called|sent] for [a fresh|another] lance.
    {name} [led|was ahead], but {foe} [looked|seemed] [far from beaten|eager for more|quite unbowed].
    With {name} [ahead|in front|leading], {foe's} [friends|people] had [gone|grown|fallen] [very quiet|silent].
    {name} [sat|waited] [quite|very|perfectly] still at the [far|upper] end, [guarding|nursing|holding] a lead.

# The final's last pass is over, and nobody is down.
last-breath: |
  The horses [ran|galloped|pounded] on, and for a [moment|breath] nobody [made a sound|spoke|cheered].
  Both [reined in|pulled up|drew rein] and [looked|turned] to the [judges|marshal|gallery].
  That was the last [course|pass], and every [eye|head|face] [went|turned] to the [board|judges|scorer].
  The marshal [tucked|put] his baton [under his arm|away|behind his back].
  I could hear [only|nothing except] the [blowing|breathing|snorting] of [the|two] horses.
  The [stands|benches|crowd] [took|needed] a [moment|breath] to [understand|see|grasp] that the riding was [over|done].
  The squires [stayed|stood] where they were, [hardly daring|afraid] to [count|breathe|look].
  [Slowly|Stiffly|Wearily], the two [turned|wheeled] and [rode|came] back to the [middle|centre].
  The trumpeters [stood|rose] and [wet their lips|took breath|waited].
  I [found|discovered] that I was [on my feet|standing], with ink [down my sleeve|on my chin|all over my hands].
  [Side by side|Knee to knee|Together], the two [halted|stopped|drew up] [below|under] the gallery.
  The last hoofbeats [died away|faded|fell quiet].

# {name} strikes first by a Virtue or by birth.
leads:
  any: |
    {gift} gave {name} the first blow.
    {name} was first to strike, thanks to {gift}.
  by-impetuous!: |
    {name}, who has never waited for anything, struck first.
    Being impetuous, {name} was [quicker|faster] by a [full length|stride|neck].
    {name} was [moving|off|away] before the signal was complete, and so [had|stole] the first blow.
    {name} was too impetuous to [wait|be second], and struck first.
    Impetuous as ever, {name} [stole|snatched] the first blow.
    {name} [got|shot] away so fast that the first blow was never in doubt.
  by-impetuous jest!: |
    The first blow went to {name}, who is impetuous by profession.
    {name} was off like a scalded cat, and struck first.
  by-wood-elf!: |
    {name} [covered|crossed] the ground as [wood elves do|only a wood elf can], and was first to strike.
    With a wood elf's [speed|swiftness|quickness], {name} [struck|got in] first.
    {name} struck first, for a wood elf is on you before the echo of the trumpet.
    {foe} was still [settling|gathering] the [lance|reins] when {name} [arrived|swept in|closed], elf-quick.
    Lightly armed and elf-quick, {name} [had|got|stole] the first chance to strike.
    The first blow was {name's}, by the [speed|swiftness] of the forest folk.

# The die is {name's}.
first-strike:
  won: |
    {name} was the quicker, <by-little>.
    {name} struck <sooner> sooner than {foe}.
    {name} beat {foe} to the blow <by-little>.
    The first blow was {name's}, <by-little>.
  -won: |
    {name} was <sooner> slow, and {foe} struck first.
    {name} lost the race for the first blow <by-little>.
    {name} came in <sooner> late, giving {foe} the first blow.
    {name} was beaten to the blow <by-little>.

sooner: "[a shade|a fraction|half a stride|a heartbeat|a moment|a touch]"
by-little: by [a nose|half a length|a neck|the length of a glove|a stride|a whisker]

dodge:
  any: |
    {name} <dodged>, and <jeers>.
    {name} came on like a hero, and at the last stride <dodged>.
  hurt: Having been hurt already, and having disliked it, {name} <dodged>.
  lady: In full view of {lady}, {name} <dodged>.
  heroic: |
    Cool-headed before all that crowd, {name} <dodged>.
    Like a hawk that slips the falconer's hand, {name} <dodged>.
  sharp: |
    {name} had seen what sharp lances do, and <dodged>.
    With eight inches of steel on the way, {name} <dodged>, and the hoots all came from safe seats.
    Preferring hoots to stitches, {name} <dodged>.
  terse!: |
    {name} <dodged>, and <jeers>.
    [To loud hoots|Deaf to the hoots|Without a blush], {name} <dodged>.
  final!: |
    With the [tourney|title|prize] [at stake|in the balance], {name} <dodged>.
    {name} cared more for the [prize|title] than for [applause|cheers|glory], and <dodged>.
    At the [last|very last|final] [stride|moment], {name} <dodged>.
    The crowd [howled|begged|bayed] for a blow, but {name} <dodged>.
    Then came the [moment|thing] that will be [argued over|talked of] all winter: {name} <dodged>.
    {name} [came|rode|thundered] on as if to [strike|thrust], and on, and on, and then <dodged>.
  # Before the last pass the score has just been given.
  ahead -last-pass: |
    With a lead to keep and no pride to speak of, {name} <dodged>.
    Being ahead, {name} saw no reason to be hit, and <dodged>.
  ahead: |
    {name} [had done the arithmetic|could count as well as anyone], and <dodged>.
    [Seeing no profit in being hit|Preferring prudence to glory|Content with what {he} had], {name} <dodged>.

dodged:
  any: |
    [put up|raised|lifted] {his} lance and dodged
    [leaned|hung|swung] [far|right] out of the saddle to dodge
    [ducked|dropped] behind the horse's neck to dodge
    [swerved|veered|pulled] wide to dodge
    [crouched|flattened {himself}|bent low] to dodge
    [swung|twisted|shied] away in a dodge
    dodged like a [trout|snipe|hare]
  wry -final: |
    dodged, taking a sudden interest in {his} far stirrup
    made {himself} very small and dodged
    dodged until there was hardly any knight on that side of the horse
    dodged until only a spur was on view
  wry blunt -final: |
    dodged as one dodges a creditor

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
  knowing: the old hands nodded even as they booed
  heroic!: |
    a [murmur|sigh] [ran|went] round the lists
    the [gallery|benches] [fell silent|withheld all applause]
    the judges [allowed|marked] it in silence
  wry -final: |
    the minstrel crossed out a verse
    the ladies found something else to look at
    an old knight in the gallery had to be given water

both-dodge: |
  Both dodged, passing at opposite edges of the lists, and <jeers>.
  {name} dodged, and so did {foe}, each avoiding a lance that was not there.
  Each dodged the other, so that no blow was offered, and <jeers>.

# {name} is down.
aftermath:
  -foe.defender: |
    <uproar>.
  any: |
    {foe} <foe.triumph>.
  -sharp -foe.defender: |
    <uproar> as {foe} <foe.triumph>.
  too-late -final!: |
    {name's} own blow was never struck.
    There could be no reply, and {foe} <foe.triumph>.
    There had been no time for {name} to strike back.
    {name} had been a [moment|stride|heartbeat] from striking back.
    The blow had come too [soon|quickly|fast] for {name} to answer.
  too-late lance unhorsed -final!: |
    {name's} lance, still whole, [rolled away under the tilt|lay in the grass|stuck upright in the turf].
    A squire picked up {name's} lance, still whole.
  too-late -foe.defender -final!: |
    <uproar>.
    <uproar>, and {foe} <foe.triumph>.
  final!: |
    <uproar>, and {foe} <foe.triumph>.
    {foe} [looked|glanced] back [once|twice|over one shoulder], [hardly believing|to be sure], and <foe.triumph>.
    {foe} <foe.triumph>, and <uproar>.
  final blunt!: |
    At first there was [silence|no sound|utter stillness]; then <uproar>.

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
    [cantered|rode|swept] on with one arm [in the air|raised]
    saluted the [stands|judges|gallery|benches]
    [reined in|pulled up] and looked back
    [stood up|rose] in the stirrups
    [pushed up|raised|opened] {his} visor
    bowed to the [judges|gallery]
    [raised|lifted] a hand to the [crowd|benches|stands]
    [slowed|eased] to a [walk|trot]
  heroic -sharp: |
    [saluted|bowed to] the fallen
    [lifted|raised] a [gauntlet|mailed fist] to the sky
  lady: bowed [very low|deeply] to {lady}
  cry: |
    [bellowed|shouted|roared] "{cry}" at the [sky|stands]
  sharp -defender!: |
    did not celebrate
    sat very still and waited for news
    took off {his} helm and looked ten years older
    [reined in|pulled up] without a [salute|gesture]
  defender!: |
    rode back to the end of the lists and waited
    made no sign
    sat as still as iron

uproar:
  any: |
    a [roar|shout] [sent|shook] the [pigeons|rooks|jackdaws] off the keep
    hats went up [all round the lists|along the rail]
    the [stands|benches|boards] shook with [stamping|cheers]
    the [crowd|gallery|whole ground] [roared|shouted]
    a great [cheer|shout|roar] went up
    people [stood|climbed|jumped up] on the benches
    the [roar|cheering] [rolled|came|boomed] back off the [castle wall|keep]
  partisan: half the crowd went mad
  sharp!: |
    a cheer [died|faltered] half made
    mothers [turned their children away|covered their children's eyes]
    the stands made a low sound that was not cheering
    the old hands took off their caps
    a hush fell on the benches

both-down: |
  *Both were down*, and the squires did not know whom to pick up first.
  There were *two knights down*, and one surgeon between them.
  There were *two down in one pass*, a thing some people wait a lifetime to see.

favour-spent:
  well: |
    The luck in {name's} {favour} was now all spent, and well spent.
    {name} would get no more help from {his} {favour}.
    From now on {name's} {favour} was only a keepsake.
    {name} had now drawn the last of the luck from {his} {favour}.
  -well: |
    The luck in {name's} {favour} had run out.
    {name's} {favour} had no luck left.
    {name} had now spent all the luck in {his} {favour}.
    The {favour} had no more to give {name}.
    {name's} {favour} was now spent.
    {name} could look for no more help from {his} {favour}.

# The die is {name's}.
lots:
  won: Since nothing else would part the two, the marshal called for lots, and {name} drew the long straw {dice}.
  -won: Since nothing else would part the two, the marshal called for lots, and {name} drew the short straw {dice}, which gave the joust to {foe}.

maces: |
  The lances were thrown aside, and out came the maces.
  Each unhooked a mace and closed in.
  Now it was maces, knee to knee, with no tilt between.
  The horses wheeled in close for the maces.
  {name} reached for the mace at {his} saddle-bow, and found {foe} already holding one.
  The squires handed up the maces and ran.
  It was time for the maces, and the front rows moved back.

mace-failed:
  all-missed: |
    whistled past {foe's} ear
    hit only air
    went over {foe's} head
    came down where {foe} had been
    was ducked
    parted {foe's} plume and nothing else
    fell a foot short
    went wide as the horses shifted
  -all-missed: |
    bounced off {foe's} shoulder
    clanged on {foe's} shield
    landed flat and did nothing
    skidded down {foe's} backplate
    slid off a shoulder-plate
    left only a shallow dent

all-failed:
  all-missed: |
    {foe} was never under the mace
    nothing landed
    {foe} swayed out of the way each time
    the mace found only air
    {foe} kept just out of reach
    the shifting of the horses spoiled the aim
  -all-missed: |
    nothing got through
    {foe} was no more than dented
    no harm came of them
    {foe} weathered the storm
    {foe's} armour only rang
    {foe} took no harm from them

mace-told: |
  came down square on {foe's} helm
  crashed into {foe's} shoulder
  got in under {foe's} shield
  caught {foe} full in the chest
  beat down {foe's} guard and kept going
  took {foe} backhanded across the ribs
  struck sparks from {foe's} gorget
  rang on {foe's} helm
  found {foe's} elbow
  drove {foe's} own shield into the visor
  landed on {foe} like a smith's hammer
  took a corner off {foe's} shield and went on
  thumped down on {foe's} thigh
  met {foe} coming the other way

second-crest: |
  {name's} orders called for the crest again, but the rule allows one try in a joust, which left {him} the shield.
  Having had {his} one try at the crest, {name} was obliged to settle for the shield.

# {blows} in a row that did no harm.
mace-wasted:
  fresh -several: |
    {name's} first swing <mace-failed>.
  fresh several: |
    {name} took {blows} swings, but <all-failed>.
    {name} laid on {blows} blows, but <all-failed>.
    {blows} blows came from {name}, but <all-failed>.
    {name} set to with {blows} blows, but <all-failed>.
    {name's} mace rose and fell for {blows} strokes, but <all-failed>.
  fresh several answering: |
    {name} answered with {blows} blows, but <all-failed>.
    {name} took {blows} swings in return, but <all-failed>.
  -fresh -several: |
    {name's} {blow} swing <mace-failed>.
    {name's} next blow <mace-failed>.
    {name} swung again, but the mace <mace-failed>.
    {name} tried another swing, which <mace-failed>.
    {name} followed up with a blow that <mace-failed>.
  -fresh several: |
    {name} tried {blows} more swings, but <all-failed>.
    {blows} more blows came from {name}, but <all-failed>.
    {name} hammered on for {blows} more strokes, but <all-failed>.
  fresh -several -answering: |
    {name} [opened|led|began] with a [blow|swing] that <mace-failed>.
  fresh -several answering: |
    {name} [answered|replied|hit back] with a [blow|swing] that <mace-failed>.

mace-blow:
  fresh: |
    {name's} first blow <mace-told>.
    {name} began with a swing that <mace-told>.
    {name} stood in the stirrups, and the mace <mace-told>.
  fresh answering: |
    {name} swung back at once, and the mace <mace-told>.
  -fresh: |
    {name's} {blow} blow <mace-told>.
    {name} [swung again|struck once more|pressed in|heaved again|leaned across], and the mace <mace-told>.
    With the {blow} swing, {name's} mace <mace-told>.
    {name's} {blow} swing <mace-told>.
    {name} shifted {his} grip, and the {blow} blow <mace-told>.
