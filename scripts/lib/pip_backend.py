"""How pip builds lastbit: through scripts/package, which installs the toolchain with conda.

Without conda, or with settings of the user's, scikit-build-core builds with the tools at hand.
"""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from scikit_build_core import build
from scikit_build_core.build import *  # noqa: F403

Settings = dict[str, str | list[str]] | None


def _has_conda() -> bool:
    asked = ["bash", "-c", "source scripts/lib/setup.sh && conda_installer"]
    return subprocess.run(asked, stdout=subprocess.DEVNULL).returncode == 0


def build_wheel(  # type: ignore[no-redef]
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    if config_settings or not _has_conda():
        return build.build_wheel(wheel_directory, config_settings, metadata_directory)
    # pip's PYTHONPATH holds packages for this Python, and would hide those of the script's own.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if status := subprocess.run(["bash", "scripts/package"], env=environment).returncode:
        raise SystemExit(status)
    [wheel] = Path("dist").glob("lastbit-*.whl")
    with suppress(shutil.SameFileError):
        shutil.copy(wheel, wheel_directory)
    return wheel.name
