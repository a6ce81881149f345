//! What the host of a live board asks of a notebook.

use tengen_room::for_audience;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::notebook::Notebook;
use crate::text;

#[wasm_bindgen]
impl Notebook {
    pub fn for_audience(&self) -> String {
        text(&for_audience(self.0.record()))
    }

    pub fn stored(&self) -> String {
        text(&for_audience(self.0.stored()))
    }

    pub fn looks_like(&self, record: &str) -> Result<bool, JsError> {
        Ok(self.for_audience() == text(&for_audience(&serde_json::from_str(record)?)))
    }

    pub fn carry_over(&mut self, before: &str, after: &str) -> Result<String, JsError> {
        Ok(text(&self.0.carry_over(&serde_json::from_str(before)?, &serde_json::from_str(after)?)))
    }
}
