# After a joust. {name} is the winner, except in `remark` and `cut`, which may be about either.
offers:
  facts: |
    sharp blunt league knockout teams tableaux quarter-finals semi-finals final third-place re-ride
    entrant spare defender unhorsed knocked-out on-lances draw lots walkover narrow quick long shut-out
    dodged-home dodged-in-vain again revenge led-and-fell comeback by-the-crest dearly untouched
    lost-to-spare first-win run-ended streak collector still-winless climbs slips
    nearly-lost rose sank outsider gained lost kept ahead level behind
  words: |
    round next cut hue team lady favour score lances passes nth points consolation
    count when place chance was turn wins

result:
  -draw -walkover -points: |
    <verdict>.
  -draw points entrant: |
    <verdict>; <purse>.
    <verdict>. <purse>.
  -draw points spare: |
    <verdict>.
  -draw consolation spare!: |
    <verdict>; {foe} takes {consolation} for the table.
  draw points: |
    A draw, then, with {points} each and a shared bench at the surgeon's.
    The judges called it a draw and gave each {points}, to be collected on waking.
    Neither could claim it, so it was {points} apiece.
    It goes down as a draw, which is also how they went down: {points} each.
  draw -points: |
    The judges, having nobody to give it to, called it a draw.
    It was a draw, and as thorough a one as I have seen.
    A draw was declared over the two of them where they lay.
    With no one left to salute the judges, it had to be a draw.
  walkover: |
    Only {name} came, {foe} having withdrawn, and so rode the length of the tilt alone for a walkover.
    {foe} had withdrawn, and {name} accepted a walkover with as much regret as could be managed.
    There was no {foe} to answer, and {name} had a walkover, the only kind of win that needs no armourer.

