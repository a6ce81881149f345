//! The table of routes, from which both the router and the OpenAPI description are made.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware::{from_extractor_with_state, from_fn};
use tengen_record::Record;
use tengen_record::formats::Format;
use tengen_room::Code::*;
use tengen_room::{
    ClientMessage, PairingMessage, PairingRequest, ServerMessage, StudyMessage, StudyRequest,
};

use super::openapi::Proof::{Device, Token};
use super::openapi::{HelloOrPing, OrCommon, Route, delete, get, patch, post, put};
use super::studies::OpenedStudy;
use super::{
    App, computer, device, error, exports, extract, games, imports, live, live_boards, observe,
    openapi, origin, pages, peers, positions, preview, rooms, seats, setups, shelf, site, studies,
};
use crate::client::MANIFEST_TYPE;
use crate::limits;
use crate::lobby::LiveMessage;

/// Routes that are described under one heading.
pub struct Topic {
    pub name: &'static str,
    pub about: &'static str,
    pub routes: Vec<Route>,
}

/// Every route, as if the server stood at the root of its site.
pub fn table(app: Arc<App>) -> Router {
    let (mut api, mut others) = (Router::new(), Router::new());
    for route in topics().into_iter().flat_map(|topic| topic.routes) {
        match route.path_in_api() {
            Some(path) => api = api.route(path, route.service),
            None => others = others.route(route.path, route.service),
        }
    }
    let api = api
        .fallback(error::not_found)
        .layer(from_extractor_with_state::<extract::WithinRate, _>(app.clone()))
        .layer(from_extractor_with_state::<origin::SameOrigin, _>(app.clone()))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES));
    others
        .nest("/api", api)
        .merge(pages::router(app.clone()))
        .method_not_allowed_fallback(error::method_not_allowed)
        .layer(from_fn(observe::observe))
        .with_state(app)
}

pub fn topics() -> Vec<Topic> {
    let topic = |name, about, routes| Topic { name, about, routes };
    vec![
        topic("server", "The server itself", of_server()),
        topic("rooms", "Making a room, and playing or watching in it", of_rooms()),
        topic("seats", "Coming by a seat, and getting it back", of_seats()),
        topic("peers", "Introducing two browsers to each other", of_peers()),
        topic("archive", "Finished and imported games", of_archive()),
        topic("my games", "A device's own copies of games", of_holders()),
        topic("files", "Import and export", of_files()),
        topic("studies", "Copies of games that can be edited, live", of_studies()),
        topic("live boards", "Studies that a host shows to an audience", of_live_boards()),
    ]
}

fn of_server() -> Vec<Route> {
    vec![
        get("/healthz", "checkHealth", "Whether the server can serve and store")
            .to(site::health)
            .with(|it| it.refuses(&[StorageFailed])),
        get("/api/site", "getSite", "The server's version and settings").to(site::describe),
        get("/api/openapi.json", "getDescription", "This description")
            .to(openapi::serve)
            .with(|it| it.gives_file(&["application/json"]))
            .gzipped(),
        get("/manifest.webmanifest", "getManifest", "What a browser needs to install the app")
            .to(pages::manifest)
            .with(|it| it.gives_file(&[MANIFEST_TYPE])),
        post("/api/devices", "createDevice", "Make a secret for a device").to(device::create),
    ]
}

