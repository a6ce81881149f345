use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a reader had to assume or leave out. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordNote"))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RecordNote")]
pub enum Note {
    #[error("The file does not say which game this is. It was read as {rules}.")]
    AssumedRules { rules: String },
    #[error("The file does not give the board's size. It was read as {size}×{size}.")]
    AssumedSize { size: u32 },
    #[error("The file's text was read as {encoding}.")]
    AssumedEncoding { encoding: String },
    #[error("Pairs of portals that break the rules for placing them were left out: {count}.")]
    DroppedPortals { count: u32 },
    #[error("The board is {width}×{height}. Walls fill the rest of a square one.")]
    Oblong { width: u32, height: u32 },
    #[error("Some of the file's text could not be read. It is shown as �.")]
    DamagedText,
    #[error("The game ends at line {line}, which is no move. The moves after it were left out.")]
    EarlyEnd { line: u32 },
    #[error("The file is cut short. What it holds was read, and the rest is missing.")]
    CutShort,
    /// `names` are the format's own, such as SGF's `AR`, or `PB[Black]` for one value alone.
    #[error("Tengen has no use for these properties, and left them out: {}.", names.join(", "))]
    DroppedProperties { names: Vec<String> },
    /// The signature held when the file was read. It says nothing of whose the key is.
    #[error("The file was signed with the key {key}.")]
    Signed { key: String },
}
