//! Chat and the signals of a call: who is speaking, and who hears it.

use tengen_room::{
    Channel, ChatText, Code, CommandId, Name, Refusal, ServerMessage, Speaker, Talk,
};

use super::Room;
use crate::secret::Device;
use crate::socket::SocketId;
use crate::store::{Change, ChatChange};
use crate::{clock, rate_limits};

impl Room {
    pub(super) async fn talk(&mut self, socket: SocketId, id: Option<CommandId>, talk: Talk) {
        let Some(role) = self.audience.role(socket) else { return };
        let outcome = match (talk, role.seat()) {
            (Talk::Say { text, .. }, Some(seat)) => self.say(Speaker::Players { seat }, text).await,
            (Talk::Say { text, name, device }, None) => match self.spectator(name, device) {
                Ok(speaker) => self.say(speaker, text).await,
                Err(refusal) => Err(refusal),
            },
            (Talk::Silence { voice }, _) => self.silence(socket, voice).await,
            (Talk::Survey, _) => return self.audience.send(socket, &self.table.survey(id)),
            (Talk::Signal { .. }, _)
                if self.table.seats().count() > 2 || self.table.has_computer() =>
            {
                Err(Refusal::new(Code::NotInThisGame, "A call is between two people."))
            }
            (Talk::Signal { data }, Some(seat)) => {
                self.audience.tell_other_players(socket, &ServerMessage::Signal { seat, data });
                Ok(())
            }
            (Talk::Signal { .. }, None) => {
                Err(Refusal::new(Code::Spectator, "Only the players can call each other."))
            }
        };
        let answer = match outcome {
            Ok(()) => ServerMessage::Acknowledged { id },
            Err(refusal) => ServerMessage::refused(id, refusal),
        };
        self.audience.send(socket, &answer);
    }

    pub(super) fn reveal_spectators_chat(&mut self) {
        let lines = self.chat.lines(|channel| channel == Channel::Spectators);
        if !lines.is_empty() {
            self.audience.broadcast_to(|seat| seat.is_some(), &ServerMessage::Chat { lines });
        }
    }

    fn spectator(
        &mut self,
        name: Option<Name>,
        device: Option<String>,
    ) -> Result<Speaker, Refusal> {
        let device = device.as_deref().and_then(Device::parse).ok_or_else(|| {
            Refusal::new(
                Code::BadDevice,
                "A spectator's chat needs `device`, from `POST /api/devices`.",
            )
        })?;
        Ok(Speaker::Spectators { voice: device.voice_in(&self.seats.room), name })
    }

    async fn say(&mut self, speaker: Speaker, text: ChatText) -> Result<(), Refusal> {
        let channel = speaker.channel();
        let (line, changes) = self.chat.say(speaker, text, clock::now_ms())?;
        if channel == Channel::Spectators {
            rate_limits::spend_crowd_chat(&mut self.crowd_rate)?;
        }
        self.change_chat(changes).await?;
        let in_play = self.table.is_in_play();
        let message = ServerMessage::Chat { lines: vec![line] };
        self.audience.broadcast_to(|seat| channel.is_open_to(seat, in_play), &message);
        Ok(())
    }

    async fn silence(&mut self, socket: SocketId, voice: String) -> Result<(), Refusal> {
        if !self.is_creator(socket) {
            return Err(Refusal::new(Code::NotCreator, "Only the room's creator can do that."));
        }
        self.change_chat(self.chat.silence(&voice)?).await?;
        self.audience.broadcast(&ServerMessage::Silenced { voice });
        Ok(())
    }

    async fn change_chat(&mut self, changes: Vec<ChatChange>) -> Result<(), Refusal> {
        self.store(changes.iter().cloned().map(Change::Chat).collect()).await?;
        changes.into_iter().for_each(|change| self.chat.apply(change));
        Ok(())
    }
}
