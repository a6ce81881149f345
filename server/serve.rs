//! `tengen serve`, from opening the store to a clean stop.

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, oneshot};
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;

use crate::archive::Archive;
use crate::cli::Cli;
use crate::http::{self, App};
use crate::lobby::Lobby;
use crate::positions::Positions;
use crate::rate_limits::RateLimits;
use crate::rooms::Rooms;
use crate::settings::{ServeSettings, name_of};
use crate::store::Store;
use crate::studies::Studies;
use crate::{addresses, control, limits, logging};

pub async fn run(settings: ServeSettings) -> anyhow::Result<()> {
    logging::start(&settings.log);
    Cli::stray_variables().iter().for_each(|warning| tracing::warn!("{warning}"));
    let hosting = settings.site.check()?;
    // Each socket is an open file, and the usual soft limit is only 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let stop_signal = stop_signal().context("cannot listen for signals")?;
    let listener = listen(settings.listen).await?;
    let listening = listener.local_addr()?;
    let store = Store::open(&settings.data).await?;
    let archive = Archive::open(store.clone()).await?;
    let archivist = tokio::spawn(archive.clone().take_in_played_games());
    let positions = Positions::start(archive.clone(), store.folder());
    let studies = Studies::new(archive.clone());
    tokio::spawn(studies.clone().resume());
    let commands = control::listen(store.folder(), archive.clone()).map(tokio::spawn);
    if let Err(error) = &commands {
        tracing::warn!(%error, "no local socket, so import and export need the server stopped");
    }
    let (lobby, publish) = Lobby::new();
    let publisher = tokio::spawn(publish);
    let rooms = Rooms::new(store.clone(), lobby.clone(), settings.claim_after * 1000);
    let timekeeper = tokio::spawn(rooms.clone().keep_time());
    let app = Arc::new(App {
        store,
        archive,
        positions,
        rooms,
        studies,
        lobby,
        painters: Arc::new(Semaphore::new(limits::PAINTERS)),
        import_turns: http::ImportTurns::default(),
        default_visibility: settings.default_visibility,
        rate_limits: RateLimits::new(settings.rate_limits),
        sockets: TaskTracker::new(),
        listening,
        hosting,
        warnings: http::Warnings::default(),
    });
    tokio::spawn(forget_idle_visitors(app.rate_limits.clone()));

    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let service = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
    let (stop, stopping) = oneshot::channel::<()>();
    let server = axum::serve(listener, service).with_graceful_shutdown(async {
        let _ = stopping.await;
    });
    let server = tokio::spawn(server.into_future());
    // A closed standard output is no reason not to serve.
    let _ = announce(&app, &settings);

    stop_signal.await;
    tracing::info!("stopping");
    drop(stop);
    app.positions.stop();
    commands.iter().for_each(JoinHandle::abort);
    timekeeper.abort();
    publisher.abort();
    app.sockets.close();
    let drained = async {
        app.rooms.close_all().await;
        app.studies.close_all().await;
        let _ = tokio::join!(server, app.sockets.wait());
    };
    let _ = tokio::time::timeout(limits::SHUTDOWN_WAIT, drained).await;
    archivist.abort();
    tokio::join!(app.store.close(), app.archive.close());
    Ok(())
}

async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "another program uses that port".to_owned(),
            _ => error.to_string(),
        };
        anyhow!("cannot listen on {address}: {cause}. Choose another with {}.", name_of("--listen"))
    })
}

fn announce(app: &App, settings: &ServeSettings) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let base = &app.hosting.base_path;
    writeln!(out, "Tengen is ready at  {}{base}", addresses::local_url(app.listening))?;
    let caveat =
        if addresses::in_container() { " (a container's, so not for invites)" } else { "" };
    for url in addresses::lan_urls(app.listening) {
        writeln!(out, "On this network     {url}{base}{caveat}")?;
    }
    if let Some(url) = app.hosting.public_url() {
        writeln!(out, "Invite links use    {url}")?;
    }
    writeln!(out, "Games are kept in   {}", settings.data.display())
}

async fn forget_idle_visitors(rate_limits: RateLimits) {
    let mut ticks = tokio::time::interval(Duration::from_secs(60));
    loop {
        ticks.tick().await;
        rate_limits.forget_idle_visitors();
    }
}

/// Starts listening at once, so that a signal sent during start-up is not lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
