"""The joust.

Rolls are of kind first, hit, wound, crest, save, seat and lots. These facts take no die, and
`by` is the knight of whom each is true:

    second_crest   his orders said Crest again, so he aims for the Shield
    leads          he strikes first, by the effect in `causes`
    at_once        both strike at the same moment (by nobody)
    dodge          he dodges, and makes no strike
    too_late       he was down before his turn
    auto_hit       he hits with no die
    crest_taken    he takes the crest: two lances
    cannot_wound   his blow is too weak for a wound roll
    lance          he breaks a lance
    no_save        his armour has no chance
    wounded        he takes a wound
    knocked_out    that wound was his last
    firm_seat      he need not roll for his seat
    unhorsed       he falls
    fall_wound     the fall costs him a further wound
    maces          this exchange is fought with maces (by nobody)

A cause is `skill`, `strength`, `outrance` or `fixed`, or names its source: `ploy:swipe`,
`virtue:duty`, `origin:empire`, and with `foe-` in front when it is the other knight's. The last
cause of a re-roll is what granted it: `favour`, or a Virtue or origin.
"""
