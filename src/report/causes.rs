//! Findings that have one cause, as when one giveaway word sets off five probes.

use crate::format::report::Finding;

/// Whether a finding only shows again what an earlier one does.
fn follows(earlier: &Finding, finding: &Finding) -> bool {
    let is_statistical = |finding: &Finding| finding.skill.is_some() || !finding.cues.is_empty();
    let shared =
        finding.cues.iter().filter(|cue| earlier.cues.iter().any(|other| other.token == cue.token)).count();
    let in_other_subset = earlier.rule == finding.rule && earlier.view == finding.view;
    is_statistical(earlier)
        && is_statistical(finding)
        && earlier.waived == finding.waived
        && (in_other_subset || (shared > 0 && shared * 3 >= finding.cues.len().min(earlier.cues.len())))
}

/// The findings in groups, each led by its gravest.
pub(super) fn grouped(findings: &[Finding]) -> Vec<Vec<&Finding>> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        match groups.iter_mut().find(|group| group.iter().any(|earlier| follows(earlier, finding))) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups
}
