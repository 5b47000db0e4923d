# Those who speak: the host, two onlookers who come every day, and the players.
offers:
  facts: |
    sharp blunt parade league knockout teams tableaux league-event knockout-event teams-event
    first-round last-league-round quarter-finals semi-finals for-title with-series won faithful
  words: title round next left cut hue knights red blue veteran child line device lady

# Used where the tourney file has no `host`. No phrase gives the host a pronoun.
host-name: |
  Lord Aymar
  Count Baudouin
  Countess Aveline
  Baron Tancred
  Lord Evrard
  Baroness Orabel

# A round's opening speech.
host-opens:
  parade: |
    {host}, who presides over the lists, rose to speak. "You are welcome, every one. Ride straight, strike fairly, and help up whoever you knock down."
    {host} presides, and kept the welcome short. "I have one prize. Show me who should have it."
    The welcome came from {host}, who presides. "Some of you are famous and some will be. From tomorrow I shall judge only what I see."
  parade sharp!: |
    {host}, who presides, spoke without a smile. "The points are sharp. Anyone who wishes to go home may do so now, with my respect." Nobody moved.
  league first-round -last-league-round: |
    "You all stand level this morning," said {host}. "You will not tonight."
    "Nobody here has lost yet," {host} told the field. "Enjoy that, and then go and ride."
    {host} leaned over the rail. "A fall pays best, but every lance is counted. Begin."
  league -first-round left: |
    "I have seen you all ride now," said {host}, "and I think that most of you can do better."
    "If you won yesterday, forget it," {host} advised them. "If you lost, forget it sooner."
    {host} had the table read aloud. "There is time to change that," was the only comment, "but not much."
    "My surgeon asks you to be gentle," said {host}. "I do not."
    "Look at the knight across from you," said {host}, "and not at the board."
    {host} spoke to the foot of the table first. "I have seen tourneys won from where you are. Do not give up on this one."
  last-league-round cut: |
    "Tonight some of you go home," said {host}. "Make me sorry to lose you."
    "There are {cut} places," said {host}, "and I cannot make more. Go and take one."
    {host} stood to address them. "For some of you this is the last ride. Let it be the one that we remember."
  last-league-round -cut: |
    "Whoever heads that board tonight has my prize," said {host}. "Ride accordingly."
  knockout -quarter-finals -semi-finals -with-series: |
    "There are no second chances here," said {host}. "Do not save anything for tomorrow."
  knockout -quarter-finals -semi-finals: |
    "I shall be sorry to lose any of you," said {host}, "and I am about to lose a good many."
    {host} pointed to the shields hung up by the gate. "Keep yours up there as long as you can."
    "One joust at a time," said {host}. "The prize will wait for you."
  quarter-finals -with-series: |
    "Three wins from here, and the prize is yours," said {host}. "One defeat, and you have my thanks."
  quarter-finals: |
    {host} had each of them brought to the rail by name. "You have earned this day. Now earn the next."
    "I would be content with any of you as champion," said {host}, "but I may have only one."
  semi-finals: |
    "Do not think about the final," said {host}. "Think about the knight in front of you."
    {host} had the prize carried out and set where they could see it. "That is how near it is."
    "Two of you will be sorry tonight," said {host}, "but all of you should be proud."
  teams: |
    "Today you ride for the knight beside you," said {host}. "{red}, {blue}: do not shame each other."
    {host} held up a ribbon from each side. "One of these goes on my helm tonight. Settle which."
  tableaux: |
    "I did not invite the knight in that pavilion," said {host}, "and I will give the prize to whoever removes my guest."
    "No one will think less of you for losing this," {host} told the challengers. "Everyone will remember if you win."

# To the two finalists.
host-charges: |
  "I have nothing to tell either of you about jousting," said {host}. "Go and show us."
  {host} rose. "{name}, {foe}: whichever of you loses, I have been honoured by both."
  "You have outlasted everyone," {host} told them. "Now you have only each other to beat."
  {host} came down to the rail and took a hand of each. "Ride well, and come back whole."
  "These people will tell their grandchildren about today," said {host}. "Give them something to tell."
  {host} asked whether there was any quarrel between them. "None," said {name}, and {foe} agreed.
  "One prize," said {host}, "and for the first time I wish there were two."
  {host} lifted the baton. "For the last time, then. Let them go when they are ready."
  "Take as long as you need," {host} said to them. "Nobody is going home."
  {host} looked from one to the other. "I could not choose between you, and I am glad that I need not."
  "Strike fairly," said {host}, "and may the better knight know it by sunset."
  "I have watched every lance that you two carried," said {host}, "and I still cannot guess."
  {host} had a cup brought, and made both drink from it. "Friends after," was the toast.

