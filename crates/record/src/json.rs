//! A record's own JSON, which loses nothing. The nodes are a flat list, so nothing nests.

use std::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Entry, GameKind, Info, NodeId, Note, Record, Tree};

/// The value of `format`.
pub const FORMAT_NAME: &str = "tengen";
/// Rises when a reader of the last version would misread a record. New fields leave it alone.
pub const FORMAT_VERSION: u32 = 1;

/// A game or a study, in Tengen's own JSON.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Json<'a, Nodes> {
    format: Cow<'a, str>,
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Cow<'a, str>>,
    game: Cow<'a, GameKind>,
    #[serde(default)]
    info: Cow<'a, Info>,
    #[serde(default, skip_serializing_if = "<[Note]>::is_empty")]
    notes: Cow<'a, [Note]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_node: Option<NodeId>,
    nodes: Nodes,
}

struct Listed<'a>(&'a Tree);

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.entries())
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            format: FORMAT_NAME.into(),
            version: FORMAT_VERSION,
            id: self.id.as_deref().map(Cow::from),
            game: Cow::Borrowed(&self.game),
            info: Cow::Borrowed(&self.info),
            notes: self.notes.as_slice().into(),
            next_node: self.tree.ids_resume_at(),
            nodes: Listed(&self.tree),
        };
        json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        let json = Json::<Vec<Entry>>::deserialize(deserializer)?;
        if json.format != FORMAT_NAME {
            return Err(D::Error::custom(format_args!("`format` is not \"{FORMAT_NAME}\"")));
        }
        let record = Record {
            id: json.id.map(Cow::into_owned),
            game: json.game.into_owned(),
            info: json.info.into_owned(),
            notes: json.notes.into_owned(),
            tree: Tree::from_entries(json.nodes)
                .map_err(D::Error::custom)?
                .resuming_ids_at(json.next_node),
        };
        record.check().map_err(D::Error::custom)?;
        Ok(record)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Record {
    fn schema_name() -> Cow<'static, str> {
        "Record".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Json::<Vec<Entry>>::json_schema(generator)
    }
}

/// Checked as it is read, so that a newer file is refused for that and not for what follows.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        version @ 1..=FORMAT_VERSION => Ok(version),
        version => Err(D::Error::custom(format_args!(
            "the record has version {version}, and this Tengen reads up to {FORMAT_VERSION}"
        ))),
    }
}
