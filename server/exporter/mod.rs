//! Prometheus metrics, on an address of their own so that they are never public by accident.

mod readings;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::http::header;
use axum::routing::get;
use clap::Args;
use metrics_exporter_prometheus::PrometheusHandle;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::connections::{self, Door};
use crate::http::App;
use crate::monitoring::{self, catalogue};
use crate::rate_limits::RateLimits;
use crate::settings::{Switch, listen_address, name_of};

/// Enough for a few scrapers, and too few to take the files that players need.
const CONNECTIONS: usize = 8;
/// How often the histograms' samples are folded into their buckets, which bounds their memory.
const UPKEEP: Duration = Duration::from_secs(5);
const MEDIA_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

#[derive(Args)]
pub struct MetricsSettings {
    /// Serves Prometheus metrics at /metrics on this address, to anyone who can reach it
    #[arg(long, env = "TENGEN_METRICS_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(value_parser = listen_address)]
    pub metrics_listen: Option<SocketAddr>,
}

/// Metrics that are being counted, and are not yet served.
pub struct Exporter {
    listener: TcpListener,
    handle: PrometheusHandle,
}

impl Exporter {
    /// None unless the host has asked for metrics.
    pub fn start(settings: &MetricsSettings) -> anyhow::Result<Option<Exporter>> {
        let Some(address) = settings.metrics_listen else { return Ok(None) };
        let listener = connections::listen(address).map_err(|error| {
            let setting = name_of("--metrics-listen");
            anyhow::anyhow!("cannot listen on {address}: {error}. Choose another with {setting}.")
        })?;
        let handle = catalogue::install().context("cannot set up the metrics")?;
        monitoring::start_at_zero();
        readings::take_at_start();
        tracing::info!(port = listener.local_addr()?.port(), "metrics are at /metrics");
        Ok(Some(Exporter { listener, handle }))
    }

    pub fn serve(self, app: Arc<App>, stop: CancellationToken) {
        let Exporter { listener, handle } = self;
        tokio::spawn(keep_up(handle.clone()));
        let scrape = async move || {
            readings::take(&app).await;
            ([(header::CONTENT_TYPE, MEDIA_TYPE)], handle.render())
        };
        let door = Door {
            router: Router::new().route("/metrics", get(scrape)),
            rate_limits: RateLimits::new(Switch::Off, 1),
            proxies: Default::default(),
            max_connections: CONNECTIONS,
            stop,
            tasks: Default::default(),
        };
        tokio::spawn(door.keep(listener));
    }
}

async fn keep_up(handle: PrometheusHandle) {
    loop {
        tokio::time::sleep(UPKEEP).await;
        handle.run_upkeep();
    }
}
