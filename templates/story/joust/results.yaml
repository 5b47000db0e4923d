# After a joust, in the past tense. {name} is the winner, except in `remark` and `cut`, which may be about either.
offers:
  facts: |
    sharp blunt league knockout teams tableaux quarter-finals semi-finals final third-place re-ride
    entrant spare defender unhorsed knocked-out on-lances draw lots walkover narrow quick long shut-out
    dodged-home dodged-in-vain again revenge led-and-fell comeback by-the-crest dearly untouched
    lost-to-spare first-win run-ended streak collector still-winless climbs slips
    nearly-lost rose sank outsider gained lost kept ahead level behind
    unridden forfeit with-series with-purse hurt for-title despite fell-short clinched decided first-defeat stood-firm
    named-dodger named-crest-hunter named-feller dodger-again crest-hunter-again feller-again
    dodger-felled hunter-plucked feller-felled shield helm swipe
  words: |
    round next cut hue team lady favour score lances passes nth points consolation
    count when place chance was turn wins ploys
    device field veteran byname times victims against

result:
  -draw -walkover: |
    <verdict>.
  -draw points entrant with-purse!: |
    <verdict>; <purse>.
  draw -unridden: |
    The judges called it a draw, and {name} and {foe} were cheered off together.
    It was a draw, and {name} and {foe} shook hands on it in the surgeon's tent.
    A draw was declared, for neither {name} nor {foe} had held anything back.
    Neither {name} nor {foe} could claim it, so it went down as a draw.
  draw unridden: |
    It was a draw.
  walkover: |
    {foe} having withdrawn, {name} rode the length of the tilt alone for a walkover.
    {foe} had withdrawn, and {name} took the walkover with a salute to the empty end.
    There was no {foe} to answer, and {name} had a walkover.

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
  unhorsed: |
    {name} [won|had won|took it] by a fall
    The [joust|victory|bout] was {name's}, with no need to count
    {name} had won by a fall, and <cheered>
    {name} [won|had won|took] it outright, and <cheered>
    The judges had only to [point at|nod to] {name}
    An empty saddle [gave|handed] the joust to {name}
    The fall made {name} the [winner|victor]
    The herald [cried|proclaimed|gave] the victory [for|to] {name}, who <cheered>
    It was {name's} joust, and {he} <cheered>
    {name} had the [field|lists] to {himself}, and <cheered>
    The fall settled it in {name's} favour
  unhorsed quick: |
    {name} had needed [just the one pass|a single course|only one run]
    {name} had won in a single [course|pass], and <cheered>
    {name} had won before some people had sat down
    One [pass|course] had been enough for {name}
    {name} had won before {his} horse had begun to sweat
  unhorsed heroic: |
    {name} had won as the old champions won, by a fall
    The victory was {name's}, and a nobler stroke we may not see today
    {name} held the field alone, and the trumpets told the town so
    It was {name's} joust, won fairly and won outright
  on-lances heroic: |
    {name} had prevailed by {score} over a worthy foe
    By {score} the honour was {name's}, and every lance of it was earned
    The judges gave it to {name}, {score}, and praised them both
  unhorsed long: |
    It had taken {passes}, but {name} had won by a fall
    After {passes}, {name} had finally ended it
  knocked-out: |
    {name} had won by a knock-out, and <cheered>
    {name} had battered out a win in {passes}
    With {foe} unable to go on, the joust went to {name}
    Blow by blow, {name} had worn {foe} down
    The marshal stopped it there, and gave it to {name}
  on-lances narrow: |
    {name} [had it|took it|won] by a single lance, {score}
    The judges [counted|made it|had it] {score} [and gave it to|for|in favour of] {name}
    {name} [edged it|just had it|scraped home], {score}
    {name} won [by the odd lance|narrowly], {score}, and <cheered>
    At {score}, {name} [had done just enough|was the winner]
    It was [close|tight|a near thing], at {score}, but it was {name's}
    The [count|tally|board] [was|stood at] {score} in {name's} favour
    One lance [decided it|made the difference|separated them]: {score} to {name}
    By {score}, the [joust|verdict|day] went to {name}, who <cheered>
    {name} had won by {score}, and <cheered>
  on-lances -narrow: |
    {name} won [handsomely|clearly|with room to spare], {score}
    At {score} the judges had no need to confer, and {name} had won
    {name} took it by {score}, and <cheered>
    It finished {score}, a [clear|sound|handsome] win for {name}
    {name} had outridden {foe} by {score}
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
    {foe's} shield was hung outside the {hue} pavilion
    {name} remained, and {foe} did not
    The herald drew a line through {foe's} name
  tableaux entrant -unridden!: |
    {name} had done it, in the {nth} exchange, and {foe} was beaten
    It took the crowd a moment to believe it: {name} had beaten {foe}
  final unhorsed -unridden!: |
    So the tourney ended with one knight in the saddle, and it was {name}
    No judges were needed: {name} had won the final with a fall
    {name} reached the end of the lists, turned, and saw that it was over
    The marshal threw down his baton, and the final was {name's}
    With one stroke {name} had won everything
    A riderless horse went by the gallery, and behind it came {name}, the winner
    {name} had done it, and by the blow that nobody can dispute
    The judges laid down their tallies unread, for {name} had won
    In {passes} {name} had won the greatest joust of {his} life
    {name} was still holding the stump when the herald cried {his} name
  final knocked-out -unridden!: |
    {name} had won the final, though {foe} had never yielded
    The marshal ran in with his arms spread, and the final was {name's}
    It had taken everything that {name} had, and it was enough
  final on-lances -unridden!: |
    The judges counted twice, and both times it came to {score} for {name}
    It was {score}, and it was over, and {name} had won the final
    The scorer turned his board to the stands: {score}, for {name}
    {score}: by that much the final was {name's}
    The eldest judge rose and pointed his staff at {name}, the winner by {score}
    {name} had to ask a squire for the count, and was told {score}, and that {he} had won
    After {passes} the herald could give it out at last, {score} to {name}
    Both turned to the judges, who gave it to {name} by {score}
    The tallies were carried up to {host}, who read out {score} and the name of {name}
    Nobody needed the board to know that {name} had it, {score}
  unhorsed sharp -final -tableaux -unridden!: |
    The joust was {name's}, and it was announced quietly
    {name} had won by a fall, in the {nth} pass
    When the lists had been cleared, the judges gave it to {name}
    {name} had the victory, and asked first after {foe}
    The herald named {name} the winner, without the usual flourish
    {name} had won, and did not look glad of it
    {name} had won, and there was little cheering

# What the winner did next. It must not name the foe.
cheered:
  any: |
    rode [off|out|back] to [cheers|applause|a roar|loud applause]
    [dipped|lowered] {his} [shield|head] to {host}
    found {his} [squires|friends|people] waiting at the gate
    [pulled|dragged] off {his} helm, [laughing|grinning|breathless]
    [tossed|threw] a gauntlet to the [crowd|benches|boys on the wall]
    [left|quit] the lists at a [canter|walk|trot]
    [acknowledged|answered] the [cheers|applause] with a [nod|wave|bow]
    took a [slow|full] turn of the lists
    shook hands [all along|along] the rail
    stood in the stirrups to [wave|salute]
  horse: |
    gave the credit to {his} horse, {horse}
    [called for|sent for|ordered] [oats|an apple] for {his} horse, {horse}
  lady: |
    [went straight|rode over|turned first] to thank {lady}
    [held up|lifted|showed] the {favour} to {lady}
  cry: |
    [gave|let out] a shout of "{cry}" for the crowd
  spare!: |
    went back to the ale tent
    looked a little apologetic
    handed in the borrowed lance
    wandered off in search of dinner
  sharp -spare!: |
    rode out at a walk
    made no show of it

# The loser's moment. {name} has lost to {foe}.
parting:
  unhorsed: |
    {name} got up [unaided|without help|by {himself}] and [saluted|bowed to|raised a hand to] {foe}.
    <tended>, and {he} [left|walked off|went out] to [warm|kind|generous] applause.
    {name} [sat|knelt|lay] in the [grass|lists] a moment, then [asked after the horse|called for {his} shield|waved to show that all was well].
    {name} [limped|walked|went] across to [shake|take|clasp] {foe's} hand.
    {foe} [came back|dismounted|turned back] to [help {name} up|give {name} a hand up|see {name} on {his} feet].
    {name} was up before the [squires|grooms] arrived, [brushing off turf|looking for {his} horse|feeling {his} ribs].
    "Well [struck|hit|ridden]," said {name}, when {he} had the breath.
    The benches clapped {name} all the way to the gate.
    {name} [picked up|collected|gathered up] {his} own shield and carried it out.
    {veteran} said afterwards that few would have stayed up where {name} fell.
    It was some time before {name} could stand, and {he} used it to thank the grooms.
    {name} left on foot, with a squire under each arm and {his} head high.
    {name} stood a while over the mark in the turf, working out what had gone wrong.
    {name} would not leave until {he} had bowed to the gallery.
  unhorsed horse: |
    {name's} horse, {horse}, [came back|trotted back|returned] and [stood over|nosed at] {him} until {he} rose.
    {name's} first question was whether {his} horse, {horse}, was hurt.
    {name} led {his} charger, {horse}, out by the bridle, talking to it.
  unhorsed lady: |
    {name} [brushed|wiped] the dirt from {lady}'s {favour} before seeing to anything else.
    {lady} sent a page to ask after {name}.
  heroic: |
    {name} had ridden without fear, and the knights at the gate saluted {him} for it.
    {host} rose to let {name} know that there was no shame in such a defeat.
    {name} had given all there was to give, and left with {his} honour whole.
    {foe} would accept no cheer until {name} had had one too.
    Those who know the art spoke as warmly of {name} as of the winner.
  unhorsed jest: |
    {name} got up by stages, and asked what day it was.
    {name} was helped away, explaining that the horse had moved.
    The surgeon held up three fingers, and {name} got it on the second try.
  knocked-out: |
    <tended>, and the stands did not sit until {he} stirred.
    {name} had never left the saddle, and had to be lifted from it.
    {name} woke in the surgeon's tent, and asked for another lance.
    It had taken every wound that {name} could bear, and the crowd knew it.
    {foe} walked beside the litter that took {name} away.
  sharp -on-lances -lots -foe.defender!: |
    <tended>.
  -unhorsed -knocked-out: |
    {name} [rode over|crossed the lists|came across] to [shake|take|clasp] {foe's} hand.
    {name} [saluted|bowed to] the judges and [made no complaint|did not argue|rode quietly out].
    {name} left [still in the saddle|upright|unbowed], and was [cheered|applauded] for it.
    {name} [sat|stayed] a while at the end of the lists, [looking at the board|going over it|with {his} visor down].
    {name} [promised|offered] {foe} a cup of wine [that evening|at supper], and a return some day.
    {name} went [straight|directly] back to the quintain.
    {name} [patted|thanked] {his} horse, and rode out.
    {veteran} had a word of [comfort|advice] for {name} at the gate.
    {name} handed {his} lance to a squire and thanked {foe} for the joust.
    There was a cheer for {name}, who raised a hand in thanks.
  on-lances narrow: |
    One more lance would have brought {name} level.
    {name} had been [only a lance behind|a single lance short], and [took it well|bore it bravely|managed a smile].
    {name} asked the judges to count again, and accepted the answer.
  on-lances hurt: |
    {name} went off to have the surgeon look at the damage.
    {name} was hurt, and needed help to dismount.
  on-lances horse: |
    {name} rubbed down {his} horse, {horse}, before speaking to anyone.
  on-lances lady: |
    {lady} applauded {name} as warmly as if {he} had won.
  foe.defender!: |
    The other challengers carried {name} back themselves.
    {name} had stood up to more than most would dare, and was cheered all the way to the surgeon.
    {foe} did not watch as {name} was taken away.
    "Hits like a falling gate," {name} reported, when {he} could speak.
  spare!: |
    {name} took the defeat cheerfully.
    {name} wished {foe} luck with the real opponents.
    {name} said that it had been a pleasure, and seemed to mean it.
    {name}, having done what was asked, went to find some dinner.
    {name} had a word of advice for {foe} afterwards, as {he} {has/have} for everyone.

# The points, for an organiser who has phrases of his own for them.
purse: |
  that was worth {points}
  {points} went on the board

remark:
  dodged-home: |
    {name} had finished with a dodge, which the rules allow and the benches remember.
    {name} pointed to the result, and everyone else to the dodge.
    The dodge was prudent and lawful, and {name} would be hearing about it.
    {name} had kept a lead by dodging, and saw nothing to apologise for.
    The dodge had done its work, whatever the gallery thought of it.
    People would be watching for a dodge the next time {name} rode.
  dodged-home final!: |
    {name} had taken the lead and then kept it with a dodge, with the whole world watching.
    {name} had sealed the win with a dodge.
    Some will say that a final should not end on a dodge; none of them has faced {foe's} lance.
    {name} had earned a lead, and had had the nerve to defend it by not striking.
    {name} had ended the tourney with a dodge, and made no apology.
  dodged-in-vain: |
    {name} had paid the price of a dodge and not had the profit.
    The dodge had cost {name} a blow of {his} own, and saved nothing.
    {name} had tried a dodge, and it had not been enough.
  revenge: |
    {name's} account from {when} was settled.
    "That was for {when}," said {name}.
    {name} had waited since {when} for this revenge.
    The debt from {when} was cleared, and {name} looked lighter for it.
    {name} had learned something from losing in {when}, and had used it.
  again: |
    {name} had won in {when} too, and {foe} had still found no answer.
    {name} had beaten {foe} again, as in {when}.
    {foe's} revenge for {when} would have to wait.
  led-and-fell: |
    {name} had been ahead on lances, which was small comfort now.
    On the count {name} had been winning, right up to the last blow.
    {name} had had the lead, and lost it all in a stride.
  comeback: |
    {name} had been {count} down, and had kept {his} head.
    {name} had ridden well to win from {count} behind.
    {foe} had led, and {name} had simply refused to accept it.
    Those who gave up on {name} when {he} fell behind were now cheering loudest.
    {name} had given away {count} and still won.
    {name} had come from behind to win.
  by-the-crest: |
    The crest had made the difference, and {name} carried it off to {his} tent.
    {name} had gambled on the crest, and it had won {him} the joust.
    Without the crest {name} would not have won.
  by-the-crest -final: |
    {name} tied the captured plume to {his} bridle, where later opponents would see it.
  dearly: |
    {name} had more wounds than the loser.
    {name} had paid for the win, and went from the judges straight to the surgeon.
  untouched: |
    {name} had not taken so much as a tap.
    Nothing had touched {name} from first to last.
    {name} had not once been hit.
  untouched -defender: |
    {name} left without a mark on the paint.
    {name's} armourer would have no dents to beat out.
  lost-to-spare: |
    {name} was not the first good knight to be caught out by {foe}.
    It was hard on {name} to lose to a rider with nothing to gain.
    {foe} apologised to {name} afterwards, and offered some advice.
    {name} had taken the stand-in seriously, and it had not been enough.
  first-win: |
    It was {name's} first win, at the {count} time of asking, and every bench stood for it.
    {name} was off the mark at last, and kissed the horse.
    {name} had a first victory at last, and {his} squire wept openly.
    {name} had waited until the {count} joust for a win, and asked the herald to say it again.
    Knights came out of their tents to cheer {name's} first win.
    {name} had a victory at last, and had earned it by never giving up.
    The scorer smiled as he wrote down {name's} first win.
    {name} had never been cried the winner here before, and sat still to listen.
    {name's} luck had turned at the {count} attempt.
    {name's} losing run was over, and {his} friends made sure that the whole camp knew.
  first-defeat: |
    After {count} wins, {name} had met with a first defeat.
    {name} had been beaten at last, after {count} wins.
    {name} had not lost here before.
    {name's} unbeaten record had ended at {count} jousts.
    Nobody had beaten {name} until now, and the news ran round the tents.
    The crowd gave {name} a long cheer for the {count} wins that had gone before.
  run-ended: |
    {name's} run of wins had ended at {count}.
    After {count} wins running, {name} had been stopped.
    {name} had won {count} running before this defeat.
  streak: |
    The win made {count} in a row for {name}.
    {name} had now won {count} running.
    With {count} straight wins, {name} was a knight to be feared.
    {name's} run of wins now stood at {count}.
    {name} had {count} victories now without a break.
  collector: |
    For the {count} time, {name} had put an opponent on the ground.
    It was the {count} time that {name} had emptied a saddle.
    {name} had won {his} {count} joust by a fall, and other knights went to check their girths.
    {name's} squire cut the {count} notch in the tent pole, one for each fall.
  still-winless: |
    {name} now had {count} defeats, but had never ridden as if beaten.
    {name} had now lost all {count} of {his} jousts.
    A win still would not come for {name}, and the benches groaned in sympathy.
    {name} was without a win after {count} jousts, but made no complaint.
    No one was cheered out more kindly than {name}, who had yet to win.
  climbs: |
    {name} has climbed to {place}, which would be enough to go through.
    {name} moves up to {place}, and above the line.
    The day's work lifts {name} into {place} place.
  slips: |
    {name} slips to {place}, and out of the top {cut} for now.
    {name} is down to {place}, below the line.
    It was a costly day for {name}, who drops to {place}.
  named-dodger: |
    {name} had now dodged in more than one joust, and the benches had a name for {him}: {byname}.
    Someone shouted "{byname}!" as {name} rode out, and the name stuck.
  named-crest-hunter: |
    With another plume in hand, {name} had a new name in the camp: {byname}.
    The squires started calling {name} {byname}, on account of the crests.
  named-feller: |
    {name} had now struck down more than one opponent, and the benches found {him} a name: {byname}.
    The grooms had seen {name} fell opponents, and coined a name: {byname}.
    "{byname}!" somebody bawled, counting {name's} victims, and the name stuck.
  dodger-again: |
    {name} had dodged again, and won again.
    The dodge had now served {name} {times}.
  dodger-again byname!: |
    {name}, {byname}, had dodged once more.
    {foe} had known why {name} is called {byname}, and it had made no difference.
    {name} had now dodged {times}, and the name of {byname} was beginning to sound like praise.
  crest-hunter-again: |
    {name} had another plume for the collection.
    {name} had now ridden off with a crest {times}.
  feller-again: |
    {name} had now struck down {victims}.
    {foe} joined the list of those whom {name} had felled.
  feller-again byname!: |
    {name} had lived up to the name of {byname}.
    The chant of "{byname}" went up for {name}.
    {name}, {byname}, had felled one more.
    Nobody needed to ask why {name} was called {byname}.
  stood-firm: |
    {name} had not dodged this time, and the benches gave {him} credit for it.
    Those who came to see {name} dodge had seen {him} ride straight instead.
    {name} had met every lance head on, which silenced a few people.
  dodger-felled: |
    {name}, {byname}, had slipped other lances, but not this one.
    {name}, whom the benches call {byname}, had been caught at last.
  hunter-plucked: |
    {name}, a taker of crests, had this time lost {his} own.
    {name} had taken a plume in this tourney, and had now given one up.
  feller-felled: |
    {name} had felled others, and had now been felled in turn.
    This time it was {name} who needed the surgeon.
    {name} knew a good stroke from having given several, and told {foe} so later.
  feller-felled byname!: |
    Even {name}, {byname}, could be felled.
    {name}, whom the benches call {byname}, had been paid in {his} own coin.
    The benches that had named {name} {byname} were silent until {he} moved.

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
    {name} had left it late, but was through.
    {name} had won a place in {next}.
    {name} could unpack again, for a place in {next} was now certain.
  kept: |
    {name} was safe, and would ride in {next}.
    {name's} place in the top {cut} was now certain.
    {name} was through, whatever anyone else might do.
    {name} had done enough to reach {next}.
    {name} had kept {his} place, and was through.
  lost: |
    {name}, who had begun the day with a place in sight, was out.
    {name} had dropped out of the top {cut} for good.
    {name} had had one hand on a place in {next}, and it was gone.
  fell-short: |
    {name's} hopes of the top {cut} were over.
    {name} would watch {next} from the benches.
    {name} had too few points, and was out.
    There was now no way through for {name}.
    {name's} tourney was over.
  despite -lost -fell-short -for-title!: |
    Though beaten, {name} had done enough, and was through.
    Even in defeat, {name} had the points to reach {next}.
    {name} was through in spite of the defeat.
  despite -kept -gained -for-title!: |
    The win was not enough: {name} had missed the top {cut}.
    {name} had won, but had too few points, and was out.
    The win had come too late to take {name} into {next}.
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
    {name} would ride for the prize, and {foe} would not.
    {name} went through to the final, with {foe's} good wishes.
    The final would have {name} in it, and be the poorer without {foe}.
  third-place -draw: |
    Third place was {name's}, and fourth was no disgrace to {foe}.
    {name} finished third, and could go home proud of it.
  teams ahead -clinched -decided: |
    {team} led, {wins}.
    The win made it {wins} to {team}, and their end of the ground let everyone know.
    Up went a banner for {team}, ahead by {wins}.
    {team} had the lead, at {wins}.
    The day now stood at {wins} in favour of {team}.
  teams level: |
    The win brought {team} level, {wins}.
    {team} had squared the day at {wins}.
    The teams were even, at {wins}.
  teams behind -decided: |
    The win was one back for {team}, who trailed by {against}.
    {team} trailed, by {against}, but had found their voices.
  teams clinched: |
    At {wins}, {team} could no longer be caught.
    {name} had won the day for {team}, at {wins}, and their benches emptied on to the grass.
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
    All the days of riding had come down to <that-blow>.
    People will claim for years that they saw <that-blow>, and those who did will not need to improve it.
    Nothing in the whole tourney had mattered so much as <that-blow>.
    For a breath nobody stirred, as if the whole ground were still watching <that-blow>.
    When this tourney is sung, the song will end with <that-blow>.
    {veteran} was on his feet, and had no word to say against <that-blow>.
    Years of practice had gone into <that-blow>.
  clinched: |
    Every knight of {team} had been leaning over the rail, and <that-blow> brought them all to their feet.
    All the hopes of {team} had ridden on <that-blow>.
    {team} will be drinking to <that-blow> for a long time.

that-blow:
  shield: |
    {name's} last straight thrust
    {name's} winning drive at the shield
  helm: |
    {name's} last high thrust
    {name's} winning blow to the helm
  swipe: |
    {name's} last great swipe
    {name's} winning swipe
  -shield -helm -swipe: |
    {name's} winning stroke

# After the final.
ovation:
  -sharp: |
    Then the crowd came over the rails, and for a while all that could be seen of {name} was one raised arm.
    {name} pulled off {his} helm and looked about, as the bells began in the town.
    The cheering outlasted the herald's patience, and {name} sat in the middle of it and wept.
    {name} let the reins drop and covered {his} face with both gauntlets.
    Caps went up so thickly that {name} rode back through a shower of them.
    {name's} squire ran the whole length of the lists and fell over twice on the way.
    The beaten knights began drumming on their shields, and {name} turned to salute them first.
    {name} tried to speak, found no voice, and held up {his} shield instead.
    The shout for {name} was heard, I am told, in villages three miles off.
    {name} dismounted, knelt, and laid one hand flat on the turf.
    Flowers came down from the gallery until {name's} horse was standing in them.
    For a breath there was no sound at all, and then every voice there was shouting for {name}.
    {name} rode the whole circuit at a walk, touching the hands that reached over the rail.
    {name} laughed aloud inside the helm, and we could hear it from the stand.
  -sharp horse: |
    {name} slid down and threw both arms round the neck of {his} horse, {horse}.
    Before anyone could reach {him}, {name} had loosened the girth of {his} horse, {horse}, and thanked it.
  -sharp cry: |
    {name} stood in the stirrups and cried "{cry}", and the whole ground cried it back.
  sharp: |
    The cheer was slow to start, for everyone had seen what the tourney had cost, but once started it would not stop.
    {name} handed the war lance down to a squire and said that {he} would not be wanting it again.
    {name} bore the cheering with {his} head bowed.
    {name} asked for silence, and named every knight who had bled here.

runner-up:
  -unhorsed -knocked-out: |
    {foe} was the first to reach the winner, and held up {name's} hand for the stands to see.
    {foe} sat alone at the far end for a little, and then rode over and said the right thing.
    {foe} had gone the whole distance, and left to a cheer that a champion might envy.
    {foe} unbuckled a spur and gave it to {name} to remember the day by.
    {name} would not ride the round of honour without {foe} alongside.
    {foe} looked once at the board, and then bowed to {name}, low and long.
    I shall not hear a word against {foe}, who was in it to the last stride.
    {host} called {foe} back from the gate, to be thanked before everyone.
    {foe's} people sang on as though they had won, and {foe} stayed to hear them out.
    {foe} wept a little, without hiding it, and then went to hold {name's} stirrup.
  -on-lances -lots: |
    When {foe} could be brought out again, the cheer was nearly as long as the winner's.
    {name} would take no wreath before going to ask after {foe}.
    {foe} had come a long way to be stopped at the last, and the whole ground stood in silent honour.
    {foe's} first words, the surgeon tells me, were in praise of the blow.
    {foe} insisted on being carried past the gallery, and saluted it from the litter.
    {name} sent {foe} the first cup of the victor's wine.
    Second of all that field is a great thing, and in time {foe} will think so.
    {host} came down from the stand to sit a while with {foe}.
    {foe's} shield was hung over the gate beside the winner's, by order of the judges.
    The other knights formed a lane for {foe}, and lowered their lances as the squires came through.

exit:
  any: |
    {foe's} shield was taken down from the board
    {foe} was cheered to the gate for the last time
    {foe's} squire began to strike the tent
    {foe} wished the winner well before leaving
    {foe} took a seat in the stand to see how it would end
    {foe} had the long road home to think it over
    {foe} was already talking of next year
    {foe} went round the camp to say farewell
    {foe's} tourney ended with a salute from the judges
  sharp -walkover!: |
    {foe's} shield was taken down from the board
    {foe} would ride no more here
    {foe's} tourney was over
    {foe's} squire began to strike the tent
  walkover!: |
    nobody had a bruise to show for it

# The dice that chose the stand-in's ploys.
spare-ploys: |
  {name}, as ever, had left {his} tactics to the dice: {ploys}.
  {name} keeps a die in {his} gauntlet, and it had said {ploys}.
  Asked about {his} plan, {name} showed us the dice: {ploys}.
  {name's} ploys had come out of a dice cup: {ploys}.
  The dice had chosen for {name}, as they always do: {ploys}.
  For the record, {name} rolled for {his} ploys: {ploys}.
