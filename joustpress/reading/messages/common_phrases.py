"""The phrases that mean the same in every game, each with its sign from common_words.py."""

_COUNT = "(?:[0-9]{1,2}|one|two|three|four|five|six)"
_ORDINAL = "(?:first|second|third|fourth|fifth|sixth|[1-6]th)"
_ORDERS = "(?:ploys?|orders?|picks?|choices?|moves|tactics|lists?|plan|ones?|three|lot|set)"
_EARLIER = "(?:last|previous|earlier|first|other|old|original|prior)"
_LETTER = "(?:message|msg|pm|dm|mail|email|e mail|post|note)s?"
_IT_IS = "(?:that|this|it) (?:s|is)"
_FINE = "(?:ok|okay|alright|all right|fine|correct|clear|in time|(?:not )?too late|enough)"
_DROP = "(?:ignore|disregard|forget(?: about)?|scrap|scratch|cancel|delete|bin|strike|belay)"

# Phrases whose words would mean something else alone. They come before a game's own.
IDIOMS = (
    ("g", rf"(?:is (?:that |this |it )?(?:still )?{_FINE}(?: like this| for you)?|ok|okay) \?"),
    ("g", rf"if (?:{_IT_IS} |is )(?:still )?{_FINE}(?: with you| by you)?|if (?:it is )?possible"),
    (
        "g",
        r"if (?:you (?:please|would|will|can|could|do not mind)|i may|it pleases? (?:you|the \w+))",
    ),
    ("g", r"if (?:it is not broke(?:n)?(?: ,)?(?: (?:do not|why) fix it)?|i am not too late)"),
    (
        "g",
        r"(?:let me know|tell me|shout|sorry|apologies|forgive me) if"
        rf"|hope (?:{_IT_IS} |is )?{_FINE}",
    ),
    (
        "g",
        r"(?:right|ok|okay|well|alright|go on|very well|fine|now) then"
        r"|all the (?:best|same(?= [.¶]))",
    ),
    (
        "g",
        r"(?:thanks|thank you|hi|hello|hey|me|sorry|cheers) (?:again|all|so much|as always"
        r"|as ever)",
    ),
    ("g", r"in (?:that|this|the following) order|in order(?! to)|as follows|like (?:this|so)"),
    (
        "g",
        r"for (?:a change|once)|why not(?= [.,¶]|$)|no (?:matter what|question|doubt|worries"
        r"|hurry)",
    ),
    (
        "g",
        r"whatever (?:happens|the score(?: is)?)|regardless(?: of (?:the )?score)?|come what may",
    ),
    ("g", r"in (?:any|every) case|of course|as (?:promised|requested)|fingers crossed|go ahead"),
    (
        "g",
        r"i (?:think|guess|reckon|believe)(?= i | it |$| [.,¶])"
        r"|good (?:luck|morning|evening|day|afternoon)",
    ),
    (
        "g",
        r"first of all|first things first|at (?:long )?last(?= [.!¶]|$)|not too late|nothing fancy",
    ),
    (
        "g",
        r"(?:keep|keeping) (?:it|things) simple|nice and simple|final answer|wish me luck"
        r"|that s (?:all|it)",
    ),
    (
        "g",
        r"(?:so|and) be it|so (?:sorry|much)|(?:to|should) do (?:it|the trick|nicely)"
        r"|one (?:for each|per) pass",
    ),
    ("N", r"(?:anything|everything|any) (?:but|except|other than|apart from)"),
    ("F", r"(?:my |the |his )?(?:other|second) (?:knight|warband|character)"),
    ("w", r"not sure (?:if i am|what i am|how|when|who|why)|(?:when|while) i am (?:still )?fresh"),
    ("K", r"(?:exactly )?(?:as|what) (?:i|@me|@he) (?:did|rode|had|used|sent)(?= last)"),
    (
        "w",
        r"same (?:to you|here|time|boat|goes)|last (?:minute|second(?! pass)|night|year|weekend"
        r"|chance)",
    ),
    (
        "w",
        r"heads? (?:up|off|out|to|home|back|over)|make (?:it|them) count"
        r"|first (?:ever|tourney|tournament)",
    ),
    (
        "w",
        r"(?:my|is the|s the) first time|first time (?:playing|here|poster|i)|time for a change"
        r"|can not wait",
    ),
    ("w", r"(?:mix|mixing|shake|shaking|change|changing|switch|switching) (?:it|things) up"),
    (
        "B",
        rf"{_DROP} (?:my|the|that) (?:{_EARLIER} )?{_LETTER}"
        rf"|{_DROP} (?:my|the) {_EARLIER}(?: {_ORDERS})?(?= [.,:;!¶]| and|$)",
    ),
    (
        "B",
        rf"{_DROP} what i (?:sent|said|wrote)(?: you)?(?: before| earlier| yesterday)?"
        r"|change of (?:plans?|heart|mind)",
    ),
    (
        "B",
        r"(?:i )?(?:have )?changed my mind|(?:on )?second thoughts?|my (?:bad|mistake)"
        r"|i (?:mean|meant)(?: to say)?",
    ),
    (
        "B",
        r"(?:this |these )?(?:replaces?|supersedes?|overrides?) (?:my"
        rf"|the) {_EARLIER}(?: {_LETTER}| {_ORDERS})?",
    ),
    (
        "Q",
        rf"{_DROP} (?:all )?(?:that|this|it|those|them|the above)|no (?:, )?wait|hang on|hold on"
        r"|never mind",
    ),
    (
        "J",
        r"(?:might|may|could|will|probably) (?:still |yet |well )?(?:change|revise|update|swap"
        r"|tweak)",
    ),
    (
        "J",
        r"for (?:now|the moment|the time being)(?! [,¶] @me)"
        r"|(?:any|some|whichever|whatever|either|random) order",
    ),
    (
        "J",
        r"(?:no particular|a different|another|not in that|not that|not in this"
        r"|alphabetical) order|order (?:does not matter|is up)|not (?:\w+ ){1,2}(?:that"
        r"|this) order|hold me to|get back to you(?= [.,¶]|$)",
    ),
    (
        "J",
        r"not (?:\w+ ){0,3}(?:final|sure|certain|official|confirmed|serious)"
        r"|(?:do )?not (?:\w+ )?(?:lock|submit|enter|use|put|count|write) (?:it|that|this|these"
        r"|those|them|me)",
    ),
    (
        "J",
        r"you (?:can )?(?:pick|choose|decide)|your (?:call|choice|pick)|up to you|surprise me"
        r"|dealer s choice|(?:pick|choose|roll) (?:\w+ ){0,2}for me",
    ),
    (
        "J",
        r"what (?:do|would) you (?:think|reckon|suggest|do|advise|recommend|say)"
        r"|(?:how|what) about|what if|any (?:good|advice|thoughts|tips)|thoughts \?",
    ),
    (
        "J",
        r"(?:should|shall) i(?! (?:aim|ride|strike)\b)|hold (?:off|fire)|plan [ab]|sleep on it"
        r"|let me think|(?:still|need to|have to|want to) think\w*|or (?:not|something)",
    ),
    (
        "J",
        r"can not (?:decide|choose|remember)|get back to you on (?:that|it|the)"
        r"|something (?:else|different)(?! this)|just (?:asking|wondering|an idea)",
    ),
    (
        "d",
        r"(?:have |has )?not (?:yet |really |quite )?(?:decided|chosen|picked|made up)"
        rf"|{_ORDERS} (?:to follow|to come|coming|later|tomorrow|soon|tonight)",
    ),
    (
        "d",
        r"will (?:\w+ )?(?:confirm|(?:send|get|have|pm|post|do) (?:you )?(?:my|the|them|those"
        rf"|some|mine|{_ORDERS})(?= (?:\w+ )?(?:{_ORDERS}|rest|in|to you|over|by|later|tomorrow"
        r"|tonight)\b))",
    ),
    (
        "o",
        r"(?:3|three) (?:ploys|orders|choices|picks|moves)"
        r"|(?:final|revised|updated|corrected|amended|new|actual|real) (?:ploys|orders|picks"
        r"|choices|list)",
    ),
    ("c", r"(?:aim|go) 4(?= [a-z])|i chose|(?:switch|switches|move|moves)(?: on| over| back)? to"),
    ("g", r"before (?:i|you) (?:forget|go|leave|ask|chase me)|before (?:the deadline|work|bed)"),
    ("g", r"after (?:a|much|some|careful|long)(?: \w+){0,3}? (?:think|thought|deliberation)"),
    ("B", r"(?:instead of|rather than) (?:the ones?|what|those)(?: that)? i (?:sent|said|gave)"),
    ("L", r"(?:old|original|previous|was)(?: ploys| orders)?(?= :)"),
    ("n", r"(?:new|now|updated)(?= :)"),
    ("o", r"ploy numbers"),
    ("J", r"the choices are"),
    ("g", r"had a (?:good |long )?think|will do(?: nicely| fine| me)?(?= [.,!¶]|$)"),
    ("g", r"should(?= (?:sort|do|see|work|teach|shake) )|shall we \?|all or nothing"),
    ("g", r"(?:think|reckon|guess)(?= i (?:will|am going) )|just in case(?= [:,])"),
    ("g", r"no idea what i am doing|(?:do|does) not (?:really )?know what i am doing"),
    ("c", r"(?:would|had) better|(?:(?<=@he )|(?<=@me ))should|(?<=i )make(?= first| second)"),
    ("K", r"copy(?= my )"),
    ("B", rf"{_DROP} (?:that|the|my) last one(?= ,)"),
    ("I", r"should(?= i be )"),
    ("f", r"depends on (?:the score|the lances|how it s going)(?= [:,-])"),
    (
        "K",
        r"(?:as per|as|like)(?= (?:in |for )?(?:the |my )?(?:(?:last|previous) (?:round|time"
        r"|week)|round [0-9o]))",
    ),
    (
        "n",
        r"(?:this|the coming|(?:the )?next) (?:round|time(?: round| around)?|week|joust|bout"
        r"|match)(?: s)?",
    ),
    (
        "L",
        r"(?:the |my )?(?:last|previous|prior) (?:round|time(?: round| around| out)?|week|joust"
        r"|bout|match|game)s?(?: s)?",
    ),
    (
        "r",
        rf"(?:round|r) (?:no |number |# |: )?{_COUNT}(?: s)?|{_ORDINAL} round"
        r"|(?:semi|quarter)(?:s| ?finals?)?|(?<=the )finals?(?= [.,:¶]| i |$)",
    ),
)

