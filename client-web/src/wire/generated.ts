// Generated from the Rust types by `UPDATE_WIRE_TYPES=1 cargo test`. Do not edit.

export const PROTOCOL = 1;
export const NAME_MAX_CHARS = 40;
export const CHAT_MAX_CHARS = 300;
export const COMMENT_MAX_CHARS = 10000;
export const LABEL_MAX_CHARS = 4;
export const CHAT_BURST = 6;
export const CHAT_REFILL_SECONDS = 2;
export const GAME_NAME_MAX_CHARS = 80;
export const GROUP_NAME_MAX_CHARS = 40;
export const IMPORT_MAX_BYTES = 33554432;
export const SHELF_GAMES = 20000;
export const SHELF_BYTES = 104857600;
export const INDEXED_MOVES = 30;
export const INDEXED_OWN_MOVES = 300;
export const PAIRING_ID_CHARS = 10;
export const MAX_SIGNAL_BYTES = 32768;
export const GIFT_MS = 15000;
export const MIN_GRID_SIZE = 5;
export const MAX_GRID_SIZE = 26;
export const OMOK_GRID_SIZE = 19;
export const GOMOKU_GRID_SIZE = 15;
export const MAX_PORTAL_PAIRS = 16;
export const MIN_SPHERE_SITES = 12;
export const MAX_SPHERE_SITES = 2000;
export const MIN_RING_POINTS = 5;
export const MAX_RING_POINTS = 60;
export const MIN_TRIANGLE_SIDE = 5;
export const MAX_TRIANGLE_SIDE = 40;
export const MIN_LEVELS = 2;
export const MAX_LEVELS = 5;
export const MIN_LEVEL_SIZE = 3;
export const MAX_LEVEL_SIZE = 13;
export const MAX_GO_AMOUNT = 50;
export const MAX_KOMI = 200;
export const MAX_POINTS = 4000;
export const MAX_OBJ_BYTES = 2097152;
export const DEFAULT_WINDOW_MS = 5000;
export const MIN_WINDOW_MS = 1000;
export const MAX_WINDOW_MS = 60000;

export const CHALLENGE_PREFIX = "tengen computer challenge 1\n";

export const COMPUTER_NAME = "Computer";

export type ClientMessage = { "type": "hello", token?: string, invite?: string, } | { "type": "ping" } | { "type": "place", at: Point, } | { "type": "remove", pair: [Point, Point], } | { "type": "done" } | { "type": "pass" } | { "type": "choose", colour: Side, } | { "type": "delegate", at: Point, } | { "type": "mark", at: Point, dead: boolean, } | { "type": "agree" } | { "type": "refuse" } | { "type": "survey" } | { "type": "resign" } | { "type": "offer", kind: OfferKind, game?: Setup, clock?: ClockSetup, } | { "type": "accept", kind: OfferKind, seq?: number, } | { "type": "decline" } | { "type": "withdraw" } | { "type": "abort" } | { "type": "give_time" } | { "type": "claim", draw?: boolean, } | { "type": "chat", text: string, name?: string, device?: string, } | { "type": "silence", voice: string, } | { "type": "signal", data: string, };

/**
 * An [`Action`] without its points.
 */
export type ActionKind = "place" | "remove" | "done" | "pass" | "choose" | "delegate" | "mark" | "agree" | "refuse" | "resign";

export type AnswerAskBack = { approve: boolean, };

/**
 * Stones that are set up or cleared away, outside the play.
 */
export type Arrangement = {
/**
 * Emptied first.
 */
clear: Array<Point>,
/**
 * Each side's new points.
 */
stones: Array<Array<Point>>,
/**
 * Who moves next, if the record says.
 */
turn: Side | null, };

export type AskBack = { invite: Secret, };

/**
 * The rules to assume where a record enforces none.
 */
export type AssumedRules = "own" | "freestyle" | "standard" | "renju";

/**
 * Who is at a live board.
 */
export type Audience = { host: boolean,
/**
 * Not counting the host and overlays.
 */
viewers: number, };

/**
 * A piece on the board that has changed.
 */
export type Betrayal = { at: Point,
/**
 * What it was, and whose.
 */
was: Traitor, from: Side,
/**
 * Whose it is now, and whether it is a delegate.
 */
side: Side, delegate: boolean, };

/**
 * The surface that a game is played on.
 */
export type BoardSetup = { "kind": "grid" } & GridSetup;

/**
 * A node and all below it, taken out of a tree.
 */
export type Branch = {
/**
 * Its place among its siblings.
 */
rank: number,
/**
 * The first gives both its id and its parent.
 */
nodes: Array<TreeEntry>, };

/**
 * The first step of a line that its rules refuse.
 */
export type Breach = {
/**
 * The number of that move, or of the move that the step follows.
 */
number: number, rule: Illegal, };

export type CallToReview = { game: GameId, };

/**
 * How long the mover may go on removing dead pairs after placing a stone.
 */
export type CaptureWindow = "done" | "timed" | "open" | "immediate";

/**
 * What a merge has cost.
 */
export type Carried = {
/**
 * The number of changes that had no place.
 */
missed: number,
/**
 * The branches that it took out, in order. All of them can be restored.
 */
deleted: Array<NodeId>, };

export type Challenge = {
/**
 * Good for one use.
 */
challenge: string, expires_in_ms: number, };

/**
 * Where each point lies on a flat map. A sphere or a mesh is in Hammer's projection, which keeps
 * areas, and stacked levels lie side by side.
 */
export type Chart = { width: number, height: number,
/**
 * About how far apart neighbours are.
 */
spacing: number,
/**
 * Whether the map is the ellipse in that box.
 */
oval: boolean,
/**
 * Three hex digits for each point's x, and three for its y, from the top left.
 */
places: string, };

/**
 * One thing said.
 */
export type ChatLine = {
/**
 * Rises through a room's lines, across both channels.
 */
number: number, text: ChatText,
/**
 * In milliseconds since 1970.
 */
at: number, } & ({ "channel": "players", seat: Seat, } | { "channel": "spectators", voice: string, name: Name | null, });

/**
 * One line of text, never empty.
 */
export type ChatText = string;

export type CheckSetup = { game: Setup, clock?: ClockSetup, };

/**
 * A set-up that can be played, with its defaults filled in.
 */
export type CheckedSetup = { game: Setup,
/**
 * For a game of Go.
 */
surface?: SurfaceView, };

/**
 * An invite to join, a token to continue on another device, or neither to join a public room.
 */
export type ClaimSeat = { invite?: Secret, name?: string, token?: Secret, };

/**
 * How much time the players have.
 */
export type ClockSetup = { "kind": "none" } | { "kind": "fischer", initial_ms: number, increment_ms: number, } | { "kind": "per_move", move_ms: number, } | { "kind": "byoyomi", main_ms: number, periods: number, period_ms: number, } | { "kind": "days", days: number, };

/**
 * Every kind of refusal, over HTTP and on the socket.
 */
export type Code = "not_started" | "game_over" | "not_your_turn" | "off_board" | "occupied" | "already_placed" | "nothing_placed" | "not_dead" | "own_pair" | "blocked" | "forbidden" | "not_in_this_game" | "opening" | "suicide" | "ko" | "wasteland" | "no_delegate" | "retired" | "counting" | "not_counting" | "no_group" | "already_so" | "stale" | "spectator" | "game_not_over" | "no_offer" | "already_offered" | "nothing_to_take_back" | "too_often" | "too_late_to_abort" | "not_away" | "out_of_time" | "room_used_up" | "unknown_node" | "played_move" | "study_full" | "not_editor" | "bad_comment" | "bad_label" | "not_live" | "no_vote" | "too_many_votes" | "unknown_room" | "room_removed" | "private_room" | "bad_token" | "bad_invite" | "invite_used" | "seat_vacant" | "no_seat_request" | "seat_moved" | "request_declined" | "no_open_seat" | "cancelled" | "not_creator" | "silenced" | "seat_taken" | "computer_off" | "computer_busy" | "key_not_listed" | "bad_proof" | "unknown_pairing" | "pairing_taken" | "pairing_moved" | "peer_away" | "unknown_game" | "not_holder" | "bad_link" | "bad_filter" | "bad_title" | "over_quota" | "over_allowance" | "cannot_export" | "bad_setup" | "bad_clock" | "bad_name" | "bad_chat" | "bad_device" | "bad_origin" | "bad_password" | "bad_json" | "bad_message" | "hello_first" | "too_large" | "too_slow" | "rate_limited" | "too_many_rooms" | "too_many_spectators" | "too_many_studies" | "too_many_connections" | "storage_full" | "not_found" | "method_not_allowed" | "storage_failed" | "unavailable";

