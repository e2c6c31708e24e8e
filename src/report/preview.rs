//! A family, a history or prompt arms, for a suite's author to read.

use indexmap::IndexMap;

use crate::{
    format::item::{History, Item},
    generate::{Family, scenario_of},
    protocol::prompt::Prompt,
    report::terminal::{BOLD, CYAN, DIM, GREEN, PLAIN, Page, WIDTH, YELLOW, wrap},
    support::{json, text},
};

/// A text with more characters is abridged.
const LONG: usize = 700;

/// A long text as its start, its end, and the stretches that hold a value of the item's facts.
fn abridged(text: String, item: &Item) -> String {
    if text.chars().count() <= LONG {
        return text;
    }
    let values = item
        .meta
        .facts
        .iter()
        .flat_map(scenario_of)
        .filter(|(name, _)| !["id", "list"].contains(&name.as_str()));
    let found = values
        .map(|(_, own)| json::flatten(own))
        .filter(|own| own.len() > 2)
        .filter_map(|own| text.find(&own));
    let mut places: Vec<usize> = found.take(12).chain([0, text.len()]).collect();
    places.sort_unstable();
    let (mut short, mut done) = (String::new(), 0);
    for at in places {
        let start = text[..text.floor_char_boundary(at.saturating_sub(50))].rfind(' ').unwrap_or(0).max(done);
        let end = text.ceil_char_boundary(at + 50);
        let end = text[end..].find(' ').filter(|gap| *gap < 30).map_or(end, |gap| end + gap).max(start);
        // A short gap takes no more room than its note.
        let start = if start < done + 60 { done } else { start };
        if start > done {
            short += &format!(" [… {} …]", text::count(text[done..start].chars().count(), "character"));
        }
        short += &text[start..end];
        done = end;
    }
    short
}

fn texts(item: &Item) -> IndexMap<String, String> {
    item.leaves()
        .into_iter()
        .map(|(path, leaf)| {
            (path.strip_prefix("input.").unwrap_or(&path).to_owned(), abridged(json::flatten(leaf), item))
        })
        .collect()
}

fn heading(page: &mut Page, item: &Item) {
    let factors: Vec<String> =
        item.meta.factors.iter().map(|(factor, level)| format!("{factor} = {level}")).collect();
    let gold: Vec<&str> = item.label.iter().chain(&item.answer).map(String::as_str).collect();
    page.add(BOLD, factors.join(", "))
        .add(GREEN, if gold.is_empty() { String::new() } else { format!("  → {}", gold.join(": ")) });
    page.line(DIM, format!("  {}", item.id));
}

/// `text` with ⟦ ⟧ around the words that any of `others` lacks.
fn marked<'a>(page: &mut Page, text: &str, others: impl Iterator<Item = &'a str>) {
    for (is_marked, run) in crate::report::marks::differences(text, others) {
        if is_marked {
            page.add(YELLOW, format!("⟦{run}⟧"))
        } else {
            page.add(PLAIN, run)
        };
    }
    page.line(PLAIN, "");
}

pub(crate) fn family(title: &str, family: &Family) -> String {
    let mut page = Page::default();
    let first = &family.items[0];
    page.add(BOLD, title).line(DIM, format!("  {}, split {}", first.family, first.split)).gap();
    if !family.histories.is_empty() {
        family.histories.iter().for_each(|each| history(&mut page, family, each));
        return page.finish();
    }
    let all: Vec<_> = family.items.iter().map(texts).collect();
    let is_shared = |path: &String| all.iter().all(|other| other.get(path) == all[0].get(path));
    let width = all.iter().flat_map(IndexMap::keys).map(|path| path.chars().count()).max().unwrap_or(0);
    if all[0].keys().any(is_shared) {
        page.line(BOLD, "in every variant");
    }
    for (path, text) in all[0].iter().filter(|(path, _)| is_shared(path)) {
        page.add(CYAN, format!("  {path:width$}  ")).line(PLAIN, text);
    }
    for (item, own) in family.items.iter().zip(&all) {
        heading(page.gap(), item);
        for (path, text) in own.iter().filter(|(path, _)| !is_shared(path)) {
            let others = all.iter().take(24).map(|other| other.get(path).map_or("", String::as_str));
            // Abridged texts differ by where they were cut, so they get no marks.
            let compared = if text.contains(" characters …]") { 0 } else { usize::MAX };
            marked(page.add(CYAN, format!("  {path:width$}  ")), text, others.take(compared));
        }
    }
    page.finish()
}

