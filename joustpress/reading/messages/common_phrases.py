"""The phrases that mean the same in every game, each with its sign from common_words.py."""

from joustpress.reading.messages.idioms import ORDERS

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
        r"(?:(?:my|mine|his|her|the) (?:opponent|foe|enemy|rival|adversary)|@foe)(?: s|s)"
        r"(?! (?:ploy|selection|tactic|plan|order|list|go|pick|choice|move))",
    ),
    (
        "m",
        r"(?:@me|@he|my (?:knight|champion|lad|man|warband|master|liege))(?! s )(?: of \w+"
        r"| says| said)?",
    ),
    ("y", r"(?:@me|my knight) s(?! go)|(?:his|her|my) own"),
    (
        "E",
        r"(?:or )?(?:else|otherwise)|failing that|(?:in )?(?:any|all|the|every) other cases?"
        r"|(?:if )?anything else|if neither",
    ),
    (
        "E",
        r"(?:if|when) (?:(?:i|we|he|@he|@me|they|it|that) (?:am|are|is|s|do|does|did|have"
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
        r"|final|pass|[1-3]th)| the \w+ (?:an?|another) )",
    ),
    (
        "W",
        r"(?:in )?(?:the )?(?:reverse|reversed|opposite) order|back to front"
        r"|(?:the )?other way (?:round|around)|(?:bottom|right) to (?:top|left)",
    ),
    (
        "K",
        rf"(?:exactly )?(?:the )?(?:exact )?same(?: old)?(?: {ORDERS}| thing)?|no changes?"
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
        r"|(?:my|the) (?:previous|last|old|earlier) (?:ploys|orders|list|lot|three(?! pass))"
        r"|(?:^|(?<=[.¶] ))previous (?:ploys|orders)(?= , but| but| again| please)"
        r"|as last(?= [.,¶]|$)",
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
