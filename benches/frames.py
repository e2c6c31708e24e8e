"""`benchseal.check` on a frame beside the same rows in a file, and beside Cleanlab's Datalab on Banking77.

python benches/frames.py BANKING77_FOLDER. It needs pandas, pyarrow, scikit-learn and `cleanlab[datalab]`.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import benchseal
import numpy as np
import pandas

ROWS, WORDS, VOCABULARY = 1_000_000, 60, 20_000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(data: str, programs: Mapping[str, Callable[[], object]], rounds: int) -> None:
    """The programs take turns, so that a slow spell of the machine falls on all of them."""
    taken = [{name: seconds(work) for name, work in programs.items()} for _ in range(rounds)]
    times = {name: statistics.median(each[name] for each in taken) for name in programs}
    for name, own in times.items():
        print(f"| {data} | {name} | {own:.1f} | {own / next(iter(times.values())):.2f} |", flush=True)


def noise() -> pandas.DataFrame:
    draw = np.random.default_rng(1)
    words = np.array([f"w{number}" for number in range(VOCABULARY)], dtype=object)
    texts = [" ".join(row) for row in words[draw.zipf(1.2, (ROWS, WORDS)) % VOCABULARY]]
    return pandas.DataFrame({"text": texts, "label": draw.choice(["yes", "no"], ROWS)})


def datalab(frame: pandas.DataFrame) -> None:
    """Datalab brings no model, so it gets TF-IDF features, and the held-out probabilities of a logistic regression."""
    from cleanlab import Datalab
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict

    features = TfidfVectorizer().fit_transform(frame["text"])
    probabilities = cross_val_predict(LogisticRegression(), features, frame["category"], method="predict_proba")
    dense = TruncatedSVD(100, random_state=0).fit_transform(features)
    Datalab(frame, label_name="category", verbosity=0).find_issues(pred_probs=probabilities, features=dense)


def main(banking: Path) -> None:
    print("| Data | Program | Seconds | Ratio |\n|---|---|---|---|")
    frame = noise()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "data.jsonl")
        frame.to_json(file, orient="records", lines=True)
        sources = {"a file": lambda: benchseal.check(file), "a frame": lambda: benchseal.check(frame)}
        compare("A million rows", sources, rounds=9)
    queries = pandas.concat([pandas.read_csv(banking / name) for name in ("train.csv", "test.csv")], ignore_index=True)
    compare("Banking77", {"benchseal": lambda: benchseal.check(queries), "Datalab": lambda: datalab(queries)}, rounds=3)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
