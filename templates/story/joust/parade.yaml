# A knight is presented: entrance, character, trappings, favour.
offers:
  facts: |
    sun rain wind mist mud cloud thunder sharp blunt first last late asked snubbed meagre lavish
    origin-bretonnian origin-empire origin-high-elf origin-wood-elf vow-knightly vow-questing vow-grail
    virtue-discipline virtue-impetuous virtue-devotion virtue-ardour virtue-purity virtue-joust
    virtue-audacity virtue-valour virtue-temper virtue-ideal virtue-confidence virtue-heroism
    virtue-stoicism virtue-penitent virtue-duty virtue-disdain virtue-empathy
    favour-veil favour-wimple favour-kirtle favour-girdle favour-garter favour-tress
  words: origin virtue favour lady team worth

entrance:
  any: |
    {full} <paraded>.
    Next, {full} <paraded>.
    Then came {full}, who <paraded>.
    The herald announced {full}, who <paraded>.
    A stir at the gate was {full}, who <paraded>.
    After that {full} <paraded>.
    {full}, some way behind, <paraded>.
    The trumpets were for {full}, who <paraded>.
    Hard behind, {full} <paraded>.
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
    Bringing up the rear, and stepping carefully, came {full}.
  late!: |
    {full} arrived late, with a story about a ferry.
    A dusty figure at the gate proved to be {full}, asking whether it had started.
    We have a newcomer in {full}, who had been given the wrong castle.

paraded:
  any: |
    rode in behind two trumpeters and a boy with a shovel
    came by at a walk, so that everyone could have a good look
    made {his} horse bow to the gallery
    passed in armour that has plainly been in the family for some time
    threw pennies to the crowd, having counted them first
    rode past with {his} helm under one arm and {his} hair just so
    took the corner too fast and pretended to have meant it
    brought a retinue of one tired boy
    saluted the judges as if measuring them for something
    rode by under a plume the size of a sheaf
    entered to the sound of a private bagpiper
    went round twice
    tossed a lance in the air and, to everyone's relief, caught it
    came in quietly and looked hard at the ground where the falls will be
    appeared in a surcoat so new that it still had the creases
    waved warmly to a total stranger
    rode in with a hawk on one fist and no clear plan for it
    was preceded by a reputation and followed by a dog
    trotted past, jingling like a dropped purse
    sat so straight that people checked for a pole
    brought more spare lances than anyone else, which may be confidence or experience
    stopped to kiss a baby, through the visor
  rain: came in under a canopy carried by four wet pages
  wind: arrived shortly after {his} hat
  sun: shone so that the front row had to look away
  mist: was heard some time before {he} {was/were} seen
  mud: picked a way round the puddles with great dignity

