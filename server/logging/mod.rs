//! The log, on standard error: one line for each event, as text or as JSON.
//!
//! Nothing that a visitor sent may be logged, nor any secret, id, name or address. A room or a
//! study is known by its key in the database, which opens nothing.

mod panics;
mod text;

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use tracing::Subscriber;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::{self, MakeWriter};
use tracing_subscriber::prelude::*;

#[derive(Args)]
pub struct LogSettings {
    /// How much to log on standard error: off, error, warn, info, debug or trace
    #[arg(long, env = "TENGEN_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,

    /// Whether the log is lines of text, or a JSON object on each line
    #[arg(long, env = "TENGEN_LOG_FORMAT", value_name = "text|json", default_value = "text")]
    #[arg(hide_possible_values = true)]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl LogSettings {
    /// For a command other than `serve`.
    pub const WARNINGS: LogSettings =
        LogSettings { log: LevelFilter::WARN, log_format: LogFormat::Text };
}

pub fn start(settings: &LogSettings) {
    subscriber(settings, io::stderr, io::stderr().is_terminal()).init();
    std::panic::set_hook(Box::new(panics::log));
}

/// Says why the program is about to exit, at any level and whether or not the log has started.
pub fn failure(log_format: LogFormat, message: &str) {
    match log_format {
        LogFormat::Text => eprintln!("tengen: {message}"),
        LogFormat::Json => {
            let settings = LogSettings { log: LevelFilter::ERROR, log_format };
            let subscriber = subscriber(&settings, io::stderr, false);
            tracing::subscriber::with_default(subscriber, || tracing::error!("{message}"));
        }
    }
}

/// The level applies to this program. The libraries are held to warnings, because at `trace` they
/// would log whole messages, tokens included.
fn subscriber<W>(settings: &LogSettings, writer: W, in_colour: bool) -> impl Subscriber + use<W>
where
    W: for<'a> MakeWriter<'a> + Send + Sync + 'static,
{
    let level = settings.log;
    let targets = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        // It warns of every malformed packet, which anyone can send.
        .with_target("stun_types", LevelFilter::OFF)
        .with_target("tengen", level);
    // A full disk or a closed pipe loses lines, and must not stop whatever was logging.
    let lines = fmt::layer().with_writer(writer).log_internal_errors(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.with_ansi(in_colour).fmt_fields(text::Fields).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(targets)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    const FORGERY: &str = "x\r\n2030-01-01T00:00:00Z ERROR \u{1b}[2J\u{2028}\u{202e}\" level=\"y";

    fn logged(log_format: LogFormat) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        let settings = LogSettings { log: LevelFilter::INFO, log_format };
        let subscriber = subscriber(&settings, file.reopen().unwrap(), false);
        tracing::subscriber::with_default(subscriber, || {
            let _span = tracing::error_span!("room", within = %FORGERY).entered();
            tracing::warn!(shown = %FORGERY, plain = FORGERY, count = 3, "said {FORGERY}");
        });
        std::fs::read_to_string(file.path()).unwrap()
    }

    #[test]
    fn no_text_can_forge_a_line_or_a_field_of_text() {
        let log = logged(LogFormat::Text);
        let line = log.strip_suffix('\n').unwrap();
        assert!(line.chars().all(|letter| letter == ' ' || letter.is_ascii_graphic()), "{line}");
        assert!(line.ends_with(&format!("shown={FORGERY:?} plain={FORGERY:?} count=3")), "{line}");
        assert!(line.contains(&format!("room{{within={FORGERY:?}}}")), "{line}");
    }

    #[test]
    fn no_text_can_forge_a_line_or_a_field_of_json() {
        let log = logged(LogFormat::Json);
        assert_eq!(log.lines().count(), 1);
        let line: Value = serde_json::from_str(&log).unwrap();
        assert_eq!((&line["level"], &line["count"]), (&"WARN".into(), &3.into()));
        assert_eq!([&line["shown"], &line["plain"], &line["span"]["within"]], [FORGERY; 3]);
    }
}
