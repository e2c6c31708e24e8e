format: 2
name: rechnungen
version: 1.0.0
description: Was an invoice paid in time? The items are in German.
language: de # dates, lists and numbers are written the German way, and the checks of English are off
families: 240

labels:
  pünktlich: Das Geld kam spätestens am Tag der Frist an.
  verspätet: Das Geld kam erst nach der Frist an.
pools:
  kunden: [Frau Aydin, Herr Brandt, Frau Celik, Herr Dorn, Frau Engel, Herr Fuchs, Frau Gruber, Herr Huber]
  # German inflects, so the pool holds each thing in the case that the wordings need.
  waren: [einen Tisch, eine Lampe, ein Regal, einen Teppich, eine Bank, ein Sofa, einen Spiegel]
slots:
  kunde: {from: kunden}
  einkauf: {from: waren, count: 3}
  betrag: {between: [400, 4000], step: 0.05}
  erster: {between: [2024-01-01, 2027-12-31]}
  abstand: {between: [1, 45]}
  zweiter: "{{ erster | plus(days=abstand) }}"

# Both variants name the same two days, and only their parts change.
factors:
  zuerst: [zahlung, frist]
facts:
  rechnung: {frist: "{{ erster if zuerst == 'frist' else zweiter }}", say: rechnung}
  zahlung: {tag: "{{ erster if zuerst == 'zahlung' else zweiter }}", say: zahlung}
gold:
  - {label: pünktlich, when: zahlung.tag <= rechnung.frist}
  - {label: verspätet}

wordings:
  rechnung:
    - "{{ kunde }} hat {{ einkauf | list }} gekauft und soll bis zum {{ fact.frist | date }} zahlen."
    - "Für {{ einkauf | list }} muss {{ kunde }} spätestens am {{ fact.frist | date }} bezahlen."
    - "{{ kunde }} bestellt {{ einkauf | list }}; die Frist endet am {{ fact.frist | date }}."
    - "Die Rechnung über {{ einkauf | list }} soll {{ kunde }} bis zum {{ fact.frist | date }} begleichen."
  zahlung:
    - "Am {{ fact.tag | date }} gehen {{ betrag | money }} € auf dem Konto ein."
    - "Die {{ betrag | money }} € treffen am {{ fact.tag | date }} ein."
    - "Die Bank bucht den Eingang von {{ betrag | money }} € am {{ fact.tag | date }}."
input:
  text: "{{ rechnung }} {{ zahlung }}"
invariants: {shares: equal}
