//! The web client, which the build put inside the program, made out to one site.

mod document;
mod icons;
mod manifest;

use rust_embed::Embed;

pub use self::document::{PAGE_FILE, page, page_policy};
pub use self::icons::ICONS;
pub use self::manifest::{MANIFEST_FILE, MANIFEST_TYPE, manifest};

/// Nothing but the site's own files runs or loads, and no text can become markup or a script.
/// The core needs `wasm-unsafe-eval`, the picture of a board is painted from a `data:` image, and
/// the policy `worker` gives the addresses of workers. The last directive counts only in a header.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'self'; \
    form-action 'none'; require-trusted-types-for 'script'; trusted-types worker; \
    frame-ancestors 'none'";

/// A debug build reads these from the folder each time, and a release build holds them.
#[derive(Embed)]
#[folder = "$TENGEN_EMBEDDED_CLIENT"]
pub struct Files;
