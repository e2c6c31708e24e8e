//! The result of `run`, for people.

use std::path::{Path, PathBuf};

use crate::{
    format::run::{Ran, Work},
    report::{
        grid::{Grid, Tone},
        terminal::{BOLD, DIM, GREEN, PLAIN, Page, RED},
    },
    support::text::{self, shell_word},
};

pub(crate) fn human(ran: &Ran, source: &Path, identities: &[PathBuf], out: Option<&Path>) -> String {
    let mut page = Page::default();
    page.add(BOLD, ran.provenance.title())
        .line(PLAIN, format!(": {}", text::count(ran.planned, "prediction")));
    ran.notes.iter().for_each(|note| _ = page.line(DIM, format!("  {note}")));
    let row = |own: &Work| {
        let tokens = [own.usage.prompt_tokens, own.usage.completion_tokens].map(|count| count as usize);
        let counts = [own.predictions, own.calls]
            .into_iter()
            .chain(tokens)
            .chain((!ran.dry_run).then_some(own.failed));
        let cells = [own.system.clone(), own.arm.clone()].into_iter().chain(counts.map(text::number));
        (if own.failed > 0 { Tone::Warning } else { Tone::Plain }, cells.collect())
    };
    let head = ["system", "arm", "predictions", "calls", "tokens in", "out"]
        .into_iter()
        .chain((!ran.dry_run).then_some("failed"));
    page.grid(&Grid::new("Work", head, ran.runs.iter().filter(|own| own.predictions > 0).map(row))).gap();
    for (own, error) in ran.runs.iter().filter_map(|own| Some((own, own.error.as_ref()?))) {
        page.line(DIM, format!("the last failure of {} in {}: {error}", own.system, own.arm));
    }
    let sum = |count: fn(&Work) -> u64| ran.runs.iter().map(count).fold(0, u64::saturating_add) as usize;
    let (calls, left) = (text::count(sum(|own| own.calls as u64), "call"), ran.planned - ran.finished);
    match out {
        _ if ran.dry_run => {
            let [sent, written] =
                [sum(|own| own.usage.prompt_tokens), sum(|own| own.usage.completion_tokens)]
                    .map(text::number);
            page.line(
                PLAIN,
                format!(
                    "nothing was sent; the run takes {calls}, with about {sent} tokens in and {written} out"
                ),
            );
        }
        Some(out) if left == 0 => {
            let word = |path: &Path| shell_word(&path.display().to_string());
            let keys: Vec<String> =
                identities.iter().map(|key| format!(" --identity {}", word(key))).collect();
            page.add(GREEN, "finished").line(PLAIN, format!(" with {calls}; next:"));
            page.gap()
                .line(PLAIN, format!("  benchseal score {} {}{}", word(source), word(out), keys.concat()));
        }
        _ => {
            let left = text::count(left, "prediction");
            page.add(RED, "unfinished")
                .line(PLAIN, format!(": {left} to go; the same command tries them again"));
        }
    }
    page.finish()
}