PHRASES = (
    (
        "c",
        r"(?:can|could|may|would|will) (?:i|you|we) (?:please |just |kindly )?(?:have|get"
        r"|put(?: me| @me)? (?:down|in))",
    ),
    (
        "V",
        r"(?:can|could|may|would|will) (?:i|you|we) (?:please |just |still |kindly )?(?:change"
        r"|swap|switch|make|replace)",
    ),
    (
        "c",
        r"would (?:like|love|prefer)|will (?:have|be)|put (?:me|@me|him|her) (?:down|in)"
        r"|give (?:me|him)|let us",
    ),
    (
        "c",
        r"have (?:gone|chosen|picked|decided|settled|opted)|(?:am|s|is) (?:down|in) for|for me"
        r"|here (?:goes|you go|we go|are|is|s)",
    ),
    (
        "c",
        r"(?:stick|sticking|sticks|stay|staying) (?:with|to)(?! (?:what|the same|my|last))"
        r"|(?:lock|locking|locked) in",
    ),
    (
        "f",
        r"(?:up )?(?:against|versus|vs|v|facing) (?:@foe|him|her|(?:my|his|the|this) (?:opponent"
        r"|foe))|(?:to|at|on) @foe(?! s)",
    ),
    (
        "f",
        r"(?:(?:my|his|her|the) (?:opponent|foe|enemy|rival|adversary)|@foe)(?: s|s)(?! (?:ploy"
        r"|order|list|go|pick|choice|move))",
    ),
    ("m", r"(?:@me|@he|my (?:knight|champion|lad|man|warband))(?! s )(?: of \w+| says| said)?"),
    ("y", r"(?:@me|my knight) s(?! go)|(?:his|her|my) own"),
    (
        "E",
        r"(?:or )?(?:else|otherwise)|failing that|(?:in )?(?:any|all|the|every) other cases?"
        r"|(?:if )?anything else|if neither",
    ),
    (
        "E",
        r"(?:if|when) (?:(?:i|we|he|@he|@me|they|it|that) (?:am|are|is|s|do|does|have"
        r"|has) )?(?:not|no)(?: the case| so)?",
    ),
    ("i", r"in (?:which|that) case|if so|if i am(?= ,)"),
    ("U", r"except (?:if|when)|only (?:if|when)|in case|depending on"),
    ("I", r"(?:as|so) long as|should(?= @me| @he)"),
    ("c", r"(?:can|could|would|will) you(?: please| just| kindly)?|can we(?= do| go)"),
    ("Z", r"(?:instead|in place|in stead) of|rather than"),
    (
        "V",
        r"(?:should|needs to|ought to|meant to|is to) (?:be|read|say|have been)|(?:is|s) now"
        r"|make (?:it|that|them|those)|make(?= (?:the |my )?(?:first|second|third|last|middle"
        r"|final|pass|[1-3]th)| the \w+ an? )",
    ),
    (
        "W",
        r"(?:in )?(?:the )?(?:reverse|reversed|opposite) order|back to front"
        r"|(?:the )?other way (?:round|around)|(?:bottom|right) to (?:top|left)",
    ),
    (
        "K",
        rf"(?:exactly )?(?:the )?(?:exact )?same(?: old)?(?: {_ORDERS}| thing)?|no changes?"
        r"|as (?:is|it is|it was|they are|they were)|(?:stays?|remains?|stands?)(?: the same"
        r"| as (?:it is|they are|is))?(?= [.,!¶]|$)",
    ),
    (
        "K",
        r"(?:keep|keeping|leave|reuse|re use|stick with|sticking with|stick to"
        r"|sticking to)(?= (?:my|the|them|what|last|everything|all|first|pass)\b)|(?:carry"
        r"|roll) (?:\w+ ){0,2}over|run it back",
    ),
    (
        "L",
        r"what i (?:had|did|sent|used|rode|went with)(?: you)?(?: before| previously)?"
        r"|(?:as|like) (?:before|previously)|(?:as|like) i (?:did|had|sent|used)"
        r"|(?:my|the) (?:previous|last|old) (?:ploys|orders|list)|as last(?= [.,¶]|$)",
    ),
    (
        "R",
        r"(?:all )?(?:the )?(?:rest|remainder|others|"
        r"(?:remaining|other) (?:two|ones))(?: of (?:the way"
        r"|them|the (?:joust|passes)))?|everything else|from then on|from there on|thereafter",
    ),
    (
        "T",
        r"(?:and )?(?:after (?:that|this|which)|followed (?:up )?by|follow(?:s|ing)? (?:it "
        r"|that )?(?:up )?with|follow up)|(?:and |(?<=[,.;¶] ))after(?! an? | he | my | his "
        r"| last )|before(?= \w+ing )|and (?:then|next)",
    ),
    (
        "B",
        r"apart from|other than|only this time|with one (?:change|tweak|exception)"
        r"|(?:one|a)(?: small| quick| little)? (?:change|tweak|correction)",
    ),
    ("A", r"once (?:more|again)|one more(?: time)?|a second time"),
    ("g", r"it (?:s|is)|thank you|its"),
)
