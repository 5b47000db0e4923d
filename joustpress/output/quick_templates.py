"""Compiles our own templates to quicker code. They give the same text as under plain Jinja.

Jinja makes a Markup of every value that it writes, hands each on by itself, and asks every function
whether it wants the template's context. Ours never do. A theme's templates are compiled as usual,
for the sandbox.
"""

from collections.abc import Iterator, MutableMapping
from functools import cached_property
from typing import Any

from jinja2 import Environment, Template, TemplateNotFound, nodes
from jinja2.compiler import CodeGenerator, Frame

from joustpress.output import quick_runtime


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        names = "escape, item, loop as LoopContext, macro as Macro, markup_join"
        self.writeline(f"from {quick_runtime.__name__} import {names}")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        if frame.require_output_check:
            super().visit_Output(node, frame)
            return
        value = "escape(environment.finalize(context, " if self.environment.finalize else "escape(("
        self.start_write(frame, node)
        self.write("concat((")
        for piece in node.nodes:
            if isinstance(piece, nodes.TemplateData):
                self.write(f"{piece.data!r}, ")
                continue
            for one in self._values(piece):
                self.write(value)
                self.visit(one, frame)
                self.write(")), ")
        self.write("))")
        self.end_write(frame)

    def _values(self, piece: nodes.Expr) -> Iterator[nodes.Expr]:
        """Simpler values that are written as it would be."""
        if isinstance(piece, nodes.Concat) and not self.environment.finalize:
            yield from piece.nodes
        elif isinstance(piece, nodes.CondExpr) and piece.expr2 is None:
            yield nodes.CondExpr(piece.test, piece.expr1, nodes.Const(""))
        else:
            yield piece

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else item(environment, owner, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        if node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller:
            # Jinja writes a comma before each argument.
            self.write("(*()")
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            self.write("(")
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
        self.write(")")


class QuickEnvironment(Environment):
    """It escapes everything, and its templates and globals do not change once it is in use."""

    code_generator_class = _Generator

    @cached_property
    def _found(self) -> dict[str, Template | TemplateNotFound]:
        return {}

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> Template:
        if name not in self._found:
            try:
                self._found[name] = super().get_template(name)
            except TemplateNotFound as lacking:
                self._found[name] = lacking
        if isinstance(found := self._found[name], TemplateNotFound):
            raise found.with_traceback(None)
        return found

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}
