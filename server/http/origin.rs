//! Keeps the pages of other sites from opening sockets and from writing.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use tengen_room::{Code, Refusal};
use url::Url;

use super::App;
use super::error::ApiError;
use crate::connections::forwarded::{Arrival, Passage};

const FIX: &str = "If that page is this site behind a proxy, make the proxy pass the Host header \
    on (in nginx: `proxy_set_header Host $http_host;`), or set --public-url to the site's address.";

/// A read, or a request from this site's own pages or from a script, which sends no `Origin`.
pub struct SameOrigin;

impl FromRequestParts<Arc<App>> for SameOrigin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let is_read = parts.method.is_safe() && !parts.headers.contains_key(header::UPGRADE);
        let Some(origin) = parts.headers.get(header::ORIGIN).filter(|_| !is_read) else {
            return Ok(SameOrigin);
        };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let arrival = Arrival::of(parts);
        if is_own(&origin, arrival, app.hosting.public_origin.as_deref()) {
            return Ok(SameOrigin);
        }
        if app.warnings.foreign_origin.check().is_ok() {
            tracing::warn!("a page at another address than this server's was refused. {FIX}");
        }
        let host = arrival.host.as_ref().map_or("no host", Authority::as_str);
        let message = format!("This came from a page at {origin}, and was sent to {host}. {FIX}");
        Err(Refusal::new(Code::BadOrigin, message).into())
    }
}

/// The scheme is not compared, since a proxy that ends TLS may not be known as one.
fn is_own(origin: &str, arrival: &Arrival, public_origin: Option<&str>) -> bool {
    if public_origin == Some(origin) {
        return true;
    }
    let (Ok(page), Some(host)) = (Url::parse(origin), &arrival.host) else { return false };
    let same_port = match host.port_u16() {
        Some(port) => page.port_or_known_default() == Some(port),
        // nginx's usual `Host $host` drops the port, and then only the public URL can tell it.
        None => {
            page.port().is_none() || arrival.passage != Passage::Direct && public_origin.is_none()
        }
    };
    same_port && page.host_str().is_some_and(|name| name.eq_ignore_ascii_case(host.host()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_the_sites_own_at_the_address_that_it_asks_or_at_the_public_one() {
        use Passage::{Direct, UnknownProxy};
        let public = Some("https://go.example");
        for (origin, host, passage, public_origin, own) in [
            ("http://localhost:8080", "localhost:8080", Direct, None, true),
            ("http://192.168.1.20:8080", "192.168.1.20:8080", Direct, public, true),
            ("http://[fd00::1]:8080", "[fd00::1]:8080", Direct, None, true),
            ("https://go.example", "Go.Example", UnknownProxy, None, true),
            ("https://go.example", "go.example:443", UnknownProxy, None, true),
            ("https://go.example:8443", "go.example", UnknownProxy, None, true),
            ("https://go.example", "127.0.0.1:8080", Direct, public, true),
            ("https://go.example", "127.0.0.1:8080", UnknownProxy, None, false),
            ("https://go.example:8443", "go.example", UnknownProxy, public, false),
            ("http://go.example:3000", "go.example", Direct, None, false),
            ("http://localhost:3000", "localhost:8080", Direct, None, false),
            ("https://go.example.other.example", "go.example", Direct, public, false),
            ("null", "go.example", Direct, None, false),
        ] {
            let (address, host) = ([192, 0, 2, 1].into(), host.parse().ok());
            let arrival = Arrival { address, host, is_https: false, passage };
            assert_eq!(is_own(origin, &arrival, public_origin), own, "{origin}");
        }
    }
}
