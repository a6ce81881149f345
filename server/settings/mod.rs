//! The server's settings. Every flag is also a `TENGEN_…` variable.

mod base_path;
mod numbers;
mod secrets;
mod site;
mod strays;
mod variables;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use tengen_room::Visibility;

pub use self::base_path::BasePath;
pub use self::numbers::whole;
pub use self::secrets::secret_setting;
use self::site::SiteSettings;
pub use self::site::{Hosting, Identity};
pub use self::strays::stray_variables;
pub use self::variables::{name_of, read};
use crate::capacity::LimitSettings;
use crate::computer::ComputerSettings;
use crate::exporter::MetricsSettings;
use crate::ice::IceSettings;
use crate::logging::LogSettings;
use crate::rooms::SweepSettings;

pub const DEFAULT_LISTEN: &str = "0.0.0.0:8080";

#[derive(Args)]
pub struct ServeSettings {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, env = "TENGEN_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(default_value = DEFAULT_LISTEN, value_parser = listen_address)]
    pub listen: SocketAddr,

    /// The folder that holds the databases; made if missing
    #[arg(long, env = "TENGEN_DATA", value_name = "DIR", default_value_os_t = data_folder())]
    pub data: PathBuf,

    /// The threads that serve rooms and pages [default: half the cores]
    #[arg(long, env = "TENGEN_SERVING_THREADS", value_name = "COUNT")]
    #[arg(value_parser = whole(1..=256_u16, "threads"))]
    pub serving_threads: Option<u16>,

    #[command(flatten, next_help_heading = "The site")]
    pub site: SiteSettings,

    /// Who may see a room whose creator does not say: unlisted, public or private
    #[arg(long, env = "TENGEN_DEFAULT_VISIBILITY", value_name = "WHO")]
    #[arg(default_value = "unlisted", value_parser = visibility, help_heading = "Rooms")]
    pub default_visibility: Visibility,

    /// How long a player can be away on their turn before the other may claim the game
    #[arg(long, env = "TENGEN_CLAIM_AFTER", value_name = "SECONDS", default_value_t = 600)]
    #[arg(value_parser = whole(1..=86_400_u32, "seconds"), help_heading = "Rooms")]
    pub claim_after: u32,

    #[command(flatten, next_help_heading = "Rooms")]
    pub sweep: SweepSettings,

    #[command(flatten, next_help_heading = "The computer")]
    pub computer: ComputerSettings,

    #[command(flatten, next_help_heading = "Peers and calls")]
    pub ice: IceSettings,

    /// Limits on rates and counts; turn off for load tests
    #[arg(long, env = "TENGEN_RATE_LIMITS", value_name = "on|off", default_value = "on")]
    #[arg(hide_possible_values = true, help_heading = "Limits")]
    pub rate_limits: Switch,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: LimitSettings,

    #[command(flatten, next_help_heading = "Monitoring")]
    pub log: LogSettings,

    #[command(flatten)]
    pub metrics: MetricsSettings,
}

#[derive(Args)]
pub struct DataFolder {
    /// The server's data folder
    #[arg(long, env = "TENGEN_DATA", value_name = "DIR", default_value_os_t = data_folder())]
    pub data: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

/// The user's own data folder, so that the games are found again from any working folder.
fn data_folder() -> PathBuf {
    dirs::data_local_dir().map_or_else(|| "tengen-data".into(), |folder| folder.join("tengen"))
}

pub fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.to_socket_addrs().ok().and_then(|found| found.min());
    address.ok_or("give an address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080")
}

fn visibility(text: &str) -> Result<Visibility, &'static str> {
    Visibility::parse(text).ok_or("give unlisted, public or private")
}
