//! How a command reaches the data: through the running server's local socket or, when none runs,
//! by opening the databases itself. Either way it has the same conversation.
//!
//! That is one [`Request`], then any file in frames with an empty one last, and [`Reply`]s until
//! `Done` or `Failed`. A frame is its length in four bytes, and then that many bytes.
//!
//! A new command is a variant of [`Request`], an arm in `duties`, which is given the [`Services`], and
//! a call of `commands::request::send`.

mod client;
mod duties;
mod frames;
#[cfg_attr(unix, path = "socket.rs")]
#[cfg_attr(not(unix), path = "no_socket.rs")]
mod socket;

use serde::{Deserialize, Serialize};
use tengen_record::formats::{Format, Rules};

pub use self::client::Host;
pub use self::socket::listen;
use crate::archive::{Archive, Filter};
use crate::rooms::Rooms;
use crate::store::Store;
use crate::studies::Studies;

/// What a request can act on. Where no server runs, nobody is in any room or study.
#[derive(Clone)]
pub struct Services {
    pub store: Store,
    pub archive: Archive,
    pub rooms: Rooms,
    pub studies: Studies,
}

/// A server may be older than the command that talks to it, so these only grow.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The file follows.
    Import {
        name: String,
        rules: Option<Rules>,
        /// False for standard input, whose name is no title.
        #[serde(default)]
        is_file: bool,
    },
    Export {
        selection: Selection,
        format: Format,
    },
    Remove {
        ids: Vec<String>,
    },
    /// Only counts, unless it is confirmed.
    RemoveFound {
        filter: Box<Filter>,
        all: bool,
        confirmed: bool,
    },
    RemoveRooms {
        ids: Vec<String>,
        /// Whether their games go from the archive too.
        games: bool,
    },
    RemoveAbandoned {
        days: u16,
        confirmed: bool,
    },
    RemoveName {
        name: String,
        /// Whether it goes from longer texts too.
        mentions: bool,
        confirmed: bool,
    },
    Compact,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    One(String),
    Public(Box<Filter>),
    Everything(Box<Filter>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// A line for standard error.
    Remark(String),
    /// The same, of something that makes the command fail in the end.
    Fault(String),
    /// Text for standard output.
    Output(String),
    Progress {
        done: u64,
        total: u64,
    },
    Done,
    Failed(String),
}
