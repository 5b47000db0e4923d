# Before a joust. Nothing here may hint at the result.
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
    charm keepsake after-draw with-series for-title safe hopeless dodger crest-hunter feller
  words: |
    round next cut hue last felled origin virtue favour lady team rerolls count when old place chance against
    device field veteran child byname times victims defeats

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
    The draw had [paired|matched] {full} with {foe.full}, who <foe.awaited>.
    {full} and {foe.full} took their [places|ends|marks], <manner>.
    [From opposite gates|Out of the two gates|From either end] came {full} and {foe.full}, <manner>.
    {foe.full} <foe.awaited> as {full} <entered>.
  device foe.device: |
    {full}, with the {device} on {his} shield, [faced|met|came out against] {foe.full}, with the {foe.device}.
    Two [shields|banners] went up on the [board|gate]: {full}'s {device} and {foe.full}'s {foe.device}.
    {full}, [bearing the|under the banner of the] {device}, <entered>; {foe.full} <foe.awaited>.
  heroic: |
    The trumpets rang, and {full} rode out to try {his} strength against {foe.full}.
    Now came two whom the minstrels had been waiting for, {full} and {foe.full}.
    With banners high, {full} and {foe.full} entered the lists and swore to a fair fight.
    {full} struck the shield of {foe.full} in challenge, and was gladly answered.
    The benches rose to honour {full} and {foe.full}.
  field foe.field: |
    {full} [rode|came|entered] in {field}, and {foe.full} in {foe.field}.
  first-joust!: |
    The day [began|opened|started] with {full} against {foe.full}.
    First into the lists were {full} and {foe.full}, <manner>.
    {full} and {foe.full} had the fresh turf to themselves.
    People were still finding their seats when {full} rode out against {foe.full}.
    The herald's first cry was for {full} and {foe.full}.
    To {full} and {foe.full} fell the opening joust.
    We started with {full}, who <entered>, and {foe.full}, who <foe.awaited>.
    The morning's first trumpet brought out {full} and {foe.full}.
  last-joust!: |
    The shadows were long when {full} and {foe.full} came out.
    Last of all came {full} and {foe.full}, who had been in armour since breakfast.
    Last came {full} and {foe.full}, on what remained of the turf.
    {full} and {foe.full} closed the day, <manner>.
    One joust remained, between {full} and {foe.full}, and nobody left early.
    The cooking fires were lit by the time {full} rode out against {foe.full}.
    The last names on the herald's list were {full} and {foe.full}.
  foe.spare -first-joust -re-ride!: |
    The numbers being odd, {full} met {foe.full}, who is kept for the purpose.
    For {full}, who had no opponent, the marshal sent for {foe.full}.
    {full} was left over in the draw, and so faced {foe.full}.
    {foe.full}, who rides for nobody's prize, came out to oblige {full}.
    The odd knight out was {full}, and {foe.full} buckled on a harness to make up the pair.
    {full} drew the stand-in, {foe.full}, who has nothing to lose.
  teams team foe.team -first-joust!: |
    The draw gave us {full} for {team} and {foe.full} for {foe.team}.
    {team} sent out {full}; {foe.team} answered with {foe.full}.
    When <interval>, {full} rode out for {team}, and {foe.full} for {foe.team}.
    For {team}, {full} <entered>; for {foe.team}, {foe.full} <foe.awaited>.
    Next were {full}, in the colours of {team}, and {foe.full}, in those of {foe.team}.
    {full}, for {team}, and {foe.full}, for {foe.team}, came out together.
  tableaux first-joust!: |
    The first to strike the {hue} shield was {full}, and {foe.full} came out to see who had knocked.
    {full} had drawn the first challenge, and rode up to where {foe.full} sat waiting.
  tableaux -first-joust!: |
    {full} rode in over the debris and challenged {foe.full}.
    The next to try was {full}; {foe.full} had not moved.
    {full} struck the {hue} shield, and {foe.full} took up a fresh lance.
    Then came {full}, who had seen what {foe.full} could do and came anyway.
    {full} shook hands with {his} squire and rode out to {foe.full}.
    The herald called {full}, and {foe.full} turned to look.
    It was now for {full} to see what could be done about {foe.full}.
    {foe.full} pointed down the line of challengers, and the finger stopped at {full}.
  final -re-ride -unridden!: |
    And so to the final, and to {full} and {foe.full}.
    The herald, who had been saving his voice, gave {full} and {foe.full} every title they had.
    {full} and {foe.full} rode the length of the lists side by side, touched lances, and parted for their ends.
    Twelve trumpets brought in {full} from the north gate and {foe.full} from the south.
    The whole ground stood for {full} and {foe.full}.
    New sand had been laid for {full} and {foe.full}, and theirs were the first hoofprints in it.
    At noon the bells stopped, the gates opened, and in came {full} and {foe.full}.
    It had all come down to {full} against {foe.full}.
    Pages went ahead of {full} and {foe.full}, strewing the way with rushes.
    Only {full} and {foe.full} could now take the prize, and they came in together to look at it.
    The marshal himself led in {full} and {foe.full}, a bridle in each hand.
    We heard {full} and {foe.full} coming before we saw them, by the cheering along the road.
    Bareheaded, {full} and {foe.full} rode once round the lists so that everyone could see their faces.
  final device foe.device -re-ride -unridden!: |
    Two shields hung over the gate: the {device} of {full}, and the {foe.device} of {foe.full}.
    Over one gate flew the {device} of {full}, and over the other the {foe.device} of {foe.full}.
  third-place -re-ride -unridden -with-series!: |
    {full} and {foe.full} had each come within a joust of the final, and now met for third place.
  third-place -re-ride -unridden!: |
    First there was third place to settle, between {full} and {foe.full}, each of whom had hoped to be riding later.
    Third place lay between {full} and {foe.full}, and both meant to have it.
  after-draw -unridden!: |
    There had to be a winner, so {name} and {foe} were patched up and remounted.
    A draw settles nothing here. When both could stand, {name} and {foe} began afresh.
    The surgeon was overruled, and {name} and {foe} rode out once more.
    Back came {name} and {foe}, stiffly, to ride it again.
  re-ride -after-draw!: |
    {name} and {foe} took fresh lances and began again.
    {name} and {foe} came out for their next joust.
  unridden -re-ride!: |
    The herald called {full} and {foe.full} to the lists.
    The trumpet sounded for {full} and {foe.full}.
    The marshal's list now read {full} against {foe.full}.
  unridden after-draw!: |
    {name} and {foe} were called once more.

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
  rain: |
    straw had been thrown on the worst puddles
    the awning had been emptied of rain
  wind: |
    a pavilion had been pegged down again
    the herald's list had been fetched from the next field
  mud: |
    a cart had been dragged out of the mud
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
    exchanging a courteous word
    amid a rustle of last wagers
    at a [walk|slow trot|canter]
    with lances [upright|held high]
    each with a [knot|crowd] of friends at the rail
    their horses [snapping at each other|fretting at the bit|dancing sideways]
    touching gauntlets as they passed
  jest: |
    to cheers from their respective creditors
    exchanging compliments that neither meant
    each pretending not to have noticed the other
    trailing a good deal of expensive cloth
  rain: both streaming wet
  wind: with their plumes blown flat
  mud: both spattered before they began
  partisan: each cheered by half the ground
  rowdy: through a shower of nutshells
  sharp: neither of them smiling
  origin-high-elf foe.origin-wood-elf: with the special coldness of cousins
  origin-wood-elf foe.origin-high-elf: elf against elf, and no love lost

