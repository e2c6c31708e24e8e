#!/usr/bin/env bash
# The action's last step: runs the gate with ARGS, writes every report into REPORTS, and exits as the gate does.
set -u

# xargs undoes the quotes without running anything. It stops at a stray one, and the gate must not run on what is left.
words=$(mktemp)
trap 'rm -f "$words"' EXIT
if ! printf '%s' "$ARGS" | xargs printf '%s\0' > "$words"; then
  echo "error: a quote in \`args\` is never closed; put a word that holds one between quotes of the other kind" >&2
  exit 2
fi
arguments=()
while IFS= read -r -d '' word; do
  [ -z "$word" ] || arguments+=("$word")
done < "$words"
for ending in html json sarif xml md; do
  arguments+=(--output "$REPORTS/report.$ending")
done

benchseal check "${arguments[@]}"
code=$?
[ "$code" -gt 1 ] || cat "$REPORTS/report.md" >> "$GITHUB_STEP_SUMMARY"
exit "$code"
