# Before a joust. Nothing here may hint at the result.
# So that they cannot clash, `call` has the arrival, `form` the past, and `colour` the horse, favour and motto.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt
    league knockout teams tableaux first-round last-league-round quarter-finals semi-finals
    first-joust last-joust final third-place re-ride unridden entrant spare defender
    origin-bretonnian origin-empire origin-high-elf origin-wood-elf vow-knightly vow-questing vow-grail
    virtue-discipline virtue-impetuous virtue-devotion virtue-ardour virtue-purity virtue-joust
    virtue-audacity virtue-valour virtue-temper virtue-ideal virtue-confidence virtue-heroism
    virtue-stoicism virtue-penitent virtue-duty virtue-disdain virtue-empathy
    carrying drew-before felled-before beat-before defending renamed latecomer rested untried top-seed seeded
    leader chasing clinging unbeaten on-a-run winless dodged-last felled-last fell-last won-last lost-last
    even slight clear heavy
    charm keepsake after-draw with-series for-title safe hopeless dodger crest-hunter feller one-win
  words: |
    round next cut hue last felled origin virtue favour lady team rerolls count when old place chance against
    device field arms veteran child byname times outings defeats

call:
  -first-joust: |
    Next [came|were|out were] {full} and {foe.full}, <manner>.
    {full} and {foe.full} [followed|came next|were next], <manner>.
    [After|Once|When] <interval>, the herald [called|summoned] {full} and {foe.full}.
    [When|Once|After] <interval>, {full} [rode out|came out|went out] to [meet|face] {foe.full}.
    {full} and {foe.full} had to wait [until|till] <interval>.
    It was [now|then] the turn of {full} and {foe.full}.
  any: |
    {full} <entered>, and {foe.full} <foe.awaited>.
    {full} <entered>; {foe.full} <foe.awaited>.
    The draw had [paired|matched] {full} with {foe.full}.
    {full} and {foe.full} took their [places|ends|marks], <manner>.
    [From opposite gates|Out of the two gates|From either end] came {full} and {foe.full}, <manner>.
    {full} against {foe.full}, said the board, and out they came.
  device foe.device: |
    {full}, with the {device} on {his} shield, [faced|met|came out against] {foe.full}, with the {foe.device}.
    Up went the {device} of {full} and the {foe.device} of {foe.full}.
    {full} brought the {device} into the lists against {foe.full}.
  heroic: |
    The trumpets rang, and {full} rode out to try {his} strength against {foe.full}.
    Now came two whom the minstrels had been waiting for, {full} and {foe.full}.
    With banners high, {full} and {foe.full} entered the lists and swore to a fair fight.
    {full} struck the shield of {foe.full} in challenge, and was gladly answered.
    The benches rose to honour {full} and {foe.full}.
    Down went the gauntlet of {full}, and {foe.full} took it up.
    Forth came {full}, and forth to meet {him} {foe.full}.
    {full} and {foe.full} crossed lances in salute, as their forebears did.
    The ground shook under the coming of {full} and {foe.full}.
    "Who rides?" cried the herald, and {full} and {foe.full} answered together.
    Honour now called {full} against {foe.full}, and neither was slow to hear.
    A long horn summoned {full} and {foe.full} to their proof.
  field: |
    {full}, in {field}, [rode|came|went] out against {foe.full}.
  first-joust -heroic -final -third-place -tableaux -unridden!: |
    The day [began|opened|started] with {full} against {foe.full}.
    First into the lists were {full} and {foe.full}, <manner>.
    To {full} and {foe.full} fell the honour of the first hoofprints.
    People were still finding their seats when {full} rode out against {foe.full}.
    The herald cleared his throat and opened the day with {full} and {foe.full}.
    {full} and {foe.full} had the opening joust, and the task of waking everybody up.
    The morning's first trumpet brought out {full} and {foe.full}.
  last-joust -foe.spare -re-ride -unridden!: |
    The light was going when {full} and {foe.full} came out.
    Last of all came {full} and {foe.full}, who had been in armour since breakfast.
    Last came {full} and {foe.full}, on what remained of the turf.
    {full} and {foe.full} closed the day, <manner>.
    Nobody left early, with {full} and {foe.full} still to come.
    The smell of supper was drifting over the lists when {full} rode out against {foe.full}.
    The last names on the herald's list were {full} and {foe.full}.
  foe.spare -first-joust -re-ride -unridden!: |
    The numbers being odd, {full} met {foe.full}, who is kept for the purpose.
    For {full}, who had no opponent, the marshal sent for {foe.full}.
    {full} was left over in the draw, and so faced {foe.full}, the stand-in.
    {foe.full}, who rides for no prize, came out to oblige {full}.
    {full}, lacking an opponent, was lent {foe.full}.
    {full} drew the stand-in, {foe.full}, who has nothing to lose.
  foe.spare jest -first-joust -re-ride -unridden!: |
    {foe.full}, the stand-in, put down a chicken leg and went out to oblige {full}.
    For {full}, the odd one out, the marshal sent to the ale tent and produced {foe.full}.
  teams team foe.team -first-joust -re-ride -unridden!: |
    The draw gave us {full} for {team} and {foe.full} for {foe.team}.
    {team} sent out {full}; {foe.team} answered with {foe.full}.
    When <interval>, {full} rode out for {team}, and {foe.full} for {foe.team}.
    Next were {full}, in the colours of {team}, and {foe.full}, in those of {foe.team}.
    {full}, for {team}, and {foe.full}, for {foe.team}, came out together.
    It was the turn of {full} for {team}, against {foe.full} for {foe.team}.
  tableaux first-joust!: |
    The first to strike the {hue} shield was {full}, and {foe.full} turned slowly to see who had knocked.
    {full} had drawn the first challenge, and rode up to where {foe.full} sat waiting.
  tableaux -first-joust -re-ride -unridden!: |
    {full} rode in over the debris and challenged {foe.full}.
    The next to try was {full}, and {foe.full} was waiting.
    {full} struck the {hue} shield, perhaps more softly than the last challenger, and {foe.full} took up a fresh lance.
    Then came {full}, who had seen what {foe.full} could do and came anyway.
    {full} said a few words to {his} squire about the will, and rode out to {foe.full}.
    The herald called {full}, and {foe.full} turned to look.
    It was now for {full} to see what could be done about {foe.full}.
    {foe.full} pointed down the line of challengers, and the finger stopped at {full}.
  final -re-ride -unridden!: |
    And so to the final, and to {full} and {foe.full}.
    The herald, who had been saving his voice, gave {full} and {foe.full} every title they had and one or two that they had not.
    {full} and {foe.full} rode the length of the lists side by side, touched lances, and parted for their ends.
    Twelve trumpets brought in {full} from the north gate and {foe.full} from the south.
    The whole ground stood for {full} and {foe.full}, without being asked.
    It had all come down to {full} against {foe.full}.
    Pages went ahead of {full} and {foe.full}, strewing the way with rushes.
    The marshal himself led in {full} and {foe.full}, a bridle in each hand.
    We heard {full} and {foe.full} coming before we saw them, by the cheering along the road.
    Bareheaded, {full} and {foe.full} rode once round the lists so that everyone could see their faces.
    At the gate {full} and {foe.full} each waited for the other to go first, and in the end came in abreast.
    The drums began, very slowly, and brought {full} and {foe.full} down from the castle.
    The herald cried the name of {full}, then that of {foe.full}, and I doubt that he heard either himself.
    Half the town had walked behind {full} from the tents, and the other half behind {foe.full}.
    The noon bell was still humming when {full} rode in to face {foe.full}.
    Two names were left on the board, and here came their owners: {full} and {foe.full}.
    {full} entered to a roar, and {foe.full} to another that met it in the middle of the field.
    Between two hedges of raised lances came {full} and {foe.full}.
    A way had to be cleared through the crowd, yard by yard, for {full} and {foe.full}.
    First we saw two pennons moving above the tents, and then {full} and {foe.full} under them.
    {full} and {foe.full} halted before the gallery and swore, on one sword, to use no charm but a lady's favour.
    The judges measured two lances against each other, and handed one to {full} and one to {foe.full}.
    Children ran ahead shouting that they were coming, and so they were: {full} and {foe.full}.
    With every other shield taken down, the gate looked very wide for {full} and {foe.full}.
    A coin was spun for the choice of ends, between {full} and {foe.full}, and the crowd cheered even that.
    The trumpeters had learned a new fanfare for {full} and {foe.full}, and got through it.
    The gallery, which rises for nobody, rose for {full} and {foe.full}.
    So at last the gates swung back on {full} and {foe.full}.
    <two-banners>.
    Here, after all the talk, were {full} and {foe.full}, looking smaller than their reputations and much more dangerous.
  third-place -re-ride -unridden -with-series!: |
    {full} and {foe.full} had each come within a joust of the final, and now met for third place.
  third-place -re-ride -unridden!: |
    First there was third place to settle, between {full} and {foe.full}, each of whom had hoped to be riding later.
    {full} and {foe.full} came out to dispute third place, a thing that nobody wants until someone else might get it.
  after-draw -unridden!: |
    There had to be a winner, so {name} and {foe} were patched, remounted and pointed at each other again.
    A draw would not do here, and when both could stand, {name} and {foe} began afresh.
    The surgeon was overruled, and {name} and {foe} rode out once more.
    Back came {name} and {foe}, stiffly, to ride it again.
  re-ride -after-draw!: |
    {name} and {foe} took fresh lances and began again.
    {name} and {foe} came out for their next joust.
    Girths were tightened, and the board wiped, for {name} and {foe} to go again.
  unridden -re-ride!: |
    The herald called {full} and {foe.full} to the lists.
    The trumpet sounded for {full} and {foe.full}.
    The marshal's list read {full} against {foe.full}.
  unridden after-draw!: |
    {name} and {foe} were called once more.
  heroic first-joust -final -third-place -tableaux -unridden!: |
    The first to dare were {full} and {foe.full}.
    The day's first glory lay between {full} and {foe.full}.
    With the dew still on the grass, {full} rode out to meet {foe.full}.
    The horns woke the valley for {full} and {foe.full}.
    {full} and {foe.full} led the way into the lists.
    The morning's first challenge was cried for {full} against {foe.full}.
    Before all others rode {full} and {foe.full}.
  heroic last-joust -foe.spare -re-ride -unridden!: |
    The day had kept {full} and {foe.full} for its last deed of arms.
    Evening was on the hills when {full} and {foe.full} rode out.
    Last, and second to none in heart, came {full} and {foe.full}.
  heroic final -re-ride -unridden!: |
    Of all that host two remained, and the trumpets named them: {full} and {foe.full}.
    Now came the hour for which the lists were built, and with it {full} and {foe.full}.
    Under a forest of banners {full} and {foe.full} rode in, and ten thousand rose to them.
    Like two stags at the ford came {full} and {foe.full}, and neither would give way.

