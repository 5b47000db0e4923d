"""Publish: looking at the site, and saving it as a zip."""

from flask import Blueprint, Response, abort

from joustpress.desk.visit import Answer, Preview, desk, download, media_type, show, visit
from joustpress.operations import folders, packing, previewing

screen = Blueprint("publishing", __name__, url_prefix="/events/<event>")

# A previewed page shares the desk's address. So it may send no form, and run only our own scripts:
# under a theme, which can bring scripts of its own, it runs none.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; script-src {};"
    " object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)


@screen.get("/publish")
def publish() -> Answer:
    return show("publish.html")


@screen.post("/site.zip")
def site_zip() -> Answer:
    here = visit()
    name = f"{folders.plain_name(here.tourney.billing.title)}-site.zip"
    return download(name, packing.site_zip(here.tourney, here.out))


@screen.get("/site/<path:address>")
def preview(address: str) -> Response:
    return _preview(address, rehearse=True)


@screen.get("/unrehearsed/site/<path:address>")
def unrehearsed(address: str) -> Response:
    return _preview(address, rehearse=False)


def _preview(address: str, *, rehearse: bool) -> Response:
    """Nothing is read from the disk at the address: it only picks from the site that is made."""
    here, kept = visit(), desk().previews
    name = here.name if rehearse else f"{here.name}/unrehearsed"
    # A page reads the files afresh, and its styles and pictures come from the same making.
    if address.endswith(".html") or name not in kept:
        stamp = previewing.stamp(here.tourney)
        if name not in kept or kept[name].stamp != stamp:
            kept.clear()
            files = previewing.site_preview(here.tourney, rehearse=rehearse).files
            kept[name] = Preview(stamp, files, themed=here.tourney.look.theme is not None)
    site = kept[name]
    if address not in site.files:
        abort(404)
    policy = {"Content-Security-Policy": _POLICY.format("'none'" if site.themed else "'self'")}
    return Response(site.files[address], mimetype=media_type(address), headers=policy)
