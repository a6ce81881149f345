//! Where the site stands, what it is called, and who may make rooms on it.

use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use tengen_room::{Code, NAME_MAX_CHARS, Name, one_line};
use url::Url;

use super::{BasePath, name_of, secret_setting};
use crate::connections::forwarded::TrustedProxies;
use crate::limits;
use crate::room_password::RoomPassword;

/// That of `fc00::/7`.
const WIDEST_PRIVATE_PREFIX: u8 = 7;

#[derive(Args)]
pub struct SiteSettings {
    /// The address at which others reach this server, for links; it may have a path
    #[arg(long, env = "TENGEN_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<PublicUrl>,

    /// The sub-path under which a proxy serves this site, such as /tengen
    #[arg(long, env = "TENGEN_BASE_PATH", value_name = "PATH", value_parser = BasePath::parse)]
    base_path: Option<BasePath>,

    /// Addresses and ranges of the proxies whose X-Forwarded headers are believed, with commas
    #[arg(long, env = "TENGEN_TRUSTED_PROXIES", value_name = "RANGES", value_parser = proxies)]
    trusted_proxies: Option<TrustedProxies>,

    #[command(flatten)]
    identity: Identity,

    /// How visitors can reach you, as plain text for the privacy page
    #[arg(long, env = "TENGEN_CONTACT", value_name = "TEXT", value_parser = contact)]
    contact: Option<String>,

    /// A password for creating rooms and pairings, and for publishing imports and studies
    #[arg(long, env = "TENGEN_ROOM_PASSWORD", value_name = "PASSWORD", hide_env_values = true)]
    #[arg(allow_hyphen_values = true)]
    room_password: Option<String>,

    /// A file that holds that password, such as a Docker secret
    #[arg(long, env = "TENGEN_ROOM_PASSWORD_FILE", value_name = "FILE")]
    room_password_file: Option<PathBuf>,
}

/// What a static site has too.
#[derive(Args, Clone)]
pub struct Identity {
    /// The name in the top bar, the tab's title, link previews and the installed app
    #[arg(long, env = "TENGEN_SITE_NAME", value_name = "NAME")]
    #[arg(default_value = "Tengen", value_parser = site_name)]
    pub site_name: Name,

    /// The language for a visitor whose browser asks for none of these
    #[arg(long, env = "TENGEN_DEFAULT_LANGUAGE", value_name = "en|vi|ko", default_value = "en")]
    #[arg(hide_possible_values = true, ignore_case = true)]
    pub default_language: Language,
}

/// Those settings, once they are known to agree.
pub struct Hosting {
    /// The scheme, host and port of the public URL.
    pub public_origin: Option<String>,
    pub base_path: BasePath,
    pub proxies: TrustedProxies,
    pub identity: Identity,
    pub contact: Option<String>,
    pub room_password: Option<RoomPassword>,
}

/// A language that the client speaks.
#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    En,
    Vi,
    Ko,
}

#[derive(Clone)]
struct PublicUrl {
    origin: String,
    path: BasePath,
}

impl SiteSettings {
    pub fn check(&self) -> anyhow::Result<Hosting> {
        Ok(Hosting {
            public_origin: self.public_url.as_ref().map(|url| url.origin.clone()),
            base_path: self.base_path()?,
            proxies: self.trusted_proxies.clone().unwrap_or_default(),
            identity: self.identity.clone(),
            contact: self.contact.clone(),
            room_password: self.room_password()?,
        })
    }

    fn base_path(&self) -> anyhow::Result<BasePath> {
        let of_url = self.public_url.as_ref().map(|url| &url.path).filter(|path| !path.is_root());
        match (of_url, &self.base_path) {
            (Some(of_url), Some(given)) if of_url != given => {
                let [url, base] = ["--public-url", "--base-path"].map(name_of);
                bail!(
                    "{url} has the path {of_url}/, but {base} is {given}/. Make them the same, or \
                     leave out {base}."
                )
            }
            (of_url, given) => Ok(of_url.or(given.as_ref()).cloned().unwrap_or_default()),
        }
    }

    fn room_password(&self) -> anyhow::Result<Option<RoomPassword>> {
        let (typed, file) = (self.room_password.as_deref(), self.room_password_file.as_deref());
        let Some((name, text)) = secret_setting("--room-password", typed, file)? else {
            return Ok(None);
        };
        RoomPassword::parse(&text).map(Some).ok_or_else(|| {
            anyhow!(
                "{name} must give one line of 1 to {} characters. Leave it out to let anyone \
                 create rooms.",
                limits::PASSWORD_CHARS
            )
        })
    }
}

impl Hosting {
    /// Whether a trusted range is wider than any private network or provider of proxies has.
    pub fn trusts_strangers(&self) -> bool {
        self.proxies.0.iter().any(|range| range.prefix_len() < WIDEST_PRIVATE_PREFIX)
    }

    /// With the base path, and no slash at its end.
    pub fn public_url(&self) -> Option<String> {
        self.public_origin.as_ref().map(|origin| format!("{origin}{}", self.base_path))
    }
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Vi => "vi",
            Language::Ko => "ko",
        }
    }
}

fn public_url(text: &str) -> Result<PublicUrl, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.as_str() == url.origin().ascii_serialization() + url.path())
        .ok_or("give a scheme, a host and at most a path, such as https://example.org/tengen")?;
    Ok(PublicUrl { origin: url.origin().ascii_serialization(), path: BasePath::parse(url.path())? })
}

fn proxies(text: &str) -> Result<TrustedProxies, String> {
    let range = |word: &str| {
        let one = word.parse().map(|address: IpAddr| IpNet::from(address.to_canonical()));
        one.or_else(|_| word.parse()).map_err(|_| {
            format!("{word} is no address or range; give some such as 127.0.0.1,172.16.0.0/12,::1")
        })
    };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.map(range).collect::<Result<_, _>>().map(TrustedProxies)
}

fn site_name(text: &str) -> Result<Name, String> {
    let name = Name::parse(text).ok().flatten();
    name.ok_or_else(|| format!("give one line of 1 to {NAME_MAX_CHARS} characters"))
}

fn contact(text: &str) -> Result<String, String> {
    let most = limits::CONTACT_CHARS;
    let line = one_line(text, "A contact", most, Code::BadMessage).ok().flatten();
    line.ok_or_else(|| format!("give one line of 1 to {most} characters"))
}
