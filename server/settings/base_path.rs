//! The sub-path under which the site stands.

use std::fmt;

use crate::http;

/// Such as `/club/tengen`, with no slash at its end. It is empty at the root of a host.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BasePath(String);

impl BasePath {
    /// Takes only characters that need no escape in a URL, a header or a page.
    pub fn parse(text: &str) -> Result<BasePath, String> {
        let segments: Vec<_> = text.split('/').filter(|segment| !segment.is_empty()).collect();
        let is_plain = |segment: &&str| {
            !segment.trim_matches('.').is_empty()
                && segment.chars().all(|c| c.is_ascii_alphanumeric() || "-._~".contains(c))
        };
        if !segments.iter().all(is_plain) {
            return Err("give a path of letters, digits and - . _ ~, such as /tengen".to_owned());
        }
        // Else a request could not be told from one whose prefix the proxy has taken off.
        if let Some(first) = segments.first().filter(|first| http::is_own_segment(first)) {
            return Err(format!(
                "/{first} is one of Tengen's own addresses, so begin the path otherwise, such as /tengen"
            ));
        }
        Ok(BasePath(segments.iter().flat_map(|segment| ["/", segment]).collect()))
    }

    pub fn is_root(&self) -> bool {
        self.0.is_empty()
    }

    /// What follows it in a path, which is empty or begins with a slash.
    pub fn strip<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.0).filter(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}

impl fmt::Display for BasePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slashes_are_forgiven() {
        for text in ["/club/go", "club/go/", "//club//go/"] {
            assert_eq!(BasePath::parse(text).unwrap().to_string(), "/club/go");
        }
        assert!(BasePath::parse("/").unwrap().is_root());
    }

    #[test]
    fn what_would_need_an_escape_or_hide_a_route_is_refused() {
        for text in ["/a b", "/\"", "/%41", "/a/..", "/a?b", "/바둑", "/api", "/live/x", "/g"] {
            assert!(BasePath::parse(text).is_err(), "{text}");
        }
        for text in ["/go/api", "/board", "/local", "/s"] {
            assert!(BasePath::parse(text).is_ok(), "{text}");
        }
    }

    #[test]
    fn only_whole_segments_are_stripped() {
        let base = BasePath::parse("/ar").unwrap();
        let stripped = ["/ar/new", "/ar", "/archive"].map(|path| base.strip(path));
        assert_eq!(stripped, [Some("/new"), Some(""), None]);
    }
}
