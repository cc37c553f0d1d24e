"""Where a feature is allowed: from which PTX version, and on which targets."""

from __future__ import annotations

from typing import NamedTuple

from .targets import Target
from .versions import Version


class Header(NamedTuple):
    """What a module says about itself before its first declaration."""

    version: Version
    target: Target
    options: frozenset[str] = frozenset()


class Gate(NamedTuple):
    """A lowest version, and targets of which one must be offered. Either may be absent."""

    version: Version | None = None
    targets: tuple[Target, ...] = ()

    def admits_version(self, version: Version) -> bool:
        return self.version is None or version >= self.version

    def admits_target(self, target: Target) -> bool:
        return not self.targets or any(map(target.offers, self.targets))

    def admits(self, version: Version, target: Target) -> bool:
        return self.admits_version(version) and self.admits_target(target)

    def __str__(self) -> str:
        parts = (self.version and f"PTX {self.version}", " or ".join(self.targets))
        return " and ".join(filter(None, parts))
