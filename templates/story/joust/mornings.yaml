# How a round opens. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day alone priced
  words: title prize hue round next left cut race knights red blue group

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
    This was {round}, when nobody had lost yet and every plan was still a good one.
  league -first-round left: |
    It was {round}, with {left} to follow, and the table beginning to mean something.
    By {round} the knights had had a look at each other, and the excuses were wearing in nicely.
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
    Today it was {red} against {blue}, the names drawn in pairs from two cups, and each knight riding for the honour of people met only yesterday.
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
    There is less joking before a day of sharp lances, and the jokes are worse.
    Several knights had left letters with their squires.
    The surgeon had laid out his things on a cloth, in order of size.
  first-round race!: |
    There is no set number of passes here: the first to {race} wins, unless somebody falls sooner.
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
odds-note:
  -priced: |
    I quote the bookmakers as I go.
    A word on the wagers.
    You will find the betting set down with each joust.
    The odds are from the slates behind the stand.
    As to the betting, I pass on what I was told.
    I give the odds for those who like to lose money scientifically.
    The bookmakers have asked me to print their small writing.
  priced: |
    Before each joust I give the bookmakers' idea of each knight's chance.
    With every joust goes each knight's chance of winning, as the slates had it.
    Each joust has its chances of a win in per cent, for those who like to lose money scientifically.
    I have noted each knight's chance of winning, as the bookmakers gave it to me.
    As before a horse race, every rider was given a chance of a win.
    Each knight's chance of winning comes from the slates behind the stand.
