#!/usr/bin/env python3
"""Rewrites the measured tables and the chart in docs/evidence/ from the program's JSON files."""

import argparse
import json
import math
import re
import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent.parent / "docs" / "evidence"
# As in `lastbit bench`: the means cover OpenCL's functions of floats to one float.
OUTSIDE_MEAN = {"pown", "rootn", "divide", "sincos", "sincospi", "lgamma_r"}

Json = dict[str, Any]


def replace_table(page: str, header: list[str], rows: list[list[str]]) -> None:
    """Replaces the page's table that starts with the same two column titles."""
    lines = [f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows]]
    start = re.escape(f"| {header[0]} | {header[1]} |")
    text, found = re.subn(
        rf"(?m)^{start}.*\n(\|.*\n)*", lambda _: "".join(lines), (DOCS / page).read_text()
    )
    if found != 1:
        raise SystemExit(f"{page} has {found} tables that start with {header[:2]}, not one")
    (DOCS / page).write_text(text)


def peer_cell(results: list[Json], name: str, kind: str) -> str:
    """From the sum of a function's results. An error in ulp means nothing for lgamma_r's sign."""
    parts = [r for r in results if (r["function"], r["type"]) == (name, kind)]
    parts = parts[:1] if name == "lgamma_r" else parts
    tried, misrounded = (sum(part[key] for part in parts) for key in ("tried", "misrounded"))
    if misrounded == 0:
        return "0" if parts else ""
    share = float(f"{100 * misrounded / tried:.2g}")
    amount = f"{share:g}%" if share >= 0.001 else str(misrounded)
    largest = max(float(part["max_ulp"]) for part in parts)
    error = f"{largest:,.{2 if largest < 100 else 0}f}"
    return f"{amount}, {error} ulp{' †' * any(part['wrong_specials'] for part in parts)}"


def write_accuracy(pocl: Json, intel: Json) -> None:
    columns = {
        "PoCL, f32": (pocl["results"], "f32"),
        "Intel, f32": (intel["results"], "f32"),
        "Intel, f16": (intel["results"], "f16"),
    }
    rows = [
        [name, *(peer_cell(results, name, kind) for results, kind in columns.values())]
        for name in dict.fromkeys(result["function"] for result in pocl["results"])
    ]
    replace_table("accuracy.md", ["Function", *columns], rows)


def ratio(timings: Json, contender: str, base: str) -> float | None:
    if contender not in timings:
        return None
    return float(timings[contender]["best_ns"] / timings[base]["best_ns"])


def write_chart(bars: dict[str, list[float]]) -> None:
    """Dots on a logarithmic axis: a row for each function, a colour for each peer."""
    peers = {
        "PoCL, scalar": "#9ecae1",
        "PoCL, float8": "#08519c",
        "Intel, scalar": "#fdae6b",
        "Intel, float8": "#e6550d",
    }
    bottom = 60 + 14 * len(bars)

    def x(value: float) -> float:
        return round(290 + 62 * math.log2(value), 1)

    parts = [f'<rect width="720" height="{bottom + 44}" fill="#fff"/>']
    for i, (peer, colour) in enumerate(peers.items()):
        parts.append(f'<circle cx="{100 + 150 * i}" cy="24" r="5" fill="{colour}"/>')
        parts.append(f'<text x="{110 + 150 * i}" y="28">{peer}</text>')
    for tick in (2.0**k for k in range(-3, 7)):
        colour = "#000" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{x(tick)} 44V{bottom}" stroke="{colour}"/>')
        parts.append(f'<text x="{x(tick)}" y="{bottom + 14}" text-anchor="middle">{tick:g}</text>')
    for row, (name, values) in enumerate(sorted(bars.items(), key=lambda bar: -bar[1][1])):
        y = 56 + 14 * row
        parts.append(f'<text x="70" y="{y + 4}" text-anchor="end">{name}</text>')
        parts.append(f'<path d="M76 {y}H700" stroke="#f0f0f0"/>')
        parts += [
            f'<circle cx="{x(value)}" cy="{y}" r="4" fill="{colour}"/>'
            for value, colour in zip(values, peers.values(), strict=True)
        ]
    caption = "The builtin's time over lastbit's: right of 1, lastbit is faster"
    parts.append(f'<text x="380" y="{bottom + 34}" text-anchor="middle">{caption}</text>')
    (DOCS / "speed.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {bottom + 44}" '
        'font-family="sans-serif" font-size="12">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def write_performance(pocl: Json, intel: Json) -> None:
    is_float = pocl["type"] == "f32"

    def ratios_of(name: str) -> dict[str, float | None]:
        on_pocl, on_intel = pocl["functions"][name], intel["functions"][name]
        common = {
            "PoCL": ratio(on_pocl, "builtin", "run"),
            "PoCL 8": ratio(on_pocl, "builtin8", "run8"),
            "Intel": ratio(on_intel, "builtin", "run"),
            "Intel 8": ratio(on_intel, "builtin8", "run8"),
        }
        if not is_float:
            return common
        return common | {
            "Module": ratio(on_pocl, "ours", "run"),
            "Any bits": ratio(on_pocl, "ours_any_bits", "ours"),
            "nofp64": ratio(on_pocl, "nofp64", "ours"),
        }

    ratios = {name: list(ratios_of(name).values()) for name in pocl["functions"]}
    counted = {
        name: [v for v in row if v] for name, row in ratios.items() if name not in OUTSIDE_MEAN
    }

    def means(title: str, chosen: Iterable[list[float]]) -> list[str]:
        columns = zip(*chosen, strict=True)
        return [
            f"**{title}**",
            "",
            "",
            *(f"**{statistics.geometric_mean(c):.2f}**" for c in columns),
        ]

    losses = [
        str(sum(value < 1 for value in column)) for column in zip(*counted.values(), strict=True)
    ]
    rows = [
        means(f"mean of {len(counted)}", counted.values()),
        means("without the gammas", (row for name, row in counted.items() if "gamma" not in name)),
        ["count below 1", "", "", *losses],
    ]
    for name, values in ratios.items():
        ours = (f"{pocl['functions'][name][form]['best_ns']:.2f}" for form in ("run", "run8"))
        rows.append([name, *ours, *(f"{value:.2f}" if value else "" for value in values)])
    copy = min(timings["copy"]["best_ns"] for timings in pocl["functions"].values())
    rows.append(["copy kernel", f"{copy:.2f}", "", *[""] * len(losses)])
    header = ["Float" if is_float else "Double", "ns", "ns 8", *ratios_of("exp")]
    replace_table("performance.md", header, rows)
    if is_float:
        write_chart({name: values[:4] for name, values in counted.items()})


def main() -> None:
    pages = {"accuracy": write_accuracy, "performance": write_performance}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", choices=pages)
    parser.add_argument("pocl", type=Path, help="from `lastbit sweep` or `lastbit bench`, on PoCL")
    parser.add_argument("intel", type=Path, help="the same on Intel's runtime")
    arguments = parser.parse_args()
    pages[arguments.page](*(json.loads(p.read_text()) for p in (arguments.pocl, arguments.intel)))


if __name__ == "__main__":
    main()
