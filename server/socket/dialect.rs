//! The families of messages that clients send.

use tengen_room::{
    ClientMessage, CommandId, PairingEnvelope, PairingRequest, Rejected, StudyEnvelope,
    StudyRequest,
};

/// What a socket must know of a message before it passes it on.
pub trait Dialect: Sized {
    fn parse(text: &str) -> Result<Self, Rejected>;
    fn is_hello(&self) -> bool;
    fn is_ping(&self) -> bool;
    /// Whether it counts against the allowance for chat, as an offer of a new sphere does too.
    fn is_speech(&self) -> bool {
        false
    }
    /// How many bytes it asks to have passed on.
    fn relayed_bytes(&self) -> usize {
        0
    }
    /// The id that an answer carries.
    fn into_id(self) -> Option<CommandId>;
}

impl Dialect for ClientMessage {
    fn parse(text: &str) -> Result<Self, Rejected> {
        ClientMessage::parse(text)
    }

    fn is_hello(&self) -> bool {
        matches!(self, ClientMessage::Hello { .. })
    }

    fn is_ping(&self) -> bool {
        matches!(self, ClientMessage::Ping)
    }

    fn is_speech(&self) -> bool {
        match self {
            ClientMessage::Talk(_, talk) => talk.is_speech(),
            ClientMessage::Request(request) => request.command.needs_mesh(),
            ClientMessage::Hello { .. } | ClientMessage::Ping => false,
        }
    }

    fn relayed_bytes(&self) -> usize {
        if let ClientMessage::Talk(_, talk) = self { talk.relayed_bytes() } else { 0 }
    }

    fn into_id(self) -> Option<CommandId> {
        ClientMessage::into_id(self)
    }
}

impl Dialect for StudyEnvelope {
    fn parse(text: &str) -> Result<Self, Rejected> {
        StudyRequest::parse(text)
    }

    fn is_hello(&self) -> bool {
        matches!(self.request, StudyRequest::Hello { .. })
    }

    fn is_ping(&self) -> bool {
        matches!(self.request, StudyRequest::Ping)
    }

    fn into_id(self) -> Option<CommandId> {
        self.id
    }
}

impl Dialect for PairingEnvelope {
    fn parse(text: &str) -> Result<Self, Rejected> {
        PairingRequest::parse(text)
    }

    fn is_hello(&self) -> bool {
        matches!(self.request, PairingRequest::Hello { .. })
    }

    fn is_ping(&self) -> bool {
        matches!(self.request, PairingRequest::Ping)
    }

    fn relayed_bytes(&self) -> usize {
        if let PairingRequest::Signal { data } = &self.request { data.len() } else { 0 }
    }

    fn into_id(self) -> Option<CommandId> {
        self.id
    }
}