entered:
  any: |
    [came|rode] in at a [canter|walk|trot]
    [rode|came] in [with {his} visor up|bareheaded|helm in hand]
    made a [slow|full] circuit of the lists
    entered to a [warm|loud|ragged] cheer
    appeared [with a new plume|in fresh paint|in a mended surcoat]
    arrived with [two squires|a drummer|a single page]
    came out [early|briskly|late]
    saluted the [gallery|judges|benches] on the way in
    [trotted|cantered] through the [north|south] gate
    [stopped|paused] to [test the turf|speak to the marshal]
  horse: |
    [rode|walked|brought] {his} horse {horse} in [on a short rein|on a loose rein]
    came in on {his} [charger|horse] {horse}
  lady: |
    rode in with {lady}'s {favour} on {his} [arm|helm|lance]

awaited:
  any: |
    was [already|waiting] at the far end
    [took {his} time|was a long while] choosing a lance
    gave [one short|a grave|a friendly] nod
    sat [quite still|motionless|at ease]
    came the other way without ceremony
    [had|was having] a last word with [the armourer|a squire]
    [tested|studied|frowned at] the ground
    [raised|lifted] a [gauntlet|lance] in greeting
    [tightened|checked] [a girth|a shield strap|a buckle]
    walked {his} horse in circles
    [sighted|looked] along [a new lance|the tilt]
  jest: |
    was finishing an apple
  horse: |
    [was soothing|was gentling|held back] {his} horse {horse}
    sat [waiting|ready] on {his} charger {horse}

