format: 1
prompt:
  problem: "{{ input.question }}"
  output: Work it out step by step, and end with the amount.
arms:
  worked: {about: The model shows its work.}
output: {type: number, extract: last-number}
analysis:
  contrasts:
    distraction: {factor: detail, levels: [plain, distracted]}
