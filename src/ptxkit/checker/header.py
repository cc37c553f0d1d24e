"""`.version`, `.target` and `.address_size`."""

from __future__ import annotations

from ..isa.gates import Header
from ..isa.targets import Target
from ..isa.versions import Version
from ..syntax.statements import TargetDirective
from .review import Review


def review_header(review: Review, version: Version | None, target: Target | None) -> None:
    module = review.module
    version, target = version or module.version, target or module.target
    directives = [s for s in module.body if isinstance(s, TargetDirective)]
    review.options = frozenset(option for d in directives for option in d.options)
    if version and target and target.exists:
        review.header = Header(max(version, target.lowest_version), target, review.options)
