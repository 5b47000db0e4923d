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
  words: round next cut hue last felled origin virtue favour lady team rerolls count when old place chance against

call:
  -first-joust: |
    <interval>, and {full} rode out to meet {foe.full}.
    <interval> while {full} and {foe.full} took their ends.
    <interval>; then the herald called {full} and {foe.full}.
    Next came {full} and {foe.full}, <manner>.
    {full} and {foe.full} followed, <manner>.
    <interval>, and it was the turn of {full} and {foe.full}.
    <interval>, after which we had {full} and {foe.full}.
  any: |
    {full} <entered>, and {foe.full} <foe.awaited>.
    {full} <entered>; {foe.full} <foe.awaited>.
    The draw had paired {full} with {foe.full}.
    At the north end {full} <entered>, while at the south {foe.full} <foe.awaited>.
    {full} and {foe.full} took their places, <manner>.
    {full} against {foe.full}, said the board, and out they came, <manner>.
    From opposite gates came {full} and {foe.full}, <manner>.
  first-joust!: |
    The day began with {full} against {foe.full}.
    First into the lists were {full} and {foe.full}, <manner>.
    {full} and {foe.full} had the honour of spoiling the fresh turf.
    People were still finding their seats when {full} rode out against {foe.full}.
    The herald cleared his throat and opened the day with {full} and {foe.full}.
    To {full} and {foe.full} fell the first joust, and the task of waking everybody up.
    We started with {full}, who <entered>, and {foe.full}, who <foe.awaited>.
  last-joust!: |
    The shadows were long when {full} and {foe.full} came out for the last joust of the day.
    Last of all came {full} and {foe.full}, who had been in armour since breakfast.
    That left {full} and {foe.full}, and what remained of the turf.
    {full} and {foe.full} closed the day's business, <manner>.
    One joust remained, between {full} and {foe.full}, and nobody left early.
    The smell of supper was drifting over the lists when {full} rode out against {foe.full}.
  foe.spare -first-joust -last-joust -re-ride!: |
    {full}, lacking an opponent, was lent {foe.full}.
    For {full} the marshal sent to the ale tent and produced {foe.full}.
  foe.spare last-joust!: |
    The numbers being odd, the day ended with {full} against {foe.full}, who is kept for the purpose.
    Last came {full}, for whom the marshal had woken {foe.full}.
    {full} was left over, and so drew {foe.full}, who has nothing to gain and enjoys it.
    There remained {full}, and for knights who remain there is always {foe.full}.
    Finally {foe.full} put down a chicken leg and went out to oblige {full}.
  teams team foe.team -first-joust!: |
    The cups gave up {full} for {team} and {foe.full} for {foe.team}.
    {team} sent out {full}; {foe.team} answered with {foe.full}.
    <interval>; then {full} rode out for {team}, and {foe.full} for {foe.team}.
    For {team}, {full} <entered>; for {foe.team}, {foe.full} <foe.awaited>.
    Next were {full}, in the colours of {team}, and {foe.full}, in those of {foe.team}.
    {full}, for {team}, and {foe.full}, for {foe.team}, came out together.
  tableaux first-joust!: |
    The first to strike the {hue} shield was {full}, and {foe.full} came out to see who had knocked.
    {full} had drawn the first challenge, and rode up to where {foe.full} sat waiting.
  tableaux -first-joust!: |
    {full} stepped over the debris and challenged {foe.full}.
    The next to try was {full}; {foe.full} had not moved.
    {full} struck the {hue} shield, perhaps more softly than the last, and {foe.full} took up a fresh lance.
    Then came {full}, who had seen what {foe.full} could do and came anyway.
    {full} said a few words to {his} squire about the will, and rode out to {foe.full}.
    The herald called {full}, and {foe.full} turned to look.
    It was now for {full} to see what could be done about {foe.full}.
    {foe.full} pointed down the line of challengers, and the finger stopped at {full}.
  final -re-ride -unridden!: |
    And so to the final: {full} and {foe.full}, with every other shield taken down from the tree and every eye in the place upon them.
    Two were left. The herald, who had been saving his voice for this, gave {full} and {foe.full} every title they had and one or two that they had not.
    It had all come down to {full} and {foe.full}, who rode the length of the lists side by side, touched lances, and parted for their ends.
  third-place -re-ride -unridden!: |
    First there was third place to settle, between {full} and {foe.full}, each of whom had hoped to be riding later.
    {full} and {foe.full} came out to dispute third place, a thing that nobody wants until someone else might get it.
  re-ride -unridden!: |
    Only one could go on, so {name} and {foe} were patched, remounted and pointed at each other again.
    A draw settles nothing here. When both could stand, {name} and {foe} began afresh.
    The surgeon was overruled, and {name} and {foe} rode out once more.
    Back came {name} and {foe}, each walking like a much older knight.
  unridden -re-ride!: |
    The herald called {full} and {foe.full} to the lists.
    Three times the trumpet sounded for {full} and {foe.full}.
    The marshal's list now read {full} against {foe.full}.
  unridden re-ride!: |
    By now neither {name} nor {foe} could be got back on a horse.

