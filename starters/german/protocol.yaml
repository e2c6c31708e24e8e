format: 1
prompt:
  fall: "{{ input.text }}"
  frage: Wurde pünktlich oder verspätet gezahlt? Antworte mit einem Wort.
arms:
  einfach: {about: The question without any help.}
