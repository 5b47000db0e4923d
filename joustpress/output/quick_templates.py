"""Compiles our own templates to quicker code. They give the same text as under plain Jinja.

Jinja makes a Markup of every value that it writes, and asks every function whether it wants the
template's context. Ours never do. A theme's templates are compiled as usual, for the sandbox.
"""

import markupsafe
from jinja2 import Environment, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.utils import missing


def item(environment: Environment, value: object, name: str) -> object:
    """Jinja's `value.name`, where there is no such attribute."""
    found = value.get(name, missing) if type(value) is dict else missing
    return environment.getattr(value, name) if found is missing else found


def escape(value: object) -> str:
    if type(value) is str:
        if not ("&" in value or "<" in value or ">" in value or "'" in value or '"' in value):
            return value
    elif type(value) is markupsafe.Markup:
        return value
    elif type(value) is int:
        return str(value)
    return markupsafe.escape(value)


def markup_join(values: tuple[object, ...]) -> str:
    """Jinja's `~`."""
    text = ""
    for value in values:
        if type(value) is not str and type(value) is not int:
            return runtime.markup_join(values)
        text += str(value)
    return text


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, item, markup_join")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else item(environment, owner, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        # Jinja writes a comma before each argument.
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class QuickEnvironment(Environment):
    code_generator_class = _Generator
