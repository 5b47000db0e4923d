# How a round opens and closes. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day
    alone still bruising same mild tied by-die all held unbeaten top-seed
    unhorsed knocked-out on-lances draw lots on-wins shared spare
  words: |
    title prize hue round next left cut race knights red blue group jousts lances falls passes chance
    points gap winners losers wins score favoured lady favour team place felled

weather:
  sun: |
    The sun came up like a polished shield and stayed that way.
    There was not a cloud from one side of the sky to the other, and the armour could be seen from three parishes.
    It was the kind of bright morning that makes people enter tourneys.
    A hard, clear sun stood over the lists, and the seats in the shade went for double.
  rain: |
    It rained, not violently, but like something that has been paid by the day.
    The rain set in before dawn, and the banners hung like washing.
    We had rain, which gets into armour at the neck and leaves by the heel.
    A steady rain fell on the just, the unjust and, in particular, the scorer's table.
  wind: |
    A wind got up in the night and had every banner standing out like a plank.
    It blew so hard that the herald's announcements were enjoyed chiefly in the next village.
    The day came in on a gusty west wind, which is no friend to anyone holding twelve feet of pole.
    The pavilions strained at their ropes all morning, in a wind that smelled of the sea.
  mist: |
    Mist lay on the meadow, and from either end of the tilt the other had to be taken on trust.
    The river had sent up a mist, in which the pavilions floated like lamps.
    We woke to a white mist, full of the coughing of invisible horses.
    A mist came down at dawn and never quite made up its mind to leave.
  mud: |
    The night's downpour had passed, leaving a clean sky and a field like porridge.
    It had stopped raining, but the ground had not been told.
    The going was soft, said the marshal, from somewhat lower down than usual.
    After a wet night the lists were mud to the fetlock, and the laundresses were seen rubbing their hands.
  cloud: |
    The sky was the colour of an old helmet, with no wind and no glare: perfect jousting weather.
    It was a still, grey day, on which every shield looked freshly painted.
    Low cloud sat on the hills and left the knights nothing to blame.
    The day was dull overhead, and would have to get its colour from below.
  thunder: |
    Thunder walked about the hills all day, and nobody in armour cared to be the tallest thing in the field.
    The air was thick and yellow, with a storm somewhere behind it, and the horses knew.
    Black clouds were piling up in the south, grumbling like a losing side.
    It was close and heavy, with thunder about, and tempers to match.

crowd:
  merry: |
    The crowd had come to enjoy itself, and had brought a piper.
    It was a holiday in the town, and the whole place had walked out with baskets.
    Everyone was in a good humour, even those who had paid for seats.
  rowdy: |
    The ale tent had opened early, and the cheap benches were already giving advice.
    The apprentices were in, and the marshal had doubled the ropes.
    It was a loud crowd, and armed with fruit.
  drowsy: |
    There had been a feast the night before, and the stands winced at every trumpet.
    The crowd had the stunned look of people who were dancing four hours ago.
    The benches filled slowly, with a good deal of yawning.
  knowing: |
    The old hands had taken the rail early, and were agreeing that it was all better in their day.
    It was a crowd of good judges, the kind that applauds a well-carried lance and ignores the juggler.
    Every retired squire in the province had come to find fault.
  partisan: |
    The crowd had sorted itself into camps, with ribbons, and a rope had been put between them.
    Everyone had brought a favourite, and a low opinion of everyone else's.
    Rival songs were being sung from opposite stands, to the same tune.
  final-day: |
    Every bench had been sold twice, and both owners had come.
    The shops were shut, the mill was stopped, and the gaol had been let out on its honour.