/**
 * The sender's name for a command, which its answer carries back.
 */
export type CommandId = string | number;

/**
 * How a computer plays. Logs and records store it, so its JSON may only grow.
 */
export type Computer = {
/**
 * From 0 to 100.
 */
strength: number, style: ComputerStyle, };

/**
 * Who may seat the server's computer.
 */
export type ComputerAccess = "on" | "keys" | "off";

/**
 * What the computers of a [`LocalRoom`] have to think about. Offers need no answer there.
 */
export type ComputerErrand = { "kind": "move", seat: Seat, computer: Computer,
/**
 * What its clock allows.
 */
affordable_ms: number | null,
/**
 * Whether its move would end the person's chance to remove a pair.
 */
interrupts: boolean, } | { "kind": "count", seats: Array<[Seat, Side]>, seed: number, };

export type ComputerStyle = "normal" | "aggressive" | "defensive" | "troll";

/**
 * All that a record has no place for on another board.
 */
export type Cost = {
/**
 * In the order of the tree, so the main line's comes first.
 */
cuts: Array<Cut>,
/**
 * Where stones that were set up gave way to a wall or a portal, in rising order.
 */
set_up_stones: Array<Point>, };

/**
 * Something that a player can do at the table, apart from playing.
 */
export type Courtesy = "abort" | "give_time" | "offer_draw" | "offer_truce" | "offer_takeback" | "offer_next_game";

export type CreateLiveBoard = {
/**
 * On a server whose host has set one for creating rooms.
 */
password?: string, };

export type CreateRoom = { game: Pick<Setup, "rules"> & Partial<Setup>, clock?: ClockSetup, name?: string, side?: SideChoice, visibility?: Visibility,
/**
 * For a server whose host has set one for creating rooms.
 */
password?: string,
/**
 * Takes every seat but the creator's, so the game starts at once.
 */
computer?: Computer, proof?: KeyProof, };

export type CreateStudy = {
/**
 * The game or study to begin from.
 */
game: string, };

/**
 * What a creator is given. The server cannot tell the invites again.
 */
export type CreatedRoom = { room: RoomId, token: Secret,
/**
 * The first of `invites`.
 */
invite: Secret,
/**
 * By seat. The creator's own seat has none.
 */
invites: Array<Secret | null>, };

/**
 * A step that can no longer be played, and goes with all that follows it.
 */
export type Cut = { id: NodeId, step: Step,
/**
 * The stones and passes up to here.
 */
number: number, rule: Illegal,
/**
 * The stones and passes that go, this one included.
 */
moves: number, on_main_line: boolean, };

/**
 * Two adjacent stones of one colour with an enemy stone directly beyond each end.
 */
export type DeadPair = {
/**
 * The lower point first.
 */
pair: [Point, Point], removable_by: Side, };

/**
 * Extra pieces that are never captured.
 */
export type Delegates = { count: number, };

/**
 * One of the eight ways to leave a point: how far right, and how far down.
 */
export type Direction = [number, number];

/**
 * Who may edit a study.
 */
export type Editors = "owners" | "anyone";

/**
 * An end that the rules bring about.
 */
export type Ending = { result: Outcome, lines: Array<Array<Point>>, directions: Array<Direction>, };

/**
 * One way to go on, and what it leads to.
 */
export type EngineCandidate = {
/**
 * The rest of the side's turn.
 */
turn: Array<EngineDeed>, score: EngineScore,
/**
 * The share of a win that the side can expect, from 0 to 1.
 */
odds: number, depth: number,
/**
 * The turn and the play expected after it, without any Done.
 */
line: Array<EnginePlay>, };

/**
 * An [`Action`] that the engine may take, in the JSON of the socket's commands.
 */
export type EngineDeed = { "type": "place", at: Point, } | { "type": "remove", pair: [Point, Point], } | { "type": "done" } | { "type": "pass" } | { "type": "choose", colour: Side, } | { "type": "delegate", at: Point, };

export type EnginePlay = {
/**
 * For a stone, its colour.
 */
side: Side, deed: EngineDeed, };

/**
 * What the engine has found so far.
 */
export type EngineReport = {
/**
 * The side to act, whose view the scores take.
 */
side: Side,
/**
 * Best first.
 */
candidates: Array<EngineCandidate>,
/**
 * The rest of the side's turn, at the strength and in the style asked for. It is empty only
 * for a share that has no move.
 */
choice: Array<EngineDeed>, depth: number, nodes: number, };

/**
 * What the engine is asked about a position. How long it thinks is up to the caller.
 */
export type EngineRequest = {
/**
 * How many of the best turns to report, at most [`MAX_CANDIDATES`].
 */
candidates: number, max_depth: number | null,
/**
 * In Go, playouts.
 */
max_nodes: number | null,
/**
 * Up to [`MAX_STRENGTH`]. Below that it looks less far, and errs.
 */
strength: number, style: EngineStyle,
/**
 * For all that the engine leaves to chance.
 */
seed: number,
/**
 * On a grid: the stone is at least this far from all of the mover's own.
 */
own_distance: number | null,
/**
 * On a grid: the reply is taken to be at least this far from the opponent's last stone.
 */
reply_distance: number | null, share: EngineShare | null, };

export type EngineScore = { "kind": "estimate", value: number, } | { "kind": "win", moves: number, } | { "kind": "loss", moves: number, };

/**
 * One part of a search that `count` engines with no common memory divide between them.
 * [`Report::merge`](crate::Report::merge) joins their reports.
 */
export type EngineShare = { index: number, count: number, };

/**
 * Which of several nearly equal turns the engine plays.
 */
export type EngineStyle = "normal" | "aggressive" | "defensive" | "troll";

/**
 * Why there is nothing to think about.
 */
export type EngineUnable = "nobody_to_move" | "no_point_so_far" | "not_five_in_a_row";

/**
 * How an entry came to be.
 */
export type EntryKind = "played" | "imported" | "study";

/**
 * The threats on the board, which take no search to find.
 */
export type Explanation = {
/**
 * Of both sides, so a point may have two. None is on a point forbidden to its side.
 */
tags: Array<ThreatTag>,
/**
 * The side to move loses by force unless it plays on one of these, makes a four or captures.
 */
must_block: Array<Point>, };

/**
 * What a download would hold.
 */
export type ExportCheck = {
/**
 * False if there are too many games to look at, and only the newest are counted.
 */
complete: boolean,
/**
 * How many it holds.
 */
written: number,
/**
 * What some of those lack, each with how many.
 */
losses: Array<[FileLoss, number]>,
/**
 * Why the others are left out, each with how many.
 */
left_out: Array<[Unwritable, number]>, };

/**
 * Why a game, or a whole file, could not be read. It displays as one line with all its parts.
 */
export type FileFault = { file: string | null,
/**
 * Counted from 1. None when the fault is the whole file's.
 */
game: number | null, place: FilePlace | null, kind: FileFaultKind,
/**
 * The cause alone, in English.
 */
message: string, };

export type FileFaultKind = "unreadable" | "unknown_format" | "no_games" | "unfinished" | "malformed" | "off_board" | "bad_board" | "too_large" | "too_many_nodes" | "too_deep" | "newer_version" | "bad_signature";

/**
 * The formats that can be written.
 */
export type FileFormat = "json" | "sgf" | "gomoku-board" | "psq";

/**
 * Something that was left out of a game. It displays as a noun.
 */
export type FileLoss = "rules" | "variations" | "comments" | "marks" | "times" | "opening" | "result" | "details";

