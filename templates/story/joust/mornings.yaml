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
    The sun came up like a polished shield and stayed that way.
    There was not a cloud, and the armour could be seen flashing from three parishes.
    A hard, bright sun stood over the lists, and the seats in the shade went for double.
    It was hot by nine, and the squires were soaking cloths to lay on the helms.
  sun carried!: |
    Yesterday's wind had swept the sky clean, and the sun had it all.
    The wind had dropped in the night, leaving a blue, still, burning day.
    After the gale came sunshine, and the torn pavilions were spread out to be sewn.
    The banners that had cracked all yesterday hung slack in the sun.
    We woke to calm, and a sky without a mark on it.
    The gale had blown itself out, and by nine a helm was too hot to pick up.
    With the wind gone, the sun lay on the meadow like a hand.
  thunder: |
    Thunder walked about the hills all day, and nobody in armour cared to be the tallest thing in the field.
    The air was thick and yellow, with a storm somewhere behind it, and the horses knew.
    It was close and heavy, with thunder about, and tempers to match.
  thunder carried!: |
    Yesterday's heat had curdled, and there was thunder in the hills.
    The fine weather was ending: black clouds stood in the south, grumbling like a losing side.
    After so much sun the air was heavy, and the horses flinched at far-off thunder.
    The heat had not lifted overnight, and by morning a storm was muttering beyond the river.
    Lightning flickered over the woods, where yesterday the sky had been blue.
    The sunshine had turned brassy, and thunder was moving its furniture behind the downs.
    Swallows flew low along the tilt, under a sky that was working up to thunder.
  rain: |
    The rain set in before dawn, and the banners hung like washing.
    We had rain, which gets into armour at the neck and leaves by the heel.
    It rained, not violently, but like something that is paid by the day.
  rain carried!: |
    The storm that threatened all yesterday had broken in the night, and it was raining still.
    The thunder had passed over and left a steady rain behind it.
    Yesterday's black clouds had opened at last, and every awning ran with water.
    Rain came on the heels of the thunder, warm and straight.
    The storm had spent its noise overnight, but not its rain.
    After the thunder came the rain, which gets into armour at the neck and leaves by the heel.
    The weather had broken, and the banners hung in the rain like washing.
  mud: |
    The night's downpour had passed, leaving a clean sky and a field like porridge.
    After a wet night the lists were mud to the fetlock, and the laundresses were rubbing their hands.
  mud carried!: |
    The rain had stopped, but the ground had not been told.
    It was dry overhead at last, and mud to the fetlock underfoot.
    A day of rain had turned the meadow to mire, and ten loads of straw had not cured it.
    The sky had cleared, but the going was soft, said the marshal, from somewhat lower down than usual.
    Yesterday's puddles had been trodden into a brown paste from gate to gate.
    The rain had moved off eastward, leaving a clean sky and a field like porridge.
    No more rain fell, but the mud was already full of people's shoes.
  mist: |
    Mist lay on the meadow, and from either end of the tilt the other had to be taken on trust.
    The river had sent up a mist, in which the pavilions floated like lamps.
  mist carried!: |
    The sodden ground was steaming, and a thin white mist lay over the lists.
    The mud had firmed overnight, and given up its water as mist.
    After the wet came a mist, full of the coughing of unseen horses.
    The going was better than yesterday, for those who could see it through the mist.
    Mist rose off the drying meadow and stood about the horses' knees.
    Yesterday's mire had sent up a mist, in which the pavilions floated like lamps.
    The ground was sound again, but a mist had beaded every helm and cobweb.
  cloud: |
    The sky was the colour of an old helmet, with no wind and no glare: perfect jousting weather.
    It was a still, dull day, on which every shield looked freshly painted.
  cloud carried!: |
    Yesterday's mist had lifted as far as the hilltops, and stayed there as cloud.
    The mist was gone, and we had a plain grey day with a clear view of both ends.
    The air had cleared overnight, under a high, still roof of cloud.
    There was no mist today, no glare and no wind, and so nothing for a knight to blame.
    A soft grey light had replaced the mist, and every colour stood out in it.
    The mist had risen into a sky the colour of an old helmet.
    We had lost the mist and not found the sun: perfect jousting weather.
  wind: |
    A wind got up in the night and had every banner cracking.
    The day came in on a gusty west wind, which is no friend to anyone holding twelve feet of pole.
    It blew so hard that the herald was enjoyed chiefly in the next village.
  wind carried!: |
    A wind had got up, and was tearing yesterday's cloud to rags.
    The still weather was over, and the pavilions strained at their ropes.
    The grey sky had begun to move, driven by a hard west wind.
    After yesterday's calm it blew so hard that the herald was heard chiefly in the next village.
    The clouds were racing this morning, and every banner stood out like a plank.
    The calm had given way to a gusty wind, no friend to anyone holding twelve feet of ash.
    Overnight a wind had come in from the sea, and it smelled of salt.

