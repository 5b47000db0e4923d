"""The words of a message that mean the same in every game, by their signs.

w unknown        g courtesy         f small word      c "I choose"      o "my orders"
m the sender     y "my"             F someone else    H in the past     h the hobby
n this round     L an earlier one   l a later one     r a round by its number
G may be         J not meant yet    d will send       a vague tactics
I if             U unless           E else            i "in which case" N not    O or
T then           & and              ; so, because     * an emoji        . , : ( ) ? marks
B but, sorry     Q "scrap that"     V change          Z instead of      z instead
K the same       A again            W reversed        R the rest
"""

NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one first", "two second", "three third", "four fourth", "five fifth", "six sixth"), 1
    )
    for word in (*words.split(), str(number), f"{number}th")
}
RESPELT = {
    typed: full
    for full, spellings in {
        "i am": "im", "i will": "ill", "i have": "ive", "i would": "id", "he s": "hes",
        "that s": "thats", "let us": "lets", "do not": "dont", "can not": "cant",
        "will not": "wont", "is not": "isnt aint", "are not": "arent", "did not": "didnt",
        "have not": "havent havnt", "does not": "doesnt", "they are": "theyre",
        "going to": "gonna", "want to": "wanna", "give me": "gimme", "do not know": "dunno idk",
        "first": "fist 1st primo primero primeiro erstens",
        "second": "secnd secong seccond secound scond secondo segundo zweitens",
        "third": "thirth tird thrd terzo tercero terceiro drittens",
        "fourth": "forth", "then": "thn tehn den",
        "otherwise": "otherwize othewise otherwse otherwis otherways", "again": "agian agin",
        "ahead": "ahed ahaed", "behind": "behing behid behnd", "losing": "loosing",
        "winning": "wining winnig", "twice": "twise", "same": "saem smae", "last": "lsat",
        "and": "adn nad n", "the": "teh da", "for": "fro fer", "round": "rnd rd roudn rond",
        "pass": "pas", "please": "pls plz plx pleas plese plase pleae pse", "with": "wiht wit",
        "thanks": "thx thnx thanx thanku thansk thks tnx ty tks", "sorry": "sory soz sry srry",
        "you": "u", "your": "ur", "because": "cos coz cuz bc", "aim": "aime", "good": "gud",
        "tomorrow": "tomorow tommorow tommorrow tmrw tmr", "everyone": "evryone every1",
    }.items()
    for typed in spellings.split()
}  # fmt: skip

WORDS = {
    "g": """a an the i please thanks cheers ta hi hello hey hiya heya yo howdy greetings hail dear
        evening morning afternoon ok okay k right righto alright well anyway anyways anyhow just
        simply mate sir ser lord lady dame marshal herald organiser organizer boss chief pal buddy
        friend lol haha hah ha lmao oh ah um er erm yes yeah yep yup sure fine kindly regards best
        obviously definitely naturally good straight simple plain only now today ps gl glhf xx gg
        ciao hola bonjour salut hallo ola merci danke gracias grazie obrigado saludos all
        here hereby thus therefore nice classic bold boring done sorted easy hmm hm verily aye
        ugh argh sirrah varlet forsooth prithee pray ooc bye cya laters quickly briefly
        respectively goodnight""",
    "f": """to for of on in at with as from by into upon towards toward his her their its him them
        it this that these those me we us our you your is are am be s has have up off out there
        what which also too another one both each some very really still round around knight
        lance squarely square so time way thy thine against versus vs following like""",
    "c": """go goes going will shall choose chooses choosing pick picking take takes taking use uses
        using try tries trying want wants play plays playing ride rides riding do does doing opt
        opts select send sending submit declare declares intend intends wish prefer put make keep
        run running attempt attempts perform""",
    "o": (
"ploys ploy orders order picks choices choice moves tactics strategy plan instructions"
        " list selection selections"
),
    "y": "my mine",
    "F": """@foe he she they opponent foe enemy rival everyone everybody people someone somebody
        brother sister wife husband son daughter""",
    "H": """was were went did had sent rode got said told chose took thought wrote saw came made
        lost won broke fell gave ago yesterday been""",
    "h": """paint paints painting painted painter repaint mini minis miniature miniatures glue glued
        sculpt sculpted conversion convert kit sprue bits transfer transfers decal decals colour
        colours color colors heraldry blazon picture pic pics photo photos avatar drawing art prime
        primer highlight highlights freehand basecoat buy bought ebay""",
    "G": """maybe perhaps probably possibly might may would could should thinking think considering
        consider leaning tempted tempting wondering wonder suppose usually normally always often
        tend tends expect expecting bet predict guess says say suggests suggest suggestion reckon
        reckons recommends test advice idea example eg between better worse whether either whichever
        before after alternate alternating substitute sometime somewhere sometimes why how
        ideally hopefully can likely mostly""",
    "J": """torn undecided unsure provisional provisionally tentative tentatively pencil placeholder
        kidding joking jk hypothetically hypothetical option options alternatively shuffle shuffled
        randomise randomize randomly tbc tbd draft depends favourites favorites shortlist ranked
        ranking doubts""",
    "a": """aggressive aggressively defensive defensively safe safest cautious careful something
        anything whatever random usual copy mirror opposite standing default""",
    "I": "if when while whenever whilst",
    "U": "unless until till provided providing assuming",
    "N": "not never no nor neither without avoid skip nothing none",
    "O": "or",
    "T": "then next afterwards afterward",
    "&": "and plus",
    ";": "because since hence",
    "B": "but except actually sorry oops whoops edit eta update correction typo however though",
    "Q": "forget wait nope nah scrap scratch cancel ignore disregard nevermind nvm",
    "V": (
"move swapped switched change changing swap swapping switch switching replace replacing"
        " turn becomes become flip drop"
),
    "z": "instead",
    "K": "ditto repeat unchanged likewise",
    "A": "again",
    "W": "reverse reversed backwards backward",
}  # fmt: skip