/**
 * A place in a file.
 */
export type FilePlace = { line: number, column: number, } | { byte: number, };

/**
 * The games that a file can be read as.
 */
export type FileRules = "omok" | "freestyle" | "standard" | "renju" | "free" | "go";

/**
 * The main line of a proof, in which the loser resists for longest.
 */
export type ForcedWin = { side: Side,
/**
 * Whether every threat is a four.
 */
by_fours: boolean,
/**
 * It ends with the five, and holds no Done.
 */
steps: Array<WinStep>, };

/**
 * Who may open an entry.
 */
export type GameAccess = "public" | "unlisted" | "private";

/**
 * A game or a study at a glance.
 */
export type GameCard = { id: GameId, kind: EntryKind, access: GameAccess,
/**
 * Without its mesh, if it has one.
 */
game: GameKind,
/**
 * The record's own name, which everyone sees. A holder's is in `mine`.
 */
name: string | null,
/**
 * By the side that each ended with.
 */
players: Array<RecordPlayer>, result: Verdict | null, event: string | null, round: string | null,
/**
 * The day that its file gave, or as much of one as it did.
 */
date: RecordDate | null,
/**
 * What lists are ordered and filtered by, in milliseconds since 1970: when a game was played,
 * or stored if that is not known, and when a study was last saved.
 */
at: number, clock: ClockSetup | null,
/**
 * Whether it says that it was played peer to peer, so that only a player's word stands for it.
 */
unverified: boolean,
/**
 * Which of its room's games a played game was, from 1.
 */
number: number | null,
/**
 * What a study began as a copy of, if that is public or the caller has had its link.
 */
origin: GameId | null,
/**
 * The calling device's copy, if it has one.
 */
mine: Holding | null,
/**
 * The stones and passes of the main line.
 */
moves: number,
/**
 * Those of all variations.
 */
nodes: number, commented: boolean,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>, last: Point | null,
/**
 * The stones that have won.
 */
winning: Array<Point>,
/**
 * For a board that is not square.
 */
chart?: Chart, };

/**
 * A fact about a game, with its effects. These are stored, so their JSON may only grow.
 */
export type GameEvent = { "type": "started" } | { "type": "arranged", stones: Array<Array<Point>>, } | { "type": "placed", side: Side, at: Point, } | { "type": "removed", side: Side, points: Array<Point>, } | { "type": "done", side: Side, } | { "type": "passed", side: Side, } | { "type": "chose", side: Side, colour: Side, } | { "type": "delegated", side: Side, at: Point, } | { "type": "wasted", points: Array<Point>, until: number | null, } | { "type": "recovered", points: Array<Point>, } | { "type": "defected", side: Side, count: number, } | { "type": "chance_due" } | { "type": "betrayed" } & Betrayal | { "type": "retired", side: Side, reason: Reason, } | { "type": "halted", cause: Halt, } | { "type": "marked", side: Side, points: Array<Point>, dead: boolean, } | { "type": "agreed", side: Side, } | { "type": "resumed", side: Side, } | { "type": "turn", side: Side, } | { "type": "taken_back", keep: number, } | { "type": "ended", result: Outcome, lines: Array<Array<Point>>, directions: Array<Direction>, };

/**
 * A game must meet all that is given.
 */
export type GameFilter = {
/**
 * Words, or their beginnings, in the names, the event or the comments
 */
q?: string,
/**
 * Words, or their beginnings, in one player's name
 */
player?: string,
/**
 * omok, freestyle, standard, renju, go, free or other
 */
rules?: string,
/**
 * The length of the board's side
 */
size?: number,
/**
 * Who won
 */
result?: ResultFilter,
/**
 * How it came to the archive
 */
kind?: EntryKind,
/**
 * The first day, month or year: 2024-03-09, 2024-03 or 2024
 */
from?: string,
/**
 * The last day, month or year
 */
to?: string,
/**
 * How many minutes ahead of UTC those days begin
 */
utc_offset?: number,
/**
 * The fewest moves in the main line
 */
min_moves?: number,
/**
 * The most moves in the main line
 */
max_moves?: number,
/**
 * Lists the games of this room and not the public archive, for whoever may see the room.
 */
room?: string,
/**
 * Lists the calling device's games and not the public archive.
 */
mine?: boolean,
/**
 * With `mine`: the games in this group.
 */
group?: string,
/**
 * With `mine`: whether to list hidden games, which are otherwise left out.
 */
hidden?: HiddenFilter, };

export type GameGroup = { name: string,
/**
 * Counting the hidden ones.
 */
games: number, };

/**
 * Names one game among all that were ever played.
 */
export type GameId = string;

/**
 * Which game a record is of, and on which board.
 */
export type GameKind = Setup | Unjudged;

export type GamePage = { games: Array<GameCard>,
/**
 * The `cursor` of the next page, if there is one.
 */
next: string | null, };

export type GameReview = {
/**
 * For each position, the share of a win that Black can expect, where that is known.
 */
chances: Array<number | null>,
/**
 * In the order of play.
 */
lapses: Array<ReviewLapse>, };

/**
 * The game on the table.
 */
export type GameView = { id: GameId,
/**
 * 1 for the room's first game.
 */
number: number, step: number, setup: Setup, clock: ClockSetup,
/**
 * As they are now, after any swap in the opening.
 */
seats: Seating, started: boolean, turn: Side | null,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>,
/**
 * How many stones each side has taken.
 */
captures: Array<number>, result: Outcome | null,
/**
 * The game so far, with its takebacks and what they undid.
 */
events: Array<GameEvent>, };

/**
 * A node as a move list shows it.
 */
export type Glimpse = { id: NodeId, step: Step,
/**
 * The stones and passes up to here.
 */
number: number, commented: boolean,
/**
 * How long the player took over it.
 */
ms?: number,
/**
 * What their clock showed afterwards.
 */
clock_ms?: number, };

/**
 * How a game of Go stands. Its size does not follow the board's.
 */
export type GoHints = {
/**
 * By side, as if the game ended now, with the groups that are marked as dead taken off.
 */
sides: Array<GoSide>,
/**
 * Why play has stopped, while dead groups are marked.
 */
halt: Halt | null, };

export type GoScene = { sides: Array<GoSide>, landmarks: Landmarks,
/**
 * By side.
 */
territory: Array<Array<Point>>, };

/**
 * The options of Go. An optional rule is off unless it is given, and `{}` gives its defaults.
 */
export type GoSetup = { board: Surface, sides: number, ko: Ko, supply: Supply, scoring: Scoring,
/**
 * For White, between two sides.
 */
komi: HalfPoints, nuclear: Nuclear | null, delegates: Delegates | null, prisoner_treason: PrisonerTreason | null, delegate_treason: Treason | null, player_treason: Treason | null, start?: StartPosition, };

export type GoSide = {
/**
 * The ordinary pieces that it has yet to play. None is no limit.
 */
supply: number | null,
/**
 * The delegates that it has yet to play.
 */
delegates: number,
/**
 * The four parts of the score. By area, only `on_board` and `territory` count.
 */
unplayed: number, on_board: number, prisoners: number, territory: number, komi: HalfPoints, score: HalfPoints,
/**
 * Whether it has surrendered or run out of time, while others play on.
 */
retired: boolean,
/**
 * Whether it accepts the marking, and whether its refusal would resume play.
 */
agrees: boolean, may_resume: boolean, };

/**
 * What a game of Go adds to its view. The lists are by side.
 */
export type GoView = {
/**
 * Null is no limit.
 */
supply: Array<number | null>, prisoners: Array<number>,
/**
 * As if the game ended now.
 */
score: Array<HalfPoints>, board: SurfaceView, };

/**
 * The options of the games of five in a row that have no captures.
 */
export type GomokuSetup = { opening: Opening, board: BoardSetup, start?: StartPosition, };

/**
 * A token, and the seat that it is for. A host's is for none.
 */
export type Grant = { token: Secret, seat: Seat | null, };

/**
 * A square board, and what bends its lines.
 */
export type GridSetup = { size: number, walls: Array<Point>, portals: Array<[Point, Point]>, torus: boolean, };

