# One strike of the lance. {name} strikes and {foe} is struck.
# A pronoun always means {name}, so none may follow {foe} in a sentence.
# Only a whole sentence may say "but", "yet" or "though", and only once: a clause cannot know what
# it follows. `wounding` and `felling` say what the blow is about to do.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    shield helm crest swipe dodge no-ploy same-ploy
    opening last-pass extra-pass ahead level behind hurt together
    cold answering reeling falling after-miss after-glance after-blow after-crest-taken
    miss glance blow crest-held crest-taken auto-hit cannot-wound wounding felling
    hit-fumble hit-wide hit-near hit-just hit-fair hit-six hit-in-vain
    wound-fumble wound-wide wound-near wound-just wound-fair wound-six wound-again wound-in-vain
    crest-fumble crest-near crest-again crest-in-vain
    by-favour by-valour by-audacity by-confidence by-empathy by-duty by-temper by-ardour by-ideal
    by-disdain by-joust against-penitent
    planned under-way announced blank-again scoreless terse
  words: |
    attempts misses gift help lady favour
    device field nth

strike:
  miss -answering: |
    {name} <aim> and <missed>.
    {name} <aim>, but <point> <strayed>.
    <aiming>, {name} <missed>.
    {name's} <attempt> <strayed>.
    {name} <aim>, only to <miss-it>.
    {name} [led|opened|began] with a <attempt>, which <strayed>.
  miss answering after-miss: |
    {name} did no better with a <attempt>, which <strayed>.
    {name} <aim> and missed [too|as well|likewise].
  miss answering -together -reeling: |
    {name's} answer, a <attempt>, <strayed>.
    {name} [replied|answered] with a <attempt>, which <strayed>.
    [In reply|In answer|In {his} turn], {name} <aim> and <missed>.
    In return, {name} <aim>, but <point> <strayed>.
  miss reeling -together: |
    [Dazed|Half blind with pain|Short of breath|Wincing], {name} <aim> and <missed>.
    {name} got a <attempt> away [somehow|through the pain|in reply], but it <strayed>.
  miss answering together: |
    In the same [stride|instant|moment], {name} <aim> and <missed>.
    {name's} own <attempt>, meanwhile, <strayed>.
  miss cold: |
    {name} <aim> and missed for the {attempts} time running.
  miss foe.dodge -hit-in-vain!: |
    With [so little|hardly anything|only a shoulder] to aim at, {name} <missed>.
    {name's} <attempt> [followed|gave chase|went in pursuit], but <strayed>.
    The dodge worked: {name's} <attempt> <strayed>.
    {name} [strained|leaned out|stretched] to follow with a <attempt>, which <strayed>.
    [Left with half a target|Denied a fair mark|Riding at a vanishing mark], {name} <missed>.
    {name} [tried to follow|twisted to follow], but <point> <strayed>.
  miss hit-in-vain -falling!: |
    [In spite of|Even with|For all the help of] {help}, {name's} <attempt> <strayed>.
    {name} <aim> and, [despite|even with] {help}, <missed>.
    {help} [gave|won|bought] {name} a second chance, but the <attempt> <strayed>.
    {help} could not [mend|save|straighten] {name's} <attempt>, which <strayed>.
    Not even {help} could [guide|steer|correct] {name's} <attempt>, which <strayed>.
  miss falling!: |
    {name's} own <attempt>, [launched|begun|made] in the same instant, had [missed|gone wide|found nothing].
    {name} had [let fly|loosed a <attempt>] as the shock came, and had missed.
    The lances had crossed together, but {name's} had [missed|gone by|met only air].
  miss planned under-way!: |
    [It|The blow|The stroke] <strayed>.
    [For all its speed|Quick as it was], the [blow|stroke|lance] <strayed>.
    [Hurried, perhaps|A little rushed|Made in haste], the [blow|stroke] <strayed>.
  miss planned -under-way -answering!: |
    {name} <missed>.
    {name's} [lance|stroke] <strayed>.
  miss planned answering -falling -reeling -together!: |
    {name's} <attempt> [followed|came next|came a stride later], and <strayed>.
    [Then came|Now came|Next came] {name's} <attempt>, which <strayed>.
    {name} struck [back|in turn|second] and <missed>.
    {name} [had {his} turn|had a chance to answer|struck back], but <point> <strayed>.
  miss planned reeling -together!: |
    [Badly shaken|Thrown off {his} stride|Blinking back the pain], {name} <missed>.
    {name} [went through with|held to|persisted with] the <attempt>, but it <strayed>.
  miss planned answering together -falling!: |
    {name's} own [lance|blow], [in the same stride|meanwhile], <strayed>.
    In the same [instant|stride|moment], {name's} own <attempt> <strayed>.
  crest-taken foe.dodge -crest-again!: |
    The dodge had hidden everything but the crest, and {name} <plucked>.

  glance -answering: |
    {name} <aim>, but <glanced>.
    {name} <aim>, but <point> <skidded>.
    <aiming>, {name} <glanced>.
    {name's} <attempt> <arrived>, but <skidded>.
    {name} hit with a <attempt> that <skidded>.
  glance answering after-miss: |
    {name} [at least made contact|did find the mark], though {his} <attempt> <skidded>.
    {name} aimed better, but {his} <attempt> <skidded>.
  glance answering -together: |
    [In reply|In answer|In return], {name} <aim>, but <glanced>.
    Back came {name} with a <attempt>, which <skidded>.
    {name's} answering <attempt> <arrived>, but <skidded>.
  glance reeling -together: |
    [Gasping|Through the pain|Wincing], {name} landed a <attempt>, but it <skidded>.
  glance answering together: |
    At the same [moment|instant], {name's} own <attempt> <skidded>.
    {name's} own <attempt>, meanwhile, <skidded>.
  glance cold: |
    After {misses} misses running, {name} hit with a <attempt>, but it <skidded>.
  glance auto-hit -falling!: |
    With {gift}, {name} [could not miss|was sure to hit], but the <attempt> <skidded>.
    {gift} [put|laid|set] {name's} <attempt> on the mark, but it <skidded>.
    {gift} made sure of the hit, but {name's} <attempt> <skidded>.
  glance against-penitent: |
    {name's} <attempt> landed, but {foe}, hardened by long penance, [barely felt|rode through|ignored] it.
  glance foe.dodge -wound-in-vain!: |
    {name} [caught|reached|touched] {foe} [all the same|even so], with a <attempt> that <skidded>.
    {name's} <attempt> [caught up|got there|made contact] in spite of the dodge, but <skidded>.
    {name} did well to [touch|reach|find] so shy a target, but <point> <skidded>.
  glance wound-in-vain -falling!: |
    {name's} <attempt> <arrived>, but not even {help} could [put weight behind it|drive it in|make it bite].
    [Even with|In spite of|Despite] {help}, {name's} <attempt> <skidded>.
    {name} [landed|got in] a <attempt>, but {help} could not make it [count|score|tell].
  glance falling!: |
    {name's} own <attempt> had landed in the same instant, [too lightly to score|without doing harm|only to skid away].
    The lances had crossed together, but {name's} had [glanced off|only scraped the paint|failed to bite].
  glance planned under-way!: |
    [It|The blow|The stroke] <arrived>, but <skidded>.
    The aim was [good|true|sound], but <point> <skidded>.
  glance planned -under-way -answering!: |
    {name} <glanced>.
    {name's} [lance|blow] <arrived>, but <skidded>.
  glance planned answering -falling -together!: |
    {name's} <attempt> [landed next|hit in turn|struck in reply], but <skidded>.
    [Then came|Now came|Next came] {name's} <attempt>, which <skidded>.
    {name} struck [back|in turn|second], but <glanced>.
  glance planned answering together -falling!: |
    {name's} own [lance|blow] [hit|landed|arrived] in the same stride, but <skidded>.
    In the same [instant|stride|moment], {name's} own <attempt> <skidded>.

  blow -answering: |
    {name} <rode> and <broke>.
    <riding>, {name} <broke>.
    {name's} <attempt> <arrived>, and the lance <burst>.
    {name's} <attempt> <was-good>, and the shaft <burst>.
    {name} [got home with|landed|drove home] a <attempt>, and the [shaft|lance] <burst>.
  blow -answering hit-just: |
    {name's} <attempt> only just [landed|reached|caught], yet the [lance|shaft] <burst>.
  blow answering after-miss: |
    {name} made no such mistake, and <broke>.
    {name's} <attempt> [was another matter|was better aimed|was truer]: the lance <burst>.
  blow answering after-miss -together: |
    The miss [let in|gave an opening to|left the way clear for] {name}, who <broke>.
    {name} [took the opening|saw the gap|seized the chance], <rode> and <broke>.
  blow answering after-glance: |
    {name's} <attempt> [had more behind it|was heavier|came in squarer], and the lance <burst>.
    {name} [went one better|made surer work of it] with a <attempt>, and the lance <burst>.
  blow answering after-blow -together: |
    {name} [paid it back|hit back|struck home in turn] with a <attempt>, and {his} own lance <burst>.
    [By way of reply|Not to be outdone|Riding through the splinters], {name} <rode> and <broke>.
  blow answering after-crest-taken -together: |
    [With a plume to avenge|Bare-helmed and angry], {name} <rode> and <broke>.
  blow answering -together: |
    {name's} answering <attempt> <was-good>, and the lance <burst>.
    In [reply|answer|return], {name} <rode> and <broke>.
  blow reeling -together: |
    [Teeth set|Through the pain|Wincing], {name} <rode> and <broke>.
  blow answering together: |
    In that same [heartbeat|instant|stride], {name} <rode> and <broke>.
    {name's} own <attempt>, meanwhile, <was-good>, and the lance <burst>.
  blow behind last-pass -answering: |
    The joust was slipping away when {name} <rode> and <broke>.
  blow cold: |
    After {misses} misses running, {name} <rode> and <broke>.
  blow auto-hit -falling!: |
    {gift} [guided|steered|took charge of] {name's} <attempt>, and the lance <burst>.
    Sure of a hit by {gift}, {name} <rode> and <broke>.
    With {gift} to guide {him}, {name} <broke>.
  blow by-temper behind: |
    In a [fine|black|cold] temper at being behind, {name} <broke>.
  blow by-ardour: |
    [All ardour|Never fiercer than in a first pass|Burning to begin], {name} <rode> and <broke>.
  blow by-duty: |
    Steadied by Duty as the joust wore on, {name} <rode> and <broke>.
  blow by-ideal: |
    With a stroke [straight out of the book|fit to teach squires by], {name} <broke>.
  blow gift -auto-hit: |
    With {gift} [at work|to help|behind the blow], {name} <broke>.
  blow foe.dodge -wound-again!: |
    The dodge [was not enough|did not serve|was no use]: {name} followed it and <broke>.
    {name} [hunted|ran|tracked] {foe} down with a <attempt>, and the lance <burst>.
    {name} [had seen the dodge coming|was ready for the dodge|leaned out to match], and <broke>.
  blow wound-again -falling!: |
    {name's} <attempt> was [sliding off|slipping|skidding away] when {help} made it bite, and the lance <burst>.
    {help} turned a mere [tap|scratch|graze] into a blow, and {name} <broke>.
    {help} [put the weight behind|drove home] {name's} <attempt>, and the shaft <burst>.
    {name} <rode> and, [thanks to|helped by] {help}, <broke>.
  blow falling!: |
    {name's} own <attempt> had [gone home|landed|struck] in the same instant, and the lance <burst>.
    The blows had landed together, though: even in going down, {name} <broke>.
    {name} had not gone quietly, having hit <mark> in the same stride and [broken|shattered|splintered] a lance.
  blow planned under-way!: |
    [It|The blow] [struck|caught|met|found] <mark>, and the [lance|shaft] <burst>.
    [It|The blow] <was-good>, and the [shaft|lance] <burst>.
    The [aim|line] was [true|right|good]: {name} <broke>.
  blow planned -under-way -answering!: |
    {name} <broke>.
    {name's} stroke [caught|met|found] <mark>, and the [shaft|lance] <burst>.
  blow planned answering -falling -together!: |
    {name's} <attempt> [landed|hit|struck] [next|in turn], and the lance <burst>.
    [Then|Now] {name's} <attempt> [went home|struck|landed], and the shaft <burst>.
    [In reply|Hitting back|In {his} turn], {name} <broke>.
    {name's} blow came second, but it <was-good>, and the lance <burst>.
  blow planned answering together -falling!: |
    {name's} own blow [landed|went home|struck] in the same stride, and the [shaft|lance] <burst>.
    In the same [instant|stride|moment], {name} <broke>.
  # The blow that ends a final.
  blow felling final -falling -wound-again -foe.dodge!: |
    <all-in>, {name} <broke>.
    <slowed>, and then {name} <broke>.
    <slowed>. {name's} [lance|blow|stroke] <was-good>, and the [wood|shaft] <burst>.
    <all-in>, {name} [drove|sent|brought] the [blow|stroke] home, and the [shaft|lance] <burst>.

  crest-taken: |
    {name} <aim> and <plucked>.
    <aiming>, {name} <plucked>.
    {name} <aim>, and <off-it-came>.
  crest-taken by-disdain: |
    Disdaining any lower mark, {name} <plucked>.
  crest-taken crest-again -falling!: |
    {name's} point set the crest wobbling, {help} gave it a nudge, and <off-it-came>.
    {name} <aim> and, with {help} to thank, <plucked>.
  crest-taken planned!: |
    {name} [never took {his} eye off the crest|held the point steady on the crest|rode for the crest to the last inch], and <off-it-came>.
    With [a turn of the wrist|a flick of the point|the very tip of the lance], {name} <plucked>.
  crest-held: |
    {name} <aim> and [touched|caught|clipped] it, but <it-held>.
    {name's} <attempt> [found its mark|landed|ran true], but <it-held>.
  crest-held crest-in-vain -falling!: |
    {name} <aim> and hit it, but {help} could not bring it down.
  crest-held planned!: |
    {name's} point [reached|touched|brushed] {foe's} crest, but <it-held>.

all-in: |
  with [the whole tourney|a crown|every hope] [riding|resting] on one [stroke|lance|blow|charge]
  [holding nothing back|keeping nothing in hand|sparing neither horse nor arm]
  [throwing|putting|pouring] [horse and heart|every last ounce|all {he} had left|a whole tourney's hope] into the stroke
  [riding|charging] as if [no other pass|no second chance|no tomorrow] [would come|existed]
  with the [stands|benches|galleries] [already rising|howling|on their feet|roaring {his} name]
  [waiting|holding off] until the [last possible|very last|final] [stride|yard]
  at [full|flat|headlong] gallop, [reins loose|knees locked|chin down|eyes wide open]
  with the horse [stretched flat|at full stretch|flying] [beneath|under] {him}
  never [wavering|flinching|blinking]
  with the [turf|clods|earth] [flying|spraying] [higher than the tilt|head high]

slowed: |
  [everything|the whole field|the gallop itself] seemed to [slow|hang still]
  for [one|a single] [stride|breath|heartbeat] nobody in the stands [moved|made a sound]
  the gap [shrank|closed|narrowed] to [ten yards|one lance's length|nothing|a last stride]
  my pen [stopped|hung|halted] [above the page|in the air]
  somebody [high in the stands|behind me|at the rail] [screamed|shouted|called] a warning
  the [noise|roar|din] [rose|swelled] until I could not hear the hooves
  the [two horses|horses] drew [level|abreast] at [full|a thundering|a furious] gallop
  {host} [half rose|leaned forward|gripped the rail]
  {foe} saw the [danger|lance|blow] [a stride|a moment] too late
  the [thinnest|narrowest|smallest] gap [opened|showed] in {foe's} guard

# The hit roll was re-rolled, and then passed. `landed` tells the rest.
steadied:
  any: |
    {name's} <attempt> was [drifting wide|going astray|slipping off line] until {help} [drew it back|steadied it].
    {name} <aim> and would have missed without {help}.
    {name} <aim>, [wavered|lost the line|faltered], and was [put right|steadied] by {help}.
    It took {help} to [bring|pull|draw] {name's} <attempt> back on line.
    Without {help}, {name's} <attempt> would have [found nothing|gone by|met only air].
    For a [moment|stride] {name's} <attempt> looked [lost|wide|hopeless]; then {help} set it right.
    {help} [turned|changed] {name's} <attempt> from a miss into a hit.
  jest: |
    {name's} <attempt> set off in quite the wrong direction, and {help} fetched it back.
  by-favour: |
    {name} <aim>, felt the lance wander, thought of {help}, and found the line again.
    {name's} <attempt> was going astray when a [flutter|glimpse|flash] of {help} recalled {him} to the mark.
  by-valour behind: |
    Being behind brought out the best in {name}, who dragged the <attempt> back on line by sheer Valour.
  by-audacity: |
    {name's} <attempt> was going wide, but Audacity carried it to the mark.
    {name} had the Audacity to correct the <attempt> in mid-stride.
  by-confidence: |
    It never crossed {name's} mind that the <attempt> might miss, and such is Confidence that it did not.
    {name's} <attempt> was going wide, but Confidence would not have it.
  by-empathy: |
    {name's} <attempt> was going wide until the commons, who love {him} for {his} Empathy, roared a warning.
  falling!: |
    {name's} own <attempt> had been launched in the same instant, and {help} kept it on line.
    The lances had crossed together, though, and {help} carried {name's} to its mark.

landed:
  glance: |
    [After all that|Even so|For all that], the blow <skidded>.
    The lance hit, but <skidded>.
    The blow landed, but <skidded>.
  glance wound-in-vain!: |
    The blow landed, but not even {help} could make it [bite|count|tell].
  blow: |
    The blow [struck|caught|met|found] <mark>, and the [lance|shaft] <burst>.
    The blow <was-good>, and the [shaft|lance] <burst>.
    {name} [did the rest|needed no more help], and <broke>.
  blow wound-again!: |
    {help} [put weight behind the blow|made the blow bite|drove the blow home], and the lance <burst>.
  crest-taken: |
    The point [hooked|slid|dug] under the crest, and <off-it-came>.
    There was a turn of the wrist, and <off-it-came>.
  crest-held: |
    The point reached the crest, but <it-held>.

# A pass in which neither did any harm. {name} struck first, or they struck together.
dull:
  any: |
    {name's} <attempt> <fizzled> {dice}, and {foe's} <foe.counter> <foe.fizzled> {dice}.
    {name} <failed> {dice}; {foe's} <foe.counter> <foe.fizzled> {dice}.
    {name's} <attempt> <fizzled> {dice}, and {foe} <foe.failed> {dice}.
    Neither {name's} <attempt> {dice} nor {foe's} <foe.counter> {dice} [did any harm|troubled the scorer|came to anything|could score|earned a mark].
  -terse: |
    <nothing>: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.counter> <foe.fizzled> {dice}.
    <aiming>, {name} <failed> {dice}, while {foe's} <foe.counter> <foe.fizzled> {dice}.
    {name's} <attempt> <fizzled> {dice}; <foe.aiming>, {foe} <foe.failed> {dice}.
    {name} <missed-or-glanced> {dice}; {foe's} <foe.counter> <foe.fizzled> {dice}.
  shield foe.shield: |
    [Both rode for the shield|It was a plain, straight course]: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Both [rode|aimed|made] for the shield; {name's} lance <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  helm foe.helm: |
    Both [went for the head|aimed high|tried for the visor]: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Both lances [rose|lifted|came up] to the helm; {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  swipe foe.swipe: |
    Both [swiped|swung across the tilt]; {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Each chose a swipe: {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  miss foe.miss -terse: |
    {name's} <attempt> <fizzled> {dice}, {foe's} <foe.counter> <foe.fizzled> {dice}, <two-misses>.
  glance foe.glance -terse: |
    [Both hit and neither scored|There were two hits and no harm|Steel rang twice]: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.counter> <foe.fizzled> {dice}.
  hit-fumble foe.hit-fumble jest: |
    I have been asked by both families not to describe {name's} <attempt> {dice} or {foe's} <foe.counter> {dice}.
    Between {name's} <attempt> {dice} and {foe's} <foe.counter> {dice} you could have driven a hay wain.
  miss foe.miss jest: |
    {name} {dice} and {foe} {dice} passed each other with every courtesy and no contact.
    The air took a fearful beating, from {name} {dice} and from {foe} {dice}.
  glance foe.glance jest: |
    {name} {dice} and {foe} {dice} each made a little work for the other's painter.
  blank-again!: |
    <once-more>, {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    <once-more>, {name's} <attempt> <fizzled> {dice} and {foe} <foe.failed> {dice}.
    The {nth} [pass|course|run] [was no better|brought no score|changed nothing|earned nothing] for {name} {dice} or for {foe} {dice}.
    The {nth} [pass|course] was [a blank|wasted|barren] too, for {name} {dice} and {foe} {dice} alike.

missed-or-glanced:
  miss: <aim> and <missed>
  glance: <aim>, but <glanced>

once-more: |
  in the {nth} pass
  next time
  on the {nth} [run|course]
  at the {nth} meeting
  a pass later

nothing: |
  The pass came to nothing
  There was no score
  It was an empty course
  Both lances stayed whole
  Neither could score
  No harm was done
  A fine gallop was wasted
  The board did not change

two-misses:
  any: |
    and both rode on untouched
    and the lances came back unmarked
    and the paint was spared
    and the stands groaned
  jest: |
    and somebody in the stands offered to draw the pair a map
    and a small boy on the wall said that he could do that

# What follows "the thrust ...", "the swipe ..." or "the lance ...", in few words.
fizzled:
  hit-near: |
    [just|only just|narrowly] missed
    was an inch [out|wide]
    missed by a [whisker|hair|finger]
    went a [shade|touch|fraction] wide
    [shaved|slipped|whispered|hissed] past
  hit-wide: |
    [went|flew|ran|drifted] wide
    [found|met] only air
    [sailed|slid|swept|whistled] by
    never [threatened|found its line]
    was [well off|well wide|off target]
    missed
  hit-fumble: |
    went nowhere near
    [was a yard out|strayed a long way]
    [went|flew] [far|sadly|quite] astray
    [jolted|veered|lurched] off line
    was never [close|on line]
  hit-fumble -helm -crest: |
    [hit|scraped|rattled along] the tilt
  glance: |
    [glanced|skidded|skated|bounced] off
    [slid|slipped|rattled] off the [steel|armour]
    [merely|only] [scraped|grazed] the [steel|armour|harness]
    [scuffed|scratched|chipped] some paint
    landed [without weight|too lightly|aslant]
    [would|did] not bite
    [hit|landed] to no effect
    [struck only sparks|rang harmlessly|hit too softly]
  hit-fumble jest -help: |
    menaced the scenery
    alarmed the pieman
    scattered some sparrows
  hit-wide jest -help: |
    stirred up a draught
    fanned the flies away
  glance jest -help: |
    polished the armour
    knocked off some rust

# What follows "{name} ...", in few words.
failed:
  hit-near: |
    [just|narrowly] missed
    was an inch [out|wide]
    missed by a [hair|finger|whisker]
    was a [shade|touch|fraction] wide
  hit-wide: |
    was off target
    [found|met|struck] only air
    was [well|clearly|a foot] wide
    hit nothing
    [lost|mistook] the range
    [mistimed|misjudged] the stroke
    let the [lance|blow] drift wide
  hit-fumble: |
    missed [wildly|badly|altogether]
    was nowhere near
    was [a yard|a long way] [off|out]
  hit-fumble -heroic: |
    [fumbled|botched] the stroke
  glance: |
    [struck|landed] a glancing blow
    [scratched|chipped|scuffed] some paint
    hit too [softly|lightly|obliquely]
    managed only a [tap|graze|scrape]
    made no [impression|dent]
    [hit|struck] [harmlessly|without scoring]
    [struck|raised] only sparks
  hit-fumble jest -help: |
    terrified a steward
    attacked the bunting
    nearly bagged a pigeon
  hit-wide jest -help: |
    speared the breeze
    punished the air severely
  hit-near jest -help: |
    missed by an eyelash
  glance jest -help: |
    administered a pat
    knocked and got no answer
    tickled the armour
  glance against-penitent wry blunt -final: |
    did less harm than a penitent's hair shirt

point:
  any: |
    the [blow|stroke]
  -swipe: the point

# What follows "{name} ...". It must not name the foe.
aim:
  shield: |
    [aimed|rode|went|made|drove] for the shield
    [levelled|thrust|drove] at the shield
    [picked|aimed at] the [middle|boss|centre] of the shield
    [chose|sighted on] the shield
    took the low line to the shield
    [drove|rode] straight at the shield
  helm: |
    [went|rode|tried|made] for the [helm|visor|head]
    [aimed|went] high
    [lifted|raised|tilted] {his} [point|lance] to the visor
    [picked out|sighted on|chose] the [visor|helm]
    [gambled|staked the pass] on the helm
    [levelled|thrust|drove] at the [helm|head]
    took the high line to the helm
  swipe: |
    swiped
    [swung|swept|brought|hauled] the lance [across|sideways|round]
    [tried|chose|risked] a swipe
    [came in|leaned out|closed] with a swipe
    [swung|swept] across the tilt
    swung [from the shoulder|at chest height]
  crest: |
    [went|aimed|tried|rode] for the crest
    [sighted on|singled out|made for] the crest
    [staked the pass|gambled] on the crest
  shield same-ploy: |
    [kept to|stayed with] the shield
  helm same-ploy: |
    [went|tried|rode] for the [helm|visor] again
  swipe same-ploy: |
    [swiped again|tried another swipe]
  no-ploy: |
    drove straight in
    levelled {his} lance
    came on at full gallop
    rode in hard
    aimed for the body

aiming:
  shield: |
    [aiming|riding|making|going] for the shield
    [content with|intent on] the shield
  helm: |
    [going|trying|riding] for the [helm|visor|head|helm]
    [aiming|coming in] high
    [hunting|seeking|intent on] the visor
  swipe: |
    [swinging|sweeping] [hard|across|sideways]
    leaning out [to swipe|for a swipe]
    with a [great|long|flat] sideways sweep
  crest: |
    [aiming|trying|riding] for the crest
    with an eye on the crest
  no-ploy: |
    coming straight on
    with no thought of finesse
    leaning into the charge

# The same two, for a sentence that goes on to name the mark.
rode:
  -helm -swipe: |
    [couched|aimed|came in] low
    [drove|rode|came] straight in
    [held|kept] a [dead straight|level|steady] line
    [leaned|settled] into the charge
    [locked|clamped|tucked] the butt under {his} arm
    braced {his} [feet|back]
  helm: |
    [rose|stood] in the stirrups
    [aimed|went|came in] high
    [lifted|raised] the point [late|at the last stride|by a foot]
    took the high line
    [picked|chose] a high mark
  swipe: |
    [swung|swiped] [from the shoulder|across the tilt|hard]
    leaned [out|over] for a swipe
    [came in|closed|swept in] with a swipe
    [swung|swiped] with all {his} [might|strength]

riding:
  -helm -swipe: |
    [riding|driving|coming] [straight in|dead straight]
    [leaning|settling] into the charge
    with the point [low|level] and [steady|still|sure]
  helm: |
    [rising|standing] in the stirrups
    [aiming|going|coming in] high
    taking the high line
  swipe: |
    [swinging|swiping] [from the shoulder|across the tilt|hard]
    with a [great|long|flat] [swipe|sideways sweep]

# Each must read well after "a", and be a thing that can land, skid or go wide.
attempt:
  shield: |
    [thrust|blow] at the shield
    [straight|low|level] thrust
    [straight|level] blow
  helm: |
    [thrust|lunge|blow] at the [helm|visor]
    high [thrust|blow|lunge]
    [thrust|blow] at the head
  swipe: |
    swipe
    [broad|flat|long] swipe
    [sideways|crosswise] blow
    swing
  crest: |
    [thrust|lunge|stab|jab] at the crest
  crest miss: |
    [thrust|lunge|stab] at the [plume|feathers]
    [jab|flick|dart] at the [crest|plume]
    plume-hunting [thrust|lunge]
  no-ploy: |
    thrust
    lunge

# The same for the second of two in one sentence, in none of the same words.
counter:
  -helm -swipe -crest: |
    [plain|square|honest] stroke
    drive at the body
    [plain|square] drive
  helm: |
    [rising|upward|lifted] stroke
    try for the [eye-slit|brow]
    [rising|upward] drive
  swipe: |
    [side-stroke|cross-stroke]
    [cross-cut|side-cut]
    [great|heavy] cut
  crest: |
    [try|bid] for the crest
  crest foe.crest!: |
    own [try|bid]

# What follows "{name} ...".
missed:
  hit-near: |
    missed by [the thickness of a glove|a bare inch|a straw's width|a thumb|a coat of paint]
    [just|narrowly|only just] missed
    was [a fraction|an inch|a finger] [wide|out]
    missed so narrowly that half the stand [cheered|gasped|rose]
    missed by [less than a hand|the breadth of a rein|no more than a rivet]
  hit-wide: |
    [hit|found|struck|met] [empty air|nothing at all|only air]
    was a [good|clear|full] foot [wide|out]
    [misjudged|mistook] the distance
    never found the line
    missed
    [went|was] [wide|well wide]
    mistimed the [stroke|blow]
    let the lance [drift|wander|run] wide
  hit-fumble: |
    missed by a [clear|full|good] yard
    missed [badly|wildly|by a long way]
    was [jolted|bumped] [right|clean|far] off line
  hit-fumble -heroic -final -foe.dodge: |
    [very nearly|almost] dropped the lance
    [caught|tangled|fouled] the lance in the reins
  hit-fumble heroic: |
    was robbed of the stroke by a stumble
    missed for sheer eagerness
  hit-fumble jest: |
    frightened a bystander out of his hat
    seemed to have some other opponent in mind
    endangered only the bunting
    dealt a mortal blow to a passing wasp
    gave the judges a nasty moment
  hit-wide jest: |
    made a neat hole in the afternoon
    hit the place where {foe} had recently been
  hit-near jest: |
    [grazed|brushed] {foe's} cloak, for which there are no points
  hit-wide mud: missed as the horse [slithered|slipped|floundered] in the mud
  hit-fumble mist -answering: lost {foe} in the mist
  hit-fumble sun: missed with the sun full in {his} eyes
  final hit-near: |
    missed by so little that I had begun to write down a hit
    missed by an inch, to a [wail|cry] from {his} people

# What follows "only to ...".
miss-it:
  hit-near: |
    miss by a [finger's breadth|coat of paint|hair]
    see the lance [shave|slip|brush] past
    come up an inch short
  hit-wide: |
    [meet|find] [thin|empty] air
    watch the lance [sail|drift|run] wide
    mistime the stroke
  hit-fumble: |
    lose the line altogether
    miss by a [yard|horse's length]

# What follows "the point ..." or "the swipe ...".
strayed:
  hit-near: |
    [whispered|slipped|hissed|slid] past, an inch [wide|out|from the mark]
    missed by [a hand's breadth|the width of a glove|three inches]
    missed by [a fingernail|a thread|an inch|a hair|a whisker]
    [just|only just|narrowly] missed
    [went|ran|passed] [an inch|a shade|a finger|a fraction] wide
    [shaved|skimmed|whistled] past
  hit-wide: |
    [wandered|drifted|veered] [off to the left|off to the right|out of line|wide]
    passed [harmlessly by|well clear|a foot clear]
    [went|ran|flew] wide by a [clear foot|forearm]
    [met|found] [only|empty|thin] air
    [went|sailed|carried] wide
    missed
    was [off the mark|well wide|never on line]
  hit-wide -foe.dodge: |
    [went|passed|slid] [over|behind] {foe's} shoulder
  hit-fumble: |
    [hit|found|threatened] only a pennant on the [railings|tilt]
    was [off line|wide] from the [start|first stride|outset]
    went nowhere near
    missed by a [yard|horse's length]
    [flew|veered|jerked] wildly off line
  hit-fumble -helm -crest: |
    [clattered along|raked] the top of the tilt
  hit-fumble jest: |
    was last seen heading for the pie stall
    went so far astray that the herald ducked
    strayed into a different parish
    would have been deadly in the next field
  hit-wide wind: was [carried|pushed|blown] wide by a gust
  hit-near wind: was nudged an inch wide by the wind
  hit-wide rain: went wide in the [driving|blinding] rain
  hit-fumble thunder: went wild at a clap of thunder
  final hit-near: |
    missed by [an inch|a finger], to a [gasp|moan] from the [gallery|whole ground]
    [passed|went by|flew past] so [close|near] that I [cried out|shouted aloud|ducked]
    went by so [closely|near] that the [cheer|shout] had already [begun|started]

# The blow has hit. It may or may not go on to score.
arrived:
  hit-six: |
    [landed|struck|hit] dead centre
    was [beautifully|perfectly|exactly] [placed|aimed]
    ran [dead|perfectly] true
  any: |
    [found|met|reached] its mark
    was on [target|line]
    [ran|flew|held] true
    was well aimed

was-good:
  any: |
    had the [whole horse|full gallop|weight of the charge] behind it
    [went|drove] in [hard|square]
    was timed to the stride
    [carried|had] [real|fearful] weight
    [struck|landed|hit] [hard|squarely|heavily|fair]
    went [solidly|cleanly|squarely] home
  felling: |
    [landed|struck|arrived] like a [battering ram|falling tree|stone from a siege engine|bolting wagon]
    [went home|landed|struck] with [a shock that I felt through the bench|a noise like a slammed gate|half a ton of horse behind it|dreadful force]

# What follows "{name} ...".
glanced:
  any: |
    left [only|no more than] a [long|bright|shallow] scratch
    [hit|struck] too [lightly|obliquely|softly] to score
    [struck|raised|drew] only sparks
    [struck|landed|managed] only a glancing blow
    [hit|struck] without scoring
    could not make the [blow|lance] [bite|tell|count]
    [merely|only] [chipped|scuffed|scraped off] some paint
    felt the lance [skate|slide|skid] [away|off]
    caught {foe} too [slantwise|thinly|lightly] to count
  wound-near: |
    saw the lance [bend|bow|flex] without breaking
    did not hit quite hard enough
  wound-fumble: |
    [barely|hardly|scarcely] [touched|brushed] {foe}
  wound-fumble jest: |
    merely dusted {foe's} armour
    did no more than knock politely
  cannot-wound!: |
    might as well have hit the keep
    had no hope at all of hurting {foe}

# What follows "the point ..." or "the swipe ...".
skidded:
  any: |
    [skidded|slid|skated] off the [steel|plate|armour|paint]
    [slid|scraped|tore] away with a [shriek|screech]
    [glanced|bounced|slipped] [off|away]
    could get no [purchase|grip|hold]
    [only|merely] [scratched|scuffed] the paint
    was turned by the [curve|slope|ridge] of the [armour|plate]
    [did|would] not bite
    had too little weight behind it
    [rang|clanged|rattled] off [harmlessly|without scoring]
  wound-near: |
    [would|did] not quite [grip|hold|bite]
    lacked the last ounce of [weight|force]
  wound-fumble: |
    [barely|hardly|scarcely] [scuffed|scratched] the [steel|paint|plate]
    had no [force|weight] in it at all
  wound-fumble jest: |
    would not have cracked an egg
    barely disturbed the paint
  rain: slid off the [wet|streaming] steel
  sharp -swipe: |
    only scored a bright line across the plate
    screeched over the steel without finding a way in
  cannot-wound!: |
    could do nothing against so tough a foe
    had no hope of doing harm
  final: |
    [slid|skated] off just as the [cheer|roar] was rising
    [gripped|held] for one [heartbeat|dreadful instant] before sliding away
    [skidded|slipped] away while we were [drawing breath to cheer|halfway out of our seats]
    [scraped|shrieked] along the [plate|steel] and would not, [for all our shouting|for all our prayers], hold
    [glanced|flew] off, to a [groan|wail] from half the [ground|benches]

# What follows "{name} ...". Each names the mark.
broke:
  any: |
    [broke|splintered|shattered|snapped|burst] {his} [lance|shaft] [on|against|across] <mark>
    [shattered|broke|burst|splintered|snapped] a [lance|shaft] [against|on|upon] <mark>
    [split|cracked|splintered|shattered|burst] [{his} lance|a lance|the shaft|the lance] [on|against|upon] <mark>
    [broke|snapped|burst|split|shattered] [{his} lance|a lance] [squarely on|full on|hard against] <mark>
    [hit|struck|caught] <mark> hard enough to [splinter|shatter] the [lance|shaft]
  -terse: |
    [hit|struck|caught] <mark> so hard that the [lance|shaft] [burst|snapped|shattered|broke|splintered]
    [drove|smashed|dashed] [{his} lance|the shaft|a lance|the lance] to pieces [against|on] <mark>
    sent splinters [flying|whirling|spraying] [from|off] <mark>
    [rang|rattled|hammered] <mark> with a blow that [broke|burst|snapped|shattered] the [lance|shaft]
    [hit|struck] <mark> in a [shower|storm|hail|spray] of splinters
    shivered {his} lance to the [grip|hand|guard] [on|against] <mark>
    made [kindling|firewood|matchwood] of {his} lance [on|against] <mark>
  wound-just -felling -terse: |
    hit <mark> just hard enough to crack the shaft
  wound-six -terse: |
    [blew|smashed|dashed] {his} lance to matchwood [on|against] <mark>
    burst {his} lance from tip to grip [on|against] <mark>
  felling -terse: |
    [shattered|burst] {his} lance on <mark> with the whole weight of horse and rider
    [hit|struck] <mark> with a [crack|crash] that sent splinters [over the stands|across the lists|to both ends of the tilt]
    [caught|struck] <mark> so [squarely|heavily] that the lance burst and both mounts [staggered|checked]
  heroic -terse: |
    [broke|shattered] a [noble|mighty|gallant] lance [upon|against] <mark>
    [smote|struck] <mark> so that the splinters [flew to the galleries|leapt to heaven|sang]
    broke {his} lance [upon|against] <mark> as the old champions did
    smote <mark> until the good ash [burst|shattered]
  sharp wounding -swipe: |
    drove the war point into <mark> until the shaft snapped
    snapped {his} lance with its steel head standing in <mark>
  final -felling -terse: |
    broke {his} lance on <mark> with a [crack|crash] that [emptied every seat|made the horses scream|stopped every heart]
    [burst|shattered] {his} lance on <mark> [with a stroke worthy of the day|before the whole county|to the joy of {his} people]
    [shattered|splintered] a lance on <mark> while the [stands|benches] [howled|screamed]
    [burst|shattered] the shaft on <mark> with a whole tourney's [hope|longing] behind it

# What follows "the lance ...". The sentence has said already that the blow landed.
burst:
  any: |
    [burst|broke|shattered|snapped|splintered]
    broke in [two|three|four] [pieces|places]
    [went|flew] to [splinters|pieces]
    snapped with a crack [heard in the town|that rang off the walls|that made the horses flinch|that put up the rooks]
    flew apart in a [shower|cloud] of [painted ash|splinters|chips]
    split [from end to end|down its length|to the grip]
    [snapped|broke|split] [a foot from the hand|near the grip|behind the tip|halfway down]
    [snapped|broke] [clean in two|off short|cleanly]
    [burst|shattered|splintered], [showering the front row|strewing the turf|pelting the judges' awning|littering the tilt]
    [broke|snapped], its tip [spinning|whirling|cartwheeling] [over the tilt|into the air|towards the stands|end over end]
  felling: |
    [burst|shattered] with a [report|crack] that brought the [stands|benches] to their feet
    bent like a longbow before it [burst|shattered]
    [blew|flew] to pieces [as far as the gauntlet|right back to the hand]
  wound-six: |
    [exploded|vanished in a storm of splinters]
    burst so thoroughly that splinters were still falling at the turn
  jest: |
    shattered with a report that woke the babies
    went to kindling, for which the cook sent a boy
    burst, to the quiet joy of the timber merchant
  heroic: |
    [burst|broke] with a [peal|voice] of thunder
    [shattered|burst] to a roar from every bench
    broke as good ash should
  sharp wounding -swipe: |
    snapped just behind its steel head
    snapped, leaving its point in the [harness|armour]
  sun: burst into splinters that [glittered|flashed|shone] all the way down
  wind: shattered into splinters that the wind [carried|took|blew] over the wall
  thunder: |
    [broke|burst|snapped] [louder than the thunder|with a crack to rival the thunder|as the thunder spoke|under a peal of thunder]
  final -felling: |
    [burst|shattered] with a [crack|report] that stopped my heart
    [burst|shattered], [bringing|fetching] the whole ground to its feet
    [broke|snapped], to a [scream|howl] from [every bench|both camps]

mark:
  shield: |
    {foe's} shield
  shield -terse: |
    the [boss|centre|heart|top corner] of {foe's} shield
  shield foe.device -terse: |
    the {foe.device} of {foe's} shield
  helm: |
    {foe's} [helm|cheek-plate|helmet]
    {foe's} [visor|brow-plate]
  swipe: |
    {foe's} [breastplate|ribs|side|chest]
  no-ploy: |
    {foe's} [breastplate|shield]

plucked:
  any: |
    *took the plume* off {foe's} helm, for two lances
    *picked the feathers* off {foe's} helm, scoring two
    *speared the plume* from {foe's} helm, for a count of two
    *knocked the plume* from {foe's} helm, to score two
  -terse: |
    *took the plume* clean off {foe's} helm, two lances' worth at a stroke
    *carried off the plume* that {foe} had worn, and two lances with it
    *sheared the feathers* from {foe's} helm, for two on the board
    left {foe} *without a plume*, a feat worth two lances
  jest: |
    *plucked* {foe} like a goose, for two lances

off-it-came: |
  {foe's} *plume took flight*, which counts as two lances
  {foe's} *feathers went spinning* into the stands, two lances' worth
  away went {foe's} *plume*, for two on the board
  {foe} was suddenly *without a plume*, at a cost of two lances
  {foe's} *plume sailed off* over the tilt, for a count of two
  down came {foe's} *feathers*, worth two lances
  off came {foe's} *plume*, for a score of two

it-held:
  any: |
    the plume sprang upright again
    the [rivets|laces] held
    the plume only [nodded|shook]
    only a feather or two came away
  crest-near: |
    the plume hung on by one lace
    the plume teetered without falling
  crest-fumble: |
    the plume hardly trembled
