"""Runs the six experiments, draws their plots, and rewrites the tables of `docs/phenomena.md`.

PYTHONPATH=tests python -m gossip.report_phenomena
"""

import re
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev, variance

import matplotlib.pyplot as plt

from gossip import phenomena

DOCS = Path(__file__).parents[2] / "docs"
SEEDS = 30
COLOURS = ("#b93a24", "#23608f")

PLOTS = {
    "clusters": ("Who knows (%)", {"house": "first house", "town": "the rest"}, "in houses", "mingling"),
    "displacement": (
        "Who knows of the blunder (%)",
        {"old": ""},
        "outrages at tick 2",
        "small talk at tick 2",
    ),
    "one_outrage": (
        "Who knows of the blunder (%)",
        {"old": ""},
        "one outrage at tick 2",
        "small talk at tick 2",
    ),
    "reputation": ("Far village's liking for the thief", {"liking": ""}, "a theft", "a shove"),
    "polarisation": (
        "Liking for the mayor",
        {"east": "east", "west": "west"},
        "two quarters",
        "one mixed town",
    ),
    "fame": ("Tellings about them (%)", {"talk": ""}, "once widely seen", "never seen"),
    "power": (
        "Talk that is about the boss (%)",
        {"staff": "staff", "outsiders": "outsiders"},
        "the boss has standing",
        "someone else has",
    ),
}
"""The axis, the series with their labels, and the names of the experiment and of its control."""


def table(experiment, arms):
    """The figures in Markdown: means with standard deviations, and Cohen's d."""
    lines = ["| Measure | Experiment | Control | Effect size, d |", "|---|---|---|---|"]
    for label, measure in phenomena.MEASURES[experiment].items():
        tried, control = ([measure(run) for run in runs] for runs in arms)
        effect = (fmean(tried) - fmean(control)) / sqrt((variance(tried) + variance(control)) / 2)
        cells = [f"{fmean(values):.1f} ± {stdev(values):.1f}" for values in (tried, control)]
        lines.append(f"| {label} | {' | '.join(cells)} | {effect:+.1f} |".replace(" -", " −"))
    return "\n".join(lines)


def plot(name, arms):
    """Means over the seeds, with a 95% interval. The control is dashed, or grey."""
    axis, series, *titles = PLOTS[name]
    figure, axes = plt.subplots(figsize=(6.4, 3), layout="constrained")
    for control, (runs, title) in enumerate(zip(arms, titles, strict=True)):
        for at, (key, label) in enumerate(series.items()):
            columns = list(zip(*(run[key] for run in runs), strict=True))
            means, margins = [fmean(c) for c in columns], [1.96 * stdev(c) / sqrt(SEEDS) for c in columns]
            colour = COLOURS[at] if len(series) > 1 or not control else "#777777"
            if name == "power":
                look = {"color": "#999999" if control else COLOURS[0], "label": None if at else title}
                axes.bar(at + 0.36 * control - 0.18, means, 0.34, yerr=margins, **look)
                axes.set_xticks(range(len(series)), series.values())
                continue
            ticks = [(n + 1) * phenomena.SPAN if name == "fame" else n for n in range(len(means))]
            axes.plot(
                ticks,
                means,
                "--" if control else "-",
                color=colour,
                label=", ".join(filter(None, [label, title])),
            )
            low, high = (
                [mean + sign * margin for mean, margin in zip(means, margins, strict=True)]
                for sign in (-1, 1)
            )
            axes.fill_between(ticks, low, high, color=colour, alpha=0.15, linewidth=0)
            axes.set_xlabel("Tick")
    axes.set_ylabel(axis)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(DOCS / "images" / f"phenomenon-{name}.png", dpi=110, metadata={"Software": None})


def main():
    page = (DOCS / "phenomena.md").read_text(encoding="utf-8")
    for experiment in phenomena.MEASURES:
        name = experiment.__name__
        arms = [[experiment(seed, control) for seed in range(SEEDS)] for control in (False, True)]
        plot(name, arms)
        page = re.sub(rf"(phenomenon-{name}\.png\)\n\n)(\|.*\n)+", rf"\g<1>{table(experiment, arms)}\n", page)
    (DOCS / "phenomena.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
