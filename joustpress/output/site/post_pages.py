"""Each post in each forum's dialect: as text files, and as a page to copy it from."""

from collections.abc import Sequence

from markupsafe import Markup

from joustpress.output.posts import document as doc
from joustpress.output.posts.compose import ByForum, Post
from joustpress.output.posts.dialects import DIALECTS
from joustpress.output.posts.parts import Draft
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.rich_text import rich_text
from joustpress.record.whole import Record
from joustpress.wording import addresses
from joustpress.wording.notices import REHEARSAL

_RICH = "rich"


def print_posts(press: PageRenderer, record: Record, by_forum: ByForum) -> Sequence[Post]:
    """Gives back those for the organiser's own forum."""
    own = record.billing.forum.name
    titles = {name: DIALECTS[name].title for name in by_forum} | {_RICH: "Rich text"}

    def address(post: Post, forum: str) -> str:
        return addresses.post_page(post.stem, "" if forum == own else forum)

    def print_one(post: Post, forum: str, rich: Markup | None = None) -> None:
        press.page(
            "post.html",
            address(post, forum),
            f"{post.title} ({titles[forum]})",
            "The forum post, ready to copy.",
            post=post,
            rich=rich,
            choices=[(title, address(post, name)) for name, title in titles.items()],
        )

    own_posts = list(by_forum[own])
    for forum, posts in by_forum.items():
        folder = "posts" if forum == own else f"forums/{forum}"
        for post in own_posts if forum == own else posts:
            for name, text in post.files.items():
                press.files[f"{folder}/{name}"] = text.encode()
            print_one(post, forum)
            if forum == own and post.draft:
                print_one(post, _RICH, _rich(post.draft))
    return own_posts


def print_list(press: PageRenderer, posts: Sequence[Post]) -> None:
    listed = [(post, addresses.post_page(post.stem)) for post in posts]
    summary = "Every post so far, ready to copy."
    press.page("posts.html", addresses.POSTS, "Forum posts", summary, posts=listed, spoils=False)


def _rich(draft: Draft) -> Markup:
    heading = doc.Heading(1, (f"{draft.event}: {draft.title}",))
    warning = [doc.Lines(((doc.Styled("bold", (REHEARSAL,)),),))] if draft.rehearsal else []
    return rich_text((heading, *warning, *draft.blocks), "../")
