# After a joust, in the past tense. {name} is the winner, except in `remark` and `cut`, which may be about either.
# So that they cannot clash, the last pass has what both did just after a fall, `verdict` has the judges,
# `parting` the loser a little later, and `exit` his leaving the tourney.
offers:
  facts: |
    sharp blunt league knockout teams tableaux quarter-finals semi-finals final third-place re-ride
    entrant spare defender unhorsed knocked-out on-lances draw lots walkover narrow quick long shut-out
    dodged-home dodged-in-vain again revenge led-and-fell comeback by-the-crest dearly untouched
    lost-to-spare first-win run-ended streak collector still-winless climbs slips
    nearly-lost rose sank outsider gained lost kept ahead level behind
    unridden forfeit with-series with-purse hurt for-title despite fell-short clinched decided first-defeat stood-firm
    named-dodger named-crest-hunter named-feller dodger-again crest-hunter-again feller-again
    rides-no-more dodger-felled hunter-plucked feller-felled shield helm swipe
    origin-empire origin-high-elf origin-wood-elf
    virtue-discipline virtue-impetuous virtue-devotion virtue-ardour virtue-purity virtue-joust
    virtue-audacity virtue-valour virtue-temper virtue-ideal virtue-confidence virtue-heroism
    virtue-stoicism virtue-penitent virtue-duty virtue-disdain virtue-empathy
  words: |
    round next cut hue team lady favour score lances passes nth points consolation
    count when place chance was turn wins ploys
    device field veteran byname times outings against

result:
  -draw -walkover: |
    <verdict>.
  -draw points entrant with-purse!: |
    <verdict>; <purse>.
  draw -unridden: |
    The judges, having nobody to give it to, called it a draw between {name} and {foe}.
    It was a draw, and {name} and {foe} shared a bench in the surgeon's tent.
    For {name} and {foe} it was a draw, and as thorough a one as I have seen.
    Neither {name} nor {foe} could claim it, so it went down as a draw.
  draw unridden: |
    It was a draw.
  walkover: |
    {foe} having withdrawn, {name} rode the length of the tilt alone for a walkover.
    {foe} had withdrawn, and {name} took the walkover with a salute to the empty end.
    There was no answer from {foe}, and {name} had a walkover, the only kind of win that needs no armourer.