/**
 * A score or a komi, counted in halves. Its JSON is in points, such as 6.5.
 */
export type HalfPoints = number;

/**
 * Why play has stopped for the count.
 */
export type Halt = "passes" | "truce" | "last_piece";

export type HiddenFilter = "without" | "with" | "only";

/**
 * What can be done next, and what to highlight.
 */
export type Hints = {
/**
 * For each seat, what else it could do now.
 */
courtesies: Array<Array<Courtesy>>,
/**
 * Empty until the game ends.
 */
next_games: Array<NextGame>,
/**
 * None before the start, and in a game that nothing times.
 */
time: TimeView | null,
/**
 * The oldest step from which a stone is still welcome, where that is not the game's own.
 */
settled_step?: number,
/**
 * While a takeback is asked for.
 */
takeback?: Undoing,
/**
 * For each side, the kinds of action that it could take now.
 */
allowed: Array<Array<ActionKind>>, dead_pairs: Array<DeadPair>,
/**
 * Renju's forbidden points, while Black is to move.
 */
forbidden: Array<Point>,
/**
 * Where the Swap2 opening stands, until the colours are chosen.
 */
opening: Swap2Step | null, go?: GoHints, };

/**
 * One person's copy of an entry, which they can name, group, hide and delete. Only they see it.
 */
export type Holding = { name: string | null, group: string | null, hidden: boolean,
/**
 * The sides that they played in a room.
 */
sides: Array<Side>,
/**
 * Whether they want it listed. A played game is public only while both players do. None for
 * someone who has no say: the host of a room who took no seat.
 */
published: boolean | null,
/**
 * Whether it is a study of a played game that is not public, and so cannot be listed.
 */
awaits_game: boolean,
/**
 * Where it was played.
 */
room: RoomId | null, };

/**
 * What is left out stays as it is. A blank name or group takes it away.
 */
export type HoldingChange = { name?: string, group?: string, hidden?: boolean,
/**
 * Whether the caller wants it in the public archive.
 */
published?: boolean,
/**
 * For publishing an import or a study, on a server whose host has set one.
 */
password?: string, };

/**
 * As a browser's `RTCIceServer`.
 */
export type IceServer = { urls: Array<string>, username?: string, credential?: string, };

export type IceServers = { iceServers: Array<IceServer>, };

/**
 * Why the rules refuse an action.
 */
export type Illegal = "not_started" | "game_over" | "not_your_turn" | "off_board" | "occupied" | "blocked" | "forbidden" | "already_placed" | "nothing_placed" | "not_dead" | "own_pair" | "not_in_this_game" | "opening" | "suicide" | "ko" | "wasteland" | "no_delegate" | "retired" | "counting" | "not_counting" | "no_group" | "already_so" | "too_many_marks";

/**
 * Why no game goes on from a place.
 */
export type Impasse = { "cause": "over", result: Outcome, } | { "cause": "fixed_stone" } | { "cause": "unfit" };

export type ImportQuery = {
/**
 * The file's name, for messages.
 */
name?: string,
/**
 * Which game the file is of, whatever it says.
 */
rules?: FileRules,
/**
 * The group that its games go in, whatever it says.
 */
group?: string,
/**
 * Stores nothing, and tells what would be.
 */
dry_run?: boolean, };

/**
 * What became of a file's games.
 */
export type ImportReport = { added: number,
/**
 * Those that were there already.
 */
known: number,
/**
 * Gomoku Board's games that were there in an older version.
 */
replaced: number,
/**
 * How many faults there were. Each cost one game, or the rest of the file.
 */
failed: number,
/**
 * The first games, whether added or known. In a dry run, the id of a new one opens nothing.
 */
games: Array<GameCard>,
/**
 * What was assumed or left out.
 */
notes: Array<NoteCount>,
/**
 * How many games have a main line that breaks a rule. They are kept as written.
 */
breaching: number,
/**
 * The first of those, each with its number in the file.
 */
breaches: Array<[number, Breach]>,
/**
 * The first faults.
 */
faults: Array<FileFault>,
/**
 * Why the rest of the file was not stored. What is counted above stays.
 */
stopped: Refusal | null, };

/**
 * Whose each point is, by nearness alone. It does not know that a group is dead until it is marked.
 */
export type Influence = {
/**
 * By point. Nobody has wasteland, or a point that is far from all or as near to two.
 */
owner: Array<Side | null>,
/**
 * By point, from 0 to 1: how far its owner is ahead of the next side.
 */
strength: Array<number>, };

/**
 * For a server whose computer plays only the holders of listed keys.
 */
export type KeyProof = {
/**
 * The key's code.
 */
key: string, challenge: string,
/**
 * ECDSA with P-256 and SHA-256, over "tengen computer challenge 1", a line feed and the
 * challenge: r and then s, in padded base64.
 */
signature: string, };

/**
 * Which repeats are refused.
 */
export type Ko = "positional" | "simple" | "none";

/**
 * What a board of Go holds besides ordinary pieces.
 */
export type Landmarks = {
/**
 * Which of the sides' points hold delegates.
 */
delegates: Array<Point>, wasteland: Array<Wasteland>,
/**
 * The pieces that are marked as dead.
 */
dead: Array<Point>, };

export type LapseKind = "missed_win" | "blunder" | "mistake";

/**
 * A limit on one address, socket or room that has been reached.
 */
export type Limit = { name: LimitName,
/**
 * How many it allows at once. For `storage`, in MiB, and for `signals`, in KiB.
 */
most: number,
/**
 * How soon to try again, as in `Retry-After`.
 */
wait_seconds: number, };

/**
 * What a limit counts.
 */
export type LimitName = "requests" | "new_rooms" | "new_studies" | "files" | "storage" | "wrong_passwords" | "sockets" | "connections" | "messages" | "chat" | "crowd_chat" | "signals";

/**
 * The public live games.
 */
export type Live = {
/**
 * The most watched first, so the first is the top game.
 */
playing: Array<RoomId>,
/**
 * The longest waiting first.
 */
waiting: Array<RoomId>,
/**
 * How many games are being played, those beyond the list too.
 */
total: number,
/**
 * The listed rooms. On a socket, only those that are new or changed since the last message.
 */
rooms: Array<LiveRoom>, };

export type LiveAdvice = {
/**
 * The move after which it holds.
 */
node: NodeId,
/**
 * The side to act.
 */
side: Side,
/**
 * Best first.
 */
picks: Array<LivePick>, };

/**
 * A live board, as a welcome tells of it.
 */
export type LiveBoard = {
/**
 * Rises each time that the record is replaced.
 */
generation: number,
/**
 * The host's name for the game that the record is of.
 */
source: LiveToken, look: LiveToken,
/**
 * Null while no vote is open.
 */
tally: VoteTally | null,
/**
 * What the hello's device has voted for.
 */
vote: Point | null, advice?: LiveAdvice, };

/**
 * What the socket of live games says, apart from pongs and refusals.
 */
export type LiveMessage = { "type": "live" } & Live;

/**
 * A point that the engine suggests.
 */
export type LivePick = { at: Point,
/**
 * The side's chance of a win, from 0 to 100.
 */
percent: number,
/**
 * With how many stones it wins by force.
 */
wins_in?: number, };

/**
 * What a socket to a live board is, if not a viewer.
 */
export type LiveRole = "host" | "overlay";

/**
 * A public room that is being played in, or that waits for an opponent.
 */
export type LiveRoom = { spectators: number, room: RoomId,
/**
 * By seat.
 */
names: Array<Name | null>, step: number,
/**
 * Without its mesh, if it has one.
 */
setup: Setup,
/**
 * For a board that is not square.
 */
chart?: Chart, clock: ClockSetup, seats: Seating, started: boolean, turn: Side | null,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>,
/**
 * The stone placed last.
 */
last: Point | null,
/**
 * The stones that have won.
 */
winning: Array<Point>, result: Outcome | null, score: Score,
/**
 * By seat, at a table that has a computer.
 */
computers?: Array<Computer | null>, };

