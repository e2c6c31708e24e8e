#!/usr/bin/env bash
# The action's last step: runs the gate with ARGS, writes every report into REPORTS, and exits as the gate does.
set -u

# xargs undoes the quotes without running anything.
arguments=()
while IFS= read -r -d '' word; do
  [ -z "$word" ] || arguments+=("$word")
done < <(printf '%s' "$ARGS" | xargs printf '%s\0')
for ending in html json sarif xml md; do
  arguments+=(--output "$REPORTS/report.$ending")
done

benchseal check "${arguments[@]}"
code=$?
[ "$code" -gt 1 ] || cat "$REPORTS/report.md" >> "$GITHUB_STEP_SUMMARY"
exit "$code"
