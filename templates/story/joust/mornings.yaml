# How a round opens. Where it is about one knight he is {name}; several are {group}.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt wounds-carry
    parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals final-day alone priced
    carried for-title with-series
  words: |
    title prize hue round next left cut race knights red blue group
    veteran

# The weather goes round in this order. With `carried`, yesterday's was the one before.
weather:
  sun: |
    The sun came up in a clear sky and stayed there.
    There was not a cloud, and the armour could be seen flashing from three parishes.
    A hard, bright sun stood over the lists, and the seats in the shade went for double.
    It was hot by nine, and the squires were soaking cloths to lay on the helms.
  sun carried!: |
    Yesterday's wind had swept the sky clean, and the sun had it all.
    The wind had dropped in the night, leaving a blue, still, burning day.
    After the gale came sunshine, and the torn pavilions were spread out to be sewn.
    The banners that had cracked all yesterday hung slack in the sun.
    We woke to calm and a cloudless sky.
  thunder: |
    Thunder walked about the hills all day.
    The air was thick and yellow, with a storm somewhere behind it, and the horses knew.
    It was close and heavy, with thunder about.
  thunder carried!: |
    Yesterday's heat had curdled, and there was thunder in the hills.
    The fine weather was ending: black clouds stood in the south, and grumbled.
    After so much sun the air was heavy, and the horses flinched at far-off thunder.
    The heat had not lifted overnight, and by morning a storm was muttering beyond the river.
    Lightning flickered over the woods, where yesterday there had been only haze.
  rain: |
    The rain set in before dawn, and the banners hung like washing.
    We had rain, which gets into armour at the neck and leaves by the heel.
    A steady rain fell on the lists.
  rain carried!: |
    The storm that threatened all yesterday had broken in the night, and it was raining still.
    The thunder had passed over and left a steady rain behind it.
    Yesterday's black clouds had opened at last, and every awning ran with water.
    Rain came on the heels of the thunder, warm and straight.
    The storm had spent its noise overnight, but not its rain.
  mud: |
    The night's downpour had passed, leaving a clean sky and a field like porridge.
    After a wet night the lists were mud to the fetlock.
  mud carried!: |
    The rain had stopped, but yesterday's hooves had left the lists deep in mud.
    It was dry overhead at last, and mud to the fetlock underfoot.
    A day of rain had turned the meadow to mire, and ten loads of straw had not cured it.
    The sky had cleared; the ground would need a week.
    Yesterday's puddles had been trodden into a brown paste from gate to gate.
  mist: |
    Mist lay on the meadow, and one end of the tilt could hardly be seen from the other.
    The river had sent up a mist, in which the pavilions seemed to float.
  mist carried!: |
    The sodden ground was steaming, and a white mist lay over the lists.
    The mud had firmed overnight, and given up its water as mist.
    After the wet days came a mist, full of the coughing of unseen horses.
    The going was better than yesterday, for those who could see it through the mist.
    Mist rose off the drying meadow and hid the castle to its battlements.
  cloud: |
    The sky was grey and even, with no wind and no glare: perfect jousting weather.
    It was a still, dull day, on which every shield looked freshly painted.
  cloud carried!: |
    Yesterday's mist had lifted as far as the hilltops, and stayed there as cloud.
    The mist was gone, and we had a plain grey day with a clear view of both ends.
    The air had cleared overnight, under a high, still roof of cloud.
    For once the weather took no part: no mist, no glare, and firm ground.
    A soft grey light had replaced the mist, and every colour stood out in it.
  wind: |
    A wind got up in the night and had every banner standing straight out.
    The day came in on a gusty west wind, which is no friend to anyone holding a lance.
    The pavilions strained at their ropes all morning.
  wind carried!: |
    A wind had got up, and was tearing yesterday's cloud to rags.
    The still weather was over, and the pavilions strained at their ropes.
    The grey sky had begun to move, driven by a hard west wind.
    After yesterday's calm it blew so that the heralds had to shout.
    The clouds were racing this morning, and every banner stood straight out.

crowd:
  merry: |
    The crowd had come to enjoy itself, and had brought a piper.
    It was a holiday in the town, and the whole place had walked out with baskets.
    People sang on the benches while they waited.
  rowdy: |
    The ale tent had opened early, and the cheap benches were already giving advice.
    The apprentices were in, and the marshal had doubled the ropes.
    The crowd was loud, and stamped on the boards until the herald came out.
  drowsy: |
    There had been a feast the night before, and the stands winced at every trumpet.
    Half the crowd had been dancing until four, and looked it.
    The benches filled slowly, with a good deal of yawning.
  knowing: |
    The old hands had taken the rail early, and talked of nothing but horses.
    It was a crowd of good judges, the kind that applauds a well-carried lance.
    Every retired squire in the province had come to watch.
  partisan: |
    The crowd had sorted itself into camps, with ribbons.
    Everyone had brought a favourite, and a flag to wave.
    Rival songs were being sung from opposite stands.
  parade!: |
    The benches were full, and {veteran}, who was a squire here for forty years, had his usual place by the rail.
    Half the county had come, among them {veteran}, once a squire, who has not missed a day's jousting in fifty years.
    I shared my bench with {veteran}, a retired squire, who knows more about jousting than the judges.
  final-day!: |
    The shops were shut and the mill was stopped.
    People had slept at the rail to keep their places.
    There were boys in every tree, and a row of them along the chapel roof.
    Carts had been drawn up three deep behind the benches, for standing on.
    The road from the town had been black with people since before dawn.
    The beaten knights had stayed on, and filled a stand of their own.
    Shepherds had come down from the hills, dogs and all.
    Not a seat was to be had, and the ferryman had given up taking fares.
    Every window in the castle had faces in it.
    The carpenters had added two rows of benches overnight, and it was not enough.
    Even the sick had been carried out in chairs to see.

