//! Tengen's rooms as a pure state machine, and the messages that travel to and from them.
//!
//! A [`Table`] is a row of seats at which games are played one after another.
//! [`Table::decide`] judges a [`Command`] and answers with [`Event`]s; [`Table::apply`] takes them
//! in and cannot fail. Whoever runs a table stores the events between the two calls.
//! Nothing here knows of sockets, SQL, secrets or the system clock.

mod client_message;
mod command;
mod event;
mod name;
mod next_game;
mod refusal;
mod seat;
mod server_message;
mod table;
mod view;

pub use client_message::{ClientMessage, CommandId, MAX_MESSAGE_BYTES, Rejected, Request};
pub use command::Command;
pub use event::{Event, GameId, NewGame, TableEvent};
pub use name::{NAME_MAX_CHARS, Name};
pub use next_game::{NextGame, Offer, OfferKind};
pub use refusal::{Code, Refusal};
pub use seat::{Score, Seat, Seating};
pub use server_message::{PROTOCOL, ServerMessage};
pub use table::Table;
pub use view::{GameView, Hints, Occupant, Presence, TableView, View, Visibility};