/**
 * A short word that only pages understand, and that the server stores and relays.
 */
export type LiveToken = string;

/**
 * Something drawn on a point.
 */
export type Mark = { at: Point, } & ({ "shape": "circle" } | { "shape": "triangle" } | { "shape": "square" } | { "shape": "cross" } | { "shape": "label", text: string, });

/**
 * Faces in space. North is along the second axis.
 */
export type Mesh = {
/**
 * Up to 10,000 from the centre.
 */
vertices: Array<[number, number, number]>,
/**
 * Each face's vertices, in order around it.
 */
faces: Array<Array<number>>, };

/**
 * Why a mesh cannot be played on. Faces are counted from 1.
 */
export type MeshFault = { "cause": "missing" } | { "cause": "unreadable", detail: string, } | { "cause": "no_faces" } | { "cause": "bad_face", face: number, } | { "cause": "branching", face: number, } | { "cause": "disconnected", parts: number, } | { "cause": "points", points: number, least: number, most: number, } | { "cause": "too_large" } | { "cause": "not_the_sphere" };

/**
 * Where the pieces stand on a mesh. A point's number is its place in that list.
 */
export type MeshPoints = "vertices" | "faces";

/**
 * A time in milliseconds, on a clock that runs only while games can be played. It stands still
 * while a server is down, which is how that time is charged to nobody.
 */
export type Moment = number;

/**
 * A room in which a device plays or hosts.
 */
export type MyRoom = {
/**
 * None for a host.
 */
seat: Seat | null,
/**
 * In milliseconds since 1970.
 */
updated_at: number, room: RoomId,
/**
 * By seat.
 */
names: Array<Name | null>, step: number,
/**
 * Without its mesh, if it has one.
 */
setup: Setup,
/**
 * For a board that is not square.
 */
chart?: Chart, clock: ClockSetup, seats: Seating, started: boolean, turn: Side | null,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>,
/**
 * The stone placed last.
 */
last: Point | null,
/**
 * The stones that have won.
 */
winning: Array<Point>, result: Outcome | null, score: Score,
/**
 * By seat, at a table that has a computer.
 */
computers?: Array<Computer | null>, };

export type MyRooms = {
/**
 * Latest activity first.
 */
rooms: Array<MyRoom>, };

/**
 * What a player likes to be called: one short line of text, never empty.
 */
export type Name = string;

export type NewDevice = { device: Secret, };

/**
 * A game that is about to be played. It holds all that the table carries over from earlier
 * games, so a log can be replayed from any of these.
 */
export type NewGame = { id: GameId,
/**
 * 1 for the room's first game.
 */
number: number,
/**
 * The step and the score before it.
 */
step: number, score: Score,
/**
 * By seat, at a table that had a computer before this game.
 */
computers?: Array<Computer | null>, setup: Setup, clock: ClockSetup, seats: Seating, };

/**
 * A next game that could be offered.
 */
export type NextGame = { kind: OfferKind, seats: Seating, };

export type NextKind = "place" | "remove";

/**
 * What was played from a position, as it lies on the asker's board.
 */
export type NextMove = { type: NextKind, side: Side,
/**
 * Where the stone went, or the stones that were removed.
 */
points: Array<Point>,
/**
 * The `points` of the moves that the position's symmetry makes the same. All are counted here.
 */
alike: Array<Array<Point>>, tally: Tally, };

/**
 * Names a node for as long as it is in its tree, through edits, storage and our own JSON.
 */
export type NodeId = number;

export type NoteCount = { note: RecordNote, games: number, };

/**
 * Captured points become wasteland.
 */
export type Nuclear = {
/**
 * Null is for good.
 */
rounds: number | null, };

/**
 * Who is in a seat.
 */
export type Occupant = { name: Name | null,
/**
 * How it plays, if it is a computer. That has no name.
 */
computer?: Computer,
/**
 * Whether at least one socket speaks for the seat. A computer is always there.
 */
online: boolean,
/**
 * Whether someone who has the seat's invite waits to be let back in.
 */
asked_back: boolean,
/**
 * Whether they have been away on their turn for so long that the game can be claimed.
 */
overdue: boolean, };

/**
 * A proposal that waits for the other players' answers. It lapses when the step changes.
 */
export type Offer = { by: Seat, kind: OfferKind,
/**
 * Of the update that made it.
 */
seq: number,
/**
 * The step that it refers to.
 */
step: number,
/**
 * What the next game would be, if that is what is offered.
 */
terms: Terms | null,
/**
 * Those who have accepted, while it waits for others.
 */
accepted?: Array<Seat>, };

/**
 * What one player can propose to the other.
 */
export type OfferKind = "rematch" | "new_game" | "swap" | "draw" | "truce" | "takeback";

/**
 * The options of Omok.
 */
export type OmokSetup = { window: CaptureWindow,
/**
 * The length of a `timed` window.
 */
window_ms: number, board: BoardSetup, start?: StartPosition, };

export type OpenPairing = {
/**
 * The creator's, to open a pairing again under the same id.
 */
token?: string,
/**
 * From that pairing's `presence`, to keep the friend's place.
 */
friend?: string,
/**
 * For a server whose host has set one for creating rooms.
 */
password?: string, };

export type OpenedPairing = { pairing: PairingId, token: Secret, };

export type OpenedStudy = { study: GameId, };

/**
 * How the first stones are placed.
 */
export type Opening = "free" | "swap2";

/**
 * The result of a game.
 */
export type Outcome = {
/**
 * Nobody, in a tie.
 */
winner: Side | null, reason: Reason, };

/**
 * Which part of a list to give.
 */
export type Paging = { limit?: number,
/**
 * The `next` of the page before.
 */
cursor?: string, };

/**
 * Ten capitals and digits. It has no `Debug`, so that it cannot reach a log.
 */
export type PairingId = string;

/**
 * What the server says to a member, besides a room's `refused` and `pong`.
 */
export type PairingMessage = { "type": "presence",
/**
 * Whether the other member has a socket open.
 */
together: boolean,
/**
 * For the creator: what keeps the friend's place when the pairing is opened again.
 */
friend: string | null, } | { "type": "signal", data: string, } | { "type": "acknowledged", id: CommandId | null, };

/**
 * What a member can say. Any message may add an `id`, which its answer carries.
 */
export type PairingRequest = { "type": "hello", token: string, } | { "type": "ping" } | { "type": "signal", data: string, };

/**
 * Something that a player, or their page for them, does.
 */
export type PeerAct = { "message": string } | { "name": string } | { "propose": { game: Setup, clock: ClockSetup, } } | { "start": { black: Seat | null, } } | "tick";

/**
 * Why a page has stopped a game for good.
 */
export type PeerBreach = "illegal" | "rubbish" | "chance" | "disagreement" | "stopped";

/**
 * What a page needs to know besides the messages of a room.
 */
export type PeerStanding = { breach: PeerBreach | null,
/**
 * Whether the other page is of a release that speaks otherwise.
 */
foreign: boolean,
/**
 * Whether the first game has been started, and waits for its lot.
 */
starting: boolean,
/**
 * Who chose the first game's colours, if they were not drawn.
 */
chooser: Seat | null,
/**
 * The latest game, if anyone has moved in it.
 */
played: GameId | null, over: boolean,
/**
 * How soon the page must tick, if nothing happens before.
 */
tick_in_ms: number | null,
/**
 * Whether the other page has yet to confirm something.
 */
unconfirmed: boolean,
/**
 * This page's messages that have yet to be given their place.
 */
waiting: Array<string>, };

/**
 * A place on a board, by index. On a grid that is `y * size + x` from the top left.
 */
export type Point = number;