character:
  origin-bretonnian -virtue: |
    {he} {claims/claim} no particular Virtue, which is restful.
    {he} {brings/bring} no Virtue to the lists but a strong arm.
    Asked to name {his} Virtue, {he} said that {he} {was/were} punctual.
    The herald looked for a Virtue to announce, and settled for "tall".
    {he} {is/are} a plain knight of Bretonnia, and {thinks/think} that ought to be enough.
  origin-empire!: |
    {he} {is/are} from the Empire, and {wears/wear} enough plate to roof a chapel.
    {he} {comes/come} from the Empire, where they consider armour a better investment than Virtue.
    {his} harness is Imperial work, and came with a book of instructions.
    Being of the Empire, {he} {thinks/think} our armour charming and {his} own a good deal thicker.
  origin-high-elf!: |
    {he} {is/are} a high elf, with centuries of practice and the constitution of a wineglass.
    A high elf, {he} {handles/handle} a lance better than any of us and {bruises/bruise} more easily.
    {he} {has/have} crossed the sea from the high elves' country to show us how it is done.
    Like all high elves {he} {is/are} very hard to outfence and rather easy to hurt.
  origin-wood-elf!: |
    {he} {is/are} a wood elf: first to strike, and lightly wrapped.
    {he} {has/have} come out of the forest, in very little armour, meaning to be quick about it.
    Wood elves are fast off the mark and thinly protected, and {he} {looks/look} both.
    There is moss on {his} saddle, for {he} {is/are} a wood elf and {likes/like} it there.
  -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf -virtue: |
    The roll gives {his} origin as {origin}, and the herald had been practising it.
    {he} {rides/ride} in the {origin} manner, of which we shall soon know more.
    {his} {origin} harness drew a small crowd of armourers.
  virtue: |
    {he} {professes/profess} {virtue}.
    {he} {is/are} known for {virtue}, and {does/do} not mind who hears of it.
    {his} hopes rest on {virtue}.
  virtue-discipline!: |
    {his} Virtue is Discipline, and {he} {has/have} not fallen off anything since the cradle.
    {he} {has/have} the Virtue of Discipline, and {regards/regard} leaving the saddle as a form of slackness.
  virtue-impetuous!: |
    {he} {has/have} the Virtue of the Impetuous Knight, and had to be sent back twice for starting the Parade early.
    Impetuous by Virtue and by nature, {he} {likes/like} to strike first and be introduced afterwards.
  virtue-devotion!: |
    {his} Virtue is Devotion, and it has not gone unnoticed in the gallery.
    {he} {is/are} known for Devotion, and {has/have} worn out three hassocks this year.
  virtue-ardour!: |
    {he} {has/have} the Virtue of Knightly Ardour, most of which goes into the first pass.
    Knightly Ardour is {his} Virtue; opponents are advised to survive the opening.
  virtue-purity!: |
    {his} Virtue is Purity, which is said to be as good as a second breastplate.
    {he} {has/have} the Virtue of Purity, and mud does not seem to stick to {him}.
  virtue-joust!: |
    {he} {has/have} the Virtue of the Joust, and the other knights have been to see the marshal about it.
    With the Virtue of the Joust, {he} {hits/hit} whatever will stand still for it.
  virtue-audacity!: |
    {his} Virtue is Audacity, and {he} {is/are} at {his} best against someone bigger.
    {he} {has/have} the Virtue of Audacity, and once sent a giant a rude letter.
  virtue-valour!: |
    {his} Virtue is Valour, which shows best when things are going badly.
    {he} {has/have} the Virtue of Valour, and {does/do} not really wake up until {he} {is/are} losing.
  virtue-temper!: |
    {he} {has/have} a Knightly Temper, which in a knight is counted a Virtue.
    {his} Virtue is Knightly Temper, and {his} squire has a way of standing just out of reach.
  virtue-ideal!: |
    {he} {has/have} the Virtue of the Ideal, and {looks/look} like the picture at the front of the book.
    {his} Virtue is that of the Ideal, and other knights' mothers bring {him} up in conversation.
  virtue-confidence!: |
    {his} Virtue is Confidence, and {he} {has/have} already cleared a shelf.
    {he} {has/have} the Virtue of Confidence, and would not know how to dodge if asked.
  virtue-heroism!: |
    {his} Virtue is Heroism: no swiping, no dodging, and very few opponents left in the saddle.
    {he} {has/have} the Virtue of Heroism, and a minstrel on a retainer.
  virtue-stoicism!: |
    {his} Virtue is Stoicism, and {he} bore the cheering without complaint.
    {he} {has/have} the Virtue of Stoicism, and {is/are} as hard to shift as a tree stump.
  virtue-penitent!: |
    {he} {has/have} the Virtue of the Penitent, and {finds/find} being hit rather a relief.
    {his} Virtue is that of the Penitent; nobody knows what {he} did, but it has made {him} very tough.
  virtue-duty!: |
    {his} Virtue is Duty, and {he} {gets/get} better as the work drags on.
    {he} {has/have} the Virtue of Duty, and will still be trying when everyone else wants lunch.
  virtue-disdain!: |
    {he} {has/have} the Virtue of Noble Disdain, and a hall full of other people's crests.
    {his} Virtue is Noble Disdain, and {he} looked at us all as if we had been left out in the rain.
  virtue-empathy!: |
    {his} Virtue is Empathy, and the cheap benches adore {him}.
    {he} {has/have} the Virtue of Empathy, and asked the gatekeeper about his knee.

