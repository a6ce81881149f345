//! The manifest, by which a browser installs the site as an app.

use serde_json::{Map, Value, json};

use super::{Files, ICONS};
use crate::settings::Identity;

pub const MANIFEST_FILE: &str = "manifest.webmanifest";
pub const MANIFEST_TYPE: &str = "application/manifest+json";

/// `base` leads to the site's root, and ends with a slash.
pub fn manifest(identity: &Identity, base: &str) -> Option<String> {
    let built = Files::get(&format!("manifests/{}.json", identity.default_language.code()))?;
    let built = String::from_utf8_lossy(&built.data).replace("\"./", &format!("\"{base}"));
    let mut manifest: Map<String, Value> = serde_json::from_str(&built).ok()?;
    let icons = ICONS.iter().filter_map(|icon| {
        Some(json!({
            "src": format!("{base}{}", icon.path),
            "sizes": format!("{0}x{0}", icon.pixels),
            "type": "image/png",
            "purpose": icon.purpose?,
        }))
    });
    manifest.insert("icons".into(), icons.collect());
    for field in ["name", "short_name"] {
        manifest.insert(field.into(), identity.site_name.as_str().into());
    }
    serde_json::to_string(&manifest).ok()
}
