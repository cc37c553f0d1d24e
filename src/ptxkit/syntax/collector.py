"""Keeps the cyclic garbage collector out of the way while a tree is built."""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def without_collector(build: Callable[[], T]) -> T:
    """A tree has no cycles, and the collector would walk it again and again as it grows."""
    # Only a thread that saw it on turns it off, so among several the last word is always "on".
    collecting = gc.isenabled()
    try:
        if collecting:
            gc.disable()
        return build()
    finally:
        if collecting:
            gc.enable()
