use std::borrow::Cow;

use serde::Serialize;
use tengen_rules::{Illegal, SetupError};
use ts_rs::TS;

/// Why something was not done. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    /// For people who write programs, in English. Pages word the code themselves.
    pub message: Cow<'static, str>,
    /// What is wrong with a set-up that could be read and cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub problem: Option<SetupError>,
    /// Comes with `rate_limited` and `over_allowance`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub limit: Option<Limit>,
}

/// A limit on one address, socket or room that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Limit {
    pub name: LimitName,
    /// How many it allows at once. For `storage`, in MiB, and for `signals`, in KiB.
    pub most: u32,
    /// How soon to try again, as in `Retry-After`.
    pub wait_seconds: u32,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LimitName {
    Requests,
    NewRooms,
    NewStudies,
    Files,
    Storage,
    WrongPasswords,
    Sockets,
    Connections,
    Messages,
    Chat,
    CrowdChat,
    Signals,
}

/// Every kind of refusal, over HTTP and on the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    Blocked,
    Forbidden,
    NotInThisGame,
    Opening,
    Suicide,
    Ko,
    Wasteland,
    NoDelegate,
    Retired,
    Counting,
    NotCounting,
    NoGroup,
    AlreadySo,

    Stale,
    Spectator,
    GameNotOver,
    NoOffer,
    AlreadyOffered,
    NothingToTakeBack,
    TooOften,
    TooLateToAbort,
    NotAway,
    OutOfTime,
    RoomUsedUp,

    UnknownNode,
    PlayedMove,
    StudyFull,
    NotEditor,
    BadComment,
    BadLabel,
    NotLive,
    NoVote,
    TooManyVotes,

    UnknownRoom,
    RoomRemoved,
    PrivateRoom,
    BadToken,
    BadInvite,
    InviteUsed,
    SeatVacant,
    NoSeatRequest,
    SeatMoved,
    RequestDeclined,
    NoOpenSeat,
    Cancelled,
    NotCreator,
    Silenced,
    SeatTaken,

    ComputerOff,
    ComputerBusy,
    KeyNotListed,
    BadProof,

    UnknownPairing,
    PairingTaken,
    PairingMoved,
    PeerAway,

    UnknownGame,
    NotHolder,
    BadLink,
    BadFilter,
    BadTitle,
    OverQuota,
    OverAllowance,
    CannotExport,

    BadSetup,
    BadClock,
    BadName,
    BadChat,
    BadDevice,
    BadOrigin,
    BadPassword,
    BadJson,
    BadMessage,
    HelloFirst,
    TooLarge,
    TooSlow,
    RateLimited,
    TooManyRooms,
    TooManySpectators,
    TooManyStudies,
    TooManyConnections,
    StorageFull,
    NotFound,
    MethodNotAllowed,
    StorageFailed,
    Unavailable,
}

impl Refusal {
    pub fn new(code: Code, message: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code, message: message.into(), problem: None, limit: None }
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
            Illegal::Blocked => Code::Blocked,
            Illegal::Forbidden => Code::Forbidden,
            Illegal::NoSuchAction => Code::NotInThisGame,
            Illegal::Opening => Code::Opening,
            Illegal::Suicide => Code::Suicide,
            Illegal::Ko => Code::Ko,
            Illegal::Wasteland => Code::Wasteland,
            Illegal::NoDelegate => Code::NoDelegate,
            Illegal::Retired => Code::Retired,
            Illegal::Counting => Code::Counting,
            Illegal::NotCounting => Code::NotCounting,
            Illegal::NoGroup => Code::NoGroup,
            Illegal::TooManyMarks => Code::TooOften,
            Illegal::AlreadySo => Code::AlreadySo,
        };
        Refusal::new(code, illegal.to_string())
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Refusal {
        let refusal = Refusal::new(Code::BadSetup, error.to_string());
        Refusal { problem: Some(error), ..refusal }
    }
}
