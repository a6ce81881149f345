//! WebSockets, each served by a task of its own.

mod dialect;
mod encoded;
mod link;
mod live;
mod outbox;
mod peer;
mod visit;
mod wire;

use std::ops::ControlFlow;

use tengen_room::Refusal;

pub use self::encoded::Encoded;
use self::link::Closing;
pub use self::link::Upgrade;
pub use self::outbox::{Herald, Outbox, SocketId};
use self::peer::Peer;
pub use self::visit::Venue;
use self::visit::visit;
use crate::lobby::Lobby;
use crate::monitoring::{OpenSocket, SocketKind};
use crate::pairings::PairingHandle;
use crate::rate_limits::SocketPermit;
use crate::rooms::RoomHandle;
use crate::studies::StudyHandle;

/// What a socket is opened to.
pub enum Destination {
    Room(RoomHandle),
    Study(Box<StudyHandle>),
    Live(Lobby),
    Pairing(PairingHandle),
}

/// Serves one socket to its end. A socket over its address's limit is opened all the same, since
/// a browser cannot read the answer to a failed upgrade and could not say what is wrong.
pub async fn serve(upgrade: Upgrade, to: Destination, permit: Result<SocketPermit, Refusal>) {
    let Some(link) = upgrade.finish().await else { return };
    // Closing is boxed, so that a socket does not carry the space for it all its life.
    let mut peer = match permit {
        Ok(permit) => Box::new(Peer::new(link, permit)),
        Err(refusal) => return Box::pin(link.close(Closing::ComeBack(Some(refusal)))).await,
    };
    let _counted = OpenSocket::new(match to {
        Destination::Room(_) => SocketKind::Room,
        Destination::Study(_) => SocketKind::Study,
        Destination::Live(_) => SocketKind::Live,
        Destination::Pairing(_) => SocketKind::Pairing,
    });
    let ControlFlow::Break(closing) = match to {
        Destination::Room(room) => visit(&mut peer, room).await,
        Destination::Study(study) => Box::pin(visit(&mut peer, *study)).await,
        Destination::Live(lobby) => live::follow(&mut peer, lobby).await,
        Destination::Pairing(pairing) => Box::pin(visit(&mut peer, pairing)).await,
    };
    Box::pin(peer.into_link().close(closing)).await;
}

/// Opens a socket only to say why it cannot stay.
pub async fn turn_away(upgrade: Upgrade, refusal: Refusal) {
    if let Some(link) = upgrade.finish().await {
        link.close(Closing::ComeBack(Some(refusal))).await;
    }
}
