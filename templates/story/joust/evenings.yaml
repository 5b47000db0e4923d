# How a round closes. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day alone
    still bruising same mild tied by-die all held unbeaten top-seed
    unhorsed knocked-out on-lances draw lots on-wins shared spare
    comeback for-title by-table by-favour
  words: |
    title prize hue round next left cut group jousts lances falls passes chance
    points gap winners losers wins score favoured lady favour team place felled
    veteran level device

# {lances} is what the cards add up to, so a crest counts as two.
tally:
  falls -bruising: |
    The day's {jousts} put {lances} on the board and {falls} down.
    The scorer counts {lances} from {jousts}, and the surgeon {falls} down.
    So ended {round}: {jousts}, {lances} scored, {falls} down.
    We saw {falls} struck down today, and {lances} scored.
    My notes show {lances} to the riders' credit, and {falls} felled.
  falls bruising: |
    It was a bruising day, with {falls} down in {jousts} and {lances} scored.
    The surgeon has had {falls} through his hands from {jousts}, while the scorer marked up {lances}.
    It was a hard day on saddles: {falls} went down, for {lances} scored.
  -falls: |
    The day's {jousts} saw {lances} scored and nobody down.
    Everyone finished {round} upright, with {lances} scored among them.

best:
  -draw: |
    The joust of the day, for my money, was {name's} against {foe}. <why>.
    {host} sent a cup of wine each to {name} and {foe}, for the best joust of the day. <why>.
    At supper the talk was all of the joust between {name} and {foe}. <why>.
    The gallery's choice for the best joust was that of {name} and {foe}. <why>.
    When the rest of {round} is forgotten I shall remember the joust of {name} and {foe}. <why>.
    {veteran} picks {name} against {foe} as the best joust that he saw. <why>.
  -draw -sharp: |
    "That is what I built these lists for," said {host}, of the joust between {name} and {foe}. <why>.
  draw: |
    The joust of the day was that of {name} and {foe}, neither of whom saw the end of it.
    Nothing else came near {name} and {foe}, who gave each other all they had.

why:
  unhorsed sharp!: |
    It was terrible, and I could not look away
    Both will carry the marks, and both may be proud of them
  unhorsed: |
    It ran to {passes}, with an empty saddle to finish
    The boys have been acting out the fall ever since
    It ended as a joust should, with a fall
    People are still walking over to look at the place where {foe} landed
  knocked-out: |
    {foe} would not fall, and {name} would not stop
    It takes a good knight to stand so much, and a better one to deal it
  on-lances: |
    Nobody fell, and nobody in the stands sat down
    It was {passes} of honest work, and {score} at the end of them
    It ended {score}, and every lance was hard earned
  -unhorsed -knocked-out: |
    Both rode it as if it were a final
  comeback: |
    {name} was behind, and found a way back
    The lead was {foe's} for a time, and had to be taken away

# {name} was the less likely to win, on the ploys that were ridden and the favours that were held.
upset:
  by-table: |
    The table had {name} {place} and {foe} {foe.place}, which makes theirs the upset of the day.
    The day's surprise was {name}, who came from {place} in the table to beat {foe}.
    {name}, lying {place}, upset {foe}, who was {foe.place}.
    Going by the table, the surprise was {name's} defeat of {foe}, who had stood {foe.place}.
  by-favour foe.lady: |
    {name} beat both {foe} and the luck in {foe.lady}'s {foe.favour}, which few had expected.
    {name} did well to beat {foe}, who had {foe.lady}'s {foe.favour} to call on.
  -by-table -by-favour: |
    The upset of the round was {name's} win over {foe}.

favours:
  favoured -all -name: |
    In all, {favoured} had a favour to wear, and the rest must rely on skill.
  favoured -all name: |
    In all, {favoured} came away with favours, and none so richly as {name}.
    The ladies have favoured {favoured}, {name} most of all.
  all: |
    Not one knight went without a favour.
  -favoured: |
    Not a single favour was worn, so it will all be down to the riding.

# With `tied`, {level} have the leader's points.
table:
  alone -still -last-league-round: |
    {name} leads the table with {points}.
    At the top tonight, on {points}, is {name}.
    First place now belongs to {name}, who has {points}.
  alone still -last-league-round: |
    {name} stays on top, with {points}.
    There is no shifting {name}, who leads on {points}.
  alone last-league-round: |
    {name} wins the league with {points}.
    The league ends with {name} at its head, on {points}.
  group: |
    At the top, {group} are level on {points}.
    On {points}, {group} stand together at the head of the table.
  group -points: |
    The lead is shared by {group}.
  alone tied!: |
    There are {level} on {points}, with {name} first on the tie-break.
    {name} is one of {level} with {points}, and the tie-break puts {him} top.
    The table is headed by {name}, though it takes the tie-break to part {level} on {points}.

# {name} has the last place in the knock-out, and {foe} is the first without one.
last-place:
  gap: |
    The last place in {next} goes to {name}, with {foe} {gap} short.
    {name} is the last of the top {cut}; {foe} misses by {gap}.
  tied -by-die: |
    {name} and {foe} finished level on points for the last place, and the tie-break gave it to {name}. Be gentle with {foe}.
    The line fell between {name} and {foe}, who had the same points, and only the tie-break put {name} through.
  by-die!: |
    Nothing in the rules could part {name} and {foe} for the last place, so a die did, and it chose {name}.
  -gap -tied: |
    The last place in {next} goes to {name}, just ahead of {foe}.

final-ahead: |
  So it will be {full} and {foe.full} for the prize.
  The day leaves {full} and {foe.full} for the final, and they dined tonight at opposite ends of the hall.
  The final is {full} against {foe.full}, and both have earned it.

team-result:
  on-wins: |
    *The day is won*, and it belongs to {winners}, by {wins}. {losers} will be paying for the wine.
    {winners} *took the day*, {wins}, and {losers} lined the gate to applaud them out.
  on-lances: |
    With the jousts level at {wins}, the judges counted lances, and by {score} *the day went* to {winners}.
  shared: |
    With jousts level and lances level, {winners} and {losers} *share the day*.

# The old hand's forecast comes true: see `weather`.
evening:
  parade: |
    Then everyone went in to dinner, friends for one night more.
    The shields are hung and the draw is made. Tomorrow they ride.
  -parade: |
    The hammers are going in the armourers' lines, and will be until {next}.
    The grooms are out with lanterns, putting the field back together for {next}.
    There is a smell of liniment over the whole camp. On to {next}.
    That is all until {next}, and my candle agrees.
    In every pavilion somebody is making plans for {next}.
  sun: |
    After the day's heat, {veteran} expects thunder for {next}.
  thunder: |
    {veteran} has looked at the sky, and advises a hood for {next}.
  rain: |
    {veteran} expects the rain to stop by morning, and the mud to stay.
  mud: |
    With so much wet in the ground, {veteran} looks for mist by {next}.
  mist: |
    According to {veteran}, the mist will have lifted for {next}.
  cloud: |
    {veteran} has been round tightening tent ropes, for his knee tells him of wind.
  wind: |
    {veteran} promises that the wind will blow itself out, and that {next} will be fine.
  -parade sharp: |
    There are lights burning late in the surgeon's tent, and {next} still to come.

champion:
  any: |
    So {full} is *champion* of {title}.
    The herald cried it to the four corners of the field: {full}, *champion* of {title}.
    {title} has its *champion*, and the name is {full}.
    Let the roll show {full} as *champion* of {title}.
    I write it with a full heart: the *champion* is {full}.
    Of all who came to ride, {full} remains, and is *champion*.
    The trumpets sounded once more, for a *champion*: {full}.
    From today {full} may be styled *champion* of {title}.
    The masons are carving it over the gate already: {full}, *champion*.
    {full} came here a challenger, and leaves as *champion*.
  device: |
    The banner with the {device} flies over the keep, for {full} is *champion*.
  tableaux!: |
    The {hue} pavilion is empty, and {full} is *champion* of {title}.
    {full} did what was thought impossible, and stands *champion* of {title}.

road:
  wins: |
    The title took {wins}.
    {he} {has/have} {wins} to show for the week, and the bruises that go with them.
    {his} {wins} will be told over at many a fireside.
    Behind the title lie {wins}.
    Count them: {wins}.
    {he} earned the title with {wins} and a great deal of broken ash.
  wins unbeaten: |
    {he} had {wins} and no defeats.
    Nobody beat {him}, from the first day to the last.
    {he} met all comers, and not one had the better of {him}.
  wins place: |
    {he} came out of the league {place}, and saved the best for when it counted.
    The league had {him} {place}, and {he} beat everyone put up against {him} afterwards.
    From {place} in the table {he} rose to the very top.
    Those who marked {him} down as merely {place} have been answered.
  wins top-seed: |
    First in the league and first at the last, {he} {has/have} left no room for argument.
    {he} led the table and then proved it right.
  wins felled: |
    {his} road here ran through {wins}, and {he} unhorsed {felled} along it.

homage:
  any: |
    The crowd carried {name} twice round the lists, armour and all.
    The beaten knights lined the way to the hall with lances raised.
    Bonfires were lit on the hills for {name} that night.
    The minstrels had a verse about {name} before the wine was poured.
    {veteran} says that he has seen a better champion, but cannot remember when.
    Three children born in the town this week are to be named after {name}.
    At the feast {name} served the grooms with {his} own hands.
    The bells rang for {name} until the ringers gave out.
  lady: |
    {lady} says that she knew all along, and would like her {favour} back as a keepsake.
    {name} returned the {favour} to {lady}, who told {him} to keep it.
    {lady} was given the seat beside the champion at the feast.
  horse: |
    {name's} horse, {horse}, was given a garland, and ate it.
    {name's} horse, {horse}, has been promised a summer in the water meadows.
    A cheer was called for {name's} charger, {horse}, and was the loudest of the day.
  motto: |
    By nightfall "{motto}" was chalked on every wall in town.
    The whole town now knows the champion's motto, "{motto}".

prize:
  prize: |
    Then {name} received the prize: "{prize}".
    To {name} goes the prize: "{prize}".
    The pages brought forward what {name} had won: "{prize}".
    The herald read out the reward: "{prize}".
    {name} takes home what was promised: "{prize}".
    The prize was handed over before everyone: "{prize}".
    And so {name} has what every knight came for: "{prize}".
    This was the champion's due: "{prize}".
    It remained only to award the prize: "{prize}".
  -prize: |
    The prize is the glory, which does not rust.
    {name} takes home a wreath, and a name.
    {name} has the honour of it, and asked for nothing else.

no-champion:
  held: |
    No challenger was left. {name} waited a decent time, turned, and rode into the {hue} pavilion, and in the morning there was only a ring of dead grass. {name} *holds the field*, and there is no champion.
    And so {name} *holds the field*. The prize goes back in its box, and those who tried for it have nothing to be ashamed of.
  -held: |
    There being nobody left to claim it, the tourney ends without a champion.

farewell: |
  Here ends the chronicle of {title}.
  The pavilions are coming down, and the sheep are being let back on the field.
  That is the whole tourney, as I saw it. The grass will come back, and so shall we.
  My ink is nearly out. To all who rode: thank you, and a safe road home.
  Tomorrow the carpenters take down the tilt. I shall be sorry to hear them.
  So we part, until somebody proclaims another tourney.
  The last carts are on the road, and I can hear singing from them.
  I have set down every blow as it fell. May those who read this wish that they had been here.
  The field is empty now, but for the boys hunting splinters.
  {veteran} has already asked me to keep him a place next year.
  I close the book, with honour to every knight named in it.
  The torches are out in the lists, and this account is finished.
