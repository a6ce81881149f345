//! Reads what a client says on a socket.

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use tengen_rules::{Action, Point, Side};
use ts_rs::TS;

use crate::{Changes, ChatText, Code, Command, Name, OfferKind, Refusal, ServerMessage};

/// The longest message that is acted on, in bytes. The longest real one, an offer of a board
/// that is all walls, takes three quarters of it.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// The longest `signal`, in bytes. A browser's offer of a call with video takes about a third.
pub const MAX_SIGNAL_BYTES: usize = 32 * 1024;

/// The longest command id, in bytes. Ids are repeated to everyone in the room.
const MAX_ID_BYTES: usize = 64;

/// A message that has been understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientMessage {
    Hello { token: Option<String>, invite: Option<String> },
    Ping,
    Request(Request),
    Talk(Option<CommandId>, Box<Talk>),
}

/// A message that changes nothing at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Talk {
    /// A spectator gives their device's secret, so that they can be told from others.
    Say {
        text: ChatText,
        name: Option<Name>,
        device: Option<String>,
    },
    Silence {
        voice: String,
    },
    Signal {
        data: String,
    },
    Survey,
}

/// A command with its envelope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: Option<CommandId>,
    /// The step that the sender was looking at.
    pub step: Option<u32>,
    /// The game that it is for, which ties a command that needs no step.
    pub game_number: Option<u32>,
    pub command: Command,
}

/// The sender's name for a command, which its answer carries back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum CommandId {
    Text(String),
    Number(#[ts(type = "number")] Number),
}

/// A message that has not been understood, with whatever it gave as its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejected {
    pub id: Value,
    pub refusal: Refusal,
}

/// What a client can say. Any command may add an `id`, a `step` and a `game_number`, and an action
/// of the game a `clock_ms`.
#[derive(Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ClientMessage")]
pub(crate) enum Wire {
    Hello {
        #[ts(optional)]
        token: Option<String>,
        #[ts(optional)]
        invite: Option<String>,
    },
    Ping,
    Place {
        at: Point,
    },
    Remove {
        pair: [Point; 2],
    },
    Done,
    Pass,
    Choose {
        colour: Side,
    },
    Delegate {
        at: Point,
    },
    Mark {
        at: Point,
        dead: bool,
    },
    Agree,
    Refuse,
    /// Asks for the territory in a game of Go, which an update would have to grow with the board for.
    Survey,
    Resign,
    Offer {
        kind: OfferKind,
        #[ts(optional, type = "Setup")]
        #[cfg_attr(feature = "schema", schemars(with = "Option<tengen_rules::Setup>"))]
        game: Option<Value>,
        #[ts(optional, type = "ClockSetup")]
        #[cfg_attr(feature = "schema", schemars(with = "Option<crate::ClockSetup>"))]
        clock: Option<Value>,
    },
    Accept {
        kind: OfferKind,
        #[ts(optional)]
        seq: Option<u32>,
    },
    Decline,
    Withdraw,
    Abort,
    GiveTime,
    Claim {
        #[ts(optional)]
        draw: Option<bool>,
    },
    Chat {
        text: String,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        device: Option<String>,
    },
    Silence {
        voice: String,
    },
    /// For the other player's page, to set up a call. It is passed on unread, and not stored.
    Signal {
        data: String,
    },
}

impl ClientMessage {
    pub fn parse(text: &str) -> Result<ClientMessage, Rejected> {
        let max_bytes = |json: &Value| match json["type"].as_str() {
            Some("signal") => MAX_SIGNAL_BYTES,
            _ => MAX_MESSAGE_BYTES,
        };
        read_envelope(text, max_bytes, ClientMessage::from_json)
    }

    /// The id that an answer carries.
    pub fn into_id(self) -> Option<CommandId> {
        match self {
            ClientMessage::Request(Request { id, .. }) | ClientMessage::Talk(id, _) => id,
            ClientMessage::Hello { .. } | ClientMessage::Ping => None,
        }
    }

    /// The refusal of a message over [`MAX_MESSAGE_BYTES`].
    pub fn too_large() -> Refusal {
        too_large(MAX_MESSAGE_BYTES)
    }

    /// The TypeScript declaration of the JSON that [`ClientMessage::parse`] reads.
    pub fn typescript(config: &ts_rs::Config) -> String {
        Wire::decl(config)
    }

