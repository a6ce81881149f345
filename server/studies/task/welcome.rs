//! The snapshots that a study's sockets begin from.

use std::collections::BTreeMap;

use tengen_room::{PROTOCOL, StudyMessage};
use tengen_rules::Point;
use tokio::task::spawn_blocking;

use super::{OpenStudy, Visitor};
use crate::socket::{Encoded, SocketId};

/// The record that a hello says its sender has.
pub struct Known {
    pub digest: String,
    pub generation: Option<u32>,
}

/// All that sets one visitor's welcome apart from another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    owner: bool,
    vote: Option<Point>,
}

impl OpenStudy {
    pub(super) async fn welcome(&mut self, socket: SocketId, known: Option<Known>) {
        let Some(standing) = self.visitors.get(&socket).map(|it| self.standing(it)) else { return };
        // Two records of a live board can have the same tree, on other boards or with other names.
        let known =
            known.filter(|known| self.stage.is_none() || known.generation == self.generation());
        self.welcome_alike(&[socket], standing, known.map(|known| known.digest)).await;
    }

    pub(super) async fn welcome_all(&mut self) {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for (&socket, visitor) in &self.visitors {
            alike.entry(self.standing(visitor)).or_default().push(socket);
        }
        for (standing, sockets) in alike {
            self.welcome_alike(&sockets, standing, None).await;
        }
    }

    fn standing(&self, visitor: &Visitor) -> Standing {
        Standing { owner: visitor.owner.is_some(), vote: self.ballot_of(visitor) }
    }

    async fn welcome_alike(
        &mut self,
        sockets: &[SocketId],
        Standing { owner, vote }: Standing,
        digest: Option<String>,
    ) {
        let (study, seq, presence) = (self.study.clone(), self.seq, self.presence());
        let shown = self.shown.filter(|&node| study.record().tree.contains(node));
        let live = self.stage.as_ref().map(|stage| stage.describe(vote));
        let encode = move || {
            let is_known = digest.is_some_and(|digest| digest == study.digest());
            let (protocol, record) = (PROTOCOL, (!is_known).then(|| study.record()));
            Encoded::new(&StudyMessage::Welcome {
                protocol,
                seq,
                owner,
                presence,
                shown,
                record,
                live,
            })
        };
        let welcome = spawn_blocking(encode).await;
        // It is counted until the last of them has taken it, which they may be slow to do.
        match welcome.map(|welcome| welcome.held_by(|bytes| self.archive.download(bytes))) {
            Ok(Ok(welcome)) => sockets.iter().for_each(|&socket| self.offer(socket, &welcome)),
            Ok(Err(_)) => sockets.iter().for_each(|socket| drop(self.visitors.remove(socket))),
            Err(_) => self.closing = true,
        }
    }
}
