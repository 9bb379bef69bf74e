"""Runs the code in the docs, with the wheel. docs/developing/development.md says which blocks."""

import doctest
import math
import re
import subprocess
from pathlib import Path

import lastbit
import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
TUTORIAL = ROOT / "docs/using/tutorial.md"


def blocks(page, opening):
    """The code blocks whose first line matches, each after the groups of that pattern."""
    return re.findall(rf"(?ms)^```{opening}\n(.*?)^```", page.read_text(encoding="utf-8"))


def files(page):
    return dict(blocks(page, r"\w+ file=(\S+)"))


def pages_with(opening):
    pages = [page for page in sorted(ROOT.glob("docs/**/*.md")) if blocks(page, opening)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


def save_files(page, folder):
    for name, text in files(page).items():
        (folder / name).write_text(text, encoding="utf-8")


def commands(transcript):
    """Each command, with the output that the page shows for it."""
    return [step.split("\n", 1) for step in re.split(r"(?m)^\$ ", transcript)[1:]]


def output_of(command, folder):
    return subprocess.check_output(["bash", "-c", command], cwd=folder, text=True)


@pages_with("console tested")
def test_commands_print_what_the_page_shows(page, tmp_path):
    save_files(page, tmp_path)
    for command, shown in commands("".join(blocks(page, "console tested"))):
        printed = output_of(command, tmp_path)
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), command


@pages_with("pycon")
def test_python_prints_what_the_page_shows(page):
    session = "".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, page.stem, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0
    assert failed == 0


def test_the_readmes_program_needs_lastbit_for_its_number(tmp_path):
    """The vendors' numbers vary with the processor. tests/examples checks ours against MPFR."""
    save_files(README, tmp_path)
    [(plain, _), (with_lastbit, shown)] = commands(blocks(README, "console")[0])

    def numbers(output):
        return {line.split()[0] for line in output.splitlines()}

    [number] = numbers(shown)
    assert numbers(output_of(with_lastbit, tmp_path)) == {number}
    assert numbers(output_of(plain, tmp_path)) - {number}


def test_the_tutorials_price_is_right_without_lastbits_exp():
    log_return = lastbit.random.Stream(seed=42).normal(2**20, mean=-0.02, std=0.2)
    # NumPy's exp in double settles the float, since an error of 4 ulp either way would not move it.
    growth = np.exp(log_return, dtype=np.float64)
    low, high = ((growth * (1 + error)).astype(np.float32) for error in (-(2**-50), 2**-50))
    assert (low == high).all()
    price = math.fsum(100 * np.maximum(low - 1, 0)) / 2**20
    shown = re.findall(r"(?m)^price (\S+)$", TUTORIAL.read_text(encoding="utf-8"))
    assert [float(digits) for digits in shown] == [price] * 3


def test_the_tutorials_kernel_is_the_examples():
    kernel = (ROOT / "examples/monte_carlo/option.cl").read_text(encoding="utf-8")
    assert kernel.endswith(files(TUTORIAL)["option.cl"])
