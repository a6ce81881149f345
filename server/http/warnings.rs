//! Tells the host of a proxy that is set up wrongly.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use axum::http::{HeaderMap, header};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::pages::is_page;
use super::refusing::wants_page;
use crate::limits;

/// The turns of the warnings that any request can cause, so that nobody can fill the log.
pub struct Warnings {
    pub unknown_proxy: DefaultDirectRateLimiter,
    pub foreign_origin: DefaultDirectRateLimiter,
    lost_upgrade: DefaultDirectRateLimiter,
    unknown_base: DefaultDirectRateLimiter,
    /// Once a page's own requests have come through the proxy, an odd address is only a wrong one.
    base_works: AtomicBool,
}

impl Warnings {
    /// For a request to a socket's route. A proxy drops these two headers, and passes the key on.
    pub fn notice_lost_upgrade(&self, request: &HeaderMap) {
        let says = |name, word| {
            let value = request.get(name).and_then(|value| value.to_str().ok());
            value.is_some_and(|value| value.to_ascii_lowercase().contains(word))
        };
        if request.contains_key(header::SEC_WEBSOCKET_KEY)
            && !(says(header::UPGRADE, "websocket") && says(header::CONNECTION, "upgrade"))
            && self.lost_upgrade.check().is_ok()
        {
            tracing::warn!(
                "a WebSocket arrived without its upgrade, so its page cannot connect. Make the \
                 proxy pass upgrades on (in nginx: `proxy_http_version 1.1; proxy_set_header \
                 Upgrade $http_upgrade; proxy_set_header Connection upgrade;`)."
            );
        }
    }

    /// For a request through a proxy, with the base path taken off.
    pub fn notice_unknown_base(&self, path: &str, request: &HeaderMap) {
        if self.base_works.load(Relaxed) {
            return;
        }
        if path.starts_with("/assets/") || path.starts_with("/api/") {
            self.base_works.store(true, Relaxed);
        } else if wants_page(request)
            && !is_page(path)
            && path.match_indices('/').any(|(at, _)| is_page(&path[at..]))
            && self.unknown_base.check().is_ok()
        {
            tracing::warn!(
                "a proxy asked for a page under a sub-path that this server does not know. If it \
                 serves this site there, set --base-path (TENGEN_BASE_PATH) to that path, or the \
                 page cannot load its files."
            );
        }
    }
}

impl Default for Warnings {
    fn default() -> Warnings {
        let quota = Quota::with_period(limits::WARNING_INTERVAL).expect("the interval is not zero");
        let [unknown_proxy, foreign_origin, lost_upgrade, unknown_base] =
            [quota; 4].map(RateLimiter::direct);
        let base_works = AtomicBool::new(false);
        Warnings { unknown_proxy, foreign_origin, lost_upgrade, unknown_base, base_works }
    }
}