crowd:
  merry -heroic: |
    The crowd had come to enjoy itself, and had brought a piper.
    It was a holiday in the town, and the whole place had walked out with baskets.
    Everyone was in a good humour, even those who had paid for seats.
  rowdy -heroic: |
    The ale tent had opened early, and the cheap benches were already giving advice.
    The apprentices were in, and the marshal had doubled the ropes.
    It was a loud crowd, and armed with fruit.
  drowsy -heroic: |
    There had been a feast the night before, and the stands winced at every trumpet.
    The crowd had the stunned look of people who had been dancing four hours earlier.
    The benches filled slowly, with a good deal of yawning.
  knowing -heroic: |
    The old hands had taken the rail early, and were agreeing that it was all better in their day.
    It was a crowd of good judges, the kind that applauds a well-carried lance and ignores the juggler.
    Every retired squire in the province had come to find fault.
  partisan -heroic: |
    The crowd had sorted itself into camps, with ribbons, and a rope had been put between them.
    Everyone had brought a favourite, and a low opinion of everyone else's.
    Rival songs were being sung from opposite stands, to the same tune.
  heroic: |
    From farm and forge and fishing boat the people had come, to see what courage looks like.
    Old knights who will never ride again had put on their swords to watch.
    The benches sang the old battle hymn, and the hills gave it back.
    A hundred banners stood round the field, and under each was a household that hoped.
    Mothers held up their children, so that they could say one day that they had been here.
    The people had walked through the night, and not one of them grudged a step.
    The roar of the stands put the rooks up from every elm in the valley.
    Pilgrims on the high road had turned aside at the sound of the trumpets, and stayed.
  parade!: |
    The benches were full, and {veteran}, who was a squire here for forty years, had his usual place by the rail.
    Half the county had come, among them {veteran}, once a squire, who has not missed a day's jousting in fifty years.
    I shared my bench with {veteran}, a retired squire, who knows more about jousting than the judges.
  final-day -heroic!: |
    The shops were shut, the mill was stopped, and the gaol had been let out on its honour.
    Every bench had been sold twice, and both owners had come.
    People stood on carts, on walls and, at the back, on each other.
    The schoolmaster had declared a holiday, on finding himself alone.
    A wedding had been put off in the town, at the bride's request.
    The abbot had forbidden his monks to come, and was sitting just in front of them.
    The innkeeper had let his roof by the yard.
    The watch had been left to guard the town, and I counted all six of them in the second row.
    One man had brought a ladder, and was renting out the rungs.
    The baker had sold out by seven, and shut up shop and come along himself.
  final-day!: |
    People had slept at the rail to keep their places.
    There were boys in every tree, and a row of them along the chapel roof.
    Carts had been drawn up three deep behind the benches, for standing on.
    The road from the town had been black with people since before dawn.
    Shepherds had come down from the hills, dogs and all.
    Not a seat was to be had, and the ferryman had given up taking fares.
    Every window in the castle had faces in it.
    The carpenters had added two rows of benches overnight, and it was not enough.
    Even the sick had been carried out in chairs to see.
    Barges lay moored from bank to bank, with whole families up the masts.
    Ploughs stood in half-turned furrows for ten miles round.
    Strangers were sharing cloaks, loaves and a single plank to sit on.
    I heard five dialects on the way to my seat, and one language that I could not place.
    The charcoal burners, who come out of the forest once a year, had chosen today.
    Grandmothers who had not left their doorsteps for years had been wheeled here in barrows.
    The crowd had overflowed the stands, the bank behind them and most of an orchard.
    A blind harper had been given a front seat, and a girl to tell him what happened.
    Whole villages had marched in together, each behind its own drum.
    There was not a bed to be had within a day's ride, nor a dry loft.
    The smiths had let their fires go out, so as not to miss it.

