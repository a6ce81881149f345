use std::collections::BTreeSet;

use boon::{Compiler, Schemas};
use serde_json::Value;

use crate::harness::Server;

const NAME: &str = "urn:openapi";

/// The server's OpenAPI document, which can judge what is sent and answered.
pub struct Description {
    pub json: Value,
    compiler: Compiler,
    schemas: Schemas,
}

impl Description {
    pub async fn of(server: &Server) -> Description {
        let json = server.get("/api/openapi.json").await.body;
        let mut compiler = Compiler::new();
        compiler.enable_format_assertions();
        compiler.add_resource(NAME, json.clone()).unwrap();
        Description { json, compiler, schemas: Schemas::new() }
    }

    /// Each route as `GET /api/rooms/{room}`.
    pub fn routes(&self) -> BTreeSet<String> {
        let paths = self.json["paths"].as_object().unwrap().iter();
        let routes = paths.flat_map(|(path, methods)| {
            let methods = methods.as_object().unwrap().keys();
            methods.map(move |method| format!("{} {path}", method.to_uppercase()))
        });
        routes.collect()
    }

    pub fn operation(&self, route: &str) -> &Value {
        let (method, path) = route.split_once(' ').unwrap();
        &self.json["paths"][path][method.to_lowercase()]
    }

    /// The `type` of each message that a socket's `client` or `server` can send.
    pub fn message_types(&self, route: &str, sender: &str) -> BTreeSet<String> {
        let (mut types, mut schemas) = (BTreeSet::new(), Vec::new());
        schemas.push(&self.operation(route)["x-messages"][sender]);
        while let Some(schema) = schemas.pop() {
            let choices = ["oneOf", "anyOf"].iter().filter_map(|key| schema[key].as_array());
            schemas.extend(choices.flatten());
            schemas.extend(schema["$ref"].as_str().and_then(|to| self.json.pointer(&to[1..])));
            types.extend(schema["properties"]["type"]["const"].as_str().map(str::to_owned));
        }
        types
    }

    /// What is wrong with a value, by the schema that a `{"$ref":…}` names.
    pub fn fault(&mut self, reference: &Value, value: &Value) -> Option<String> {
        let place = format!("{NAME}{}", reference["$ref"].as_str().expect("it has a schema"));
        let schema = self.compiler.compile(&place, &mut self.schemas).unwrap();
        self.schemas.validate(value, schema).err().map(|fault| format!("{fault:#}"))
    }

    /// `keys` lead from the route's operation to a schema.
    #[track_caller]
    pub fn check(&mut self, route: &str, keys: &[&str], value: &Value) {
        let reference = keys.iter().fold(self.operation(route), |json, key| &json[key]).clone();
        if let Some(fault) = self.fault(&reference, value) {
            panic!("{route} {keys:?} does not describe {value}: {fault}");
        }
    }
}
