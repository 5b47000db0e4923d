# Those who speak: the host, two onlookers who come every day, and the players.
offers:
  facts: |
    sharp blunt parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals for-title with-series won faithful defender
  words: title round next left cut hue knights red blue veteran child line device lady

# Used where the tourney file has no `host`. No phrase gives the host a pronoun.
host-name: |
  Lord Aymar
  Count Gaucelm
  Countess Aveline
  Baron Thierry
  Lord Evrard
  Baroness Orabel

# A round's opening speech.
host-opens:
  parade -heroic: |
    {host}, who presides over the lists, rose to speak. "You are welcome, every one. Ride straight, strike fairly, and help up whoever you knock down."
    {host}, who presides, kept the welcome short. "I have one wreath. Show me who should have it."
    The welcome came from {host}, who presides. "Some of you are famous and some will be. From tomorrow I shall judge only what I see."
  parade heroic: |
    {host}, who presides, stood with both hands raised. "You have come far, and I have nothing to offer you but danger and a name. Welcome to both."
    {host}, who presides, gave the welcome. "My forebears broke lances on this ground. Ride so that they would have known you for their kind."
  parade sharp!: |
    {host}, who presides, spoke without a smile. "The points are sharp. Anyone who wishes to go home may do so now, with my respect." Nobody moved.
  league first-round -last-league-round: |
    "You all stand level this morning," said {host}. "You will not tonight."
    "Nobody here has lost yet," {host} told the field. "Enjoy that, and then go and ride."
    {host} leaned over the rail. "I have been hearing since yesterday how good you all are. Begin."
  league -first-round left: |
    "I have had a look at you now," said {host}, "and I think that most of you can do better."
    "If you won yesterday, forget it," {host} advised the field. "If you lost, forget it sooner."
    {host} had the table read aloud. "There is time to change that," was the only comment, "but not much."
    "My surgeon asks you to be gentle," said {host}. "I do not."
    "Look at the knight across from you," said {host}, "and not at the board."
    {host} spoke to the foot of the table first. "I have seen tourneys won from where you are. Do not give up on this one."
  league -first-round left heroic: |
    "A bruise is gone in a week," said {host}. "What you do today will be told when your grandchildren are old."
    "I honour those who won," said {host}, "and I honour more those who lost and are armed again this morning."
  last-league-round cut: |
    "Tonight some of you go home," said {host}. "Make me sorry to lose you."
    "There are {cut} places," said {host}, "and I cannot make more. Go and take one."
    {host} stood to address the field. "For some of you this is the last ride. Let it be the one that we remember."
  last-league-round -cut: |
    "Tonight that board is written in ink," said {host}. "Ride accordingly."
  last-league-round for-title: |
    "Whoever heads that board tonight is my champion," said {host}. "Go and settle it."
  knockout -quarter-finals -semi-finals -with-series: |
    "There are no second chances here," said {host}. "Do not save anything for tomorrow."
  knockout -quarter-finals -semi-finals: |
    "I shall be sorry to lose any of you," said {host}, "and I am about to."
    {host} pointed to the shields hung up by the gate. "Keep yours up there as long as you can."
    "One opponent at a time," said {host}. "The wreath will wait for you."
  quarter-finals -with-series: |
    "Three wins from here, and you are my champion," said {host}. "One defeat, and you have my thanks."
  quarter-finals: |
    {host} had the knights brought to the rail by name. "You have today. Now earn tomorrow."
    "I would be content with any of you as champion," said {host}, "but I may have only one."
  semi-finals: |
    "Do not think about the final," said {host}. "Think about the knight in front of you."
    {host} had the champion's chair carried out and set where the knights could see it. "That is how near it is."
    "There is room in the final for two," said {host}. "I have asked, and it cannot be stretched."
  knockout heroic: |
    "Every one of you is fit to be sung," said {host}. "Now show me who shall have the last verse."
    "Hold nothing back," said {host}. "A knight who gives all cannot be shamed on this field."
    {host} drew a sword and saluted the field with it. "I have seen armies that I would trade for you."
  teams: |
    "Today you ride for the knight beside you," said {host}. "Lose if you must, but do not shame your side."
    {host} held up a ribbon from each side. "I shall wear one of these at dinner. Settle which."
  tableaux: |
    "I did not invite the knight with the {hue} shield," said {host}, "and I will give the prize to whoever removes my guest."
    "No one will think less of you for losing this," {host} told the challengers. "Everyone will remember if you win."

