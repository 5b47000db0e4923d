# After a joust, in the past tense. {name} is the winner, except in `remark` and `cut`, which may be about either.
offers:
  facts: |
    sharp blunt league knockout teams tableaux quarter-finals semi-finals final third-place re-ride
    entrant spare defender unhorsed knocked-out on-lances draw lots walkover narrow quick long shut-out
    dodged-home dodged-in-vain again revenge led-and-fell comeback by-the-crest dearly untouched
    lost-to-spare first-win run-ended streak collector still-winless climbs slips
    nearly-lost rose sank outsider gained lost kept ahead level behind
  words: |
    round next cut hue team lady favour score lances passes nth points consolation
    count when place chance was turn wins ploys

result:
  -draw -walkover -points: |
    <verdict>.
  -draw points entrant: |
    <verdict>; <purse>.
    <verdict>. <purse>.
  -draw points spare: |
    <verdict>.
  -draw consolation spare!: |
    <verdict>; {foe} took {consolation} for the table.
  draw points: |
    A draw, then, with {points} each and a shared bench at the surgeon's.
    The judges called it a draw and gave each {points}, to be collected on waking.
    Neither could claim it, so it was {points} apiece.
    They had gone down together, and so it went down as a draw, with {points} each.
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
    The fall made {name} the winner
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
    {name} won by the odd lance, {score}
    {name} won narrowly, {score}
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
    The bout was {name's}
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
    that was worth {points}
    {points} went on the board
    the scorer wrote down {points}
    it paid {points}
  shut-out foe.entrant!: |
    all {points} went one way
    that earned the full {points}
    the winner got {points}, and the loser experience
    the scorer wrote down {points} and a nought
    it was worth {points}, with nothing for {foe}
    there were {points} for that, and no sharing
    the win was worth {points}
    it was good for {points}
    it counted for {points}
    the board showed {points}, all on one side
    the reward was {points}
    it paid {points}, and {foe} left with nothing
  consolation foe.entrant!: |
    it paid {points} to {consolation}
    that meant {points}, with {consolation} for {foe}
    the winner took {points} and the loser {consolation}
    {foe} salvaged {consolation} against the winner's {points}
    the split was {points} to {consolation}
    it earned {points}, and {foe} kept {consolation}
    it went down as {points} to {consolation}
    the scorer made it {points} to {consolation}
    the purse was divided, {points} to {consolation}
    {foe} had {consolation} to take home, against the winner's {points}

remark:
  dodged-home: |
    Winning with a dodge is within the rules, and that is the best that can be said of it.
    {name} pointed to the result, and everyone else to the dodge.
    It was prudent, it was lawful, and nobody bought {name} a drink.
    The minstrels were asked to end the song one pass early.
    There are two kinds of glory, and {name} had settled for the kind that can be added up.
    I record the win, and I record the dodge, and posterity may do as it likes.
  dodged-in-vain: |
    {name} thus had the shame of dodging without the profit.
    To dodge and lose anyway is to pay for the dinner and not eat it, as {name} found.
    {name} might as well have been brave.
  revenge: |
    That settled the account from {when}.
    That was for {when}, as {name} was heard to explain.
    Revenge for {when}, then, and {name} did not pretend otherwise.
  again: |
    It had gone the same way in {when}, and {foe} was getting tired of {name}.
    {name} had done it again, and {foe} was running out of explanations.
    The lesson of {when} had evidently needed repeating.
  led-and-fell: |
    {name} had been ahead on lances, which was small comfort now.
    On lances {name} had been winning, and said so to anyone who would listen.
    It does not matter who leads the count, as {name} learned, if only one can ride away.
  comeback: |
    {name} had been {count} down, and never looked as if {he} believed it.
    From {count} behind, that was well ridden.
    {foe} had led, and lay awake over it.
    Those who tore up their wagers when {name} fell behind were seen hunting for the pieces.
    It takes a good knight to give away {count} and still win.
  by-the-crest: |
    The crest had made the difference, and {name} sent it to be mounted.
    {foe} was beaten, in the end, by a hat.
    So much for those who say that going for the crest is vanity.
    {name} offered to sell the crest back.
  dearly: |
    To look at the two of them you would have guessed the other way, for {name} had the more wounds.
    {name} paid for it, and went from the judges straight to the surgeon.
  untouched: |
    {foe} had not landed so much as a tap.
    Nothing had touched {name} from first to last.
    For all the harm {foe} did, {name} could have ridden in a nightshirt.
  lost-to-spare: |
    There is no disgrace in losing to {foe}, people told {name}, keeping their faces straight.
    {name} had been beaten by the spare, and was not allowed to forget it.
    {foe} went back to the ale tent, leaving {name} to think about things.
  first-win: |
    It was {name's} first win, at the {count} time of asking.
    {name} was off the mark at last, and kissed the horse.
    So that was what winning was like; {name} thought {he} could get used to it.
    It was a first victory for {name}, whose squire wept openly.
    {name} had waited until the {count} joust for a win, and made the herald say it twice.
  run-ended: |
    That ended {name's} run of wins at {count}.
    After {count} wins together, {name} had forgotten what this felt like.
    {name's} {count} straight wins were no help at all.
    {name} could be beaten after all, a fact that the other pavilions noted with interest.
  streak: |
    That made {count} in a row for {name}.
    {name} had now won {count} running, and was becoming difficult to live with.
    With {count} straight wins, {name} was the knight whom nobody wanted to draw.
    With {count} on the trot, {name} was becoming a problem.
    {name's} run of wins now stood at {count}.
  collector: |
    {foe} was the {count} knight whom {name} had put on the ground.
    It was the {count} time that {name} had emptied a saddle.
    {name} was making a collection, and {foe} was the {count} piece in it.
    {name} had unhorsed {his} {count} knight, and the others went to check their girths.
  still-winless: |
    That made {count} defeats for {name}, who was at least consistent.
    {name} had now lost all {count}, and bore it better than I would.
    Poor {name} had {count} losses, and the horse had begun to look elsewhere.
  climbs: |
    By nightfall {name} had climbed to {place}, inside the top {cut}.
    {name} moved up to {place}, and above the line.
    That put {name} {place}, and on the right side of the line.
    When the table went up, {name} was {place}, and in the top {cut}.
  slips: |
    {name} slipped to {place}, and out of the top {cut} for now.
    The evening's table had {name} down in {place}, below the line.
    The defeat dropped {name} out of the top {cut}, to {place}.
  untouched -defender: |
    {name's} armour could go back in its box without cleaning.
    {name} left without a mark on the paint.

# How the winner's chance moved: from {was} to {chance} in a hundred, in the {turn} pass.
swing:
  nearly-lost: |
    After the {turn} pass <bookmakers> had given {name} just {chance} in a hundred.
    And to think that {name} was down to {chance} per cent after the {turn} pass.
    Anyone who backed {name} after the {turn} pass, at {chance} per cent, bought the drinks that night.
    {name's} chances had sunk to {chance} in a hundred after the {turn} pass, but nobody had told {him}.
    <bookmakers>, who had {name} at {chance} per cent after the {turn} pass, closed early.
    It was snatched from the fire, for the {turn} pass had left {name} at {chance} per cent.
  rose: |
    The {turn} pass had been the hinge, taking {name} from {was} per cent to {chance}.
    <bookmakers> had seen it coming since the {turn} pass, when {name} went from {was} per cent to {chance}.
    The groundwork had been laid in the {turn} pass, which raised {name's} chances from {was} in a hundred to {chance}.
    It had turned on the {turn} pass, when {name} went from {was} per cent to {chance}.
    The {turn} pass had lifted {name's} chances from {was} per cent to {chance}.
  sank: |
    It had not always looked likely: the {turn} pass cut {name} from {was} per cent to {chance}.
    <bookmakers> had marked {name} down from {was} per cent to {chance} after the {turn} pass, and were sorry.
  outsider: |
    So much for <bookmakers> and their {chance} per cent.
    Not bad for a knight priced at {chance} in a hundred.
    <bookmakers> let it be known that {chance} per cent is not the same as never.

# The league's last round has settled {name's} place.
cut:
  gained: |
    When the sums were done, {name} was {place}, and through.
    For {name} the day was enough: {he} finished {place}, and rode on.
    {name} had left it late, but {place} place would do.
    By evening {name} was {place}, and unpacking again.
    {name} had made the top {cut}, and not before time.
  lost: |
    {name} missed the top {cut} after all, in {place}.
    {name} ended the league {place}, having had one hand on a place in {next}.
    For {name} the arithmetic was cruel, and came out at {place}.
    {name} finished {place}, and would watch {next} from the benches.
  kept: |
    {name} held on in {place} place, and went through.
    After an anxious hour with the scorer, {name} was safe in {place}.
    {name} stayed in the top {cut}, at {place}.
    {name} kept a place in the top {cut}.

onward:
  knockout next -draw: |
    {name} went on to {next}, and <exit>.
    <exit>, while {name} had to get ready for {next}.
    {name} was through to {next}, and <exit>.
    That put {name} into {next}, and <exit>.
    {name} would ride again in {next}; <exit>.
  knockout next semi-finals -draw -walkover!: |
    {name} was in the final, and {foe} was one joust short.
    {name} would ride for the prize, and {foe} would have to watch.
    One more win would make {name} champion; for {foe} there was only the thought of how near it had been.
    {name} went through to the final, with {foe's} good wishes to follow.
  third-place -draw: |
    Third place was {name's}, and {foe} had the distinction of being the best knight to get nothing.
    {name} finished third, and could call it a good week.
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
    {team} had closed the gap, but still trailed by {wins}.
  teams foe.spare -draw: |
    It counted for nothing to the team, but it earned {name} a crack at the tableaux.
    The team got no credit, though {name} could now challenge in the tableaux.

# After the final.
ovation:
  -sharp: |
    Then the rails went down and the crowd came over them, and for a while all that could be seen of {name} was one raised arm.
    {name} pulled off {his} helm and looked about, like someone woken in a strange room. Then the noise arrived, and the bells of the town on top of it.
    The cheering went on until the herald gave up waiting for it to end, and {name} sat in the middle of it and wept without concealment.
  sharp: |
    The cheer was slow to start, for everyone had seen what the tourney had cost, but once started it would not stop. {name} bore it with {his} head bowed.
    {name} handed the war lance down to a squire and said that {he} would not be wanting it again. Only then did the stands let go.

runner-up:
  -unhorsed -knocked-out: |
    {foe} was the first to reach the winner, and held up {name's} hand for the stands to see. I shall not hear a word against {foe}.
    {foe} sat alone at the far end for a little, and then rode over and said the right thing, which is harder than any joust.
  -on-lances -lots: |
    When {foe} could be brought out again, the cheer was nearly as long as the winner's, and it was {name} who led it.
    {name} would take no wreath before going to ask after {foe}, who had come so far to be stopped at the last.

exit:
  any: |
    {foe's} shield came down from the tree
    {foe} went home
    {foe's} squire started packing
    {foe} was free to enjoy the feast
    {foe} joined the experts in the stand
    {foe} had the long road home to think it over
    {foe's} pavilion was to let
    {foe} began to talk of next year
  sharp -walkover: "{foe} went home alive, which was something"
  walkover!: |
    the horse asked for more like it
    nobody had a bruise to show for it

# The dice that chose the stand-in's ploys.
spare-ploys: |
  {name}, as ever, had left {his} tactics to the dice: {ploys}.
  {name} does not make plans, but keeps a die in {his} gauntlet, and it said {ploys}.
  Asked about {his} choice of ploys, {name} showed us the dice: {ploys}.
  {name's} strategy, much discussed afterwards, had come out of a dice cup: {ploys}.
  Those who saw deep cunning in {name's} ploys should know that {he} rolled for them: {ploys}.
  For the record, {name's} ploys were picked by the dice: {ploys}.
