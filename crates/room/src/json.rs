use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Code, Refusal};

/// Reads a JSON object into its type. The refusal names the field where it can.
pub fn read_object<T: DeserializeOwned>(json: Value, code: Code, what: &str) -> Result<T, Refusal> {
    if !json.is_object() {
        return Err(Refusal::new(code, format!("The {what} must be a JSON object.")));
    }
    serde_path_to_error::deserialize(json)
        .map_err(|error| Refusal::new(code, format!("The {what} was not understood: {error}.")))
}
