//! Black-box tests of the real program, through its command line, its routes and its sockets.
#![allow(clippy::unwrap_used)]

mod access;
mod archive;
mod archive_commands;
mod bad_input;
mod capacity;
mod chat;
mod classroom;
mod clocks;
mod command_line;
mod connections;
mod durability;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod from_a_position;
mod go;
mod harness;
mod hosting;
mod ice;
mod import_reports;
mod imports;
mod installing;
mod live_boards;
mod logs;
mod metrics;
mod openapi;
mod operating;
mod pages;
mod pairings;
mod play;
mod positions;
mod privacy;
mod proxies;
mod rate_limits;
mod review_calls;
mod room_password;
mod search;
mod seat_requests;
mod seats;
mod settings;
mod setups;
mod silence;
mod static_site;
mod studies;
mod watching;