verdict:
  unhorsed: |
    {name} won by a fall in the {nth} pass
    {name}, being the only one still on a horse, was declared the winner
    {name} had won in the way that needs no counting
    So {name} took it with an unhorsing
    {name} had the joust, and {foe} had the walk back
    {name} won it outright
    The judges had only to point at {name}
    An empty saddle gave the joust to {name}
    {name} was the winner, by the length of {foe}
    There is no appeal against the ground, and {name} had won
    The herald cried the victory for {name}
  unhorsed quick: |
    {name} had needed just the one pass
    It was all over in a single course, and {name} had barely warmed the saddle
    {name} won before some people had sat down
    One pass was enough for {name}
    Anyone who had bent to tie a shoe had missed {name's} victory
  unhorsed long: |
    It had taken {passes}, but {name} had won by a fall
  knocked-out: |
    {name} won by a knock-out, as {foe} was told later
    {name} had battered out a win in {passes}
    With {foe} past caring, the joust went to {name}
    {name} had won, there being no more of {foe} to hit
  on-lances narrow: |
    {name} had it by a single lance, {score}
    The judges counted {score} and gave it to {name}
    {name} edged it, {score}
    One lance was the difference, and {name} had it: {score}
    By {score}, and no more, {name} was the winner
    {name} got home by {score}
    It was close, at {score}, but it was {name's}
    The count was {score} in {name's} favour
  on-lances -narrow: |
    {name} won handsomely, {score}
    At {score} the judges had no need to confer, and {name} had won
    {name} took it by {score}, going away
    It finished {score}, a clear win for {name}
    {name} had given {foe} a lesson, {score}
    {name} ran out the winner by {score}
  on-lances long: |
    After {passes}, {name} had it at last, {score}
    It took {passes} to part them, and {name} won by {score}
    {name} had outlasted {foe}, {score} in {passes}
  lots: |
    So {name} won by lot, after {passes} had failed to settle it
  tableaux defender!: |
    {name} had won again the right to sit there
    So ended {foe's} challenge, in the {nth} exchange
    {foe} had lasted {passes}
    The field was still {name's}
    {foe's} shield was hung upside down outside the {hue} pavilion
    That was the end of {foe}, for today
    {name} remained, and {foe} did not
    The herald drew a line through {foe}
  tableaux entrant!: |
    {name} had done it, in the {nth} exchange, and {foe} was beaten
    It took the crowd a moment to believe it: {name} had beaten {foe}
  final unhorsed!: |
    So the tourney ended as the best ones do, with one knight in the saddle, and it was {name}
    No judges were needed for the final: {name} had won it with a fall
  final knocked-out!: |
    {name} had won the final, and {foe} would have to be told about it
  final on-lances!: |
    The judges counted, and counted again, since it was the final, and it came to {score} for {name}
    It was {score}, and it was over, and {name} had won the final
  unhorsed sharp -final -tableaux!: |
    The joust was {name's}, and it was announced quietly
    {name} had won by a fall, in the {nth} pass
    When the lists had been cleared, the judges gave it to {name}
    {name} had the victory, and asked first after {foe}
    It was {name's} joust, as these things are reckoned
    The herald named {name} the winner, without the usual flourish
    {name} had won, and {foe} had survived, and both were thankful
    So {name} won, at the price that sharp lances ask

purse:
  any: |
    that is worth {points}
    {points} went on the board
    the scorer wrote down {points}
    it pays {points}
  shut-out foe.entrant!: |
    the whole purse of {points} goes one way
    it is the full {points}
    {points} to the winner, and experience to the loser
    the scorer wrote down {points} and a nought
    {points}, and nothing for {foe}
    {points} for that, and no sharing
    the table is the richer by {points}, and {foe} by nothing
    {foe} gets the sympathy and {name} the {points}
    it is {points} to none
    the board shows {points}, all on one side
    the reward is {points}
    {foe} leaves with nothing, and the winner with {points}
  consolation foe.entrant!: |
    it pays {points} to {consolation}
    so it is {points}, with {consolation} for {foe}
    {points} to the winner, {consolation} to the loser
    {foe} salvages {consolation} against the winner's {points}
    the split is {points} to {consolation}
    {points} for that, and {consolation} to {foe} for turning up
    it goes down as {points} to {consolation}
    the scorer makes it {points} and {consolation}
    the purse divides {points} to {consolation}
    {foe} has {consolation} to take home, against {points}

remark:
  dodged-home: |
    Winning with a dodge is within the rules, and that is the best that can be said of it.
    {name} will point to the result; everyone else will go on pointing to the dodge.
    It was prudent, it was lawful, and nobody bought {name} a drink.
    The minstrels have been asked to end the song one pass early.
    There are two kinds of glory, and {name} has settled for the kind that can be added up.
    I record the win, and I record the dodge, and posterity may do as it likes.
  dodged-in-vain: |
    {name} thus had the shame of dodging without the profit.
    To dodge and lose anyway is to pay for the dinner and not eat it, as {name} now knows.
    {name} might as well have been brave.
  revenge: |
    The account from {when} is now closed.
    That was for {when}, as {name} was heard to explain.
    Revenge for {when}, then, and {name} did not pretend otherwise.
  again: |
    As in {when}, so now: {foe} must be getting tired of {name}.
    {name} has now done it twice, and {foe} is running out of explanations.
    The lesson of {when} had evidently needed repeating.
  led-and-fell: |
    {name} had been ahead on lances, which is small comfort to the horizontal.
    On lances {name} was winning, and will be saying so for years.
    It does not matter who leads the count, as {name} has learned, if only one can ride away.
  comeback: |
    {name} had been {count} down, and never looked as if {he} believed it.
    From {count} behind, that was well ridden.
    {foe} had led, and will lie awake over it.
    Those who tore up their wagers when {name} fell behind were seen hunting for the pieces.
    It is a good knight who can give away {count} and still win.
  by-the-crest: |
    The crest made the difference, and {name} has had it mounted.
    {foe} was beaten, in the end, by a hat.
    So much for those who say that going for the crest is vanity.
    {name} has offered to sell the crest back.
  dearly: |
    To look at the two of them you would have guessed the other way, for {name} had the more wounds.
    {name} paid for it, and went from the judges straight to the surgeon.
  untouched: |
    {foe} had not landed so much as a tap.
    {name's} armour can go back in its box without cleaning.
    Nothing had touched {name} from first to last.
    {name} left without a mark on the paint.
    For all the harm {foe} did, {name} could have ridden in a nightshirt.
  lost-to-spare: |
    There is no disgrace in losing to {foe}, people told {name}, keeping their faces straight.
    {name} has been beaten by the spare, and will hear about it at every feast until death.
    {foe} went back to the ale tent, leaving {name} to think about things.
  first-win: |
    It was {name's} first win, at the {count} time of asking.
    {name} is off the mark at last, and kissed the horse.
    So that is what winning is like; {name} thinks {he} could get used to it.
    A first victory for {name}, whose squire wept openly.
    {name} had waited until the {count} joust for a win, and made the herald say it twice.
  run-ended: |
    That ends {name's} run at {count}.
    After {count} wins together, {name} had forgotten what this felt like.
    {name's} {count} straight wins were no help at all.
    So {name} can be beaten, a fact that the other pavilions noted with interest.
  streak: |
    That makes {count} in a row for {name}.
    {name} has now won {count} running, and is becoming difficult to live with.
    With {count} straight wins, {name} is the name that nobody wants to draw.
    {count} on the trot: somebody will have to do something about {name}.
    The run goes on, and stands at {count}.
  collector: |
    {foe} is the {count} knight whom {name} has put on the ground.
    That is {name's} {count} unhorsing, and people are starting to count.
    {name} is making a collection, and {foe} is the {count} piece in it.
    {name} has unhorsed {his} {count} knight, and the others are checking their girths.
  still-winless: |
    That is {count} defeats for {name}, who is at least consistent.
    {name} has now lost all {count}, and bears it better than I would.
    Poor {name} has {count} losses, and the horse has begun to look elsewhere.
  climbs: |
    By nightfall it had lifted {name} to {place}, inside the top {cut}.
    {name} moves into the top {cut}, in {place} place.
    That puts {name} {place}, and on the right side of the line.
    When the table went up, {name} was {place}, and in the top {cut}.
  slips: |
    {name} slips to {place}, and out of the top {cut} for now.
    The evening's table had {name} down in {place}, below the line.
    It drops {name} out of the top {cut}, to {place}.

# How the winner's chance moved: from {was} to {chance} in a hundred, in the {turn} pass.
swing:
  nearly-lost: |
    After the {turn} pass <bookmakers> had given {name} just {chance} in a hundred.
    And to think that {name} was down to {chance} per cent after the {turn} pass.
    Anyone who backed {name} after the {turn} pass, at {chance} per cent, is buying tonight.
    {name's} chances had sunk to {chance} in a hundred after the {turn} pass, but nobody had told {him}.
    <bookmakers>, who had {name} at {chance} per cent after the {turn} pass, closed early.
    It was snatched from the fire, for the {turn} pass had left {name} at {chance} per cent.
  rose: |
    The {turn} pass was the hinge, taking {name} from {was} per cent to {chance}.
    <bookmakers> had seen it coming since the {turn} pass, when {name} went from {was} per cent to {chance}.
    The groundwork was laid in the {turn} pass, which raised {name's} chances from {was} in a hundred to {chance}.
    From {was} per cent, the {turn} pass had carried {name} to {chance}.
    With <bookmakers>, {name} had jumped from {was} per cent to {chance} on the {turn} pass.
  sank: |
    It had not always looked likely: the {turn} pass cut {name} from {was} per cent to {chance}.
    <bookmakers> had marked {name} down from {was} per cent to {chance} after the {turn} pass, and were sorry.
  outsider: |
    So much for <bookmakers> and their {chance} per cent.
    Not bad for a knight priced at {chance} in a hundred.
    <bookmakers> would like it known that {chance} per cent is not the same as never.

# The league's last round has settled {name's} place.
cut:
  gained: |
    When the sums were done, {name} was {place}, and through.
    For {name} the day was enough: {he} {finishes/finish} {place}, and {rides/ride} on.
    {name} had left it late, but {place} place will do.
    By evening {name} was {place}, and unpacking again.
    {name} has made the top {cut}, and not before time.
  lost: |
    {name} misses the top {cut} after all, in {place}.
    {name} ends the league {place}, having had one hand on a place in {next}.
    For {name} the arithmetic was cruel, and came out at {place}.
    {name} finishes {place}, and will watch {next} from the benches.
  kept: |
    {name} holds on in {place} place, and goes through.
    After an anxious hour with the scorer, {name} was safe in {place}.
    {name} stays in the top {cut}, at {place}.
    {name} keeps a place in the top {cut}.

onward:
  knockout next -draw: |
    {name} goes on to {next}, and <exit>.
    <exit>, while {name} must get ready for {next}.
    For {name}, {next}; <exit>.
    That puts {name} into {next}, and <exit>.
    {name} rides again in {next}; <exit>.
  knockout next semi-finals -draw -walkover!: |
    {name} is in the final, and {foe} was one joust short.
    So {name} will ride for the prize, and {foe} will always have nearly done so.
    One more win will make {name} champion; for {foe} there is only the thought of how near it was.
    {name} goes to the final, and {foe} found the breath to say good luck.
  third-place -draw: |
    Third place is {name's}, and {foe} has the distinction of being the best knight to get nothing.
    {name} finishes third, and may call it a good week.
  teams ahead: |
    {team} led, {wins}.
    That made it {wins} to {team}, and their end of the ground let everyone know.
    Up went a banner for {team}, ahead by {wins}.
    {team} had the lead, at {wins}.
    The day now stood at {wins} in favour of {team}.
  teams level: |
    That brought {team} level, {wins}.
    {team} had squared it at {wins}.
    All even again between the teams, at {wins}.
  teams behind: |
    One back for {team}, with the count at {wins}.
    {team} still trailed, {wins}, but had found their voices.
    It was {wins} from where {team} stood, which was better than it had been.
  teams foe.spare -draw: |
    It counts for nothing to the team, but it earns {name} a crack at the tableaux.
    The team gets no credit, though {name} may now challenge in the tableaux.
  final -draw -walkover: |
    {foe} got a cheer nearly as long as the winner's.
    Spare a thought for {foe}, who came all this way to hold the stirrup.
    I shall not hear a word against {foe}, who was second of them all.

exit:
  any: |
    {foe's} shield comes down from the tree
    {foe} goes home
    {foe's} squire has started packing
    {foe} is free to enjoy the feast
    {foe} joins the experts in the stand
    {foe} will have the long road home to think it over
    {foe's} pavilion is to let
    there is always next year for {foe}
  sharp -walkover: "{foe} goes home alive, which is something"
  walkover!: |
    the horse has asked for more like it
    nobody has a bruise to show for it

# The dice that chose the stand-in's ploys, for the passes that were ridden.
spare-ploys: |
  {name}, as ever, had left {his} tactics to the dice.
  {name} does not make plans, but keeps a die in {his} gauntlet.
  Asked about {his} choice of ploys, {name} showed us the die.
  {name's} strategy, much discussed afterwards, had come out of a dice cup.
  Those who saw deep cunning in {name's} ploys should know that {he} rolled for them.
  For the record, {name's} ploys were picked by the dice.
