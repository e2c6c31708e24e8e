//! Features that every example has a number for.

#[derive(Default)]
pub(crate) struct Dense {
    examples: usize,
    values: Vec<f32>,
}

impl Dense {
    pub(super) fn len(&self) -> usize {
        self.examples
    }

    pub(super) fn width(&self) -> usize {
        self.values.len() / self.examples.max(1)
    }

    pub(super) fn column(&self, feature: usize) -> impl Iterator<Item = f32> {
        self.values[feature..].iter().copied().step_by(self.width())
    }
}

/// All examples have the same number of values.
impl<Example: IntoIterator<Item = f32>> FromIterator<Example> for Dense {
    fn from_iter<I: IntoIterator<Item = Example>>(examples: I) -> Self {
        let mut dense = Self::default();
        for example in examples {
            dense.values.extend(example);
            dense.examples += 1;
        }
        dense
    }
}
