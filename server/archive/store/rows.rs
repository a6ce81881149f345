//! Reading entries.

use sqlx::{SqliteExecutor, query_as, query_scalar};
use tengen_record::Record;
use tengen_room::{Edit, GameId, Seat, Seating, Study};
use tengen_rules::Side;
use uuid::Uuid;

use super::{Database, Write, json};
use crate::archive::body::{Body, damaged};
use crate::archive::card::{Access, Digest, Holding};
use crate::archive::entry::{ShelfKey, Voices};
use crate::archive::tokens::Range;
use crate::archive::{EntryKey, EntryKind, GameCard, Place};
use crate::secret::RoomId;
use crate::store::StoreError;

/// What a card is made from, with one shelf's holding.
#[derive(sqlx::FromRow)]
pub struct Row {
    pub key: EntryKey,
    id: Vec<u8>,
    kind: EntryKind,
    at: i64,
    vetoes: Voices,
    by_link: bool,
    room: Option<String>,
    number: Option<u32>,
    seats: Option<String>,
    origin: Option<Vec<u8>>,
    digest: Option<String>,
    /// These two only where there is no digest.
    head: Option<String>,
    tree: Option<Vec<u8>>,
    voices: Option<Voices>,
    name: Option<String>,
    group_name: Option<String>,
    hidden: Option<bool>,
}

/// A whole record, with what one shelf calls it.
#[derive(sqlx::FromRow)]
pub struct StoredRecord {
    id: Vec<u8>,
    name: Option<String>,
    group_name: Option<String>,
    #[sqlx(flatten)]
    body: Body,
    /// A JSON list of the edits that a study has had since its body was written.
    edits: String,
}

impl Database {
    pub async fn key_of(&self, id: GameId) -> Result<Option<EntryKey>, StoreError> {
        let key = query_scalar("SELECT key FROM entries WHERE id = ?").bind(&id.0.as_bytes()[..]);
        Ok(key.fetch_optional(&self.readers).await?)
    }

    /// In the order given, without those that have gone.
    pub async fn rows(
        &self,
        keys: &[EntryKey],
        shelf: Option<ShelfKey>,
    ) -> Result<Vec<Row>, StoreError> {
        rows(&self.readers, keys, shelf).await
    }

    /// The bytes of each record with its edits, in the order given.
    pub async fn sizes(&self, keys: &[EntryKey]) -> Result<Vec<(EntryKey, u32)>, StoreError> {
        let sizes = query_as(
            "SELECT entries.key, octet_length(head) + octet_length(tree) +
                 (SELECT coalesce(sum(octet_length(edit)), 0) FROM study_edits WHERE entry = entries.key)
             FROM json_each(?) AS wanted CROSS JOIN entries ON entries.key = wanted.value
             ORDER BY wanted.key",
        );
        Ok(sizes.bind(json(keys)).fetch_all(&self.readers).await?)
    }

    /// In the order given, without those that have gone.
    pub async fn records(
        &self,
        keys: &[EntryKey],
        shelf: Option<ShelfKey>,
    ) -> Result<Vec<StoredRecord>, StoreError> {
        let records = query_as(
            "SELECT entries.id, name, group_name, head, tree,
                 (SELECT '[' || coalesce(group_concat(edit, ',' ORDER BY seq), '') || ']'
                  FROM study_edits WHERE entry = entries.key) AS edits
             FROM json_each(?1) AS wanted CROSS JOIN entries ON entries.key = wanted.value
             LEFT JOIN holdings ON shelf = ?2 AND entry = entries.key
             ORDER BY wanted.key",
        );
        Ok(records.bind(json(keys)).bind(shelf).fetch_all(&self.readers).await?)
    }

    /// The bytes of those of these entries that are not studies, in the order given.
    pub async fn game_sizes(&self, keys: &[EntryKey]) -> Result<Vec<(EntryKey, u32)>, StoreError> {
        let sizes = query_scalar(
            "SELECT json_group_array(
                 json_array(entries.key, octet_length(head) + octet_length(tree)) ORDER BY wanted.key)
             FROM json_each(?) AS wanted CROSS JOIN entries ON entries.key = wanted.value
             WHERE kind <> 'study'",
        );
        let sizes: String = sizes.bind(json(keys)).fetch_one(&self.readers).await?;
        serde_json::from_str(&sizes).map_err(damaged)
    }

    pub async fn games(&self, keys: &[EntryKey]) -> Result<Vec<(Place, Body)>, StoreError> {
        let games = query_as(
            "SELECT place, head, tree FROM json_each(?) AS wanted
             CROSS JOIN entries ON entries.key = wanted.value",
        );
        let games = games.bind(json(keys)).fetch_all(&self.readers).await?;
        Ok(games.into_iter().map(|(place, head, tree)| (place, Body { head, tree })).collect())
    }
}

