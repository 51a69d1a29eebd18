"""Turns saved benchmark runs into the tables and the plot of docs/performance.md.

Usage, from the project's root: python3 benches/report.py RUN...
Each RUN is a name given to `cargo bench -- --save-baseline`. The plot needs matplotlib.
"""
import json
import sys
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt

Times = dict[str, list[float]]


def read(runs: list[str]) -> Times:
    """Each benchmark's nanoseconds in the fastest sample of each run: a busy host only ever adds time."""
    times: Times = defaultdict(list)
    for run in runs:
        for path in sorted(Path("target/criterion").glob(f"**/{run}/benchmark.json")):
            samples = json.loads(path.with_name("sample.json").read_text())
            fastest = min(time / count for time, count in zip(samples["times"], samples["iters"]))
            times[json.loads(path.read_text())["full_id"]].append(fastest)
    return dict(times)


def duration(nanoseconds: list[float]) -> str:
    value = float(f"{min(nanoseconds):.3g}")
    scale, unit = next(pair for pair in [(1e6, "ms"), (1e3, "µs"), (1, "ns")] if value >= pair[0])
    return f"{value / scale:g} {unit}"


def print_rows(times: Times) -> None:
    for name, ours in times.items():
        group, _, function = name.rpartition("/")
        if function == "library":
            plain = times[f"{group}/baseline"]
            ratios = [a / b for a, b in zip(plain, ours)]
            gain, least, greatest = (round(ratio, 2) for ratio in (min(plain) / min(ours), min(ratios), max(ratios)))
            # One slow run of a baseline must not hide a loss.
            verdict = "level" if least <= 1 <= greatest and gain >= 0.95 else f"{gain:.2f}×"
            spread = f"{verdict} ({least:.2f}–{greatest:.2f})"
            print(f"| `{group}` | {duration(plain)} | {duration(ours)} | {spread} |")
        elif function != "baseline":
            print(f"| `{name}` | {duration(ours)} |")


def plot(times: Times) -> None:
    panels = {
        "Toggle exit, day 10^7": {"rolling row": "toggle_side_{}/baseline", "exit_after": "toggle_side_{}/library"},
        "Route planning": {"best_path": "path/two_ends/{}", "best_route": "route/best/{}", "covering_path": "route/covering/{}", "covering_tour": "route/tour/{}"},
    }
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "scaling"})
    figure, axes = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained", facecolor="#fbfaf6")
    for axis, (title, lines) in zip(axes, panels.items()):
        for label, name in lines.items():
            sides = [side for side in (3, 10, 30, 100, 300, 1000, 3000, 10000) if name.format(side) in times]
            axis.loglog([side**2 for side in sides], [min(times[name.format(side)]) / 1e9 for side in sides], "o-", label=label)
        axis.set(title=title, xlabel="cells", ylabel="seconds")
        axis.grid(alpha=0.3)
        axis.legend()
    figure.savefig("docs/pictures/scaling.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    measured = read(sys.argv[1:])
    if not measured:
        sys.exit(__doc__)
    print_rows(measured)
    plot(measured)
