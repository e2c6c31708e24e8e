//! The results of `split` and `filter`, for people.

use super::terminal::{BOLD, DIM, PLAIN, Page, YELLOW};
use crate::{curate::split::Dealt, text};

pub(crate) fn dealt(dealt: &Dealt) -> String {
    let mut page = Page::default();
    super::check::assumptions(&mut page, &dealt.assumed);
    let (rows, groups) = (text::count(dealt.rows, "row"), text::count(dealt.groups, "group"));
    page.line(BOLD, format!("{rows} in {groups}, dealt with seed {}", dealt.seed));
    let parts = dealt.splits.values().map(|part| {
        let share = format!("{:.1}%", part.share * 100.0);
        (PLAIN, vec![part.path.clone(), text::number(part.rows), share, super::check::classes(&part.labels)])
    });
    page.table(2, &parts.collect::<Vec<_>>());
    for warning in &dealt.warnings {
        page.add(YELLOW, "warning").line(PLAIN, format!(": {warning}"));
    }
    page.line(DIM, "groups, copies and near copies each stay in one split");
    page.finish()
}
