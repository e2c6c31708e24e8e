//! A sentence model in ONNX form, run in this process.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use foldhash::HashMap;
use indexmap::IndexSet;
use rten::{Model, RunOptions, ThreadPool, Value};
use rten_text::{Tokenizer, tokenizer::EncodeOptions};
use xxhash_rust::xxh3::xxh3_128;

use crate::support::{
    digest, disk,
    error::{Error, Result},
    progress, text,
};

const MAX_MODEL_BYTES: u64 = 2 << 30;
const MAX_TOKENIZER_BYTES: u64 = 64 << 20;
/// The most texts that are embedded at once.
const MAX_TEXTS: usize = 200_000;
/// A text is cut after this many tokens, as the usual models were trained.
const MOST_TOKENS: usize = 256;
const TOKENS_IN_BATCH: usize = 512;

/// A text's meaning, as a vector of length 1.
pub(crate) type Embedding = Arc<[f32]>;

pub(crate) struct Embedder {
    folder: String,
    model: Model,
    /// The text of `tokenizer.json`. A tokenizer cannot be shared between threads.
    tokenizer: String,
    /// Whether the first token stands for a text, in place of the mean of all.
    pools_first: bool,
    /// Of the model's file.
    pub(crate) sha256: String,
    known: Mutex<HashMap<u128, Embedding>>,
}

fn unusable(folder: &str, cause: impl std::fmt::Display) -> Error {
    let command = "hf download Xenova/all-MiniLM-L6-v2 tokenizer.json onnx/model.onnx --local-dir";
    Error::new(format!("the folder holds no usable sentence model: {}", text::clip(&cause.to_string(), 200)))
        .in_file(folder)
        .fix(format!(
            "download one with `{command} {}`; `pip install huggingface_hub` gives that command",
            text::shell_word(folder)
        ))
}

impl Embedder {
    pub(crate) fn load(path: &Path) -> Result<Arc<Self>> {
        let folder = path.display().to_string();
        let find = |names: &[&str]| {
            let file = names.iter().map(|name| path.join(name)).find(|file| file.is_file());
            file.ok_or_else(|| unusable(&folder, format!("{} is missing", names[0])))
        };
        let bytes = disk::read_limited(&find(&["onnx/model.onnx", "model.onnx"])?, MAX_MODEL_BYTES)?;
        let tokenizer = disk::read_text(&find(&["tokenizer.json"])?, MAX_TOKENIZER_BYTES)?;
        let pooling = find(&["1_Pooling/config.json"]).and_then(|file| disk::read_text(&file, 1 << 20));
        let pooling: serde_json::Value =
            serde_json::from_str(&pooling.unwrap_or_default()).unwrap_or_default();
        let embedder = Self {
            sha256: digest::sha256(&bytes),
            model: Model::load(bytes).map_err(|cause| unusable(&folder, cause))?,
            pools_first: pooling["pooling_mode_cls_token"] == true,
            known: Mutex::default(),
            tokenizer,
            folder,
        };
        embedder.embed(&["A trial."]).map(|_| Arc::new(embedder))
    }

