//! The engine, for the page's workers.

use serde_json::from_str;
use tengen_engine::Report;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::text;

#[wasm_bindgen]
pub fn merge(shares: &str, candidates: usize) -> Result<String, JsError> {
    Ok(text(&Report::merge(from_str(shares)?, candidates)))
}

#[wasm_bindgen]
pub fn review(readings: &str, sides: usize) -> Result<String, JsError> {
    Ok(text(&tengen_engine::review::review(&from_str::<Vec<_>>(readings)?, sides)))
}
