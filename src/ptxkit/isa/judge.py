"""The verdict on one instruction under one header."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .arguments import Argument
from .binding import Binding, bind
from .conditions import BY_HEADER
from .gates import Gate, Header
from .model import Requirement
from .near_miss import describe_breach
from .problem import Problem, either
from .targets import TARGETS, Target
from .variants import breaches
from .versions import VERSIONS, Version, published


def judge(opcode: str, arguments: tuple[Argument, ...], header: Header | None) -> list[Problem]:
    """At most one error, or else the warnings. Without a header, gates are not judged."""
    bindings = bind(opcode, arguments)
    if isinstance(bindings, Problem):
        return [bindings]
    if header is None:
        return list(bindings[0].warnings)
    errors = []
    for binding in bindings:
        problems = _under_header(opcode, binding, header)
        if not problems or problems[0].severity == "warning":
            return problems
        errors.append(problems[0])
    return errors[:1]


def _under_header(opcode: str, binding: Binding, header: Header) -> list[Problem]:
    facts = binding.facts._replace(options=header.options)
    for constraint in breaches(binding.variant.form, facts, BY_HEADER):
        return [Problem("target-option", describe_breach(constraint, opcode, facts))]
    applying = [r for r in binding.requirements if r.condition.holds(facts)]
    warnings = list(binding.warnings)
    for requirement in applying:
        if is_met(requirement, header.version, header.target):
            continue
        subject = f"`{opcode}`"
        if cause := requirement.reason or requirement.condition.describe(facts):
            subject = f"`{facts.mnemonic}` with {cause}"
        problem = unmet(subject, requirement, header, applying)
        if problem.severity == "error":
            return [problem]
        warnings.append(problem)
    return warnings


def is_met(requirement: Requirement, version: Version, target: Target) -> bool:
    admitted = any(gate.admits(version, target) for gate in requirement.gates)
    return admitted == (requirement.verb in ("needs", "advises"))


def unmet(
    subject: str, requirement: Requirement, header: Header, together: Sequence[Requirement] = ()
) -> Problem:
    """Describe a requirement that a header does not meet. The help suits all of `together`."""
    gates = requirement.gates
    if requirement.verb == "deprecated":
        return Problem(
            "deprecated", f"{subject} is deprecated {describe_since(gates)}", severity="warning"
        )
    if requirement.verb == "advises":
        message = f"{subject} is meant for {either(map(describe_gate, gates))}"
        return Problem("form-dubious", message, severity="warning")
    advice = _advise(together or [requirement], header)
    if requirement.verb == "removed":
        return Problem("removed", f"{subject} is not allowed {describe_since(gates)}", advice)
    versions = [g.version for g in gates if g.version and g.admits_target(header.target)]
    if versions:
        message = (
            f"{subject} needs PTX {published(min(versions))}, but the module is {header.version}"
        )
        return Problem("version-too-old", message, advice)
    targets = either(describe_target(target) for gate in gates for target in gate.targets)
    message = f"{subject} needs {targets}, but the target is {header.target}"
    return Problem("target-unsupported", message, advice)


def describe_target(target: Target) -> str:
    return target if target.suffix else f"{target} or higher"


def describe_gate(gate: Gate) -> str:
    targets = gate.targets and either(map(describe_target, gate.targets))
    version = gate.version and f"PTX {published(gate.version)}"
    return " and ".join(filter(None, (version, targets or "")))


def describe_since(gates: Iterable[Gate]) -> str:
    def words(gate: Gate) -> str:
        targets = gate.targets and "on " + either(map(describe_target, gate.targets))
        return " ".join(
            filter(None, (gate.version and f"from PTX {published(gate.version)}", targets or ""))
        )

    return either(map(words, gates))


def _advise(requirements: Sequence[Requirement], header: Header) -> str | None:
    """Name the nearest header that would allow it: on the same target, or else a newer one."""
    binding = [r for r in requirements if not r.only_warns]
    own = header.target

    def distance(target: Target) -> tuple[bool, bool, int, int]:
        return (
            target != own,
            target.number < own.number,
            abs(target.number - own.number),
            target.rank,
        )

    for target in sorted(TARGETS, key=distance):
        versions = [v for v in VERSIONS if v >= target.lowest_version and v == published(v)]
        newer = [v for v in versions if v >= header.version]
        for version in newer + [v for v in reversed(versions) if v < header.version]:
            if all(is_met(requirement, version, target) for requirement in binding):
                return f"`.version {version}` with `.target {target}` would allow it"
    return None