    /// No text is embedded twice.
    pub(crate) fn embed(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Embedding>> {
        let key = |text: &str| xxh3_128(text.as_bytes());
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let new: IndexSet<&str> =
            texts.iter().map(AsRef::as_ref).filter(|text| !known.contains_key(&key(text))).collect();
        if new.len() > MAX_TEXTS {
            let message = format!(
                "{} are past the limit of {} for `--embedder`",
                text::count(new.len(), "text"),
                text::number(MAX_TEXTS)
            );
            return Err(Error::new(message).fix("leave the flag out, or check fewer files at once"));
        }
        if !new.is_empty() {
            known.extend(
                self.run(&self.tokens(&new)?)?.into_iter().map(|(at, vector)| (key(new[at]), vector)),
            );
        }
        Ok(texts.iter().map(|text| Arc::clone(&known[&key(text.as_ref())])).collect())
    }

    fn tokens(&self, texts: &IndexSet<&str>) -> Result<Vec<Vec<i32>>> {
        let tokenizer =
            Tokenizer::from_json(&self.tokenizer).map_err(|cause| unusable(&self.folder, cause))?;
        let encode = |text: &&str| {
            let head = text::squeeze(&text[..text.floor_char_boundary(MOST_TOKENS * 16)]);
            let options = EncodeOptions { max_chunk_len: Some(MOST_TOKENS), overlap: 0 };
            let encoded = tokenizer
                .encode(head.as_str(), Some(options))
                .map_err(|cause| unusable(&self.folder, cause))?;
            Ok(encoded.token_ids().iter().map(|&token| token as i32).collect())
        };
        texts.iter().map(encode).collect()
    }

    /// Each text's place and its embedding. A batch holds texts of one length and runs on one thread, so that neither
    /// padding nor the number of threads changes a bit.
    fn run(&self, tokens: &[Vec<i32>]) -> Result<Vec<(usize, Embedding)>> {
        let mut order: Vec<usize> = (0..tokens.len()).collect();
        order.sort_by_key(|&at| tokens[at].len());
        let alike = order.chunk_by(|&a, &b| tokens[a].len() == tokens[b].len());
        let batches =
            Mutex::new(alike.flat_map(|run| run.chunks(TOKENS_IN_BATCH / tokens[run[0]].len().max(1))));
        let next = || batches.lock().unwrap_or_else(PoisonError::into_inner).next();
        let task = progress::task("embedding", tokens.len());
        let work = || {
            let (pool, mut done) = (Arc::new(ThreadPool::with_num_threads(1)), Vec::new());
            while let Some(batch) = next() {
                let flat: Vec<i32> = batch.iter().flat_map(|&at| &tokens[at]).copied().collect();
                let vectors = self
                    .run_batch(batch.len(), &flat, &pool)
                    .map_err(|cause| unusable(&self.folder, cause))?;
                done.extend(batch.iter().copied().zip(vectors));
                task.advance(batch.len());
            }
            Ok(done)
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..rayon::current_num_threads()).map(|_| scope.spawn(work)).collect();
            let joined = workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|_| Err(unusable(&self.folder, "it failed"))));
            Ok(joined.collect::<Result<Vec<_>>>()?.concat())
        })
    }

    fn run_batch(
        &self,
        texts: usize,
        tokens: &[i32],
        pool: &Arc<ThreadPool>,
    ) -> Result<Vec<Embedding>, Box<dyn std::error::Error>> {
        let (length, mut inputs) = (tokens.len() / texts, Vec::new());
        for (name, values) in [
            ("input_ids", tokens.to_vec()),
            ("attention_mask", vec![1; tokens.len()]),
            ("token_type_ids", vec![0; tokens.len()]),
        ] {
            if let Some(node) = self.model.find_node(name) {
                inputs.push((node, Value::from_shape([texts, length], values)?.into()));
            }
        }
        let options = RunOptions::default().with_thread_pool(Some(Arc::clone(pool)));
        let first = self.model.output_ids().get(..1).ok_or("it has no output")?;
        let output = self.model.run(inputs, first, Some(options))?.pop().ok_or("it has no output")?;
        let ([_, _, width], states) = output.into_shape_vec::<f32, 3>()?;
        let pooled = |states: &[f32]| {
            let mut sum = vec![0.0; width];
            for state in states.chunks(width).take(if self.pools_first { 1 } else { length }) {
                sum.iter_mut().zip(state).for_each(|(sum, value)| *sum += value);
            }
            let norm = super::kernel::dot(&sum, &sum).sqrt().max(f32::MIN_POSITIVE);
            sum.iter().map(|value| value / norm).collect()
        };
        Ok(states.chunks((length * width).max(1)).map(pooled).collect())
    }
}

pub(crate) fn cosine(a: &Embedding, b: &Embedding) -> f32 {
    super::kernel::dot(a, b)
}