two-banners: |
  Over one gate flew the {device} of {full}, and over the other the {foe.device} of {foe.full}

# What follows "When ..." or "until ...".
interval:
  any: |
    the grooms had [raked|swept|levelled] the lists
    a loose rail had been nailed back
    the splinters had been [gathered|cleared|picked] up
    the scorer had cut a new pen
    the shields had been changed on the board
    fresh lances had been [carried out|racked|brought up]
    the judges had [dined|taken wine|stretched their legs]
    the divots had been trodden in
    a stray dog had been caught
    the trumpeters had got their breath
    sand had been spread at the turn
  jest: |
    a goose had been escorted from the field
    a pickpocket had been shown the horse trough
    a juggler had been endured
    a child had been returned to its owners
    a dispute over a cushion had been settled
    somebody important had been found a seat
  rain: |
    straw had been thrown on the worst puddles
  rain jest: |
    the awning had been emptied on a bishop
  wind: |
    a blown-down tent had been pegged out again
    the wind had given the herald his list back
  mud: |
    a groom had been pulled from the mud
    planks had been laid across the gateway
  sun: |
    the water cart had gone round
    the ladies' awning had been moved to follow the shade
  mist: |
    the mist had thinned a little
    torches had been lit at both ends
  thunder: |
    the horses had been quieted after the thunder
    the marshal had taken a look at the sky