    fn from_json(json: &Value, id: &Value) -> Result<ClientMessage, Refusal> {
        let whole_number = |field: &str| {
            Option::<u32>::deserialize(&json[field])
                .map_err(|_| bad_message(format_args!("`{field}` must be a whole number")))
        };
        let (step, shown_ms) = (whole_number("step")?, whole_number("clock_ms")?);
        let play = |action| Command::Play { action, shown_ms };
        let talk = |talk| Ok(ClientMessage::Talk(CommandId::parse(id)?, Box::new(talk)));
        let command = match Wire::deserialize(json).map_err(bad_message)? {
            Wire::Hello { token, invite } => return Ok(ClientMessage::Hello { token, invite }),
            Wire::Ping => return Ok(ClientMessage::Ping),
            Wire::Chat { text, name, device } => {
                let name = Name::parse(&name.unwrap_or_default())?;
                return talk(Talk::Say { text: ChatText::parse(&text)?, name, device });
            }
            Wire::Silence { voice } => return talk(Talk::Silence { voice }),
            Wire::Signal { data } => return talk(Talk::Signal { data }),
            Wire::Place { at } => play(Action::Place(at)),
            Wire::Remove { pair } => play(Action::Remove(pair)),
            Wire::Done => play(Action::Done),
            Wire::Pass => play(Action::Pass),
            Wire::Choose { colour } => play(Action::Choose(colour)),
            Wire::Delegate { at } => play(Action::Delegate(at)),
            Wire::Mark { at, dead } => play(Action::Mark { at, dead }),
            Wire::Agree => play(Action::Agree),
            Wire::Refuse => play(Action::Refuse),
            Wire::Survey => return talk(Talk::Survey),
            Wire::Resign => play(Action::Resign),
            Wire::Offer { kind, game: None, clock: None } => Command::Offer { kind, changes: None },
            Wire::Offer { kind, game, clock } => {
                Command::Offer { kind, changes: Some(Box::new(Changes::parse(game, clock)?)) }
            }
            Wire::Accept { kind, seq } => Command::Accept { kind, seq },
            Wire::Decline => Command::Decline,
            Wire::Withdraw => Command::Withdraw,
            Wire::Abort => Command::Abort,
            Wire::GiveTime => Command::GiveTime,
            Wire::Claim { draw } => Command::Claim { draw: draw.unwrap_or_default() },
        };
        let (id, game_number) = (CommandId::parse(id)?, whole_number("game_number")?);
        Ok(ClientMessage::Request(Request { id, step, game_number, command }))
    }
}

impl Talk {
    /// Whether it adds a line to the chat.
    pub fn is_speech(&self) -> bool {
        matches!(self, Talk::Say { .. })
    }

    /// How many bytes it asks to have passed on.
    pub fn relayed_bytes(&self) -> usize {
        if let Talk::Signal { data } = self { data.len() } else { 0 }
    }
}

impl CommandId {
    pub(crate) fn parse(id: &Value) -> Result<Option<CommandId>, Refusal> {
        match id {
            Value::Null => Ok(None),
            Value::Number(number) => Ok(Some(CommandId::Number(number.clone()))),
            Value::String(text) if text.len() <= MAX_ID_BYTES => {
                Ok(Some(CommandId::Text(text.clone())))
            }
            _ => Err(bad_message(format_args!(
                "`id` must be a number, or a string of at most {MAX_ID_BYTES} bytes"
            ))),
        }
    }
}

impl From<CommandId> for Value {
    fn from(id: CommandId) -> Value {
        match id {
            CommandId::Text(text) => Value::String(text),
            CommandId::Number(number) => Value::Number(number),
        }
    }
}

impl From<Refusal> for Rejected {
    fn from(refusal: Refusal) -> Rejected {
        Rejected { id: Value::Null, refusal }
    }
}

impl From<Rejected> for ServerMessage {
    fn from(Rejected { id, refusal }: Rejected) -> ServerMessage {
        ServerMessage::Refused { id, refusal }
    }
}

/// Reads one message. Its id is taken out first, so that a refusal can carry it whatever else is
/// wrong.
pub(crate) fn read_envelope<T>(
    text: &str,
    max_bytes: fn(&Value) -> usize,
    read: impl FnOnce(&Value, &Value) -> Result<T, Refusal>,
) -> Result<T, Rejected> {
    let mut json = serde_json::from_str::<Value>(text);
    let id = json.as_mut().ok().and_then(|json| json.get_mut("id")).map(Value::take);
    let id = id.unwrap_or_default();
    let max_bytes = max_bytes(json.as_ref().unwrap_or(&Value::Null));
    let message = match json {
        _ if text.len() > max_bytes => Err(too_large(max_bytes)),
        Err(error) => Err(Refusal::new(Code::BadJson, format!("That is not JSON: {error}."))),
        Ok(json) if json.get("type").is_some_and(Value::is_string) => read(&json, &id),
        Ok(_) => Err(bad_message("it must be an object with a `type`")),
    };
    message.map_err(|refusal| Rejected { id, refusal })
}

fn too_large(max_bytes: usize) -> Refusal {
    Refusal::new(Code::TooLarge, format!("A message has at most {max_bytes} bytes."))
}

pub(crate) fn bad_message(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(Code::BadMessage, format!("That message was not understood: {cause}."))
}
