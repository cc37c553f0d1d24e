"""The C scanner. It is optional: without a compiler ptxkit installs, and parses in Python."""

from setuptools import Extension, setup

setup(
    ext_modules=[
        Extension(
            "ptxkit.syntax.parser._scanner",
            ["src/ptxkit/syntax/parser/_scanner.c"],
            optional=True,
        )
    ]
)
