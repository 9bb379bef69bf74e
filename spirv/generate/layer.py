"""lastbit-layer.cl, which follows lastbit.cl in front of a source, and the same as a module."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path

from . import amalgamate
from .manifest import CLC
from .shield import shielded
from .text import include, when

PARTS = {"LBI_IMAGES": CLC / "layer/images.h", "LBI_COLLECTIVES": CLC / "layer/collectives.h"}
LINKAGE = CLC / "layer/linkage.h"

IMAGE_NAMES = [f"read_image{kind}" for kind in ("f", "h", "i", "ui")]
IMAGE_NAMES += ["write_imagef", "write_imageh"]
GROUPS = ("work_group", "sub_group", "sub_group_non_uniform")
SPANS = ("reduce", "scan_inclusive", "scan_exclusive")
OPERATIONS = ("add", "mul", "min", "max")
ROW_NAMES = [
    *(f"get_{name}" for name in ("sub_group_size", "max_sub_group_size", "num_sub_groups")),
    *(f"get_{name}" for name in ("enqueued_num_sub_groups", "sub_group_id", "sub_group_local_id")),
    *(f"sub_group_{name}" for name in ("broadcast", "shuffle", "shuffle_xor", "any", "all")),
    "sub_group_ballot",
]

# layer/samplers.hpp says why a sampler's declaration has these two words.
SAMPLERS = """\
#ifdef LBI_IMAGES
#pragma clang diagnostic ignored "-Wmissing-declarations"
#define sampler_t lbi_sampler
#define lbi_begin_sampler_t enum {
#define lbi_end_sampler_t }
#else
#define lbi_begin_sampler_t sampler_t
#define lbi_end_sampler_t
#endif
"""
SIZED_KERNELS = "".join(
    f"#undef {word}\n"
    f"#define {word} {word} __attribute__((intel_reqd_sub_group_size(LBI_SUB_GROUP_SIZE)))\n"
    for word in ("kernel", "__kernel")
)


def renamed(condition: str, names: Iterable[str]) -> str:
    return when(condition, "".join(f"#undef {n}\n#define {n} LBI_RENAMED({n})\n" for n in names))


def source(common: list[Path]) -> str:
    """`common` are the files that lastbit.cl always has."""
    known = {*amalgamate.in_order(common), LINKAGE}
    bodies = amalgamate.join([CLC / "port/strict_begin.cl", LINKAGE])
    for switch, path in PARTS.items():
        own = [file for file in amalgamate.in_order([path]) if file not in known]
        bodies += when(f"defined({switch})", amalgamate.join(own))
    bodies += amalgamate.join([CLC / "port/strict_end.cl"])

    names = "#define LBI_RENAMED(name) lbi_##name\n" + renamed("defined(LBI_IMAGES)", IMAGE_NAMES)
    for group in GROUPS:
        collectives = map("_".join, product([group], SPANS, OPERATIONS))
        names += renamed(f"defined(LBI_HAS_{group})", collectives)
    sized = "defined(LBI_SUB_GROUP_SIZE)"
    names += renamed(f"{sized} && defined(LBI_ROW_SUB_GROUPS)", ROW_NAMES)
    names += when(f"{sized} && !defined(LBI_ROW_SUB_GROUPS)", SIZED_KERNELS)

    is_wanted = " || ".join(f"defined({switch})" for switch in PARTS)
    return when(is_wanted, shielded(bodies, []) + names) + SAMPLERS


def module(port: Path) -> str:
    return include(port) + "#include <lastbit/sum.h>\n" + "".join(map(include, PARTS.values()))
