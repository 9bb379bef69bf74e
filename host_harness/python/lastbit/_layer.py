"""The OpenCL layer, for this process."""

import atexit
import ctypes
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from ._files import LAYER

CL_DEVICE_TYPE_ALL = 0xFFFFFFFF
CL_DRIVER_VERSION = 0x102D


def loaded(stem: str) -> set[str]:
    """The shared libraries in this process whose names start so."""
    lines = os.fsdecode(Path("/proc/self/maps").read_bytes()).splitlines()
    paths = {line.split(maxsplit=5)[-1] for line in lines}
    return {path for path in paths if Path(path).name.startswith(stem)}


def handles(ask: Callable[..., int], *first: object) -> list[ctypes.c_void_p]:
    found = (ctypes.c_void_p * 64)()
    ask(*first, len(found), found, None)
    return [ctypes.c_void_p(handle) for handle in found if handle]


def bypasses_layer(loader_path: str) -> bool:
    """Starts the loader if it has not started. The layer signs each driver's version."""
    loader = ctypes.CDLL(loader_path)
    for platform in handles(loader.clGetPlatformIDs):
        for device in handles(loader.clGetDeviceIDs, platform, ctypes.c_uint64(CL_DEVICE_TYPE_ALL)):
            text = ctypes.create_string_buffer(1024)
            loader.clGetDeviceInfo(device, CL_DRIVER_VERSION, ctypes.c_size_t(1024), text, None)
            return b" lastbit-" not in text.value
    return False


def warn_if_never_loaded() -> None:
    if loaded("libOpenCL") and not loaded(LAYER.name):
        print(
            "lastbit: the layer did not load, so nothing was replaced. Either no OpenCL platform "
            "was reached, or this libOpenCL is ocl-icd before 2.3.",
            file=sys.stderr,
        )


def enable(
    *,
    real_device: bool = False,
    allow_vendor: bool = False,
    hide_vendor: bool | None = None,
    strict: bool = True,
    profile: Literal["default", "mixed", "nofp64", "nofma"] | None = None,
    report: str | os.PathLike[str] | None = None,
    trace: str | os.PathLike[str] | None = None,
    keep: str | None = None,
) -> None:
    """Does for this process and its children what `lastbit run` does, with the same options.

    Call it before the first OpenCL call; importing PyOpenCL is none. After that it raises
    RuntimeError, unless the layer is already on with these options. `report` is added to, and
    `trace` starts afresh.
    """
    if profile not in (None, "default", "mixed", "nofp64", "nofma"):
        raise ValueError(
            f"profile is {profile!r}, and must be 'default', 'mixed', 'nofp64' or 'nofma'"
        )
    if real_device and hide_vendor:
        raise ValueError("real_device and hide_vendor exclude each other")
    if keep and not trace:
        raise ValueError("keep needs trace")
    if ":" in str(LAYER):
        raise RuntimeError(f"OPENCL_LAYERS cannot hold '{LAYER}', which has a colon")
    # An option that is left out keeps what `lastbit run` or the user has set.
    hides = False if real_device else hide_vendor
    wanted = {
        "LASTBIT_HIDE_VENDOR": "" if hides is None else str(int(hides)),
        "LASTBIT_ALLOW_VENDOR": "1" * allow_vendor,
        "LASTBIT_STRICT": "" if strict else "0",
        "LASTBIT_PROFILE": profile or "",
        "LASTBIT_REPORT": os.path.abspath(report) if report else "",
        "LASTBIT_TRACE": os.path.abspath(trace) if trace else "",
        "LASTBIT_KEEP": keep or "",
    }
    now = {"LASTBIT_HIDE_VENDOR": "1", **os.environ}
    changes = {name: value for name, value in wanted.items() if value not in ("", now.get(name))}
    if changes and loaded(LAYER.name):
        raise RuntimeError("it is too late to change lastbit's options: OpenCL has started")
    # A child process that makes this call again finds the variable set, and adds to the file.
    if "LASTBIT_TRACE" in changes:
        Path(changes["LASTBIT_TRACE"]).write_bytes(b"")

    # A loader without layers, such as CUDA's, loads the layer as a runtime. Beside that list,
    # ocl-icd 2.3.5 would skip a single .icd file, which CUDA's loader cannot take.
    has_one_file = os.getenv("OCL_ICD_VENDORS", "").endswith(".icd")
    for name in ["OPENCL_LAYERS", *["OCL_ICD_FILENAMES"] * (not has_one_file)]:
        listed = os.environ.get(name, "").split(":")
        others = [path for path in listed if path and Path(path).name != LAYER.name]
        changes[name] = ":".join([str(LAYER), *others])
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    if late := [path for path in loaded("libOpenCL") if bypasses_layer(path)]:
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
        raise RuntimeError(
            f"it is too late for lastbit.enable(): OpenCL is already in use through {late[0]}, "
            "or that is ocl-icd before 2.3. Call it before any OpenCL call, or use `lastbit run`."
        )
    atexit.unregister(warn_if_never_loaded)
    atexit.register(warn_if_never_loaded)