# To the two finalists.
host-charges:
  any: |
    "I have nothing to tell either of you about jousting," said {host}. "Go and show us."
    "Whichever of you loses," said {host}, "I have been honoured by both."
    "You have outlasted everyone," {host} told the pair. "Now you have only each other to beat."
    "Ride well," said {host}, taking a hand of each, "and come back whole."
    "These people will tell their grandchildren about today," said {host}. "Give them something to tell."
    "Is there any quarrel between you?" asked {host}, and both said that there was none but this.
    "One wreath," said {host}, "and for the first time I wish there were two."
    "Take as long as you need," {host} told them. "Nobody is going home."
    "I could not choose between you," said {host}, "and I am glad that I need not."
    "Strike fairly," said {host}, "and let the better knight find it out."
    "I have watched every lance that you two carried," said {host}, "and I still cannot guess."
    "Friends after," said {host}, and made the two drink from one cup.
    "I had a speech," said {host}, "but look at them all waiting. Go."
    "You will remember this hour all your lives," said {host}. "See that you like remembering it."
    "Forget the crowd and forget me," said {host}. "There is a horse, a lance and a straight line."
    "One of you will sit at my right hand tonight," said {host}, "and the other at my left."
    "I would give my lands to be either of you for the next ten minutes," said {host}.
    "Look well at each other," said {host}. "Nobody else will ever know what this was like."
    "You owe us nothing more," {host} told the two, "but we are going to ask for it anyway."
    "If you are afraid, so was everyone who ever stood there," said {host}. "To your ends."
    "I saw my first final from that wall, at six years old," said {host}. "Somebody is seeing theirs now."
    "Do not spare each other," said {host}. "Neither of you would forgive it."
    "The field is yours," said {host}. "I am only a spectator with a good seat."
    "Win so that the other can bear it," said {host}, "and lose so that we hardly know which is which."
    "Are you both content with the ground and the judges?" asked {host}, and had two nods.
    "{name}, {foe}," said {host}, and then, finding nothing to add to the names, sat down.
    "Whatever you have kept back," said {host}, "there is no later day to keep it for."
    "Go with my blessing," said {host}. "It is the same size for each."
    "I shall not wish you luck," said {host}, "since it would have to come out of the other's share."
    "Many set out to stand where you are," said {host}. "Ride for them too."
    "Let no one say afterwards that either of you held back," said {host}.
    "Shake hands now," said {host}, "while you can both still close them."
  heroic!: |
    "You are the flower of this field," said {host}. "Ride, and let the ages judge between you."
    "I have seen kings crowned," said {host}, "and was less moved than I am now."
    "One of you will have the wreath," said {host}, "but both of you will have the song."
    "Go with honour," said {host}, "and whatever befalls, come back with it."

