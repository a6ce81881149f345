//! What helps two browsers to find a path to each other: this server's STUN, and the host's TURN.

mod settings;
mod stun;
mod turn;

use std::io::ErrorKind;
use std::net::SocketAddr;

use schemars::JsonSchema;
use serde::Serialize;
use tokio::net::UdpSocket;
use ts_rs::TS;

pub use self::settings::IceSettings;
use self::turn::Turn;
use crate::clock;
use crate::rate_limits::RateLimits;
use crate::secret::SecretHash;
use crate::settings::name_of;

pub struct Ice {
    stun_port: Option<u16>,
    stun_urls: Vec<String>,
    turn: Option<Turn>,
}

/// As a browser's `RTCIceServer`.
#[derive(Serialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct IceServer {
    urls: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    credential: Option<String>,
}

impl Ice {
    /// Fails only for wrong settings. Without STUN, peers are relayed more often.
    pub async fn start(
        settings: &IceSettings,
        listening: SocketAddr,
        rate_limits: RateLimits,
    ) -> anyhow::Result<Ice> {
        let (turn, mut stun_port) = (settings.turn()?, None);
        if let Some(address) = settings.stun_address(listening) {
            match UdpSocket::bind(address).await {
                Ok(socket) => {
                    stun_port = Some(socket.local_addr()?.port());
                    tokio::spawn(stun::serve(socket, rate_limits));
                }
                Err(error) => {
                    let cause = match error.kind() {
                        ErrorKind::AddrInUse => "another program uses that port".to_owned(),
                        _ => error.to_string(),
                    };
                    tracing::warn!(
                        port = address.port(),
                        "cannot answer STUN: {cause}. Peers on different networks will be relayed. \
                         Choose another port, or off, with {}.",
                        name_of("--stun-listen")
                    );
                }
            }
        }
        Ok(Ice { stun_port, stun_urls: settings.stun_urls.clone(), turn })
    }

    /// For a page that knows this server as `host`. TURN is for a `player`'s token alone.
    pub fn servers(&self, host: Option<&str>, player: Option<SecretHash>) -> Vec<IceServer> {
        let own = host.zip(self.stun_port).map(|(host, port)| format!("stun:{host}:{port}"));
        let urls = Vec::from_iter(own.into_iter().chain(self.stun_urls.iter().cloned()));
        let stun =
            (!urls.is_empty()).then_some(IceServer { urls, username: None, credential: None });
        let turn = self.turn.as_ref().zip(player);
        let turn = turn.and_then(|(turn, token)| turn.grant(host, token, clock::now_ms()));
        stun.into_iter().chain(turn).collect()
    }
}
