//! How much memory a study takes, for whoever must bound that.

use std::io;

use serde::Serialize;

use super::{Edit, Study};

/// What a node takes in memory besides as much as its JSON, and the JSON of a bare one.
const NODE_BYTES: usize = 140;
const BARE_NODE_JSON_BYTES: usize = 32;

impl Study {
    /// About how much memory it takes, with the deletions that can be undone.
    pub fn weight(&self) -> usize {
        let trash = json_bytes(&self.trash) * (1 + NODE_BYTES / BARE_NODE_JSON_BYTES);
        self.record.tree.nodes().count() * NODE_BYTES + json_bytes(&self.record) + trash
    }

    /// The most that an edit adds to [`Study::weight`], if it adds anything.
    pub fn growth(edit: &Edit) -> Option<usize> {
        match edit {
            Edit::Added { .. } => Some(NODE_BYTES + json_bytes(edit)),
            Edit::Commented { text, .. } if !text.is_empty() => Some(json_bytes(edit)),
            Edit::Marked { mark: Some(_), .. } => Some(json_bytes(edit)),
            _ => None,
        }
    }
}

fn json_bytes(value: &impl Serialize) -> usize {
    struct Counter(usize);

    impl io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut counter = Counter(0);
    serde_json::to_writer(&mut counter, value).expect("a study is plain data");
    counter.0
}
