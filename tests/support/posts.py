"""Posts as the site has them, without the rest of it."""

from joustpress.output.posts.compose import Composer


def posts_by_forum(record, story, look):
    """Every post so far, in posting order."""
    composer = Composer(record, look)
    rounds = [composer.of_round(story, played.number) for played in record.rounds]
    lots = [composer.call(), *rounds, composer.since_last_round()]
    return {forum: [post for lot in lots for post in lot[forum]] for forum in lots[0]}