impl Write {
    /// As this write has left them.
    pub(in crate::archive) async fn rows(
        &mut self,
        keys: &[EntryKey],
        shelf: ShelfKey,
    ) -> Result<Vec<Row>, StoreError> {
        rows(self.sql(), keys, Some(shelf)).await
    }
}

impl Row {
    pub fn is_public(&self) -> bool {
        self.vetoes == Voices::NONE
    }

    pub fn opens_by_link(&self) -> bool {
        self.is_public() || self.by_link
    }

    /// None unless the shelf holds it.
    pub fn voices(&self) -> Option<Voices> {
        self.voices
    }

    pub fn room(&self) -> Option<RoomId> {
        RoomId::parse(self.room.as_ref()?)
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        serde_json::from_str::<Seating>(self.seats.as_ref()?).ok()?.side_of(seat)
    }

    pub fn is_within(&self, range: &Range) -> bool {
        match range {
            Range::Public => self.is_public(),
            Range::Shelf(_) => self.voices.is_some(),
            Range::Room { private_too, .. } => *private_too || self.opens_by_link(),
            Range::Everything => true,
        }
    }

    pub fn card(&self) -> Result<GameCard, StoreError> {
        let Digest { game, info, outline } = match self.head.clone().zip(self.tree.clone()) {
            Some((head, tree)) => Digest::of(&Body { head, tree }.read()?),
            None => {
                serde_json::from_str(self.digest.as_deref().unwrap_or_default()).map_err(damaged)?
            }
        };
        Ok(GameCard {
            id: game_id(&self.id)?,
            kind: self.kind,
            access: match (self.is_public(), self.by_link) {
                (true, _) => Access::Public,
                (false, true) => Access::Unlisted,
                (false, false) => Access::Private,
            },
            game,
            name: info.name,
            players: info.players,
            result: info.result,
            event: info.event,
            round: info.round,
            date: info.date,
            at: self.at,
            clock: info.clock,
            unverified: info.unverified,
            number: self.number,
            origin: self.origin.as_deref().map(game_id).transpose()?,
            outline,
            mine: self.voices.map(|voices| Holding {
                name: self.name.clone(),
                group: self.group_name.clone(),
                hidden: self.hidden == Some(true),
                sides: voices.sides().filter(|_| self.kind == EntryKind::Played).collect(),
                published: (voices != Voices::NONE).then(|| !voices.meets(self.vetoes)),
                awaits_game: self.vetoes.meets(Voices::GAME),
                room: self.room(),
            }),
        })
    }
}

impl StoredRecord {
    pub fn read(self) -> Result<Record, StoreError> {
        self.read_as_study().map(Study::into_record)
    }

    /// What the latest edits deleted can still be restored.
    pub fn read_as_study(self) -> Result<Study, StoreError> {
        let mut record = self.body.read()?;
        record.id = Some(game_id(&self.id)?.0.to_string());
        record.info.name = self.name.or(record.info.name);
        record.info.group = self.group_name.or(record.info.group);
        let mut study = Study::new(record);
        for edit in serde_json::from_str::<Vec<Edit>>(&self.edits).map_err(damaged)? {
            study.apply(&edit).map_err(damaged)?;
        }
        Ok(study)
    }
}

/// An origin's id may be its secret link, so only those who have had it are told: its holders, and
/// those of the study that was made from it.
async fn rows(
    from: impl SqliteExecutor<'_>,
    keys: &[EntryKey],
    shelf: Option<ShelfKey>,
) -> Result<Vec<Row>, StoreError> {
    let rows = query_as(
        "SELECT entries.key, entries.id, kind, at, vetoes, by_link, room, number, seats, digest,
             iif(digest IS NULL, head, NULL) AS head, iif(digest IS NULL, tree, NULL) AS tree,
             voices, name, group_name, hidden,
             (SELECT id FROM entries AS copied WHERE copied.key = entries.origin
              AND (copied.vetoes = 0 OR copied.by_link AND holdings.entry IS NOT NULL
                   OR EXISTS (SELECT 1 FROM holdings WHERE shelf = ?2 AND entry = copied.key))
             ) AS origin
         FROM json_each(?1) AS wanted CROSS JOIN entries ON entries.key = wanted.value
         LEFT JOIN holdings ON shelf = ?2 AND entry = entries.key
         ORDER BY wanted.key",
    );
    Ok(rows.bind(json(keys)).bind(shelf).fetch_all(from).await?)
}

pub(super) fn game_id(bytes: &[u8]) -> Result<GameId, StoreError> {
    Uuid::from_slice(bytes).map(GameId).map_err(damaged)
}
