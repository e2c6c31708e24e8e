format: 2
name: market-stall
version: 1.0.0
description: Word problems with exact decimal answers, with and without a number that does not matter.
families: 200

pools:
  sellers:
    - {name: Amara, pronoun: she}
    - {name: Bjorn, pronoun: he}
    - {name: Dalia, pronoun: she}
    - {name: Emeka, pronoun: he}
    - {name: Hana, pronoun: she}
    - {name: Luis, pronoun: he}
  goods: [apple, lemon, mango, melon, peach, pear, plum, quince]
slots:
  seller: {from: sellers}
  fruit: {from: goods}
  days: {between: [2, 4]}
  picked: {between: [20, 400], count: days}
  crates: {between: [3, 12]}
  price: {between: [0.15, 2.95], step: 0.05}
  stickers: {between: [2, min(picked)]}
# A family is drawn again until the fruit fills the crates evenly.
require:
  - sum(picked) % crates == 0

factors:
  detail: [plain, distracted]
facts:
  harvest: {counts: "{{ picked }}", say: harvest}
  remarks: [{when: detail == 'distracted', number: "{{ stickers }}", say: remark}]
  sale: {crates: "{{ crates }}", price: "{{ price }}", say: sale}
gold:
  - answer: "{{ sum(harvest.counts) / sale.crates * sale.price }}"

wordings:
  harvest:
    - "Over {{ days }} days, {{ seller }} picks {{ fact.counts | list }} {{ fruit | plural }}."
    - "{{ seller }} brings in {{ days }} loads, of {{ fact.counts | list }} {{ fruit | plural }}."
    - "{{ seller | possessive }} {{ days }} trees give {{ fact.counts | list }} {{ fruit | plural }}."
    - "{{ seller }} buys {{ fruit | plural }} in {{ days }} lots, of {{ fact.counts | list }}."
  remark:
    - "A green sticker is on {{ fact.number }} of them."
    - "Of these, {{ fact.number }} are a little smaller than the rest."
  sale:
    - "{{ seller | they | capital }} packs them evenly into {{ fact.crates }} crates, and asks ${{ fact.price | money }} for each {{ fruit }}."
    - "They fill {{ fact.crates }} equal crates, and one {{ fruit }} sells for ${{ fact.price | money }}."
    - "At ${{ fact.price | money }} apiece, they go on sale in {{ fact.crates }} crates of one size."
input:
  question: "{{ [harvest, ...remarks, sale] | join }} What is one crate worth, in dollars?"