fn of_rooms() -> Vec<Route> {
    vec![
        post("/api/rooms", "createRoom", "Make a room").to(rooms::create).with(|it| {
            it.refuses(&[BadSetup, BadClock, BadName, BadPassword, TooManyRooms, StorageFull])
                .refuses(&[ComputerOff, ComputerBusy, KeyNotListed, BadProof])
        }),
        get("/api/rooms/{room}", "getRoom", "A room as it stands")
            .to(rooms::view)
            .with(|it| it.refuses(&[PrivateRoom])),
        get("/api/rooms/{room}/ws", "connectToRoom", "Play, watch and talk")
            .to(rooms::connect)
            .with(|it| it.opens_socket::<ClientMessage, ServerMessage>()),
        get("/api/rooms/{room}/picture.png", "drawRoom", "The board")
            .to(preview::room_picture)
            .with(|it| it.gives_file(&["image/png"]).refuses(&[PrivateRoom])),
        get("/r/{room}", "getRoomPage", "The room's page, with a link preview")
            .to(preview::room_page)
            .with(|it| it.gives_file(&["text/html"])),
        put("/api/rooms/{room}/visibility", "setVisibility", "Say who may look")
            .to(rooms::set_visibility)
            .with(|it| it.needs(Token).refuses(&[NotCreator])),
        put("/api/rooms/{room}/review", "callToReview", "Call the room to a review")
            .to(rooms::call_to_review)
            .with(|it| it.needs(Token).refuses(&[GameNotOver, Cancelled, Stale])),
        get("/api/my/rooms", "listMyRooms", "The device's rooms")
            .to(device::list_rooms)
            .with(|it| it.needs(Device)),
        get("/api/live", "listLive", "The public live games").to(live::list),
        get("/api/live/ws", "followLive", "Follow the public live games")
            .to(live::connect)
            .with(|it| it.opens_socket::<HelloOrPing, OrCommon<LiveMessage>>()),
        post("/api/setups/check", "checkSetup", "Check a set-up and fill it in")
            .to(setups::check)
            .with(|it| it.refuses(&[BadSetup, BadClock])),
        post("/api/setups/scatter", "scatter", "Add walls and portals at random")
            .to(setups::scatter)
            .with(|it| it.refuses(&[BadSetup])),
    ]
}

fn of_seats() -> Vec<Route> {
    vec![
        post("/api/rooms/{room}/seats", "claimSeat", "Join, or go on from another device")
            .to(seats::claim)
            .with(|it| {
                it.refuses(&[BadName, BadInvite, BadToken, InviteUsed, NoOpenSeat, Cancelled])
            }),
        put("/api/rooms/{room}/name", "rename", "Change the player's name")
            .to(seats::rename)
            .with(|it| it.needs(Token).refuses(&[BadName])),
        post(
            "/api/rooms/{room}/seat-requests",
            "askForSeat",
            "Ask for a seat back, with its used invite",
        )
        .to(seats::ask_back)
        .with(|it| it.refuses(&[BadInvite, SeatVacant, SeatTaken])),
        put(
            "/api/rooms/{room}/seat-requests/{seat}",
            "answerSeatRequest",
            "Give a seat back, or decline to",
        )
        .to(seats::answer_ask_back)
        .with(|it| it.needs(Token).refuses(&[NoSeatRequest, NotFound])),
        put("/api/rooms/{room}/computers/{seat}", "seatComputer", "Give a free seat to a computer")
            .to(computer::seat)
            .with(|it| {
                it.needs(Token).refuses(&[NotCreator, NotFound, SeatTaken, Cancelled]).refuses(&[
                    ComputerOff,
                    ComputerBusy,
                    KeyNotListed,
                    BadProof,
                ])
            }),
        post("/api/challenges", "createChallenge", "Get something to sign, to prove a key")
            .to(computer::challenge),
    ]
}

fn of_peers() -> Vec<Route> {
    vec![
        post("/api/pairings", "openPairing", "Open a pairing, or open one again")
            .to(peers::open)
            .with(|it| it.refuses(&[BadPassword, BadToken, TooManyRooms])),
        get("/api/pairings/{pairing}/ws", "connectToPairing", "Signal to the other member")
            .to(peers::connect)
            .with(|it| it.opens_socket::<PairingRequest, OrCommon<PairingMessage>>()),
        get("/api/ice", "getIceServers", "The STUN and TURN servers for a peer or a call")
            .to(peers::ice),
    ]
}

fn of_archive() -> Vec<Route> {
    vec![
        get("/api/games", "listGames", "Find games, newest first")
            .to(games::list)
            .with(|it| it.refuses(&[UnknownRoom, PrivateRoom]))
            .gzipped(),
        get("/api/games/{game}", "getRecord", "The whole record")
            .to(games::record)
            .with(|it| it.gives_json::<Record>(StatusCode::OK))
            .gzipped(),
        get("/api/games/{game}/card", "getCard", "A game at a glance").to(games::card),
        get("/api/games/{game}/picture.png", "drawGame", "The last position")
            .to(preview::game_picture)
            .with(|it| it.gives_file(&["image/png"])),
        get("/g/{game}", "getGamePage", "The game's page, with a link preview")
            .to(preview::game_page)
            .with(|it| it.gives_file(&["text/html"])),
        get("/api/positions", "searchPosition", "The games that reached a position")
            .to(positions::search)
            .with(|it| it.refuses(&[BadSetup]))
            .gzipped(),
    ]
}

