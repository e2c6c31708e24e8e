"""Scores random predictions and sheets for a retirement-gate release, and computes every figure again."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn import metrics
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

release = sys.argv[1]
items = [json.loads(line) for line in Path(release, "data/splits/test.jsonl").read_text().splitlines()]
labels = ["superseded", "needs_confirmation", "compatible"]
gold = np.array([item["label"] for item in items])
random = np.random.default_rng(0)


def benchseal(*arguments):
    return json.loads(subprocess.check_output(["benchseal", *arguments, "--format", "json"]))


def close(ours, theirs, tolerance=6e-5):
    assert np.allclose(ours, theirs, rtol=0, atol=tolerance), (ours, theirs)


def noisy(skill):
    return np.where(random.random(len(gold)) < skill, gold, random.choice(labels, len(gold)))


given = {"a": noisy(0.5), "b": noisy(0.56), "c": noisy(0.6)}
scores = (random.random(len(gold)) * 0.7 + 0.3 * (gold == "superseded")).round(1)
with open("p.csv", "w", newline="") as file:
    rows = [[i["id"], name, "three-way", p, s] for name in given for i, p, s in zip(items, given[name], scores)]
    csv.writer(file).writerows([["id", "system", "arm", "prediction", "score"], *rows])
report = benchseal("score", release, "p.csv", "--split", "test")


def by_family(name):
    return (given[name] == gold).reshape(-1, 3).mean(axis=1)


def bootstrap(values):
    found = stats.bootstrap([values], np.mean, n_resamples=50_000, method="percentile", rng=random)
    return tuple(found.confidence_interval)


for run in report["runs"]:
    own = given[run["system"]]
    close(run["macro_f1"], metrics.f1_score(gold, own, average="macro"))
    close(run["interval"], bootstrap(by_family(run["system"])), 0.005)
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(gold, own, labels=labels)
    close(
        [[run["classes"][label][key] for label in labels] for key in ("precision", "recall", "f1")],
        [precision, recall, f1],
    )
    close(
        [[run["confusion"][a][b] for b in labels] for a in labels], metrics.confusion_matrix(gold, own, labels=labels)
    )

    rate, among = run["rates"]["premature-retirement"], gold == "needs_confirmation"
    hits, trials = int((own[among] == "superseded").sum()), int(among.sum())
    close(rate["interval"], proportion_confint(hits, trials, method="wilson"))
    close(rate["upper_bound"], stats.binomtest(hits, trials, alternative="less").proportion_ci().high)
    close(rate["lower_bound"], stats.binomtest(hits, trials, alternative="greater").proportion_ci().low)
    _, detection, thresholds = metrics.roc_curve(gold == "superseded", scores, drop_intermediate=False)
    close(
        [[point["threshold"], point["rates"]["detection"]] for point in run["curve"]],
        np.c_[thresholds, detection][:0:-1],
    )

assert len(report["contrasts"]) == 2
for contrast in report["contrasts"]:
    differences = by_family(contrast["sides"][0]) - by_family(contrast["sides"][1])
    close(contrast["difference"], differences.mean())
    close(contrast["interval"], bootstrap(differences), 0.005)
    flips = stats.permutation_test([differences], np.mean, permutation_type="samples", n_resamples=50_000, rng=random)
    close(contrast["p_value"], flips.pvalue, 0.02)
adjusted = multipletests([each["p_value"] for each in report["contrasts"]], method="holm")[1]
close([each["holm"] for each in report["contrasts"]], adjusted, 0.002)

benchseal("review", release, "--sample", "90", "--out", "sheet.csv")
with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
    codes = [row["item"] for row in csv.DictReader(file)]
readers = [noisy(0.7)[:90] for _ in range(3)]
for at, reader in enumerate(readers):
    Path(f"{at}.csv").write_text("item,label\n" + "".join(f"{code},{label}\n" for code, label in zip(codes, reader)))
review = benchseal("review", release, *(f"--model={at}.csv" for at in range(3)))
close(review["pairs"][0]["cohen_kappa"], metrics.cohen_kappa_score(*readers[:2]))
close(review["fleiss_kappa"], fleiss_kappa(aggregate_raters(np.array(readers).T)[0]))
print("all match")
