# A knight is presented: entrance, bearings, character, trappings, favour.
# {subject} is "he" or "she", or the name of a knight who is "they", so its verb is always singular.
offers:
  facts: |
    sun rain wind mist mud cloud thunder sharp blunt first last late asked snubbed meagre lavish charm keepsake
    origin-bretonnian origin-empire origin-high-elf origin-wood-elf vow-knightly vow-questing vow-grail
    virtue-discipline virtue-impetuous virtue-devotion virtue-ardour virtue-purity virtue-joust
    virtue-audacity virtue-valour virtue-temper virtue-ideal virtue-confidence virtue-heroism
    virtue-stoicism virtue-penitent virtue-duty virtue-disdain virtue-empathy
    favour-veil favour-wimple favour-kirtle favour-girdle favour-garter favour-tress
  words: |
    origin virtue favour lady team worth
    device field arms subject subject's

entrance:
  any: |
    [Next|After that] came {full}, who <paraded>.
    Then came {full}, who <paraded>.
    The herald [announced|named] {full}, who <paraded>.
    There was a stir at the gate for {full}, who <paraded>.
    The [trumpets sounded|next fanfare was] for {full}, who <paraded>.
    Heads turned for {full}, who <paraded>.
    Close behind was {full}, who <paraded>.
  heroic: |
    Now the silver trumpets spoke for {full}, who <paraded>.
    Let the roll remember {full}, who <paraded>.
    No less worthy was {full}, who <paraded>.
    The gates were flung wide for {full}, who <paraded>.
  team -first -last -late!: |
    For {team} came {full}, who <paraded>.
    Next for {team} was {full}, who <paraded>.
    {team} had a cheer ready for {full}, who <paraded>.
    In the colours of {team} came {full}, who <paraded>.
  first -late!: |
    At the head of the procession was {full}, who <paraded>.
    First through the gate was {full}, who <paraded>.
  last -late!: |
    Last of all came {full}, who <paraded>.
    Bringing up the rear was {full}, who <paraded>.
  late!: |
    {full} arrived late, having been held up at a ferry.
    A dusty figure at the gate proved to be {full}, asking whether there was still room.
    We have a newcomer in {full}, who rode all night to get here.

# What he did on the way past. His shield, his horse's name and the ladies belong to later sentences.
paraded:
  any: |
    rode in behind two drummers
    made {his} horse bow to the gallery
    rode past with {his} helm under one arm
    took the length of the tilt at a gallop and stopped dead
    saluted each of the judges in turn
    entered to the sound of pipes
    tossed a lance in the air and caught it
    rode in with a hawk on one fist
    had a grey hound trotting at the stirrup
    sat so straight that the squires were told to look
    dismounted to greet an old teacher at the rail
    picked a glove off the turf with a lance point, at the canter
    lowered {his} lance to {host} until the point touched the grass
    kept {his} visor down until the last moment
    was cheered by name from the cheap benches
    wore a helm that has been in the family for three generations
    threw pennies to the children
  -heroic: |
    went by at a walk, so that everyone could have a good look
    had a retinue of one small page
    rode under a plume the size of a wheatsheaf
    ignored the crowd and studied the ground
    wore a surcoat so new that it still had the creases
    had bells on the bridle
    brought a whole cartload of spare lances
    rode with no hands on the reins
    was singing, and knew all the verses
    had a dozen neighbours following on foot
    backed {his} horse the whole way past the gallery
    had plaited flowers into {his} horse's mane
  heroic: |
    bore the scars of a dozen fields and hid none of them
    held a lance aloft the whole length of the lists
    was met at the gate by villagers whom {he} once saved from fire
    swore aloud to ask no quarter
    carried a sword that was old when the castle was new
    rode through a hush, as a king's ship comes into harbour
    had crossed two mountain passes to answer the summons
    knelt bareheaded before {host} and asked leave to ride
    wore spurs that were won on a stricken field
    drew a shout from the oldest knights present
  jest: |
    had a boy following with a shovel
    took the corner too fast and pretended to have meant it
    waved warmly to a total stranger
    stopped to kiss a baby, through the visor
    bowed so low that it took two grooms to undo it
    went round twice, in case anyone had blinked
  rain: rode under a canopy carried by four wet pages
  wind: brought a banner that two squires could hardly hold
  sun: shone so that the front row had to look away
  mist: was heard some time before {he} {was/were} seen
  mud: picked a way round the puddles with great dignity

