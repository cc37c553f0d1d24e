"""Lets a package load each of its public names on first use."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def loader(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`. `homes` maps each relative module to its names, in one string."""

    def load(name: str) -> object:
        for home, names in homes.items():
            if name in names.split():
                value = getattr(import_module(home, package), name)
                setattr(sys.modules[package], name, value)
                return value
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return load
