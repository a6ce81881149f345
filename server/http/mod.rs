//! The routes, and what they share.

mod computer;
mod device;
mod error;
mod exports;
mod extract;
mod games;
mod imports;
mod layers;
mod live;
mod live_boards;
mod observe;
mod openapi;
mod origin;
mod pages;
mod peers;
mod positions;
mod preview;
mod refusing;
mod rooms;
mod routes;
mod seats;
mod setups;
mod shelf;
mod site;
mod studies;
mod warnings;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::response::Response;
use tengen_room::{Refusal, Visibility};
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use self::error::ApiError;
pub use self::imports::ImportTurns;
pub use self::pages::is_own_segment;
pub use self::refusing::refusing;
pub use self::warnings::Warnings;
use crate::archive::Archive;
use crate::computer::Computers;
use crate::ice::Ice;
use crate::lobby::Lobby;
use crate::pairings::Pairings;
use crate::positions::Positions;
use crate::rate_limits::{RateLimits, Visitor};
use crate::rooms::Rooms;
use crate::settings::Hosting;
use crate::socket::{self, Destination, Upgrade};
use crate::store::Store;
use crate::studies::Studies;

/// What the routes share.
pub struct App {
    pub store: Store,
    pub archive: Archive,
    pub positions: Positions,
    pub rooms: Rooms,
    pub computers: Computers,
    pub studies: Studies,
    pub lobby: Lobby,
    pub pairings: Pairings,
    pub ice: Ice,
    pub painters: Arc<Semaphore>,
    pub import_turns: ImportTurns,
    pub default_visibility: Visibility,
    pub keep_abandoned_days: u16,
    pub rate_limits: RateLimits,
    /// The tasks of the open connections and sockets, which a clean stop waits for.
    pub sockets: TaskTracker,
    pub listening: SocketAddr,
    pub hosting: Hosting,
    pub warnings: Warnings,
}

type AppState = State<Arc<App>>;

impl App {
    /// Lets anyone by, unless the host has set a password.
    fn admit(&self, guess: Option<&str>, visitor: Visitor) -> Result<(), Refusal> {
        let password = self.hosting.room_password.as_ref();
        password.map_or(Ok(()), |password| password.admit(guess, visitor, &self.rate_limits))
    }

    fn open_socket(
        &self,
        request: Request,
        visitor: Visitor,
        to: Destination,
    ) -> Result<Response, ApiError> {
        self.warnings.notice_lost_upgrade(request.headers());
        let (upgrade, response) = Upgrade::accept(request)?;
        self.sockets.spawn(socket::serve(upgrade, to, self.rate_limits.open_socket(visitor)));
        Ok(response)
    }
}

pub fn router(app: Arc<App>) -> Router {
    layers::around(routes::table(app.clone()), app)
}

/// The types that the routes read and write, for the client's generated declarations.
#[cfg(test)]
pub fn visit_wire_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<site::Site>();
    visitor.visit::<device::NewDevice>();
    visitor.visit::<device::MyRooms>();
    visitor.visit::<rooms::CreateRoom>();
    visitor.visit::<crate::rooms::CreatedRoom>();
    visitor.visit::<rooms::SetVisibility>();
    visitor.visit::<rooms::CallToReview>();
    visitor.visit::<computer::SeatComputer>();
    visitor.visit::<crate::computer::Challenge>();
    visitor.visit::<peers::OpenPairing>();
    visitor.visit::<peers::OpenedPairing>();
    visitor.visit::<peers::IceServers>();
    visitor.visit::<setups::CheckSetup>();
    visitor.visit::<setups::Scatter>();
    visitor.visit::<tengen_room::CheckedSetup>();
    visitor.visit::<crate::lobby::LiveMessage>();
    visitor.visit::<studies::CreateStudy>();
    visitor.visit::<studies::OpenedStudy>();
    visitor.visit::<live_boards::CreateLiveBoard>();
    visitor.visit::<live_boards::ReplaceQuery>();
    visitor.visit::<crate::studies::Replaced>();
    visitor.visit::<seats::ClaimSeat>();
    visitor.visit::<seats::Rename>();
    visitor.visit::<seats::AskBack>();
    visitor.visit::<seats::AnswerAskBack>();
    visitor.visit::<crate::rooms::Grant>();
    visitor.visit::<crate::positions::PositionReport>();
    visitor.visit::<crate::archive::GamePage>();
    visitor.visit::<crate::archive::Filter>();
    visitor.visit::<crate::archive::Paging>();
    visitor.visit::<crate::archive::HoldingChange>();
    visitor.visit::<crate::archive::Shelf>();
    visitor.visit::<shelf::ShelfLink>();
    visitor.visit::<imports::ImportQuery>();
    visitor.visit::<crate::archive::ImportReport>();
    visitor.visit::<exports::ExportCheck>();
    visitor.visit::<tengen_record::formats::Format>();
}
