//! The client's one HTML page.

use html_escape::encode_double_quoted_attribute as escape;

use super::Files;
use crate::settings::Identity;

/// As built, it works for a server with no settings.
pub const PAGE_FILE: &str = "index.html";

/// `base` leads from the page to the site's root, and ends with a slash. `more_head` comes before
/// anything that the page loads, where a policy must.
pub fn page(identity: &Identity, base: &str, more_head: &str) -> Option<String> {
    let template = String::from_utf8_lossy(&Files::get(PAGE_FILE)?.data).into_owned();
    let name = escape(identity.site_name.as_str());
    let parts = [
        ("<html lang=\"en\">", format!("<html lang=\"{}\">", identity.default_language.code())),
        ("<title>Tengen</title>", format!("<title>{name}</title>")),
        (
            "<meta name=\"application-name\" content=\"Tengen\">",
            format!("<meta name=\"application-name\" content=\"{name}\">"),
        ),
        ("<base href=\"/\">", format!("{more_head}<base href=\"{base}\">")),
    ];
    Some(parts.iter().fold(template, |page, (plain, own)| page.replacen(plain, own, 1)))
}
