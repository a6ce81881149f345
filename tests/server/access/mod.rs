//! Walks every route and every message as each kind of visitor, in public, unlisted and private
//! rooms. The tables beside this file say what each must get. The list of routes and messages is
//! the server's own description, so a new one fails here until it has a row.
//!
//! At every step, what is sent and all that anyone hears must fit its schema, nobody may hear what
//! is not theirs, and only what is marked as a change may change anything. The server logs at
//! `trace`, and its log must hold nothing of any visitor's.

pub mod description;
mod facts;
mod messages;
mod other_scenes;
mod routes;
mod scene;
mod table;
mod walk;

/// All of them know every id, and each has a device unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Shows no secret at all.
    Nobody,
    /// Shows the token and the invite of another room.
    Stranger,
    /// Watches and talks. In a private room they have the used invite, to be let in.
    Spectator,
    /// Has asked for the opponent's seat with the used invite, and shows the token that waits.
    Asker,
    Opponent,
    /// Made the room, the study and the import.
    Owner,
}

impl Role {
    /// In the order of the tables' columns.
    pub const ALL: [Role; 6] =
        [Role::Nobody, Role::Stranger, Role::Spectator, Role::Asker, Role::Opponent, Role::Owner];
}

const VISIBILITIES: [&str; 3] = ["public", "unlisted", "private"];