# To the champion.
host-crowns: |
  "Kneel, {name}," said {host}, "and then never kneel on this field again."
  "I asked to be shown the best," said {host}, "and I have been."
  {host} came down the steps rather than have {name} climb them. "You have ridden far enough."
  "There is a place at my table for you, {name}," said {host}, "this year and every year."
  "Well ridden," said {host}, and for a moment could say no more.
  {host} took {name} by the shoulders. "Look at them all. That noise is yours."
  "Let it be written," said {host}, with a glance at me, "that the prize was fairly won."
  "You came here as one of many," {host} told {name}. "You will never be that again."
  {host} held out the wreath. "It will wither, {name}. The rest will not."
  "Come back and defend your title," said {host}, "for every knight here will want it."
  "I have given this prize to others," said {host}, "and never more gladly."
  {host} turned {name} to face the benches. "Here is your champion. Let me hear you."

# An old hand. He is "he".
veteran: |
  old Gervase
  old Hamo
  old Piers
  old Wat
  old Osbert
  old Jocelin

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
    {name} has one supporter already: {child}, who is six, and who was allowed to hold the bridle.
  device: |
    {child}, aged seven, has chosen {name} to win, and has painted the {device} on a pot lid to prove it.

# {name} is the new favourite, and {foe} the old one.
child-changes: |
  With {foe} out of the running, {child} had thought it over and was now for {name}.
  {child}, who had cried all evening over {foe}, turned up in {name's} colours.
  {child} had asked {foe} whom to cheer for now, and had been told {name}.
  Having lost {foe}, {child} had adopted {name}, on trial.

child-watches:
  won: |
    {child}, who follows {name}, had to be held back from climbing the rail.
    {child} told everyone in reach that {name} was always going to win.
    {name} stopped on the way out to give {child} a ribbon from the bridle.
    From the wall came one shrill cheer for {name}, which was {child}.
    {child} ran beside {name's} horse as far as the tents.
    {name} looked round for {child}, and saluted.
    {child} had watched the joust through spread fingers, and now danced.
  -won: |
    {child}, who follows {name}, did not quite cry.
    {child} was waiting at the gate with an apple for {name}.
    {name} found time afterwards to console {child}.
    {child} still says that {name} is the best.
  -won wry: |
    {child} declared that {foe} had cheated, and had to be taken home.

# At the very end. {name} is the child's last favourite.
child-parts:
  won faithful: |
    {child}, who chose {name} at the start and never wavered, rode out on the champion's saddle-bow.
    {name} sought out {child}, who had been loyal from the first day, and handed down the wreath to be tried on.
    Only {child} was not surprised, having picked {name} before a lance was lifted.
  won -faithful: |
    {child} now claims to have been for {name} all along.
    {child} was given the champion's gauntlet to carry, and went off with it.
    {child} had backed a winner at last, and was asleep before the speeches.
    {name} let {child} lead the horse back to its stall.
    {child} got a ride round the lists behind {name}, and has not spoken since for happiness.
  -won: |
    {child} would not watch the crowning, and went to sit with {name}.
    {child} maintains that {name} was the best, whatever the judges say.
    I last saw {child} carrying {name's} helm back to the tents, very carefully.
    {name} gave {child} a spur for being loyal, which dried most of the tears.
    {child} has told {name} to come back next year, and has had a promise.

# A player's own {line}. The sentence tells nothing else, since it goes if the line is struck out.
entrance-line: |
  {name} had this cried at the gate: "{line}".
  The herald read out {name's} own words: "{line}".
  {name's} entrance was given out so: "{line}".

taunt-line: |
  {name} called down the lists: "{line}".
  {name} had a word for {foe} first: "{line}".
  Before the visors came down, {name} said: "{line}".
  {name} sent a page to {foe} with a message: "{line}".

victory-line: |
  {name} had this to say: "{line}".
  Raising {his} visor, {name} said: "{line}".
  {name} told the stands: "{line}".

defeat-line: |
  {name} said afterwards: "{line}".
  From {name}, later, came this: "{line}".
  {name's} own word on it was: "{line}".
