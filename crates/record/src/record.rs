use tengen_rules::SetupError;

use crate::{Breach, GameKind, Info, NodeId, Note, Referee, Step, Tree, TreeError, Verdict};

/// One game or study, with its variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What the archive that it comes from knows it by.
    pub id: Option<String>,
    pub game: GameKind,
    pub info: Info,
    pub notes: Vec<Note>,
    pub tree: Tree,
}

/// Why something is no record at all. To break a rule of its game is not among them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error("node {} names a point or a side that this game does not have", .0.0)]
    Misfit(NodeId),
    #[error("the root may set stones up, but is no move")]
    MoveAtRoot,
    #[error("on a board that is not square, only the root may set stones up")]
    LateSetUp,
    #[error("a starting position belongs in the root node")]
    StartInSetup,
    #[error("the players or the result name a side that this game does not have")]
    UnknownSide,
}

impl Record {
    /// An empty board.
    pub fn new(game: GameKind) -> Record {
        Record { id: None, game, info: Info::default(), notes: Vec::new(), tree: Tree::default() }
    }

    /// Every reader ends with this. All other code takes a record to have passed it.
    pub fn check(&self) -> Result<(), RecordError> {
        let Record { game, info, tree, .. } = self;
        game.check()?;
        let (points, sides) = (game.point_count(), game.side_count());
        let winner = info.result.and_then(|result| result.winner);
        let sets_up = |id| matches!(tree[id].step, Step::Arrange(_));
        if matches!(game, GameKind::Judged(setup) if setup.start().is_some()) {
            Err(RecordError::StartInSetup)
        } else if !matches!(tree[NodeId::ROOT].step, Step::Blank | Step::Arrange(_)) {
            Err(RecordError::MoveAtRoot)
        } else if game.grid().is_none() && tree.walk(NodeId::ROOT).skip(1).any(sets_up) {
            // Each would have the referee check the whole mesh again.
            Err(RecordError::LateSetUp)
        } else if info.players.len() > sides || winner.is_some_and(|side| side.index() >= sides) {
            Err(RecordError::UnknownSide)
        } else if let Some(id) = tree.walk(NodeId::ROOT).find(|&id| !tree[id].fits(points, sides)) {
            Err(RecordError::Misfit(id))
        } else {
            Ok(())
        }
    }

    /// A file tells which line was played only by putting it first, which a promotion undoes. So a
    /// game is given a `played_to` before it is edited. A library gets none: it has no result, or
    /// variations and no players, with a first line that happens to win.
    pub fn pin_played_line(&mut self) {
        let Record { info, tree, .. } = self;
        let has_players = info.players.iter().any(|player| player.name.is_some());
        let is_game = info.result.is_some() && (has_players || !tree.has_variations());
        if is_game && info.played_to.is_none() {
            info.played_to = tree.line_from(NodeId::ROOT).skip(1).last();
        }
    }

    /// The result, unless the main line is not the one that was played to it.
    pub fn result_of_main_line(&self) -> Option<Verdict> {
        let is_played = self.info.played_to.is_none_or(|end| self.tree.is_on_main_line(end));
        self.info.result.filter(|_| is_played)
    }

    /// A referee who has followed the line as far as a node.
    pub fn referee_at(&self, id: NodeId) -> Referee<'_> {
        let mut referee = Referee::new(&self.game);
        self.tree.path(id).into_iter().for_each(|id| referee.follow(&self.tree[id].step));
        referee
    }

    /// A referee who has followed the main line to its end.
    pub fn referee_at_end(&self) -> Referee<'_> {
        let mut referee = Referee::new(&self.game);
        self.tree.main_line().for_each(|node| referee.follow(&node.step));
        referee
    }

    /// Where the main line first breaks a rule.
    pub fn breach(&self) -> Option<Breach> {
        self.referee_at_end().breach()
    }
}
