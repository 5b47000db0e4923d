# Whom the phrases speak of besides the two knights. After a sentence that has one of these words,
# a knight keeps his name, since "he" or "she" might be taken for the other person.
offers:
  men: |
    marshal herald surgeon squire groom scorer armourer trumpeter chaplain minstrel piper smith
    old Old master man pieman boy duke king
    Lord Count Baron father teacher page judge
  women: lady Lady duchess queen Countess Baroness mother grandmother woman girl daughter
  # These need only begin a word.
  anyone: knight loser hero bystander somebody someone charger horse dog goose child
