"""The lowest header that a module's contents allow, and what forces it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..diagnostics import PtxError, Span
from ..diagnostics.phrases import either
from ..isa.gates import breadth, describe_gate, describe_since
from ..isa.targets import TARGETS, Target
from ..isa.versions import VERSIONS, Version, published
from ..syntax.containers import Module
from ..syntax.node import Node
from . import gated_features
from .places import span_of
from .uses import Use

_PUBLISHED = [version for version in VERSIONS if version == published(version)]

Headers = dict[Target, list[Version]]


class Reason(NamedTuple):
    """A feature that forces the `version` or the `target`, or that sets an upper `limit`.

    `statements` are all that use it. It is empty where the target alone forces the version.
    """

    forces: Literal["version", "target", "limit"]
    message: str
    statements: tuple[Node, ...] = ()
    span: Span | None = None  # of the first statement


class Requirements(NamedTuple):
    """The lowest target that a module can name, and the lowest PTX version for that."""

    version: Version
    target: Target
    reasons: tuple[Reason, ...]

    @property
    def cuda(self) -> str | None:
        """The first CUDA release that reads the version."""
        return self.version.cuda


def requires(module: Module) -> Requirements:
    """What a module needs, by what it uses and not by what its header claims.

    A plain target is preferred to an `f` one, and that to an `a` one. Statements that are wrong
    under every header are passed over. Raises `PtxError` if no header allows all the others.
    """
    return requirements_of(gated_features(module), module.target)


def requirements_of(uses: Sequence[Use], claimed: Target | None) -> Requirements:
    everywhere = all_headers(claimed)
    possible = allowing(uses, everywhere)
    if not possible:
        raise PtxError(f"no version and target allow {_conflict(uses, everywhere)}")
    version, target = lowest(possible)
    reasons = (
        *_target_reasons(uses, target, everywhere),
        *_version_reasons(uses, version, target),
        *_limits(uses),
    )
    return Requirements(version, target, reasons)


def same_generation(first: Target, second: Target) -> bool:
    """Between sm_1x and sm_20, the same instructions changed their meaning."""
    return (first.number < 20) == (second.number < 20)


def all_headers(claimed: Target | None) -> Headers:
    """The versions of each target in the claimed one's generation, in order of preference."""
    own = claimed if claimed and claimed.exists else TARGETS[-1]
    targets = sorted((t for t in TARGETS if same_generation(t, own)), key=lambda t: t.rank)
    return {t: [version for version in _PUBLISHED if version >= t.lowest_version] for t in targets}


def lowest(headers: Headers) -> tuple[Version, Target]:
    # sm_101 goes by another name from 9.0 on.
    current = (t for t, versions in headers.items() if t.number != 101 or versions[0] < "9.0")
    target = next(current, next(iter(headers)))
    return headers[target][0], target


def allowing(uses: Sequence[Use], headers: Headers) -> Headers:
    for use in {use.alternatives: use for use in uses}.values():
        left = {t: [v for v in versions if use.allows(v, t)] for t, versions in headers.items()}
        headers = {target: versions for target, versions in left.items() if versions}
    return headers


def _conflict(uses: Sequence[Use], everywhere: Headers) -> str:
    """Some features that cannot stand together, none of which is needless."""
    culprits: list[Use] = []
    while headers := allowing(culprits, everywhere):
        for use in uses:
            headers = allowing([use], headers)
            if not headers:
                culprits.insert(0, use)
                break
    spans = [span_of(use.statements[0]) for use in culprits]
    named = [
        u.subject + (f" (line {s.line})" if s else "") for u, s in zip(culprits, spans, strict=True)
    ]
    if len(named) > 1:
        return either(named, "together with")
    return f"{named[0]} without crossing between sm_1x and sm_20"


def _target_reasons(uses: Sequence[Use], target: Target, everywhere: Headers) -> Iterator[Reason]:
    """The features that the targets just below this one lack."""
    older = [t for t in everywhere if t.rank == target.rank and t.number < target.number]
    kin = [t for t in older if not target.rank or t.number // 10 == target.number // 10]
    plainer = [t for t in everywhere if t.number == target.number and t.rank < target.rank]
    below = [*kin[-1:], *plainer[-1:]]
    for use in uses:
        if any(not allowing([use], {other: everywhere[other]}) for other in below):
            yield _reason("target", f"{use.subject} needs {_needs(use, target)}", use)


def _version_reasons(uses: Sequence[Use], version: Version, target: Target) -> Iterator[Reason]:
    index = _PUBLISHED.index(version)
    if index and version == target.lowest_version:
        yield Reason("version", f"the target {target} needs PTX {version}")
    for use in uses if index else ():
        if not use.allows(_PUBLISHED[index - 1], target):
            yield _reason("version", f"{use.subject} needs PTX {version}", use)


def _needs(use: Use, target: Target) -> str:
    """Its most demanding gate on targets, of those that this target meets."""
    gates = [
        gate._replace(version=None)
        for requirements in use.alternatives
        for requirement in requirements
        if requirement.verb == "needs"
        for gate in requirement.gates
        if gate.targets and gate.admits_target(target)
    ]
    hardest = min(gates, key=breadth, default=None)
    return describe_gate(hardest) if hardest else target


def _limits(uses: Sequence[Use]) -> Iterator[Reason]:
    for use in uses:
        removals = [[r for r in each if r.verb == "removed"] for each in use.alternatives]
        for requirement in removals[0] if all(removals) else ():
            if not all(requirement.is_met(VERSIONS[-1], target) for target in TARGETS):
                message = f"{use.subject} is not allowed {describe_since(requirement.gates)}"
                yield _reason("limit", message, use)


def _reason(forces: Literal["version", "target", "limit"], message: str, use: Use) -> Reason:
    return Reason(forces, message, tuple(use.statements), span_of(use.statements[0]))
