//! What a connection is told when there is no place for it.

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};
use tengen_room::{Code, Refusal};

use super::error::{ApiError, status_of};
use crate::socket::{self, Upgrade};
use crate::{limits, monitoring};

/// Needs no other file, since that would be refused too.
const PAGE: &str = include_str!("refusing.html");

/// Why, in each language of the page.
const SERVER_IS_FULL: [&str; 3] = [
    "This server has as many connections as it can take.",
    "Máy chủ này đã đạt số kết nối tối đa.",
    "이 서버의 연결 수가 한도에 이르렀습니다.",
];
const ADDRESS_IS_FULL: [&str; 3] = [
    "Your network has as many connections open as this server allows it.",
    "Mạng của bạn đã mở hết số kết nối mà máy chủ này cho phép.",
    "이 네트워크의 연결 수가 서버의 한도에 이르렀습니다.",
];

/// Gives every request the same refusal: on a socket if it asks for one, and a browser as a page.
pub fn refusing(refusal: Refusal) -> Router {
    Router::new().fallback(async move |request: Request| {
        let wants_page = wants_page(request.headers());
        if let Ok((upgrade, response)) = Upgrade::accept(request) {
            tokio::spawn(socket::turn_away(upgrade, refusal));
            return response;
        }
        let answer =
            if wants_page { page(refusal.code) } else { ApiError::from(refusal).into_response() };
        let retry = [(header::RETRY_AFTER, limits::CROWDED_RETRY.as_secs())];
        ([(header::CONNECTION, "close"), (header::CACHE_CONTROL, "no-store")], retry, answer)
            .into_response()
    })
}

pub fn wants_page(request: &HeaderMap) -> bool {
    let accepted = request.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    accepted.is_some_and(|accepted| accepted.contains("text/html"))
}

/// A script reloads it, because a `Refresh` of an address with a fragment, as an invite has, need
/// not load anything.
fn page(code: Code) -> Response {
    monitoring::refused(code);
    let nonce = hex::encode(rand::random::<[u8; 16]>());
    let wait = limits::CROWDED_RETRY.as_millis().to_string();
    let [en, vi, ko] =
        if code == Code::TooManyConnections { SERVER_IS_FULL } else { ADDRESS_IS_FULL };
    let parts = [("$NONCE", &*nonce), ("$WAIT_MS", &wait), ("$EN", en), ("$VI", vi), ("$KO", ko)];
    let page = parts.iter().fold(PAGE.to_owned(), |page, (mark, text)| page.replace(mark, text));
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    (status_of(code), [(header::CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response()
}
