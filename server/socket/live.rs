//! The socket that follows the list of live games.

use std::convert::Infallible;
use std::ops::ControlFlow;

use tengen_room::{ClientMessage, Code, Refusal, ServerMessage};

use super::link::Closing;
use super::peer::Peer;
use crate::lobby::Lobby;

pub async fn follow(peer: &mut Peer, lobby: Lobby) -> ControlFlow<Closing, Infallible> {
    let mut editions = lobby.editions();
    editions.mark_changed();
    let mut next_number = None;
    loop {
        tokio::select! {
            changed = editions.changed() => {
                if changed.is_err() {
                    return ControlFlow::Break(Closing::ComeBack(None));
                }
                let edition = editions.borrow_and_update().clone();
                let follows_on = next_number.replace(edition.number + 1) == Some(edition.number);
                peer.deliver(if follows_on { &edition.changes } else { &edition.whole }).await?;
            }
            heard = peer.listen() => match peer.understand(heard).await? {
                None | Some(ClientMessage::Hello { .. }) => {}
                Some(message) => {
                    let refusal = Refusal::new(Code::BadMessage, "This socket takes no commands.");
                    peer.say(&ServerMessage::refused(message.into_id(), refusal));
                }
            },
        }
    }
}