# One thing from the past, about {name}.
form:
  carrying entrant: |
    {name} still carried {count} from before, and mounted carefully.
    The surgeon had not finished with {name}, who brought {count} to the lists.
    {name} came with {count} unhealed, and {foe} knew just where.
    There was a bandage under {name's} harness, and {count} under the bandage.
    {name} was riding with {count} that had not closed.
    Nothing heals here, and {name} began with {count}.
    {name} had to be lifted into the saddle, on account of {count} from earlier.
    {name} had {count} to nurse, and no time to nurse anything.
  carrying defender: |
    {name} had taken {count} by now, and there was a hitch in the way {he} sat.
    Something was dripping from the {hue} armour: {count} so far, by the surgeon's guess.
    Earlier challengers had left {count} in {name}, for whoever could use the gift.
    {name} bore {count} already, though you would not have known it.
    With {count} in {him}, {name} was at least known to be mortal.
    {name} was carrying {count}, and had begun to favour one side.
  defending: |
    {name} had so far disposed of {count}.
    {name} had seen off {count} and was not yet out of breath.
    {name's} tally, chalked on the {hue} pavilion, stood at {count}.
  drew-before: |
    These two had drawn in {when}, and the question was still open.
  beat-before: |
    {name} had won when they met in {when}, and {foe} had thought of little else since.
    They had met before, in {when}, when {name} had the better of it.
    It was a rematch, and {foe} had a defeat from {when} to wipe out.
    {foe} had lost to {name} in {when}, and had hoped ever since for this second meeting.
    Since {when}, when {name} won, there had been a debt between them.
    {foe} remembered {when}, and how {name} had ridden off the winner.
  felled-before: |
    In {when} {name} had put {foe} down, and neither had forgotten.
    {foe} still had the bruises from meeting {name} in {when}.
    Their last meeting, in {when}, had left {foe} in the surgeon's hands.
    There was history here: {name} had felled {foe} in {when}.
    {foe} had kept a splinter of the lance with which {name} ended their joust in {when}.
    Everyone who saw {name} strike {foe} down in {when} had come to see the sequel.
  renamed: |
    {name} was known to us until lately as {old}.
    The paint was still wet on the board where {old} had become {name}.
  latecomer: |
    This was our first sight of {name}, who had some catching up to do.
    {name}, newly arrived, had the only undented armour in the place.
  rested: |
    {name} had sat out the last round with a bye, and looked fresh.
    {name} had spent the last round watching.
  untried: |
    A bye had brought {name} this far without a blow struck.
    {name} came fresh from a bye.
    The draw had excused {name} the first round, which is restful but teaches nothing.
    After a bye, {name} was well rested and wholly untested.
    We had yet to see {name} ride, thanks to the luck of the draw.
  top-seed: |
    {name} had finished top of the league, which from here on counts for nothing.
    As winner of the league, {name} had the most to lose.
    Nobody had done better in the league than {name}.
  seeded: |
    {name} had come through the league in {place} place.
    {name} had finished the league {place}.
    {name} had qualified {place}.
    {name}, {place} in the table, now started level with everyone.
  leader: |
    {name} had begun the day at the head of the table, with {count}.
    Everybody wants to beat the leader, and that morning's leader, on {count}, was {name}.
    {name} had started the day with {count} and first place.
    No name stood above {name's} on the board that morning.
  chasing: |
    {name} began the day {place}, outside the top {cut}.
    {name} lay {place} that morning, on the wrong side of the line.
    Starting the day {place}, {name} had ground to make up.
    The morning's table had {name} only {place}.
  clinging: |
    {name} began the day {place}, inside the top {cut} but not far inside.
    {name} had begun the day {place}, with the pack close behind.
    Starting the day {place}, {name} had little room for error.
  safe: |
    {name} was already sure of the top {cut}, and rode for a better place in it.
    Whatever happened here, {name} was through.
    Nobody could now push {name} out of the top {cut}.
    {name's} place in {next} was safe.
  hopeless: |
    The top {cut} was out of {name's} reach, which left honour to ride for.
    This would be {name's} last joust here, win or lose.
    {name} could no longer qualify, and had armed as carefully as ever.
    No result could save {name} now, but {he} meant to leave well.
    {name's} baggage was already on the cart.
  dodger: |
    The benches had not forgotten {name's} dodging.
    {name} had dodged {times} already, and {foe} had been practising on a swinging target.
    "No dodging this time," someone called to {name}, who had dodged {times}.
    {foe} had been warned that {name} was a dodger.
    People were laying bets on whether {name} would dodge again.
    A white feather had been left on {name's} saddle, for dodging, and {he} wore it.
    {name} was known by now to dodge when it paid.
  dodger byname!: |
    "Here comes {byname}," said the benches, meaning {name}.
    {name} answered to {byname} by now, and did not seem to mind.
    {foe} had vowed to pin down {name}, whom the benches call {byname}.
    The boys on the wall greeted {name} as {byname}, ducking and weaving to show why.
    Having dodged {times}, {name} was {byname} to everyone.
  crest-hunter: |
    {name} had a captured plume nailed over {his} tent door, and {foe} had seen it.
    Knowing {name's} taste for crests, {foe} had had the laces doubled.
    {name} had taken a crest {times} already, and was seen to study {foe's}.
    {name} rode with another knight's feathers tied to the bridle.
    Everyone knew that {name} liked a crest, and {foe's} plume was a tall one.
  crest-hunter byname!: |
    The camp now called {name} {byname}, and {foe} had put on an old plume.
    "Mind your feathers," the benches told {foe}, for they called {name} {byname}.
    {name} came in to shouts of "{byname}", with a string of captured plumes on the bridle.
  feller: |
    {name} had struck down {victims} already, and {foe} had asked for a tighter girth.
    The surgeon stands up when {name} rides, having been called out {times} on that account.
    {name's} jousts had a way of ending with someone down.
    {foe} had seen {name} fell {victims}, and had slept badly.
    By now nobody took {name's} lance lightly.
  feller byname!: |
    The crowd took up its chant of "{byname}" as soon as {name} showed at the gate.
    {foe} had drawn {byname}, as {name} is now called, and knew that the name was earned.
    {name} had earned the name of {byname} by felling {victims}.
    Straw had been spread where {foe} might land, as it always is now when {name}, {byname}, rides.
    The benches called {name} {byname}, and had come to see someone fall.
    Even the herald slipped and announced {name} as {byname}.
  unbeaten: |
    {name} had {count} wins and no defeat.
    Nobody had yet beaten {name}, in {count} attempts.
    With {count} wins from {count}, {name} was being pointed out to visitors.
    {name} was unbeaten after {count} jousts.
    So far {count} opponents had tried to stop {name}, and none had.
    {name} had still to learn what losing is like here.
    {foe} hoped to be the first to beat {name}.
  on-a-run: |
    {name} had won {count} in a row, and rode like it.
    After {count} wins running, {name} would not change so much as a strap.
    {name} had found some form, with {count} straight wins.
    {name} had won {his} last {count} jousts.
  winless: |
    {name} had lost {count} out of {count}, and was first at the quintain every morning.
    After {count} defeats, {name} had the whole crowd wishing {him} well.
    {name} was still looking for a first win.
    {name} badly wanted a win, having had none.
    {name's} squire had lit a candle, after {count} losses running.
  dodged-last: |
    The crowd remembered that {name} had dodged last time.
    {name's} dodge in the last joust was still being argued over.
  felled-last: |
    {name's} last opponent had needed the surgeon.
    {name} came fresh from putting a knight down.
    People were still describing {name's} last blow to each other.
    Last time out {name} had won by striking the other knight down.
    {name} had struck {his} last opponent down, and {foe} had been watching.
    The stump of {name's} last lance had been sold as a keepsake.
    {foe} had walked over to see the dent that {name} made in the last round.
  fell-last: |
    {name} had been struck down last time, and had something to prove.
    The dents from {name's} last outing had been hammered out overnight.
    {name} had been struck down in the last round, and had to be helped to mount.
    The surgeon had advised {name} to rest, and had been thanked and ignored.
    It takes nerve to ride again after being struck down, but {name} did not hesitate.
    {name} wore a borrowed breastplate, {his} own having been stove in last time.
    {name} had a bruise from the last round that showed above the gorget.
  won-last: |
    {name} had a win to build on.
    Having won last time, {name} rode with a longer rein.
    {name} had taken {his} last joust on the judges' count.
    Yesterday's win had put heart into {name}.
    {name} was looking for another win.
  lost-last: |
    {name} had lost last time, and had hardly spoken since.
    Defeat had sent {name} back to the quintain until dark.
    {name} had a loss to put right.
    Beaten last time, {name} had since changed {his} grip.
    The judges had gone against {name} in the last round, and it rankled.

# How {name} came to the final. {last} is the knight whom he beat to get there.
finalist:
  any: |
    It had taken {name} {count} to get here, the latest over {last}.
    Behind {name} lay {count}, with {last} the newest name on the list.
    {name} brought {count} to the meeting, and the good wishes of {last}.
    {last} had been the last to stand in {name's} way.
    {name} had reached the final by beating {last}.
    {name} had {count} to show, and had beaten {last} to be here.
    The herald recited {name's} {count}, ending with the one over {last}.
  felled: |
    {name} came with {count}, {felled} of them by striking the other down.
    Of {name's} {count}, {felled} had needed no judges.
  defeats: |
    {name} had {count} to set against {defeats}.
    With {defeats} along the way, {name} had not had an easy tourney.
    {name} had come back from {defeats} to stand here with {count}.
  place: |
    {name} had finished the league {place}, and had not lost since.
    From {place} in the table, {name} had fought up to this.
    The league had ranked {name} {place}, and {he} had since beaten {last}.
  top-seed: |
    {name} had won the league, and had been the one to beat ever since.
    First in the table, {name} had carried that weight through every round after.
  unbeaten: |
    Nobody had beaten {name}, and {last} had been the latest to fail.
    {name} had {count} and no defeats.
    Every knight who had met {name} had lost.

# A finalist, just before he rides.
vigil:
  any: |
    {name} had been seen at dawn, walking the lists alone.
    {name} had thanked each of the grooms by name that morning.
    {name} sat with {his} helm in {his} lap for a long moment before putting it on.
    {name} had refused a new shield, preferring the old one.
    {name} had kept vigil in the chapel until the candles failed.
    {name} tried five lances, and went back to the first.
    {name} had written one letter overnight, and left it with a squire.
    {name} bent from the saddle to take a sprig of rosemary from an old woman.
    {name's} hands were steady on the buckles, though the squire's were not.
    {name} had slept soundly, and had to be woken to arm.
    {name} had given {his} breakfast to the stable boy.
    {name} picked up a pinch of the sand and rubbed it into both palms.
    {name} looked along the benches until {he} found a face from home.
    {name} had sat up late over the harness, oiling every strap.
    {name} asked the marshal one question, about the footing, and was then silent.
    {name} wore the same patched surcoat as on the first day.
    {name} had been to the tents of the beaten knights, to ask after each.
    {name} closed {his} eyes while the last laces were tied.
  lady: |
    {name} had retied the {favour} three times, and {lady} had given up pretending not to watch.
    {name} stopped under the gallery and showed {lady} her {favour}, frayed but still in place.
    {lady} had come down to the gate herself, to knot the {favour} on {name's} arm.
    {name} had washed {lady}'s {favour} and dried it at the forge.
  horse: |
    {name} had spent the night in the straw beside {his} horse, {horse}.
    {name} would let nobody else do up the girth of {his} horse, {horse}.
    {name} rested {his} forehead a moment against the neck of {his} horse, {horse}.
    {name's} charger, {horse}, had been groomed until it shone, and seemed to know what day it was.
    {name} fed {his} horse, {horse}, half an apple, and kept the other half for after.
  motto: |
    {name} looked up once at the motto on {his} banner, "{motto}".
    {name's} squire had picked out "{motto}" afresh in gold.
    {name} was heard to say "{motto}", quietly, to nobody.
  device: |
    {name} had had the {device} on {his} shield repainted overnight.
    Half the children at the rail had {name's} {device} chalked on their sleeves.

# The last word before the final.
brink: |
  I have seen a great many finals, and my hand still shakes when the lists are cleared for one.
  Then the squires stepped back, and there was nothing more that anyone could do for either knight.
  The marshal asked each whether all was ready, and each raised a lance.
  Two visors came down, one after the other, and I heard both.
  The gates were barred.
  The grooms walked backwards out of the lists, and the two were alone.
  A lark was singing somewhere over the meadow, and that was the only sound.
  Even the sellers of pies put down their trays.
  The judges stood, as they do only for a final.
  Fathers lifted children on to their shoulders.
  The scorer wiped his board clean and wrote up two names.
  The two backed their horses to the very ends of the lists, for the longest run that could be had.
  The herald cried silence three times, and needed only the first.
  I laid a fresh sheet on my knee and waited.

# Something about {name}, for its own sake.
colour:
  entrant: |
    {name's} family had taken an entire bench.
    {name} had been at the quintain since dawn.
    {name} rejected three lances before finding one that would do.
    {name} had promised a candle to the chapel for a win.
    {name's} squire had sat up all night with the polishing sand.
    A party from {name's} own village had walked two days to be here.
    {name} had paced out the whole length of the tilt before breakfast.
    {name} had had new shoes put on the horse for this.
    {name} had asked everyone in camp how {foe} rides.
    {name} had shortened both stirrups by a hole.
  entrant heroic: |
    {name} had vowed not to leave the lists today without honour.
    {name} carried a lance that {his} father had cut.
    There was not a squire in the camp who did not wish to be {name}.
    {name} had ridden a hundred leagues for a day like this.
  entrant jest: |
    A fortune-teller had promised {name} a meeting with a tall stranger, at speed.
    {name's} squire had polished everything, including, unwisely, the saddle.
    I am told that {name} breakfasted on a raw onion, for the aggression.
    {name's} mother had come, and was telling the marshal how to do his job.
    {name} had been given a great deal of advice, all of it by people who lost last year.
    {name} had promised a candle to every shrine between here and the sea.
  horse jest: |
    {name's} horse, {horse}, had already bitten a groom and was clearly in form.
    Good judges say that {name's} horse, {horse}, knows the rules better than the herald.
  motto jest: |
    {name's} banner said "{motto}", which {foe} had someone read out twice.
  motto: |
    "{motto}", said the scroll on {name's} shield.
    {name} rides under the motto "{motto}".
    The banner over {name's} pavilion said "{motto}".
    {name's} friends had taken to chanting "{motto}".
    {name's} motto, "{motto}", was about to be tested.
  horse: |
    {name's} horse, {horse}, was pulling hard and clearly in form.
    Good judges think {name's} horse, {horse}, one of the best in the camp.
    {horse}, {name's} charger, had been plaited and oiled for the day.
    {name} feeds and waters {his} horse, {horse}, with {his} own hands.
    You could hear {name's} horse, {horse}, stamping from the far end.
  lady rerolls: |
    {name} wore {lady}'s {favour}, with {rerolls} still in it.
    {lady} had moved to the front row to see what {name} would do with her {favour}.
    There was luck yet in the {favour} that {name} had from {lady}.
    {name} could still call on {lady}'s {favour} at need.
  lady -rerolls -charm -keepsake: |
    {name} still wore {lady}'s {favour}, though the luck had all been used.
  origin-empire: |
    {name's} Imperial plate is the thickest in the camp.
    {name} comes from the Empire, where they trust in steel and plenty of it.
    It takes two squires to lift {name's} Imperial breastplate.
  origin-high-elf: |
    {name} was jousting before the castle was built.
    Like all high elves, {name} is wonderful with a lance and easily hurt.
  origin-wood-elf: |
    {name} wears little armour, and relies on a wood elf's speed.
    {name} had declined a pavilion and spent the night in an oak.
  origin -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf: |
    We see few {origin} knights here, and people stood on the benches to look at {name}.
    {name} saluted in the {origin} fashion.
  vow-grail: |
    {name} has drunk from the Grail, and the benches go quiet when {he} {passes/pass}.
    Pilgrims had left flowers at the door of {name's} pavilion.
  vow-questing: |
    {name} has broken off the quest for this, and will be gone when it ends.
    Being sworn to the quest, {name} never sleeps two nights in one place.
  vow-knightly: |
    {name} has lands to defend and a roof to mend, and could use the prize.
  virtue-discipline: |
    It is no use trying to unhorse {name}, whose Discipline extends to the seat.
  virtue-impetuous: |
    Two grooms were hanging on to {name's} bridle, to prevent an early start.
  virtue-devotion: |
    {name} came straight from chapel, with the marks of the flagstones still on {his} knees.
  virtue-ardour: |
    {name} burns brightest in the first pass, and could hardly wait for it.
  virtue-purity: |
    Blows have a way of not quite reaching {name}, who puts it down to a blameless life.
  virtue-joust: |
    {name} has the Virtue of the Joust, and does not miss a standing mark.
  virtue-audacity entrant: |
    {name} likes nothing better than a stronger opponent.
  virtue-valour: |
    {name} is never so dangerous as when losing.
  virtue-temper: |
    It does not pay to get ahead of {name}, who hits harder when angry.
  virtue-ideal: |
    Squires are brought to watch {name} hold a lance.
  virtue-confidence: |
    {name} had already ordered the victory dinner, as {he} always {does/do}.
  virtue-heroism: |
    Those whom {name} wounds seldom stay mounted, and there are ballads to prove it.
  virtue-stoicism: |
    Asked how {he} felt, {name} said that it was of no importance.
  virtue-penitent: |
    {name} wears thin armour over a hair shirt, and hardly feels a blow.
  virtue-duty: |
    {name} starts slowly and finishes what {he} {starts/start}.
  virtue-disdain: |
    {name} had not looked at {foe} at all, only at the crest.
  virtue-empathy: |
    {name} knows the name of every groom and pie-seller here, and they all shout advice.
  virtue entrant: |
    {name} was relying, as ever, on {virtue}.
  spare: |
    {name} has ridden against the best knights of three generations, and beaten some of them.
    {name's} armour is made up from what other people have left behind.
    {name} has no place on the leaderboard, but can spoil anyone else's.
    {name} has been standing in at this tourney since before the marshal's time.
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
