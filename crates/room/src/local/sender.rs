//! Whose command it is.

use tengen_rules::Action;

use crate::{Command, Context, Event, Refusal, Seat, Table};

/// Who sends a message to a [`LocalRoom`](super::LocalRoom).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// One player, who must not decide chance alone.
    Seat(Seat),
    /// The players at one device. What they offer or mark they have agreed on, and any other command is
    /// that of the seat which is `named`, or else of the seat that could give it.
    Everyone { named: Option<Seat> },
}

impl Sender {
    pub(super) fn ask(
        self,
        table: &Table,
        step: Option<u32>,
        command: Command,
        context: Context,
    ) -> Result<Vec<Event>, Refusal> {
        let anyone = || {
            let first = || table.seats().find(|&seat| table.has_say(seat));
            table.resumer().or_else(first).unwrap_or(Seat::CREATOR)
        };
        match (self, command) {
            (Sender::Everyone { named }, Command::Offer { kind, changes }) => {
                table.check_step(step, table.step())?;
                let asker = named.or_else(|| table.last_to_act()).unwrap_or_else(anyone);
                table.agree(asker, kind, changes, context)
            }
            (Sender::Everyone { named: None }, Command::Play { action: Action::Agree, .. }) => {
                table.check_step(step, table.step())?;
                table.count(context.now)
            }
            (Sender::Seat(seat) | Sender::Everyone { named: Some(seat) }, command) => {
                table.decide(Some(seat), step, command, context)
            }
            (Sender::Everyone { named: None }, command) => {
                let ask = |seat| table.decide(Some(seat), step, command.clone(), context);
                let movers = ask(table.mover().unwrap_or_else(anyone));
                // An open capture window lets the last player remove out of turn.
                let removes = matches!(command, Command::Play { action: Action::Remove(_), .. });
                movers.or_else(|refusal| {
                    table.seats().filter(|_| removes).find_map(|seat| ask(seat).ok()).ok_or(refusal)
                })
            }
        }
    }
}
