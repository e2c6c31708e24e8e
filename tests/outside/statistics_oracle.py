"""Scores random predictions and sheets for a retirement-gate release, and computes every figure again."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import StratifiedTable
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
    close(run["auroc"], metrics.roc_auc_score(gold == "superseded", scores))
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
    for label, own in contrast["classes"].items():
        first, second = ((given[side] == gold)[gold == label] for side in contrast["sides"])
        mcnemar = stats.binomtest(int((first > second).sum()), int((first != second).sum()))
        close(own["p_value"], mcnemar.pvalue, 0.001)
adjusted = multipletests([each["p_value"] for each in report["contrasts"]], method="holm")[1]
close([each["holm"] for each in report["contrasts"]], adjusted, 0.002)

# Two unrelated groups of items, pooled over three systems.
sides = np.array(["x"] * 40 + ["y"] * 160)
truth = random.choice(["p", "q"], 200)
texts = [" ".join(f"w{word}" for word in random.integers(0, 500, 12)) for _ in sides]
Path("two.csv").write_text(
    "id,text,side,label\n" + "".join(f"{n},{texts[n]},{sides[n]},{truth[n]}\n" for n in range(200))
)
Path("two.yaml").write_text("format: 1\nanalysis: {pool: true, contrasts: {gap: {factor: side, levels: [x, y]}}}")
benchseal("freeze", "two.csv", "--text", "text", "--name", "two", "--version", "1", "--protocol", "two.yaml")
right = {name: random.random(200) < np.where(sides == "x", 0.8, 0.7) for name in "abc"}
lines = [f"{n},{name},{'pq'[int((truth[n] == 'p') != own[n])]}\n" for name, own in right.items() for n in range(200)]
Path("two-p.csv").write_text("id,system,prediction\n" + "".join(lines))
*alone, pooled = benchseal("score", "frozen/two-1", "two-p.csv")["contrasts"][:4]
tables = [[[part.sum(), (~part).sum()] for part in (own[:40], own[40:])] for own in right.values()]
close([each["p_value"] for each in alone], [stats.fisher_exact(table).pvalue for table in tables], 0.001)
strata = StratifiedTable([np.array(table) for table in tables])
close(
    [pooled["cmh"]["odds_ratio"], pooled["cmh"]["statistic"]],
    [strata.oddsratio_pooled, strata.test_null_odds(correction=False).statistic],
)
means = np.mean(list(right.values()), axis=0)
shuffled = stats.permutation_test([means[:40], means[40:]], lambda x, y: x.mean() - y.mean(), rng=random)
close(pooled["p_value"], shuffled.pvalue, 0.03)
close(pooled["leave_one_out"]["a"], np.mean([each["difference"] for each in alone[1:]]), 0.0002)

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
