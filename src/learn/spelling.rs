//! How alike two texts are spelled: the cosine of their TF-IDF over character 3- to 5-grams inside words.

use crate::support::text;

/// N-grams are counted by this many bits of their hash.
const BITS: u32 = 21;

/// A text's n-grams in order, each with its weight. The weights' squares add up to 1.
pub(crate) struct Spelling(Vec<(u32, f32)>);

/// How rare each n-gram is.
pub(crate) struct Rarity {
    /// The number of texts that hold it.
    frequencies: Vec<u32>,
    /// The IDF at each such number.
    weights: Vec<f32>,
}

fn for_each_gram(text: &str, mut take: impl FnMut(u32)) {
    let mut padded = Vec::new();
    for word in text::fold(text).split(' ') {
        padded.clear();
        padded.extend([' '].into_iter().chain(word.chars()).chain([' ']).map(u64::from));
        for start in 0..padded.len() - 2 {
            let mut hash = 0u64;
            for (at, letter) in padded[start..].iter().take(5).enumerate() {
                hash = (hash.rotate_left(21) ^ letter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                if at >= 2 {
                    take((hash >> 32) as u32);
                }
            }
        }
    }
}

fn slot(gram: u32) -> usize {
    (gram >> (32 - BITS)) as usize
}

impl Rarity {
    pub(crate) fn among(texts: impl Iterator<Item = String>) -> Self {
        let (mut frequencies, mut last, mut count) = (vec![0; 1 << BITS], vec![0; 1 << BITS], 0u32);
        for text in texts {
            count += 1;
            for_each_gram(&text, |gram| {
                frequencies[slot(gram)] +=
                    u32::from(std::mem::replace(&mut last[slot(gram)], count) != count);
            });
        }
        let idf = |frequency: u32| libm::logf((1 + count) as f32 / (1 + frequency) as f32) + 1.0;
        Self { frequencies, weights: (0..=count).map(idf).collect() }
    }

    /// Counts are damped by their logarithm, or any two long texts would be alike by their common words.
    pub(crate) fn spelling(&self, text: &str) -> Spelling {
        let mut grams = Vec::with_capacity(text.len() * 3);
        for_each_gram(text, |gram| grams.push(gram));
        grams.sort_unstable();
        let weigh = |run: &[u32]| {
            let damped = if run.len() == 1 { 1.0 } else { 1.0 + libm::logf(run.len() as f32) };
            (run[0], damped * self.weights[self.frequencies[slot(run[0])] as usize])
        };
        let mut weighted: Vec<(u32, f32)> = grams.chunk_by(|a, b| a == b).map(weigh).collect();
        let length = weighted.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
        weighted.iter_mut().for_each(|(_, weight)| *weight /= length);
        Spelling(weighted)
    }
}

impl Spelling {
    /// Two empty texts are alike.
    pub(crate) fn cosine(&self, other: &Self) -> f32 {
        let (mut theirs, mut sum) =
            (other.0.iter().peekable(), f32::from(self.0.is_empty() && other.0.is_empty()));
        for (gram, weight) in &self.0 {
            while theirs.next_if(|(own, _)| own < gram).is_some() {}
            sum += theirs.next_if(|(own, _)| own == gram).map_or(0.0, |(_, own)| own * weight);
        }
        sum
    }
}
