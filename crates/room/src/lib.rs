//! Tengen's rooms as a pure state machine, and the messages that travel to and from them.
//!
//! A [`Table`] is a row of seats at which games are played one after another.
//! [`Table::decide`] judges a [`Command`] and answers with [`Event`]s; [`Table::apply`] takes them
//! in and cannot fail. Whoever runs a table stores the events between the two calls, and calls
//! [`Table::expire`] at [`Table::deadline`]. Time comes in as a [`Moment`].
//! A [`LocalRoom`] runs a table where there is no server to do so, and a [`PeerRoom`] runs one
//! in each of two pages that check each other.
//! A [`Study`] is a record that people edit together, in the same two steps.
//! Nothing here knows of sockets, SQL, secrets or the system clock.

mod absence;
mod chat;
mod client_message;
mod clock;
mod command;
mod event;
mod json;
mod local;
mod moment;
mod offer;
mod pairing;
mod peer;
mod proposal;
mod refusal;
mod review;
#[cfg(feature = "schema")]
mod schema;
mod seat;
mod server_message;
mod study;
mod table;
mod text;
mod timers;
mod view;

pub use absence::Absence;
pub use chat::{CHAT_LINES, Channel, ChatLine, Speaker};
pub use client_message::{
    ClientMessage, CommandId, MAX_MESSAGE_BYTES, MAX_SIGNAL_BYTES, Rejected, Request, Talk,
};
pub use clock::{Clockwork, Reading};
pub use command::{Changes, Command, Courtesy};
pub use event::{Event, GameId, NewGame, TableEvent, Terms};
pub use json::read_object;
pub use local::{Errand, LocalRoom, Now, SavedRoom, Sender, Standing};
pub use moment::Moment;
pub use offer::{NextGame, Offer, OfferKind};
pub use pairing::{PairingEnvelope, PairingMessage, PairingRequest};
pub use peer::{Act, Breach, PeerRoom, PeerStanding};
pub use proposal::{
    CheckedSetup, check_setup, check_whole_setup, read_clock, read_setup, scatter_setup,
};
pub use refusal::{Code, Limit, LimitName, Refusal};
pub use review::ReviewCall;
pub use seat::{Score, Seat, Seating};
pub use server_message::{PROTOCOL, ServerMessage};
pub use study::{
    Advice, Audience, COMMENT_MAX_CHARS, Carried, Edit, Editors, LABEL_MAX_CHARS, LiveBoard,
    MAX_STUDY_MESSAGE_BYTES, Poll, Replica, Role, Ruling, Study, StudyCommand, StudyEnvelope,
    StudyMessage, StudyPresence, StudyRequest, TALLY_POINTS, Tally, Token, for_audience,
};
pub use table::{Context, Creator, Duty, GIFT_MS, Outlook, Table, WriteUp};
pub use tengen_record::{ClockSetup, Computer, ComputerStyle};
pub use text::{CHAT_MAX_CHARS, ChatText, NAME_MAX_CHARS, Name, one_line};
pub use timers::{TimeView, Timers};
pub use view::{
    GameView, GoView, Hints, Occupant, Presence, Summary, TableView, Undoing, View, Visibility,
};
