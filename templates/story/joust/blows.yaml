# What a telling blow did. {name} was struck, by {foe}, with a lance or a mace.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    lance mace shield helm swipe hurt defender spare origin-high-elf origin-wood-elf
    no-save save-fumble save-wide save-near save-just save-fair save-six save-again save-in-vain
    firm-seat seat-fumble seat-wide seat-near seat-just seat-fair seat-six seat-again seat-in-vain
    by-favour by-purity by-stoicism by-empathy by-discipline by-empire against-heroism
  words: gift help lady favour

saved:
  any: |
    {name's} armour <held>.
    {name} was unhurt, for the plate <held>.
    It did {name} no harm: the steel <held>.
    {name's} harness <held>.
    {name} <unhurt>.
    After all that noise, {name} <unhurt>.
    Behind the steel, {name} <unhurt>.
    {name} had good steel to thank, for it <held>.
    Luckily for {name}, the harness <held>.
  by-empire: |
    The smiths of the Empire know their trade, and {name} <unhurt>.
    {name's} Imperial steel, which weighs as much as a calf, <held>.
    This is what Imperial plate is for, and {name} <unhurt>.
  sharp lance: |
    Against a war lance it was little short of a miracle, but {name's} armour <held>.
  save-again!: |
    The plate was giving way when {help} intervened, and {name} <unhurt>.
    {name's} armour, with some encouragement from {help}, <held>.
    That should have hurt, but {help} came between, and {name} <unhurt>.
    Thanks to {help}, {name} <unhurt>.
  save-again by-purity!: |
    The armour failed, but Purity did not, and {name} <unhurt>.
    There is something to be said for clean living: {name}, who should have been hurt, <unhurt>.
    Purity stopped what the steel could not, and {name} <unhurt>.
  lance: |
    The armour <held>, and {name} rode on.

held:
  any: |
    held
    did what it was paid for
    took a dent and kept the rest to itself
    rang like an anvil and held
    was equal to it
    turned the blow
    stood the test
    earned its keep
    took the blow
    did not give
    stood firm
  save-just: |
    held by one rivet
    groaned but held
    was exactly thick enough
  save-six: |
    did not even dent
    threw the blow off with contempt

unhurt: |
  came out of it without a scratch
  had nothing worse than a ringing in the ears
  was found to be entirely intact
  needed an armourer, but no surgeon
  counted {his} ribs and got the usual number
  was jolted and no more
  took no hurt at all
  had only a dent to show for it
  was none the worse
  was unharmed
  was not hurt
  escaped with a jolt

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
    Neither steel nor {help} could keep it out, and {name} <was-hurt>.
    In spite of {help}, {name} <was-hurt>.
    This time {help} was not enough, and {name} <was-hurt>.

# A wound, and the seat kept. The first {dice} is the save and the second the seat.
shaken:
  any: |
    {name} <was-hurt> {dice} but <kept-seat> {dice}.
    <gave-way> {dice}, and {name}, though wounded, <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    {name} took a wound {dice} but <kept-seat> {dice}.
    <gave-way>; {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    It was a wound {dice}, no question, but {name} <kept-seat> {dice}.
  no-save sharp lance -firm-seat!: |
    <pierced>, and {name} <was-hurt> {dice}, but <kept-seat> {dice}.
    {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
    <pierced>; {name}, though wounded {dice}, <kept-seat> {dice}.
  no-save -sharp -firm-seat!: |
    <gave-way>: {name} <was-hurt> {dice} but <kept-seat> {dice}.
    <gave-way>, and {name}, though wounded {dice}, <kept-seat> {dice}.
    <gave-way>; {name} <was-hurt> {dice}, yet <kept-seat> {dice}.
  firm-seat!: |
    {name} <was-hurt> {dice}, but a knight with {gift} does not fall off.
    {name} <was-hurt> {dice} and, having {gift}, sat through it like a statue.
    <gave-way> and {name} took a wound {dice}, though {gift} kept {him} bolt upright.
    {name} <was-hurt> {dice}; thanks to {gift}, the saddle was never in question.
    It was a wound {dice}, but {gift} had {name} bolted to the horse.

stayed:
  any: |
    Even so, {name} <kept-seat>.
    But {name} <kept-seat>.
    Hurt or not, {name} <kept-seat>.
  firm-seat!: |
    Having {gift}, {name} stayed exactly where {he} {was/were}.
    Falling off, however, is something that {gift} does not permit {name} to do.
    {gift} kept {name} in the saddle as a matter of course.
  seat-again!: |
    {name} was halfway to the ground when {help} hauled {him} back.
    Everyone saw {name} start to go, and nobody can explain the recovery except by {help}.
    {name} had lost both stirrups and most of {his} hope, but {help} kept {him} up.
    Only {help} stood between {name} and the turf, and it was enough.
  seat-again by-stoicism!: |
    Anyone else would have gone over, but {name} is a Stoic and declined to.
    {name} began to slide, reflected that pain is only an opinion, and sat up again.
  seat-again by-favour!: |
    {name} began to slip, saw {lady} cover her eyes, and somehow stayed on.
    {name} hung from the saddle by one knee and {help}, and climbed back.

got-through: |
  this one got through
  it went home
  the blow told
  that one hurt
  the shock went right through the plate
  this was no mere dent
  some of it reached the knight inside
  it struck deep

pierced: |
  the point went through the plate as through a pie crust
  armour is no use against that
  there was a short, ugly sound
  the steel went in
  the plate opened like a mussel
  a war lance does not ask the armour's leave
  the harness scarcely slowed it
  somebody in the gallery screamed

gave-way:
  any: |
    the plate buckled
    a strap parted
    the armour gave
    the blow found a joint
    a rivet flew
    the harness was not up to it
    the steel folded
    the padding did nothing
    a seam opened
    the mail parted
    a hinge sheared
    the plate caved in
  save-near: |
    the armour very nearly held
    the plate was one rivet short
    the plate held for only an instant
  save-fumble: |
    the armour might as well have been parchment
    a buckle chose that moment to come undone
    the blow found the one place that the armourer had skimped
  no-save!: |
    no armour made could have stopped it
    steel was no help against such a blow
    the armour never had a chance
    there is no plate proof against that
    the harness might as well have stayed at home
    it was more than any smith could answer for
    no plate could turn it
    armour was no defence
    the steel could not hold
    it was too much for any harness
    the harness was no protection

was-hurt:
  any: |
    took a wound
    felt something give
    was plainly hurt
    let out a word that I shall not spell
    gave the surgeon something to do
    grunted like a dropped sack
    began to bleed
    took a hurt that will be purple by supper
    sucked in a breath that the gallery could hear
    was wounded
    was properly hurt
    felt that one to the boots
    acquired a scar for the grandchildren
    went white to the lips
    folded a little in the middle
    gasped with pain
    sprang a leak
    earned a week of sleeping on the other side
    was hurt
    took a hard knock
    flinched with pain
    was wounded by the shock
  hurt: |
    was wounded again
    took a fresh wound on top of the last
    added another wound to the collection
  foe.shield: |
    had the shield driven back into {his} ribs
    lost all feeling in {his} shield arm
    took it hard in the shoulder
    had the rim of the shield rammed into {his} collarbone
    felt {his} wrist turn the wrong way
  foe.helm: |
    had {his} head snapped back
    tasted blood inside the helm
    saw a good many stars
    heard every bell in the kingdom
    bled through the breaths of {his} visor
    lost a tooth
    had the visor driven in against {his} nose
    was left looking out through the ear-hole
    took a cut over the eye
  foe.swipe: |
    had the wind knocked clean out of {him}
    felt a rib go
    was folded over the blow like washing
    took a cruel one under the arm
  mace: |
    felt it through plate and bone
    took a dent that went all the way in
    was beaten like a carpet
    rang from head to heel
    felt the plate come in to meet the bone
    was driven an inch down into the saddle
  sharp lance!: |
    took three inches of steel
    bled to the stirrup
    cried out as the point went in
    bled freely
    felt the war point go through mail and shirt and skin
    took a wound that silenced the nearer benches
    was pierced through the surcoat
    left a line of red along the tilt
    was gored
    took the kind of wound that blunt lances were invented to prevent
    had steel in {him} to the depth of a finger
    paid in blood
    was cut open
    looked down and saw red
    was badly torn
    took a deep wound
    began dripping on the saddle-cloth
    was cut to the bone

kept-seat:
  any: |
    kept {his} seat
    stayed in the saddle
    gripped with both knees and stayed up
    rode it out
    refused to fall
    found the saddle still underneath {him}
    clung on
    stayed on the horse
    got a hand to the pommel in time
    remained aboard
    would not be shifted
    righted {himself} like a boat
    stayed up
    held on
    kept {his} stirrups
    did not fall
  seat-just: |
    hung on by a fistful of mane
    stayed up by one stirrup and a prayer
    hauled {himself} back from the very edge of a fall
    kept {his} seat by the narrowest of margins
    just managed to stay on
  seat-six: |
    never shifted an inch in the saddle
    sat as straight as a church door
    kept a seat that riding masters will speak of
    rode on as though nothing had happened
  horse: |
    was kept up by a neat sidestep from {his} horse, {horse}
    was saved a fall by the good sense of {his} horse, {horse}
  against-heroism: stayed up, which few do when a hero hits them
  final: |
    held on with everything {he} had left
    would not fall on this of all days

unhorsed:
  any: |
    {name} <fell> and <landing>.
    It was too much, and {name} <fell>.
    There was no riding that out: {name} <fell> and <landing>.
    A stride later, {name} <fell> and <landing>.
    The stands rose as {name} <fell> and <landing>.
  seat-near: |
    {name} fought it for three strides, very nearly won, and <fell>.
    One more inch of stirrup would have done it, but {name} <fell> and <landing>.
    {name} clutched at the mane, got a few hairs of it, and <fell>.
    For one stride it might have gone either way; then {name} <fell>.
  seat-fumble: |
    There was never a doubt of it: {name} <fell> and <landing>.
    {name} <fell> as if thrown from a siege engine, and <landing>.
    With both feet higher than {his} head, {name} <fell> and <landing>.
  horse: |
    {name} <fell>, and {his} horse, {horse}, galloped on alone.
    {name} <fell>, to the evident surprise of {his} horse, {horse}.
  against-heroism: |
    Few stay up when a hero hits them, and {name} <fell> and <landing>.
    It was a blow out of the old songs, and {name} <fell> and <landing>.
  seat-in-vain!: |
    Not even {help} could hold {name}, who <fell> and <landing>.
    {name} trusted to {help}, but <fell> all the same.
    {help} was good for one more stride, after which {name} <fell> and <landing>.
  defender!: |
    And then the thing happened that does not happen: {name} swayed, clawed at the air, and *crashed from the saddle*.
    Slowly, like a tower with a mine under it, {name} leaned, and leaned, and *fell*.
  final: |
    I shall see it as long as I live: {name} <fell> and <landing>.

fell: |
  *went over the tail*
  *left the saddle*
  *was unhorsed*
  *was lifted clean off the horse*
  *toppled sideways*
  *parted company with the horse*
  *was thrown*
  *was plucked from the saddle*
  *pitched over the crupper*
  *fell*
  *was swept from the saddle*
  *was flung from the saddle*
  *tumbled backwards*

landing:
  any: |
    landed like a cartload of kettles
    met the ground with a noise that I felt in my teeth
    rolled twice before stopping
    lay studying the sky
    came down in instalments
    dug a trench a yard long
    arrived on the turf some way ahead of {his} shield
    landed hard
    hit the turf
    came down heavily
    rolled to a stop
    crashed to the ground
  final -sharp: |
    came down with all {his} hopes on top of {him}
    bounced twice
    ended up sitting against the tilt, legs out, like a doll
    measured {his} length in the lists
    hit the earth flat on {his} back
    shed small pieces of armour for several yards
    came to rest at the feet of the judges
    made a dent in the county
    finished face down, pointing the way {he} had come
    lay still just long enough to worry everyone
  mud: |
    sank several inches into the mud
    slid a remarkable distance through the mire
  rain: |
    found the deepest puddle in the lists
    lay there with the rain drumming on {his} breastplate
  sun: raised a cloud of golden dust
  mist: vanished into the mist, from which came a crash
  thunder: landed with a crash that the sky then repeated
  sharp lance!: |
    lay where {he} fell
    did not get up
    left a dark smear on the grass
    lay curled around the wound
    came down with a dreadful slackness
    tried once to rise, and thought better of it
    hit the ground with the stump still in {his} harness
    lay so quiet that the chaplain started forward
    bled into the sand
    lay with one hand opening and closing
    hit the ground and stayed there
    rolled over once and was still

fall-wound: |
  The ground dealt a second wound, as it generally does.
  The fall was a wound in itself.
  The landing cost {name} another wound.
  What the blow had begun the ground finished, with one wound more.
  {name} had a further wound from the turf, which is harder than it looks.
  That is a long way down in armour, and it counted as another wound.
  The surgeon put down one wound to {foe} and one to the ground.
  Something else cracked on landing, and was entered as a wound.
  The earth, which takes no side, added a wound of its own.

knocked-out:
  any: |
    <gave-way> {dice}, and it was one wound too many: {name} <senseless>.
    {name} had nothing left to take it with {dice}, and <senseless>.
    <gave-way> {dice}; {name} raised a hand, as if about to make a point, and <senseless>.
    There was no room for another wound {dice}, and {name} <senseless>.
    <gave-way> {dice}, and {name} <senseless>.
  save-in-vain!: |
    Not even {help} could turn it {dice}, and {name} <senseless>.
    <gave-way>, {help} was no use {dice}, and {name} <senseless>.
  defender!: |
    <gave-way> {dice}, and {name}, who had seemed to be made of iron all the way through, *slumped senseless* over the saddle.
    It was the last wound {dice}: the great helm drooped, the gauntlets opened, and {name} *knew no more*.
  sharp lance -defender!: |
    <pierced> {dice}, and {name}, who had no more blood to spare, <senseless>.
    It was one wound too many {dice}: {name} turned the colour of tallow and <senseless>.

senseless: |
  *was knocked out* where {he} sat
  *slumped senseless* over the horse's neck
  *went out cold*, like a snuffed candle
  *sagged senseless* in the saddle
  *passed out*, with no further interest in the proceedings
  *was knocked senseless*
  *fainted dead away*, still holding the reins
