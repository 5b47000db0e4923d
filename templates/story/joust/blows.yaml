# What a telling blow did. {name} was struck, by {foe}, with a lance or a mace.
# Only a whole sentence may say "but", "yet" or "though", and only once.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    lance mace shield helm swipe hurt defender spare origin-high-elf origin-wood-elf terse felling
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
    {name} <unhurt>.
    [For all the noise|Hard as the blow was|Heavy as the blow looked], {name} <unhurt>.
    {name} had a good armourer to thank, and <unhurt>.
    The <piece> <held>, and {name} <unhurt>.
  by-empire: |
    The smiths of the Empire know their trade, and {name} <unhurt>.
    {name's} Imperial [steel|plate|harness] <held>.
  sharp lance: |
    War lance or no, {name's} armour <held>.
  save-again!: |
    The plate was [giving way|buckling|about to fail] when {help} [intervened|came between|took the strain], and {name} <unhurt>.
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
    [took|withstood|stopped|bore] the [shock|force|strain]
    was equal to the [shock|test]
    [stood|held] [firm|fast|good]
    did not [give|yield|open]
    did its [work|job]
    proved [sound|stout|thick] enough
  save-just: |
    held by one [rivet|strap]
    held by a [hair|thread]
  save-six: |
    did not even [dent|creak]
    was not even [dented|marked]

unhurt:
  any: |
    came [through|away] without a [scratch|bruise|mark]
    had nothing worse than a [jolt|jarring|shaking]
    was only [jolted|shaken|rocked]
    took no [hurt|harm|injury]
    was none the worse
    was [unharmed|unhurt|not hurt]
    [escaped|got off] with a [jolt|rattling|shaking]
    [shook|shrugged] off the [blow|shock]
  hurt!: |
    took no [fresh|further|new] [hurt|harm]
    was none the worse for the blow
    [shook|shrugged] off the [blow|shock]
    was spared another injury
    was only [jolted|rocked] this time
  heroic -hurt: |
    [bore|met] the shock like a [tower|sea wall]
    scorned to notice the blow
  jest -hurt -defender: |
    counted {his} ribs and got the usual number
    suffered only in the paintwork
    only rang like a bell
  wry blunt -hurt -final -defender: |
    needed an armourer and no surgeon
    was found to be entirely intact
    had only a dent to show for it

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
  save-in-vain!: |
    Neither steel nor {help} could [keep out|stop|turn] the blow, and {name} <was-hurt>.
    [In spite of|Even with|Despite] {help}, {name} <was-hurt>.
    {help} could not [turn|soften|stop] the blow, and {name} <was-hurt>.

# A wound, and the seat kept. The first {dice} is the save and the second the seat.
shaken:
  any: |
    {name} <was-hurt> {dice}, but <kept-seat> {dice}.
    Though [wounded|hurt|in pain] {dice}, {name} <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <gave-way> {dice}, but {name} [bore|endured] the wound and <kept-seat> {dice}.
    <got-through> {dice}, yet {name} [ignored|mastered] the pain and <kept-seat> {dice}.
  no-save sharp lance -firm-seat!: |
    <pierced>. {name} <was-hurt> {dice}, but <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <pierced>. Though [wounded|bleeding] {dice}, {name} <kept-seat> {dice}.
  firm-seat!: |
    {name} <was-hurt> {dice}, but a knight with {gift} does not fall off.
    {name} <was-hurt> {dice} and, having {gift}, [sat through it like a statue|never moved|stayed upright].
    {name} <was-hurt> {dice}, though {gift} kept {him} [bolt upright|in the saddle].
    {name} <was-hurt> {dice}, but {gift} held {him} [fast|firm|steady].

stayed:
  any: |
    [Even so|For all that|All the same], {name} <kept-seat>.
  firm-seat!: |
    Having {gift}, {name} stayed exactly where {he} {was/were}.
    {gift} kept {name} in the saddle as a matter of course.
  seat-again!: |
    {name} was tipping over when {help} [hauled|plucked|drew] {him} back.
    {name} [started to slide|began to topple|was going over], and only {help} [stopped the fall|saved {him}].
    {name} had lost both stirrups, but {help} kept {him} [up|mounted].
    Only {help} stood between {name} and the [turf|ground|grass], and it [was enough|held].
  seat-again by-stoicism!: |
    {name} should have gone over, but a Stoic can bear a great deal.
    {name} began to slide, declined to notice it as a Stoic should, and sat up again.
  seat-again by-favour!: |
    {name} began to slip, [caught sight of|remembered|clutched at] {help}, and somehow stayed on.
    {name} was [nearly off|almost gone|falling] when {help} [pulled|brought] {him} upright.

got-through: |
  the [blow|shock] [got|came] through
  the full [force|weight] [came through|got past the armour]
  the shock went [right|straight|clean] through the [plate|padding]
  the blow did more than dent
  the blow [told|was too much for the armour]

pierced:
  any: |
    armour was no use against a war lance
    the armour gave with a short, ugly sound
    the plate opened [like a mussel|at a seam|from rivet to rivet]
    the harness [scarcely|hardly] slowed the steel
    rings of mail scattered under the hooves
    the steel rang once and went through
    a plate split across
    the mail tore like cloth
  -foe.swipe: |
    the point found a [seam|gap|joint]
    the steel went in

gave-way:
  any: |
    the [plate|armour] [buckled|gave|folded|caved in|crumpled]
    the armour opened at a [joint|weak seam]
    the [harness|plate] was [not stout enough|too thin]
  save-near: |
    the [armour|plate] held for [only an instant|no more than a moment]
  no-save!: |
    the [armour|plate|harness] [gave at once|never had a chance]
    the [harness|plate|armour] could not stand [the shock|so heavy a blow]
    the blow was too [heavy|strong] for the [armour|plate|harness]

# What follows "{name} ...". It says nothing of how he sat.
was-hurt:
  any: |
    took a [wound|painful wound]
    [winced|flinched] with the pain
    was [plainly|sorely] hurt
    [gasped|grunted|hissed] with pain
    cried out in pain
    went white to the lips
    felt it to the boots
    was properly hurt
    took a [hard|cruel|heavy] knock
  jest -terse -defender -save-in-vain: |
    let out a word that I shall not spell
    made the noise of a trodden bagpipe
    earned a scar to show the grandchildren
  heroic -terse: |
    took the wound without a cry
    paid in blood
    took an honourable wound
  hurt: |
    was hurt afresh
    [took|collected] [a fresh|another] wound
  foe.shield: |
    had the shield driven into {his} [ribs|chest|collarbone]
    lost all feeling in {his} [shield arm|left hand]
    [wrenched|sprained] [a wrist|a shoulder|an elbow]
  foe.helm: |
    tasted blood
    saw [stars|double|sparks]
    bled [through the visor|from the nose|into one eye]
    lost a tooth
    took a cut [over the eye|on the brow|to the cheek]
    was [dazed|half stunned]
  foe.swipe: |
    was folded over the blow
    had the [wind|breath] driven out of {him}
    felt a rib [go|give]
    was bruised to the bone
  mace: |
    felt the mace through plate and bone
    was bruised black
    felt the plate come in to meet the bone
  sharp lance!: |
    bled [to the stirrup|onto the saddle-cloth]
    cried out as the steel bit
    bled [freely|heavily|badly]
    took an ugly wound
    was [badly|sorely] wounded
    was cut [open|to the bone|deeply]
    took a [deep|grievous|terrible] wound
    took a wound that silenced the nearer benches
  sharp lance foe.shield!: |
    took three inches of steel
    was pierced through the [surcoat|shoulder]
  sharp lance foe.helm!: |
    was blinded with blood
    was laid open from brow to ear
  wry blunt foe.helm -terse -final -save-in-vain: |
    heard every bell in the kingdom
    was left looking out through the ear-hole
  wry blunt -terse -final -defender -save-in-vain -felling: |
    gave the surgeon something to do
    earned a week of sleeping badly
    took a hurt that would be purple by supper

kept-seat:
  any: |
    kept {his} [seat|stirrups|saddle]
    stayed [in the saddle|on the horse|up|mounted]
    rode [out the shock|on]
    [refused to|would not|did not] fall
    [clung|held|hung] on
    [righted|steadied|recovered] {himself}
    [swayed|rocked|lurched] back upright
  -terse: |
    [held|hung|stayed] on with both knees
    got a hand to the [pommel|mane|saddle-bow] in time
    would not be [shifted|moved|parted from the horse]
  seat-just -terse: |
    hung on by a [fistful of mane|stirrup|knee]
    [hauled|dragged] {himself} back from the edge of a fall
    [just|somehow] managed to stay on
    stayed up by one stirrup and a prayer
  seat-six -against-heroism: |
    never [shifted|stirred|moved] in the saddle
    sat [straight|upright|firm]
  heroic -terse: |
    [kept|held] the saddle by sheer [will|courage|pride]
    rose [straighter|taller] than before
    [scorned|disdained] to fall
  jest -terse -defender: |
    stuck to the horse like a burr
    declined to get off
  horse -terse: |
    was kept up by a [neat|quick|timely] sidestep from {his} horse, {horse}
    was saved a fall by the good sense of {his} horse, {horse}
  against-heroism: stayed up, which few do when a hero hits them
  wry blunt -final -defender: |
    remained aboard
    found the saddle still underneath {him}
    righted {himself} like a boat
  final: |
    [held|hung|clung] on with [everything|all the strength] that {he} had
    [would not|refused to|did not mean to] fall [on this of all days|so near the title|in a final]
    clawed {his} way upright while {his} people [shrieked|held their breath]

unhorsed:
  any: |
    {name} <fell> and <landing>.
    The girth held, but the rider could not: {name} <fell>.
    The [stands|benches] [rose|came to their feet] as {name} <fell> and <landing>.
    {name} [lost a stirrup|lost the reins|flung out an arm], <fell> and <landing>.
    The horse went one way and the rider another: {name} <fell> and <landing>.
  seat-near: |
    {name} fought the fall for [three strides|a horse's length|ten yards], and then <fell>.
    {name} [clutched|snatched|grabbed] at the mane, got a few hairs of it, and <fell>.
    For one [stride|breath] {name} hung between saddle and sky, and then <fell>.
  seat-fumble: |
    {name} never had time to grip, and <fell>.
    With both feet [in the air|out of the stirrups], {name} <fell> and <landing>.
  horse: |
    {name} <fell>, and {his} horse, {horse}, [galloped on alone|ran on with empty stirrups|pulled up, puzzled].
  heroic: |
    {name} [strove|fought] like a lion for the saddle, but <fell>.
    Courage could do no more: {name} <fell> and <landing>.
  against-heroism: |
    Few stay up when a hero hits them, and {name} <fell> and <landing>.
  seat-in-vain -final!: |
    Not even {help} could [hold|save] {name}, who <fell> and <landing>.
    {name} [trusted to|called on] {help}, but <fell> and <landing>.
    {help} could not [stop|stay|prevent] the fall: {name} <fell> and <landing>.
  final -seat-in-vain!: |
    <last-hold>. [A stride later|At last|In another moment], {name} <fell> and <landing>.
    <last-hold>. Then, with the whole [ground|field|town] [watching|on its feet], {name} <fell>.
  final seat-in-vain!: |
    <last-hold>. Not even {help} could [hold|save] {name}, who <fell> and <landing>.
    <last-hold>. For [a breath|one stride|an instant] everything hung on {help}, and then {name} <fell> and <landing>.
  defender!: |
    And then {name} swayed, clawed at the air, and *crashed from the saddle*.
    Slowly, like a tower with a mine under it, {name} leaned, and leaned, and *fell*.

last-hold: |
  {name} [fought|strained|struggled] for the saddle with [all the strength|every sinew] that {he} had
  {name's} [hand|gauntlet] [groped|snatched|clawed] [in vain|blindly] for the [pommel|mane|saddle-bow]
  {name} [reeled|swayed] [back|out] until {his} [helm|shoulders|back] [touched|brushed] the crupper
  {name} lost [one stirrup, and the other|the reins, and a stirrup|lance and reins together]
  for [an instant|one stride|a breath] {name} [seemed|looked] [safe|likely to hold on]
  {name's} [knees|legs] [lost all grip|would not hold|slipped on the saddle]
  {name} [hauled|dragged|heaved] [wildly|desperately] on the reins
  the [saddle|girth] [groaned|slipped] [under|beneath] {name}
  {name} [tilted|heeled|leaned] [further and further|slowly|helplessly|a long way] over
  {name} [rose|bounced] [a foot|a full hand|high] out of the saddle
  {name} [felt|sensed] the [tourney|title|prize] [slipping away|sliding out of reach|going|begin to slip|escaping]
  {name} [threw|flung] out an arm for a [mane|rein|pommel] that was not there

fell:
  any: |
    [*went over the tail*|*went over backwards*]
    [*left the saddle*|*came crashing off*]
    *was unhorsed*
    [*was thrown*|*was thrown clear*|*was thrown down*]
    [*pitched over the crupper*|*pitched off sideways*|*pitched headlong*]
    [*tumbled backwards*|*tumbled off*]
  # In a final there is a struggle first.
  -final: |
    [*was lifted clean off the horse*|*was knocked flying*|*was driven out of the saddle*]
    [*was swept from the saddle*|*was flung from the saddle*|*was torn from the saddle*]
    [*parted company with the horse*|*was plucked from the saddle*]
  # He went slowly.
  seat-near!: |
    [*toppled sideways*|*toppled off*|*toppled*]
    *keeled over*
    [*slid off*|*slid from the saddle*]
    [*went over*|*went over the tail*]
    [*came crashing off*|*tumbled from the saddle*]

landing:
  any: |
    rolled [twice|a long way|three times] before stopping
    landed [hard|heavily|flat on {his} back]
    [hit|struck|met] the [turf|ground|earth|grass] [shoulder first|with a clang|full length]
    [rolled|skidded] to a stop
    [fetched up|came to rest|ended up] against the [tilt|rail]
    lay [winded|still a moment|staring at the sky]
    [tore|dug|ploughed] up a yard of turf
    [bounced once|shed a gauntlet|lost a spur] on landing
  jest: |
    landed like a cartload of kettles
    arrived on the turf some way ahead of {his} shield
    took possession of a fair piece of the meadow
    left a hollow that will hold water
    measured {his} length on the turf
  heroic: |
    shook the earth like a felled oak
    lay with the lance still in {his} fist
    struck the earth without a cry
  mud: |
    sank [deep|several inches] into the mud
    ploughed [five yards|a long way] through the mire
  rain: |
    landed in a sheet of water
    lay with the rain drumming on {his} breastplate
  sun: raised a cloud of dust
  mist: vanished into the mist with a clatter
  sharp lance!: |
    lay without moving
    did not get up
    left a dark smear on the grass
    lay curled around the pain
    landed with a dreadful slackness
    tried only once to rise
    lay so quiet that the chaplain started forward
    reddened the [turf|grass]
    hit the ground like a dropped sack
    rolled over just once
  wry blunt -final -defender: |
    came down in instalments
    lay studying the sky
    made a dent in the county
    shed armour for several yards
    ended up sitting against the tilt, legs out
    finished face down, pointing the way {he} had come
    lay still just long enough to worry everyone
    came to rest at the judges' feet
    met the ground with a noise that I felt in my teeth
    dug a trench a yard long

fall-wound: |
  {foe} had dealt one wound, and the ground dealt another.
  The fall was a wound in itself.
  The landing cost {name} another wound.
  What the blow had begun the ground finished, with one wound more.
  It is a long way down in armour, and the fall counted as another wound.

knocked-out:
  any: |
    <gave-way>. {name} tried to lift an arm, and <senseless>.
    <gave-way> {dice}, and {name} <senseless>.
    <got-through>. {name} let the reins slide, and <senseless>.
    <gave-way>. For [a moment|one breath|a heartbeat] {name} sat [quite|perfectly] still, and then <senseless>.
  hurt: |
    <gave-way>. {name} had taken one wound too many {dice}, and <senseless>.
    {name} could not [bear|stand|take] another wound {dice}, and <senseless>.
  save-in-vain!: |
    Not even {help} could turn the blow {dice}, and {name} <senseless>.
    Neither steel nor {help} was enough {dice}, and {name} <senseless>.
  defender!: |
    <gave-way> {dice}, and {name}, who had seemed to be made of iron all the way through, *slumped senseless* over the saddle.
    That blow was the last {dice}: the great helm drooped, the gauntlets opened, and {name} *knew no more*.
  sharp lance -defender!: |
    <pierced> {dice}. {name} could not bear the wound, and <senseless>.
    <pierced> {dice}. Badly wounded, {name} turned the colour of tallow and <senseless>.

senseless: |
  *was knocked out* in the saddle
  *slumped senseless* over the horse's neck
  *went out cold*
  *sagged senseless* [in the saddle|against the cantle]
  *passed out* across the pommel
  *dropped senseless* onto the mane
  *fainted dead away*
