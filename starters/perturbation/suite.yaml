format: 2
name: on-time
version: 1.0.0
description: Does a model's answer survive changes that should not matter?
families: reports # one family for each row of the dataset

labels:
  kept: The parcel came no later than was promised.
  missed: The parcel came later than was promised.
pools:
  reports: reports.csv
slots:
  row: {from: reports, balanced: true}
facts:
  report: {verdict: "{{ row.label }}"}
gold:
  - label: "{{ report.verdict }}"
input:
  text: "{{ row.text }}"

# Each makes a variant beside the original, and is skipped where it changes nothing.
perturbations:
  city: {replace: [Lagos, Oslo, Lima, Hanoi]}
  pronoun: {swap: [he, she]}
  typo: {typo: 1}
  link: {append: "See example.org/track."}
  # These items have no gold. Give `score` the model's probability of `kept`, which should not rise.
  complaint: {append: "I have asked for a refund.", expect: down}