day:
  parade: |
    So opened {title}, with {knights} come to show themselves to the ladies, the judges and each other. No blows are struck at a Parade, and it is the last time that they will all look so well.
    {title} began, as is proper, with the Parade: {knights}, not a dent among them, and every one privately certain of the prize. I took my seat under the gallery and wrote them down as they came.
    I have chronicled a good many tourneys and sworn each time that it was the last, and here I am at {title}, with a new pen and {knights} to describe.
  league first-round -last-league-round: |
    Today the talking stopped. The field of {knights} began level, a state of affairs that could not last.
    This was {round}, when nobody has lost yet and every plan is still a good one.
  league -first-round left: |
    It was {round}, with {left} to follow, and the table beginning to mean something.
    By {round} the knights have had a look at each other, and the excuses are wearing in nicely.
    {round} brought {knights} back to the lists, some more willingly than others.
    With {left} still to come after this, nobody was safe and few would admit to being doomed.
    The herald proclaimed {round}, and the armourers, who had been up all night, went to bed.
  last-league-round cut: |
    It was the last round of the league, with only {cut} places beyond it, and knights who cannot sign their names were doing sums in the dust.
    After today all but {cut} would be spectators, and the pavilions were very quiet.
  last-league-round -cut: |
    This was the last round of the league, and whatever anyone had been saving, it was time to spend it.
  knockout -quarter-finals -semi-finals -final-day: |
    There were {knights} in {round}, under the simplest rule in the sport: lose, and go home.
    {round} offers no second chances, and {knights} had been told so.
    The shields of {knights} hung on the tree by the gate, and a boy stood ready with a ladder.
  quarter-finals league-event: |
    We had come to the quarter-finals, with {knights} in the running and no more use for points: one wins, and the other packs.
  quarter-finals: |
    In the quarter-finals, {knights} were each three wins from the prize and one slip from the road home.
    The quarter-finals, then: {knights}, and from here a single bad moment is the end of it.
  semi-finals -first-round: |
    The semi-finals are the cruellest round, since everyone in them has begun to imagine things.
    Only {knights} remained, and the field behind the lists was all pale squares where pavilions had been.
  final-day: |
    It was the last day of {title}. People had slept at the rail to keep their places, and there were boys in every tree.
    For the final the whole country seemed to have come; they stood on carts, on walls and on each other.
  teams: |
    Today it was {red} against {blue}, the names drawn in pairs from two cups, and each knight riding for the honour of people whom they met yesterday.
    The pavilions of {red} faced those of {blue} across the lists, and the two cups stood ready on the judges' table.
  tableaux: |
    Overnight a great {hue} pavilion had appeared at the end of the lists, and nobody had seen it put up. Those who won their jousts had earned the right to knock: one pass with the lance, then maces until somebody drops.
    Now for the tableaux de bataille, in which the winners are rewarded by being sent, one at a time, against the worst thing that the organisers could find. It is one pass with lances, and after that maces.
  semi-finals first-round: |
    With only {knights} in the field we began at the semi-finals, and nobody had far to go.

# The event's own customs.
custom:
  parade sharp: |
    This tourney is fought to the outrance, with sharpened steel, and the surgeon has brought an assistant and a saw.
    The lances stacked by the gate have war points on them. People kept glancing that way and lowering their voices.
  -parade sharp: |
    The grindstone had been going since dawn.
    The chaplain had been round the pavilions, and nobody had sent him away.
    Once again the points were sharp, and a cart of clean sand stood by.
    There is less joking before a day of sharp lances, and what there is is worse.
    Several knights had left letters with their squires.
    The surgeon had laid out his things on a cloth, in order of size.
  first-round race!: |
    There is no set number of passes here: they ride until one leads with {race} or more, or somebody falls.
  first-round blunt wounds-carry -race: |
    Wounds do not heal between rounds at this tourney, so that every bruise is an investment for somebody else.

byes:
  alone: |
    {name} had a bye, and bore it bravely.
    The draw spared {name}, who watched from a cushion.
  group: |
    Byes went to {group}, who tried to look disappointed.
    The draw let {group} off with byes.

departed:
  alone: |
    There was a gap in the row of pavilions where {name} had been.
    {name} has left us, and the reasons given in the ale tent grow more interesting by the hour.
    We shall see no more of {name}, whose shield was taken down without ceremony.
  group: |
    The camp was the emptier for the loss of {group}.
    Carts had been heard in the night, and by morning we were without {group}.

# What the odds assume follows this.
odds-note: |
  I quote the bookmakers as I go.
  A word on the wagers.
  You will find the betting set down with each joust.
  The odds are from the slates behind the stand.
  As to the betting, I pass on what I was told.
  I give the odds for those who like to lose money scientifically.
  The bookmakers have asked me to print their small writing.

