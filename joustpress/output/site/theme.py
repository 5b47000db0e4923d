"""The site's templates and fixed files, with the organiser's theme laid over them."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound
from jinja2.exceptions import TemplateSyntaxError
from markupsafe import Markup

from joustpress.bundled import TEMPLATES
from joustpress.output.compiled import compiled_templates
from joustpress.output.quick_templates import QuickEnvironment
from joustpress.output.site.colours import corrections
from joustpress.problems import BadInput, Place, Problem, refuse

_REMEDY = "Mend the theme's file, or delete it to use the standard one."


def files_under(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(found.items())
        if path.is_file() and "/." not in f"/{name}"
    }


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise refuse(str(path), f"It cannot be read: {error.strerror}.", _REMEDY) from None


def _text(path: Path) -> str:
    data = _read(path)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        place = Place(str(path), data.count(b"\n", 0, error.start) + 1)
        raise refuse(place, "This is not UTF-8 text.", "Save it again as UTF-8.") from None


def _environment(kind: type[Environment], files: dict[str, Path]) -> Environment:
    def load(name: str) -> tuple[str, str, None] | None:
        return (_text(files[name]), str(files[name]), None) if name in files else None

    environment = kind(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        # Folding constants costs more than it saves in one run.
        optimized=False,
    )
    # The same record must give the same bytes.
    del environment.filters["random"], environment.globals["lipsum"]
    return environment


@cache
def _standard() -> tuple[dict[str, Path], Environment]:
    files = files_under(TEMPLATES / "site")
    environment = _environment(QuickEnvironment, files)
    # Never for a theme, whose templates must be compiled for the sandbox.
    environment.bytecode_cache = compiled_templates()
    return files, environment


class Theme:
    """Raises BadInput if a template in the folder does not compile."""

    def __init__(self, folder: Path | None) -> None:
        standard, self.environment = _standard()
        self._own = files_under(folder / "site") if folder else {}
        # A file that only the theme has comes last, so that its styles win.
        self._files = standard | self._own
        self._templates = [name for name in self._own if _is_template(name)]
        if folder:
            self._refuse_links_out_of(folder)
        if self._templates:
            from jinja2.sandbox import ImmutableSandboxedEnvironment

            self.environment = _environment(ImmutableSandboxedEnvironment, self._files)
            self._compile()

    def _refuse_links_out_of(self, folder: Path) -> None:
        for path in self._own.values():
            if not path.resolve().is_relative_to(folder.resolve() / "site"):
                cause = "This is a link to a file outside the theme, which might be secret."
                raise refuse(str(path), cause, "Put a copy of the file here instead.")

    def _compile(self) -> None:
        problems: list[Problem] = []
        for name in self._templates:
            try:
                with self.blamed():
                    self.environment.get_template(name)
            except BadInput as bad:
                problems += bad.problems
        if problems:
            raise BadInput(problems)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns whatever goes wrong in the theme's templates into a problem with its place."""
        try:
            yield
        except BadInput:
            raise
        except Exception as error:
            if not self._templates:
                raise
            said = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
            cause = f"This template fails: {str(said).splitlines()[0].rstrip('.')}."
            raise refuse(self._place_of(error), cause, _REMEDY) from None

    def _place_of(self, error: Exception) -> Place:
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Place(error.filename, error.lineno)
        own = [str(self._own[name]) for name in self._templates]
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in own:
                return Place(frame.filename, frame.lineno)
        # A standard template has asked for something that the theme's macros lack.
        return Place(str(self._own.get("parts.html", own[0])), 1)

    def symbols(self, score: str) -> Markup:
        """The three symbols for a page to hold, so that they take the colour of its text."""
        held = []
        for name in (score, "wound", "victor"):
            drawing = _text(self._files[f"symbols/{name}.svg"])
            tag, end, rest = drawing[drawing.find("<svg") :].strip().partition(">")
            unsized = re.sub(r'\s(width|height|xmlns)="[^"]*"', "", tag)
            held.append(f'<symbol id="symbol-{name}">{unsized}{end}{rest}</symbol>')
        return Markup(f'<svg class="symbols" aria-hidden="true">{"".join(held)}</svg>')

    def fixed_files(self) -> dict[str, bytes]:
        """Styles and scripts, each joined into one file, and whatever is copied as it is."""
        files = {
            name: _read(path)
            for name, path in self._files.items()
            if name.startswith(("static/", "symbols/"))
        }
        for folder, ending in (("styles/", ".css"), ("scripts/", ".js")):
            names = (n for n in self._files if n.startswith(folder) and n.endswith(ending))
            files[f"static/site{ending}"] = "\n".join(_text(self._files[n]) for n in names).encode()
        sheets = [name for name in self._files if re.fullmatch(r"styles/.*\.css", name)]
        if own := [_text(self._own[name]) for name in sheets if name in self._own]:
            usual = [_text(path) for name, path in _standard()[0].items() if name in sheets]
            files["static/site.css"] += corrections(usual, own).encode()
        return files


def _is_template(name: str) -> bool:
    return name.endswith(".html") and not name.startswith("static/")
