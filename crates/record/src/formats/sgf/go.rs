//! What SGF says of a game of Go that follows from its set-up and its count.

use tengen_rules::{Go, HalfPoints, MAX_KOMI, Point, Setup};

use super::syntax::Parsed;
use crate::{GameKind, NodeId, Record, Step};

/// A komi that is no multiple of a half stays among the record's details.
pub(super) fn read_komi(parsed: &Parsed, record: &mut Record) {
    let komi = parsed.find("KM").and_then(|(text, _)| komi_in(str::from_utf8(text).ok()?));
    if let (GameKind::Judged(Setup::Go(go)), Some(komi)) = (&mut record.game, komi) {
        go.komi = komi;
    }
}

/// `KM`, and `RE` with its margin.
pub(super) fn properties(record: &Record) -> Vec<(&'static str, String)> {
    let komi = record.game.go().map(|go| go.komi).filter(|komi| komi.0 != 0);
    let result = counted(record).and_then(|(_, go)| {
        let [black, white] = &go.hints().sides[..] else { return None };
        let lead = black.score.0 - white.score.0;
        let winner = record.info.result?.winner?;
        let margin = [lead, -lead][winner.index()];
        (margin > 0).then(|| format!("{}+{}", ["B", "W"][winner.index()], HalfPoints(margin)))
    });
    let all = [("KM", komi.map(|komi| komi.to_string())), ("RE", result)];
    all.into_iter().filter_map(|(name, text)| Some((name, text?))).collect()
}

/// The node of the count, and each side's territory there.
pub(super) fn territory(record: &Record) -> Option<(NodeId, Vec<Vec<Point>>)> {
    counted(record).map(|(id, go)| (id, go.territory()))
}

fn counted(record: &Record) -> Option<(NodeId, Go)> {
    let id =
        record.info.played_to.filter(|&id| matches!(record.tree[id].step, Step::Count { .. }))?;
    Some((id, record.referee_at(id).go()?))
}

fn komi_in(text: &str) -> Option<HalfPoints> {
    HalfPoints::of(text.trim().parse().ok().filter(|komi: &f64| komi.abs() <= MAX_KOMI.into())?)
}
