//! The fields of a client's message that are read by hand, and so are in no derived schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::json;

use crate::ClientMessage;
use crate::client_message::Wire;

impl JsonSchema for ClientMessage {
    fn schema_name() -> Cow<'static, str> {
        "ClientMessage".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Wire::json_schema(generator);
        add_id(&mut schema);
        let number = |what| json!({"type": ["integer", "null"], "minimum": 0, "description": what});
        let fields = &mut schema.ensure_object()["properties"];
        fields["step"] = number("If this is not the current step, the command is `stale`.");
        fields["game_number"] =
            number("If this is not the current game's, the command is `stale`.");
        fields["clock_ms"] = number("All the time that the player's clock showed as they acted.");
        schema
    }
}

pub(crate) fn add_id(message: &mut Schema) {
    let description = "The sender's name for the message, which its answer carries back.";
    let id = json!({"type": ["string", "number", "null"], "description": description});
    message.insert("properties".into(), json!({"id": id}));
}

pub(crate) fn add_id_and_generation(message: &mut Schema) {
    add_id(message);
    let description = "If a live board's record is of another, what names a node is `stale`.";
    message.ensure_object()["properties"]["generation"] =
        json!({"type": ["integer", "null"], "minimum": 0, "description": description});
}
