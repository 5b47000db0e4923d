# How a round closes. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day alone
    still bruising same mild tied by-die all held unbeaten top-seed
    unhorsed knocked-out on-lances draw lots on-wins shared spare
  words: |
    title prize hue round next left cut group jousts lances falls passes chance
    points gap winners losers wins score favoured lady favour team place felled

tally:
  falls -bruising: |
    The day's {jousts} used up {lances} and put {falls} down.
    In all, {lances} broken in {jousts}, and {falls} carried or helped away.
    The lance-maker's bill is for {lances}; the surgeon's, for {falls} laid out.
    So much for {round}: {jousts}, {lances} in pieces, {falls} down.
  falls bruising: |
    It was a bruising day, with {falls} down in {jousts} and {lances} broken.
    The surgeon wishes it known that {falls} down in {jousts} is too many. The lance-maker, with {lances} to replace, has no complaint.
    The ground had the best of {round}, what with {falls} down and {lances} broken in {jousts}.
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
    It ran to {passes}, with an empty saddle to finish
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
  any: |
    Those who missed it are already claiming to have been there
    There will be a ballad, I am afraid

upset:
  -same -mild: |
    The upset of the round came from {name}, who had been given {chance} in a hundred against {foe}.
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
    The table is headed by {name}, on {points} and a tie-break.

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
    It took {wins}, and {he} can show you where it hurts.
    {his} {wins} will have grown to a hundred by the time {he} {gets/get} home.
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
    {his} horse, {horse}, was given a garland, and ate it.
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
