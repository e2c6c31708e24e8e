format: 1
output: {reading: lenient} # an answer also counts inside a sentence