day:
  parade -heroic: |
    So opened {title}, with {knights} come to show themselves to the ladies, the judges and each other. No blows are struck at a Parade, and the knights will never all look so well again.
    {title} began, as is proper, with the Parade: {knights}, not a dent among them, and every one privately certain of victory.
    I have chronicled a good many tourneys and sworn each time that it was the last, and here I am at {title}, with a new pen and {knights} to describe.
  parade heroic: |
    Hear now the roll of {title}, and the names of the {knights} who answered its summons.
    So opened {title}, and {knights} came riding to stake their bodies on their honour.
  league first-round -last-league-round: |
    Today the talking stopped, and {knights} began level, a state of affairs that could not last.
    This was {round}, when {knights} had nothing to regret yet and every plan was still a good one.
    The board stood ready, with {knights} on it and nothing against any name.
  league -first-round left: |
    It was {round}, with {left} of the league to follow, and the table beginning to mean something.
    By {round} the knights had had a good look at each other.
    {round} brought the field back to the lists, stiffer and wiser.
    There was {round} to ride, and {left} more of the league after it.
    The herald proclaimed {round}, and the armourers, who had been up all night, went to bed.
  league -first-round left heroic: |
    They rose for {round} with their bruises on them, and not one asked to be spared.
    With {round} the league ran on, and names were being made that will outlast the benches.
  last-league-round cut: |
    It was the last round of the league, with only {cut} places beyond it, and knights who cannot sign their names were doing sums in the dirt.
    After today all but {cut} would be spectators, and the pavilions were very quiet.
    The league would end at sunset, and a red line had been painted across the board, with room for {cut} names above it.
  last-league-round -cut: |
    This was the last round of the league, and whatever anyone had been saving, it was time to spend it.
  knockout -quarter-finals -semi-finals -final-day -with-series: |
    {round} had the simplest rule in the sport, and {knights} to learn it: lose, and go home.
  knockout -quarter-finals -semi-finals -final-day: |
    {round} began with {knights} still hoping.
    The shields of {knights} hung on the tree by the gate, and a boy stood ready with a ladder.
  quarter-finals league-event: |
    We had come to the quarter-finals, with {knights} in the running and no more use for points.
  quarter-finals -with-series: |
    The quarter-finals found {knights} still in the field, and the road home only one slip away.
  quarter-finals: |
    For the quarter-finals, the shields of {knights} hung on the tree by the gate, and a boy stood ready with a ladder.
  semi-finals -first-round knights: |
    The semi-finals are the cruellest round, since everyone in them has begun to imagine winning.
    Only {knights} remained, and the field behind the lists was all pale squares where pavilions had been.
    These were the semi-finals, and the tree by the gate, once so thick with shields, looked like winter.
    For the semi-finals the herald had only {knights} to announce, and threw in their grandfathers.
  semi-finals first-round: |
    With only {knights} in the field we began at the semi-finals.
  final-day!: |
    It was the last day of {title}.
    By sunset {title} would have its champion.
    The heralds wore their best tabards, kept folded until the final.
    The lists had been paced, probed and picked clean of stones for the final.
    Most of the camp was packed, but nobody would leave before the final.
    The champion's wreath lay ready on a cushion, and people lowered their voices going past it.
    Today we would learn whose name goes on the roll.
    The tilt had been given a fresh coat of paint for its last day's work.
    A mason was waiting by the gate with his chisels, to cut one name.
    At the high table one chair had been left without a name on it.
    The bell-ringers were already in the tower, with a boy posted to bring them word of the final.
    Two riders sat saddled at the crossroads, to carry the champion's name north and south.
    The lance-maker had been up since three, choosing his straightest ash for the final.
    The minstrels had their ballad finished, all but the name.
    Since first light the women of the castle had been weaving the champion's wreath.
    A bare pole had been raised on the keep, for the champion's banner.
    An ox had been turning since midnight for the victor's feast.
    The judges had heard Mass together, and sworn again to judge the final truly.
    There was one line left blank on the herald's roll, and he had ruled it in red.
    The armourers had nothing left to mend, and had washed and come to watch the final.
    Beacons had been stacked on three hills, to be lit when we had a champion.
    The marshal had walked the ground twice before breakfast, for this was the day of the final.
    I had saved my best sheet of vellum for the final.
    The trumpeters had been forbidden ale until there was a champion to drink to.
    The oldest cask in the cellar had been brought up for whoever should win the final.
    This was the morning that every entrant had pictured on the road here.
    Green boughs had been tied along both rails in honour of the final.
    The great gate, which is opened only for kings and finals, stood wide.
    Tomorrow this would be a sheep meadow again, but today it had a champion to make.
    The roll of past champions was read out, and the herald left a silence at the end of it.
  teams: |
    Today it was {red} against {blue}, pair by pair, with every win counted to the side.
    The pavilions of {red} faced those of {blue} across the lists, and nobody was borrowing anything.
  tableaux: |
    A great {hue} shield hung at the end of the lists, and nobody had seen it put up. Those who won their jousts had earned the right to challenge its owner: one pass with the lance, then maces until somebody drops.
    Now came the tableaux de bataille, in which the winners are rewarded by being sent, one at a time, against the owner of the {hue} shield. It is one pass with lances, and after that maces.
  -parade -knockout -teams -tableaux -last-league-round: |
    The herald proclaimed {round} from the tail of a cart.
  final-day heroic!: |
    So dawned the last day of {title}, and there was not a heart in the camp that did not know it.
    This was the day of the final, towards which every lance had been pointing.
    Before nightfall one name would be set among the champions, never to be taken down.
  last-league-round cut heroic: |
    This was the league's last day, and of all that company only {cut} would ride beyond it.

