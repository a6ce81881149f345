//! What lists show of an entry.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_record::{ClockSetup, Date, GameKind, Info, Outline, Player, Record, Unjudged, Verdict};
use tengen_room::GameId;
use tengen_rules::Side;
use ts_rs::TS;

use super::EntryKind;
use crate::limits;
use crate::secret::RoomId;

/// A game or a study at a glance.
#[derive(Clone, Serialize, TS, JsonSchema)]
pub struct GameCard {
    pub id: GameId,
    pub kind: EntryKind,
    pub access: Access,
    /// Without its mesh, if it has one.
    pub game: GameKind,
    /// The record's own name, which everyone sees. A holder's is in `mine`.
    pub name: Option<String>,
    /// By the side that each ended with.
    pub players: Vec<Player>,
    pub result: Option<Verdict>,
    pub event: Option<String>,
    pub round: Option<String>,
    /// The day that its file gave, or as much of one as it did.
    pub date: Option<Date>,
    /// What lists are ordered and filtered by, in milliseconds since 1970: when a game was played,
    /// or stored if that is not known, and when a study was last saved.
    #[ts(type = "number")]
    pub at: i64,
    pub clock: Option<ClockSetup>,
    /// Whether it says that it was played peer to peer, so that only a player's word stands for it.
    pub unverified: bool,
    /// Which of its room's games a played game was, from 1.
    pub number: Option<u32>,
    /// What a study began as a copy of, if that is public or the caller has had its link.
    pub origin: Option<GameId>,
    #[serde(flatten)]
    pub outline: Outline,
    /// The calling device's copy, if it has one.
    pub mine: Option<Holding>,
}

/// Who may open an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "GameAccess")]
#[schemars(rename = "GameAccess")]
pub enum Access {
    /// Anyone. It is listed in the public archive.
    Public,
    /// Anyone who has its link.
    Unlisted,
    /// Only those who hold it.
    Private,
}

/// One person's copy of an entry, which they can name, group, hide and delete. Only they see it.
#[derive(Clone, Serialize, TS, JsonSchema)]
pub struct Holding {
    pub name: Option<String>,
    pub group: Option<String>,
    pub hidden: bool,
    /// The sides that they played in a room.
    pub sides: Vec<Side>,
    /// Whether they want it listed. A played game is public only while both players do. None for
    /// someone who has no say: the host of a room who took no seat.
    pub published: Option<bool>,
    /// Whether it is a study of a played game that is not public, and so cannot be listed.
    pub awaits_game: bool,
    /// Where it was played.
    pub room: Option<RoomId>,
}

/// All that a card shows of a record, at a size that does not follow the record's.
#[derive(Serialize, Deserialize)]
pub struct Digest {
    pub game: GameKind,
    pub info: Info,
    pub outline: Outline,
}

impl Digest {
    pub fn of(record: &Record) -> Digest {
        let cut = |text: &str| String::from_iter(text.chars().take(limits::CARD_TEXT_CHARS));
        let short = |text: &Option<String>| text.as_deref().map(cut);
        let player = |it: &Player| Player { name: short(&it.name), rank: short(&it.rank), ..*it };
        let (mut game, info) = (record.game.clone(), &record.info);
        if let GameKind::Unjudged(Unjudged::Other { name, .. }) = &mut game {
            *name = cut(name);
        }
        if let GameKind::Judged(setup) = &mut game {
            setup.drop_mesh();
        }
        let info = Info {
            name: short(&info.name),
            players: info.players.iter().map(player).collect(),
            result: record.result_of_main_line(),
            event: short(&info.event),
            round: short(&info.round),
            date: info.date,
            clock: info.clock,
            unverified: info.unverified,
            ..Info::default()
        };
        Digest { game, info, outline: Outline::of(record) }
    }
}
