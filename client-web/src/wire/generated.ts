// Generated from the Rust types by `UPDATE_WIRE_TYPES=1 cargo test`. Do not edit.

export const PROTOCOL = 1;
export const NAME_MAX_CHARS = 40;
export const MIN_GRID_SIZE = 5;
export const MAX_GRID_SIZE = 26;
export const OMOK_GRID_SIZE = 19;

export type ClientMessage = { "type": "hello", token?: string, invite?: string, } | { "type": "ping" } | { "type": "place", at: Point, } | { "type": "remove", pair: [Point, Point], } | { "type": "done" } | { "type": "pass" } | { "type": "resign" } | { "type": "offer", kind: OfferKind, } | { "type": "accept", kind: OfferKind, } | { "type": "decline" } | { "type": "withdraw" };

/**
 * An [`Action`] without its points.
 */
export type ActionKind = "place" | "remove" | "done" | "pass" | "resign";

export type AnswerAskBack = { approve: boolean, };

export type AskBack = { invite: Secret, };

/**
 * The surface that a game is played on.
 */
export type BoardSetup = { "kind": "grid", size: number, };

/**
 * How long the mover may go on removing dead pairs after placing a stone.
 */
export type CaptureWindow = "done";

/**
 * Either an invite, to join, or a token, to continue on another device.
 */
export type ClaimSeat = { invite?: Secret, name?: string, token?: Secret, };

/**
 * Every kind of refusal, over HTTP and on the socket.
 */
export type Code = "not_started" | "game_over" | "not_your_turn" | "off_board" | "occupied" | "already_placed" | "nothing_placed" | "not_dead" | "own_pair" | "stale" | "spectator" | "game_not_over" | "no_offer" | "already_offered" | "unknown_room" | "private_room" | "bad_token" | "bad_invite" | "invite_used" | "seat_vacant" | "no_seat_request" | "seat_moved" | "request_declined" | "bad_setup" | "bad_name" | "bad_device" | "bad_json" | "bad_message" | "hello_first" | "too_large" | "rate_limited" | "not_found" | "method_not_allowed" | "storage_failed" | "unavailable";

/**
 * The sender's name for a command, which its answer carries back.
 */
export type CommandId = string | number;

export type CreateRoom = { game: Pick<Setup, "rules"> & Partial<Setup>, name?: string,
/**
 * The side that the creator plays in the first game.
 */
side?: Side, visibility?: Visibility, };

/**
 * What a creator is given. The server cannot tell the invite again.
 */
export type CreatedRoom = { room: RoomId, token: Secret, invite: Secret, };

/**
 * Two adjacent stones of one colour with an enemy stone directly beyond each end.
 */
export type DeadPair = {
/**
 * The lower point first.
 */
pair: [Point, Point], removable_by: Side, };

/**
 * A fact about a game, with its effects. These are stored, so their JSON may only grow.
 */
export type GameEvent = { "type": "started" } | { "type": "placed", side: Side, at: Point, } | { "type": "removed", side: Side, points: Array<Point>, } | { "type": "done", side: Side, } | { "type": "passed", side: Side, } | { "type": "turn", side: Side, } | { "type": "ended", result: Outcome, lines: Array<Array<Point>>, };

/**
 * Names one game among all that were ever played.
 */
export type GameId = string;

/**
 * The game on the table.
 */
export type GameView = { id: GameId,
/**
 * 1 for the room's first game.
 */
number: number, step: number, setup: Setup, seats: Seating, started: boolean, turn: Side | null,
/**
 * Each side's points.
 */
stones: Array<Array<Point>>,
/**
 * How many stones each side has taken.
 */
captures: Array<number>, result: Outcome | null,
/**
 * The game so far.
 */
events: Array<GameEvent>, };

/**
 * A seat, and the token for it.
 */
export type Grant = { token: Secret, seat: Seat, };

/**
 * What can be done next, and what to highlight.
 */
export type Hints = {
/**
 * Empty until the game ends.
 */
next_games: Array<NextGame>,
/**
 * For each side, the kinds of action that it could take now.
 */
allowed: Array<Array<ActionKind>>, dead_pairs: Array<DeadPair>, };

export type MyRooms = {
/**
 * Latest activity first.
 */
rooms: Array<RoomSummary>, };

/**
 * What a player likes to be called: one short line of text, never empty.
 */
export type Name = string;

export type NewDevice = { device: Secret, };

