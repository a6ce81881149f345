//! What people do with their own games, and with the shelf that holds them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_room::{Code, Refusal, one_line};
use ts_rs::TS;

use super::entry::Voices;
use super::{Archive, EntryKind, Found};
use crate::limits;
use crate::secret::{Secret, SecretHash};
use crate::store::StoreError;

/// What is left out stays as it is. A blank name or group takes it away.
#[derive(Default, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct HoldingChange {
    pub(super) name: Option<String>,
    pub(super) group: Option<String>,
    pub(super) hidden: Option<bool>,
    /// Whether the caller wants it in the public archive.
    pub(super) published: Option<bool>,
    /// For publishing an import or a study, on a server whose host has set one.
    pub(super) password: Option<String>,
}

/// One person's games as a whole.
#[derive(Default, Serialize, TS, JsonSchema)]
pub struct Shelf {
    /// Not counting the hidden ones.
    pub games: u32,
    pub hidden: u32,
    /// By name.
    pub groups: Vec<Group>,
    /// The browsers that share it.
    pub devices: u32,
    /// Whether a link to it has been made, and still works.
    pub has_link: bool,
    /// What its imports and studies take of `SHELF_GAMES` and `SHELF_BYTES`.
    pub used: u32,
    #[ts(type = "number")]
    pub used_bytes: i64,
}

#[derive(Serialize, TS, JsonSchema)]
#[ts(rename = "GameGroup")]
#[schemars(rename = "GameGroup")]
pub struct Group {
    pub name: String,
    /// Counting the hidden ones.
    pub games: u32,
}

impl Archive {
    /// A player who shows only a token can change nothing but `published`. Before an import or a
    /// study is published, `admit` is asked, with the change's password.
    pub async fn change(
        &self,
        found: &Found,
        change: HoldingChange,
        admit: impl FnOnce(Option<&str>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let change = change.checked()?;
        let is_of_copy = change.name.is_some() || change.group.is_some() || change.hidden.is_some();
        if is_of_copy && found.holder.is_none()
            || change.published.is_some() && found.voices == Voices::NONE
        {
            return Err(not_holder());
        }
        if change.published == Some(true) && found.card.kind != EntryKind::Played {
            admit(change.password.as_deref())?;
        }
        let mut write = self.write().await?;
        write.change(found.holder, &[found.key], found.voices, &change).await?;
        Ok(write.commit().await?)
    }

    /// Deletes the caller's copy, and with it their consent to its being public.
    pub async fn delete(&self, found: &Found) -> Result<(), Refusal> {
        let shelf = found.holder.ok_or_else(not_holder)?;
        let mut write = self.write().await?;
        write.release(shelf, &[found.key]).await?;
        Ok(write.commit().await?)
    }

    /// Changes every game of a group or, with no change, deletes them. `admit` is as for one game.
    pub async fn change_group(
        &self,
        device: SecretHash,
        group: &str,
        change: Option<HoldingChange>,
        admit: impl FnOnce(Option<&str>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let change = change.map(HoldingChange::checked).transpose()?;
        let Some(shelf) = self.0.database.shelf_of(device).await? else { return Ok(()) };
        let keys = self.0.database.group(shelf, group.trim()).await?;
        if let Some(HoldingChange { published: Some(true), password, .. }) = &change
            && !self.0.database.are_all_played(&keys).await?
        {
            admit(password.as_deref())?;
        }
        for keys in keys.chunks(limits::BATCH_GAMES) {
            let mut write = self.write().await?;
            match &change {
                Some(change) => write.change(Some(shelf), keys, Voices::NONE, change).await?,
                None => write.release(shelf, keys).await?,
            }
            write.commit().await?;
        }
        Ok(())
    }

    pub async fn shelf(&self, device: SecretHash) -> Result<Shelf, Refusal> {
        self.settle().await;
        Ok(match self.0.database.shelf_of(device).await? {
            Some(shelf) => self.0.database.shelf(shelf).await?,
            None => Shelf { devices: 1, ..Shelf::default() },
        })
    }

    /// Makes the secret that brings other devices to this one's shelf. The last one stops working.
    pub async fn new_link(&self, device: SecretHash) -> Result<Secret, Refusal> {
        let link = Secret::random();
        let mut write = self.write().await?;
        let shelf = write.shelf_for(device).await?;
        write.set_link(shelf, link.hash()).await?;
        write.commit().await?;
        Ok(link)
    }

    /// Ends the link, and sends every other device away from the shelf with nothing.
    pub async fn unlink(&self, device: SecretHash) -> Result<(), Refusal> {
        let mut write = self.write().await?;
        write.unlink(device).await?;
        Ok(write.commit().await?)
    }

    /// Brings a device to the shelf of a link, with all that its own shelf had.
    pub async fn join(&self, device: SecretHash, link: &Secret) -> Result<(), Refusal> {
        self.settle().await;
        // In a task of its own, so that a client which hangs up does not leave it half done.
        let joined = tokio::spawn(self.clone().move_shelf(device, link.hash())).await;
        joined.map_err(|error| StoreError::Failed(error.to_string()))?
    }

    /// A batch to each write. After a kill, every game is on one of the two shelves, and joining
    /// again moves the rest.
    async fn move_shelf(self, device: SecretHash, link: SecretHash) -> Result<(), Refusal> {
        let _alone = self.0.joining.lock().await;
        let Some(target) = self.0.database.shelf_of_link(link).await? else {
            return Err(Refusal::new(Code::BadLink, "That link is wrong, or has been replaced."));
        };
        let mut is_done = false;
        while !is_done {
            let mut write = self.write().await?;
            let own = write.shelf_for(device).await?;
            is_done = own == target || write.merge_batch(own, target).await?;
            write.commit().await?;
        }
        Ok(())
    }
}

impl HoldingChange {
    fn checked(self) -> Result<HoldingChange, Refusal> {
        let name = self.name.map(|name| title(&name, "A game's name", limits::GAME_NAME_CHARS));
        let group = self.group.as_deref().map(group_name);
        Ok(HoldingChange {
            name: name.transpose()?.map(Option::unwrap_or_default),
            group: group.transpose()?.map(Option::unwrap_or_default),
            ..self
        })
    }
}

pub fn group_name(typed: &str) -> Result<Option<String>, Refusal> {
    title(typed, "A group's name", limits::GROUP_NAME_CHARS)
}

fn title(typed: &str, what: &str, most: usize) -> Result<Option<String>, Refusal> {
    one_line(typed, what, most, Code::BadTitle)
}

fn not_holder() -> Refusal {
    Refusal::new(Code::NotHolder, "Only someone who has this among their games can do that.")
}
