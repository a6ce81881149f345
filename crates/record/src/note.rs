use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a reader had to assume or leave out. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RecordNote")]
pub enum Note {
    #[error("The file does not say which game this is. It was read as {rules}.")]
    AssumedRules { rules: String },
    #[error("The file does not give the board's size. It was read as {size}×{size}.")]
    AssumedSize { size: u32 },
    #[error("The file's text was read as {encoding}.")]
    AssumedEncoding { encoding: String },
    #[error("{count} pairs of portals break the rules for placing them, and were left out.")]
    DroppedPortals { count: u32 },
}
