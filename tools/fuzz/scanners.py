"""The scanners alone, which is many times quicker than `ptx`: for a run under sanitizers."""

from __future__ import annotations

from .paths import assert_paths_agree as probe
from .ptx import mutate, seeds

__all__ = ["mutate", "probe", "seeds"]
