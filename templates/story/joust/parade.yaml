# A knight is presented: entrance, character, trappings, favour.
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
    device field

entrance:
  any: |
    {full} <paraded>.
    [Next|After that] came {full}, who <paraded>.
    Then came {full}, who <paraded>.
    The herald [announced|named] {full}, who <paraded>.
    The stir at the gate was for {full}, who <paraded>.
    The [trumpets were|next fanfare was] for {full}, who <paraded>.
    Heads turned for {full}, who <paraded>.
  team -first -last!: |
    For {team}, {full} <paraded>.
    {full} <paraded>, and took {his} place with {team}.
    {team} cheered as {full} <paraded>.
    {full}, in the colours of {team}, <paraded>.
  first -late!: |
    At the head of the procession {full} <paraded>.
    First through the gate was {full}, who <paraded>.
  last -late!: |
    Last of all, {full} <paraded>.
    Bringing up the rear came {full}, who <paraded>.
  late!: |
    {full} has arrived late, having been held up at a ferry.
    A dusty figure at the gate proved to be {full}, asking whether there was still room.
    We have a newcomer in {full}, who rode all night to get here.

paraded:
  any: |
    rode in behind two trumpeters
    came by at a walk, so that everyone could have a good look
    made {his} horse bow to the gallery
    passed in armour that has been in the family for three generations
    threw pennies to the children
    rode past with {his} helm under one arm
    took the length of the tilt at a gallop and stopped dead
    brought a retinue of one small page
    saluted each of the judges in turn
    rode by under a plume the size of a sheaf
    entered to the sound of pipes
    tossed a lance in the air and caught it
    came in quietly and looked hard at the ground
    appeared in a surcoat so new that it still had the creases
    rode in with a hawk on one fist
    had a grey hound trotting at the stirrup
    came with bells on the bridle
    sat so straight that the squires were told to look
    brought a whole cart of spare lances
    dismounted to greet an old teacher at the rail
    wore plain steel, without a scrap of ornament
    picked a glove off the turf with a lance point, at the canter
    rode with no hands on the reins
    came in singing
    wore a ribbon from some other tourney
    was followed by a dozen neighbours on foot
    lowered {his} lance to {host} until the point touched the grass
    backed {his} horse the whole way past the gallery
    kept {his} visor down until the last moment
    had flowers plaited into the horse's mane
    came straight from the road, with the dust still on
    was cheered by name from the cheap benches
  jest: |
    rode in behind a boy with a shovel
    took the corner too fast and pretended to have meant it
    waved warmly to a total stranger
    stopped to kiss a baby, through the visor
  rain: came in under a canopy carried by four wet pages
  wind: came in with a banner that two squires could hardly hold
  sun: shone so that the front row had to look away
  mist: was heard some time before {he} {was/were} seen
  mud: picked a way round the puddles with great dignity

# His arms, in plain words.
bearings:
  device field: |
    {his} shield is {field}, with the {device} of {his} house.
    {he} {bears/bear} the {device} on {field}.
    Look for the {device} on a shield of {field}.
    {his} banner shows the {device} on a ground of {field}.
    You will know {him} by the {device}.
    The {device} on {his} shield had been freshly painted for the day.
    {he} {rides/ride} in {field}, under the {device}.
    {his} squire carried the shield before {him}, with its {device}.
  field -device: |
    {his} shield is {field}.
    {he} {rides/ride} in {field}.
  device -field: |
    {he} {bears/bear} the {device}.

