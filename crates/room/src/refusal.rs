use std::borrow::Cow;

use serde::Serialize;
use tengen_rules::{Illegal, SetupError};
use ts_rs::TS;

/// Why something was not done. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    /// For people who write programs, in English. Pages word the code themselves.
    pub message: Cow<'static, str>,
}

/// Every kind of refusal, over HTTP and on the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    NotStarted,
    GameOver,
    NotYourTurn,
    OffBoard,
    Occupied,
    AlreadyPlaced,
    NothingPlaced,
    NotDead,
    OwnPair,

    Stale,
    Spectator,
    GameNotOver,
    NoOffer,
    AlreadyOffered,

    UnknownRoom,
    PrivateRoom,
    BadToken,
    BadInvite,
    InviteUsed,
    SeatVacant,
    NoSeatRequest,
    SeatMoved,
    RequestDeclined,

    BadSetup,
    BadName,
    BadDevice,
    BadJson,
    BadMessage,
    HelloFirst,
    TooLarge,
    RateLimited,
    NotFound,
    MethodNotAllowed,
    StorageFailed,
    Unavailable,
}

impl Refusal {
    pub fn new(code: Code, message: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code, message: message.into() }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        let code = match illegal {
            Illegal::NotStarted => Code::NotStarted,
            Illegal::GameOver => Code::GameOver,
            Illegal::NotYourTurn => Code::NotYourTurn,
            Illegal::OffBoard => Code::OffBoard,
            Illegal::Occupied => Code::Occupied,
            Illegal::AlreadyPlaced => Code::AlreadyPlaced,
            Illegal::NothingPlaced => Code::NothingPlaced,
            Illegal::NotDead => Code::NotDead,
            Illegal::OwnPair => Code::OwnPair,
        };
        Refusal::new(code, illegal.to_string())
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Refusal {
        Refusal::new(Code::BadSetup, error.to_string())
    }
}