interval:
  any: |
    the grooms raked the lists
    a juggler was endured
    the judges sent for more wine
    a loose rail was nailed back
    the trumpeter sucked a lemon
    a goose had to be escorted from the field
    there was a short delay over a lost gauntlet
    the pieman did a round of the benches
    a child was returned to its owners
    the scorer cut a new pen
    a friar took up a collection
    somebody important arrived late and was seated
    the trumpeters drained their trumpets
    a pickpocket was shown the horse trough
    the marshal had words with the man who sells whistles
    a dispute over a cushion was settled
    the shields were changed on the board
  rain: |
    the awning was poked with a pole and emptied on a bishop
    straw was thrown on the worst of the puddles
  wind: |
    a pavilion was recaptured
    the herald's list was fetched back from the next field
  mud: |
    a groom was pulled out of the mud, without his boots
    planks were laid across the gateway
  sun: |
    the water cart went round
    the ladies' awning was shifted to follow the shade
  mist: |
    a boy was sent to check that the far end was still there
    torches were lit at both ends of the tilt
  thunder: |
    the horses were quieted after a long roll of thunder
    the marshal took a look at the sky

manner:
  any: |
    with a great deal of trumpet
    each pretending not to have noticed the other
    to a hum of expert opinion
    after the shortest salute that manners allow
    both polished until it hurt to look
    with their squires trotting behind
    exchanging compliments that neither meant
    looking like two iron stoves going to war
    amid a rustle of last wagers
    with every appearance of goodwill
    in no hurry at all
    to cheers from their respective creditors
    trailing a good deal of expensive cloth
    each with a word of advice still ringing in the helm
  rain: both already rusting
  wind: with their plumes blown inside out
  mud: both spattered before they began
  partisan: each cheered by half the ground and hooted by the rest
  rowdy: through a light shower of nutshells
  sharp: neither of them smiling
  origin-high-elf foe.origin-wood-elf: with the special coldness of cousins
  origin-wood-elf foe.origin-high-elf: with some thousands of years of ill feeling between them

entered:
  any: |
    came in at a canter
    rode in with {his} visor up
    made a circuit of the lists first
    entered to a respectable cheer
    appeared with a new plume
    trotted in, still buckling something
    arrived with two squires and a drummer
    came out early and sat waiting
    rode in looking thoughtful
    saluted everyone in sight
  horse: |
    rode {his} horse {horse} in at a walk
    brought {his} charger {horse} in sideways
  lady: rode in with {lady}'s {favour} tied to {his} arm

