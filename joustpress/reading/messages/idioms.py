"""Phrases whose words would mean something else alone, each with its sign from common_words.py.

They come before a game's own phrases.
"""

_COUNT = "(?:[0-9]{1,2}|one|two|three|four|five|six)"
_ORDINAL = "(?:first|second|third|fourth|fifth|sixth|[1-6]th)"
ORDERS = "(?:ploys?|orders?|picks?|choices?|moves|tactics|lists?|plan|ones?|three|lot|set)"
_EARLIER = "(?:last|previous|earlier|first|other|old|original|prior)"
_LETTER = "(?:message|msg|pm|dm|mail|email|e mail|post|note)s?"
_IT_IS = "(?:that|this|it) (?:s|is)"
_FINE = "(?:ok|okay|alright|all right|fine|correct|clear|in time|(?:not )?too late|enough)"
_DROP = "(?:ignore|disregard|forget(?: about)?|scrap|scratch|cancel|delete|bin|strike|belay)"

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
    ("w", r"same reasons?|(?<=the )(?:stands|wait|\+ [1-6])|\+ [1-6](?= to | str| s\b)"),
    ("f", r"over(?= [.,¶]| please|$)|down the lists|(?:of )?all(?<=last of all)"),
    (
        "c",
        r"(?:chuck|stick|mark|write|pop|bung|sign|book|note|jot|slap|bang|shove|plonk|slot|throw)"
        r" (?:me|@me) (?:down|up"
        r"|in)(?= for| as| with| :)|(?:says?|said) to tell you|bids? me (?:say|tell you|write)"
        r"|(?:have|has|take|takes) a (?:go|crack|pop|stab|shot|tilt|bash)(?= at| for)",
    ),
    (
        "B",
        rf"(?:{_ORDINAL} and )?(?:final|new|latest) (?:version|revision|edit)"
        rf"|(?:withdraw|retract|take back|{_DROP}) (?:my|the) {_EARLIER} {ORDERS} and"
        r" (?:substitute|replace them with)",
    ),
    ("K", r"copy (?:and |& )?paste|stand by(?= my )|(?:(?<=otherwise )|(?<=rest ))as above"),
    (
        "K",
        r"(?:keep|leave) (?:everything|it all|them all|it|them)(?= (?:exactly )?(?:the same|as) )",
    ),
    ("I", r"should(?= (?:i|it|we|things|the scores?) (?:still )?(?:be|find|fall|lead|trail) )"),
    ("E", r"should i not(?: be)?(?= [.,¶]|$)|if i am(?= [.¶]|$)|any other (?:result|score)"),
    ("g", r"nothing (?:clever|new|special|exciting|flashy?|original|complicated)|i am afraid"),
    ("g", r"by default(?= ,)|i mean it|my good (?:man|sir|fellow)|third time lucky"),
    ("g", r"onwards?(?: and upwards?)?|(?<=[.,¶] )(?:wish|hope) for the best"),
    ("B", r"(?:revised|amended|corrected)(?= :)"),
    ("d", r"mine (?:to follow|to come|later)"),
    (
        "K",
        r"(?:(?<=rest )|(?<=others ))(?:are|is) (?:fine|ok|okay|good)|(?:do )?what we did(?= last)",
    ),
    ("c", r"drops? (?:down |back )?to(?= the )|resolves? (?:on|upon)|settles? (?:on|for)"),
    ("T", r"and than"),
    ("U", r"subject to"),
    ("B", r"(?:correction|amendment|update) to my last(?= [:,.])"),
    ("L", r"(?<=as )my last(?= [.,¶]|$)"),
    ("c", r"(?:continues?|continuing|carry on|carries on) with(?= the | a )"),
    ("w", r"not sure (?:if )?(?:it|this) (?:will work|is wise)(?= , but)"),
    ("F", r"(?:your|their) (?:ploys|picks|choices|selections)(?= are | were )"),
    ("o", r"my (?:three|3|lot|trio)(?= are | is | :)"),
    ("g", r"for my part|for good measure|for variety|mistakes (?:in|with) (?:my )?english"),
    (
        "c",
        r"(?:plump|plumps|plumping|gun|gunning) for|(?<=the )(?:answer|verdict) is|(?:(?<=am )"
        r"|(?<=@me s ))having(?= \w+ ,)",
    ),
    ("J", r"hold that thought|best to worst|in order of \w+"),
    (
        "c",
        r"(?<=i )should like|(?:am|is|s) happy with(?= the same)|try something (?:different"
        r"|new)(?= [:-])",
    ),
    ("o", r"new ones(?= are | :)"),
    ("g", r"(?:if|when) you (?:get|have) (?:a|the) (?:sec|second|minute|moment|chance|time)"),
    ("g", r"if i am (?:still )?in time|if there (?:s|is) (?:still )?time"),
    ("K", r"(?:do )?not change (?:a thing|anything)(?= from last| from round)"),
    ("B", r"one (?:last|more|final) (?:change|tweak)"),
    ("f", r"(?<=in )the one after(?= [,.])"),
    (
        "B",
        rf"{_DROP} the {ORDERS} i (?:sent|gave)(?: you)?(?: earlier| before| yesterday"
        r"| on \w+day)?",
    ),
    ("J", r"not (?:submit|enter|lock in|count|use|final)(?= yet)"),
    ("g", r"(?:straight|right) (?:away|off the bat)|on the way back"),
    ("c", r"would have(?= @me )"),
    ("V", r"should have (?:read|said)"),
    ("R", r"the two after (?:that|it)"),
    ("m", r"@me s(?= (?:going|having|taking|riding|aiming) )"),
    (
        "c",
        r"(?:go(?:es)? (?:for broke|all in|all out)|plays? (?:it )?safe|sees? it out|gambles?"
        r"|comes? out swinging|steps? it up)(?= (?:with|on|at|to) (?:the|an?|his) )|(?<=i )fancy",
    ),
    ("N", r"(?:anything|everything|any) (?:but|except|other than|apart from)"),
    ("F", r"(?:my |the |his )?(?:other|second) (?:knight|warband|character)"),
    ("w", r"not sure (?:if i am|what i am|how|when|who|why)|(?:when|while) i am (?:still )?fresh"),
    (
        "K",
        r"(?:exactly )?(?:as|what|whatever) (?:i|@me|@he) (?:did|rode|had|used|sent|gave)(?: you)?"
        r"(?= last|(?<!i sent)(?<!i did)(?<!i had)(?<!i used)(?<!i rode) in (?:the first )?round)",
    ),
    ("N", r"(?:strike|cross|rub|rule|leave|take) (?:out|off)(?= [a-z]+ , [a-z]+ (?:,|and) )"),
    ("c", r"(?:roll|rolling|run|running|riding) with|(?<=i )(?:nominate|elect|decree|name|pledge)"),
    ("g", r"may the best (?:man|knight|lance) win"),
    ("d", r"will (?:decide|choose|pick)(?= once | when | later| tomorrow)"),
    ("K", r"re ?(?:run|do|submit|send)(?= what| last| my last| the same)"),
    ("g", r"(?:against|beside|by|under) my name|(?:ta|thanks|thank you) (?:very|ever so) much"),
    ("g", r"(?:in|into|on|upon) (?:the|thy|your)(?: \w+)? (?:ledger|scroll|rolls)(?= [.,!¶]|$)"),
    (
        "g",
        r"heaven forbid(?= [.!])|who am i (?:kidding|to argue)|do the needful(?: and)?"
        r"|thanking you|respected sir",
    ),
    (
        "g",
        r"after (?:consulting|studying|reading|checking|sleeping|weighing)(?: \w+){1,4}?(?= , "
        r"| i | it )",
    ),
    ("c", r"(?<=it )(?:has|s got) to be|(?<=it )must be"),
    ("B", rf"correction to my {_LETTER}(?: (?:of|from) (?:the )?\w+)?(?= [:,.])"),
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
        rf"{_DROP} (?:my|the|that) (?:{_EARLIER} )?(?:two )?{_LETTER}"
        rf"|{_DROP} (?:my|the) {_EARLIER}(?: {ORDERS})?(?= [.,:;!¶)]| and|$)",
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
        rf"|the) {_EARLIER}(?: two)?(?: {_LETTER}| {ORDERS})?(?! \w+ with)",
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
        rf"|{ORDERS} (?:to follow|to come|coming|later|tomorrow|soon|tonight)",
    ),
    (
        "d",
        r"will (?:\w+ )?(?:confirm|(?:send|get|have|pm|post|do) (?:you )?(?:my|the|them|those"
        rf"|some|mine|{ORDERS})(?= (?:\w+ )?(?:{ORDERS}|rest|in|to you|over|by|later|tomorrow"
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
    (
        "f",
        r"depends(?: on (?:the score|the lances|how it s going))?(?= [:,-] (?:if |\w+ (?:if|=) ))",
    ),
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
