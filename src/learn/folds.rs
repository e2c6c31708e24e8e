//! Stratified folds that never split a group.

use crate::support::random::Key;

/// Deals groups into parts that should hold the given shares of every class. Each group is the list of its rows'
/// classes. Larger groups go first, each to the part that is furthest behind in its classes.
pub(crate) fn deal(groups: &[Vec<usize>], classes: usize, shares: &[f64], key: Key) -> Vec<usize> {
    let mut totals = vec![0.0; classes];
    groups.iter().flatten().for_each(|&class| totals[class] += 1.0);
    let all: f64 = totals.iter().sum();
    let mut order = key.permutation(groups.len());
    order.sort_by_key(|&group| std::cmp::Reverse(groups[group].len()));

    let (mut held, mut sizes, mut parts) =
        (vec![vec![0.0; classes]; shares.len()], vec![0.0; shares.len()], vec![0; groups.len()]);
    for group in order {
        let (members, half) = (&groups[group], groups[group].len() as f64 / 2.0);
        let fullness = |part: usize| {
            let by_class: f64 = members.iter().map(|&class| (held[part][class] + 0.5) / totals[class]).sum();
            (by_class / members.len() as f64 + (sizes[part] + half) / all) / shares[part]
        };
        let part = (0..shares.len()).min_by(|&a, &b| fullness(a).total_cmp(&fullness(b))).unwrap_or(0);
        members.iter().for_each(|&class| held[part][class] += 1.0);
        sizes[part] += members.len() as f64;
        parts[group] = part;
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fold_gets_its_share_of_a_rare_class() {
        let groups: Vec<Vec<usize>> = (0..100).map(|group| vec![usize::from(group < 10)]).collect();
        let folds = deal(&groups, 2, &[0.2; 5], Key::from_seed(0));
        for fold in 0..5 {
            let count = |rows: &[usize]| rows.iter().filter(|&&own| own == fold).count();
            assert_eq!((count(&folds[..10]), count(&folds[10..])), (2, 18));
        }
    }
}
