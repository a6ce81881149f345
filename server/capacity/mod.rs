//! How much the whole server takes on.

mod settings;
mod storage;

pub use self::settings::LimitSettings;
pub use self::storage::StorageWatch;
