//! The two families of messages that clients send.

use tengen_room::{ClientMessage, CommandId, Rejected, StudyEnvelope, StudyRequest};

/// What a socket must know of a message before it passes it on.
pub trait Dialect: Sized {
    fn parse(text: &str) -> Result<Self, Rejected>;
    fn is_hello(&self) -> bool;
    fn is_ping(&self) -> bool;
    /// Whether it counts against the allowance for chat.
    fn is_speech(&self) -> bool;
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
        matches!(self, ClientMessage::Talk(_, talk) if talk.is_speech())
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

    fn is_speech(&self) -> bool {
        false
    }

    fn into_id(self) -> Option<CommandId> {
        self.id
    }
}