# The event's own customs.
custom:
  parade sharp: |
    This tourney is fought to the outrance, with sharpened steel, and the surgeon has brought an assistant and a saw.
    The lances stacked by the gate have war points on them, and people lower their voices as they pass.
  -parade sharp: |
    The grindstone had been going since dawn.
    The chaplain had been round the pavilions, and nobody had sent him away.
    The points were sharp, and a cart of clean sand stood by.
    Letters had been left with squires, to be sent only if need be.
    The surgeon had laid out his things on a cloth, in order of size.
    There is less joking before a day of sharp lances, and the jokes are worse.
  first-round race!: |
    There is no set number of passes here: the first to {race} wins, unless somebody falls sooner.
  first-round blunt wounds-carry -race: |
    Wounds do not heal between rounds at this tourney, so every bruise is an investment for somebody else.

byes:
  alone: |
    {name} had a bye, and bore it bravely.
    The draw gave a bye to {name}, who watched from the stand.
  group: |
    Byes went to {group}, who tried to look disappointed.
    The draw let {group} off with byes.
  league alone!: |
    It was {name's} turn to rest, and to watch from the stand.
    {name} had the day off, and spent it studying the others.
    With the field odd, {name} sat this round out.
  league-event knockout alone!: |
    A good league had earned {name} a bye.
  league-event knockout group!: |
    High places in the league had earned byes for {group}.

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
