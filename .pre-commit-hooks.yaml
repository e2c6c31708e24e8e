- id: benchseal
  name: benchseal check
  description: Reject a dataset that a shortcut can solve. Reads benchseal.yaml, or the paths in `args`.
  entry: benchseal check
  language: rust
  pass_filenames: false
  files: \.(jsonl?|ndjson|csv|tsv|txt|parquet|gz|ya?ml)$