fn of_holders() -> Vec<Route> {
    vec![
        get("/api/my/games", "getShelf", "Counts, groups and the quota")
            .to(shelf::describe)
            .with(|it| it.needs(Device)),
        patch("/api/games/{game}", "changeGame", "Name, group, hide or publish a game")
            .to(games::change)
            .with(|it| it.refuses(&[BadTitle, BadPassword, NotHolder])),
        delete("/api/games/{game}", "deleteGame", "Delete the device's copy")
            .to(games::delete)
            .with(|it| it.refuses(&[NotHolder])),
        patch("/api/my/games/group", "changeGroup", "Change every game of a group")
            .to(shelf::change_group)
            .with(|it| it.needs(Device).refuses(&[BadTitle, BadPassword])),
        delete("/api/my/games/group", "deleteGroup", "Delete every game of a group")
            .to(shelf::delete_group)
            .with(|it| it.needs(Device)),
        post("/api/my/games/link", "makeLink", "Make a link for another device")
            .to(shelf::new_link)
            .with(|it| it.needs(Device)),
        delete("/api/my/games/link", "endLink", "End the link, and part from the other devices")
            .to(shelf::unlink)
            .with(|it| it.needs(Device)),
        post("/api/my/games/join", "joinByLink", "Share one list with another device")
            .to(shelf::join)
            .with(|it| it.needs(Device).refuses(&[BadLink])),
    ]
}

fn of_files() -> Vec<Route> {
    vec![
        post("/api/imports", "importFile", "Import a file of games").to(imports::create).with(
            |it| {
                it.needs(Device).takes_file().refuses(&[
                    BadMessage,
                    BadTitle,
                    TooLarge,
                    OverQuota,
                    OverAllowance,
                    TooSlow,
                    StorageFull,
                ])
            },
        ),
        get("/api/games/{game}/export", "exportGame", "One game as a file").to(exports::one).with(
            |it| it.gives_file(&Format::ALL.map(Format::media_type)).refuses(&[CannotExport]),
        ),
        get(
            "/api/games/{game}/export/check",
            "checkExportOfGame",
            "What the file of one game would lack",
        )
        .to(exports::check_one),
        get("/api/exports", "exportGames", "All that the filters find, as a file")
            .to(exports::many)
            .with(|it| {
                it.gives_file(&Format::ALL.map(Format::media_type))
                    .refuses(&[UnknownRoom, PrivateRoom])
            }),
        get("/api/exports/check", "checkExportOfGames", "What the file of many games would lack")
            .to(exports::check_many)
            .with(|it| it.refuses(&[UnknownRoom, PrivateRoom])),
    ]
}

fn of_studies() -> Vec<Route> {
    vec![
        post("/api/studies", "createStudy", "Open the device's own study of a game")
            .to(studies::create)
            .with(|it| {
                it.needs(Device).gives_json::<OpenedStudy>(StatusCode::OK).refuses(&[
                    UnknownGame,
                    OverQuota,
                    OverAllowance,
                    StorageFull,
                ])
            }),
        post("/api/games/{game}/review", "openReview", "Open the players' shared study of a game")
            .to(studies::review)
            .with(|it| {
                it.gives_json::<OpenedStudy>(StatusCode::OK).refuses(&[NotHolder, StorageFull])
            }),
        get("/api/studies/{game}/ws", "connectToStudy", "Follow or edit a study")
            .to(studies::connect)
            .with(|it| it.opens_socket::<StudyRequest, OrCommon<StudyMessage>>()),
    ]
}

fn of_live_boards() -> Vec<Route> {
    vec![
        post("/api/live-boards", "createLiveBoard", "Make an empty live board")
            .to(live_boards::create)
            .with(|it| {
                it.needs(Device).refuses(&[BadPassword, OverQuota, OverAllowance, StorageFull])
            }),
        put("/api/live-boards/{game}/record", "replaceRecord", "Give a live board another record")
            .to(live_boards::replace)
            .with(|it| {
                it.takes_json::<Record>()
                    .refuses(&[NotHolder, NotLive, Stale, BadJson, BadMessage, TooLarge, TooSlow])
                    .refuses(&[OverQuota, OverAllowance, StorageFull, TooManyStudies])
            }),
        get("/s/{game}", "getWatchPage", "A live board's page, with a link preview")
            .to(preview::watch_page)
            .with(|it| it.gives_file(&["text/html"])),
    ]
}