awaited:
  any: |
    was already at the far end
    took {his} time choosing a lance
    had to be called twice
    gave one short nod
    sat as still as a tomb
    was finishing an apple
    came the other way without ceremony
    looked on and was not visibly impressed
    was having a last word with the armourer
    tested the ground and frowned at it
  horse: |
    was having trouble persuading {his} horse {horse} to stand
    sat waiting on {his} charger {horse}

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
    The bill for past jousts stood at {count}, and {name} had brought it along.
    {name} had {count} to nurse, and no time to nurse anything.
  carrying defender: |
    {name} had taken {count} by now, and there was a hitch in the way {he} sat.
    Something was dripping from the {hue} armour: {count} so far, by the surgeon's guess.
    Earlier challengers had left {count} in {name}, for whoever could use the gift.
    {name} bore {count} already, though you would not have known it.
    With {count} in {him}, {name} was at least known to be mortal.
    The surgeon, from a safe distance, put {name} down for {count}.
    {name} was carrying {count}, and had begun to favour one side.
  defending: |
    {name} had so far disposed of {count}.
    That made {count} gone before, and {name} not yet out of breath.
    {name} had seen off {count} and seemed to be warming to the work.
    {name's} tally, chalked on the {hue} pavilion, stood at {count}.
  drew-before: |
    These two had knocked each other down in {when}, and the question was still open.
  beat-before: |
    {name} had won when they met in {when}, and {foe} had thought of little else since.
    They had met before, in {when}, when {name} had the better of it.
    It was a rematch, and {foe} had a defeat from {when} to wipe out.
    {name} had beaten {foe} in {when}, and had been tactless enough to mention it.
  felled-before: |
    In {when} {name} had put {foe} down, and neither had forgotten.
    {foe} still had the bruises from meeting {name} in {when}.
    Their last meeting, in {when}, had ended with {foe} being carried off, as {name's} supporters kindly recalled in song.
    There was history here: {name} had felled {foe} in {when}.
  renamed: |
    {name} was known to us until lately as {old}, and the herald only got it wrong once.
    The paint was still wet on the board where {old} had become {name}.
  latecomer: |
    This was our first sight of {name}, who had some catching up to do.
    {name}, newly arrived, had the only undented armour in the place.
  rested: |
    {name} had sat out the last round with a bye, and looked offensively fresh.
    {name} had spent the last round watching, and taking notes.
  untried: |
    A bye had brought {name} this far without a blow struck.
    {name} came fresh from a bye, with nothing bruised but the cushion.
    The draw had excused {name} the first round, which is restful but teaches nothing.
    After a bye, {name} was well rested and wholly untested.
    We had yet to see {name} ride, thanks to the luck of the draw.
  top-seed: |
    {name} had finished top of the league, which from here on is worth exactly nothing.
    As winner of the league, {name} had the furthest to fall.
  seeded: |
    {name} had come through the league in {place} place.
    The league had put {name} {place}, but the league was over.
    {name} qualified {place}, and had been telling people that it should have been higher.
  leader: |
    {name} came in at the head of the table with {count}, and so with a target on {his} back.
    Everybody wants to beat the leader, and the leader, on {count}, was {name}.
    {name} had {count} and the top of the table to defend.
  chasing: |
    {name} lay {place}, just outside the top {cut}, with one joust to do something about it.
    From {place} place, {name} could see the top {cut} but not yet touch it.
    It was the last chance for {name}, who began the day {place}, on the wrong side of the line.
  clinging: |
    {name} lay {place}, inside the top {cut} but not so far inside as to sleep well.
    {name} had a place in the top {cut} to lose, and several people ready to take it.
    In {place} place, {name} could hear the pack behind.
  unbeaten: |
    {name} had ridden {count} jousts and won every time.
    Nobody had yet beaten {name}, in {count} attempts.
    With {count} wins from {count}, {name} had begun to be pointed out to visitors.
    {name} was unbeaten after {count} jousts, and carrying it fairly well.
  on-a-run: |
    {name} had won {count} in a row, and walked like it.
    After {count} wins running, {name} was refusing to change {his} shirt.
    {name} had found some form, with {count} straight wins.
    The last {count} knights to meet {name} had all regretted it.
  winless: |
    {name} had lost {count} out of {count}, and had tried changing horse, squire and saint.
    After {count} defeats, {name} had the sympathy of the crowd, which is a terrible thing to have.
    {name} was still looking for a win, having searched {count} jousts without finding one.
    Things could only improve for {name}, with {count} jousts ridden and {count} lost.
  dodged-last: |
    The crowd remembered that {name} had dodged last time, and made hen noises.
    Somebody had left a white feather in {name's} helm, in memory of a recent dodge.
    {name's} dodge in the last joust had not been forgotten, and there was already a song.
    "Stand still this time," someone advised {name}.
  felled-last: |
    {name's} last opponent was reported to be sitting up and taking broth.
    {name} came fresh from putting a knight down, and had a taste for it.
    People were still describing {name's} last blow to each other, with gestures.
    Last time out {name} had not needed the judges.
  fell-last: |
    {name} had ended {his} last joust horizontal, and hoped to vary the programme.
    The dents from {name's} last outing had been hammered out, mostly.
    {name} was still a little stiff from last time, and used the mounting block.
    {name} remembered nothing of how {his} last joust ended, and was the happier for it.
    The surgeon greeted {name} as a regular.
  won-last: |
    {name} had a win to build on.
    Having won last time, {name} saw no reason to alter anything.
    {name} had come through {his} last joust by the judges' count, and wanted something louder.
    A win last time had done wonders for {name's} appetite.
    {name} arrived with a victory still warm.
  lost-last: |
    {name} had lost last time, and had spent the interval being short with people.
    Defeat had sent {name} back to the quintain for some long evenings.
    {name} had a loss to put right.
    {name} was coming off a defeat, and had a theory about it.
    Beaten last time, {name} had since changed {his} grip.
  felled-last -foe.defender: |
    {foe} had watched {name} flatten the last one, and had asked for extra padding.

# How {name} came to the final. {last} is the knight whom he beat to get there.
finalist:
  any: |
    It had taken {name} {count} to get here.
    Behind {name} lay {count}, the latest over {last}.
    {name} brought {count} to the meeting, and the good wishes of {last}, through gritted teeth.
  felled: |
    {name} came with {count}, {felled} of them with the loser carried off.
  unbeaten: |
    Nobody had beaten {name}, and {last} had been the latest to fail.
    {name} had {count} and no defeats, as {last} could confirm.

# A finalist, just before he rides.
vigil:
  any: |
    {name} had been seen at dawn, walking the lists alone and pressing down the turf with one heel.
    {name} had left breakfast untouched, and had thanked each of the grooms by name.
    {name} sat with {his} helm in {his} lap for a long moment before putting it on.
    {name} had refused a new shield for the occasion, preferring the old one, dents and all.
  lady: |
    {name} had retied the {favour} three times, and {lady} had given up pretending not to watch.
  horse: |
    {name} had spent the night in the straw beside {his} horse, {horse}, and would let nobody else do up the girth.
  motto: |
    {name} looked up once at the words on {his} banner, "{motto}", and seemed to find them still true.

# The last word before the final.
brink: |
  I have seen a great many finals, and my hand still shakes when the lists are cleared for one.
  Then the squires stepped back, and there was nothing more that anyone could do for either of them.
  The marshal asked each whether all was ready, and asked it gently, for he had ridden in a final once himself.

# Something about {name}, for its own sake.
colour:
  entrant: |
    {name} was said to have slept badly, and {foe} was said to have arranged it.
    {name's} relations had taken an entire bench.
    A fortune-teller had promised {name} a meeting with a tall stranger, at speed.
    {name} had been up since dawn, doing terrible things to a quintain.
    {name's} squire had polished everything, including, unwisely, the saddle.
    {name} rejected three lances before finding one that felt lucky.
    I am told that {name} breakfasted on a raw onion, for the aggression.
    {name} had promised a candle to every shrine between here and the sea.
  motto: |
    "{motto}", said the scroll on {name's} shield.
    {name} rides under the words "{motto}", which {foe} had someone read out.
    The banner over {name's} pavilion said "{motto}".
  horse: |
    {name's} horse, {horse}, had already bitten a groom and was clearly in form.
    Good judges say that {name's} horse, {horse}, knows more about jousting than its rider.
    {name's} horse, {horse}, had been plaited and oiled, and looked much the better of the two.
  lady rerolls: |
    {name} wore {lady}'s {favour}, with {rerolls} still in it.
    {lady} had moved to the front row to see what {name} would do with her {favour}.
    There was luck yet in the {favour} that {name} had from {lady}: {rerolls}, to be exact.
  lady -rerolls: |
    {name} still wore {lady}'s {favour}, though the luck had all been used.
  origin-empire: |
    {name's} Imperial plate has to be put on with a spanner.
    {name} comes from the Empire, where they trust in steel and plenty of it.
    The ground dips slightly wherever {name} stands in that Imperial armour.
  origin-high-elf: |
    {name} was jousting before the castle was built, and preferred the view then.
    Like all high elves, {name} is wonderful with a lance and made of glass.
    {name} regarded the lists with the patience of an elf at a children's party.
  origin-wood-elf: |
    {name's} armour appears to be mostly leaves, and relies on not being there when the blow arrives.
    {name} had apologised to the lance, which was once a tree.
    {name} had declined a pavilion and spent the night in an oak.
  origin -origin-bretonnian -origin-empire -origin-high-elf -origin-wood-elf: |
    We see few {origin} knights here, and people stood on the benches to look at {name}.
    {name} saluted in the {origin} fashion, which made the marshal step back.
  vow-grail: |
    {name} has drunk from the Grail, and glows slightly in poor light.
    Pilgrims had been at {name's} pavilion again, stealing the tent pegs for relics.
  vow-questing: |
    {name} is on a quest, and maintains that this is on the way.
    Being sworn to the quest, {name} has not slept two nights in one bed, and moves the pavilion daily.
  vow-knightly: |
    {name} has lands to defend and a roof to mend, and could use the prize.
  virtue-discipline: |
    It is no use trying to unhorse {name}, whose Discipline extends to the seat.
  virtue-impetuous: |
    Two grooms were hanging on to {name's} bridle, to prevent an early start.
  virtue-devotion: |
    {name} came straight from chapel, with the marks of the flagstones still on {his} knees.
  virtue-ardour: |
    {name} burns brightest in the first pass, and was already giving off smoke.
  virtue-purity: |
    Blows have a way of not quite reaching {name}, who puts it down to a blameless life.
  virtue-joust: |
    {name} has the Virtue of the Joust, and has heard of missing but never seen the point.
  virtue-audacity entrant: |
    {name} likes nothing better than a stronger opponent, and had been going about asking for one.
  virtue-valour: |
    {name} is never so dangerous as when losing, which makes for anxious friends.
  virtue-temper: |
    The wise course with {name} is not to get ahead, since it only makes {him} cross.
  virtue-ideal: |
    Squires are brought to watch {name} hold a lance, and then told to go away and do likewise.
  virtue-confidence: |
    {name} had already ordered the victory dinner, but then {he} always {does/do}.
  virtue-heroism: |
    Those whom {name} wounds seldom stay mounted, and there are eleven ballads to prove it.
  virtue-stoicism: |
    Asked how {he} felt, {name} said that it was of no importance.
  virtue-penitent: |
    {name} wears thin armour over a hair shirt, and is by now mostly callus.
  virtue-duty: |
    {name} starts slowly and finishes what {he} {starts/start}.
  virtue-disdain: |
    {name} was seen looking at {foe's} crest the way a cat looks at a shelf.
  virtue-empathy: |
    {name} knows the name of every groom and pie-seller here, and they all shout advice.
  virtue entrant: |
    {name} was relying, as ever, on {virtue}.
  spare: |
    {name} has lost to the best knights of three generations, and beaten a surprising number of them.
    {name's} armour is made up from what other people have left behind.
    {name} is not on the leaderboard, and says that it keeps {him} young.
  defender: |
    {name's} shield bears no device, and {his} horse casts rather more shadow than it should.
    Nobody has seen {name} eat.

# {name} is the favourite, at {chance} in a hundred to the other's {against}.
odds:
  even: |
    <bookmakers> could not split them, at {chance} in a hundred each.
    <bookmakers> gave each {chance} in a hundred and <shrug>.
    It was even money with <bookmakers>: {chance} per cent apiece.
    At {chance} per cent each, <bookmakers> <shrug>.
    There was nothing to choose, said <bookmakers>, who had both at {chance} per cent.
  slight: |
    <bookmakers> leaned a little to {name}, {chance} per cent to {against}.
    {name} was a shade the favourite with <bookmakers>, at {chance} per cent to {against}.
    <bookmakers> made it {chance} per cent to {against} for {name}, and <shrug>.
    By {chance} per cent to {against}, <bookmakers> just preferred {name}.
    The betting was close: {name} {chance} per cent, {foe} {against}.
    {name} had a slight edge on the slates, {chance} per cent to {against}.
    It was {chance} in a hundred for {name} and {against} for {foe}, or very nearly a toss-up.
    There was little in it beforehand, with {name} at {chance} per cent and {foe} at {against}.
    What money there was went on {name}, at {chance} per cent to {against}.
    On paper it was {name}, barely, by {chance} per cent to {against}.
    You could have had {name} at {chance} per cent or {foe} at {against}, and felt clever either way.
    The slates said {chance} per cent for {name}, {against} for {foe}.
    If anyone was favourite it was {name}, at {chance} per cent to {against}.
  clear: |
    <bookmakers> liked {name}, at {chance} per cent to {against}.
    <bookmakers> gave {name} {chance} in a hundred, and {foe} {against}.
    {name} was favourite, {chance} per cent to {against}, according to <bookmakers>.
    The money was on {name}, whom <bookmakers> put at {chance} per cent to {foe's} {against}.
    <bookmakers> preferred {name}, by {chance} per cent to {against}.
    The slates favoured {name}, {chance} per cent to {against}.
    {foe} started as the outsider, at {against} per cent to {name's} {chance}.
    The wise money was on {name}, at {chance} per cent to {against}.
    {name} was fancied, at {chance} per cent, with {foe} on {against}.
  heavy: |
    <bookmakers> had {name} at {chance} per cent, and would give {foe} no more than {against}.
    At {chance} per cent to {against}, <bookmakers> could hardly be got to take money on {name}.
    <bookmakers> thought it a formality for {name}: {chance} per cent to {against}.
    {foe} was allowed {against} in a hundred by <bookmakers>, against {chance} for {name}.
    {name} was a strong favourite, at {chance} per cent to {against}.
    Few would back {foe}, who stood at {against} per cent to {name's} {chance}.
    The odds were well in {name's} favour: {chance} per cent to {against}.
    {foe} had it all to do, at {against} per cent against {name's} {chance}.

bookmakers: |
  the bookmakers
  the wager-men
  the clerks behind the stand
  the odds-makers
  those who bet for a living
  the men with the slates
  the sporting clergy
  the sages of the ale tent
  the reckoners
  the gentlemen with the satchels

shrug: |
  advised tossing a coin
  would say no more
  looked unhappy about it
  hedged
  went to lunch
  took money from all comers
