use crate::audit::rules::Rule;

pub(crate) const RULE: Rule = Rule {
    name: "unused-waiver",
    summary: "A waiver that matches no finding.",
    doc: "The fault that it excused is gone, and the waiver would hide the next one.",
    help: "remove the waiver",
    // The gate reports these when it applies the waivers, after all other rules.
    find: Some(|_| Ok(Vec::new())),
    ..Rule::WARNING
};