day:
  parade: |
    So opened {title}, with {knights} come to show themselves to the ladies, the judges and each other.
    {title} began, as is proper, with the Parade: {knights}, all in their best.
    I have a new pen for {title}, and {knights} to describe with it.
  league first-round -last-league-round: |
    The lances came out today, and {knights} with them.
    This was {round}, when nobody had lost yet and every plan was still a good one.
    The board stood ready, with {knights} on it and nothing against any name.
  league -first-round left: |
    It was {round}, with {left} to follow, and the table beginning to mean something.
    By {round} the knights had had a good look at each other.
    {round} brought {knights} back to the lists.
    There was this round to ride, and {left} after it.
    The herald proclaimed {round}, and the armourers, who had been up all night, went to bed.
  last-league-round cut: |
    It was the last round of the league, with only {cut} places beyond it, and knights were doing sums in the dust.
    After today all but {cut} would be spectators, and the pavilions were very quiet.
    The league would end at sunset, and a red line had been painted on the board under place number {cut}.
  last-league-round -cut: |
    This was the last round of the league, and whatever anyone had been saving, it was time to spend it.
  knockout -quarter-finals -semi-finals -final-day -with-series: |
    There were {knights} in {round}, under the simplest rule in the sport: lose, and go home.
  knockout -quarter-finals -semi-finals -final-day: |
    {round} began with {knights} still hoping.
    The shields of {knights} hung on the tree by the gate, each to come down when its owner lost.
  quarter-finals league-event: |
    We had come to the quarter-finals, with {knights} in the running and no more use for points.
  quarter-finals -with-series: |
    The quarter-finals found {knights} still in the field, each one slip from the road home.
  quarter-finals: |
    For the quarter-finals, the shields of {knights} hung on the tree by the gate.
  semi-finals -first-round: |
    The semi-finals are the cruellest round, since everyone in them has begun to imagine winning.
    Only {knights} remained, and the field behind the lists was all pale squares where pavilions had been.
    By tonight we would know the finalists.
  semi-finals first-round: |
    With only {knights} in the field we began at the semi-finals.
  final-day: |
    It was the last day of {title}.
    By sunset {title} would have its champion.
    The prize had been set out on a table, under guard.
    All the week's riding had led to this morning.
    Nothing remained of {title} but its ending.
    The heralds wore their best tabards, kept folded until today.
    The lists had been raked three times over for the final.
    Most of the camp was packed, but nobody had left.
    A wreath lay ready on a cushion in the gallery.
    Today we would learn whose name goes on the roll.
    The tilt had been given a fresh coat of paint for its last day's work.
  teams: |
    Today it was {red} against {blue}, pair by pair, with every win counted to the side.
    The pavilions of {red} faced those of {blue} across the lists.
  tableaux: |
    Overnight a great {hue} pavilion had appeared at the end of the lists, and nobody had seen it put up. Those who won their jousts had earned the right to knock: one pass with the lance, then maces until somebody drops.
    Now came the tableaux de bataille, in which the winners go one at a time against the keeper of the {hue} pavilion. It is one pass with lances, and after that maces.
  -parade -knockout -teams -tableaux -last-league-round: |
    The herald proclaimed {round}.

# The event's own customs.
custom:
  parade sharp: |
    This tourney is fought to the outrance, with sharpened steel, and the surgeon has brought an assistant.
    The lances stacked by the gate have war points on them, and people lower their voices as they pass.
  -parade sharp: |
    The grindstone had been going since dawn.
    The chaplain had been round the pavilions, and nobody had sent him away.
    The points were sharp, and a cart of clean sand stood by.
    Several knights had left letters with their squires.
    The surgeon had laid out his things on a cloth, in order of size.
  first-round race!: |
    There is no set number of passes here: the first to {race} wins, unless somebody falls sooner.
  first-round blunt wounds-carry -race: |
    Wounds do not heal between rounds at this tourney, so every one will matter later.

byes:
  alone: |
    {name} had a bye, and spent it studying the others.
    The draw spared {name}, who watched from the stand.
  group: |
    Byes went to {group}.
    The draw let {group} off with byes.
  league alone!: |
    It was {name's} turn to rest, and {he} watched from the stand.
    {name} had the day off, and spent it studying the others.
    With the field odd, {name} sat this round out.
  league-event knockout alone!: |
    A good league had earned {name} a bye.
  league-event knockout group!: |
    Their places in the league had earned byes for {group}.

departed:
  alone: |
    There was a gap in the row of pavilions where {name} had been.
    {name} has been called away, and will be missed.
    We shall see no more of {name}, whose shield has been taken down.
  group: |
    The camp was the emptier for the loss of {group}.
    Carts had been heard in the night, and by morning we were without {group}.

# Told only for an organiser who has phrases of his own about the betting. What the odds assume follows it.
odds-note: |
  I quote the bookmakers as I go.
  The odds are from the slates behind the stand.
