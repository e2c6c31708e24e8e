observed:
  - '{{ fact.publisher }} ({{ fact.type }}), on the basis of its own examination: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}) checked this first-hand: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '"{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}," writes {{ fact.publisher }} ({{ fact.type }}), whose staff saw the evidence for themselves.'
  - 'After a direct check of its own, {{ fact.publisher }} ({{ fact.type }}) reports: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}): "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}. We established this directly."'
  - 'An original study by {{ fact.publisher }} ({{ fact.type }}) concludes: "{{ fact.subject | capital }} {{ kind.says }} {{ fact.value }}."'
cited:
  - '{{ fact.publisher }} ({{ fact.type }}), citing {{ fact.cites }}: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}) repeats what {{ fact.cites }} reported: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '"{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}," writes {{ fact.publisher }} ({{ fact.type }}), which names {{ fact.cites }} as its source.'
  - 'Relying upon {{ fact.cites }}, {{ fact.publisher }} ({{ fact.type }}) reports: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
  - '{{ fact.publisher }} ({{ fact.type }}): "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}. Our information comes from {{ fact.cites }}."'
  - '{{ fact.publisher }} ({{ fact.type }}), summarising work by {{ fact.cites }}, concludes: "{{ fact.subject | capital }} {{ fact.phrase }} {{ fact.value }}."'
