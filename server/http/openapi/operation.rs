//! The description of one route.

use std::collections::{BTreeMap, BTreeSet};

use axum::http::StatusCode;
use schemars::JsonSchema;
use serde_json::{Map, Value, json};
use tengen_room::{Code, Refusal};

use super::Route;
use super::schemas::Schemas;
use crate::http::error::status_of;

pub struct Operation<'a> {
    schemas: &'a mut Schemas,
    json: Value,
    parameters: Vec<Value>,
    refusals: BTreeMap<StatusCode, BTreeSet<String>>,
    /// Whether each is needed, or only heeded.
    proofs: BTreeMap<Proof, bool>,
}

/// A secret that a request can show in a header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Token,
    Device,
}

impl Operation<'_> {
    pub(super) fn of(route: &Route, topic: &str, schemas: &mut Schemas) -> Value {
        let mut operation = Operation {
            schemas,
            json: json!({"operationId": route.name, "summary": route.summary, "tags": [topic]}),
            parameters: path_parameters(route.path).collect(),
            refusals: BTreeMap::new(),
            proofs: BTreeMap::new(),
        };
        if route.path_in_api().is_some() {
            operation.refuses(&[Code::RateLimited, Code::StorageFailed, Code::Unavailable]);
            if !route.method.is_safe() {
                operation.refuses(&[Code::BadOrigin]);
            }
            operation.refuses(&[Code::TooManyConnections]);
        }
        (route.from_signature)(&mut operation);
        (route.details)(&mut operation);
        operation.finish()
    }

    pub fn accepts(&mut self, proof: Proof) -> &mut Self {
        self.proofs.entry(proof).or_default();
        self
    }

    pub fn needs(&mut self, proof: Proof) -> &mut Self {
        self.proofs.insert(proof, true);
        self.refuses(&[match proof {
            Proof::Token => Code::BadToken,
            Proof::Device => Code::BadDevice,
        }])
    }

    pub fn refuses(&mut self, codes: &[Code]) -> &mut Self {
        for &code in codes {
            let word = json!(code).as_str().map(str::to_owned);
            self.refusals.entry(status_of(code)).or_default().extend(word);
        }
        self
    }

    /// Each field of `T` is a parameter.
    pub fn takes_query<T: JsonSchema>(&mut self) -> &mut Self {
        for field in self.schemas.fields::<T>() {
            let mut parameter = json!({"name": field.name, "in": "query", "schema": field.schema});
            parameter["required"] = field.is_required.into();
            if let Some(description) = field.description {
                parameter["description"] = description;
            }
            self.parameters.push(parameter);
        }
        self
    }

    pub fn takes_json<T: JsonSchema>(&mut self) -> &mut Self {
        let content = json_content(self.schemas.read::<T>());
        self.json["requestBody"] = json!({"required": true, "content": content});
        self
    }

    pub fn takes_file(&mut self) -> &mut Self {
        let content = json!({"application/octet-stream": {}});
        self.json["requestBody"] = json!({"required": true, "content": content});
        self
    }

    pub fn gives_json<T: JsonSchema>(&mut self, status: StatusCode) -> &mut Self {
        let content = json_content(self.schemas.written::<T>());
        self.response(status)["content"] = content;
        self
    }

    pub fn gives_file(&mut self, media_types: &[&str]) -> &mut Self {
        for media_type in media_types {
            let essence = media_type.split(';').next().unwrap_or_default();
            self.response(StatusCode::OK)["content"][essence] = json!({});
        }
        self
    }

    pub fn gives_nothing(&mut self) -> &mut Self {
        self.response(StatusCode::NO_CONTENT);
        self
    }

    /// OpenAPI has no words for a WebSocket, so the schemas of its messages are an extension.
    pub fn opens_socket<FromClient: JsonSchema, FromServer: JsonSchema>(&mut self) -> &mut Self {
        let (client, server) =
            (self.schemas.read::<FromClient>(), self.schemas.written::<FromServer>());
        self.json["x-messages"] = json!({"client": client, "server": server});
        self.response(StatusCode::SWITCHING_PROTOCOLS)["description"] =
            "A WebSocket of JSON text messages, whose schemas are in `x-messages`".into();
        self.refuses(&[Code::BadMessage, Code::BadOrigin])
    }

    fn response(&mut self, status: StatusCode) -> &mut Value {
        let response = &mut self.json["responses"][status.as_str()];
        response["description"] = status.canonical_reason().into();
        response
    }

    fn finish(mut self) -> Value {
        let content = json_content(self.schemas.written::<Refusal>());
        for (status, codes) in &self.refusals {
            let listed = Vec::from_iter(codes.iter().map(|code| format!("`{code}`"))).join(", ");
            self.json["responses"][status.as_str()] =
                json!({"description": listed, "content": content, "x-codes": codes});
            if *status == StatusCode::TOO_MANY_REQUESTS {
                self.json["responses"][status.as_str()]["headers"]["Retry-After"] =
                    json!({"description": "Seconds to wait", "schema": {"type": "integer"}});
            }
        }
        self.json["responses"]["default"] =
            json!({"description": "Any other refusal", "content": content});
        self.json["security"] = self.security();
        if !self.parameters.is_empty() {
            self.json["parameters"] = self.parameters.into();
        }
        self.json
    }

    /// Every combination of secrets that a request may show.
    fn security(&self) -> Value {
        let mut choices = vec![Map::new()];
        for (proof, &is_needed) in &self.proofs {
            let without = if is_needed { Vec::new() } else { choices.clone() };
            for choice in &mut choices {
                choice.insert(proof.name().to_owned(), json!([]));
            }
            choices.splice(..0, without);
        }
        choices.into()
    }
}

impl Proof {
    pub(super) const ALL: [Proof; 2] = [Proof::Token, Proof::Device];

    pub(super) fn name(self) -> &'static str {
        match self {
            Proof::Token => "token",
            Proof::Device => "device",
        }
    }

    pub(super) fn scheme(self) -> Value {
        match self {
            Proof::Token => json!({
                "type": "http",
                "scheme": "bearer",
                "description": "A token of the room or the pairing. To look at a private room, an invite will do.",
            }),
            Proof::Device => json!({
                "type": "apiKey",
                "in": "header",
                "name": "Tengen-Device",
                "description": "A device's secret, from `POST /api/devices`.",
            }),
        }
    }
}

fn path_parameters(path: &str) -> impl Iterator<Item = Value> {
    let names = path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
    names.map(|name| {
        let (description, schema) = match name {
            "room" => ("A room's id, as its watch link has it", json!({"type": "string"})),
            "game" => ("The id of a game or a study", json!({"type": "string", "format": "uuid"})),
            "pairing" => ("A pairing's id", json!({"type": "string"})),
            "seat" => ("A seat of the room", json!({"type": "integer", "minimum": 0})),
            _ => (name, json!({"type": "string"})),
        };
        json!({
            "name": name,
            "in": "path",
            "required": true,
            "description": description,
            "schema": schema,
        })
    })
}

fn json_content(schema: Value) -> Value {
    json!({"application/json": {"schema": schema}})
}