manner:
  any: |
    to a long flourish of trumpets
    neither looking at the other
    after the [shortest|briefest] of salutes
    both [freshly burnished|in new surcoats|with visors already down]
    with their squires [trotting|running] behind
    amid a rustle of last wagers
    at a [walk|slow trot|canter]
    with lances [upright|held high]
    each with a [knot|crowd] of friends at the rail
    their horses [laying back their ears|fretting at the bit|dancing sideways]
    to a hum of expert opinion
  heroic: |
    proud as two ships under sail
    with their banners streaming behind them
    each worthy of the other
    to a shout that shook the stands
  jest: |
    to cheers from their respective creditors
    exchanging compliments that neither meant
    each pretending not to have noticed the other
    trailing a good deal of expensive cloth
    looking like two iron stoves going to war
    with every appearance of goodwill
  rain: both already rusting
  wind: with their plumes blown inside out
  mud: both spattered before they began
  partisan: each cheered by half the ground
  rowdy jest: through a light shower of nutshells
  sharp: neither of them smiling
  origin-high-elf foe.origin-wood-elf: with the special coldness of cousins
  origin-wood-elf foe.origin-high-elf: elf against elf, with no love lost

entered:
  any: |
    [came|rode] in at a [canter|walk|trot]
    [rode|came] in [with {his} visor up|bareheaded|carrying {his} helm]
    made a [slow|full] circuit of the lists
    entered to a [warm|loud|ragged] cheer
    appeared [with a new plume|in fresh paint|in a new surcoat]
    arrived with [two squires|a drummer|a single page]
    saluted the [gallery|judges|benches] on the way in
    [trotted|cantered] through the [north|south] gate
    brought {his} horse in sideways
  jest: |
    trotted in, still buckling something
    rode in saluting everyone in sight

awaited:
  any: |
    [waited|took post|drew rein] at the far end
    [picked over|weighed|sorted through] the lances
    gave [one short|a grave|a friendly] nod
    [waited|sat] [as still as a tomb|without moving|at ease]
    came the other way without ceremony
    had a last word with [the armourer|a squire]
    [tested|studied|frowned at] the ground
    [raised|lifted] a [gauntlet|lance] in greeting
    [tightened|checked] [a girth|a shield strap|a buckle]
    walked {his} horse in circles
    [sighted|looked] along [a new lance|the tilt]
  jest: |
    finished an apple
    was not visibly impressed

