//! What a release keeps of the flags that its suite was built with.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Everything besides the suite's files that decides the items: `source/parameters.json`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parameters {
    pub(crate) format: u64,
    pub(crate) seed: u64,
    pub(crate) split_seed: u64,
    pub(crate) families: usize,
    pub(crate) values: IndexMap<String, Value>,
}
