//! `tengen serve`, from opening the store to a clean stop.

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::capacity::StorageWatch;
use crate::cli::Cli;
use crate::computer::Computers;
use crate::connections::{self, Door};
use crate::exporter::Exporter;
use crate::http::{self, App};
use crate::ice::Ice;
use crate::lobby::Lobby;
use crate::pairings::Pairings;
use crate::positions::Positions;
use crate::rate_limits::RateLimits;
use crate::rooms::Rooms;
use crate::settings::{ServeSettings, name_of};
use crate::store::permissions::absolute;
use crate::studies::Studies;
use crate::{addresses, control, limits, logging, opening, signals};

pub async fn run(settings: ServeSettings) -> anyhow::Result<()> {
    logging::start(&settings.log);
    Cli::stray_variables()?.iter().for_each(|warning| tracing::warn!("{warning}"));
    let hosting = settings.site.check()?;
    if hosting.trusts_strangers() {
        tracing::warn!(
            "{} takes in much of the internet, so visitors can claim any address and escape its \
             limits. Name only your proxy.",
            name_of("--trusted-proxies")
        );
    }
    let host_limits = settings.limits.under(settings.rate_limits);
    let max_connections = connections::possible_connections(host_limits.max_connections);
    let mut stop_signal = pin!(signals::stop().context("cannot listen for signals")?);
    let listener = listen(settings.listen)?;
    let listening = listener.local_addr()?;
    let rate_limits = RateLimits::new(settings.rate_limits, host_limits.people_per_address);
    let ice = Ice::start(&settings.ice, listening, rate_limits.clone()).await?;
    let exporter = Exporter::start(&settings.metrics)?;
    // A migration can take minutes, and is as safe to cut short as any transaction.
    let (store, archive) = tokio::select! {
        opened = opening::open(&settings.data) => opened?,
        () = &mut stop_signal => exit(),
    };
    let positions = Positions::start(archive.clone(), store.folder());
    let storage = StorageWatch::start(&store, &archive, &positions, host_limits.max_storage).await;
    let archivist = tokio::spawn(archive.clone().look_after());
    let studies = Studies::new(archive.clone(), host_limits);
    tokio::spawn(studies.clone().resume());
    let (lobby, publish) = Lobby::new();
    let publisher = tokio::spawn(publish);
    let computers = Computers::new(settings.computer.clone(), store.folder());
    let claim_after_ms = settings.claim_after * 1000;
    let rooms =
        Rooms::new(store.clone(), lobby.clone(), claim_after_ms, host_limits, computers.clone());
    let timekeeper = tokio::spawn(rooms.clone().keep_time());
    let sweeper = tokio::spawn(rooms.clone().sweep_regularly(archive.clone(), settings.sweep));
    let board_sweeper = tokio::spawn(studies.clone().sweep_regularly(settings.sweep));
    let commands = control::listen(control::Services {
        store: store.clone(),
        archive: archive.clone(),
        rooms: rooms.clone(),
        studies: studies.clone(),
    })
    .map(tokio::spawn);
    if let Err(error) = &commands {
        tracing::warn!(%error, "no local socket, so imports and removals need the server stopped");
    }
    let app = Arc::new(App {
        store,
        archive,
        positions,
        rooms,
        computers,
        studies,
        lobby,
        pairings: Pairings::default(),
        ice,
        painters: Arc::new(Semaphore::new(limits::PAINTERS)),
        import_turns: http::ImportTurns::default(),
        default_visibility: settings.default_visibility,
        keep_abandoned_days: settings.sweep.keep_abandoned,
        rate_limits,
        sockets: TaskTracker::new(),
        listening,
        hosting,
        warnings: http::Warnings::default(),
    });
    tokio::spawn(forget_the_idle(app.clone()));

    let stop = CancellationToken::new();
    let door = Door {
        router: http::router(app.clone()),
        rate_limits: app.rate_limits.clone(),
        proxies: app.hosting.proxies.clone(),
        max_connections,
        stop: stop.clone(),
        tasks: app.sockets.clone(),
    };
    tokio::spawn(door.keep(listener));
    if let Some(exporter) = exporter {
        exporter.serve(app.clone(), stop.clone());
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), port = listening.port(), "serving");
    // A closed standard output is no reason not to serve.
    let _ = announce(&app, &settings);

    stop_signal.await;
    tracing::info!("stopping");
    stop.cancel();
    storage.abort();
    commands.iter().for_each(JoinHandle::abort);
    timekeeper.abort();
    sweeper.abort();
    board_sweeper.abort();
    publisher.abort();
    app.pairings.close_all();
    app.sockets.close();
    let drained = async {
        let rooms = async {
            app.rooms.close_all().await;
            app.computers.close().await;
        };
        tokio::join!(rooms, app.studies.close_all(), app.sockets.wait());
    };
    let _ = tokio::time::timeout(limits::SHUTDOWN_WAIT, drained).await;
    archivist.abort();
    tokio::join!(biased; app.positions.close(), app.store.close(), app.archive.close());
    exit()
}

/// Returning would wait for the threads that read a file or merge the index. Neither has work
/// that anyone was told is done.
fn exit() -> ! {
    std::process::exit(0)
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    connections::listen(address).map_err(|error| {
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
    if app.hosting.room_password.is_some() {
        writeln!(out, "New rooms need      the room password")?;
    }
    writeln!(out, "Games are kept in   {}", absolute(&settings.data).display())
}

async fn forget_the_idle(app: Arc<App>) {
    let mut ticks = tokio::time::interval(limits::FORGET_INTERVAL);
    loop {
        ticks.tick().await;
        app.rate_limits.forget_idle_visitors();
        app.pairings.forget_expired();
        app.computers.forget_idle();
    }
}
