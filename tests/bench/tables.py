"""Prints figures as Markdown tables, with each ratio held against its target."""
from dataclasses import dataclass
from typing import Optional

missed = []


@dataclass
class Figure:
    """Shown with its target in brackets, and in bold if it misses that."""
    value: float
    least: Optional[float] = None
    most: Optional[float] = None
    unit: str = ""

    def is_met(self):
        return (self.least is None or self.value >= self.least) and (self.most is None or self.value <= self.most)

    def __str__(self):
        text = f"{self.value:.{2 if self.value < 10 else 1}f}{self.unit}"
        target = self.least or self.most
        return (text if self.is_met() else f"**{text}**") + (f" ({target:g})" if target else "")


def table(*columns):
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def cell_text(cell):
    if isinstance(cell, float):
        return f"{cell:,.{1 if cell < 100 else 0}f}"
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def row(case, *cells):
    if any(isinstance(cell, Figure) and not cell.is_met() for cell in cells):
        missed.append(case)
    print(f"| {' | '.join(map(cell_text, (case, *cells)))} |", flush=True)
