pub const INFINITE: f32 = f32::INFINITY;
/// Shared children count many times, so a sum could overflow and pass for a verdict.
const MOST: f32 = 1e30;
/// The effort guessed for the replies to a quiet move that are not yet listed.
const BEYOND_A_SAMPLE: f32 = 30.0;

/// An estimate of the work left to prove a win, and to refute it. Each is 0 once done.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub proof: f32,
    pub refutation: f32,
}

impl Effort {
    pub const PROVED: Effort = Effort { proof: 0.0, refutation: INFINITE };
    pub const REFUTED: Effort = Effort { proof: INFINITE, refutation: 0.0 };
    pub const ENDLESS: Effort = Effort { proof: INFINITE, refutation: INFINITE };

    /// The side to move needs one child, and its opponent all. A sample leaves the attacker more.
    pub fn of_children(least: f32, sum: f32, attacks: bool, is_sample: bool) -> Effort {
        let sum = if is_sample { sum + BEYOND_A_SAMPLE } else { sum };
        Effort::join(least, if least == 0.0 { INFINITE } else { sum.min(MOST) }, attacks)
    }

    /// The effort of the side to move, and then its opponent's.
    pub fn split(self, attacks: bool) -> (f32, f32) {
        if attacks { (self.proof, self.refutation) } else { (self.refutation, self.proof) }
    }

    pub fn join(own: f32, other: f32, attacks: bool) -> Effort {
        let (proof, refutation) = if attacks { (own, other) } else { (other, own) };
        Effort { proof, refutation }
    }

    pub fn is_below(self, limit: Effort) -> bool {
        self.proof < limit.proof && self.refutation < limit.refutation
    }
}
