# One strike of the lance. {name} strikes and {foe} is struck.
# A pronoun always means {name}, so none may follow {foe} in a sentence.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    shield helm crest swipe dodge no-ploy same-ploy
    opening last-pass extra-pass ahead level behind hurt together
    cold answering reeling falling after-miss after-glance after-blow after-crest-taken
    miss glance blow crest-held crest-taken auto-hit cannot-wound
    hit-fumble hit-wide hit-near hit-just hit-fair hit-six hit-in-vain
    wound-fumble wound-wide wound-near wound-just wound-fair wound-six wound-again wound-in-vain
    crest-fumble crest-near crest-again crest-in-vain
    by-favour by-valour by-audacity by-confidence by-empathy by-duty by-temper by-ardour by-ideal
    by-disdain by-joust against-penitent
  words: attempts gift help lady favour

strike:
  miss: |
    {name} <aim> and <missed>.
    {name} <aim>, but <point> <strayed>.
    <aiming>, {name} <missed>.
    {name's} <attempt> <strayed>.
    {name} <aim>; <point> <strayed>.
    {name} <aim>, only to <miss-it>.
  miss answering after-miss: |
    {name} did no better, and {his} <attempt> <strayed>.
    {name}, in {his} turn, <aim> and <missed>.
    {name} was no nearer with a <attempt>, which <strayed>.
  miss answering after-blow -together: |
    {name's} answer, a <attempt>, <strayed>.
    With that to repay, {name} <aim> and <missed>.
    {name} tried to hit back with a <attempt>, which <strayed>.
    Wanting badly to reply, {name} <aim> and <missed>.
  miss reeling -together: |
    Still seeing double, {name} <aim> and <missed>.
    {name} was in no state to be accurate, and {his} <attempt> <strayed>.
    It is hard to aim while hurting, and {name's} <attempt> <strayed>.
    With eyes watering, {name} <aim> and <missed>.
  miss answering together: |
    In the same stride {name} <aim> and <missed>.
    {name's} <attempt>, meanwhile, <strayed>.
  miss same-ploy: |
    {name} tried another <attempt>, which <strayed>.
  miss foe.dodge -hit-in-vain!: |
    {name} <aim>, with very little to aim at, and <missed>.
    {name's} <attempt> followed as best it could, and <strayed>.
    Left with half a target, {name} <aim> and <missed>.
    The trick worked: {name's} <attempt> <strayed>.
    {name} reached after {foe} with a <attempt>, which <strayed>.
    Undeterred, {name} <aim> and <missed>.
    Cheated of a fair mark, {name} <missed>.
    Against so shy a target, {name's} <attempt> <strayed>.
  miss hit-in-vain -falling!: |
    In spite of {help}, {name} <failed> with a <attempt>.
    {name's} <attempt> had all the help that {help} could give it, yet it <strayed>.
    {name} <aim>, called on {help}, and <missed>.
    Given a second chance by {help}, {name's} <attempt> <strayed>.
    Even with {help} to guide it, {name's} <attempt> <strayed>.
    {name's} <attempt> was past mending, though {help} tried.
    {name} <aim>, and {help} only made it two misses for the price of one.
  miss falling!: |
    {name's} own <attempt>, launched in the same instant, <strayed>.
    Both lances had come in together, but {name's} <strayed>.
    {name} had struck at that very moment, but <point> <strayed>.
    {name's} lance was already on its way when it happened; it <strayed>.

  glance: |
    {name} <aim> and <glanced>.
    {name} <aim>, but <point> <skidded>.
    <aiming>, {name} <glanced>.
    {name's} <attempt> <arrived>, but it <skidded>.
    {name's} <attempt> <skidded>.
    {name} <aim> and hit, but <point> <skidded>.
  glance answering after-miss: |
    {name} at least made contact, though {his} <attempt> <skidded>.
    {name} came closer, with a <attempt> that <skidded>.
  glance answering -together: |
    In reply {name} <aim> and <glanced>.
    Back came {name} with a <attempt>, which <skidded>.
  glance reeling -together: |
    Hurt as {he} {was/were}, {name} got a <attempt> home, but it <skidded>.
  glance answering together: |
    At the same moment {name's} <attempt> <skidded>.
  glance auto-hit: |
    {name} does not miss, having {gift}, but this <attempt> <skidded>.
    {gift} put {name's} <attempt> on the mark, where it <skidded>.
    {name's} <attempt> hit, as {gift} said it must, and <skidded>.
    {gift} promises a hit and nothing more: {name's} <attempt> <skidded>.
  glance against-penitent: |
    {name's} <attempt> landed, but {foe} had had worse from a hair shirt.
    {name} <aim> and hit, and {foe} seemed to regard it as too light a penance.
  glance foe.dodge -wound-in-vain!: |
    {name} caught {foe} all the same, with a <attempt> that <skidded>.
    {name's} <attempt> found {foe} even so, but <skidded>.
    {name} <aim> and did well to touch so shy a target, but <point> <skidded>.
  glance wound-in-vain -falling!: |
    {name's} <attempt> <arrived>, but not even {help} could put any weight behind it.
    {name} <aim> and hit, yet for all that {help} could do, <point> <skidded>.
    Even with {help} behind it, {name's} <attempt> <skidded>.
    {name} <aim> and hit, but {help} could not make it count.
  glance falling!: |
    {name's} own <attempt> had landed in the same instant, but it <skidded>.
    The two had struck together, and {name's} lance, for what it was worth, <skidded>.
    {name} had hit home at that very moment, but <point> <skidded>.

  blow: |
    {name} <aim> and <broke>.
    {name} <aim> and hit, and the lance <burst>.
    <aiming>, {name} <broke>.
    {name's} <attempt> <arrived>, and the lance <burst>.
    {name} <aim> and struck hard; the shaft <burst>.
    {name's} <attempt> <was-good>: the lance <burst>.
    {name's} <attempt> <was-good>, and the shaft <burst>.
    {name} got home with a <attempt>, and the shaft <burst>.
  blow answering after-miss: |
    {name} made no such mistake, and with a <attempt> <broke>.
    {name} showed how it is done: a <attempt>, and a lance that <burst>.
    It is unwise to miss {name}, who <aim> and <broke>.
    {name's} <attempt> was another matter, and the lance <burst>.
  blow answering after-miss -together: |
    That let in {name}, who <aim> and <broke>.
    {name} took the opening, <aim> and <broke>.
  blow answering after-glance: |
    {name's} <attempt> had more behind it, and the lance <burst>.
    {name} went one better with a <attempt>, and the lance <burst>.
  blow answering after-blow: |
    {name} paid it back in the same coin with a <attempt>, and {his} own lance <burst>.
    By way of reply, {name} <aim> and <broke>.
    {name} returned the compliment with a <attempt>: the shaft <burst>.
    Two could play at that: {name} <aim> and <broke>.
    {name} answered with a <attempt>, and the lance <burst>.
  blow reeling -together: |
    Hurt, and the angrier for it, {name} <aim> and <broke>.
  blow answering together: |
    In that same heartbeat {name} <aim> and <broke>.
  blow behind last-pass: |
    It was now or never, and {name} <aim> and <broke>.
    With the joust slipping away, {name} <aim> and <broke>.
  blow auto-hit: |
    {gift} saw to the hit, and {name} saw to the rest: a <attempt>, and a lance that <burst>.
    {name}, who has {gift} and cannot miss, <aim> and <broke>.
    There is no suspense in {gift}: {name's} <attempt> hit, and the lance <burst>.
  blow by-temper behind: |
    {name} hates to be behind, and in a fine temper <aim> and <broke>.
    There was real ill humour in {name's} <attempt>, and the lance <burst>.
  blow by-ardour: |
    All ardour, {name} <aim> and <broke>.
    {name} had been waiting all day for this, and with a <attempt> <broke>.
  blow by-duty: |
    {name}, whose sense of duty sharpens as a joust wears on, <aim> and <broke>.
  blow by-ideal: |
    With a <attempt> straight out of the book, {name} <broke>.
  blow gift -auto-hit: |
    With {gift} at work, {name} <aim> and <broke>.
  blow foe.dodge -wound-again!: |
    It was not enough: {name} followed with a <attempt> and <broke>.
    {name} hunted {foe} down with a <attempt>, and the lance <burst>.
    Having seen it coming, {name} <aim> and <broke>.
  blow wound-again -falling!: |
    {name's} <attempt> was sliding off when {help} made it bite, and the lance <burst>.
    {name} <aim>; it would have been a mere tap but for {help}, and instead the lance <burst>.
    {name's} <attempt> <arrived>, {help} supplied the weight, and the shaft <burst>.
    With a timely shove from {help}, {name's} <attempt> went in hard and the lance <burst>.
    {name} <aim> and, owing something to {help}, <broke>.
  blow falling!: |
    But the two had struck together, and {name's} own lance <burst>.
    {name's} <attempt> had gone home in the same instant, and the lance <burst>.
    Yet {name's} lance was already on its way, and it <burst>.

  crest-taken: |
    {name} <aim> and <plucked>.
    <aiming>, {name} <plucked>.
    {name} <aim>, and <off-it-came>.
  crest-taken by-disdain: |
    As though anything lower were beneath notice, {name} <plucked>.
    {name} looked down {his} nose, along the lance, and <plucked>.
  crest-taken crest-again -falling!: |
    {name} <aim>; it wobbled, {help} gave it a nudge, and <off-it-came>.
    {name} <aim> and, with {help} to thank, <plucked>.
  crest-held: |
    {name} <aim> and touched it, but <it-held>.
    {name's} <attempt> <arrived>, but <it-held>.
  crest-held crest-in-vain -falling!: |
    {name} <aim> and hit it, but in spite of {help}, <it-held>.
  miss cold: |
    {name} <aim> and missed for the {attempts} time running.
    {name} had still not found the range, and {his} <attempt> <strayed>.
    By now {name} was eyeing the lance with suspicion, and the next <attempt> <strayed>.
    With the misses mounting up, {name} <aim> and <missed>.
    {name's} <attempt> <strayed>, which made it {his} {attempts} miss in a row.
  glance cold: |
    At the {attempts} attempt {name} hit something, though the <attempt> <skidded>.
    {name} found the target at last, to ironic cheers, but <point> <skidded>.
  blow cold: |
    After so much missing, {name} suddenly remembered how: a <attempt>, and the lance <burst>.
    {name} had evidently been saving it all up, and with a <attempt> <broke>.
    At the {attempts} time of asking, {name} <aim> and <broke>.

# The hit roll was re-rolled, and then passed. `landed` tells the rest.
steadied:
  any: |
    {name's} <attempt> was drifting wide until {help} recalled it to its duty.
    {name} <aim> and would have missed, but for {help}.
    {name} <aim>, wavered, and was put right by {help}.
    It took {help} to bring {name's} <attempt> back on line.
    {name's} <attempt> set off in quite the wrong direction, and {help} fetched it back.
    But for {help}, {name's} <attempt> would have found nothing at all.
    For a moment {name's} <attempt> looked lost; then {help} took a hand.
  by-favour: |
    {name} <aim>, felt the point wander, thought of {lady}, and steadied it.
    {name's} <attempt> was going astray when a flutter of {help} caught {his} eye.
    {name's} <attempt> began badly and, with {lady} watching, ended rather well.
  by-valour behind: |
    Being behind brings out the best in {name}, who dragged a straying <attempt> back by sheer Valour.
    {name's} <attempt> was missing, but Valour does not accept that from a knight who trails.
  by-audacity: |
    {name's} <attempt> had no business landing, but that is Audacity for you.
    Outmuscled and not at all abashed, {name} had the Audacity to correct {his} <attempt> in mid-stride.
  by-confidence: |
    It never crossed {name's} mind that the <attempt> might miss, and such is Confidence that it did not.
    {name's} <attempt> was going wide, but Confidence declined to believe it.
  by-empathy: |
    {name's} <attempt> was going wide until the commons roared a warning, and Empathy heard it.
    The crowd leaned left to help {name's} <attempt> along, and by Empathy or luck it came round.
  falling!: |
    {name's} own <attempt> had left in the same instant, and {help} kept it on line.
    But the two had struck together, and {help} carried {name's} <attempt> to its mark.

landed:
  glance: |
    After all that, it <skidded>.
    Having got there, it <skidded>.
    The blow itself <skidded>.
    It was a good deal of trouble for a blow that <skidded>.
  blow: |
    The lance <burst>.
    It was worth the trouble, for the lance <burst>.
    Once there it meant business, and the shaft <burst>.
    The rest was all {name's} own work, and the lance <burst>.
  blow wound-again!: |
    It needed {help} to make it bite, too, and then the lance <burst>.
  crest-taken: |
    The point hooked under the plume, and <off-it-came>.
    One flick of the wrist, and <off-it-came>.
  crest-held: |
    The point reached the crest, but <it-held>.

# A pass in which neither did any harm. {name} struck first, or they struck together.
dull:
  any: |
    {name's} <attempt> <fizzled> {dice}, and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    {name} <aim> and <failed> {dice}; {foe's} <foe.attempt> <foe.fizzled> {dice}.
    <nothing>: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    {name's} <attempt> <fizzled> {dice}; {foe} <foe.aim> and <foe.failed> {dice}.
    <nothing>. {name} <failed> with a <attempt> {dice}, and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    <aiming>, {name} <failed> {dice}, while {foe's} <foe.attempt> <foe.fizzled> {dice}.
  shield foe.shield: |
    Shield against shield, and nothing in it: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Both took the plain road to the shield, where {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Each aimed for the other's shield; {name's} point <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  helm foe.helm: |
    Both went for the head, which sounds better than it was: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Two lances rose for two helms; {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
    Each had designs on the other's helm, but {name} <failed> {dice} and {foe} <foe.failed> {dice}.
  swipe foe.swipe: |
    Both swiped, like two people after the same wasp; {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Swipe met swipe: {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  miss foe.miss: |
    {name's} <attempt> <fizzled> {dice}, {foe's} <foe.attempt> <foe.fizzled> {dice}, <two-misses>.
    {name} <failed> with a <attempt> {dice}, {foe} <foe.failed> with a <foe.attempt> {dice}, <two-misses>.
  glance foe.glance: |
    Two hits and no harm: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    It was noisy, at least, as {name's} <attempt> <fizzled> {dice} and {foe's} <foe.attempt> <foe.fizzled> {dice}.
  hit-fumble foe.hit-fumble!: |
    {name's} <attempt> {dice} and {foe's} <foe.attempt> {dice} were so very bad that the marshal asked whether the two had been introduced.
    I have been asked by both families not to describe {name's} <attempt> {dice} or {foe's} <foe.attempt> {dice}.
    It is hard to say which went wider, {name's} <attempt> {dice} or {foe's} <foe.attempt> {dice}.
    {name's} <attempt> {dice} and {foe's} <foe.attempt> {dice} endangered everyone but each other.
    Between {name's} <attempt> {dice} and {foe's} <foe.attempt> {dice} you could have driven a hay wain.

nothing: |
  Nothing came of it
  Little to record
  A pass for the horses
  The lance-maker earned nothing here
  My pen had a rest
  No score
  A quiet one
  The crowd went back to its pies
  Much hoof and little lance
  It looked better than it was
  The scorer did not trouble his ink
  An empty course
  The armourer sighed
  Not one for the ballads
  The surgeon dozed on
  Both kept their timber
  The judges had an easy time of it
  A fine gallop wasted

two-misses: |
  and the horses at least got their exercise
  and the two parted as strangers
  and the air over the tilt took a fearful beating
  and somebody in the stands offered to draw them a map
  and both lances went back good as new
  and the paint on both shields was spared
  and each rode off looking hard at the lance
  and the marshal studied the sky
  and nobody was any the worse
  and a small boy on the wall said that he could do that

fizzled:
  hit-near: |
    just missed
    was an inch out
    missed by a whisker
    all but landed
    went a shade wide
    passed a finger too high
    very nearly arrived
    shaved past
    was a hair off
  hit-wide: |
    went wide
    found only air
    went begging
    missed cleanly
    sailed by
    never threatened
    was well off
    missed
  hit-fumble: |
    went nowhere near
    was a disgrace
    menaced the scenery
    missed by a yard
    alarmed a groom
    belonged in some other joust
    went hopelessly astray
    frightened a pigeon
  glance: |
    glanced off
    slid away
    merely scraped
    bounced off
    rang and did no more
    skated off the steel
    only scuffed the paint
    landed without weight
    would not bite
    clattered off
    was shrugged aside
    arrived too gently

failed:
  hit-near: |
    just missed
    was an inch out
    missed narrowly
    only just missed
    missed by a hair
    was a shade wide
  hit-wide: |
    missed
    found air
    was well wide
    hit nothing
    drew a blank
    went wide
  hit-fumble: |
    missed wildly
    missed dreadfully
    was nowhere near
    missed by a street
    missed by miles
    missed abominably
  glance: |
    only glanced
    scratched some paint
    hit too softly
    managed only a tap
    struck a glancing blow
    made no impression
    hit harmlessly
    raised only a clang

point:
  any: |
    the point
    the blow
  sharp -swipe: the steel

# What follows "{name} ...". It must not name the foe.
aim:
  shield: |
    aimed for the shield
    went straight for the shield
    took the honest line to the shield
    couched low for the shield
    picked the middle of the shield
    drove at the shield
    kept it simple with the shield
    rode for the shield
    sighted on the boss of the shield
    levelled at the shield
    made for the shield
    chose the shield
  helm: |
    went for the helm
    aimed high for the helm
    lifted {his} point to the visor
    tried for the head
    rose in the stirrups for the helm
    took aim between the eyes
    picked out the visor
    gambled on the helm
    rode for the helm
    sighted on the eye-slit
    levelled at the helm
    chose the helm
    made the helm {his} mark
    had a go at the head
    set {his} point at the visor
  swipe: |
    swiped
    swung the lance across
    tried a swipe
    swept the lance sideways
    came in with a swipe
    cut across the tilt
    resorted to the swipe
    swung from the shoulder
    laid the lance across like a gate
    brought the lance round in a swipe
  crest: |
    went for the crest
    reached for the crest
    tipped {his} lance up at the crest
    staked the pass on the crest
    tried for the crest
    took a fancy to the crest
  no-ploy: |
    drove straight in
    levelled {his} lance
    came on at full gallop
    put horse and shoulder behind the lance
    rode in hard
    aimed for the body

aiming:
  shield: |
    aiming for the shield
    holding steady on the shield
    with eyes only for the shield
    riding at the shield as the book advises
    content with the shield
    trusting to the shield
  helm: |
    going for the helm
    aiming high
    trying for the helm
    hunting the visor
    scorning the shield for the helm
    with {his} point up at the helm
  swipe: |
    swiping
    swinging the lance like a flail
    leaning out for a swipe
    with a great sideways sweep
    preferring the swipe to anything subtler
  crest: |
    reaching for the crest
    with an eye on the plume
    aiming for the crest
  no-ploy: |
    coming straight on
    with no thought of finesse
    leaning into the charge

# Each must read well after "a".
attempt:
  shield: |
    thrust at the shield
    drive at the shield
    try for the shield
    blow at the shield
    straight thrust
    plain thrust
    level thrust
    jab at the shield
  helm: |
    thrust at the helm
    try for the helm
    high thrust
    lunge at the visor
    blow at the head
    bid for the helm
    stab at the visor
    high blow
    rising thrust
  swipe: |
    swipe
    sideways cut
    sweeping blow
    broad swipe
    wide swing
    cut across the tilt
    side-stroke
    scything blow
  crest: |
    try for the crest
    bid for the crest
    flick at the crest
  no-ploy: |
    thrust
    charge
    lunge

# What follows "{name} ...".
missed:
  hit-near: |
    missed by the thickness of a glove
    missed by so little that {foe} ducked afterwards
    was out by no more than a thumb
    missed by about the width of this pen
    came near enough to read the maker's mark
    missed by a bare inch
    got everything right but the last two inches
    missed so narrowly that half the stand cheered
    was a heartbeat late
    missed by the width of a straw
    missed by less than the judges cared to swear to
    gave {foe} a draught and nothing worse
    just missed
    missed by an inch
    was a fraction wide
    narrowly missed
  hit-wide: |
    hit a stretch of empty air
    missed with room to spare
    was a good foot wide
    misjudged the stride altogether
    struck where {foe} had lately been
    missed in excellent style
    brought the point down far too late
    found nobody at home
    missed by a margin that needed no measuring
    had nothing to show for it but a stiff arm
    never found the line
    missed
    went wide
    was well off the mark
    mistimed it
    missed cleanly
  hit-fumble: |
    very nearly speared the tilt
    missed by the width of a cart
    frightened a bystander out of his hat
    all but dropped the lance
    missed {foe}, the horse and most of the county
    ploughed a neat furrow in the lists
    made a miss that will be talked of for years
    endangered only the bunting
    seemed to have some other opponent in mind
    tangled the lance in {his} own reins
    missed by a clear yard
    sent the judges diving under their table
    missed badly
    was nowhere near
    missed wildly
    missed by a long way
  hit-wide mud: missed as the horse slithered in the mud
  hit-near rain: missed by a raindrop
  hit-fumble mist: attacked a promising patch of mist
  hit-fumble sun: got the sun in {his} eyes and tilted at that instead
  final hit-near: |
    missed by an inch, to a groan from the whole ground
    was wide by a finger, on this of all days
  final hit-fumble: |
    let the occasion get into {his} arm, missing badly

# What follows "only to ...".
miss-it:
  hit-near: |
    miss by a finger's breadth
    see the point shave past
    come up an inch short
    miss by a coat of paint
    be out by a hair
  hit-wide: |
    stab thin air
    watch the point sail wide
    mistime it entirely
    find the target elsewhere
  hit-fumble: |
    lose the point altogether and salute the clouds
    sneeze, to judge by the result
    miss by the length of a pike
    come nearer to hitting the marshal

# What follows "the point ..." or "the swipe ...".
strayed:
  hit-near: |
    whispered past with an inch to spare
    went by close enough to stir the mantling
    missed by the breadth of a fingernail
    lifted a hair too soon
    passed so near that {foe} must have felt the breeze
    was wide by a barleycorn
    slipped by an inch away
    deserved better than to miss by an inch
    missed by a thread
    dipped at the last stride and just missed
    came within a rivet of landing
    drew a gasp and nothing else
    just missed
    went an inch wide
    passed a shade too high
    missed narrowly
    fell just short
  hit-wide: |
    wandered off to the left
    passed harmlessly overhead
    arrived some time after {foe} had left
    went wide by a clear foot
    met nothing but air
    drifted out over the tilt
    was never on speaking terms with the target
    bobbed with the gallop and went by
    described a handsome arc through nothing
    gave {foe} no cause to blink
    went wide and stayed there
    went wide
    missed
    passed well clear
    came too late
    was off the mark
  hit-fumble: |
    would have missed a barn
    took a pennant off the railings
    was last seen heading for the pie stall
    dug up a divot
    waved about like a fishing rod
    went so far astray that the herald ducked
    made the front row lie down
    strayed into a different parish
    drew the kind of laugh that a knight hears at night for years
    threatened nobody who had entered the tourney
    went wrong from the first stride and got worse
    went nowhere near
    missed by a yard
    flew wildly off line
    went hopelessly wide
  hit-wide wind: was carried wide by a gust
  hit-near wind: was nudged an inch off by the wind
  hit-wide rain: slithered in a wet gauntlet and went wide
  hit-fumble thunder: leapt a yard at a clap of thunder
  final hit-near: |
    missed by an inch that may never be forgotten
    went by so close that people screamed
  final hit-fumble: |
    showed what a final does to the steadiest arm
    went wide, with all the nerves of the day in it

arrived:
  hit-just: |
    only just got there
    caught the very edge
    scraped in
    landed with nothing to spare
    found the mark by a whisker
  hit-six: |
    landed dead centre
    was beautifully placed
    went in as if on a string
    was perfectly judged
    was dead on
  any: |
    found its mark
    landed
    was on target
    struck home
    ran true
    got through
    connected

was-good: |
  meant business
  had the whole horse behind it
  was the real thing
  went in hard and straight
  was timed to the stride
  left no room for argument
  was worth the walk from town
  needed no second opinion
  came in like a battering ram
  would have pleased any master
  carried weight
  was all that it should be
  struck hard
  landed squarely
  was a good one
  went solidly home

glanced:
  any: |
    left a long scratch and nothing else
    hit too lightly to score
    rang {foe} like a very small bell
    got a clang for {his} trouble
    landed a blow that {foe} may not have noticed
    struck sparks, which do not score
    struck only a glancing blow
    hit without scoring
    could not make it bite
    landed too lightly
    merely removed some paint
    landed the kind of hit that is called polite
    felt the point skate away
    caught {foe} too slantwise to count
  wound-near: |
    saw the lance bend and spring back whole
    hit very nearly hard enough
    got no more than a creak out of the shaft
    needed only another ounce behind the blow
    rocked {foe} without quite cracking the wood
  wound-fumble: |
    delivered the blow as tenderly as a love letter
    gave {foe} a sort of nudge
    dusted {foe's} armour
    knocked like someone hoping to find nobody in
    administered a pat
  cannot-wound!: |
    might as well have hit the keep
    hit, with no hope at all of hurting {foe}

skidded:
  any: |
    skidded off the steel
    slid away with a shriek
    glanced off
    found no purchase
    scored the paint and went on its way
    ran off the plate like water
    was turned aside by the curve of the armour
    made more noise than difference
    struck aslant and flew off
    left a mark that will polish out
    rattled away to no purpose
    slid off
    did not bite
    glanced away
    had too little weight
    skated off harmlessly
  wound-near: |
    bit for an instant and then slipped
    came within an ace of biting
    was within a grain of scoring
    jarred {foe} to the teeth, though the wood held
    hung there a moment before sliding off
    lacked only the last ounce
  wound-fumble: |
    had all the force of a falling leaf
    would not have cracked an egg
    landed like a compliment
    barely disturbed the dust
    made a very small noise
    did about as much harm as a moth
  rain: slid off the wet steel
  sharp: |
    drew a bright line across the plate, an inch from worse
    screeched over the steel, looking for a way in
  cannot-wound!: |
    could do nothing against so tough a foe
    had no hope of doing harm
  final: |
    slid off, with the cheer already in a thousand throats
    rang out across the field but would not bite

broke:
  any: |
    broke {his} lance fairly on <mark>
    shivered {his} lance to the grip
    made kindling of twelve feet of good ash
    hit {foe} so hard that the lance burst
    was left holding a stump
    splintered {his} lance against <mark>
    broke a lance with a crack that put up the rooks
    filled the air with splinters
    snapped the shaft clean across <mark>
    broke a lance, to the quiet joy of the man who sells them
    broke {his} lance as neatly as a breadstick
    scattered a broken lance over half the lists
    turned a lance into firewood on <mark>
    rode a lance to pieces against {foe}
    broke the shaft in a way that the judges could hear
    burst a lance on <mark>, fair and square
    sent half a broken lance cartwheeling over the tilt
    came away with a handful of splinters
    snapped {his} lance like a carrot
    broke {his} lance
    broke a lance on <mark>
    broke {his} lance cleanly
    shattered {his} lance
    snapped the shaft
    splintered a lance
    burst {his} lance against <mark>
  wound-just: |
    hit just hard enough to crack the shaft
    broke {his} lance, if only just
    split the wood by just enough to satisfy the judges
  wound-six: |
    shattered {his} lance with a noise like a falling tree
    broke a lance with the whole weight of the horse behind it
    blew {his} lance to matchwood on <mark>
    hit like a battering ram, bursting the lance from tip to grip
  sharp: |
    drove the war point into <mark> until the shaft snapped
    broke {his} lance and left the steel head standing in <mark>
  final: |
    broke the lance that {he} had come all this way to break
    broke {his} lance, bringing the whole ground to its feet

burst:
  any: |
    burst on <mark>
    broke in three against <mark>
    went to splinters
    snapped with a crack heard in the town
    shattered on <mark>
    flew apart in a shower of painted ash
    split from end to end
    broke, sending a yard of itself spinning into the stands
    came apart on <mark> like a dry reed
    broke as a lance should
    burst in a cloud of splinters
    broke into a great many souvenirs
    snapped a foot from the hand
    bent like a bow and burst
    broke off in {his} hand
    cracked like river ice
    disintegrated on <mark>
    splintered, one piece lodging in the judges' awning
    snapped clean in two
    snapped off short
    broke with a sound to warm an old knight's heart
    shivered to pieces on <mark>
    burst, showering the front row
    broke so prettily that somebody applauded the wood
    broke
    broke on <mark>
    shattered
    snapped against <mark>
    broke cleanly
    splintered
    flew to pieces
    broke near the grip
  wound-just: |
    cracked, not handsomely, but enough to count
    snapped at the last possible moment
    broke with a grudging sort of crunch
  wound-six: |
    exploded against <mark>
    burst so thoroughly that splinters were still coming down at the turn
    shattered with a report that woke the babies
    vanished in a storm of splinters
  sharp: |
    buried its steel in <mark> and snapped
    broke off short behind its wicked point
    snapped, with its point somewhere in {foe's} harness
    shattered behind eight inches of steel
  sun: burst, and the splinters glittered all the way down
  wind: shattered, and the wind carried the pieces over the wall
  thunder: broke with a crack to rival the thunder
  final: |
    burst to a roar that I felt through the bench
    shattered, bringing every soul in the stands upright

# Each ploy has a mark that its `aim` and `attempt` do not name, so that no noun comes twice.
mark:
  shield: |
    {foe's} shield
    {foe's} guard
    {foe's} blazon
  helm: |
    {foe's} helm
    {foe's} visor
    {foe's} brow-plate
    {foe's} cheek-plate
  swipe: "{foe's} [breastplate|ribs|side]"
  no-ploy: "{foe's} [breastplate|shield]"

plucked: |
  *took the crest* clean off {foe's} helm, two lances' worth at a stroke
  *carried off the crest* on the tip of {his} lance, which counts for two
  *picked off the crest* like an apple, for two lances
  *sent the crest flying*, and two lances went up on the board
  *lifted the plume away* as daintily as a hat, scoring two
  *had the crest away*, leaving {foe} a foot shorter and two lances worse off
  *knocked the plume clean off*, which is two lances in anyone's book
  *took the plume*, which counts for two
  *carried the plume away*, scoring two
  *lifted off the feathers* for two lances
  *struck the plume off*, for a count of two

off-it-came: |
  *off came the crest*, and two lances with it
  *the crest went spinning* into the stands, two lances' worth of feathers
  {foe's} *crest took flight*, which counts as two lances
  *away went the crest*, to the tune of two lances
  {foe} was suddenly *without a crest*, and the scorer marked two
  *the plume sailed off* over the tilt, for a count of two
  *down came the feathers*, worth two lances
  *off came the plume*, for two lances
  *the feathers flew*, scoring two

it-held:
  any: |
    the plume bowed and sprang upright again
    {foe's} armourer believes in rivets
    the plume only nodded
    a feather or two was all that came away
  crest-near: |
    the plume hung on by one lace
    the plume tipped, teetered and stayed
  crest-fumble: |
    the thing might have been nailed to {foe's} skull
    the crest did not so much as tremble
