"""A function's stages, joined into lbi_NAME_float or lbi_NAME_double for each profile.

Where the first stage may be unsure, three more functions exist: `_trial` is that stage, `_rare` is
all the others, out of line, and `_tried` is the one and then the other.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .manifest import Function
from .text import when

SHORTCUTS = ("lanes", "masked")  # Stages that a scalar call takes only under LBI_MASKS_BRANCHES.


@dataclass(frozen=True)
class Profile:
    """One way to compute a type."""

    name: str
    form: str
    scalar: str = "float"
    fallback: str = ""  # The form whose body takes the place of all but the first stage.


PROFILES = (
    Profile("nofp64", "nofp64"),
    Profile("mixed", "nofp64", fallback="f32"),
    Profile("default", "f32"),
    Profile("double", "f64", "double"),
)


def by_profile(function: Function, write: Callable[[Profile], str]) -> str:
    """Each profile's text, under the condition that chooses it: clc/port/forms.h."""
    nofp64, mixed, default, double = map(write, PROFILES)
    is_mixed = "LBI_FORM_NOFP64" + " && !defined(LBI_AVOIDS_TABLES)" * function.has_large_table
    floats = f"#if !LBI_FORM_F32\n{nofp64}#elif {is_mixed}\n{mixed}#else\n{default}#endif\n"
    return floats + when("LB_FP64", double)


def first_stage(function: Function, profile: Profile) -> str:
    """The stage without a branch that is tried first, if there is one."""
    return next((s for s in function.stages[profile.form] if s in (*SHORTCUTS, "quick")), "")


class Chain:
    """Writes one function's stages in one profile."""

    def __init__(self, function: Function, profile: Profile) -> None:
        self.function, self.profile, self.shape = function, profile, function.shape
        self.scalar = profile.scalar
        self.name = f"lbi_{function.name}_{self.scalar}"
        self.stages = function.stages[profile.form]
        self.trial_type = f"lbi_{self.scalar}_trial"
        self.how = ", rounding" if self.scalar == "float" else ""
        self.arguments = f"({self.shape.arguments()}{self.how})"

    def define(self, linkage: str, suffix: str, statements: str) -> str:
        parameters = self.shape.parameters(self.scalar, space="LBI_PRIVATE")
        parameters += ", lbi_rounding rounding" * bool(self.how) * (suffix != "_trial")
        result = self.trial_type if suffix == "_trial" else self.scalar
        return f"{linkage} {result} {self.name}{suffix}({parameters}) {{\n{statements}}}\n"

    def tried(self, stage: str) -> str:
        call = f"lbi_{self.function.name}_{self.profile.form}_{stage}({self.shape.arguments()})"
        return f"lbi_try_to_round({call})"

    def attempt(self, trial: str) -> str:
        is_settled = f"lbi_is_settled(trial{self.how})"
        if self.shape.name == "pair":
            is_settled += f" && lbi_is_settled(lbi_try_to_round(*{self.shape.second}){self.how})"
        return (
            f"  const {self.trial_type} trial = {trial};\n"
            f"  if (LBI_USUALLY({is_settled})) return trial.value;\n"
        )

    def from_parts(self, suffix: str) -> str:
        """Both results. A second one that is unsure is NaN. Inlined, the parts share their work."""
        how = self.how * (suffix != "_trial")
        first, *others = (f"lbi_{p}_{self.scalar}{suffix}(x{how})" for p in self.function.parts)
        second = f"lbi_{self.function.name}_{self.shape.second}(x)"
        if others:
            second = f"lbi_nan_if_unsure({others[0]})" if suffix == "_trial" else others[0]
        return f"  *{self.shape.second} = {second};\n  return {first};\n"

    def body(self, form: str) -> str:
        if self.function.parts:
            return self.from_parts("")
        return f"  return lbi_{self.function.name}_{form}{self.arguments};\n"

    def serial(self) -> str:
        """The middle and accurate stages. They are full of branches, so go lane by lane."""
        operands = self.shape.arguments("lbi_operand(x)", f"lbi_operand({self.shape.second})")
        bits = f"lbi_{self.function.name}_accurate(LBI_{'F32' if self.how else 'F64'}, {operands})"
        result = f"lbi_bits_to_float({bits}, rounding)" if self.how else f"as_double({bits})"
        middle = self.attempt(self.tried("middle")) * ("middle" in self.stages)
        return self.define(
            "LBI_SERIAL", "_serial", f"  LBI_KEEP_SERIAL\n{middle}  return {result};\n"
        )

    def rare(self) -> str:
        if self.function.parts:
            return self.define("LBI_INLINE", "_rare", self.from_parts("_tried"))
        if self.profile.fallback or "accurate" not in self.stages:
            body = self.body(self.profile.fallback or self.profile.form)
            return self.define("LBI_RARE", "_rare", body)
        last = f"  return {self.name}_serial{self.arguments};\n"
        return self.serial() + self.define("LBI_RARE", "_rare", last)

    def text(self) -> str:
        whole = self.body(self.profile.form)
        if not (first := first_stage(self.function, self.profile)):
            return self.define("LBI_INLINE", "", whole)
        trial = (
            self.from_parts("_trial") if self.function.parts else f"  return {self.tried(first)};\n"
        )
        tried = self.attempt(f"{self.name}_trial({self.shape.arguments()})")
        tried += f"  return {self.name}_rare{self.arguments};\n"
        by_trial = f"return {self.name}_tried{self.arguments};\n"
        if first in SHORTCUTS:
            masked = f"  {'if (rounding == LBI_TO_NEAREST) ' * bool(self.how)}{by_trial}"
            whole = when("defined(LBI_MASKS_BRANCHES)", masked) + whole
        else:
            whole = f"  {by_trial}"
        return (
            self.define("LBI_INLINE", "_trial", trial)
            + self.rare()
            + self.define("LBI_INLINE", "_tried", tried)
            + self.define("LBI_INLINE", "", whole)
        )


def definitions(function: Function, profile: Profile) -> str:
    return Chain(function, profile).text()