fn history(page: &mut Page, family: &Family, history: &History) {
    let questions: Vec<&Item> =
        family.items.iter().filter(|item| item.context.as_ref() == Some(&history.id)).collect();
    page.gap()
        .add(BOLD, format!("history {}", history.id))
        .line(DIM, format!("  {}", text::count(history.records.len(), "conversation")));
    let planted = |id: &str| family.planted.iter().find(|(own, _)| own == id).map(|(_, name)| name);
    for run in history.records.chunk_by(|a, b| planted(&a.id).is_none() && planted(&b.id).is_none()) {
        let record = &run[0];
        let Some(name) = planted(&record.id) else {
            page.line(
                DIM,
                format!("  … {} of filler, from {}", text::count(run.len(), "conversation"), record.date),
            );
            continue;
        };
        let cited = (0..questions.len())
            .filter(|&at| questions[at].evidence.iter().flatten().any(|id| *id == record.id));
        let cited: Vec<String> = cited.map(|at| format!("Q{}", at + 1)).collect();
        page.add(CYAN, format!("  {}", record.heading())).add(PLAIN, format!("  planted: {name}"));
        page.line(
            GREEN,
            if cited.is_empty() { String::new() } else { format!("  evidence for {}", cited.join(", ")) },
        );
        for fact in history
            .facts
            .iter()
            .filter(|fact| fact.text("at") == Some(&record.id) && fact.contains_key("date"))
        {
            let own =
                fact.iter().filter(|(field, _)| !["date", "at", "turn", "wording"].contains(&field.as_str()));
            page.line(
                YELLOW,
                format!(
                    "    * {}",
                    own.map(|(field, value)| format!("{field}: {}", json::flatten(value)))
                        .collect::<Vec<_>>()
                        .join(", ")
                ),
            );
            if let Some(turn) = fact.get("turn").and_then(|at| record.turns.get(at.as_u64()? as usize)) {
                page.line(DIM, format!("      {}: {}", turn.speaker, text::clip(&turn.text, 150)));
            }
        }
    }
    page.gap();
    for (at, item) in questions.iter().enumerate() {
        heading(page.add(BOLD, format!("  Q{} ", at + 1)), item);
        let forbidden = item
            .forbidden
            .iter()
            .flatten()
            .map(|forbidden| format!("{} ({})", forbidden.value, forbidden.kind));
        let notes =
            [("evidence", item.evidence.clone().unwrap_or_default()), ("forbidden", forbidden.collect())];
        let notes: Vec<String> = notes
            .iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(name, list)| format!("  {name}: {}", list.join(", ")))
            .collect();
        page.add(PLAIN, format!("    {}", json::flatten(&json::value(&item.input))))
            .line(DIM, notes.concat());
    }
}

/// What the arms share across the page, and what differs in a column for each.
pub(crate) fn arms(title: &str, item: &Item, prompts: &[(&str, Prompt)]) -> String {
    let mut page = Page::default();
    heading(page.add(BOLD, format!("{title}, ")), item);
    let width = (WIDTH - 2) / prompts.len() - 3;
    let columns = |page: &mut Page, style, texts: Vec<&str>| {
        let lines: Vec<Vec<String>> =
            texts.iter().map(|text| wrap(if text.is_empty() { "(nothing)" } else { text }, width)).collect();
        for at in 0..lines.iter().map(Vec::len).max().unwrap_or(0) {
            let cells: Vec<String> = lines
                .iter()
                .map(|lines| text::padded(lines.get(at).map_or("", String::as_str), width))
                .collect();
            page.line(style, format!("  {}", cells.join(" │ ").trim_end()));
        }
    };
    for (at, (component, text)) in prompts[0].1.components.iter().enumerate() {
        let texts: Vec<&str> = prompts.iter().map(|(_, prompt)| prompt.components[at].1.as_str()).collect();
        if texts.iter().any(|other| other != text) {
            page.gap().line(CYAN, format!("{component}, which differs"));
            columns(&mut page, BOLD, prompts.iter().map(|(name, _)| *name).collect());
            columns(&mut page, YELLOW, texts);
        } else if !text.is_empty() {
            page.gap().line(CYAN, component);
            for line in wrap(text, WIDTH - 2) {
                page.line(PLAIN, format!("  {line}").trim_end());
            }
        }
    }
    page.finish()
}