export type PositionGame = {
/**
 * The stones and passes after which it first stood in the position.
 */
move: number, id: GameId, kind: EntryKind, access: GameAccess,
/**
 * Without its mesh, if it has one.
 */
game: GameKind,
/**
 * The record's own name, which everyone sees. A holder's is in `mine`.
 */
name: string | null,
/**
 * By the side that each ended with.
 */
players: Array<RecordPlayer>, result: Verdict | null, event: string | null, round: string | null,
/**
 * The day that its file gave, or as much of one as it did.
 */
date: RecordDate | null,
/**
 * What lists are ordered and filtered by, in milliseconds since 1970: when a game was played,
 * or stored if that is not known, and when a study was last saved.
 */
at: number, clock: ClockSetup | null,
/**
 * Whether it says that it was played peer to peer, so that only a player's word stands for it.
 */
unverified: boolean,
/**
 * Which of its room's games a played game was, from 1.
 */
number: number | null,
/**
 * What a study began as a copy of, if that is public or the caller has had its link.
 */
origin: GameId | null,
/**
 * The calling device's copy, if it has one.
 */
mine: Holding | null,
/**
 * The stones and passes of the main line.
 */
moves: number,
/**
 * Those of all variations.
 */
nodes: number, commented: boolean,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>, last: Point | null,
/**
 * The stones that have won.
 */
winning: Array<Point>,
/**
 * For a board that is not square.
 */
chart?: Chart, };

export type PositionReport = {
/**
 * Of all games that reached the position, each counted once.
 */
tally: Tally,
/**
 * The most played first.
 */
moves: Array<NextMove>,
/**
 * Newest first.
 */
games: Array<PositionGame>,
/**
 * The `cursor` of the next page, if there is one.
 */
next: string | null,
/**
 * How many of each game's moves were searched.
 */
depth: number,
/**
 * Whether the archive has changes that the index has yet to take in.
 */
behind: boolean,
/**
 * Whether there were more games to read through than were read.
 */
partial: boolean, };

/**
 * Who is in a room, and who may be. This is not in the log, and changes without a `seq`.
 */
export type Presence = { visibility: Visibility, seats: Array<Occupant>, spectators: number, };

/**
 * The beginning of a branch.
 */
export type Preview = { nodes: Array<Glimpse>,
/**
 * Whether it goes on beyond them.
 */
more: boolean, };

/**
 * Prisoners join their captor's supply.
 */
export type PrisonerTreason = { rounds: number, };

/**
 * What can be played next, for a page that knows no rule.
 */
export type Prospects = {
/**
 * Whether the game's rules are enforced here.
 */
judged: boolean,
/**
 * The colour of the next stone. None once the game has ended.
 */
turn: Side | null,
/**
 * Of `place`, `delegate`, `pass` and `choose`.
 */
allowed: Array<ActionKind>,
/**
 * Those that can be removed now, by either side.
 */
dead_pairs: Array<DeadPair>, forbidden: Array<Point>, opening: Swap2Step | null,
/**
 * The one point that can be played, where the game fixes its first stone.
 */
only: Point | null, };

/**
 * What one player's clock shows.
 */
export type Reading = {
/**
 * What is left of the main time, or of the current period.
 */
ms: number,
/**
 * Whole periods of byo-yomi still to come.
 */
periods: number,
/**
 * Whether the main time of byo-yomi is over.
 */
overtime: boolean,
/**
 * The most lag that the next action can be refunded.
 */
lag_quota_ms: number, };

/**
 * What ended a game.
 */
export type Reason = "five" | "resignation" | "passes" | "full_board" | "action_limit" | "time" | "agreement" | "absence" | "score" | "aborted" | "no_show";

/**
 * A day, or as much of one as is known.
 */
export type RecordDate = { year: number, month: number | null, day: number | null, };

/**
 * What is known about a game apart from its moves. Its JSON leaves out what is not known.
 */
export type RecordInfo = { name?: string, group?: string,
/**
 * By the side that each ended with.
 */
players: Array<RecordPlayer>, result?: Verdict, event?: string, round?: string, place?: string, date?: RecordDate,
/**
 * In milliseconds since 1970.
 */
started_at?: number, ended_at?: number, clock?: ClockSetup,
/**
 * The last node that was really played: in a room, or in the game that a study was made of.
 */
played_to?: NodeId,
/**
 * Whether it was played peer to peer, so that only a player's word stands for it.
 */
unverified?: boolean,
/**
 * The node to open at.
 */
shown?: NodeId,
/**
 * What else a file said, under that format's own names, so that it can be written again.
 */
extra?: Record<string, string>, };

/**
 * What a reader had to assume or leave out. These are stored, so their JSON may only grow.
 */
export type RecordNote = { "kind": "assumed_rules", rules: string, } | { "kind": "assumed_size", size: number, } | { "kind": "assumed_encoding", encoding: string, } | { "kind": "dropped_portals", count: number, } | { "kind": "oblong", width: number, height: number, } | { "kind": "damaged_text" } | { "kind": "early_end", line: number, } | { "kind": "cut_short" } | { "kind": "dropped_properties", names: Array<string>, } | { "kind": "signed", key: string, };

export type RecordPlayer = { name?: string,
/**
 * A rank or a rating, as written.
 */
rank?: string,
/**
 * How it played, if it was a computer.
 */
computer?: Computer, };

/**
 * Why something was not done. A refusal changes nothing.
 */
export type Refusal = { code: Code,
/**
 * For people who write programs, in English. Pages word the code themselves.
 */
message: string,
/**
 * What is wrong with a set-up that could be read and cannot be played.
 */
problem?: SetupError,
/**
 * Comes with `rate_limited` and `over_allowance`.
 */
limit?: Limit, };

export type Rename = {
/**
 * Empty for no name.
 */
name: string, };

export type ReplaceQuery = {
/**
 * The last update that the sender knows of. If there has been a later one, this is `stale`.
 */
seq?: number,
/**
 * The sender's name for the game, which the welcome gives back.
 */
source?: LiveToken,
/**
 * The node to show.
 */
shown?: NodeId, };

export type Replaced = { generation: number, seq: number, };

export type ResultFilter = "black" | "white" | "green" | "violet" | "draw" | "unknown";

/**
 * A player's call to the room to go over its finished game together. It is not in the log, and
 * lapses when the next game begins.
 */
export type ReviewCall = { game: GameId, by: Seat, };

/**
 * A turn that gave much away.
 */
export type ReviewLapse = {
/**
 * The position that it was played in.
 */
position: number, side: Side, kind: LapseKind, better: EngineCandidate,
/**
 * The side's odds with the better turn, and with the one played.
 */
before: number, after: number, };

/**
 * A position between two turns.
 */
export type ReviewReading = { "kind": "open",
/**
 * The side to move.
 */
side: Side, best: EngineCandidate,
/**
 * The turn that led to the next position. Empty for the last.
 */
played: Array<EngineDeed>, } | { "kind": "over", winner: Side | null, } | { "kind": "unread" };

/**
 * An entry in a room's log. These are stored, so their JSON may only grow.
 */
export type RoomEvent = GameEvent | TableEvent;

/**
 * What a watch link holds.
 */
export type RoomId = string;

export type Scatter = { game: Setup, walls: number,
/**
 * How many pairs.
 */
portals: number, };

export type Scene = {
/**
 * From the root, through the node shown, to a leaf.
 */
line: Array<Stop>,
/**
 * Where in `line` the node shown is.
 */
index: number,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>,
/**
 * The number of each stone that was played and is still there.
 */
numbers: Array<[Point, number]>, captures: Array<number>, last: Point | null,
/**
 * The stones that this step took off the board, with their owners.
 */
vacated: Array<[Point, Side]>, comment: string, marks: Array<Mark>, ending: Ending | null, prospects: Prospects,
/**
 * Where `line` first breaks a rule, even if that is still ahead.
 */
breach: Breach | null,
/**
 * The game that could be played from here.
 */
onward: Setup | null, on_main_line: boolean,
/**
 * In a game of Go, while its rules are enforced.
 */
go: GoScene | null, };

/**
 * The running score of a table.
 */
export type Score = {
/**
 * Games won, by seat.
 */
wins: Array<number>, ties: number, };

export type Scoring = "pieces" | "area";

/**
 * A person's place at a table, which they keep from game to game. A creator who plays has seat 0.
 */
export type Seat = number;

export type SeatComputer = { computer: Computer, proof?: KeyProof, };

/**
 * The seat that plays each side in one game, Black's first.
 */
export type Seating = Array<Seat>;