# One thing from the past, about {name}. {last} is whom he met in his last joust.
form:
  carrying entrant: |
    {name} still carried {count} from before.
    The surgeon had not finished with {name}, who brought {count} to the lists.
    {name} came with {count} unhealed, and {foe} knew just where.
    There was a bandage under {name's} harness, and {count} under the bandage.
    {name} was riding with {count} that had not closed.
    The bill for earlier jousting stood at {count}, and {name} had brought it along.
    {name} had needed the mounting block, on account of {count} from earlier.
    {name} had {count} to nurse, and no time for nursing.
  carrying defender: |
    {name} had taken {count} by now, and there was a hitch in the way {he} sat.
    Something was dripping from the {hue} armour, for {name} had {count} by now.
    The day had already left {count} in {name}, for whoever could use the gift.
    {name} bore {count} already, though you would not have known it.
    With {count} in {him}, {name} was at least known to be mortal.
    From a safe distance, the surgeon could count {count} on {name}.
  defending: |
    {name} had so far disposed of {count}.
    {name} had seen off {count} and seemed to be warming to the work.
    {name's} tally, chalked on the gate, stood at {count}.
  drew-before: |
    These two had drawn in {when}, and the question was still open.
    Their joust in {when} had been a draw, which satisfied neither.
  beat-before: |
    {name} had won when they met in {when}, and {foe} had thought of little else since.
    The two had met before, in {when}, and {name} had won.
    It was a rematch, and {foe} had a defeat from {when} to wipe out.
    {foe} had lost to {name} in {when}, and had been hoping for another try.
    {name's} win in {when} had left a debt between them.
    {foe} remembered {when}, and how {name} had ridden off the winner.
    {name} had beaten {foe} in {when}, and had been tactless enough to mention it.
    The judges had once preferred {name} to {foe}, in {when}, and {foe} meant to reopen the case.
    {foe} could recite, pass by pass, the joust that {name} won in {when}.
    In {when} this pairing had gone to {name}, as {foe's} friends did not need telling.
  felled-before: |
    In {when} {name} had put {foe} down, and neither had forgotten.
    {foe} still had the bruises from meeting {name} in {when}.
    Their last meeting, in {when}, had left {foe} in the surgeon's hands.
    There was history here: {name} had felled {foe} in {when}.
    {foe} had kept a splinter from the joust in {when}, when {name} struck {foe.him} down.
    Everyone who saw {name} strike {foe} down in {when} had come to see the sequel.
    {foe's} armour still had a dent that {name} put there in {when}.
    {name} had flattened {foe} in {when}, as some supporters kindly recalled in song.
    Since being felled by {name} in {when}, {foe} had practised for this one opponent.
    {foe} knew the weight of {name's} arm, having gone down under it in {when}.
  renamed: |
    {name} was known to us until lately as {old}, and the herald got it wrong only once.
    The paint was still wet on the board where {old} had become {name}.
  latecomer: |
    This was the first joust for {name}, who had some catching up to do.
    {name}, newly arrived, had not a dent to show yet.
  rested: |
    {name} had sat out the last round with a bye, and looked offensively fresh.
    {name} had had a bye, and had spent it taking notes.
  untried: |
    A bye had brought {name} this far without a blow struck.
    The draw had excused {name} the first round, which is restful but teaches nothing.
    After a bye, {name} was well rested and wholly untested.
  top-seed: |
    {name} had finished top of the league, which would not turn a single lance.
    As winner of the league, {name} had the furthest to fall.
    Nobody had done better in the league than {name}.
  seeded: |
    {name} had come through the league in {place} place.
    The league had put {name} {place}, but the league was over.
    {name} had qualified {place}, and called it keeping something in hand.
    {name} had finished {place} in the table, and meant to finish higher here.
  leader: |
    {name} had begun the day at the head of the table, with {count}.
    Everybody wants to beat the leader, and that morning's leader was {name}.
    {name} had woken up with {count} and the lead.
    No name had stood above {name's} on the board that morning.
  chasing: |
    {name} had begun the day {place}, outside the top {cut}.
    {name} had lain {place} that morning, on the wrong side of the line.
    Starting the day {place}, {name} had ground to make up.
    The morning's table had {name} only {place}.
    From {place} place, {name} had gone to bed doing sums.
    Breakfast had found {name} {place}, and off {his} food.
  clinging: |
    {name} had begun the day {place}, inside the top {cut} but not far inside.
    The morning's table had {name} {place}, too near the line for comfort.
    Lying {place} overnight, {name} had not slept well.
    {name} had set out that morning with {place} place to defend.
  safe: |
    {name} was already sure of the top {cut}, and could ride for pleasure.
    Whatever happened here, {name} was through.
    Nobody could now push {name} out of the top {cut}.
    {name} would be in {next}, win or lose.
  hopeless: |
    The top {cut} was out of {name's} reach, which left honour to ride for.
    This would be {name's} last joust here, win or lose.
    {name} could no longer qualify, and had armed as carefully as ever.
    No result could save {name} now, but {he} meant to leave well.
    {name} could not go through, and had already loaded the cart.
    {name}, past qualifying, had nothing left to lose but teeth.
  dodger: |
    The benches had not forgotten {name's} dodging.
    "Stand still this time," someone advised {name}, who had been known to dodge.
    People were laying bets on whether {name} would dodge again.
    A white feather had been left on {name's} saddle, for dodging, and {he} wore it.
    There was already a song about {name's} dodging.
  dodger jest: |
    The cheap benches remembered {name's} dodging, and made hen noises.
  dodger foe.entrant: |
    {foe} had heard of {name's} dodging, and had been practising on a swinging sack.
    {foe} had been warned that {name} was a dodger.
  dodger byname!: |
    "Here comes {byname}," said the benches, and {name} bowed.
    {name} answered to the name of {byname} by now, and did not seem to mind.
    The boys on the wall ducked and weaved in honour of {name}, {byname}.
    {foe} had been offered a net, for use against {name}, {byname}.
  crest-hunter: |
    {name} had a captured plume nailed over {his} tent door.
    {name} had taken a crest {times} already, and was seen to study {foe's}.
    {name} rode with another knight's feathers tied to the bridle.
    {name} had shown a taste for crests, and {foe's} was a tall one.
  crest-hunter foe.entrant: |
    Knowing that {name} could take a crest, {foe} had had the laces doubled.
  crest-hunter byname!: |
    {name}, {byname}, was seen measuring {foe's} plume by eye.
    "Mind your feathers, {foe}," someone shouted, and {name}, {byname}, looked modest.
    {name}, {byname}, had a string of captured plumes on the bridle.
  feller: |
    The surgeon stands up when {name} rides, having been called out {times} on that account.
    {name's} jousts had a way of ending with a call for the surgeon.
    {name} had won {outings} without troubling the judges.
    By now nobody took {name's} lance lightly.
  feller foe.entrant: |
    {name} had ended {outings} with a crash, and {foe} had asked for extra padding.
    {foe} had seen what became of {name's} opponents, and had slept badly.
  feller byname!: |
    The crowd took up its chant of "{byname}" for {name}.
    {foe} had watched {name}, {byname}, at work, and had had the girth doubled.
    The surgeon saw {name}, {byname}, and threaded a needle.
    With {name}, {byname}, about to ride, the grooms had put down extra straw.
    The front rows moved back a little for {name}, whose heavy blows had earned the name of {byname}.
    Even the herald slipped and spoke of {name} as {byname}.
  unbeaten: |
    {name} had {count} wins, no defeat, and a new way of walking.
    Nobody had yet beaten {name}, in {count} attempts.
    With {count} wins from {count}, {name} was being pointed out to visitors.
    {name} was unbeaten after {count} jousts, and carrying it fairly well.
    {name} had still to learn what losing is like here.
    {foe} hoped to be the first to beat {name}.
  on-a-run: |
    {name} had won {count} in a row, and walked like it.
    After {count} wins running, {name} was refusing to change {his} shirt.
    {name} had found some form, with {count} straight wins.
    {name} had won {his} last {count} jousts, and had started giving advice.
  winless: |
    {name} had lost {count} out of {count}, and was first at the quintain every morning.
    After {count} defeats, {name} had the whole crowd wishing {him} well.
    {name} was still looking for a first win, and had looked everywhere.
    {name} badly wanted a win, having had none.
    {name's} squire had lit a candle, after {count} losses running.
  winless jest: |
    {name} had lost {count} out of {count}, and had tried changing lance, squire and saint.
    After {count} defeats, {name} had the sympathy of the crowd, which is a terrible thing to have.
  dodged-last: |
    The crowd remembered that {name} had dodged last time.
    {name's} dodge, last time out, was still being argued over.
  felled-last last: |
    {name} came fresh from striking down {last}.
    People were still describing how {name} had felled {last}, with gestures.
    Last time out, against {last}, {name} had not needed the judges.
    {name} had put {last} down last time, and {foe} had heard all about it.
    The lance with which {name} felled {last} had been sold off in pieces.
  felled-last last -sharp: |
    {name's} last opponent, {last}, was still walking carefully.
  felled-last last sharp -league -with-series -heroic: |
    {name's} last opponent, {last}, was reported to be sitting up and taking broth.
  fell-last last: |
    {name} had been struck down by {last} last time, and had something to prove.
    The dents that {last} gave {name} had been hammered out, mostly.
    After the blow from {last} the surgeon had advised {name} to rest, and had been thanked and ignored.
    {name} still had a bruise from {last}, in several colours.
  fell-last last jest: |
    {name} remembered little of losing to {last}, and was the happier for it.
    Since the joust with {last}, the surgeon had been greeting {name} as a regular.
  fell-last last heroic: |
    {name} had been struck down by {last}, and had risen the more resolved.
    It takes a high heart to arm again after being felled, and {name} had one.
  won-last last: |
    {name} had a win over {last} to build on.
    Having beaten {last}, {name} saw no reason to alter anything.
    {name} had got past {last} on the count, and wanted something louder.
    Beating {last} had done wonders for {name's} appetite.
    {name} came with a victory over {last} still warm.
    {name} had outscored {last}, and had been easy to find in the ale tent since.
  lost-last last: |
    {name} had lost {his} last joust to {last}, and had been short with people ever since.
    Defeat by {last} had sent {name} back to the quintain until dark.
    {name} had a loss to put right, and had been glaring at the quintain.
    Beaten last time, {name} had since changed {his} grip.
    {name} had lost to {last}, and had a theory about it.
    The count had gone against {name} last time, and it rankled.
  won-last last heroic: |
    {name} came with the glory of beating {last} still bright on {him}.
    {name} had taken the honours from {last}, and was hungry for more.
  lost-last last heroic: |
    {name} had lost to {last}, and had sworn at the altar to do better.
    Defeat by {last} had only tempered {name}.
  felled-last last heroic: |
    The blow with which {name} felled {last} was already a song.
    The fame of {name's} stroke against {last} had gone before {him}.
  fell-last last sharp!: |
    {name} had been stitched and strapped since meeting {last}, and would not hear of staying in bed.
    The surgeon had forbidden {name} to ride after the blow from {last}, and had been thanked and ignored.
    {name} had to be helped into the saddle, thanks to {last}, but sat straight once there.
    {name} was still grey from the joust with {last}, and had armed all the same.

# How {name} came to the final. {last} is the knight whom he beat to get there.
# Each guard has two conditions, so that none is always dealt first.
finalist:
  count last -one-win: |
    It had taken {name} {count} to get here, the latest over {last}.
    Behind {name} lay {count}, with {last} the newest name on the list.
    {name} brought {count} to the meeting, and a fresh memory of beating {last}.
    The herald recited {name's} {count}, ending with the one over {last}.
    {name's} squire had painted {count} on the lance rack, and the stroke for {last} was hardly dry.
    {name} had got here by {count}, and had not yet finished being congratulated on beating {last}.
    Of {name's} {count}, people talked most of the newest, over {last}.
    It was by {count} that {name} came here, and {last} had been the last to object.
    {name} had {count} behind {him}, and people were still arguing about the one over {last}.
    The minstrels had a verse for each of {name's} {count}, and were still looking for a rhyme for {last}.
    After {count}, the last at {last}'s expense, {name} needed one thing more.
    Small boys could recite {name's} {count} in order, down to the one over {last}.
  entrant last: |
    {last} had been the last to stand in {name's} way.
    {name} had reached the final by beating {last}.
    {name} stood where {last} had hoped to stand.
    {name} had put out {last}, and felt that {he} now rode for both.
    To be here {name} had had to get past {last}, and had not enjoyed it.
    {last}'s people, with no knight left of their own, had come over to {name}.
    {name} had won this place from {last}, and meant to be worthy of it.
    But for {name}, we should have been cheering {last}.
    {name} had come here by beating {last}, which is not a road that I would choose.
    {last} had tried to keep {name} out of this final, and had failed.
  felled count: |
    {name} came with {count}, {felled} of them by striking the other knight down.
    Of {name's} {count}, {felled} had needed no judges.
  defeats count -one-win: |
    {name} had {count} to set against {defeats}.
    Having had {defeats} along the way, {name} knew what losing was, and did not care for it.
    {name} had survived {defeats} to stand here with {count}.
    The roll showed {count} for {name}, and {defeats} that {he} had learned more from.
    {name} had been written off for {defeats}, and remembered by whom.
    {name} had swallowed {defeats} in this tourney, and had no appetite for another.
  place last: |
    {name} had finished the league {place}, and had since put out {last}.
    From {place} in the table, {name} had fought past {last} to this.
    {name} had left the league in {place} place, and had left {last} behind on the way here.
    {name} had qualified {place}, and had earned the final by beating {last}.
    The table had left {name} {place}, and the win over {last} had done the rest.
    {name}, {place} when the league closed, had got here at {last}'s expense.
  top-seed last: |
    {name} had won the league, and had been the one to beat ever since.
    First in the table, {name} had carried that weight past {last} and into the final.
    {name} had topped the league, and knew that nobody would remember it if today went badly.
    The league had said that {name} was the best here, and {last} had not been able to disprove it.
  unbeaten count: |
    Nobody had beaten {name} in the whole tourney.
    {name} had {count} and no defeats, a clean page with one line left to write.
    Every knight who had met {name} had lost.
    {name} had come all this way unbeaten, and was beginning to find it heavy.

# A finalist, in the hours before he rides. Each guard has two conditions, as in `finalist`.
vigil:
  final entrant: |
    {name} had been seen at dawn, walking the lists alone and pressing down the turf with one heel.
    {name} had been round the stables before light, and had thanked each of the grooms by name.
    In the tent {name} had sat a long while with {his} helm in {his} lap.
    {name} had refused a new shield, preferring the old one, dents and all.
    {name} had kept vigil in the chapel until the candles failed.
    That morning {name} had tried five lances, and gone back to the first.
    {name} had written one letter overnight, and had not said to whom.
    On the way down {name} had taken a sprig of rosemary from an old woman, and tucked it in a gauntlet.
    {name's} hands had been steady on the buckles, though the squire's were not.
    {name} had slept like a child, and had had to be woken to arm.
    {name} had given {his} breakfast to the stable boy, and watched him eat it.
    {name} had searched the benches for a face from home, and had found a whole row.
    {name} had sat up late over the harness, oiling straps that did not need it.
    {name} had asked the marshal one question, about the footing, and had seemed content with the answer.
    {name} had been to the tents of the beaten knights, to ask after each.
    {name} had paid the farrier and the laundress that morning, so as to ride owing nothing.
    At sunrise {name} had swum in the river, and come back blue and cheerful.
    {name} had been sick behind the tent, and had said so frankly, and felt better.
    {name's} old teacher had travelled two nights to be here, and had said only, "Heels down."
    {name} had passed the morning playing knucklebones with the pages, and losing.
    Someone from home had sent {name} a loaf, and {he} had eaten it slowly, to the last crumb.
    A light had burned in {name's} pavilion all night, with a shadow going to and fro.
    {name} had had {his} hair cut short that morning, like a squire on the eve of knighting.
    {name} had put on the spurs in which {he} was knighted, though one of them is bent.
    The sentries had heard {name} at the quintain by moonlight.
    {name} had hummed the same four bars all through the arming.
    Offered a cup of wine for the nerves, {name} had asked for it to be kept until afterwards.
    {name} had climbed the hill before dawn, to see how small the lists look from there.
    Under the steel {name} wore a shirt that {his} grandmother had sewn.
    {name} had been armed and ready two hours early, and had sat on a bucket to wait.
    {name} had told {his} squire that, whatever happened, no knight was ever better served.
    A robin had got into {name's} tent that morning, and the squires were making much of it.
    {name} had turned away three well-wishers and a fortune-teller, and had a nap.
    {name} had gone over every rivet by touch, with {his} eyes shut.
  lady favour: |
    {name} had retied the {favour} three times, and {lady} had given up pretending not to watch.
    {name} still wore {lady}'s {favour}, frayed now, and would not hear of a fresh one.
    {lady} had come down to the tents herself, to knot her {favour} on {name's} arm.
    {name} had washed {lady}'s {favour} and dried it at the forge.
    {lady}, whose {favour} {name} wore, had already wrung one glove out of shape.
    {name} had slept with {lady}'s {favour} under the saddle that served for a pillow.
    A note had come from {lady}, and {name} had folded it inside her {favour} unread, for afterwards.
    {lady} had told {name} that she wanted her {favour} back with a champion attached.
    {name} had offered to give {lady} her {favour} back, in case of disgracing it, and had been told not to be a fool.
    {lady} had said that she could not bear to watch {name} carry her {favour} today, and was in the front row.
  final horse: |
    {name} had spent the night in the straw beside {his} horse, {horse}.
    {name} had let nobody else do up the girth of {his} horse, {horse}.
    In the stable {name} had stood a while, forehead to forehead with {his} horse, {horse}.
    {name's} charger, {horse}, had been groomed until it shone, and seemed to know what day it was.
    {name} had given {horse}, {his} horse, half an apple, and kept the other half for after.
    At first light {name} had been found explaining the plan to {horse}, {his} charger.
    {name} had been offered a fresher horse than {horse}, and had taken offence for them both.
    All four shoes of {name's} horse, {horse}, had been drawn and reset by lantern light.
    {name} had gone without a blanket so that {his} horse, {horse}, could have two.
    {horse}, {name's} horse, had eaten a good breakfast, which was more than its rider could do.
    {name} had plaited the mane of {his} charger, {horse}, to have something to do with {his} hands.
    Win or lose, {name} had promised {horse}, {his} horse, a month in clover.
  final motto: |
    {name} had looked up once at the motto on {his} banner, "{motto}", and seemed to find it still true.
    {name's} squire had sat up to pick out "{motto}" afresh in gold.
    While the helm was laced, {name} had been heard to say "{motto}", quietly, to nobody.
    Somebody had spelled out {name's} motto, "{motto}", in pebbles outside the tent.
    {name} had scratched "{motto}" inside the rim of the shield, where only {he} could read it.
    The ferrymen had taken up {name's} motto, and had been calling "{motto}" across the water since dawn.
  final device: |
    {name} had had the {device} on {his} shield repainted overnight.
    Half the children at the rail had {name's} {device} chalked on their sleeves.
    The baker had been selling buns with {name's} {device} on them, and had run out.
    Unknown hands had hung a bedsheet from the bridge, daubed with {name's} {device}.
  heroic!: |
    {name} had kept vigil all night on the chapel stones, with {his} sword laid before {him}.
    {name} had named {his} forebears one by one as each piece of armour went on.
    At dawn {name} had forgiven every enemy, and had sent riders to tell them so.
    {name} had given away {his} purse at the gate, wanting to carry nothing but a lance.
    {name} had sworn before the household to come back with honour, whatever else {he} came back without.
    {name} had watched the sun rise from the hill, and had come down with a quiet face.

# The last word before the final. The knights and their start belong to the first pass.
brink:
  any: |
    I have seen a great many finals, and my hand still shakes when the lists are cleared for one.
    Then the squires stepped back, and there was nothing more that anyone could do for either knight.
    The marshal asked each whether all was ready, and asked it gently, for he had ridden in a final once himself.
    The gates were barred, and I heard the bar drop from where I sat.
    The grooms walked backwards out of the lists, and the two were alone.
    Even the pickpockets stopped work.
    The judges stood, as they do only for a final.
    All along the rail, fathers lifted children on to their shoulders.
    The scorer wiped his board clean, and then wiped it again.
    The herald is supposed to cry silence three times, and needed only the first.
    I laid a fresh sheet on my knee, and found that I had bitten through my pen.
    Somewhere behind the stand a dog barked, and was hushed by forty people.
    It grew so quiet that I could hear the river.
    The woman next to me, a perfect stranger, took hold of my sleeve.
    The last wagers were struck in whispers.
    {veteran} had gone pale, which I had never seen before.
    A boy who had been drumming on the rail all morning stopped.
    The surgeon rolled up his sleeves, and then crossed his fingers.
    In the gallery the needlework was laid down, piece by piece.
    The trumpeter wet his lips, and a thousand people did the same.
    The cooks came out of the castle kitchen, floury to the elbows, and stood on the wall.
    One of the squires had turned his back, and was praying into a saddle-cloth.
    The whole stand leaned forward, and the timbers creaked with it.
    A coin dropped through the benches, and we all heard it land.
    The sentries on the keep had turned round, and anyone might have taken the castle.
    I remember a smell of trampled grass and hot leather, and that my mouth was dry.
    The chaplain began a blessing, lost his place, and simply held up his hand.
    A latecomer stopped where he was, halfway along a bench, and stayed so.
    There remained a hundred paces of empty ground, and everyone looked at it.
    The pages were called in from the rail, and counted.
    The piper let his bag sigh empty, and that was the last of the music.
    Nobody coughed, which in a crowd of that size is a kind of miracle.
  heroic!: |
    The banners dipped, the drums ceased, and the whole realm seemed to hold its breath.
    Then a silence fell such as comes before battles.
    If the old champions watch us from anywhere, they were watching then.
    The gates were closed, and what followed belongs to history.

# Something about {name}, for its own sake.
colour:
  entrant: |
    {name's} relations had taken an entire bench.
    {name} had been at the quintain since dawn.
    {name} had rejected three lances before finding one that felt lucky.
    {name's} squire had sat up all night with the polishing sand.
    A party from {name's} own village had walked two days to be here.
    {name} had paced out the whole length of the tilt before breakfast.
    {name} had had the horse new shod for this.
    {name} had been asking round the camp about {foe's} weak side.
    {name} had shortened both stirrups by a hole.
  entrant heroic: |
    {name} had vowed not to leave the lists today without honour.
    {name} carried a lance cut from a tree that {his} father planted.
    There was not a squire in the camp who did not wish to be {name}.
    {name} had ridden a hundred leagues for a day like this.
    {name} had fasted and watched all night, as before a battle.
    {name} rode for three generations of {his} house, who lie under stone shields.
    {name} had prayed that morning for a worthy opponent.
  entrant jest: |
    A fortune-teller had promised {name} a meeting with a tall stranger, at speed.
    {name's} squire had polished everything, including, unwisely, the saddle.
    I am told that {name} breakfasted on a raw onion, for the aggression.
    {name's} mother had come, and was telling the marshal how to do his job.
    {name} had been given a great deal of advice, all of it by people who lost last year.
    {name} had promised a candle to every shrine between here and the sea.
    {name} was said to have slept badly, and {foe} was said to have arranged it.
  horse jest: |
    {name's} horse, {horse}, had already bitten a groom and was clearly in form.
    Good judges say that {name's} horse, {horse}, knows the rules better than the herald.
  motto: |
    {name} rode under the motto "{motto}".
    The banner over {name's} pavilion said "{motto}".
    {name's} motto, "{motto}", had become a chant along the rail.
    {name's} motto, "{motto}", was about to be tested.
  horse: |
    {name's} horse, {horse}, had kicked its stall all night to be at this.
    Good judges thought {name's} horse, {horse}, one of the best in the camp.
    {horse}, {name's} charger, had been plaited and oiled for the day.
    {name} had fed and watered {his} horse, {horse}, before eating anything {himself}.
    A dealer had bid twice for {name's} horse, {horse}, and been shown the gate.
  lady rerolls: |
    {name} wore {lady}'s {favour}, with {rerolls} in it.
    {lady} had moved to the front row to see what {name} would do with her {favour}.
    There was luck yet in the {favour} that {name} had from {lady}.
    {name} could call on {lady}'s {favour} at need.
  lady -rerolls -charm -keepsake: |
    {name} still wore {lady}'s {favour}, though its luck had all been used.
  origin-empire: |
    The ground dips slightly wherever {name} stands in that Imperial plate.
    {name} comes from the Empire, where they trust in steel and plenty of it.
    It takes two squires to lift {name's} Imperial breastplate.
  origin-high-elf: |
    {name} was jousting before the castle was built, and preferred the view then.
    Like all high elves, {name} is wonderful with a lance and made of glass.
  origin-wood-elf: |
    {name} wears little armour, and relies on a wood elf's speed.
    {name}, being a wood elf, had spent the night in an oak.
  origin-wood-elf jest: |
    {name}, being a wood elf, had apologised to the lance, which was once a tree.
  origin -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf: |
    Few {origin} knights had been seen here, and people stood on the benches to look at {name}.
    {name} saluted in the {origin} fashion, which made the marshal step back.
  vow-grail: |
    {name} has drunk from the Grail, and is said to shine a little in poor light.
    Pilgrims had been at {name's} pavilion, taking the tent pegs for relics of a Grail knight.
  vow-questing: |
    {name} is on a quest, and maintains that this is on the way.
    Being sworn to the quest, {name} may not sleep twice in one place, and moves the pavilion daily.
  vow-knightly: |
    {name} has lands to defend and a roof to mend, and could use a good tourney.
  virtue-discipline: |
    It is no use trying to unhorse {name}, whose Discipline extends to the seat.
  virtue-impetuous: |
    {name}, being Impetuous, had been asking since dawn whether it was time yet.
  virtue-devotion: |
    {name} had come straight from chapel, with the marks of the flagstones still on {his} knees.
  virtue-ardour: |
    {name}, who burns brightest in the first pass, was already giving off smoke.
  virtue-purity: |
    Blows have a way of not quite hurting {name}, who puts it down to a blameless life.
  virtue-joust: |
    {name} has the Virtue of the Joust, and knows of missing mainly by hearsay.
  virtue-audacity entrant: |
    {name}, who likes nothing better than a stronger opponent, had been going about asking for one.
  virtue-valour: |
    {name} is never so dangerous as when losing, which makes for anxious friends.
  virtue-temper: |
    It does not pay to get ahead of {name}, who hits harder when angry.
  virtue-ideal: |
    Squires are brought to watch {name} hold a lance, and then told to go and do likewise.
  virtue-confidence: |
    {name} had already ordered the victory dinner, but then {he} always {does/do}.
  virtue-heroism: |
    Those whom {name} wounds seldom stay mounted, and there are eleven ballads to prove it.
  virtue-stoicism: |
    {name} had been asked about nerves, and had said that they were of no importance.
  virtue-penitent: |
    {name} wears thin armour over a hair shirt, and is by now mostly callus.
  virtue-duty: |
    {name} is a slow starter, but has never been known to leave a thing unfinished.
  virtue-disdain: |
    {name} was seen looking at {foe's} crest the way a cat looks at a shelf.
  virtue-empathy: |
    {name} knows the name of every groom and pie-seller here, and they all shout advice.
  spare: |
    {name} has lost to the best knights of three generations, and beaten a surprising number of them.
    {name's} armour is made up from what other people have left behind.
    {name} cannot win the tourney, and says that it keeps {him} young.
    {name} has been standing in at these lists since before the marshal's time.
  defender: |
    {name's} shield bears no device, and {his} horse casts rather more shadow than it should.
    Nobody has seen {name} eat.

# The last three topics are told only for an organiser who has phrases of his own about the betting.
# {name} is the favourite, at {chance} in a hundred to the other's {against}.
odds:
  even: |
    <bookmakers> could not split them, and <shrug>.
  slight: |
    <bookmakers> leaned a little to {name}, and <shrug>.
    {name} was a shade the favourite with <bookmakers>.
  clear: |
    <bookmakers> preferred {name}.
    {foe} started as the outsider with <bookmakers>.
  heavy: |
    <bookmakers> made {name} a strong favourite.
    Few of <bookmakers> gave {foe} a chance.

bookmakers: |
  the bookmakers
  the wager-men
  the odds-makers
  the men with the slates

shrug: |
  advised tossing a coin
  would say no more
  looked unhappy about it
  hedged
  went to lunch
  took money from all comers
