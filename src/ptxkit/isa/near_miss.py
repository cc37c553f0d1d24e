"""Says what is wrong with a spelling that no form takes, by finding one edit that mends it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache

from ..diagnostics.phrases import closest, quoted
from .catalog import find
from .conditions import ALWAYS, Facts
from .index import FAMILY_OF
from .model import Constraint, Form, Mnemonic
from .problem import Problem, dotted
from .spelling import LONGEST_MNEMONIC, join, spell
from .variants import (
    Variant,
    complete_variants,
    fill_slots,
    filled_slots,
    forms_taking,
    legal_variants,
)

_MOST_MODIFIERS = 24  # twice the longest real spelling; the search is quadratic

_CONCEPTS = {
    "rnd": "a rounding modifier",
    "space": "a state space",
    "sem": "a memory ordering",
    "scope": "a scope",
    "op": "an operation",
    "cmp": "a comparison",
    "vec": "a vector size",
    "geom": "a geometry",
    "shape": "a shape",
    "mode": "a mode",
    "type": "a type",
    "dtype": "a result type",
    "atype": "a source type",
    "clamp": "an out-of-bounds mode",
    "comp": "a component",
    "query": "a property",
}


@lru_cache(maxsize=1024)
def explain_spelling(opcode: str) -> Problem:
    name, modifiers = spell(opcode)
    mnemonic = find(name)
    if mnemonic is None:
        return _unknown_mnemonic(opcode)
    for modifier in modifiers:
        if modifier not in mnemonic.forms_taking:
            return _unknown_modifier(mnemonic, modifiers, modifier)
    if len(modifiers) > _MOST_MODIFIERS:
        return Problem("modifier-conflict", f"`{name}` has far too many modifiers")
    search = _Search(mnemonic, modifiers)
    return (
        search.misplaced()
        or search.doubled()
        or search.missing()
        or search.constrained()
        or search.wrong()
        or search.unlike_any_form()
    )


def _unknown_mnemonic(opcode: str) -> Problem:
    parts = opcode.split(".")[:LONGEST_MNEMONIC]
    stems = [".".join(parts[:count]) for count in range(len(parts), 0, -1)]
    relatives = [name for name in FAMILY_OF if name.startswith(parts[0] + ".")]
    guesses = (closest(stem, relatives) for stem in stems)
    guess = next(filter(None, guesses), None) or closest(parts[0], FAMILY_OF)
    shown = opcode if relatives else parts[0]
    advice = f"did you mean `{guess}`?" if guess else None
    return Problem("mnemonic-unknown", f"there is no instruction {quoted(shown)}", advice)


def _unknown_modifier(mnemonic: Mnemonic, modifiers: Sequence[str], modifier: str) -> Problem:
    before, after = _around(modifiers[:_MOST_MODIFIERS], modifier)
    fitting = [m for m in mnemonic.vocabulary if _is_usable(mnemonic, (*before, m, *after))]
    needless = _is_usable(mnemonic, (*before, *after))
    guess = closest(modifier, fitting or mnemonic.vocabulary)
    if guess and not (fitting and modifier[1:].isdigit()):
        advice = f"did you mean `{dotted([guess])}`?"
    elif needless:
        advice = f"drop it, as in `{join(mnemonic.name, (*before, *after))}`"
    else:
        advice = f"use {_one_of(fitting)}" if fitting else f"see `ptxkit explain {mnemonic.name}`"
    message = f"`{mnemonic.name}` has no modifier {quoted(dotted([modifier]))}"
    return Problem("modifier-unknown", message, advice, modifier=modifier)


def describe_breach(constraint: Constraint, subject: str, facts: Facts) -> str:
    if constraint.reason:
        return f"`{subject}` {constraint.reason}"
    cause = constraint.condition.describe(facts)
    test = constraint.test.describe(facts)
    if constraint.verb == "require":
        return f"`{subject}` needs {test}" + (f", since it has {cause}" if cause else "")
    verb = "should not have" if constraint.verb == "warn" else "cannot have"
    return f"`{subject}` {verb} {test}" + (f" with {cause}" if cause else "")


def completions(mnemonic: Mnemonic, modifiers: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """By field, each modifier whose addition gives a legal spelling, with that spelling."""
    found: dict[str, dict[str, str]] = {}
    for form in forms_taking(mnemonic, modifiers):
        for index, slot in enumerate(form.slots):
            later = {m for other in form.slots[index + 1 :] for m in other.values}
            for modifier in slot.values:
                mended = _insert(form, modifiers, modifier, later)
                if mended and _is_usable(mnemonic, mended):
                    spellings = found.setdefault(slot.field, {})
                    spellings.setdefault(modifier, join(mnemonic.name, mended))
    return found


def advise_adding(spellings: dict[str, str]) -> str:
    return f"add {_one_of([*spellings])}, as in `{next(iter(spellings.values()))}`"


class _Search:
    """Each method tries one kind of edit, and describes the mistake if that edit mends it."""

    def __init__(self, mnemonic: Mnemonic, modifiers: tuple[str, ...]) -> None:
        self.mnemonic = mnemonic
        self.modifiers = modifiers
        self.opcode = join(mnemonic.name, modifiers)
        # The first constraint that it breaks in a form that it fills, and that in words.
        self.broken: Constraint | None = None
        self.breach = ""
        for variant in complete_variants(mnemonic, modifiers):
            if broken := next(variant.broken(), None):
                self.broken = broken
                self.breach = describe_breach(broken, self.opcode, variant.facts)
                break

    def misplaced(self) -> Problem | None:
        """Only for what ptxas reads as one word with the mnemonic, or for swapped spaces."""
        for form in forms_taking(self.mnemonic, self.modifiers):
            mended = _in_order(form, self.modifiers)
            if mended != self.modifiers and _is_usable(self.mnemonic, mended):
                pairs = zip(mended, self.modifiers, strict=True)
                moved = next(new for new, old in pairs if new != old)
                message = f"`.{moved}` is out of place in `{self.opcode}`"
                advice = f"write {self._show(mended)}"
                return Problem("modifier-order", message, advice, modifier=moved)
        return None

    def doubled(self) -> Problem | None:
        placed = filled_slots(self.opcode)
        spare = list(self.modifiers)
        for modifier in placed.values():
            spare.remove(modifier)
        for modifier in spare:
            if self._is_wrong_type(modifier):
                continue
            for field, other in placed.items():
                if modifier in self.mnemonic.modifiers[field].values:
                    clash = f"both `.{other}` and" if other != modifier else "a second"
                    message = f"`{self.opcode}` has {clash} `.{modifier}`"
                    return Problem("modifier-conflict", message, "drop one", modifier=modifier)
        return None

    def missing(self) -> Problem | None:
        for field, legal in completions(self.mnemonic, self.modifiers).items():
            if field.endswith("type") and self._has_type() and (wrong := self.wrong()):
                return wrong  # `add.rz.f16` is no attempt at `add.rz.f32.f16`
            what = _CONCEPTS.get(field, f"a modifier for `{field}`")
            message = f"`{self.opcode}` needs {what if len(legal) > 1 else _one_of([*legal])}"
            if self.broken and self.broken.reason:
                message = self.breach
            return Problem("modifier-missing", message, advise_adding(legal))
        return None

    def constrained(self) -> Problem | None:
        if not self.broken:
            return None
        # A constraint on one of several types asks for another type there.
        tested = {term.name for terms in self.broken.test.alternatives for term in terms}
        mend = self.wrong(tested - {"type"}) or Problem("modifier-invalid", self.breach)
        return mend._replace(message=self.breach)

    def wrong(self, doubted: Collection[str] = ()) -> Problem | None:
        """Types say most about what was meant, so they are tried last, unless `doubted`."""
        placed = filled_slots(self.opcode).items()
        ranks = {m: 1 for field, m in placed if field.endswith("type")}
        ranks |= {m: -1 for field, m in placed if field.endswith("type") and field in doubted}
        suspects = list(enumerate(self.modifiers))[::-1]
        suspects.sort(key=lambda suspect: ranks.get(suspect[1], 0))
        for at, modifier in suspects:
            before, after = self.modifiers[:at], self.modifiers[at + 1 :]
            fields = [f for f in self.mnemonic.modifiers.values() if modifier in f.values]
            others = dict.fromkeys(other for field in fields for other in field.values)
            fitting = [m for m in others if _is_usable(self.mnemonic, (*before, m, *after))]
            advice = [f"use {_one_of(fitting)}"] if fitting else []
            if _is_usable(self.mnemonic, (*before, *after)):
                advice.append(f"drop it, as in {self._show((*before, *after))}")
            if advice:
                message = f"`.{modifier}` does not go with {self._show((*before, *after))}"
                return Problem("modifier-invalid", message, ", or ".join(advice), modifier=modifier)
        return None

    def unlike_any_form(self) -> Problem:
        def distance(form: Form) -> int:
            strays = [m for m in self.modifiers if all(m not in s.values for s in form.slots)]
            empty = [
                s
                for s in form.slots
                if not s.optional and s.values.keys().isdisjoint(self.modifiers)
            ]
            return 2 * len(strays) + len(empty)

        advice = f"the nearest is `{min(self.mnemonic.forms, key=distance).syntax}`"
        forms = forms_taking(self.mnemonic, self.modifiers)
        if any(fill_slots(form, self.modifiers) is not None for form in forms):
            return Problem("modifier-missing", f"`{self.opcode}` is not a complete form", advice)
        return Problem("modifier-invalid", f"there is no form `{self.opcode}`", advice)

    def _is_wrong_type(self, modifier: str) -> bool:
        """Where forms have several types, one that finds no place is seldom one too many."""
        several = [f for f in self.mnemonic.modifiers.values() if f.name.endswith("type")]
        if len(several) < 2 or all(modifier not in field.values for field in several):
            return False
        places = (at for at, written in enumerate(self.modifiers) if written == modifier)
        without = (self.modifiers[:at] + self.modifiers[at + 1 :] for at in places)
        return not any(_is_usable(self.mnemonic, rest) for rest in without)

    def _has_type(self) -> bool:
        return any(field.endswith("type") for field in filled_slots(self.opcode))

    def _show(self, modifiers: tuple[str, ...]) -> str:
        return f"`{join(self.mnemonic.name, modifiers)}`"


def _is_usable(mnemonic: Mnemonic, modifiers: Sequence[str]) -> bool:
    """Whether it is legal, and not removed from every target."""
    return not all(map(_is_gone, legal_variants(mnemonic, modifiers)))


def _is_gone(variant: Variant) -> bool:
    return any(
        r.verb == "removed"
        and not r.gates[0].targets
        and r.condition.given(variant.facts) == ALWAYS
        for r in variant.form.requirements
    )


def _one_of(modifiers: Sequence[str]) -> str:
    return f"one of {dotted(modifiers)}" if len(modifiers) > 1 else f"`{dotted(modifiers)}`"


def _around(modifiers: Sequence[str], modifier: str) -> tuple[Sequence[str], Sequence[str]]:
    index = modifiers.index(modifier) if modifier in modifiers else len(modifiers)
    return modifiers[:index], modifiers[index + 1 :]


def _in_order(form: Form, modifiers: tuple[str, ...]) -> tuple[str, ...]:
    """The modifiers in the form's order. Types stay in theirs: swapped, they mean another thing."""

    def rank(modifier: str) -> int:
        takers = (i for i, slot in enumerate(form.slots) if modifier in slot.values)
        index = next(takers, len(form.slots))
        is_type = index < len(form.slots) and form.slots[index].group == "type"
        return next(i for i, s in enumerate(form.slots) if s.group == "type") if is_type else index

    return tuple(sorted(modifiers, key=rank))


def _insert(
    form: Form, modifiers: tuple[str, ...], new: str, later: set[str]
) -> tuple[str, ...] | None:
    """The modifiers with one more, where the form would have it."""
    position = next((i for i, m in enumerate(modifiers) if m in later), len(modifiers))
    mended = (*modifiers[:position], new, *modifiers[position:])
    return None if fill_slots(form, mended) is None else mended
