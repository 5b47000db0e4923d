# How a round closes. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day alone
    still bruising same mild tied by-die all held unbeaten top-seed
    unhorsed knocked-out on-lances draw lots on-wins shared spare
    lesser hurt defender comeback for-title by-table by-favour quick entrant
  words: |
    title prize hue round next left cut group jousts lances falls passes chance
    points gap winners losers wins score favoured lady favour team place felled
    veteran level device

# {lances} is what the cards add up to, so a crest counts as two.
tally:
  falls lances jousts -bruising: |
    The day's {jousts} put {lances} on the board and left {falls} <laid-low>.
    The scorer counts {lances} from {jousts}, and the surgeon reports {falls} <laid-low>.
    So much for {round}: {jousts}, {lances} scored, {falls} <laid-low>.
    We saw {falls} <laid-low> today, and {lances} scored.
    My notes show {lances} to the riders' credit, and {falls} <laid-low>.
  falls lances jousts bruising -heroic -sharp: |
    The surgeon wishes it known that {falls} <laid-low> in {jousts} is too many; the scorer, with {lances} on his board, has no complaint.
  falls lances jousts bruising: |
    It was a bruising day, with {falls} <laid-low> in {jousts} and {lances} scored.
    The day saw {falls} <laid-low> and {lances} scored, and the surgeon has had no dinner.
  -falls: |
    The day's {jousts} saw {lances} scored and nobody down, and the surgeon has asked if it was something he said.
    Everyone finished {round} upright, with {lances} scored among them.

# A knight who is knocked out stays in the saddle.
laid-low:
  -knocked-out: unhorsed
  knocked-out -unhorsed: knocked out
  knocked-out unhorsed: unhorsed or knocked out