trappings:
  vow-grail: |
    {he} {has/have} seen the Grail, and it shows.
    As a Grail knight {he} got a hush instead of a cheer.
    The old women reached out to touch {his} stirrup, for {he} {is/are} a Grail knight.
  vow-questing: |
    {he} {is/are} under the questing vow, and asked at the gate whether anyone had seen a cup.
    A questing knight, {he} {carries/carry} everything {he} {owns/own} behind the saddle.
    {he} {has/have} been on the quest for years, and could do with the rest.
  vow-knightly: |
    {he} {has/have} taken the knight's vow, and {keeps/keep} it somewhere safe.
    {he} {is/are} a knight of the realm, with the drainage problems to prove it.
    {his} vow is the plain knightly one, to hold {his} lands and come when called.
  motto -horse!: |
    {his} motto is "{motto}".
    The scroll under {his} arms reads "{motto}".
    "{motto}", says {his} banner, in letters a foot high.
    {he} {has/have} had "{motto}" embroidered on everything.
  horse -motto!: |
    {his} horse is called {horse}, and got the louder cheer.
    {he} {rides/ride} a horse called {horse}, by arrangement with {horse}.
    Under {him} was {horse}, a horse with opinions.
    The horse, {horse}, seemed to think that the crowd had come for it.
    {his} charger is {horse}, and {he} asked me to get the spelling right.
  horse motto!: |
    {his} horse is {horse} and {his} motto "{motto}", and {he} {has/have} more control over the motto.
    {he} {rides/ride} a horse called {horse}, under the words "{motto}".
    {his} banner says "{motto}"; {his} horse, {horse}, said nothing.
  cry -horse -motto!: |
    {he} gave us a sample of {his} battle cry, which is "{cry}".
    When you hear "{cry}", that will be {him}.

favour:
  lady asked: |
    {lady} <bestowed> her {favour} {dice}, good for {worth}.
    At the gallery {lady} <bestowed> her {favour} {dice}, which holds {worth}.
    {name} came away from the gallery with {lady}'s {favour} {dice}, which is {worth} in anybody's money.
    {lady} <bestowed> her {favour} {dice}, in which there is luck enough for {worth}.
    {name} <asked>, and {lady} <bestowed> her {favour} {dice}: {worth}.
    {name} <asked>, and was rewarded with {lady}'s {favour} {dice} and its {worth}.
    It was {lady} who took pity, and her {favour} {dice} is worth {worth}.
  lady asked meagre: |
    {lady} could spare only her {favour} {dice}, but {worth} is better than none.
    {lady} thought it over and let {him} have her {favour} {dice}: {worth}, and no promises.
  lady asked lavish: |
    There was a sensation when {lady} gave {name} her {favour} {dice}, which is good for fully {worth}.
    {lady}, who does nothing by halves, <bestowed> her {favour} {dice}, with {worth} in it; her mother had to be fanned.
  lady asked favour-tress: |
    {lady} borrowed a dagger and cut off a tress of her own hair for {name} {dice}, which means {worth} and a good deal of talk.
  lady asked favour-garter: |
    {lady} withdrew behind a curtain and came back with a garter for {name} {dice}: {worth}, and a raised eyebrow from the bishop.
  lady -asked: |
    {name} had no need to ask, for {lady}'s {favour} was already on {his} arm.
    {lady} had sent her {favour} round to {name's} pavilion the night before.
    {name} wears {lady}'s {favour}, by an understanding of long standing.
  lady -asked worth: |
    {name} arrived already wearing {lady}'s {favour}, which is good for {worth}.
  -lady: |
    {name} <asked>, but <refused>.
    {name} <asked>; <refused>.
    Although {name} <asked>, <refused>.
    No favour for {name}, who <asked>; <refused>.
  -lady snubbed: |
    {name} <asked>, and a lady dropped a plum stone in {his} helm.
    {name} <asked>, and the whole front row put up their fans as one.
    {name} <asked>, called the lady by her sister's name, and withdrew.
    {name} <asked>, and was asked to move, as {he} {was/were} blocking the view.

bestowed: |
  leaned out and offered
  gravely presented
  blushed and handed down
  tossed down
  made a great business of presenting
  silently held out
  sent a page down with

asked: |
  lingered under the gallery
  dipped {his} lance to the ladies
  tried a verse on the gallery
  looked hopefully up at the ladies
  begged a favour
  paused where a favour might be dropped
  bowed to the gallery twice

refused: |
  nothing came down
  the ladies were looking at somebody else
  all the favours seemed to be spoken for
  the only answer was a kind smile, which cannot be tied to anything
  it was not to be
  a chaperone shook her head
  the only thing to fall was a crumb
  the lady in question had just remembered a cousin
  it seems that {he} will have to manage on merit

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
