//! What one game in a file may come to, beside [`MAX_NODES`](crate::MAX_NODES) and
//! [`MAX_DEPTH`](crate::MAX_DEPTH). A file is read game by game, so it has no limit of its own.

/// One game, library or Gomoku Board export. A tree of the most nodes is 50 MB of our JSON.
pub const MAX_GAME_BYTES: usize = 64 << 20;
/// One line of a typed list or a `.psq` file. The longest line of play, numbered, is 200 kB.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The values of one SGF game, a rectangle counting as its points: four for each of the most nodes.
pub const MAX_SGF_VALUES: usize = 4_000_000;
/// The players, tournaments and rules of a `.rif` file, which has about 10,000.
pub const MAX_RIF_ROWS: usize = 1_000_000;
/// How far into a file its first game may begin.
pub const HEAD_BYTES: usize = 256 << 10;
