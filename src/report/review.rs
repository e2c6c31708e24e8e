//! A review, for people.

use crate::{
    format::review::{Agreement, Review},
    report::{
        grid::{Grid, Tone},
        terminal::{BOLD, DIM, PLAIN, Page},
    },
    support::text,
};

/// The most disputed items that are listed.
const MOST: usize = 30;

pub(crate) fn human(review: &Review) -> String {
    let kappa = |kappa: Option<f64>| kappa.map_or("undefined".to_owned(), |kappa| format!("{kappa:.3}"));
    let row = |reader: String, against: &str, figures: &Agreement| {
        (
            Tone::Plain,
            vec![
                reader,
                against.to_owned(),
                text::number(figures.items),
                format!("{:.1}%", figures.agreement * 100.0),
                kappa(figures.cohen_kappa),
            ],
        )
    };
    let with_gold = review.readers.iter().map(|reader| {
        row(format!("{} ({})", reader.name, reader.kind.name()), "the gold", &reader.agreement)
    });
    let pairs =
        review.pairs.iter().map(|pair| row(pair.readers[0].clone(), &pair.readers[1], &pair.agreement));
    let disputed = review.disputed.iter().take(MOST).map(|item| {
        let labels: Vec<String> = item
            .labels
            .iter()
            .map(|(reader, label)| format!("{reader}: {}", text::clip(label, 30)))
            .collect();
        let notes: Vec<String> = item.notes.values().map(|note| text::clip(note, 60)).collect();
        (
            Tone::Warning,
            vec![item.id.clone(), text::clip(&item.gold, 30), labels.join(", "), notes.join("; ")],
        )
    });
    let mut page = Page::default();
    page.line(BOLD, review.provenance.title()).line(DIM, format!("  ID {}", review.provenance.id()));
    page.grid(&Grid::new(
        "",
        ["reader", "against", "items", "agreement", "Cohen's kappa"],
        with_gold.chain(pairs),
    ));
    page.grid(&Grid::new("", ["disputed", "gold", "read as", "notes"], disputed)).gap();
    let fleiss = if review.readers.len() > 1 {
        format!("; Fleiss' kappa among the readers is {}", kappa(review.fleiss_kappa))
    } else {
        String::new()
    };
    page.line(PLAIN, format!("{} disputed{fleiss}", text::count(review.disputed.len(), "item")));
    page.finish()
}