/**
 * What is fixed about a game before it starts.
 */
export type NewGame = { id: GameId, setup: Setup, seats: Seating, };

/**
 * A next game that could be offered.
 */
export type NextGame = { kind: OfferKind, seats: Seating, };

/**
 * The person in a seat.
 */
export type Occupant = { name: Name | null,
/**
 * Whether at least one socket speaks for the seat.
 */
online: boolean,
/**
 * Whether someone who has the seat's invite waits to be let back in.
 */
asked_back: boolean, };

/**
 * A proposal that waits for the other player's answer.
 */
export type Offer = { by: Seat, kind: OfferKind, seats: Seating, };

/**
 * What one player can propose to the other.
 */
export type OfferKind = "rematch" | "new_game" | "swap";

/**
 * The options of Omok.
 */
export type OmokSetup = { window: CaptureWindow, board: BoardSetup, };

/**
 * The result of a game.
 */
export type Outcome = {
/**
 * Nobody, in a tie.
 */
winner: Side | null, reason: Reason, };

/**
 * A place on a board, by index. On a grid that is `y * size + x` from the top left.
 */
export type Point = number;

/**
 * Who is in a room. This is not in the log, and changes without a `seq`.
 */
export type Presence = { seats: Array<Occupant>, spectators: number, };

/**
 * What ended a game.
 */
export type Reason = "five" | "resignation" | "passes" | "full_board" | "action_limit";

/**
 * Why something was not done. A refusal changes nothing.
 */
export type Refusal = { code: Code,
/**
 * For people who write programs, in English. Pages word the code themselves.
 */
message: string, };

export type Rename = {
/**
 * Empty for no name.
 */
name: string, };

/**
 * An entry in a room's log. These are stored, so their JSON may only grow.
 */
export type RoomEvent = GameEvent | TableEvent;

/**
 * What a watch link holds.
 */
export type RoomId = string;

/**
 * A room as a row in a list.
 */
export type RoomSummary = { room: RoomId,
/**
 * The seat that the device holds.
 */
seat: Seat,
/**
 * By seat.
 */
names: Array<Name | null>, setup: Setup, seats: Seating, started: boolean, turn: Side | null, stones: Array<Array<Point>>, result: Outcome | null, score: Score,
/**
 * In milliseconds since 1970.
 */
updated_at: number, };

/**
 * The running score of a table.
 */
export type Score = {
/**
 * Games won, by seat.
 */
wins: Array<number>, ties: number, };

/**
 * A person's place at a table, which they keep from game to game. The creator has seat 0.
 */
export type Seat = number;

/**
 * The seat that plays each side in one game, Black's first.
 */
export type Seating = Array<Seat>;

/**
 * A token, an invite or a device's secret. It has no `Debug`, so that it cannot reach a log.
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
 * Whether the token waits for the opponent's approval.
 */
asking: boolean, view: View, } | { "type": "update", seq: number, step: number,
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
message: string, } | { "type": "presence" } & Presence | { "type": "pong" };

/**
 * Which game is played on which board, unchecked until [`Game::new`](crate::Game::new).
 *
 * Reading one fills in every default and writing one spells them all out, so a stored set-up
 * keeps its meaning if a default changes. An unknown field is refused: to ignore it would start
 * a different game from the one asked for.
 */
export type Setup = { "rules": "omok" } & OmokSetup;

/**
 * A colour in one game, numbered in playing order: 0 is Black and 1 is White.
 */
export type Side = number;

export type Site = { version: string, protocol: number,
/**
 * The address that the host has chosen for links, with no slash at its end.
 */
public_url: string | null,
/**
 * The address on the local network. Only a page on the server's own computer is told.
 */
lan_url: string | null, };

/**
 * A fact about the table and not about the game on it.
 */
export type TableEvent = { "type": "new_game" } & NewGame | { "type": "seated", seat: Seat, } | { "type": "offered", offer: Offer, } | { "type": "declined", by: Seat, } | { "type": "withdrawn", by: Seat, } | { "type": "scored", score: Score, };

/**
 * All that a visitor may know of a room.
 */
export type View = { room: string, visibility: Visibility, seats: Array<Occupant>, spectators: number, seq: number,
/**
 * Whether each seat is held.
 */
taken: Array<boolean>, score: Score, offer: Offer | null, hints: Hints, game: GameView, };

/**
 * Who may look at a room.
 */
export type Visibility = "unlisted" | "public" | "private";