# His arms, in plain words: {arms} is "three gold roses on red".
bearings:
  arms: |
    {name} bears {arms}.
    {name's} shield shows {arms}.
    You will know {name} by the shield: {arms}.
    {name's} arms are {arms}.
    On {name's} banner the crowd saw {arms}.
    For arms {name} has {arms}.
    {name's} house has always borne {arms}.
    The heralds have {name} down for {arms}.
  field -arms: |
    Look for {name} in {field}.
    {name} rides in {field}.

character:
  origin-bretonnian -virtue: |
    {subject} claims no particular Virtue.
    {subject} brings no Virtue to the lists but a strong arm.
    {subject} is a plain knight of Bretonnia, and thinks that ought to be enough.
  origin-bretonnian -virtue jest: |
    {subject} was asked to name {his} Virtue, and said punctuality.
  origin-empire!: |
    {subject} is from the Empire, and wears enough plate to roof a chapel.
    {subject} comes from the Empire, where the faith is in armour.
    {subject's} harness is Imperial work, and will turn blows that ours would not.
  origin-high-elf!: |
    {subject} is a high elf, with centuries of practice and bones like a bird's.
    {subject} is a high elf, and so handles a lance better than any of us and bruises more easily.
    {subject} has crossed the sea from the high elves' country, where it is thought rude to miss.
  origin-wood-elf!: |
    {subject} is a wood elf: first to strike, and lightly armoured.
    {subject} has come out of the forest, in very little armour, meaning to be quick about it.
    {subject} is a wood elf, fast off the mark and thinly protected.
  -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf -virtue: |
    {subject} is entered on the roll as {origin}.
    {subject} rides in the {origin} manner, of which we shall soon know more.
    {subject's} {origin} harness drew a small crowd of armourers.
  virtue: |
    {subject} professes {virtue}.
    {subject} is known for {virtue}.
    {subject's} hopes rest on {virtue}.
  virtue-discipline!: |
    {subject's} Virtue is Discipline, and {he} {has/have} not fallen off anything since the cradle.
    {subject} has the Virtue of Discipline, and no blow has ever moved {him} from the saddle.
  virtue-impetuous!: |
    {subject} has the Virtue of the Impetuous Knight, and gets {his} blow in before anyone.
    {subject} is Impetuous by Virtue and by nature, and likes to strike first.
  virtue-devotion!: |
    {subject's} Virtue is Devotion, and it has not gone unnoticed in the gallery.
    {subject} is known for Devotion, which never lacks a favour.
  virtue-ardour!: |
    {subject} has the Virtue of Knightly Ardour, most of which goes into the first pass.
    {subject's} Virtue is Knightly Ardour, and opponents should beware the opening charge.
  virtue-purity!: |
    {subject's} Virtue is Purity, which is said to be as good as a second breastplate.
    {subject} has the Virtue of Purity, and blows that should hurt {him} often do not.
  virtue-joust!: |
    {subject} has the Virtue of the Joust, and other knights go quiet when {he} {passes/pass}.
    {subject} has the Virtue of the Joust, and hits whatever will stand still for it.
  virtue-audacity!: |
    {subject's} Virtue is Audacity, and {he} {is/are} at {his} best against someone stronger.
    {subject} has the Virtue of Audacity, and hopes to draw the biggest knight here.
  virtue-valour!: |
    {subject's} Virtue is Valour, which shows best when things are going badly.
    {subject} has the Virtue of Valour, and is never beaten while a pass remains.
  virtue-temper!: |
    {subject} has a Knightly Temper, and hits hardest when behind.
    {subject's} Virtue is Knightly Temper, and it is dangerous to lead against {him}.
  virtue-ideal!: |
    {subject} has the Virtue of the Ideal, and carries a lance as the books say one should.
    {subject's} Virtue is that of the Ideal, and masters send their pupils to watch {him}.
  virtue-confidence!: |
    {subject's} Virtue is Confidence, and {he} {does/do} not expect to miss.
    {subject} has the Virtue of Confidence, and would not know how to dodge if asked.
  virtue-heroism!: |
    {subject's} Virtue is Heroism: no swiping, no dodging, and very few opponents left in the saddle.
    {subject} has the Virtue of Heroism, and those whom {he} {wounds/wound} seldom stay mounted.
  virtue-stoicism!: |
    {subject's} Virtue is Stoicism, and pain alone will not unseat {him}.
    {subject} has the Virtue of Stoicism, and is as hard to shift as a tree stump.
  virtue-penitent!: |
    {subject} has the Virtue of the Penitent, and wears light armour over a very hard body.
    {subject's} Virtue is that of the Penitent; nobody knows what {he} did, but it has made {him} very tough.
  virtue-duty!: |
    {subject's} Virtue is Duty, and {he} {gets/get} better as a joust goes on.
    {subject} has the Virtue of Duty, and is steadiest when others tire.
  virtue-disdain!: |
    {subject} has the Virtue of Noble Disdain, and a hall full of other people's crests.
    {subject's} Virtue is Noble Disdain, and no plume is safe from {him}.
  virtue-empathy!: |
    {subject's} Virtue is Empathy, and the cheap benches adore {him}.
    {subject} has the Virtue of Empathy, and the common people would follow {him} anywhere.

trappings:
  vow-grail: |
    {subject} has seen the Grail, and it shows.
    {subject} is a Grail knight, and the old women reach out to touch {his} stirrup.
  vow-questing: |
    {subject} is under the questing vow, and will ride on when this is over.
    {subject} is a questing knight, and carries everything {he} {owns/own} behind the saddle.
    {subject} has been on the quest for years.
  vow-knightly: |
    {subject} has taken the knight's vow, and keeps it.
    {subject's} vow is the plain knightly one, to hold {his} lands and come when called.
  motto -horse!: |
    {subject's} motto is "{motto}".
    {subject} has taken "{motto}" for a motto.
    {subject's} pennon says "{motto}".
    {subject} has had "{motto}" stitched along the saddle-cloth.
  horse -motto!: |
    {subject's} horse, {horse}, got a cheer of its own.
    {subject} rides a horse called {horse}, and has had it from a foal.
    {subject} was mounted on {horse}, a horse that the dealers stared after.
    {subject's} charger, {horse}, never put a foot wrong.
    {subject's} charger is {horse}, and I have been asked to get the spelling right.
  horse motto!: |
    {subject's} horse is {horse} and {his} motto "{motto}".
    {subject} rides a horse called {horse}, under the motto "{motto}".
    {subject} has had "{motto}" worked on the trappings of {his} horse, {horse}.
  cry -horse -motto!: |
    {subject} has a battle cry, which is "{cry}".
    {subject} charges to the cry of "{cry}".

favour:
  lady asked -favour-tress: |
    {lady} <bestowed> her {favour} {dice}, good for {worth}.
    {name} came away from the gallery with {lady}'s {favour} {dice}, and {worth} in it.
    {lady} <bestowed> her {favour} {dice}, which holds {worth}.
    {name} <asked>, and {lady} <bestowed> her {favour} {dice}, with {worth} in it.
    {name} <asked>, and was rewarded with {lady}'s {favour} {dice} and its {worth}.
  lady asked keepsake: |
    {lady} <bestowed> her {favour} {dice}.
    {name} <asked>, and {lady} <bestowed> her {favour} {dice}.
    {name} came away with {lady}'s {favour} {dice}.
  lady asked meagre -charm: |
    {lady} <bestowed> her {favour} {dice}; it holds only {worth}, but that may be enough.
  lady asked lavish -favour-tress: |
    There was a sensation when {lady} <bestowed> her {favour} {dice}, which is good for fully {worth}.
    {lady}, who does nothing by halves, <bestowed> her {favour} {dice}, with {worth} in it.
  lady asked favour-tress: |
    {lady} borrowed a dagger and cut off a tress of her own hair for {name} {dice}, which means {worth} and a good deal of talk.
    {lady} let down her hair before everyone and cut {name} a tress of it {dice}, good for {worth}.
    {name} <asked>, and came away with a tress of {lady}'s hair {dice} and {worth} in it.
  lady asked favour-garter: |
    {lady} withdrew behind a curtain and came back with a garter for {name} {dice}, worth {worth}.
  lady -asked: |
    {name} had no need to ask for a favour, since {lady}'s {favour} was already on {his} arm.
    {lady} had sent her {favour} round to {name's} pavilion the night before.
    {name} wears {lady}'s {favour}, by an understanding of long standing.
  lady -asked worth: |
    {name} arrived already wearing {lady}'s {favour}, which is good for {worth}.
  -lady: |
    {name} <asked>, but <refused>.
    Although {name} <asked>, <refused>.
    {name} would have to [ride on merit|trust to the lance|make {his} own luck], for <refused>.
  -lady heroic: |
    No favour fell to {name} {dice}, who will owe nothing to anyone.
    {name} won no favour {dice}, and bowed to the gallery none the less deeply.
  -lady snubbed jest: |
    {name} begged a favour, and the whole front row put up their fans as one.
    {name} called one lady by her sister's name, and withdrew without a favour.
    {name} asked for a favour in verse, and was refused in prose.

asked: |
  [lingered|waited|halted] under the gallery
  [dipped|raised|offered] {his} lance to the ladies
  tried a verse on the gallery
  looked hopefully up at the ladies
  bowed to the [gallery|ladies]

refused: |
  no favour came down
  the favours were all being kept for others
  no favour was offered
  a chaperone put a stop to any favour
  not so much as a ribbon was thrown
  the only favour to be had was a kind smile

bestowed: |
  leaned out and offered
  gravely presented
  blushed and handed down
  tossed down
  made a great business of presenting
  silently held out
  sent a page down with

lady: |
  Lady Adela
  Lady Alix
  Lady Ameline
  Lady Aude
  Lady Beatrix
  Lady Berthe
  Lady Blanche
  Lady Clarimonde
  Lady Clemence
  Lady Douce
  Lady Eglantine
  Lady Emmelot
  Lady Ermengarde
  Lady Esclarmonde
  Lady Felise
  Lady Florie
  Lady Gisele
  Lady Guiborc
  Lady Havoise
  Lady Heloise
  Lady Idoine
  Lady Isaut
  Lady Jehanne
  Lady Laudine
  Lady Lunete
  Lady Marguerite
  Lady Melisende
  Lady Nicolette
  Lady Oriane
  Lady Perrette
  Lady Richilde
  Lady Rosamonde
  Lady Sibylle
  Lady Tiphaine
  Lady Viviane
  Lady Yolande
