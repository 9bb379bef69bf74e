#!/usr/bin/env python3
"""Rewrites the measured tables and the chart in docs/ from the program's JSON files."""

import argparse
import json
import math
import re
import statistics
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent.parent / "docs"
TYPES = ("f32", "f16", "bf16", "f64")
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
        raise SystemExit(f"docs/{page} has {found} tables that start with {header[:2]}, not one")
    (DOCS / page).write_text(text)


def combined(results: list[Json], **wanted: str) -> Json | None:
    """The sum of the matching results, such as the two of sincos."""
    parts = [r for r in results if all(r[key] == value for key, value in wanted.items())]
    if not parts:
        return None
    total: Json = {
        key: sum(part[key] for part in parts) for key in ("tried", "misrounded", "wrong_specials")
    }
    return total | {
        "inputs": parts[0]["tried"],
        "exhaustive": all(part["exhaustive"] for part in parts),
        "max_ulp": max(part["max_ulp"] for part in parts),
    }


def peer_cell(result: Json | None) -> str:
    if result is None:
        return ""
    if result["misrounded"] == 0:
        return "0"
    share = float(f"{100 * result['misrounded'] / result['tried']:.2g}")
    amount = f"{share:g}%" if share >= 0.001 else str(result["misrounded"])
    error = f"{result['max_ulp']:,.{2 if result['max_ulp'] < 100 else 0}f}"
    return f"{amount}, {error} ulp{' †' if result['wrong_specials'] else ''}"


def accuracy_row(pocl: list[Json], intel: list[Json], name: str, kind: str) -> list[str] | None:
    def find(results: list[Json], implementation: str) -> Json | None:
        return combined(results, function=name, type=kind, implementation=implementation)

    def builtin(results: list[Json]) -> Json | None:
        # An error in ulp means nothing for the sign that lgamma_r stores.
        return find([r for r in results if name != "lgamma_r" or r["result"] == 0], "builtin")

    ours, nofp64 = find(pocl, "lastbit"), find(pocl, "lastbit-nofp64")
    if ours is None:
        return None
    known = (
        f"all 2^{ours['inputs'].bit_length() - 1}"
        if ours["exhaustive"]
        else f"analysis, {ours['inputs'] / 1e6:,.0f} million"
    )
    return [
        name,
        kind,
        known,
        f"{ours['misrounded']}, {ours['max_ulp']:.3f} ulp",
        str(nofp64["misrounded"]) if nofp64 else "",
        peer_cell(builtin(pocl)),
        peer_cell(builtin(intel)),
    ]


def write_accuracy(pocl: Json, intel: Json) -> None:
    names = dict.fromkeys(result["function"] for result in pocl["results"])
    rows = [accuracy_row(pocl["results"], intel["results"], n, t) for n in names for t in TYPES]
    header = ["Function", "Type", "Known by", "lastbit", "nofp64", "PoCL", "Intel"]
    replace_table("accuracy.md", header, [row for row in rows if row])


def ratio(timings: Json, *contenders: str) -> float | None:
    """The fastest of the contenders' times over ours."""
    times = [timings[name]["best_ns"] for name in contenders if name in timings]
    return float(min(times) / timings["ours"]["best_ns"]) if times else None


def write_chart(bars: dict[str, list[float]]) -> None:
    """Dots on a logarithmic axis: a row for each function, a colour for each peer."""
    peers = {"PoCL, scalar": "#9ecae1", "PoCL, faster form": "#08519c", "Intel": "#e6550d"}
    bottom = 60 + 14 * len(bars)

    def x(value: float) -> float:
        return round(290 + 62 * math.log2(value), 1)

    parts = [f'<rect width="720" height="{bottom + 44}" fill="#fff"/>']
    for i, (peer, colour) in enumerate(peers.items()):
        parts.append(f'<circle cx="{120 + 170 * i}" cy="24" r="5" fill="{colour}"/>')
        parts.append(f'<text x="{130 + 170 * i}" y="28">{peer}</text>')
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
    ratios = {
        name: [
            ratio(timings, "builtin"),
            ratio(timings, "builtin", "builtin8"),
            ratio(intel["functions"][name], "builtin", "builtin8"),
            ratio(timings, "ours8"),
            ratio(timings, "ours_any_bits"),
            ratio(timings, "nofp64"),
        ]
        for name, timings in pocl["functions"].items()
    }
    counted = {name: values for name, values in ratios.items() if name not in OUTSIDE_MEAN}
    means = [
        statistics.geometric_mean(value for value in column if value)
        for column in zip(*counted.values(), strict=True)
    ]
    rows = [[f"**mean of {len(counted)}**", "", *(f"**{mean:.2f}**" for mean in means)]]
    for name, values in ratios.items():
        ours = f"{pocl['functions'][name]['ours']['best_ns']:.2f}"
        rows.append([name, ours, *(f"{value:.2f}" if value else "" for value in values)])
    copy = min(timings["copy"]["best_ns"] for timings in pocl["functions"].values())
    rows.append(["copy kernel", f"{copy:.2f}", *[""] * len(means)])
    header = ["Function", "ns", "PoCL scalar", "PoCL faster", "Intel", "Our float8", "Any bits"]
    replace_table("performance.md", [*header, "nofp64"], rows)
    write_chart({name: [v for v in values[:3] if v] for name, values in counted.items()})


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
