//! The trained networks' weights. They are built in, except in a browser with the feature
//! `weights-on-demand`, where the worker fetches a game's when it is first asked about that game.
//!
//! This serves the site's worker, and is not a supported interface.

use std::sync::OnceLock;

use crate::protocol::Question;

/// One file of `crates/engine/weights/`.
#[derive(Debug)]
pub struct WeightsFile {
    /// Without its ending.
    pub name: &'static str,
    built_in: &'static [u8],
    provided: OnceLock<Vec<u8>>,
}

const IS_BUILT_IN: bool = !cfg!(all(feature = "weights-on-demand", target_family = "wasm"));

pub(crate) static GOMOKU: WeightsFile =
    WeightsFile::new("gomoku", include_bytes!("../weights/gomoku.bin"));
pub(crate) static ULTIMATE: WeightsFile =
    WeightsFile::new("ultimate", include_bytes!("../weights/ultimate.bin"));

impl WeightsFile {
    const fn new(name: &'static str, bytes: &'static [u8]) -> Self {
        Self { name, built_in: if IS_BUILT_IN { bytes } else { &[] }, provided: OnceLock::new() }
    }

    /// The file that must be provided before this line of JSON is answered.
    pub fn missing_for(question: &str) -> Option<&'static Self> {
        Question::from_json(question).ok()?.game.weights().filter(|file| file.bytes().is_empty())
    }

    /// Hands over the file's contents.
    pub fn provide(&self, bytes: Vec<u8>) {
        self.provided.get_or_init(|| bytes);
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.provided.get().map_or(self.built_in, Vec::as_slice)
    }
}
