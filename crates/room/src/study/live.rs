//! What a live board has besides its study: a host, an audience, and a record that can be replaced.

use serde::{Deserialize, Serialize};
use tengen_record::{Info, Record};
use tengen_rules::Point;
use ts_rs::TS;

use super::{Advice, Tally};

/// The longest [`Token`], in characters.
const TOKEN_MAX_CHARS: usize = 200;

/// A short word that only pages understand, and that the server stores and relays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LiveToken"))]
#[serde(try_from = "String")]
#[ts(rename = "LiveToken")]
pub struct Token(String);

/// Why a text is no [`Token`].
#[derive(Debug, thiserror::Error)]
#[error("a look or a source is at most {TOKEN_MAX_CHARS} ASCII characters, with no space")]
pub struct BadToken;

/// What a socket to a live board is, if not a viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LiveRole"))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LiveRole")]
pub enum Role {
    /// Only an owner is believed.
    Host,
    Overlay,
}

/// Who is at a live board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Audience {
    pub host: bool,
    /// Not counting the host and overlays.
    pub viewers: u32,
}

/// A live board, as a welcome tells of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LiveBoard {
    /// Rises each time that the record is replaced.
    pub generation: u32,
    /// The host's name for the game that the record is of.
    pub source: Token,
    pub look: Token,
    /// Null while no vote is open.
    pub tally: Option<Tally>,
    /// What the hello's device has voted for.
    pub vote: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub advice: Option<Advice>,
}

impl Token {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = BadToken;

    fn try_from(text: String) -> Result<Token, BadToken> {
        let fits = text.len() <= TOKEN_MAX_CHARS && text.bytes().all(|it| it.is_ascii_graphic());
        fits.then_some(Token(text)).ok_or(BadToken)
    }
}

/// What an audience sees of a record: its board, players and tree, and nothing of where it is from.
pub fn for_audience(record: &Record) -> Record {
    let Info { players, result, played_to, .. } = record.info.clone();
    let info = Info { players, result, played_to, ..Info::default() };
    Record { info, tree: record.tree.clone(), ..Record::new(record.game.clone()) }
}
