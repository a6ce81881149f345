//! A panic as one line of the log, in the span of the room or the request that it ends.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::PanicHookInfo;

use crate::monitoring;

pub fn log(panic: &PanicHookInfo) {
    let (literal, formatted) =
        (panic.payload().downcast_ref::<&str>(), panic.payload().downcast_ref::<String>());
    let cause = literal.copied().or(formatted.map(|message| before_quotation(message)));
    let at = panic.location().map(ToString::to_string);
    // Only if RUST_BACKTRACE asks for one.
    let backtrace = Some(Backtrace::capture())
        .filter(|backtrace| backtrace.status() == BacktraceStatus::Captured)
        .map(|backtrace| backtrace.to_string());
    tracing::error!(cause, at, backtrace, "panicked");
    monitoring::panicked();
}

/// A message that was formatted may quote what a visitor sent, as that of a bad slice does.
fn before_quotation(message: &str) -> &str {
    message.split(['"', '`']).next().unwrap_or_default().trim_end()
}

#[test]
fn the_text_that_a_panic_quotes_is_left_out() {
    let name = std::hint::black_box("Nguyễn");
    let sliced = std::panic::catch_unwind(|| &name[..5]).unwrap_err();
    let compared = std::panic::catch_unwind(|| panic!("no seat for {name:?}")).unwrap_err();
    let [sliced, compared] = [&sliced, &compared]
        .map(|payload| before_quotation(payload.downcast_ref::<String>().unwrap()));
    assert!(sliced.contains("is not a char boundary") && !sliced.contains("Nguy"), "{sliced}");
    assert_eq!(compared, "no seat for");
}
