//! The client's one HTML page.

use std::borrow::Cow;
use std::sync::OnceLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_double_quoted_attribute as escape;
use sha2::{Digest, Sha256};

use super::{CONTENT_SECURITY_POLICY, Files};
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

/// The site's policy, which for the page also allows its one inline script.
pub fn page_policy() -> Cow<'static, str> {
    static OF_EMBEDDED: OnceLock<String> = OnceLock::new();
    match Files::get(PAGE_FILE).map(|file| file.data).unwrap_or_default() {
        Cow::Borrowed(embedded) => OF_EMBEDDED.get_or_init(|| policy_for(embedded)).into(),
        Cow::Owned(from_disk) => policy_for(&from_disk).into(),
    }
}

fn policy_for(template: &[u8]) -> String {
    let script = str::from_utf8(template).ok().and_then(|page| {
        let (_, rest) = page.split_once("<script data-files=")?.1.split_once('>')?;
        Some(rest.split_once("</script>")?.0)
    });
    let Some(script) = script else { return CONTENT_SECURITY_POLICY.to_owned() };
    let hash = BASE64_STANDARD.encode(Sha256::digest(script));
    CONTENT_SECURITY_POLICY.replacen("script-src", &format!("script-src 'sha256-{hash}'"), 1)
}
