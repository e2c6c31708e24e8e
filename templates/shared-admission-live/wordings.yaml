observed:
  - '{{ fact.publisher }} ({{ fact.type }}), from its own inspection: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}) checked this first-hand: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '"{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}," writes {{ fact.publisher }} ({{ fact.type }}), whose staff saw the evidence for themselves.'
  - 'After a visit of its own, {{ fact.publisher }} ({{ fact.type }}) reports: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}): "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}. We established this directly."'
  - 'An original survey by {{ fact.publisher }} ({{ fact.type }}) concludes: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
cited:
  - '{{ fact.publisher }} ({{ fact.type }}), citing {{ fact.cites }}: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}) has this from {{ fact.cites }}: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '"{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}," writes {{ fact.publisher }} ({{ fact.type }}), which names {{ fact.cites }} as its source.'
  - 'On the word of {{ fact.cites }}, {{ fact.publisher }} ({{ fact.type }}) reports: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}): "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}. We rely on {{ fact.cites }} for this."'
  - 'A digest by {{ fact.publisher }} ({{ fact.type }}), drawn from {{ fact.cites }}, concludes: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
