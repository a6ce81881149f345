//! The document's schemas. A type can be read more leniently than it is written, as when it has
//! defaults, and then it has a second schema whose name ends in `Input`.

use std::collections::BTreeSet;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

const WRITTEN: &str = "#/components/schemas/";
/// Where the schemas of what is read are taken to be, until they have joined the others.
const READ: &str = "#/read/";

pub struct Schemas {
    read: SchemaGenerator,
    written: SchemaGenerator,
}

/// A field of a query string.
pub struct Field {
    pub name: String,
    pub description: Option<Value>,
    pub is_required: bool,
    pub schema: Value,
}

impl Schemas {
    pub fn new() -> Schemas {
        let under = |path: &'static str| {
            SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = path.into())
        };
        Schemas {
            read: under(READ).for_deserialize().into_generator(),
            written: under(WRITTEN).for_serialize().into_generator(),
        }
    }

    pub fn read<T: JsonSchema>(&mut self) -> Value {
        self.read.subschema_for::<T>().into()
    }

    pub fn written<T: JsonSchema>(&mut self) -> Value {
        self.written.subschema_for::<T>().into()
    }

    pub fn fields<T: JsonSchema>(&mut self) -> Vec<Field> {
        let object = Value::from(T::json_schema(&mut self.read));
        let required = object["required"].as_array().cloned().unwrap_or_default();
        let field = |(name, schema): (&String, &Value)| {
            let mut schema = schema.clone();
            let description = schema.as_object_mut().and_then(|keys| keys.remove("description"));
            let is_required = required.contains(&json!(name));
            Field { name: name.clone(), description, is_required, schema: never_null(schema) }
        };
        object["properties"].as_object().into_iter().flatten().map(field).collect()
    }

    /// Puts all that have been asked for in a document, and points its references at them.
    pub fn add_to(mut self, document: &mut Value) {
        let read = self.read.take_definitions(true);
        let mut all = self.written.take_definitions(true);
        // An answer may gain fields at any time.
        for schema in all.values_mut() {
            for_each_object(schema, &mut |keys| {
                keys.retain(|key, value| !(key == "additionalProperties" && *value == false));
            });
        }
        let twins = differing(&read, &all);
        for (name, schema) in read {
            all.insert(name_as_read(&name, &twins), schema);
        }
        document["components"]["schemas"] = all.into();
        redirect(document, &twins);
        for_each_object(document, &mut |keys| {
            if let Some(Value::String(text)) = keys.get_mut("description") {
                *text = as_markdown(text);
            }
        });
    }
}

/// The names that stand for one schema when read and another when written. A schema that refers
/// to one of them is one too.
fn differing(read: &Map<String, Value>, written: &Map<String, Value>) -> BTreeSet<String> {
    let mut twins = BTreeSet::new();
    loop {
        let differs = |&(name, schema): &(&String, &Value)| {
            let mut schema = schema.clone();
            redirect(&mut schema, &twins);
            written.get(name).is_some_and(|other| *other != schema)
        };
        let found = BTreeSet::from_iter(read.iter().filter(differs).map(|(name, _)| name.clone()));
        if found == twins {
            return twins;
        }
        twins = found;
    }
}

fn name_as_read(name: &str, twins: &BTreeSet<String>) -> String {
    if twins.contains(name) { format!("{name}Input") } else { name.to_owned() }
}

fn redirect(json: &mut Value, twins: &BTreeSet<String>) {
    for_each_object(json, &mut |keys| {
        if let Some(Value::String(target)) = keys.get_mut("$ref")
            && let Some(name) = target.strip_prefix(READ)
        {
            *target = format!("{WRITTEN}{}", name_as_read(name, twins));
        }
    });
}

/// A query string has no null. It leaves the parameter out.
fn never_null(mut schema: Value) -> Value {
    if schema["anyOf"][1] == json!({"type": "null"}) {
        return schema["anyOf"][0].take();
    }
    if schema["type"][1] == "null" {
        schema["type"] = schema["type"][0].take();
    }
    schema
}

/// A doc comment has the line breaks of the source, and links that only rustdoc can follow.
fn as_markdown(text: &str) -> String {
    let text = text.replace("[`", "`").replace("`]", "`");
    Vec::from_iter(text.split("\n\n").map(|paragraph| paragraph.replace('\n', " "))).join("\n\n")
}

fn for_each_object(json: &mut Value, visit: &mut impl FnMut(&mut Map<String, Value>)) {
    match json {
        Value::Object(keys) => {
            visit(keys);
            keys.values_mut().for_each(|value| for_each_object(value, visit));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| for_each_object(item, visit)),
        _ => {}
    }
}
