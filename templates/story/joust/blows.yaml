# What a telling blow did. {name} was struck, by {foe}, with a lance or a mace.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    lance mace shield helm swipe hurt defender spare origin-high-elf origin-wood-elf
    no-save save-fumble save-wide save-near save-just save-fair save-six save-again save-in-vain
    firm-seat seat-fumble seat-wide seat-near seat-just seat-fair seat-six seat-again seat-in-vain
    by-favour by-purity by-stoicism by-empathy by-discipline by-empire against-heroism
  words: |
    gift help lady favour
    device field

saved:
  any: |
    {name's} <piece> <held>.
    {name} was [unhurt|unharmed|safe], for the <piece> <held>.
    The blow did {name} no harm: the <piece> <held>.
    {name} <unhurt>.
    [For all the noise|Hard as the blow was|Heavy as the blow looked], {name} <unhurt>.
    {name} was well armed, and <unhurt>.
    The <piece> <held>, and {name} <unhurt>.
  by-empire: |
    The smiths of the Empire know their trade, and {name} <unhurt>.
    {name's} Imperial [steel|plate|harness] <held>.
  sharp lance: |
    {name's} armour <held>, which against a war lance is little short of a miracle.
  save-again!: |
    The plate was [giving way|buckling|about to fail] when {help} [intervened|told|took the strain], and {name} <unhurt>.
    {name's} armour, [backed|helped|stiffened] by {help}, <held>.
    The blow should have hurt, but {help} came between, and {name} <unhurt>.
    [Thanks to|Saved by|Shielded by] {help}, {name} <unhurt>.
  save-again by-purity!: |
    The armour failed, but Purity did not, and {name} <unhurt>.
    Purity stopped what the steel could not, and {name} <unhurt>.
    The blow would have hurt anyone less pure, but {name} <unhurt>.

held:
  any: |
    held
    [rang|groaned|dented|creaked] [and|but] held
    [took|withstood|stopped|bore] the [blow|shock|force]
    was equal to the blow
    [stood|held] [firm|fast|good]
    did not [give|yield|open]
    [did|had done] its [work|job]
    kept the blow out
    [took|got away with] a dent
  save-just: |
    held by one [rivet|strap]
    held by a [hair|thread]
  save-six: |
    did not even [dent|mark]
    threw the blow off

unhurt:
  any: |
    came [out of it|through|away] without a [scratch|bruise|mark]
    had nothing worse than [a fright|a jolt|a dent]
    was [jolted|shaken|rocked] and no more
    took no [hurt|harm|injury]
    was none the worse
    was [unharmed|unhurt|not hurt]
    [escaped|got off] with a [jolt|dent|shaking]
    rode [on|through|away] [unhurt|unharmed]
    [shook|shrugged] off the blow
  jest: |
    felt {his} ribs and found them all whole

# A wound, where the next sentence tells of the seat.
wounded:
  any: |
    {name} <was-hurt>.
    <gave-way>, and {name} <was-hurt>.
    <gave-way>; {name} <was-hurt>.
    <got-through>, and {name} <was-hurt>.
    <got-through>: {name} <was-hurt>.
  no-save sharp lance!: |
    {name} <was-hurt>.
    <pierced>, and {name} <was-hurt>.
    <pierced>; {name} <was-hurt>.
  no-save -sharp!: |
    <gave-way>, and {name} <was-hurt>.
    <gave-way>; {name} <was-hurt>.
  save-in-vain!: |
    Neither steel nor {help} could [keep out|stop|turn] the blow, and {name} <was-hurt>.
    [In spite of|Even with|For all the luck in] {help}, {name} <was-hurt>.
    {help} [was not enough|could not turn the blow|was no defence], and {name} <was-hurt>.

# A wound, and the seat kept. The first {dice} is the save and the second the seat.
shaken:
  any: |
    {name} <was-hurt> {dice} but <kept-seat> {dice}.
    <gave-way> {dice}, but {name}, though [wounded|hurt|in pain], <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <gave-way>; {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <got-through> {dice}, but {name} <kept-seat> {dice}.
  no-save sharp lance -firm-seat!: |
    <pierced>, and {name} <was-hurt> {dice}, but <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <pierced>; {name}, though wounded {dice}, <kept-seat> {dice}.
  no-save -sharp -firm-seat!: |
    <gave-way>: {name} <was-hurt> {dice} but <kept-seat> {dice}.
    <gave-way>, but {name}, though wounded {dice}, <kept-seat> {dice}.
  firm-seat!: |
    {name} <was-hurt> {dice}, but a knight with {gift} does not fall off.
    {name} <was-hurt> {dice} and, having {gift}, [sat through it|never moved|stayed upright].
    <gave-way>, and {name} took a wound {dice}, though {gift} kept {him} [bolt upright|in the saddle].
    {name} <was-hurt> {dice}; thanks to {gift}, the saddle was never in [question|doubt].
    {name} was wounded {dice}, but {gift} held {him} [fast|firm|steady].

stayed:
  any: |
    [Even so|For all that|Somehow], {name} <kept-seat>.
    [But|Yet] {name} <kept-seat>.
  firm-seat!: |
    Having {gift}, {name} stayed exactly where {he} {was/were}.
    {gift} kept {name} in the saddle as a matter of course.
  seat-again!: |
    {name} was halfway to the ground when {help} hauled {him} back.
    {name} [started to go|began to topple|was going over], and only {help} [stopped the fall|saved {him}].
    {name} had lost both stirrups, but {help} kept {him} up.
    Only {help} stood between {name} and the turf, and it was enough.
  seat-again by-stoicism!: |
    Anyone else would have gone over, but {name} is a Stoic, and bore it.
    {name} began to slide, set {his} teeth as a Stoic should, and sat up again.
  seat-again by-favour!: |
    {name} began to slip, saw {lady} cover her eyes, and somehow stayed on.
    {name} hung from the saddle by one knee and {help}, and climbed back.
    {name} was [all but off|nearly gone|falling], and {help} [pulled|brought] {him} upright.

got-through: |
  [the blow|the shock] got through
  the full force went home
  the blow [told|hurt]
  the shock went [right|straight|clean] through the [plate|padding]
  the blow did more than dent
  the blow [went|bit] deep

pierced: |
  armour was no use against the war point
  there was a short, ugly sound
  the steel went in
  the plate opened
  the harness scarcely slowed the point
  the point found a seam

gave-way:
  any: |
    the [plate|steel|armour] [buckled|gave|folded|caved in]
    a [strap|lace|buckle] [parted|failed]
    the blow found a [joint|gap|weak seam]
    a rivet [flew|sheared|sprang]
    the [harness|padding] was not [strong enough|thick enough]
    a [seam|joint|hinge] [opened|gave]
  save-near: |
    the [armour|plate] held for [an instant|a moment] before it gave
  no-save!: |
    no [armour|plate|harness] could have [stopped|turned] the blow
    [steel|armour|plate] was no [help|defence] against such a blow
    the [armour|harness] never had a chance
    the [harness|plate|steel] could not stand the shock

was-hurt:
  any: |
    took a [wound|painful wound]
    felt something [give|tear|go]
    was [plainly|badly] hurt
    [gasped|grunted|flinched] with pain
    was wounded
    [cried out|doubled up] in pain
    began to bleed
    was hurt
    took a [hard|cruel|heavy] knock
  jest: |
    let out a word that I shall not spell
  hurt: |
    was [wounded|hurt] again
    took [a fresh|another] wound
  foe.shield: |
    had the shield driven into {his} [ribs|chest|collarbone]
    lost all feeling in {his} [shield arm|left hand]
    took it hard in the [shoulder|elbow|chest]
    [wrenched|sprained|jarred] [a wrist|a shoulder]
  foe.helm: |
    had {his} head [snapped|knocked|flung] back
    tasted blood
    saw [stars|double|nothing but sparks]
    bled [through the visor|from the nose|into one eye]
    lost a tooth
    took a cut [over the eye|on the brow|to the cheek]
    was [stunned|dazed|half stunned]
  foe.swipe: |
    had the [wind|breath] driven out of {him}
    felt a rib [go|give]
    was [folded|bent double] over the blow
    was bruised to the bone
  mace: |
    felt it through plate and bone
    took a dent that went all the way in
    felt the plate come in to meet the bone
  sharp lance!: |
    took three inches of steel
    bled to the stirrup
    cried out as the point went in
    bled [freely|heavily|badly]
    felt the war point go through mail and shirt and skin
    took an ugly wound
    was [badly|sorely] wounded
    left a line of red along the tilt
    was gored
    was cut [open|to the bone|deeply]
    was badly torn
    took a [deep|grievous|terrible] wound

kept-seat:
  any: |
    kept {his} [seat|stirrups|saddle]
    stayed [in the saddle|on the horse|up|mounted]
    gripped with both knees and [stayed up|held on]
    rode it out
    [refused to|would not|did not] fall
    [clung|held|hung] on
    got a hand to the [pommel|mane|saddle-bow] in time
    [righted|steadied|recovered] {himself}
    [swayed|rocked|lurched] back upright
  seat-just: |
    hung on by a [fistful of mane|stirrup|knee]
    [hauled|dragged] {himself} back from the edge of a fall
    [just|somehow] managed to stay on
  seat-six: |
    never [shifted|stirred|moved] in the saddle
    sat [straight|upright|firm] through it
  horse: |
    was kept up by a [neat|quick|timely] sidestep from {his} horse, {horse}
    was saved a fall by the good sense of {his} horse, {horse}
  against-heroism: stayed up, which few do when a hero hits them

unhorsed:
  any: |
    {name} <fell> and <landing>.
    [The shock was too much|The saddle was lost|The girth held, but the rider could not]: {name} <fell>.
    There was no riding that out: {name} <fell> and <landing>.
    [A stride later|Two strides on|Before the end of the tilt], {name} <fell> and <landing>.
    The [stands|benches] rose as {name} <fell>.
    {name} [lost a stirrup|lost the reins|tipped backwards], <fell> and <landing>.
    [The horse ran on|The horse swerved|The horse checked], and {name} <fell>.
  seat-near: |
    {name} fought the fall for [three strides|half the tilt|ten yards] and then <fell>.
    {name} [clutched|snatched|grabbed] at the [mane|pommel], missed it, and <fell>.
    For one stride it might have gone either way; then {name} <fell>.
  seat-fumble: |
    There was never a doubt of it: {name} <fell> and <landing>.
    With both feet [in the air|out of the stirrups], {name} <fell> and <landing>.
  horse: |
    {name} <fell>, and {his} horse, {horse}, [galloped on alone|ran on with empty stirrups|pulled up, puzzled].
  against-heroism: |
    Few stay up when a hero hits them, and {name} <fell> and <landing>.
  seat-in-vain!: |
    Not even {help} could [hold|save] {name}, who <fell> and <landing>.
    {name} [trusted to|called on|clung to] {help}, but <fell> all the same.
    {help} was good for one more stride, after which {name} <fell>.
  defender!: |
    And then {name} swayed, clawed at the air, and *crashed from the saddle*.
    Slowly, like a tower with a mine under it, {name} leaned, and leaned, and *fell*.

fell: |
  [*went over the tail*|*went over backwards*|*went down*]
  [*left the saddle*|*came crashing off*]
  *was unhorsed*
  [*was lifted clean off the horse*|*was knocked off the horse*|*was driven out of the saddle*]
  [*toppled sideways*|*toppled off*]
  [*was thrown*|*was thrown clear*|*was thrown down*]
  [*pitched over the crupper*|*pitched off sideways*|*pitched headlong*]
  *fell*
  [*was swept from the saddle*|*was flung from the saddle*|*was torn from the saddle*]
  [*tumbled backwards*|*tumbled off*]

landing:
  any: |
    rolled [twice|over and over|three times] before stopping
    [landed|came down] [hard|heavily|flat]
    [hit|struck|met] the [turf|ground|earth|grass] [shoulder first|with a crash|full length]
    [rolled|slid|skidded] to a stop
    [crashed|clattered] to the ground
    [fetched up|came to rest|ended] against the [tilt|rail]
    lay [winded|still a moment|staring at the sky]
    [tore|dug|ploughed] up a yard of turf
  jest: |
    landed like a cartload of kettles
    arrived on the turf some way ahead of {his} shield
  mud: |
    sank [deep|several inches] into the mud
    slid [five yards|a long way] through the mire
  rain: |
    landed in a sheet of water
    lay with the rain drumming on {his} breastplate
  sun: raised a cloud of dust
  mist: vanished into the mist with a crash
  sharp lance!: |
    lay where {he} fell
    did not get up
    left a dark smear on the grass
    lay curled around the wound
    came down with a dreadful slackness
    tried once to rise
    lay so quiet that the chaplain started forward
    bled into the sand
    hit the ground and stayed there
    rolled over once and was still

fall-wound: |
  The ground dealt another wound.
  The fall was a wound in itself.
  The landing cost {name} another wound.
  What the blow had begun the ground finished, with one wound more.
  {name} had a further wound from the turf.
  It is a long way down in armour, and the fall counted as another wound.
  The surgeon put down one wound to {foe} and one to the ground.

knocked-out:
  any: |
    <gave-way> {dice}, and it was one wound too many: {name} <senseless>.
    {name} had no strength left to bear the blow {dice}, and <senseless>.
    <gave-way> {dice}; {name} tried to lift an arm, and <senseless>.
    {name} could not bear another wound {dice}, and <senseless>.
    <gave-way> {dice}, and {name} <senseless>.
  save-in-vain!: |
    Not even {help} could turn the blow {dice}, and {name} <senseless>.
    <gave-way>, {help} was no use {dice}, and {name} <senseless>.
  defender!: |
    <gave-way> {dice}, and {name}, who had seemed to be made of iron all the way through, *slumped senseless* over the saddle.
    It was the last wound {dice}: the great helm drooped, the gauntlets opened, and {name} *knew no more*.
  sharp lance -defender!: |
    <pierced> {dice}, and {name}, who had no more blood to spare, <senseless>.
    The blow dealt one wound too many {dice}: {name} turned the colour of tallow and <senseless>.

senseless: |
  *was knocked out* where {he} sat
  *slumped senseless* over the horse's neck
  *went out cold*
  *sagged senseless* in the saddle
  *passed out* across the pommel
  *was knocked senseless*
  *fainted dead away*, still holding the reins