best:
  round -draw: |
    The joust of the day, for my money, was {name's} against {foe}. <why>.
    {host} sent a cup of wine each to {name} and {foe}, for the best joust of the day. <why>.
    At supper the talk was all of the joust between {name} and {foe}. <why>.
    The gallery voted {name} against {foe} the best joust of the day. <why>.
    When all else about {round} is forgotten I shall remember the joust between {name} and {foe}. <why>.
    {veteran} picks {name} against {foe} as the day's best joust. <why>.
    If you saw only one joust, I hope that it was {name's} with {foe}. <why>.
  round -draw -sharp -tableaux: |
    "That is what I keep these lists for," said {host}, of the joust between {name} and {foe}. <why>.
  round -draw heroic: |
    Of all the day's deeds, the harpers have chosen the joust of {name} and {foe}. <why>.
    Let the joust of {name} and {foe} be written in red. <why>.
    No joust this day was nobler than that of {name} and {foe}. <why>.
  draw: |
    The joust of the day was the draw between {name} and {foe}, and neither is in a state to argue.
    No other joust came near the draw between {name} and {foe}, who gave all they had and gave it to each other.

why:
  unhorsed sharp!: |
    It was terrible, and I could not look away
    I hope never to see another like it, and I would not have missed it
    It will be a long time before {foe} is rid of the marks
    The talk stops whenever {foe's} fall is mentioned
    I can still hear {foe} hit the ground
  unhorsed passes: |
    The boys have been acting out the fall ever since
    It ended as a joust should, with a crash
    People are still walking over to look at the place where {foe} landed
    People who were looking the other way are already describing the fall
  unhorsed passes -quick: |
    It lasted {passes}, with an empty saddle to finish
  knocked-out passes: |
    Of the two riders, only {name} remembers how it ended
    {foe} has had to take our word for the finish
  knocked-out hurt passes: |
    Each wounded the other, and it was {name} who could bear it longer
  foe.defender!: |
    It was the one that we had all been hoping for
    The rest were brave, but that one was won
  on-lances score: |
    Nobody fell, and nobody in the stands sat down
    It finished {score}, and I should have liked a few passes more
    A score of {score} does not tell the half of it
    Anyone can fall off a horse, but that was jousting
  passes -knocked-out: |
    Those who missed it are already claiming to have been there
  comeback passes: |
    {name} had to come from behind to win it
    The lead was {foe's} for a time, and much good it did

# {name} was the less likely to win, on the ploys that were ridden and the favours that were held.
upset:
  by-table -same -lesser: |
    The table had {name} {place} and {foe} {foe.place}, which makes {name's} win the upset of the day.
    The day's surprise was {name}, who came from {place} in the table to beat {foe}.
    {name}, lying {place}, upset {foe}, who had begun the day {foe.place}.
    Going by the table, the surprise was {name's} win over {foe}, who had stood {foe.place}.
  by-table same -lesser: |
    That joust was the day's upset too, for {name} had stood {place} in the table and {foe} {foe.place}.
    {name's} win was also the surprise of the round, since {foe} had stood {foe.place} in the table.
  by-table lesser: |
    One of the day's surprises was {name}, who came from {place} in the table to beat {foe}.
    {name}, lying {place}, sprang a surprise on {foe}, who had begun the day {foe.place}.
  by-favour same foe.lady: |
    What is more, {name} won that joust against the luck in {foe.lady}'s {foe.favour}.
  by-favour -same foe.lady: |
    {name} managed to beat both {foe} and the luck in {foe.lady}'s {foe.favour}.
  -by-table -by-favour: |
    The upset of the round was {name's} win over {foe}.

favours:
  favoured -all -name: |
    When the gallery had been picked clean, {favoured} had a favour to wear, and the rest were saying that they preferred to rely on skill.
  favoured -all name: |
    In all, {favoured} came away with favours, and none so richly as {name}, who is being looked at sideways.
    The ladies have favoured {favoured}, {name} most of all; those who got nothing call it a foolish custom.
  favoured -all heroic!: |
    So {favoured} will ride for a lady's sake, and the rest for honour alone.
  all: |
    Not one knight went without a favour, which speaks well of the ladies' charity.
  -favoured: |
    Not a single favour was worn, so whatever happens will be the knights' own doing.

# With `tied`, {level} have the leader's points.
table:
  alone -still -last-league-round: |
    {name} leads the table with {points}, and has been seen strolling past it more than once.
    At the top tonight, on {points}, is {name}.
    First place belongs to {name}, who has {points} and a great many new friends.
  alone still -last-league-round: |
    {name} stays on top, with {points}.
    There is no shifting {name}, who leads on {points}.
  alone last-league-round: |
    {name} wins the league with {points}, and the reward is to be everybody's target.
    The league ends with {name} at its head, on {points}.
  group: |
    At the top, {group} are level on {points}.
    The top of the table has {group} on {points} apiece.
  group -points: |
    The lead is shared by {group}.
  alone tied!: |
    There are {level} on {points}, with {name} first on the tie-break.
    {name} is one of {level} with {points}, and the tie-break puts {him} top.
    The table is headed by {name}, though it takes the tie-break to part {level} on {points}.
  alone heroic -last-league-round: |
    Highest of all tonight stands {name}, with {points}.
    The foremost place is {name's}, on {points}.

# {name} has the last place in the knock-out, and {foe} is the first without one.
# Where more than these two have the same points, {level} counts them all.
last-place:
  gap: |
    The last place in {next} goes to {name}, with {foe} {gap} short and staring at the board.
    {name} is the last of the top {cut}; {foe} misses by {gap}.
  tied -by-die -level: |
    {name} and {foe} finished level on points for the last place in {next}, and the tie-break gave it to {name}. Be gentle with {foe}.
    The line fell between {name} and {foe}, who had the same points, and it took the small print to put {name} through.
  by-die!: |
    At sunset the marshal threw the dice on a drumhead, for the last place in {next}. They chose {name}; {foe}, who had ridden every bit as well, was the first to offer a hand.
  -gap -tied: |
    The last place in {next} goes to {name}, just ahead of {foe}.
  tied -by-die level: |
    The line fell among {level} on the same points. The tie-break gave {name} the last place in {next}, and left {foe} just outside.

final-ahead: |
  So it will be {full} and {foe.full} in the final, and I would not miss it for a bishopric.
  The final falls to {full} and {foe.full}, who dined tonight at opposite ends of the hall.
  The final is {full} against {foe.full}, and the town has already taken sides.
  The finalists are {full} and {foe.full}, and I doubt that either will sleep.
  The herald is already practising two names for the final: {full} and {foe.full}.

team-result:
  on-wins: |
    *The day is won*, and it belongs to {winners}, by {wins}. {losers} will be paying for the wine.
    {winners} *took the day*, {wins}, and went round the lists in triumph while {losers} explained about the ground.
  on-wins heroic!: |
    *The day is won* by {winners}, {wins}, and {losers} lined the gate to do the victors honour.
  on-lances: |
    With the jousts level at {wins}, the judges counted lances, and by {score} *the day went* to {winners}.
  shared: |
    With jousts level and lances level, {winners} and {losers} *share the day*, and each side is sure that it was robbed.

# The old hand's forecast comes true: see `weather`. Each guard has one condition that must hold.
evening:
  parade: |
    Then everyone went in to dinner, friends for one night more.
    The shields are hung, the draw is made, and I advise you to get a seat away from the rail.
  blunt -parade -heroic: |
    The hammers are going in the armourers' lines, and will be until {next}.
    The grooms are out with lanterns, putting the field back together for {next}.
    There is a smell of liniment over the whole camp, and {next} still to come.
    That is all until {next}, and my candle agrees.
    In every pavilion somebody is explaining what will be different in {next}.
    The small boys have been let in to collect splinters, and the rest of us must wait for {next}.
  heroic: |
    The watch fires are lit, and by each of them someone is dreaming of {next}.
    Night has come down on the banners. Sleep well, you brave, for tomorrow brings {next}.
    The stars are out over the lists, and the deeds of {next} are still to do.
    Now the harps have the hall, until the trumpets call us to {next}.
  sun: |
    {veteran} does not trust this sun, and expects thunder for {next}.
  thunder: |
    {veteran} has looked at the sky, and advises a hood for {next}.
  rain: |
    {veteran} expects the rain to stop before {next}, and the mud to stay.
  mud: |
    With so much wet in the ground, {veteran} looks for mist by {next}.
  mist: |
    According to {veteran}, the mist will have lifted for {next}.
  cloud: |
    {veteran} has been round tightening tent ropes, for his knee tells him that {next} will be windy.
  wind: |
    {veteran} promises that the wind will blow itself out, and that {next} will be fine.
  sharp -parade: |
    There are lights burning late in the surgeon's tent, and {next} still to come.
    The grindstone has started again, for {next}, and nobody is singing.
    Those who are left have been counting each other over supper, and thinking of {next}.

champion:
  any: |
    So {full} is *champion* of {title}.
    The herald filled his chest and gave it to the four corners of the field: {full}, *champion* of {title}.
    {title} has its *champion*, and the name is {full}.
    Let the roll show {full} as *champion* of {title}.
    I write it with a full heart: the *champion* is {full}.
    Many came to ride, and one is *champion*: {full}.
    The trumpets sounded once more, for a *champion*, {full}.
    From today {full} may be styled *champion*, and I am the first to do it in ink.
    The mason is cutting it over the gate already: {full}, *champion*.
    {full} came here a challenger, and leaves as *champion*.
    <champion-banner>.
    Riders are on every road tonight with the same news, that {full} is *champion*.
    I have kept a little red ink for this line: {full}, *champion* of {title}.
    The beacons are alight from here to the sea, for the new *champion*, {full}.
    Ask any child in the county who is *champion*, and you will be told: {full}.
    The judges have set their seals to it, and {full} stands *champion*.
    The old roll has a new *champion* at the foot of it: {full}.
    Hats off, then, to {full}, our *champion*.
    The bells have been telling it since the last joust, and I can only agree: {full} is *champion*.
    One shield hangs over the high table tonight, that of the *champion*, {full}.
    It is proclaimed at the market cross that {title} is won, and its *champion* is {full}.
    Whoever opens this book in a hundred years, know that our *champion* was {full}.
    The wreath has found its wearer: {full} is *champion*.
    To {full}, then, the name of *champion*, for as long as anyone remembers {title}.
    The question that brought us all here has its answer, and the *champion* is {full}.
    Three times the herald asked who was *champion*, and three times the crowd told him: {full}.
    At sunset, before all the people, {full} was named *champion*.
    Drink, wherever you are reading this, to {full}, *champion* of {title}.
  tableaux!: |
    The {hue} shield is down, and {full} is *champion* of {title}.
    {full} did what was thought impossible, and stands *champion* of {title}.

champion-banner: |
  The banner with the {device} flies over the keep, for {full} is *champion*

# Each guard has two conditions that must hold, so that none is always dealt first.
road:
  wins entrant: |
    It took {wins}, and {name} can show you where it hurts.
    {name} has {wins} to show for the tourney, and the bruises that go with them.
    {name's} {wins} will have grown to a hundred by the time the story gets home.
    Behind the title lie {wins}, and a horse that deserves a rest.
    It took {wins} to earn the title, and no one grudges it.
    The herald needed two breaths to get through the champion's {wins}.
    There were {wins} in all, and not one was a gift.
    The champion's squire has {wins} notched on a stick, and will show it to anyone.
    I have looked back through these pages, and find {wins} to the champion's name.
    The minstrels have {wins} to fit into one ballad, and are asking for more wine.
    It was done with {wins}, one at a time, each of which might have gone the other way.
    A ribbon was tied to the champion's lance for each of the {wins}.
    The bell was tolled once for each of {name's} {wins}, and the crowd counted aloud.
    The champion's armour came here smooth, and has been through {wins} since.
    The roll will say {wins}, and leave out the early mornings.
    The champion can remember every stride of the {wins}, and nothing of the crowning.
    [Tonight|At the feast] we [drink to|toast] each of the {wins}, and I [fear|tremble] for my [head|handwriting].
    There is no short way to a title, and this one took {wins}.
  wins unbeaten -knockout-event -teams-event: |
    {name} had {wins} and no defeats, and there is no arguing with that, though people will.
    Nobody beat {name}, from the first day to the last.
    League and all, not one opponent had the better of {name}.
    I have searched my notes for a defeat, and there is none.
    The scorer has no losses to enter against {name}, and has ruled a line through the space.
    To win a tourney is rare, and to do it without losing a joust is rarer.
  wins place: |
    {name} came out of the league {place}, and saved the best for when it counted.
    The league had {name} {place}, which shows what leagues know.
    From {place} in the table {name} rose to the very top.
    Those who marked {name} down for finishing the league {place} have been answered.
    {name} qualified {place}, and has been climbing ever since.
    The table said {place}, and {name} took it as an opening offer.
    Let every knight who lies {place} in a league remember where {name} began.
    {name} was only {place} when the league closed, and nobody was writing ballads then.
  wins top-seed: |
    First in the league and first at the last, {name} has left the rest nothing to say.
    {name} topped the table and then proved it right.
    It is hard to win a league and harder to go on winning, and {name} did both.
    From the end of the league {name} was the knight to beat, and nobody put {him} out.
    The league is often wrong about these things, but it was right about {name}.
  wins heroic!: |
    By {wins} the title was won, and each of them would have made a lesser name.
    The chronicle records {wins}, and those who saw them will need no chronicle.
    Through {wins} {name} came to this height, and never asked for an easier road.

homage:
  entrant: |
    The crowd carried {name} twice round the lists, armour and all, and dropped {him} only once.
    The beaten knights lined the way to the hall with lances raised, and most of them meant it.
    The minstrels had a verse about {name} before the wine was poured.
    {veteran} says that he has seen a better champion, but cannot remember when.
    Two babies in the town are to be named after {name}, and so is a calf.
    At the feast {name} served the grooms with {his} own hands.
    The bells rang for {name} until the ringers gave out.
    No innkeeper within ten miles will take {name's} money.
    {name} slipped out of the feast early, and was found asleep in the stable, still in the wreath.
    The farrier has nailed one of {name's} cast horseshoes over his door.
    The fountain in the square ran with wine for {name}, or with something like it.
    {name} paid the surgeon's bill for the whole field.
    The townspeople took the horses from a cart and pulled {name} up to the castle themselves.
    An oak is to be planted at the end of the lists where {name} waited to ride.
    The cook has made {name} in marchpane, and nobody likes to start on the head.
    {name} has written home, four words, and would not tell me which.
    The pages have drawn straws for the honour of cleaning {name's} armour.
    {veteran} shook {name's} hand, and said, "That will do," which he has never said before.
    There was dancing in the lists until dawn, and {name} was not allowed to sit down.
    {name's} gauntlets are to hang in the chapel, beside those of a saint.
  lady: |
    {lady} says that she knew all along, and would like her favour back to frame.
    {name} offered {lady} her favour back, and she would not hear of it.
    {lady} was given the seat beside the champion at the feast, and has not stopped smiling.
    {name} laid the wreath in {lady}'s lap for a moment, and said that half of it was hers.
    Every lady in the gallery now remembers having nearly given {name} a favour, but it was {lady} who gave one.
    {name} opened the dancing with {lady}, limping, and neither seemed to notice.
  horse: |
    {name's} horse, {horse}, was given a garland, and ate it.
    {horse}, the champion's horse, has been promised a summer in the water meadows.
    A cheer was called for {name's} charger, {horse}, and was the loudest of the evening.
    So many hairs have been begged from the tail of {name's} horse, {horse}, that a guard has been set on the stable.
    The champion's horse, {horse}, was led into the hall for the toast, and behaved better than some of the guests.
    {name} has refused a manor in exchange for {his} horse, {horse}, without asking where the manor was.
    The champion's horse, {horse}, had a bucket of ale and slept through the bells.
  motto: |
    By nightfall {name's} motto, "{motto}", was chalked on every wall in town.
    The whole town now greets you with the champion's motto, "{motto}".
    The toast at the feast was {name's} own motto: "{motto}".
    I hear that a boat on the river has already been named "{motto}", after the champion's motto.
  heroic!: |
    The beaten knights bore {name} to the hall on their own shields.
    From hill to hill the bonfires carried {name's} fame, until the night was red with it.
    At the feast {name} served the grooms with {his} own hands, and was the greater for it.
    {name's} shield will hang in the great hall for as long as there is a wall to bear it.

prize:
  prize: |
    Then {name} pulled off a gauntlet, which took some time, and received the prize: "{prize}".
    To {name}, with the thanks of everyone who had a bet on, goes the prize: "{prize}".
    The steward unrolled the deed of gift, and it said: "{prize}".
    The herald read out the reward: "{prize}".
    {name} takes home what was promised: "{prize}".
    Before everyone, the prize was made over: "{prize}".
    And so {name} has what every knight came for: "{prize}".
    This was the champion's due: "{prize}".
    It remained only to award the prize, which the proclamation gives as "{prize}".
    {name} had to be reminded that there was a prize as well: "{prize}".
    With the wreath goes the prize: "{prize}".
    The treasurer, with visible pain, signed away the prize: "{prize}".
    A drum was beaten, and the winnings were declared: "{prize}".
    For the record, and for the envious, {name} has won this: "{prize}".
    All those lances were broken for honour, and also for this: "{prize}".
    The terms of the tourney were then honoured to the letter: "{prize}".
    {name's} squire has taken charge of the prize, listed as "{prize}".
    Two judges witnessed the award, which reads: "{prize}".
    Nor does the champion go away empty-handed, the prize being "{prize}".
    The crowd wanted to hear the prize again, and was told: "{prize}".
    I copy the prize from the notice on the gate: "{prize}".
    Last came the prize itself, to a cheer of its own: "{prize}".
    What was offered on the first day is {name's} now: "{prize}".
    The steward's accounts will show one item out, to {name}: "{prize}".
  -prize: |
    The prize is the glory, which does not rust and cannot be pawned.
    {name} takes home a wreath and the right to bring this up for ever.
    {name} has the honour of it, and asked for nothing else.
  prize heroic!: |
    Then {name} received the victor's due: "{prize}".
    To the glory was added the prize: "{prize}".

no-champion:
  held: |
    No challenger was left. {name} waited a decent time, took down the {hue} shield, and rode away. {name} *holds the field*, and there is no champion.
    And so {name} *holds the field*. The wreath goes back in its box, and a number of knights will begin training for next year, as soon as they can walk.
  -held: |
    There being nobody left to claim it, the tourney ends without a champion, and the marshal has gone to lie down.

farewell:
  -heroic: |
    Here ends the chronicle of {title}, and whatever is wrong in it is the fault of the ink.
    The pavilions are coming down, and the sheep are being let back on the field.
    That is all of it, as I saw it; the grass will come back, and so, I expect, shall we.
    My ink is nearly out, and there is just enough to wish all who rode a safe road home.
    Tomorrow the carpenters take down the tilt, and I shall be sorry to hear them.
    Every year I swear that this is my last tourney, so I shall see you at the next.
    The last carts are on the road, and I can hear singing from them.
    I have set down every blow as it fell, and if you wish that you had been here, I have done my work.
    The field is empty now, but for two boys on a hurdle, with bean poles, running the whole thing again.
    {veteran} has already asked me to keep him a place next year, and I have said that I will if he does the same for me.
    The torches are out in the lists, and somebody has left a lance leaning on the rail, as if for the morning.
    In a month there will be nothing here but a long strip where the grass grows greener.
    I walked the tilt tonight, and picked up a splinter with paint on it, and shall use it to keep my place in this book.
    Knights who came here as strangers are leaving in threes and fours, arguing about the road.
    The armourer has put out his fire, and for the first time since the Parade I can hear the owls.
    They are calling me in to the feast, and for once I have nothing left to write.
    The herald has lost his voice, the surgeon has run out of thread, and I am at the foot of my last page.
    By the gate a squire is asking everyone when the next one is, and I should like to know myself.
    The ferryman says that every knight looks back from the middle of the river, and I expect that I shall too.
    So the shields go back on their walls, each with a dent that will need explaining for years.
    I came meaning only to count lances, and find that I shall miss every one of these people.
    {veteran} was the last to leave the rail, and patted it as he went.
    Someone has chalked "next year" on the scorer's board, and the scorer has let it stay.
    The moon is up over the empty benches, and I am going to sit here a little longer.
    There is one glove on the gallery floor, one horseshoe in the lists, and no more to tell.
    The banners are folded, the debts are mostly paid, and it was a good tourney.
    I sand this page, and shut the book, and my ears are still ringing.
    If you pass this meadow in winter, stop a moment, for it was not always so quiet.
  heroic: |
    I close the book, with honour to every knight named in it.
    Here ends {title}. The lances are broken and the riders will grow old, but what was done here is done for ever.
    Go home, you brave, by your several roads, and let those who meet you stand aside.
    The banners are furled, but while this page lasts they fly.
    Let those who come after read these names aloud, and ride the better for it.
    The grass will cover the hoofprints by spring. It will not cover the story.
