//! The fields of a line of text, written so that no value can pass for another field or line.

use std::fmt::{self, Write};

use tracing::field::{Field, Visit};
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::fmt::FormatFields;
use tracing_subscriber::fmt::format::Writer;

pub struct Fields;

struct Line(String);

impl<'writer> FormatFields<'writer> for Fields {
    fn format_fields<R: RecordFields>(&self, mut out: Writer<'writer>, fields: R) -> fmt::Result {
        let mut line = Line(String::new());
        fields.record(&mut line);
        out.write_str(line.0.trim_start())
    }
}

impl Visit for Line {
    fn record_str(&mut self, field: &Field, value: &str) {
        let is_plain = |letter: char| letter.is_ascii_graphic() && !"\"=\\".contains(letter);
        let _ = match field.name() {
            "message" => {
                write!(self.0, " {}", value.escape_debug().to_string().replace("\\'", "'"))
            }
            name if value.chars().all(is_plain) => write!(self.0, " {name}={value}"),
            name => write!(self.0, " {name}={value:?}"),
        };
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
