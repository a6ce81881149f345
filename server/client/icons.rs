//! The installed app's icons, painted from the page's own.

use std::sync::OnceLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// Its stone lies within the circle that every mask leaves.
const DRAWING: &str = include_str!("../../client-web/src/shell/icon.svg");
const ROUND_CORNERS: &str = " rx=\"7\"";

pub static ICONS: [Icon; 5] = [
    Icon::new("icons/any-192.png", 192, Some("any")),
    Icon::new("icons/any-512.png", 512, Some("any")),
    Icon::new("icons/maskable-192.png", 192, Some("maskable")),
    Icon::new("icons/maskable-512.png", 512, Some("maskable")),
    Icon::new("icons/apple-180.png", 180, None),
];

pub struct Icon {
    pub path: &'static str,
    pub pixels: u32,
    /// As the manifest says it. Apple's icon is named by the page instead.
    pub purpose: Option<&'static str>,
    painted: OnceLock<Option<Vec<u8>>>,
}

impl Icon {
    const fn new(path: &'static str, pixels: u32, purpose: Option<&'static str>) -> Icon {
        Icon { path, pixels, purpose, painted: OnceLock::new() }
    }

    pub fn png(&self) -> Option<&[u8]> {
        self.painted.get_or_init(|| self.paint()).as_deref()
    }

    fn paint(&self) -> Option<Vec<u8>> {
        // The system cuts the others to a shape of its own, so they fill their square.
        let is_cut = self.purpose != Some("any");
        let svg = if is_cut { &DRAWING.replace(ROUND_CORNERS, "") } else { DRAWING };
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok()?;
        let mut image = Pixmap::new(self.pixels, self.pixels)?;
        let scale = self.pixels as f32 / tree.size().width();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut image.as_mut());
        image.encode_png().ok()
    }
}