# A result that the organiser gave. Nothing is known of the passes, so nothing is said of them.
given:
  on-lances: |
    {name} beat {foe} on lances, {score}.
    The lances were counted at {score}, for {name}.
    It went to the count, and {name} had it by {score}.
    The heralds' roll gives it to {name}, {score}.
    {foe} stayed in the saddle, but {name} won by {score}.
    By {score}, the judges found for {name}.
    The score was {score}, and the joust was {name's}.
  unhorsed: |
    {name} unhorsed {foe}.
    It ended with {foe} on the ground, and {name} the winner.
    The heralds' roll has a fall for {foe}, and a win for {name}.
    {name} put {foe} out of the saddle.
    {foe} was unhorsed, and the joust was {name's}.
    A fall settled it, in {name's} favour.
  knocked-out: |
    {name} knocked {foe} out.
    {foe} was knocked out, and {name} took the joust.
    It ended with {foe} past riding on, and {name} the winner.
  forfeit: |
    {foe} forfeited the joust, and it was awarded to {name}.
    The joust went to {name} by forfeit.
  draw: |
    {name} and {foe} both went down, and it was a draw.
    The heralds wrote it down as a draw.

verdict:
  unhorsed -heroic: |
    {name} had won [by a fall|outright|it with a fall]
    The [joust|victory|bout] was {name's}, with no need to count
    The judges had only to [point at|nod to] {name}
    An empty saddle [gave|handed] the joust to {name}
    The fall made {name} the [winner|victor]
    The herald [cried|proclaimed] the victory for {name}
    It was {name's} joust, and the scorer put down his chalk
    The fall settled it in {name's} favour
    {name} had won in the way that needs no arithmetic
    Up went {name's} shield on the winner's hook
    The marshal [swung his baton towards|pointed his baton at|raised his baton to] {name}
  unhorsed jest: |
    {name}, being the only one still on a horse, was declared the winner
    {name} had the joust, and {foe} had the walk back
    There being no appeal against the ground, {name} had won
  unhorsed quick -heroic: |
    {name} had won in [just the one pass|a single course|one run]
    {name} had won before some people had looked up
    One [pass|course] had been enough for {name}
    {name} had won after barely warming the saddle
  unhorsed quick jest: |
    Anyone who had bent to tie a shoe had missed {name's} victory
  unhorsed heroic: |
    {name} had won as the old champions won, by a fall
    The victory was {name's}, and the minstrels marked the stroke
    The field was {name's}, and the trumpets told the town so
    It was {name's} joust, won fairly and won outright
    So {name} conquered, and needed no judge to say it
    Thus {name} prevailed, by strength of arm
    The glory of the fall was {name's}
    The victory went to {name}, whole and beyond dispute
    The banners dipped to {name}, the conqueror
    No count was needed to crown {name's} stroke
    {name} had won by the oldest law of the lists
    {name} had triumphed, and the herald cried it to the hills
  on-lances heroic: |
    {name} had prevailed by {score} over a worthy foe
    By {score} the honour was {name's}, and it was fairly earned
    The judges gave it to {name}, {score}, and praised them both
    So {name} carried the day, {score}
    Both sat firm at the end, and the laurel went to {name}, {score}
    By {score} {name} had the mastery
    The trumpets spoke for {name}, victor by {score}
  unhorsed long: |
    It had taken {passes}, but {name} had won by a fall
    After {passes}, {name} had finally ended it
  knocked-out: |
    {name} had won by a knock-out
    {name} had battered out a win in {passes}
    With {foe} unable to go on, the joust went to {name}
    The marshal stopped it there, and gave it to {name}
  knocked-out jest: |
    {name} had won by a knock-out, as {foe} was told later
  on-lances narrow: |
    {name} [had it|took it|won] by a single lance, {score}
    The judges [counted|made it|had it] {score} [for|in favour of] {name}
    {name} [edged it|just had it|scraped home], {score}
    {name} won [by the odd lance|narrowly], {score}, and <cheered>
    At {score}, {name} [had the better of it|was the winner]
    It was [close|tight|a near thing], at {score}, but it was {name's}
    The [count|tally] [was|stood at] {score} in {name's} favour
    One lance [decided it|made the difference|separated them]: {score} for {name}
    By {score}, the [joust|verdict] went to {name}, who <cheered>
    {name} won by {score}, and <cheered>
  on-lances -narrow: |
    {name} won [handsomely|clearly|with room to spare], {score}
    At {score} the judges had no need to confer, and {name} had won
    {name} took it by {score}, and <cheered>
    It finished {score}, a [clear|sound|handsome] win for {name}
    {name} had outscored {foe} by {score}
  on-lances long: |
    After {passes}, {name} had it at last, {score}
    It took {passes} to part them, and {name} won by {score}
    {name} had outlasted {foe}, {score} in {passes}
  lots: |
    So {name} won by lot, after {passes} had failed to settle it
  -unhorsed -knocked-out -on-lances -lots!: |
    {name} was the winner
  unridden!: |
    The joust went to {name}
    {name} had beaten {foe}
  tableaux defender -unridden!: |
    The bout was {name's}
    So ended {foe's} challenge, in the {nth} exchange
    {foe} had lasted {passes}
    The field was still {name's}
    {foe's} shield was hung upside down beneath the {hue} one
    The herald drew a line through {foe's} name
  tableaux entrant -unridden!: |
    {name} had done it, in the {nth} exchange, and {foe} was beaten
    It took the crowd a moment to believe it: {name} had beaten {foe}
  final unhorsed passes -unridden!: |
    So the tourney ended as the best ones do, with one knight in the saddle, and it was {name}
    No judges were needed: {name} had won the final with a fall
    The marshal threw down his baton, and the final was {name's}
    {name} had won the final, and everything with it
    A riderless horse went by the gallery, and told everyone there that {name} had won
    {name} had done it, and in the one way that nobody can dispute
    The judges laid down their tallies unread, for {name} had won
    In {passes} {name} had won the greatest joust of {his} life
    The scorer looked at the empty saddle, and wrote {name's} name right across the board
    The final was over, and it was {name's}
    The herald opened his mouth to give it to {name}, but the crowd had got there first
    One saddle was empty and one was not, and so {name} had the final
    The final had lasted {passes}, and it belonged to {name}
    There would be no counting and no argument: {name} had won
    The eldest judge got to his feet and simply pointed at {name}
    All three judges had their hands up for {name} before the horses had stopped
    So {name} took the final outright, as every squire dreams of doing
    The flag on the judges' stand dipped towards {name}, and that was the tourney
    Nobody was left to ride against {name}
    The ground itself had given the verdict, and it was for {name}
    Up in the tower a boy screamed {name's} name to the bell-ringers
    With that fall the last of {name's} rivals was beaten
    {name} had needed {passes} to win the final, and would be asked about it for life
    The marshal crossed his arms above his head: finished, and won by {name}
    A fall had ended it, and the title was {name's}
    I wrote down that {name} had won, and could hardly read it afterwards
    The last lance of the tourney had been carried, and {name} was the victor
    From end to end of the lists the word went that {name} had it
  final knocked-out -unridden!: |
    {name} had won the final, and {foe} would have to be told about it
    The marshal ran in with his arms spread, and the final was {name's}
    It had taken everything that {name} had, and it was enough
    The surgeon shook his head at the judges, and so {name} had won
    {foe} could give no more, and the final went to {name}
    There was no rousing {foe} for another pass, and {name} was the victor
  final on-lances score passes -unridden!: |
    The judges counted twice, since it was the final, and both times it came to {score} for {name}
    It was {score}, and it was over, and {name} had won the final
    The scorer turned his board to the stands: {score}, {name} the winner
    By {score}, and for good, the final was {name's}
    The eldest judge rose and pointed his staff at {name}, the winner by {score}
    {name} had lost count, and had to be told by a squire that {he} had won, {score}
    After {passes} the herald could give it out: {name}, {score}
    Both turned to the judges, who held up {name's} colours and called {score}
    The tallies were carried up to {host}, who read out {score} and the name of {name}
    Nobody needed the board to know that {name} had it, {score}
    Every child on the wall had been counting, and they all made it {score}, and {name's}
    The judges' heads went together and came apart: {score}, and {name} had won
    The lances stood at {score}, with no more to ride, and {name} was the victor
    The scorer chalked up {score}, underlined {name's} name, and broke the chalk
    The count was {score}, and the title was {name's}
    Neither could be put down, and by {score} the final belonged to {name}
    The herald got as far as "{score}" before the shout for {name} drowned him
    So the final went to the count, and the count, {score}, went to {name}
    It had taken {passes}, and {name} had come out of them the winner, {score}
    The marshal walked out to the middle, called {score}, and raised his baton to {name}
    I made it {score}, and so did the judges, and {name} had won
    A page ran the verdict along the rail: {name}, by {score}
    The last pass was ridden, the board said {score}, and nothing could take it from {name} now
    Three judges laid down three tallies, each {score}, each for {name}
  unhorsed sharp -final -tableaux -unridden!: |
    The joust was {name's}, and it was announced quietly
    {name} had won by a fall, in the {nth} pass
    With few words, the judges gave it to {name}
    The herald named {name} the winner, without the usual flourish
    So {name} won, and sharp lances had done their work
    It was {name's} joust, and one look at the ground showed how

# What the winner on lances did next, without leaving the lists. It must not name the foe.
cheered:
  any: |
    [dipped|lowered] {his} [shield|lance] to {host}
    [pulled|dragged] off {his} helm, [laughing|grinning|breathless]
    [tossed|threw] a gauntlet to the [crowd|benches|boys on the wall]
    [acknowledged|answered] the crowd with a [nod|wave|bow]
    shook hands [all along|along] the rail
    stood in the stirrups to [wave|salute]
    [called|shouted] for [a drink|water|wine]
    [let out|blew out] a long breath
  horse: |
    gave the credit to {his} horse, {horse}
    [called for|sent for|ordered] [oats|an apple] for {his} horse, {horse}
  lady: |
    [bowed|kissed {his} hand] to {lady}
    [held up|lifted] {lady}'s {favour} for all to see
  cry: |
    [shouted|roared] "{cry}" to the [stands|benches]
  spare!: |
    looked as surprised as anyone
    handed in the borrowed lance
    asked when dinner was
  sharp -spare!: |
    offered up a prayer
    made no show of it
    thanked the armourer
  virtue-discipline wry blunt: |
    saluted exactly by the book
  virtue-impetuous wry blunt: |
    had to be told to stop galloping
  virtue-devotion wry blunt: |
    promised the chapel a candle
  virtue-ardour wry blunt: |
    looked round for someone else to charge
  virtue-purity wry blunt: |
    celebrated with a cup of water
  virtue-temper wry blunt: |
    was very nearly seen to smile
  virtue-ideal wry blunt: |
    held the pose for any painters present
  virtue-confidence wry blunt: |
    had never doubted it
  virtue-heroism wry blunt: |
    spelled {his} name for the minstrels
  virtue-stoicism wry blunt: |
    marked the occasion by blinking
  virtue-penitent wry blunt: |
    did penance for enjoying it
  virtue-duty wry blunt: |
    stayed to help rake the lists
  virtue-disdain wry blunt: |
    endured the applause
  virtue-empathy wry blunt: |
    thanked the grooms by name
  origin-empire wry blunt: |
    clanked a salute
  origin-high-elf wry blunt: |
    raised one elegant eyebrow
  origin-wood-elf wry blunt: |
    whistled like a blackbird

# The loser's moment. {name} has lost to {foe}. He may have been carried off, so it is not how he rose or left.
parting:
  unhorsed -heroic: |
    <tended>, and nothing proved to be broken.
    {name} sought out {foe} [afterwards|later|at supper] to shake hands.
    "Well [struck|hit|ridden]," said {name}, when {he} had the breath.
    The benches gave {name} a [warm|kind|generous] hand.
    {name} came back at dusk to look at the mark in the turf.
    {name} asked the armourer to leave the dent in, as a lesson.
    {name} was soon asking when {he} could ride again.
    {name} sent {foe} a flask that evening, with no hard feelings.
    {name} blamed nobody, and least of all the horse.
    {veteran} told {name} that everyone worth watching has fallen.
    {name} would be eating supper standing up.
    {name} spent the afternoon picking turf out of {his} visor.
    The surgeon said that {name's} temper would be the slowest thing to mend.
    A small boy brought back {name's} gauntlet, and was allowed to keep it.
    {name} wanted to know exactly how it had been done.
    {name's} friends were tactful, and talked about the weather.
  unhorsed horse: |
    {name's} first question was whether {his} horse, {horse}, was hurt.
    {name} made it up with {his} horse, {horse}, over a carrot.
    {name's} charger, {horse}, had a visit and an apology that evening.
  unhorsed lady: |
    {name} [brushed|wiped] the dirt from {lady}'s {favour} before seeing to anything else.
    {lady} sent a page to ask after {name}.
  heroic: |
    {name} had ridden without fear, and was saluted for it at the gate.
    {host} sent word to {name} that there was no shame in such a defeat.
    {name} had lost the joust and kept {his} honour whole.
    {foe} would accept no cheer until {name} had had one too.
    Those who know the art spoke warmly of {name}.
    {name} bore defeat as a knight should, and praised the victor.
    No banner was lowered in {name's} camp, nor needed to be.
    The minstrels would find a line for {name} too.
    {name} had dared, and the stands did not forget it.
    {name} made no excuse, and would let no friend make one.
    The squires who saw {name} take defeat had learned something too.
    {name} vowed to meet {foe} again, on some other field.
    {name's} people sang {him} home as though from a victory.
    {veteran} bared his head as {name} went by.
    A lesser heart than {name's} would have blamed the ground.
    Greater knights than any here have lost as {name} did, and risen.
    {name} gave {foe} the kiss of peace that night, before the whole hall.
  unhorsed jest: |
    {name} explained later that the horse had moved.
    The surgeon held up three fingers, and {name} got it on the second try.
    {name} described the ground as firm.
    {name} said afterwards that {he} had been meaning to dismount.
  knocked-out: |
    <tended>, and the stands did not sit until there was a sign of life.
    {name} woke in the surgeon's tent, and asked for another lance.
    It had taken every wound that {name} could bear, and the crowd knew it.
    {foe} came by {name's} cot that evening, to ask after the patient.
    {name} came round in time for supper, and wanted to know who had won.
    Nobody could say that {name} had given in.
    The armourer counted the dents in {name's} harness, and took off his cap.
  sharp -on-lances -lots -foe.defender!: |
    <tended>.
    {name's} friends took turns to sit by the cot that night.
    {name} woke at dusk, and asked whether the horse was hurt.
    {name} was stitched by lantern light, and did not cry out.
    {foe} waited outside the surgeon's tent until there was news of {name}.
    The letter that {name} had left with a squire did not have to be sent.
    {name} would have a scar to show for it, and years to show it in.
  sharp rides-no-more -on-lances -lots -foe.defender!: |
    {name} would be a month mending, and was lucky at that.
  -unhorsed -knocked-out -heroic: |
    {name} [rode over|crossed the lists|came across] to [shake|take|clasp] {foe's} hand.
    {name} [sat|stayed] a while at the end of the lists, [looking at the board|going over it|with {his} visor down].
    {name} [promised|offered] {foe} a cup of wine [that evening|at supper].
    {name} was back at the quintain within the hour.
    {name} [patted|thanked] {his} horse, which had done its part.
    {veteran} showed {name} what had gone wrong, using a broom.
    {name} thanked {foe} for the joust, and nearly meant it.
    {name} frowned along a lance, as if it might be bent.
    {name's} squire had the sense to say nothing.
    {name} asked {foe} for a return, any day, anywhere.
  on-lances jest: |
    {name} had a theory about the saddle, and told it to several people.
    {name} took it like a knight, and kicked a tent peg in private.
  on-lances narrow: |
    {name} would lie awake over that one lance.
    {name} had lost by very little, and [took defeat well|bore defeat bravely|managed a smile].
    {name} asked the judges to count again, and accepted the answer.
  on-lances hurt: |
    {name} showed the new wound to anyone who would look.
    {name} had lost a joust and gained a bandage.
  on-lances horse: |
    {name} rubbed down {his} horse, {horse}, before speaking to anyone.
  on-lances lady -they: |
    {lady} applauded {name} as warmly as if {he} had won.
  foe.defender!: |
    The other knights carried {name} back themselves.
    {name} had stood up to more than most would dare, and was cheered all the way to the surgeon.
    {name} was taken away past the other challengers, who stood a little straighter.
    "Hits like a falling gate," {name} reported, when {he} could speak.
    {name} kept {his} ruined helm, to show people the shape of it.
    {name} was asked what was behind that visor, and would not say.
  spare!: |
    {name} took the defeat cheerfully, having had the practice.
    {name} wished {foe} luck with the real opponents.
    {name} said that it had been a pleasure, and seemed to mean it.
    {name}, having done what was asked, went to find some dinner.
    {name} had a word of advice for {foe} afterwards, as {he} {has/have} for everyone.
  virtue-discipline wry blunt entrant: |
    Being Disciplined, {name} allowed {himself} exactly one oath.
  virtue-impetuous wry blunt entrant: |
    Impetuous as ever, {name} wanted a rematch that very minute.
  virtue-devotion wry blunt entrant: |
    {name}, a model of Devotion, had stern words with a saint.
  virtue-ardour wry blunt entrant: |
    {name's} Ardour was put out later, with a bucket.
  virtue-purity wry blunt entrant: |
    {name} thought of a word, but was too Pure to say it.
  virtue-temper wry blunt entrant: |
    {name's} Knightly Temper was later taken out on a tent pole.
  virtue-ideal wry blunt entrant: |
    {name} searched the manuals all evening for the mistake.
  virtue-confidence wry blunt entrant: |
    {name}, Confident as ever, put the result down to a clerical error.
  virtue-heroism wry blunt entrant: |
    {name's} minstrel agreed to leave this one out of the ballad.
  virtue-stoicism wry blunt entrant: |
    {name}, a Stoic, wore a look that might have been heartbreak or hunger.
  virtue-penitent wry blunt entrant: |
    {name}, ever the Penitent, sent out for a rougher hair shirt.
  virtue-duty wry blunt entrant: |
    {name} did {his} Duty, and thanked all three judges.
  virtue-disdain wry blunt entrant: |
    {name} regarded the result with Noble Disdain.
  virtue-empathy wry blunt entrant: |
    {name}, all Empathy, spent the evening consoling the grooms.
  virtue-valour wry blunt entrant: |
    {name}, whose Valour thrives on setbacks, now had one to work with.
  origin-empire -on-lances wry blunt entrant: |
    {name} wrote home to the Empire for thicker plate.
  origin-high-elf wry blunt entrant: |
    Being a high elf, {name} expected to get over it within the century.
  origin-wood-elf wry blunt entrant: |
    {name}, as wood elves do, went and told a tree about it.

# The points, for an organiser who has phrases of his own for them.
purse: |
  that was worth {points}
  the scorer wrote down {points}

remark:
  dodged-home: |
    {name} had finished with a dodge, which the rules allow and the benches remember.
    {name} pointed to the result, and everyone else to the dodge.
    The dodge was prudent and lawful, and nobody bought {name} a drink.
    There are two kinds of glory, and by dodging {name} had settled for the kind that can be added up.
    {name} asked the minstrels to end the song before the dodge.
    I record {name's} win, and I record the dodge, and posterity may do as it likes.
  dodged-home heroic: |
    {name} had guarded a hard-won lead with a dodge, and wisdom too is a knightly virtue.
  dodged-home final!: |
    {name} had taken the lead and then dodged to keep it, with the whole world watching.
    Some will say that a final should not end on a dodge; none of them has faced {foe's} lance.
    {name} had earned a lead, and had had the nerve to defend it by not striking.
    {name} had ended the tourney with a dodge, and made no apology.
    The closing dodge will be argued over all winter, but not by {name}.
    {name} pointed to the result, and everyone else to the dodge.
    There were hoots for the dodge among the cheers, and {name} bowed to both alike.
  dodged-in-vain: |
    {name} had dodged and still lost, and might as well have been brave.
    {name} had swallowed {his} pride and dodged, all for nothing.
    {name} had dodged, and had not even a win to show for it.
  revenge: |
    {name's} account from {when} was settled.
    "That was for {when}," said {name}.
    {name} had waited since {when} for this revenge.
    The debt from {when} was cleared, and {name} looked lighter for it.
    {name} had learned something from losing in {when}, and had used it.
    {foe} could keep {when}; {name} would rather have this one.
    It was {name's} answer to {when}, and worth the wait.
  again: |
    {name} had won in {when} too, and {foe} had still found no answer.
    {name} had beaten {foe} again, as in {when}.
    {foe's} revenge for {when} would have to wait.
  led-and-fell: |
    {name} had more lances on the board, which was small comfort now.
    On lances {name} had been winning, and said so to anyone who would listen.
    A lead on the board had been no use to {name} in the end.
  led-and-fell final!: |
    {name} had lost with more lances on the board, and there is no crueller way.
    {name} had been ahead on the count, and would never quite get over it.
    The count had been {name's}, and one blow had wiped it out.
    The board still showed {name} ahead, and nobody had the heart to wipe it.
  comeback count: |
    {name} had been {count} down, and never looked as if {he} believed it.
    {name} had come from {count} behind to do it.
    {foe} had led, and {name} had simply refused to accept it.
    Those who tore up their wagers when {name} fell behind were seen hunting for the pieces.
    {name} had given away {count} and still won.
    {foe} had had the lead, and {name} had had the patience.
  by-the-crest: |
    {name's} stroke at the crest, counting double, had made the difference.
    {name} had gambled on the crest, and it had paid.
    {name} owed the margin to a handful of feathers.
    So much, said {name}, for those who call it vanity to go for the crest.
    The plume that {name} took had been worth the whole joust.
  by-the-crest jest: |
    {name} offered to sell the crest back.
    {name} had the plume put in water, like a bunch of flowers.
  dearly: |
    To look at the two you would have guessed the other way, for {name} had the more wounds.
    {name} had paid for the win, and would be seeing the surgeon.
  untouched: |
    {name} had not taken so much as a tap.
    Nothing had touched {name} from first to last.
    In the whole joust, no lance had found {name}.
  untouched -defender: |
    {name} had come through without a new mark on the paint.
    {name's} armourer had not one new dent to beat out.
  untouched -defender -sharp -heroic: |
    Never once hit, {name} could have ridden in a nightshirt.
  lost-to-spare: |
    People told {name} that there was no disgrace in losing to the stand-in, and kept their faces straight.
    It was hard on {name} to lose to a rider with nothing to gain.
    {foe} apologised to {name} afterwards, and offered some advice.
    {name} had taken the stand-in seriously, and it had not been enough.
  first-win count: |
    It was {name's} first win, at the {count} time of asking, and every bench stood for it.
    {name} was off the mark at last, and kissed the horse.
    {name} had a first victory at last, and {his} squire wept openly.
    {name} had waited until the {count} joust for a win, and made the herald say it twice.
    Knights came out of their tents to cheer {name's} first win.
    So that was what winning was like; {name} thought {he} could get used to it.
    The scorer smiled as he wrote down {name's} first win.
    {name's} luck had turned at the {count} attempt.
    {name's} losing run was over, and {his} friends made sure that the whole camp knew.
  first-defeat count: |
    After {count} wins, {name} had met with a first defeat.
    {name} had been beaten at last, after {count} wins.
    {name} had not lost here before, and did not know where to look.
    {name's} unbeaten record had ended at {count} jousts.
    Nobody had beaten {name} until now, and the news ran round the tents.
    {name} could be beaten after all, as the other pavilions noted with interest.
    The defeat was the first blot on {name's} page.
    After {count} wins, {name} had thought that defeat was for other people.
  first-defeat count final!: |
    It was {name's} only defeat of the tourney.
    {name} had won every joust but the one that {he} wanted most.
    After {count} wins, {name} had had to learn losing in front of everyone.
    {name's} first defeat had waited for the very last day.
  run-ended: |
    {name's} run of wins had ended at {count}.
    After {count} wins running, {name} had been stopped.
    {name} had won {count} running, and had forgotten what losing felt like.
  streak: |
    The win made {count} in a row for {name}.
    {name} had now won {count} running, and was becoming difficult to live with.
    With {count} straight wins, {name} was a knight to be feared.
    With {count} on the trot, {name} was becoming a problem.
    After {count} victories without a break, {name} was the knight whom nobody wanted to meet.
  collector: |
    It was the {count} joust that {name} had won that way.
    {name} had now won by a fall for the {count} time, and made it look like a habit.
    {name's} squire, who cuts a notch for each win by a fall, cut the {count}.
  still-winless count: |
    {name} now had {count} defeats, but had never ridden as if beaten.
    {name} had now lost {count} out of {count}, and bore it better than I would.
    A win still would not come for {name}, and the benches groaned in sympathy.
    {name} was without a win after {count} jousts, but made no complaint.
    {name}, who had yet to win, got the kindest cheer of the day.
    {name} was still without a win, and still the first to shake hands.
    After {count} defeats, {name} was surely owed some luck.
  still-winless count jest: |
    With {count} defeats out of {count}, {name} was at least consistent.
  climbs: |
    {name} has climbed to {place}, which would be enough to go through.
    {name} moves up to {place}, on the right side of the line.
    The day's work lifts {name} into {place} place.
  slips: |
    {name} slips to {place}, and out of the top {cut} for now.
    {name} is down to {place}, which would not be enough.
    It has been a costly day for {name}, who drops to {place}.
  named-dodger: |
    For dodging again, {name} got a new name from the benches: {byname}.
    By supper all that dodging had got {name} a new name: {byname}.
  named-crest-hunter: |
    With another plume in hand, {name} had a new name in the camp: {byname}.
    The squires started calling {name} {byname}, on account of the crests.
  named-feller: |
    By supper all that heavy hitting had earned {name} a name in the camp: {byname}.
    The grooms, who have to pick up the pieces, gave {name} a name that day: {byname}.
    Somebody who had been counting {name's} victims called {him} {byname}, and the name stuck.
  dodger-again: |
    {name} had dodged again, and won.
    {name} had now dodged in {outings}, and was getting good at it.
  dodger-again byname!: |
    {name}, {byname}, had dodged once more.
    They shouted "{byname}" after {name}, and it was beginning to sound like praise.
  crest-hunter-again: |
    {name} had another plume for the collection.
    Having taken a crest {times}, {name} would soon be able to stuff a cushion.
  feller-again: |
    {name} had now ended {outings} with a crash, and other knights went to check their girths.
    {name} was collecting victims, and {foe} was the latest.
  feller-again byname!: |
    The chant of "{byname}" followed {name} back to the tents.
    "{byname} again," sighed the surgeon, as {name} went by.
    {name}, {byname}, had felled one more.
    {name}, {byname}, had kept the grooms in work.
  stood-firm: |
    {name} had not dodged this time, and got a cheer for it.
    Those who came to see {name} dodge had wasted their penny.
    {name} had led into the last pass and had not dodged, which silenced a few people.
  dodger-felled: |
    There had been no slipping that blow, even for {name}, {byname}.
    {name}, {byname}, had been caught at last.
  hunter-plucked: |
    {name}, a taker of crests, had this time lost {his} own.
    {name} had once taken a plume, and had now given one up.
  feller-felled: |
    {name}, who had sent others to the surgeon, now learned the way there.
    {name} had kept the surgeon busy with others, and was now a patient.
    {name} had dealt felling blows, and told {foe} later that this one was a beauty.
  feller-felled byname!: |
    {name}, {byname}, had been felled in {his} turn.
    {name}, {byname}, had been paid in {his} own coin.
    Those who had come to chant "{byname}" for {name} rolled up their banner.

# Told only for an organiser who has phrases of his own for it.
# How the winner's chance moved: from {was} to {chance} in a hundred, in the {turn} pass.
swing:
  nearly-lost: |
    After the {turn} pass <bookmakers> had given {name} up.
  rose: |
    It had turned on the {turn} pass.
  sank: |
    It had looked less likely after the {turn} pass.
  outsider: |
    Few had expected it of {name}.

# {name's} own joust has settled his place. {place} is where he ends, which the day has yet to show.
cut:
  gained: |
    {name} had climbed into the top {cut}, and could not be pushed out.
    {name} had made the top {cut} on the last day.
    {name} had won a place in {next}.
    {name} could unpack again, for a place in {next} was now certain.
  kept: |
    {name} could sleep soundly, being sure of {next}.
    {name's} place in the top {cut} was now certain.
    {name} was through, whatever anyone else might do.
    {name} had done enough to reach {next}.
    {name} had kept {his} place, and was through.
  lost: |
    {name} had missed the top {cut} after all.
    For {name} the arithmetic was cruel, and meant going home.
    {name} had had one hand on a place in {next}, and it was gone.
  fell-short: |
    The defeat ended {name's} hopes of the top {cut}.
    {name} would watch {next} from the benches.
    The sums no longer came out for {name}, who could not qualify.
    There was now no way through for {name}.
    {name's} tourney was over, and {his} squire went to see about a cart.
  despite -lost -fell-short -for-title!: |
    Though beaten, {name} had done enough, and was through.
    Even in defeat, {name} was sure of {next}.
    {name} was through in spite of the defeat.
  despite -kept -gained -for-title!: |
    The win was not enough: {name} had missed the top {cut}.
    {name} had won the joust and still could not qualify.
    Even this win could not take {name} into {next}.
  for-title -lost -fell-short!: |
    Nobody could now catch {name} at the top of the table.
  for-title -kept -gained!: |
    The title was now out of {name's} reach.
    {name} could no longer finish first.

onward:
  knockout next -draw: |
    {name} went on to {next}, and <exit>.
    <exit>, while {name} [had {next} to think of|went to make ready for {next}].
    {name} was through to {next}; <exit>.
    The win put {name} into {next}, and <exit>.
    {name} would ride again in {next}; <exit>.
  knockout next semi-finals -draw -walkover -with-series!: |
    {name} was in the final, and {foe} was one joust short of it.
    One more win would make {name} champion; for {foe} there was the thought of how near it had been.
  knockout next semi-finals -draw -walkover!: |
    {name} would ride in the final, and {foe} would always wonder.
    {name} went through to the final, with {foe's} good wishes to follow.
    The final would have {name} in it, and be the poorer without {foe}.
  third-place -draw: |
    {name} would go on the roll as third, and fourth was no disgrace to {foe}.
    Of all who came, {name} had finished third and {foe} fourth.
  teams ahead -clinched -decided: |
    {team} led, {wins}.
    The win made it {wins} to {team}, whose end of the ground let everyone know.
    Up went a banner for {team}, ahead by {wins}.
    {team} had the lead, at {wins}.
    The day now stood at {wins} in favour of {team}.
  teams level: |
    The win brought {team} level, {wins}.
    {team} had squared the day at {wins}.
    The teams were even, at {wins}.
  teams behind -decided: |
    The win was one back for {team}, who trailed by {against}.
    {team} still trailed, by {against}, but had something to shout about.
  teams clinched: |
    At {wins}, {team} could no longer be caught.
    {name} had won the day for {team}, at {wins}, and half the benches emptied on to the grass.
  teams decided ahead: |
    {team} had the day already, and now led by {wins}.
    The count was now {wins} for {team}.
  teams decided behind: |
    The win came too late to save {team}, but it made the count {against}.
  teams foe.spare -draw: |
    The win counted for nothing to the team, but it earned {name} a challenge in the tableaux.

# After the last pass, if {name's} blow in it has won the tourney or, with `clinched`, the day for {team}.
winning-blow:
  -clinched: |
    I have seen many blows struck, and shall remember <that-blow> when I have forgotten the rest.
    A whole tourney had come down to <that-blow>.
    People will claim for years that they saw <that-blow>, and those who did will not need to improve it.
    Nothing since the Parade had mattered so much as <that-blow>.
    When this tourney is sung, the song will end with <that-blow>.
    {veteran}, who finds fault with everything, could find none with <that-blow>.
    Years of cold mornings at the quintain had gone into <that-blow>.
    I can shut my eyes and see <that-blow> now.
    There are boys who saw <that-blow> and will be knights because of it.
    The weavers have already been asked what it would cost to put <that-blow> on a wall.
    A stone is to be set in the turf, to mark the place of <that-blow>.
    By midnight <that-blow> had been struck again in every tavern, with a broom.
    The old men, who say that nobody can joust nowadays, had nothing to say to <that-blow>.
    If I were allowed to keep one moment of it all, I should keep <that-blow>.
    Masters will be teaching <that-blow> to children not yet born.
    I have asked a dozen people about <that-blow>, and each of them answered with both arms.
    All the bruises and all the miles were paid for by <that-blow>.
    A pedlar is already selling splinters from <that-blow>, enough for six lances.
    The blot on this page is where I jumped at <that-blow>.
    A man near me had walked three days to be here, and said that he would have walked six for <that-blow>.
    Those who blinked will spend their lives being told about <that-blow>.
    They say that the miller, half a mile off, looked up at the sound of <that-blow>.
    In these parts, births and weddings will be dated from <that-blow>.
    Any knight here would give a year of life to have struck <that-blow>.
    The painter who has the chapel wall to do went home with <that-blow> in his head.
    I have tried three ways of describing <that-blow>, and can only wish that you had seen it.
    It was all over in less than a breath, and I could fill a book with <that-blow>.
  clinched: |
    Every knight of {team} had been leaning over the rail to see <that-blow>.
    All the hopes of {team} had ridden on <that-blow>.
    {team} will be drinking to <that-blow> for a long time.

that-blow:
  shield: |
    {name's} [last|winning|deciding] thrust
  helm: |
    {name's} [last|winning|deciding] blow
  swipe: |
    {name's} [last|winning|deciding] swipe
  -shield -helm -swipe: |
    {name's} [last|winning|deciding] stroke

# After the final. The last pass has told what the winner did first.
# Each guard has one condition that must hold, so that none is always dealt first.
ovation:
  blunt: |
    Then the rails went down and the crowd came over them, and for a while all that could be seen of {name} was one raised arm.
    {name} looked about like someone woken in a strange room, as the bells began in the town.
    The cheering went on until the herald gave up waiting for it to end, and {name} sat in the middle of it and wept.
    When it came home to {name}, {he} let the reins drop and covered {his} face with both gauntlets.
    Caps went up so thickly that they were still coming down on {name} a minute later.
    {name's} squire ran the whole length of the lists, fell over twice, and arrived unable to speak.
    The other knights began drumming on their shields, and that, more than the crowd, undid {name}.
    {name} tried to say something, found no voice, and held up {his} shield instead.
    The shout for {name} was heard, I am told, in villages three miles off.
    At last {name} got down, knelt, and laid one hand flat on the turf, as if to thank it.
    Flowers came down from the gallery until {name's} horse stood in them to the fetlocks.
    Later {name} went round the whole rail at a walk, touching every hand that reached over it.
    {name} began to laugh, helplessly, and it spread along the benches until we were all at it.
    An old woman ducked under the rope and took {name's} face in her hands, and no guard cared to stop her.
    {name} kept asking the grooms whether it was true, and they kept saying so.
    It took two squires to open {name's} right hand, which did not know that it was over.
    The boys in the trees shook the boughs until {name} was standing in a green snow.
    Someone struck up the song of {name's} own valley, and a crowd that did not know the words sang it anyway.
    {name's} people came across the field in a line, the old ones running too.
    {name} slid from the saddle, found that {his} legs would not hold, and was caught by about forty people.
    The armourer who had patched {name} all tourney sat down on his anvil and wept for joy.
    Pigeons burst from the keep at the noise, and {name} watched them go as if there were all the time in the world.
    {name} threw {his} cloak into the cheap benches, where it was shared out thread by thread.
    Strangers were embracing all round me, and in the midst of it {name} was quietly thanking a groom.
    The stamping for {name} brought a section of the stand down, and those in it went on cheering from the ground.
    {name} looked for a long time towards the hills of home, and then nodded, as if to someone there.
    The trumpeters gave up their fanfare halfway and just shouted {name's} name with the rest.
  horse -sharp: |
    {name} slid down and threw both arms round the neck of {horse}, the horse that had carried {him} through it all.
    With the whole field waiting, {name} first loosened the girth of {his} horse, {horse}, and thanked it.
    {name} pointed down at {horse} with both hands until the crowd understood, and cheered the horse.
    {name} hid {his} face in the mane of {horse}, and the good horse stood like a rock.
    From inside a gauntlet {name} produced a squashed honey cake, and {horse}, the horse, had the first prize of the day.
  cry -sharp: |
    {name} stood in the stirrups and cried "{cry}", and the whole ground cried it back.
    {name} had no breath left for "{cry}", so the crowd shouted it instead.
  sharp: |
    The cheer for {name} was slow to start, for everyone had seen what the tourney had cost, but once started it would not stop.
    {name} sent the war lances back to the cart, and hoped never to need them again.
    {name} bore the cheering with {his} head bowed, like someone standing in rain.
    {name} asked for silence, and named every knight who had bled here, and only then let the stands go.
    {name} took out the letter that was to have been sent home, and tore it across, and the crowd understood.
    The grindstone had stopped at last, and {name} stood listening to that, under all the cheering.
  heroic blunt: |
    Then every knight on the field drew sword and cried {name's} name, and the hills cried it back.
    {name} lifted {his} face to the banners, and the roar broke over {him} like the sea.
    The oldest knight present came out on his sticks, and tried to kneel to {name}, who would not let him.

runner-up:
  -unhorsed -knocked-out: |
    {foe}, who had wanted it every bit as much, pushed through the crowd and held up {name's} hand for the stands to see.
    {foe} stayed alone at the far end for a little, and then came over and said the right thing, which is harder than any joust.
    {foe} tried to slip away by the side gate, and found that the crowd had lined that road too.
    {foe} knelt, unbuckled a spur that three generations had worn, and fastened it on {name}.
    {name} would not ride the round of honour alone, and waited, before all those people, until {foe} could face it.
    {foe} looked at the board until there was no hope of its changing, and then bowed to {name}, low and long.
    {foe} kept the visor down for a little while, and we all found somewhere else to look; when it went up, there was a smile ready for {name}.
    {foe} had got as far as the gate, alone, when the whole ground began calling that name too, and would not leave off.
    {foe's} people sang on as though they had won, and {foe} stayed to hear them out.
    {foe} wept a little, without hiding it, and then went to shake {name's} hand.
    {foe} was found afterwards comforting a squire, who had taken it much worse.
    "I had nothing more," said {foe}, and {name} answered, "Nor had I," and they held each other up.
    {foe} had come within a few strides of everything, and was the first to cry {name's} name.
    When the crowd had gone, {foe} walked the length of the tilt once more, slowly, and then went in to supper.
    {foe's} father was waiting at the gate, and said nothing at all, but took the bridle as he used to when it was a pony's.
    A page offered {foe} a cloak to slip away under, and {foe} stayed and clapped.
    {foe} had been second to one knight out of all that came, and the benches stood to say so.
    That night {foe} proposed the winner's health, and got to the end without faltering.
    {foe} had a speech of thanks ready for the grooms, in case of winning, and went and made it anyway.
    The roll has no line for the knight who comes second, so I give one here to {foe}, who deserved it.
    {name} broke a sprig from the wreath, later, and {foe} wore it in to dinner.
    {foe} told the horse that it had not been to blame, and stayed a long time with one arm over its neck.
  -on-lances -lots: |
    When {foe} could be brought out again, the cheer was nearly as long as the winner's, and it was {name} who led it.
    {name} would take no wreath before going to ask after {foe}.
    {foe} had come a long way to be stopped at the last, and every head was bared for that.
    {foe's} first words, the surgeon tells me, were in praise of the blow.
    {foe} would not go to the surgeon before saluting the gallery.
    {name} carried the first cup of the victor's wine across the whole field to {foe}, and did not spill a drop.
    Second of all that field is a great thing, and in time {foe} will think so.
    {host} came down from the stand to sit a while with {foe}.
    {foe's} shield was hung over the gate beside the winner's, by order of the judges.
    The other knights formed a lane for {foe}, and lowered their lances all along it.
    {foe} came to the feast that night with a stick, and the hall rose.
    {foe} had the tent flap tied back, so as to hear the winner cheered.
    "I would ride it the same way again," said {foe}, from under a wet cloth.
    {foe} sent a squire to {name} with a cup of wine and two words: "Well struck."
    A heap of flowers grew outside {foe's} tent all evening, left by people who did not knock.
    {foe} has asked for a piece of the winner's lance, and {name} has sent the best one.
    Long after dark {name} was seen going into {foe's} tent with a jug and two cups.
    {foe's} people sang the old song anyway, softly, outside the surgeon's tent.
    Ordered to lie still, {foe} had the cot carried out, so as to be seen applauding.
    The roll has no line for the knight who falls last, so I give one here to {foe}, who deserved it.
    {foe} asked only whether it had been a good final, and was told truly that it had.
    The grooms, who see every loser, say that none ever took it better than {foe}.
    {foe's} first care was for a weeping squire, who had to be told that there would be other years.
    A child left a wooden sword on {foe's} cot, in case it should be any help.
    {name} would not sit down at the feast until {foe} had been carried in to the next chair.
    The herald, unbidden, cried {foe's} name once more, and the whole ground answered.

exit:
  -heroic: |
    {foe's} shield was taken down
    {foe's} squire started packing
    {foe} was free to enjoy the feast
    {foe} would join the experts in the stand
    {foe} had the long road home to think it over
    {foe} began to talk of next year
    {foe's} pavilion was to let
    {foe} had farewells to say
  heroic: |
    {foe} would go home with a name worth having
    {foe's} banner was furled with every honour
    {foe's} part in the tale was nobly ended
    {foe} would take the road with head high
    {foe's} shield was lifted down with both hands
  sharp -walkover!: |
    {foe's} shield was taken down
    {foe's} tourney was over
    {foe's} squire began to strike the tent
    {foe} would face no more sharp lances
    {foe's} war lances went back on the cart
  sharp on-lances!: |
    {foe} would go home alive, which was something
  walkover!: |
    nobody had a bruise to show for it

# The dice that chose the stand-in's ploys.
spare-ploys: |
  {name}, as ever, had left {his} tactics to the dice: {ploys}.
  A die in {name's} gauntlet had picked the ploys: {ploys}.
  Asked about {his} plan, {name} showed us the dice: {ploys}.
  {name's} strategy, much discussed afterwards, had come out of a dice cup: {ploys}.
  The dice had chosen for {name}, as they always do: {ploys}.
  For the record, {name} rolled for {his} ploys: {ploys}.
