//! The messages of the sockets that no single type stands for.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use tengen_room::{ClientMessage, ServerMessage};

/// What a socket other than a room's sends: its own messages, and a room's pong and refusal.
pub struct OrCommon<T>(PhantomData<T>);

/// All that the socket of live games takes.
pub struct HelloOrPing;

impl<T: JsonSchema> JsonSchema for OrCommon<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Any{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut choices = vec![generator.subschema_for::<T>().into()];
        choices.extend(variants::<ServerMessage>(generator, ["refused", "pong"]));
        json_schema!({"oneOf": choices})
    }
}

impl JsonSchema for HelloOrPing {
    fn schema_name() -> Cow<'static, str> {
        "LiveRequest".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let choices = variants::<ClientMessage>(generator, ["hello", "ping"]);
        json_schema!({"description": "A hello is ignored.", "oneOf": choices})
    }
}

fn variants<T: JsonSchema>(generator: &mut SchemaGenerator, types: [&str; 2]) -> Vec<Value> {
    let whole = Value::from(T::json_schema(generator));
    let is_wanted = |variant: &&Value| {
        types.iter().any(|wanted| variant["properties"]["type"]["const"] == *wanted)
    };
    whole["oneOf"].as_array().into_iter().flatten().filter(is_wanted).cloned().collect()
}