/**
 * A token, an invite or a device's secret. It has no `Debug`, so that it cannot reach a log,
 * and no `PartialEq`, so that only its hash can be compared.
 */
export type Secret = string;

/**
 * What a room says on a socket.
 */
export type ServerMessage = { "type": "welcome", protocol: number,
/**
 * None for a spectator.
 */
seat: Seat | null,
/**
 * The side that the seat plays in the current game.
 */
side: Side | null,
/**
 * The seat that the hello's invite is for.
 */
invited: Seat | null,
/**
 * Whether the token waits for the opponent's approval.
 */
asking: boolean,
/**
 * Whether the token is the creator's, who can silence a spectator.
 */
creator: boolean, view: View,
/**
 * The latest chat that this visitor may read.
 */
chat: Array<ChatLine>, } | { "type": "update", seq: number, step: number,
/**
 * When it was accepted, in milliseconds since 1970.
 */
at: number,
/**
 * The id of the command that caused it.
 */
id?: CommandId, events: Array<RoomEvent>, hints: Hints, } | { "type": "refused",
/**
 * The message's `id` as it came, or null.
 */
id: string | number | null, code: Code,
/**
 * For people who write programs, in English. Pages word the code themselves.
 */
message: string,
/**
 * What is wrong with a set-up that could be read and cannot be played.
 */
problem?: SetupError,
/**
 * Comes with `rate_limited` and `over_allowance`.
 */
limit?: Limit, } | { "type": "presence" } & Presence | { "type": "review" } & ReviewCall | { "type": "chat", lines: Array<ChatLine>, } | { "type": "silenced", voice: string, } | { "type": "signal", seat: Seat, data: string, } | { "type": "survey", id: CommandId | null, step: number, territory: Array<Array<Point>>, } | { "type": "acknowledged", id: CommandId | null, } | { "type": "pong" };

export type SetVisibility = { visibility: Visibility, };

/**
 * Which game is played on which board, unchecked until [`Game::new`](crate::Game::new).
 *
 * Reading one fills in every default and writing one spells them all out, so a stored set-up
 * keeps its meaning if a default changes. So a new option must default to how games were played
 * before it, and the checks may never tighten, or stored games would not open. An unknown field
 * is refused: to ignore it would start a different game from the one asked for.
 */
export type Setup = { "rules": "omok" } & OmokSetup | { "rules": "freestyle" } & GomokuSetup | { "rules": "standard" } & GomokuSetup | { "rules": "renju" } & GomokuSetup | { "rules": "go" } & GoSetup;

/**
 * Why a set-up cannot be played.
 */
export type SetupError = { "kind": "size", size: number, } | { "kind": "off_board", at: Point, } | { "kind": "portal_on_wall", at: Point, } | { "kind": "portals_too_close", points: [Point, Point], } | { "kind": "too_many_portals" } | { "kind": "no_room" } | { "kind": "centre_blocked", at: Point, } | { "kind": "renju_on_torus" } | { "kind": "renju_with_portals" } | { "kind": "window" } | { "kind": "start_point", at: Point, } | { "kind": "start_sides" } | { "kind": "start_decided" } | { "kind": "start_with_opening" } | { "kind": "range", field: string, least: number, most: number, } | { "kind": "komi" } | { "kind": "go_with_terrain" } | { "kind": "mesh", fault: MeshFault, };

export type Shape = { "shape": "circle" } | { "shape": "triangle" } | { "shape": "square" } | { "shape": "cross" } | { "shape": "label", text: string, };

/**
 * One person's games as a whole.
 */
export type Shelf = {
/**
 * Not counting the hidden ones.
 */
games: number, hidden: number,
/**
 * By name.
 */
groups: Array<GameGroup>,
/**
 * The browsers that share it.
 */
devices: number,
/**
 * Whether a link to it has been made, and still works.
 */
has_link: boolean,
/**
 * What its imports and studies take of `SHELF_GAMES` and `SHELF_BYTES`.
 */
used: number, used_bytes: number, };

/**
 * The secret of a link to "My games". It opens no seat, and the server cannot tell it again.
 */
export type ShelfLink = { link: Secret, };

/**
 * A colour in one game, numbered in playing order: 0 is Black, 1 White, 2 Green and 3 Violet.
 */
export type Side = number;

/**
 * The side that the creator plays in the first game.
 */
export type SideChoice = "random" | "none" | Side;

export type Site = { version: string, protocol: number, name: Name,
/**
 * Whether a new room, and publishing an import or a study, needs the host's password.
 */
room_password: boolean, computer: ComputerAccess,
/**
 * How to reach the host, as plain text.
 */
contact: string | null,
/**
 * How long a room in which nothing happens is kept. 0 is for ever.
 */
keep_abandoned_days: number, default_visibility: Visibility,
/**
 * The address that the host has chosen for links, with its sub-path and no slash at its end.
 */
public_url: string | null,
/**
 * The address on the local network. Only a page on the server's own computer is told.
 */
lan_url: string | null, };

/**
 * Where the solver stands on whether the side to move wins by force.
 */
export type SolverVerdict = { "kind": "win" } & ForcedWin | { "kind": "no_win" } | { "kind": "unknown" };

/**
 * Where the pieces stand on a sphere.
 */
export type SpherePoints = "voronoi-vertices" | "triangle-centres" | "voronoi-cells" | "delaunay-vertices";

/**
 * A position that a game begins from, in place of its usual beginning.
 */
export type StartPosition = {
/**
 * Each side's points.
 */
stones: Array<Array<Point>>, turn: Side, };

/**
 * What one node of a tree does to the board. Omok's Done is no step: it is implied when the
 * other side acts.
 */
export type Step = { "type": "blank" } | { "type": "stone", side: Side, at: Point,
/**
 * The stones that left the board with no one choosing, in rising order.
 */
taken?: Array<Point>, } | { "type": "pass", side: Side, } | { "type": "remove", side: Side, pair: [Point, Point], } | { "type": "choose", side: Side, colour: Side, } | { "type": "arrange" } & Arrangement | { "type": "delegate", side: Side, at: Point, taken?: Array<Point>, } | { "type": "treason" } & Upheaval | { "type": "retire", side: Side, reason: Reason, } | { "type": "count", prisoners: Array<Array<Point>>, };

/**
 * A node of the line shown.
 */
export type Stop = {
/**
 * Whether it belongs to the game as it was really played, and so cannot be deleted.
 */
played: boolean,
/**
 * Where there is a choice: this node and its siblings, in order, each with what follows it.
 */
fork: Array<Preview>, id: NodeId, step: Step,
/**
 * The stones and passes up to here.
 */
number: number, commented: boolean,
/**
 * How long the player took over it.
 */
ms?: number,
/**
 * What their clock showed afterwards.
 */
clock_ms?: number, };

/**
 * A change that someone asks of a study. A move is played after `node`, by whichever side can.
 */
export type StudyCommand = { "type": "place", node: NodeId, at: Point, } | { "type": "delegate", node: NodeId, at: Point, } | { "type": "remove", node: NodeId, pair: [Point, Point], } | { "type": "pass", node: NodeId, } | { "type": "choose", node: NodeId, colour: Side, } | { "type": "delete", node: NodeId, } | { "type": "restore", node: NodeId, } | { "type": "promote", node: NodeId, } | { "type": "comment", node: NodeId, text: string, } | { "type": "mark", node: NodeId, at: Point, mark: Shape | null, };

/**
 * A change to a study, with its effects. These are stored, so their JSON may only grow.
 */
export type StudyEdit = { "type": "added", node: NodeId, parent: NodeId, step: Step, } | { "type": "deleted", node: NodeId, } | { "type": "restored", branch: Branch, } | { "type": "promoted", node: NodeId, } | { "type": "commented", node: NodeId, text: string, } | { "type": "marked", node: NodeId, at: Point, mark: Shape | null, };

/**
 * What a study says.
 */