# To the champion.
host-crowns:
  any: |
    "Kneel, {name}," said {host}, "and then never kneel on this field again."
    "I hoped to be shown the best," said {host}, "and I have been."
    "You have come far enough," said {host}, and walked down the steps rather than have {name} climb them.
    "There is a place at my table for you, {name}," said {host}, "this year and every year."
    "Well ridden," said {host}, and for a moment could say no more.
    "Listen to them, {name}," said {host}. "That noise is yours."
    "Let it be written," said {host}, with a glance at me, "that this was fairly won."
    "You came here as one name on a list," {host} told {name}. "You will never be that again."
    "This will wither, {name}," said {host}, holding out the wreath. "The rest will not."
    "Come back and defend your title," {host} told {name}, "for every knight here will want it."
    "I have crowned others," said {host}, "and never more gladly."
    "Here is your champion," cried {host}, turning {name} to face the benches. "Let me hear you."
    "Who taught you?" asked {host}, and when {name} gave the name, had the herald cry that too.
    "Stand up, {name}," said {host}. "Today it is for the rest of us to bow."
    "My gate is never shut to you again, {name}," said {host}, "at any hour of the night."
    "There will be bad days, {name}," said {host}. "Keep this one by you for them."
    "It weighs nothing," said {host}, setting the wreath on {name's} head, "and you will feel it all your life."
    "Is there anyone at home who should be told?" asked {host}, and a rider was sent off at {name's} word.
    "Every child here will be {name} tomorrow," said {host}, "with a broom for a lance."
    "I have kept up these lists in hope of such a knight," said {host}, with a hand on {name's} shoulder.
    "Ask me for anything," said {host}, and {name} asked for a drink of water.
    "You may stop now, {name}," said {host} gently. "There is nobody left to beat."
    "Be as good a champion as you were a challenger," {host} told {name}, "and I shall be content."
    "When I am old and tedious," said {host}, "this is the day that I shall be tedious about."
    "Wear it in to dinner," said {host}, straightening the wreath over {name's} ear.
    "I give you nothing, {name}," said {host}. "I only hand over what you took."
    "Does anyone dispute it?" {host} asked the field, and the field answered with {name's} name.
    "Your hands are shaking," said {host}, crowning {name}. "So are mine."
    "This ground will be called after you, {name}," said {host}, "whatever the maps say."
    "Take a good look round, {name}," said {host}. "You will want to have it exactly, later."
  heroic!: |
    "Rise, {name}," said {host}, "first among knights, and let no one here forget this day."
    "While my house stands," said {host}, "the name of {name} shall be spoken in it with honour."
    "I hold up the wreath," said {host}, "but it is {name} who does it honour."
    "Behold your champion," cried {host}, and every sword on the field went up for {name}.

# An old hand. He is "he".
veteran: |
  old Gervase
  old Hamo
  old Piers
  old Wat
  old Osbert
  old Dickon

# A child who follows one knight. No phrase gives the child a pronoun.
child: |
  the farrier's daughter
  the miller's boy
  the cook's youngest
  the goose girl
  the falconer's son
  the baker's girl

child-chooses:
  any: |
    {child}, aged seven, has looked over the whole field and settled on {name}, and will hear of nobody else.
    {name} has one sworn follower already: {child}, who is six, and who was allowed to hold the bridle.
    {child}, who is seven and has never seen a joust, has announced that {name} is going to win.
    <child-paints>.

child-paints: |
  {child}, aged seven, has chosen {name} to win, and has painted the {device} on a pot lid to prove it

# {name} is the new favourite, and {foe} the old one.
child-changes: |
  With {foe} out of the running, {child} had thought it over and was now for {name}.
  {child}, who had cried all evening over {foe}, turned up in {name's} colours.
  {child} had asked {veteran} whom to cheer for after {foe}, and had been told to try {name}.
  With no {foe} to cheer for, {child} had agreed to try {name}.
  {child} had mourned {foe} until breakfast, and then declared for {name}.
  With {foe} out, {child} needed a new knight, and had picked {name} for having a kind horse.
  {child} had not forgotten {foe}, but had agreed to shout for {name} today.
  {name} had gained a follower in {child}, who could no longer cheer for {foe}.
  After a night's grief for {foe}, {child} had chalked {name's} name on the rail.
  With {foe} out, {child} needed a new knight to cheer, and a counting rhyme had picked {name}.
  The flag that {child} made for {foe} had been turned over, and now said {name}.
  {child}, bereft of {foe}, had been won over by a grave salute from {name}.
  Since {foe} could not win now, {child} was prepared to let {name} do it.
  {child} had saved an apple for {foe}, and after some thought had presented it to {name}.
  {child} still wore a ribbon for {foe}, with a newer one for {name} pinned over it.
  It had taken a honey cake to console {child} for {foe}, and the cake had come from {name}.

# {name} is the child's favourite. Any joust may be the first that a reader sees, so each phrase shows it.
child-watches:
  won: |
    {child}, who follows {name}, had to be held back from climbing the rail.
    {child} told everyone in reach that {name} was always going to win.
    Later {name} gave {child}, {his} loudest follower, a ribbon from the bridle.
    {child} cut a notch for {name} in the rail, and was spoken to.
    {child} had watched {name} through spread fingers, and now danced.
  -won: |
    {child}, who follows {name}, did not quite cry.
    {child} was waiting afterwards with a daisy for {name}.
    {child} took the defeat harder than {name} did.
    {child} still held that {name} was the best.
  -won wry -sharp -foe.defender: |
    {child}, who follows {name}, declared that {foe} had cheated.
  won blunt: |
    {child}, who follows {name}, was still cheering when everyone else had stopped.

# At the very end. {name} is the child's last favourite, and with `faithful` the only one.
child-parts:
  won faithful: |
    {child}, who chose {name} at the start and never wavered, rode home on the champion's saddle-bow.
    {name} sought out {child}, who had been loyal from the first day, and handed down the wreath to be tried on.
    Only {child} was not surprised, having picked {name} before a lance was lifted.
    "I told you," said {child}, who had indeed told everyone, ever since the Parade.
    {name} had not forgotten who cheered first, and made room at the high table for {child}.
  won -faithful: |
    {child} now claims to have been for {name} all along.
    {child} was given the champion's gauntlet to carry, and will not put it down.
    {child}, having picked a champion in the end, was asleep before the speeches.
    {name} let {child} lead the horse back to its stall.
    {child} got a ride round the lists behind {name}, and could not speak for happiness.
    {child} came late to {name's} cause, but takes most of the credit.
    A leaf fell from {name's} wreath, and {child} has it in a box.
    {name} thanked {child} for the shouting, and said that it had made the difference.
    I last saw {child} inside the champion's helm, walking into things.
    {child} has asked to be {name's} squire, and has been told to ask again in seven years.
    {child} was carried home asleep, still holding a splinter from one of {name's} lances.
    {name} took up a spoon, knighted {child}, and was perfectly serious about it.
    {child} cheered {name} until no voice was left, and then went on without one.
    Tonight {child} is allowed to stay up, by order of the champion.
  -won faithful: |
    {name} gave {child} a pennon for being loyal from first to last, which dried most of the tears.
    {child} chose {name} at the Parade, and sees no reason to think again.
    {child} has never cheered for anyone but {name}, and does not mean to start.
  -won: |
    {child} would not watch the crowning, and went to sit with {name}.
    {child} maintains that {name} was the best, whatever the roll says.
    I last saw {child} carrying {name's} helm back to the tents, very carefully.
    {child} has told {name} to come back next year, and has had a promise.
    {child} made a second wreath, out of daisies, and {name} wore it all evening.
    While the rest ran after the champion, {child} stayed behind to help {name} pack.
    That night {child} left a honey cake outside {name's} tent, with one bite gone.
    {child} means to grow up and avenge {name}, and has begun on the thistles.
    It was {name} who ended by comforting {child}, on the tail of a cart.
    {child} has one of {name's} horseshoes, and would not swap it for the champion's.
    {child} asked me to write that {name} ought to have won, and I have.
    {child} has sworn, on a dead beetle, to cheer for {name} again next year.
    One small voice was still shouting for {name} at dusk, and it belonged to {child}.
    {child} has been given {name's} pennon, and intends to sleep under it.

# A player's own {line}. The sentence tells nothing else, since it goes if the line is struck out.
entrance-line: |
  {name} had this cried at the gate: "{line}".
  The herald read out {name's} own words: "{line}".
  {name's} entrance was announced in these words: "{line}".

taunt-line: |
  {name} called down the lists: "{line}".
  {name} had a word for {foe} first: "{line}".
  Before the visors came down, {name} said: "{line}".
  {name} sent a page to {foe} with a message: "{line}".

victory-line: |
  {name} had this to say: "{line}".
  From the winner, {name}, we had this: "{line}".
  {name} told the stands: "{line}".

defeat-line: |
  {name} said afterwards: "{line}".
  From {name}, later, came this: "{line}".
  {name} would say only this: "{line}".
