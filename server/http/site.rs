//! Facts about the server itself.

use std::net::{IpAddr, SocketAddr};

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{PROTOCOL, Visibility};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use crate::addresses;

#[derive(Serialize, TS, JsonSchema)]
pub struct Site {
    version: &'static str,
    protocol: u32,
    default_visibility: Visibility,
    /// The address that the host has chosen for links, with no slash at its end.
    public_url: Option<String>,
    /// The address on the local network. Only a page on the server's own computer is told.
    lan_url: Option<String>,
}

pub async fn health(State(app): AppState) -> Result<&'static str, ApiError> {
    app.store.check_writable().await?;
    Ok("ok\n")
}

pub async fn describe(
    State(app): AppState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<Site> {
    // Behind a proxy on the same computer every peer is loopback, so the name counts too.
    let local = peer.ip().to_canonical().is_loopback() && names_this_computer(&headers);
    let lan_urls = if local && !addresses::in_container() {
        addresses::lan_urls(app.listening)
    } else {
        Vec::new()
    };
    Json(Site {
        version: env!("CARGO_PKG_VERSION"),
        protocol: PROTOCOL,
        default_visibility: app.default_visibility,
        public_url: app.public_url.clone(),
        lan_url: lan_urls.into_iter().next(),
    })
}

fn names_this_computer(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        let name = host.host().trim_matches(['[', ']']);
        name.rsplit('.').next() == Some("localhost")
            || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    })
}
