//! Facts about the server itself.

use std::net::IpAddr;

use axum::Json;
use axum::extract::State;
use axum::http::uri::Authority;
use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{Name, PROTOCOL, Visibility};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use crate::addresses;
use crate::computer::ComputerAccess;
use crate::connections::forwarded::{Arrival, Passage};

#[derive(Serialize, TS, JsonSchema)]
pub struct Site {
    version: &'static str,
    protocol: u32,
    name: Name,
    /// Whether a new room, and publishing an import or a study, needs the host's password.
    room_password: bool,
    computer: ComputerAccess,
    /// How to reach the host, as plain text.
    contact: Option<String>,
    /// How long a room in which nothing happens is kept. 0 is for ever.
    keep_abandoned_days: u16,
    default_visibility: Visibility,
    /// The address that the host has chosen for links, with its sub-path and no slash at its end.
    public_url: Option<String>,
    /// The address on the local network. Only a page on the server's own computer is told.
    lan_url: Option<String>,
}

pub async fn health(State(app): AppState) -> Result<&'static str, ApiError> {
    app.store.check_writable().await?;
    app.archive.check_writable().await?;
    Ok("ok\n")
}

pub async fn describe(State(app): AppState, arrival: Arrival) -> Json<Site> {
    // Behind a proxy on the same computer every peer is loopback, so the name counts too.
    let local = arrival.address.is_loopback()
        && arrival.passage != Passage::UnknownProxy
        && arrival.host.as_ref().is_some_and(names_this_computer);
    let lan_urls = if local && !addresses::in_container() {
        addresses::lan_urls(app.listening)
    } else {
        Vec::new()
    };
    Json(Site {
        version: env!("CARGO_PKG_VERSION"),
        protocol: PROTOCOL,
        name: app.hosting.identity.site_name.clone(),
        room_password: app.hosting.room_password.is_some(),
        computer: app.computers.access(),
        contact: app.hosting.contact.clone(),
        keep_abandoned_days: app.keep_abandoned_days,
        default_visibility: app.default_visibility,
        public_url: app.hosting.public_url(),
        lan_url: lan_urls.into_iter().next(),
    })
}

fn names_this_computer(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    name.rsplit('.').next() == Some("localhost")
        || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}