tally:
  falls -bruising: |
    The day's {jousts} used up {lances} and put {falls} down.
    In all, {lances} broken in {jousts}, and {falls} carried or helped away.
    The lance-maker's bill is for {lances}; the surgeon's, for {falls} laid out.
    So much for {round}: {jousts}, {lances} in pieces, {falls} down.
  falls bruising: |
    It was a bruising day, with {falls} down in {jousts} and {lances} broken.
    The surgeon wishes it known that {falls} down in {jousts} is too many. The lance-maker, with {lances} to replace, has no complaint.
    The ground had the best of {round}, what with {falls} down and {lances} broken in only {jousts}.
  -falls: |
    The day's {jousts} saw {lances} broken and nobody down, so that the surgeon has asked if it was something he said.
    Everyone finished {round} upright, at a cost of {lances}.

best:
  -draw: |
    The joust of the day, for my money, was {name's} against {foe}. <why>.
    If you saw only one, I hope it was {name} and {foe}. <why>.
    My joust of the day is {name's} defeat of {foe}. <why>.
    The one that they were arguing over at supper was {name} against {foe}. <why>.
    The gallery gave the honours of the day to {name} and {foe}. <why>.
    When the rest of {round} is forgotten I shall remember {name} and {foe}. <why>.
  draw: |
    The joust of the day was that of {name} and {foe}, neither of whom saw the end of it.
    Nothing else came near {name} and {foe}, who gave all they had and gave it to each other.

why:
  unhorsed sharp!: |
    It was terrible, and I could not look away
    I hope never to see another like it, and I would not have missed it
    Both will carry the marks, and both may be proud of them
  unhorsed: |
    It ended as a joust should, with a crash
    It had {passes} in it, and an empty saddle to finish
    People who were looking the other way are already describing the fall
    I have seen falls for forty years, and would not have missed that one
  knocked-out: |
    It was a plain, honest hammering, and only one of them remembers it
    It takes a good knight to be hit that often, and a better one to do the hitting
  on-lances: |
    Nobody fell, and nobody in the stands sat down
    It was {passes} of honest work, and {score} at the end of them
    A score of {score} does not tell the half of it
    Anyone can fall off a horse, but that was jousting
  lots: It had length, if nothing else

upset:
  -same -mild: |
    The upset of the round was {name's}, who had been given {chance} in a hundred against {foe}.
    The bookmakers' worst moment was {name} beating {foe}, at {chance} per cent.
    For a surprise we had {name}, who turned a {chance} per cent chance into a win over {foe}.
    Nobody defied longer odds than {name}, rated at {chance} per cent before meeting {foe}.
    The day's upset belongs to {name}: {chance} in a hundred, and {foe} beaten anyway.
  mild!: |
    The nearest thing to an upset was {name}, at {chance} per cent, beating {foe}.
    The bookmakers had a quiet day, their worst upset being {name's} win over {foe} at {chance} per cent.
    For upset of the round I can offer only {name}, who had {chance} in a hundred against {foe}.
    There were no miracles, though {name} beat {foe} from {chance} per cent, and that is the upset of the round.
  same: |
    It was the upset of the round as well, {name} having started at {chance} per cent.
    That it was also the day's upset, at {chance} in a hundred, did it no harm.
    No winner had started at longer odds, either: {chance} per cent.

favours:
  favoured -all -name: |
    When the gallery had been picked clean, {favoured} had a favour to wear, and the rest were saying that they prefer to rely on skill.
  favoured -all name: |
    In all, {favoured} came away with favours, and none so richly as {name}, who is being looked at sideways.
    The ladies have favoured {favoured}, {name} most of all; the others say that it is a foolish custom.
  all: |
    Not one knight went without a favour, which speaks well of the ladies' charity.
  -favoured: |
    Not a single favour was worn, so whatever happens will be the knights' own fault.

table:
  alone -still -last-league-round: |
    {name} leads the table with {points}, and has been seen strolling past it more than once.
    At the top tonight, on {points}, is {name}.
    The lead passes to {name}, who has {points} and a great many new friends.
  alone still -last-league-round: |
    {name} stays on top, with {points}.
    There is no shifting {name}, who leads on {points}.
  alone last-league-round: |
    {name} wins the league with {points}, for which the reward is to be everybody's target.
    The league ends with {name} at its head, on {points}.
  group: |
    The lead is shared by {group}, on {points}.
    On {points}, {group} sit together at the top, with no great warmth.
    Nothing separates {group}, who lead with {points}.
  alone tied!: |
    {name} is top with {points}, though it takes the tie-break to say so.
    {name} is not alone on {points}, but the tie-break puts {him} first.
    The table is headed by {name}, on {points} and the small print.

# {name} has the last place in the knock-out, and {foe} is the first without one.
last-place:
  gap: |
    The last place in {next} goes to {name}, with {foe} {gap} short and staring at the board.
    {name} scrapes into the top {cut}; {foe}, {gap} behind, does not.
  tied -by-die: |
    {name} and {foe} finished level on points for the last place, and the tie-break gave it to {name}. Be gentle with {foe}.
    The line fell between {name} and {foe}, who had the same points; it took the small print to put {name} through.
  by-die!: |
    Nothing in the rules could part {name} and {foe} for the last place, so a die did, and it chose {name}.
  -gap -tied: |
    The last place in {next} goes to {name}, just ahead of {foe}.

final-ahead: |
  So it will be {full} and {foe.full} for the prize, and I would not miss it for a bishopric.
  That leaves {full} and {foe.full}, who dined tonight at opposite ends of the hall.
  The final is {full} against {foe.full}. Get your bets on, and your ploys in.

team-result:
  on-wins: |
    *The day is won*, and it belongs to {winners}, by {wins}. {losers} will be paying for the wine.
    {winners} *took the day*, {wins}, and carried each other round the lists while {losers} explained about the ground.
  on-lances: |
    With the jousts level at {wins}, the judges counted lances, and by {score} *the day went* to {winners}.
  shared: |
    Jousts level, lances level: {winners} and {losers} *share the day*, and each is sure that it was robbed.

evening:
  parade: |
    Then everyone went in to dinner, friends for the last time.
    The shields are hung, the draw is made, and I advise you to get a seat away from the rail.
  -parade: |
    The hammers are going in the armourers' lines, and will be until {next}.
    I am going to find some supper, and shall be back for {next}.
    The grooms are out with lanterns, putting the field back together for {next}.
    There is a smell of liniment over the whole camp. On to {next}.
    That is all until {next}, and my candle agrees.
    The small boys have been let in to collect souvenirs, and the rest of us must wait for {next}.
    In every pavilion somebody is now explaining what they will do differently in {next}.
  -parade sharp: |
    There are lights burning late in the surgeon's tent, and {next} still to come.

champion:
  any: |
    So {full} is *champion* of {title}.
    The herald filled his chest and gave it to the four corners of the field: {full}, *champion* of {title}.
  tableaux!: |
    The {hue} pavilion is empty, and {full} is *champion* of {title}.
    Where the others failed or never got their turn, {full} stands *champion* of {title}.

road:
  wins: |
    It took {wins}, and {he} can show you where each of them hurts.
  wins unbeaten: |
    {he} had {wins} and no defeats, and there is no arguing with that, though people will.
  wins place: |
    {he} came out of the league only {place}, and saved the best for when it counted.
    The league had {him} {place}, which shows what leagues know.
  wins top-seed: |
    First in the league and first at the last, {he} {has/have} left the rest of them nothing to say.
  wins felled: |
    {his} road here ran through {wins}, and {he} left {felled} lying beside it.

homage:
  any: |
    The crowd carried {him} twice round the lists, armour and all, and dropped {him} only once.
    The beaten knights lined the way with lances raised, and most of them meant it.
  lady: |
    {lady} says that she knew all along, and would like her {favour} back to frame.
  horse: |
    {horse} was given a garland, and ate it.
  motto: |
    By nightfall "{motto}" was chalked on every wall in town.

prize:
  prize: |
    Then {name} knelt, which took some time, and received the prize: {prize}.
    And to {name}, with the thanks of everyone who had a bet on, goes the prize: {prize}.
  -prize: |
    The prize is the glory, which does not rust and cannot be pawned.
    {name} takes home a wreath and the right to bring this up for ever.

no-champion:
  held: |
    No challenger was left. {name} waited a decent time, turned, and rode into the {hue} pavilion, and in the morning there was only a ring of dead grass. {name} *holds the field*, and there is no champion.
    And so {name} *holds the field*. The prize goes back in its box, and a number of knights have begun training for next year, as soon as they can walk.
  -held: |
    There being nobody left to claim it, the tourney ends without a champion, and the marshal has gone to lie down.

farewell: |
  Here ends the chronicle of {title}. Whatever is wrong in it is the fault of the ink.
  The pavilions are coming down, and the sheep are being let back on the field. I have said that this was my last tourney, and I shall see you at the next.
  That is the whole of it, as I saw it. The grass will come back, and so, I expect, shall we.