character:
  origin-bretonnian -virtue: |
    {he} {claims/claim} no particular Virtue.
    {he} {brings/bring} no Virtue to the lists but a strong arm.
    {he} {is/are} a plain knight of Bretonnia, and {thinks/think} that ought to be enough.
  origin-bretonnian -virtue jest: |
    Asked to name {his} Virtue, {he} said that {he} {was/were} punctual.
  origin-empire!: |
    {he} {is/are} from the Empire, and {wears/wear} enough plate to roof a chapel.
    {he} {comes/come} from the Empire, where they put their faith in armour.
    {his} harness is Imperial work, and will turn blows that ours would not.
  origin-high-elf!: |
    {he} {is/are} a high elf, with centuries of practice and a slender frame.
    A high elf, {he} {handles/handle} a lance better than any of us and {bruises/bruise} more easily.
    {he} {has/have} crossed the sea from the high elves' country, where they seldom miss.
  origin-wood-elf!: |
    {he} {is/are} a wood elf: first to strike, and lightly armoured.
    {he} {has/have} come out of the forest, in very little armour, meaning to be quick about it.
    Like all wood elves, {name} is fast off the mark and thinly protected.
  -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf -virtue: |
    The roll gives {his} origin as {origin}.
    {he} {rides/ride} in the {origin} manner, of which we shall soon know more.
    {his} {origin} harness drew a small crowd of armourers.
  virtue: |
    {he} {professes/profess} {virtue}.
    {he} {is/are} known for {virtue}.
    {his} hopes rest on {virtue}.
  virtue-discipline!: |
    {his} Virtue is Discipline, and {he} {has/have} not fallen off anything since the cradle.
    {he} {has/have} the Virtue of Discipline, and no blow has ever moved {him} from the saddle.
  virtue-impetuous!: |
    {he} {has/have} the Virtue of the Impetuous Knight, and {gets/get} {his} blow in before anyone.
    Impetuous by Virtue and by nature, {he} {likes/like} to strike first.
  virtue-devotion!: |
    {his} Virtue is Devotion, and it has not gone unnoticed in the gallery.
    {he} {is/are} known for Devotion, which never lacks a favour.
  virtue-ardour!: |
    {he} {has/have} the Virtue of Knightly Ardour, most of which goes into the first pass.
    Knightly Ardour is {his} Virtue, and opponents should beware the opening charge.
  virtue-purity!: |
    {his} Virtue is Purity, which is said to be as good as a second breastplate.
    {he} {has/have} the Virtue of Purity, and blows that should hurt {him} often do not.
  virtue-joust!: |
    {he} {has/have} the Virtue of the Joust, and the other knights went quiet as {he} passed.
    With the Virtue of the Joust, {he} {hits/hit} whatever will stand still for it.
  virtue-audacity!: |
    {his} Virtue is Audacity, and {he} {is/are} at {his} best against someone stronger.
    {he} {has/have} the Virtue of Audacity, and {hopes/hope} to draw the biggest knight here.
  virtue-valour!: |
    {his} Virtue is Valour, which shows best when things are going badly.
    {he} {has/have} the Virtue of Valour, and {is/are} never beaten while a pass remains.
  virtue-temper!: |
    {he} {has/have} a Knightly Temper, and {hits/hit} hardest when behind.
    {his} Virtue is Knightly Temper, and it is dangerous to lead against {him}.
  virtue-ideal!: |
    {he} {has/have} the Virtue of the Ideal, and {carries/carry} a lance as the books say one should.
    {his} Virtue is that of the Ideal, and masters send their pupils to watch {him}.
  virtue-confidence!: |
    {his} Virtue is Confidence, and {he} {does/do} not expect to miss.
    {he} {has/have} the Virtue of Confidence, and would not know how to dodge if asked.
  virtue-heroism!: |
    {his} Virtue is Heroism: no swiping, no dodging, and very few opponents left in the saddle.
    {he} {has/have} the Virtue of Heroism, and those whom {he} {wounds/wound} seldom stay mounted.
  virtue-stoicism!: |
    {his} Virtue is Stoicism, and pain alone will not unseat {him}.
    {he} {has/have} the Virtue of Stoicism, and {is/are} as hard to shift as a tree stump.
  virtue-penitent!: |
    {he} {has/have} the Virtue of the Penitent, and {wears/wear} light armour over a very hard body.
    {his} Virtue is that of the Penitent; nobody knows what {he} did, but it has made {him} very tough.
  virtue-duty!: |
    {his} Virtue is Duty, and {he} {gets/get} better as a joust goes on.
    {he} {has/have} the Virtue of Duty, and {is/are} steadiest when others tire.
  virtue-disdain!: |
    {he} {has/have} the Virtue of Noble Disdain, and a hall full of other people's crests.
    {his} Virtue is Noble Disdain, and no plume is safe from {him}.
  virtue-empathy!: |
    {his} Virtue is Empathy, and the cheap benches adore {him}.
    {he} {has/have} the Virtue of Empathy, and the common people will {him} on.

