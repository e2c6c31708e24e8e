use crate::{
    audit::{
        Audit, Outcome,
        probe_set::{ProbeResult, ProbeSet},
        rules::Rule,
    },
    format::report::ALL,
    learn::{
        tokens::{self, Lexicon},
        {self},
    },
    stats::skill::UNTRAINED,
};

pub(crate) const RULE: Rule = Rule {
    name: "label-in-input",
    summary: "The label's own name, or an alias, is in the text.",
    doc: "The probe answers with the class that the row names most often, reading `_` and `-` as spaces. Naming all the \
          labels in every row, as an instruction does, is a tie and no leak. Labels that are numbers or single letters \
          are not looked for. A suite adds other names under a label's `aliases`.",
    help: "take the label's name out of the text, or use it equally in all classes",
    measure: Some(measure),
    reads_rows: true,
    ..Rule::ERROR
};

fn measure(audit: &Audit<'_>, sample: &ProbeSet) -> Outcome<ProbeResult> {
    crate::audit::rules::needs_classes(sample)?;
    let words = |word: &str, take: &mut dyn FnMut(&str)| {
        word.split('_').for_each(|part| tokens::plain_words(part, take))
    };
    let (documents, mut lexicon) = sample.whole.documents.split(&sample.lexicon, words);
    // The names of the classes, by their first word.
    let mut names: foldhash::HashMap<u32, Vec<(Vec<u32>, usize)>> = foldhash::HashMap::default();
    for (class, name) in sample.classes.iter().enumerate() {
        let aliases = audit
            .dataset
            .declared
            .iter()
            .filter(|label| label.name == *name)
            .flat_map(|label| &label.aliases);
        for name in aliases
            .chain([name])
            .filter(|name| name.chars().filter(|letter| letter.is_alphabetic()).count() > 1)
        {
            let mut own = Lexicon::default();
            let spelled = [own.read(name)];
            let (spelled, own) = own.split(&spelled, words);
            let spelled: Vec<u32> = spelled[0].iter().map(|&word| lexicon.number(own.word(word))).collect();
            spelled
                .first()
                .into_iter()
                .for_each(|&first| names.entry(first).or_default().push((spelled.clone(), class)));
        }
    }
    if names.is_empty() {
        return Err("the labels are numbers or single letters".into());
    }
    let guess = |example: usize| {
        let document: Vec<u32> = documents.get(example).collect();
        let (mut mentions, mut at) = (vec![0.0; sample.classes.len()], 0);
        while let Some(word) = document.get(at) {
            // The longest name wins, so that "not entailment" is no mention of "entailment".
            let named = names
                .get(word)
                .into_iter()
                .flatten()
                .filter(|(name, _)| document[at..].starts_with(name))
                .max_by_key(|(name, _)| name.len());
            named.iter().for_each(|(_, class)| mentions[*class] += 1.0);
            at += named.map_or(1, |(name, _)| name.len());
        }
        learn::best(&mentions)
    };
    Ok(vec![sample.measure(
        ALL,
        "name",
        "a class's name in the text",
        (0..documents.len()).map(guess).collect(),
        UNTRAINED,
    )])
}
