//! A record that is being read and edited.

use serde::Serialize;
use tengen_record::{GameKind, Info, NodeId, Note, Record, Stop};
use tengen_room::Replica;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::text;

/// A [`Replica`], and the line of the scene that it gave last.
#[wasm_bindgen]
pub struct Notebook(pub(crate) Replica, Vec<Stop>);

#[derive(Serialize)]
struct Header<'a> {
    game: &'a GameKind,
    info: &'a Info,
    notes: &'a [Note],
    moves: usize,
    classic: bool,
}

#[wasm_bindgen]
impl Notebook {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, is_game: bool) -> Result<Notebook, JsError> {
        let replica = if is_game { Replica::of_game } else { Replica::new };
        Ok(Notebook(replica(serde_json::from_str(record)?), Vec::new()))
    }

    pub fn header(&self) -> String {
        let Record { game, info, notes, tree, .. } = self.0.record();
        let classic = game.classic_grid().is_some();
        text(&Header { game, info, notes, moves: tree.move_count(), classic })
    }

    /// For a game of Go.
    pub fn surface(&self) -> String {
        text(&self.0.record().game.go().and_then(|go| go.board.view()))
    }

    pub fn record(&self) -> String {
        text(self.0.record())
    }

    /// How many stops its line shares with the last one, and the scene without them. Writing and
    /// reading a long line would be most of a step's work.
    pub fn scene(&mut self) -> String {
        let mut scene = self.0.scene();
        let shared = scene.line.iter().zip(&self.1).take_while(|(new, old)| new == old).count();
        self.1 = scene.line;
        scene.line = self.1[shared..].to_vec();
        text(&(shared, scene))
    }

    pub fn go(&mut self, node: u32) -> bool {
        self.0.go(NodeId(node))
    }

    pub fn visited(&self) -> String {
        text(&self.0.visited())
    }

    pub fn revisit(&mut self, nodes: &str) -> Result<(), JsError> {
        self.0.revisit(&serde_json::from_str::<Vec<NodeId>>(nodes)?);
        Ok(())
    }

    pub fn edit(&mut self, command: &str) -> Result<String, JsError> {
        Ok(text(&self.0.edit(serde_json::from_str(command)?).err()))
    }

    pub fn settle(&mut self) {
        self.0.settle();
    }

    pub fn name_player(&mut self, side: &str, name: &str) -> Result<String, JsError> {
        Ok(text(&self.0.name_player(serde_json::from_str(side)?, name).err()))
    }

    pub fn cost_of(&self, game: &str) -> Result<String, JsError> {
        let rebuilt = self.0.record().rebuilt(serde_json::from_str(game)?);
        Ok(text(&rebuilt.ok().map(|rebuilt| rebuilt.cost)))
    }

    pub fn rebuilt(&self, game: &str) -> Result<String, JsError> {
        Ok(text(&self.0.record().rebuilt(serde_json::from_str(game)?)?.record))
    }

    pub fn outgoing(&self) -> String {
        text(&self.0.outgoing())
    }

    pub fn waiting(&self) -> usize {
        self.0.waiting_count()
    }

    pub fn is_stored(&self, node: u32) -> bool {
        self.0.is_stored(NodeId(node))
    }

    pub fn bookmark(&mut self, node: u32) -> usize {
        self.0.bookmark(NodeId(node))
    }

    pub fn bookmarked(&self, bookmark: usize) -> Option<u32> {
        self.0.bookmarked(bookmark).map(|node| node.0)
    }

    pub fn digest(&self) -> String {
        self.0.digest()
    }

    pub fn welcome(&mut self, record: &str) -> Result<(), JsError> {
        self.0.welcome(serde_json::from_str(record)?);
        Ok(())
    }

    pub fn update(&mut self, edit: &str, answers: Option<u32>) -> Result<(), JsError> {
        Ok(self.0.update(&serde_json::from_str(edit)?, answers)?)
    }

    pub fn acknowledge(&mut self, ticket: u32) {
        self.0.acknowledge(ticket);
    }

    pub fn abandon(&mut self, ticket: u32) {
        self.0.abandon(ticket);
    }

    pub fn take_losses(&mut self) -> String {
        text(&self.0.take_losses())
    }
}