trappings:
  vow-grail: |
    {he} {has/have} seen the Grail, and it shows.
    As a Grail knight {he} got a hush instead of a cheer.
    The old women reached out to touch {his} stirrup, for {he} {is/are} a Grail knight.
  vow-questing: |
    {he} {is/are} under the questing vow, and will ride on when this is over.
    A questing knight, {he} {carries/carry} everything {he} {owns/own} behind the saddle.
    {he} {has/have} been on the quest for years.
  vow-knightly: |
    {he} {has/have} taken the knight's vow, and {keeps/keep} it.
    {his} vow is the plain knightly one, to hold {his} lands and come when called.
  motto -horse!: |
    {his} motto is "{motto}".
    The scroll under {his} arms reads "{motto}".
    "{motto}", says {his} pennon.
    {he} {has/have} had "{motto}" stitched along the saddle-cloth.
  horse -motto!: |
    {his} horse is called {horse}, and got a cheer of its own.
    {he} {rides/ride} a horse called {horse}, and trained it {himself}.
    Under {him} was {horse}, a horse that the dealers stared after.
    {his} charger, {horse}, never put a foot wrong.
    {his} charger is {horse}, and {he} asked me to get the spelling right.
  horse motto!: |
    {his} horse is {horse} and {his} motto "{motto}".
    {he} {rides/ride} a horse called {horse}, under the motto "{motto}".
    "{motto}" is worked on the trappings of {his} horse, {horse}.
  cry -horse -motto!: |
    {he} gave us {his} battle cry, which is "{cry}".
    When you hear "{cry}", that will be {him}.

favour:
  lady asked: |
    {lady} <bestowed> her {favour} {dice}, good for {worth}.
    At the gallery {lady} <bestowed> her {favour} {dice}, which holds {worth}.
    {name} came away with {lady}'s {favour} {dice}, and {worth} in it.
    {lady} <bestowed> her {favour} {dice}, in which there is luck enough for {worth}.
    {name} <asked>, and {lady} <bestowed> her {favour} {dice}: {worth}.
    {name} <asked>, and was rewarded with {lady}'s {favour} {dice} and its {worth}.
  lady asked keepsake: |
    {lady} <bestowed> her {favour} {dice}.
    {name} <asked>, and {lady} <bestowed> her {favour} {dice}.
    {name} came away with {lady}'s {favour} {dice}.
  lady asked meagre -charm: |
    {lady} <bestowed> her {favour} {dice}; it holds only {worth}, but that may be enough.
  lady asked lavish: |
    There was a sensation when {lady} <bestowed> her {favour} {dice}, which is good for fully {worth}.
    {lady}, who does nothing by halves, <bestowed> her {favour} {dice}, with {worth} in it.
  lady asked favour-tress: |
    {lady} borrowed a dagger and cut off a tress of her own hair for {name} {dice}, which means {worth} and a good deal of talk.
  lady asked favour-garter: |
    {lady} withdrew behind a curtain and came back with a garter for {name} {dice}, worth {worth}.
  lady -asked: |
    {name} had no need to ask, for {lady}'s {favour} was already on {his} arm.
    {lady} had sent her {favour} round to {name's} pavilion the night before.
    {name} wears {lady}'s {favour}, by an understanding of long standing.
  lady -asked worth: |
    {name} arrived already wearing {lady}'s {favour}, which is good for {worth}.
  -lady: |
    {name} <asked>, but <refused>.
    Although {name} <asked>, <refused>.
    {name} <asked> but got no favour, and will [ride on merit|trust to the lance|make {his} own luck|do without].
  -lady snubbed jest: |
    {name} <asked>, and the whole front row put up their fans as one.
    {name} <asked>, called one lady by her sister's name, and withdrew without a favour.

asked: |
  [lingered|waited|halted] under the gallery
  [dipped|raised|offered] {his} lance to the ladies
  tried a verse on the gallery
  looked hopefully up at the ladies
  [begged|asked for|sought] a favour
  bowed to the [gallery|ladies]

refused: |
  no favour came down
  the ladies were looking elsewhere
  the favours were all spoken for
  the only answer was a kind smile
  no favour was offered
  a chaperone shook her head
  not a ribbon was thrown
  no favour was thrown

bestowed: |
  leaned out and offered
  gravely presented
  blushed and handed down
  tossed down
  made a great business of presenting
  silently held out
  sent a page down with

lady: |
  Lady Alienor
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
