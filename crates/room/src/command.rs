use tengen_rules::Action;

use crate::OfferKind;

/// What a seated player asks of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Action),
    Offer(OfferKind),
    /// Names the offer, so that one which has changed meanwhile is not accepted unseen.
    Accept(OfferKind),
    Decline,
    Withdraw,
}
