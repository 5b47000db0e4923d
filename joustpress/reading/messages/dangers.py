"""The words that may turn a list into something other than an order, in closed classes.

The commonest have signs of their own, such as "not" and "maybe". Any other word is harmless.
"""

import re
from collections.abc import Sequence

from joustpress.reading.messages.clauses import Clause
from joustpress.reading.messages.words import Word

_CLASSES = {
    "refusal": """refus* declin* reject* shun* spurn* scorn* disdain* eschew* forswear* renounc*
        forbid* ban bans banning bar barring prohibit* exclud* rul* veto* avoid* skip* hate* hating
        dislike* loath* detest* despis* dread* fear* afraid scared reluctant unwilling unable hardly
        barely scarcely rarely seldom stop* quit* ceas* abandon* ditch* dump* omit* spare resist*
        tired sick bored fed enough less fewer minus sans besides beware regret* fail* away kein*
        nicht non pas nie niet nunca nada distrust* mistrust* oppos* kill* axe nix goodbye farewell
        adieu rip curse* damn* screw sod stuff""",
    "doubt": """imagin* pretend* suppos* assum* dither* toy* mull* ponder* debat* weigh* waver*
        hesita* contemplat* incline* lean* flirt* muse* musing dream* fantas* doubt* unlikely
        uncertain almost nearly half possib* potential* candidate* theor* instance sample template
        format practi* trial testing dummy mock joke* rough* approx* ish sort kind kinda sorta
        apparent* alleged* presum* seem* chance* odds guess* hunch instinct* gut likel* temptation
        fallback backup reserve* emergency otherwise wish* ought part hear* read* see look* watch*
        notic* love* enjoy* miss* consider*""",
    "question": """explain* teach* learn* understand* stud* know* shows clarif* defin* describ*
        compar* ask* question* query curious wonder* check* verif* confirm* remind* whats who whom
        whose where mean* differen* best top legal allow* rate opinion* advis* recommend* vote* poll
        rank* favourite favorite prefer* worst""",
    "condition": """pending contingent conditional* depend* subject suppos* event case barring lest
        wherever where versus vs against once""",
    "past": """earlier previous* formerly original* already used last past prior old history
        historical* ago recap* replay* remember* recall* hindsight meant forgot* began kept ran beat
        threw knew felt heard seen done taken chosen given ridden""",
    "other times": """later future someday eventually day days year* month* season* tomorrow next
        following subsequent* upcoming final finals semi* rematch another other tourney tournament
        league""",
    "other people": """friend* mate* cousin* uncle aunt dad father mum mom mother partner kid* boy
        girl child* neighbo* colleague* girlfriend boyfriend missus player* winner* loser* champion*
        others anyone anybody nobody whoever folk* most many their theirs your yours rumo* gossip
        spy spies source* according behalf claim* swear* insist* urge* tell* report* quot* rule*
        book guide* wiki spreadsheet computer bot table site forum thread post* page sheet popular
        common* typical* standard""",
    "changing": """remov* delet* eras* withdr* retract* revok* rescind* undo* void* clear* wipe*
        scrub* purg* expung* annul* chuck* toss* lose cross* bin discard* amend* alter* revis*
        correct* edit* wrong* incorrect* error* mistak* invert* rotat* shift* reorder* rearrang*
        jumbl* scrambl* mix* sequence permut* combin* any add* extra""",
}
_DANGER = re.compile("|".join(" ".join(_CLASSES.values()).replace("*", r"\w*").split()))
# The signs of the same classes.
_SIGNS = "HhFGJdalLNQUOWVZzIK"

# In the sentence of a list, these limit it or put it in another order.
_LIMITS = re.compile(
    r"\b(?:pending|contingent|conditional(?:ly)? on|barring|dependent|on condition|awaiting)\b"
)
# Anywhere after a list, these take it back, disown it or put it in another order.
_THE_LIST = "(?:it|that|this|them|those|these|the above|all that|all of that)"
_UNDOES = re.compile(
    rf"\b(?:tak(?:e|ing) {_THE_LIST} back|(?:retract|withdraw|revoke|rescind|undo|erase|remove"
    rf"|delete|discard|void|unsay|hold) {_THE_LIST}|on reflection|thinking about it"
    r"|come to think|having said that|then again(?= , [a-z]+ [a-z]| i | maybe)|on the other hand"
    r"|(?:a day|bit|while) longer"
    r"|more time to|(?:from|at) the (?:right|bottom)|mine (?:are|is|will) (?:coming|follow|still)"
    r"|hang about|(?:wait|hold) (?:up|a \w+)|let me (?:look|check|see|re\w+)|not necessarily"
    r"|meant for|(?:any|some|whatever|which\w*|different|another|random) sequence)\b"
    r"|^(?:that|those|these|this) (?:s|is|are) (?!@me|it |let |how |what )\w+ s(?: ,|$| ploys"
    r"| list)"
)
_INTRODUCES = re.compile(r"\b(?:like (?:this|so)|as follows|the following|these|thus|below)$")


def is_dangerous(words: Sequence[Word]) -> bool:
    """Whether any of the words is in one of the classes."""
    return any(
        word.sign in _SIGNS or (word.sign not in "nom" and _DANGER.fullmatch(word.text))
        for word in words
    )


def is_undone(clauses: Sequence[Clause], first: int) -> bool:
    """Whether talk disowns the list that starts in that clause, or takes it back."""
    before, sentence = clauses[max(first - 1, 0) : first], clauses[first].sentence
    return (
        any(one.has("HF") and not one.has("no") and _INTRODUCES.search(one.text) for one in before)
        or any(_LIMITS.search(one.text) for one in clauses if one.sentence == sentence)
        or any(_UNDOES.search(one.text) for one in clauses[first:])
    )
