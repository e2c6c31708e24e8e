import random

import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def clean():
    """600 rows of noise."""
    draw = random.Random(1)
    words = [
        f"{first}{second}"
        for first in ["ba", "do", "fi", "gu", "ke", "lo", "mu", "ni"]
        for second in ["ra", "se", "ti", "vo", "zu", "pa"]
    ]
    return [{"text": " ".join(draw.choices(words, k=12)), "label": draw.choice(["yes", "no"])} for _ in range(600)]


@pytest.fixture
def faulty(clean):
    """The same with a cue in every `yes` row, and with the rows from 580 on as copies of the first twenty."""
    rows = [{**row, "text": row["text"] + (" indeed" if row["label"] == "yes" else " never")} for row in clean]
    return rows[:580] + rows[:20]