export type StudyMessage = { "type": "welcome", protocol: number, seq: number, owner: boolean,
/**
 * Where the editors have taken those who follow.
 */
shown: NodeId | null,
/**
 * In the project's own JSON. Null if the hello's digest shows that the sender has it.
 */
record: unknown, live?: LiveBoard, visitors: number, editors: Editors,
/**
 * Only a live board has one.
 */
audience?: Audience, } | { "type": "update", seq: number,
/**
 * For the sender alone, the id of the command that caused it.
 */
id?: CommandId, edit: StudyEdit, } | { "type": "acknowledged", id: CommandId | null, } | { "type": "shown", node: NodeId, } | { "type": "presence" } & StudyPresence | { "type": "look", look: LiveToken, } | { "type": "advice", advice: LiveAdvice | null, } | { "type": "tally", tally: VoteTally | null, } | { "type": "voted", round: number, at: Point, };

/**
 * Who is in a study, and who may edit it.
 */
export type StudyPresence = { visitors: number, editors: Editors,
/**
 * Only a live board has one.
 */
audience?: Audience, };

/**
 * What a client can say. Any message may add an `id`, which its answer carries back.
 */
export type StudyRequest = { "type": "hello", device?: string,
/**
 * Of the tree that the sender has.
 */
digest?: string, role?: LiveRole, } | { "type": "ping" } | { "type": "show", node: NodeId, } | { "type": "set_editors", editors: Editors, } | { "type": "set_look", look: LiveToken, } | { "type": "advise", advice: LiveAdvice | null, } | { "type": "open_vote", node: NodeId, round: number, } | { "type": "close_vote" } | { "type": "vote", round: number, at: Point, } | StudyCommand;

export type Supply = "limited" | "unlimited";

/**
 * What Go is played on.
 */
export type Surface = { "kind": "grid" } & GridSetup | { "kind": "sphere", sites: number, seed: number, points: SpherePoints,
/**
 * The sites and their triangles. It is made from the seed once, and then kept.
 */
mesh?: Mesh, } | { "kind": "cylinder", around: number, rows: number, } | { "kind": "torus", around: number, rows: number, } | { "kind": "triangle", side: number, } | { "kind": "levels", size: number, levels: number, } | { "kind": "mesh", points: MeshPoints, mesh?: Mesh,
/**
 * The text of an OBJ file, from which `mesh` is made.
 */
obj?: string, };

/**
 * What a page needs to draw a surface, besides its set-up.
 */
export type SurfaceView = {
/**
 * A list for each point.
 */
neighbours: Array<Array<Point>>,
/**
 * None for a square board.
 */
chart: Chart | null, };

/**
 * The parts of the opening, in order.
 */
export type Swap2Stage = "first_three" | "choose_or_add" | "add_fifth" | "choose";

/**
 * What the opening asks of the player whose turn it is.
 */
export type Swap2Step = { stage: Swap2Stage,
/**
 * The colour of the stone that they would place, which need not be their side's.
 */
stone: Side | null, };

/**
 * A fact about the table and not about the game on it.
 */
export type TableEvent = { "type": "new_game" } & NewGame | { "type": "seated", seat: Seat,
/**
 * None for a person.
 */
computer?: Computer, } | { "type": "offered", offer: Offer, } | { "type": "accepted", by: Seat, } | { "type": "declined", by: Seat, } | { "type": "withdrawn", by: Seat, } | { "type": "scored", score: Score, } | { "type": "gave_time", by: Seat, to: Seat, ms: number, } | { "type": "timed" } & Timers;

/**
 * Some games, and the results of those that have one.
 */
export type Tally = { games: number,
/**
 * For each side.
 */
wins: [number, number], ties: number, };

/**
 * What the players agree on before a game.
 */
export type Terms = { setup: Setup, clock: ClockSetup, seats: Seating, };

export type Threat = "five" | "open_four" | "four_four" | "four_three" | "three_three";

/**
 * What a stone of `side` would make on a point.
 */
export type ThreatTag = { at: Point, side: Side, threat: Threat, };

/**
 * A game's times as a message leaves. A page counts on from its arrival.
 */
export type TimeView = {
/**
 * By seat. Empty in a game with no clock.
 */
clocks: Array<Reading>,
/**
 * The seat whose clock runs.
 */
running: Seat | null,
/**
 * What is left of a timed capture window, or of the time to object to a marking.
 */
window_ms: number | null, };

/**
 * A game's times as they stood at one moment. The clock of whoever holds the turn runs from it.
 */
export type Timers = { at: Moment,
/**
 * By seat. Empty in a game with no clock.
 */
clocks: Array<Reading>,
/**
 * When the open capture window closes, or silence accepts a marking.
 */
window_ends: Moment | null, };

/**
 * Which rule a betrayal comes from: delegate treason, or player treason.
 */
export type Traitor = "delegate" | "piece";

/**
 * A piece on the board may change at the end of each round.
 */
export type Treason = { percent: number, };

/**
 * A node in a list of nodes, in which parents come first and siblings in their order.
 */
export type TreeEntry = {
/**
 * Left out when it is one more than the entry before's.
 */
id?: NodeId,
/**
 * Left out when it is the entry before.
 */
parent?: NodeId, comment?: string, marks?: Array<Mark>, } & ({ "type": "blank" } | { "type": "stone", side: Side, at: Point,
/**
 * The stones that left the board with no one choosing, in rising order.
 */
taken?: Array<Point>, } | { "type": "pass", side: Side, } | { "type": "remove", side: Side, pair: [Point, Point], } | { "type": "choose", side: Side, colour: Side, } | { "type": "arrange" } & Arrangement | { "type": "delegate", side: Side, at: Point, taken?: Array<Point>, } | { "type": "treason" } & Upheaval | { "type": "retire", side: Side, reason: Reason, } | { "type": "count", prisoners: Array<Array<Point>>, }) & {
/**
 * How long the player took over it.
 */
ms?: number,
/**
 * What their clock showed afterwards.
 */
clock_ms?: number, };

/**
 * What a takeback would do.
 */
export type Undoing = {
/**
 * As in its event.
 */
keep: number,
/**
 * Whether it undoes another player's turn too.
 */
with_reply: boolean, };

/**
 * A board on which no rule is enforced.
 */
export type Unjudged = { "rules": "free", board: BoardSetup, } | { "rules": "other", name: string, board: BoardSetup, };

/**
 * Why a game was not written: without this, its main line would be another game.
 */
export type Unwritable = "captures" | "pass" | "set_up" | "out_of_turn" | "terrain" | "surface";

/**
 * Pieces that changed, and those that each side then took.
 */
export type Upheaval = { betrayals: Array<Betrayal>, prisoners: Array<Array<Point>>, };

/**
 * How a game ended. A file often gives no reason.
 */
export type Verdict = {
/**
 * Nobody, in a tie.
 */
winner: Side | null, reason: Reason | null, };

/**
 * All that a visitor may know of a room.
 */
export type View = { room: string,
/**
 * Whether the creator took no seat, and invited a player for each side.
 */
hosted: boolean,
/**
 * How long a player can be away on their turn before the other may claim the game.
 */
claim_after_ms: number, visibility: Visibility, seats: Array<Occupant>, spectators: number, seq: number,
/**
 * Whether each seat is held.
 */
taken: Array<boolean>, score: Score, offer: Offer | null, hints: Hints, game: GameView, };

/**
 * Who may look at a room.
 */
export type Visibility = "unlisted" | "public" | "private";

/**
 * How a vote stands.
 */
export type VoteTally = {
/**
 * The host's name for this vote.
 */
round: number,
/**
 * The move after which the winner would be played.
 */
node: NodeId, voters: number,
/**
 * The leading points with their votes: most first, and then by rising point.
 */
points: Array<[Point, number]>, };

export type Wasteland = { at: Point,
/**
 * How many rounds are left, the one that has begun included. None is for good.
 */
rounds: number | null, };

/**
 * The part that a step has in a forced win.
 */
export type WinMove = "five" | "open_four" | "four_four" | "four_three" | "three_three" | "four" | "three" | "forbidden_block" | "prepares" | "blocks_four" | "defends" | "counter_four" | "removes" | "helpless";

export type WinStep = { play: EnginePlay, does: WinMove, };
