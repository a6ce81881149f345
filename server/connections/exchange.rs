//! HTTP on one connection, until it closes or becomes a socket.

use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use futures_util::{FutureExt, TryFutureExt};
use hyper::body::{Body, Incoming};
use hyper::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tengen_room::{Code, Refusal};
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::{Notify, OwnedSemaphorePermit};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::stream::{Progress, Watched};
use crate::limits;

pub struct Exchange {
    pub router: Router,
    pub peer: SocketAddr,
    pub place: OwnedSemaphorePermit,
    pub stop: CancellationToken,
    pub crowded: Arc<Notify>,
}

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

impl Exchange {
    /// Gives a connection for which there is no place a moment to hear that.
    pub async fn refuse(self, stream: impl Stream) {
        let _ = timeout(limits::REFUSAL_WAIT, self.serve(stream)).await;
    }

    pub async fn serve(self, stream: impl Stream) {
        let Exchange { router, peer, place, stop, crowded } = self;
        let progress = Arc::new(Progress::default());
        let (router, told) = (TowerToHyperService::new(router), progress.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            told.head_came();
            let (told, has_body) = (told.clone(), !request.body().is_end_stream());
            router.call(request).inspect(move |_| told.answered()).map_ok(move |mut answer| {
                // A body that is refused unread ends the connection. Unless the client is told, it
                // may send its next request there.
                if has_body && answer.status().as_u16() >= 400 {
                    answer.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                }
                answer
            })
        });
        // hyper's time for a head runs from the last answer, so it serves as the idle time.
        let mut connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::KEEP_ALIVE)
            .max_buf_size(limits::HEAD_BYTES)
            .serve_connection(TokioIo::new(Watched::new(stream, progress.clone(), place)), service)
            .with_upgrades();

        let mut head_due = pin!(sleep(limits::REQUEST_WAIT));
        let (mut stopping, mut is_timed, mut is_last) = (pin!(stop.cancelled()), true, false);
        let is_late = loop {
            let should_end = tokio::select! {
                biased;
                _ = &mut connection => break false,
                () = progress.head_begun() => {
                    head_due.as_mut().reset(Instant::now() + limits::REQUEST_WAIT);
                    is_timed = true;
                    false
                }
                () = &mut head_due, if is_timed => {
                    if progress.awaits_head() {
                        break true;
                    }
                    is_timed = false;
                    false
                }
                () = &mut stopping, if !is_last => true,
                () = crowded.notified(), if !is_last => progress.is_idle(),
            };
            if should_end {
                is_last = true;
                Pin::new(&mut connection).graceful_shutdown();
            }
        };
        let Some(http1::Parts { io, read_buf, .. }) = connection.into_parts() else { return };
        // Browsers open connections that they never use, and those need no answer.
        let last_words = (is_late && !read_buf.is_empty()).then(late_head);
        if !is_last {
            let _ = timeout(limits::CLOSE_WAIT, part(io.into_inner(), last_words)).await;
        }
    }
}

/// To close with input unread would reset the connection, and could lose the answer.
async fn part(mut stream: impl Stream, last_words: Option<String>) -> io::Result<u64> {
    stream.write_all(last_words.unwrap_or_default().as_bytes()).await?;
    stream.shutdown().await?;
    io::copy(&mut stream, &mut io::sink()).await
}

/// hyper can only answer a request that it has read.
fn late_head() -> String {
    let message = format!("A request's head must arrive within {:?}.", limits::REQUEST_WAIT);
    let body = serde_json::to_string(&Refusal::new(Code::TooSlow, message));
    let body = body.expect("a refusal is plain data");
    format!(
        "HTTP/1.1 408 Request Timeout\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    )
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::routing::get;
    use tokio::io::{AsyncReadExt, DuplexStream};
    use tokio::sync::Semaphore;

    use super::*;

    /// A client's end, and the count of free places, which is 1 once the server has let go.
    fn connect() -> (DuplexStream, Arc<Semaphore>) {
        let places = Arc::new(Semaphore::new(1));
        let router = Router::new()
            .route("/short", get(async || "short"))
            .route("/long", get(async || "x".repeat(100_000)))
            .route("/slow", get(|| sleep(Duration::from_secs(200)).map(|()| "slow")));
        let exchange = Exchange {
            router,
            peer: ([192, 0, 2, 1], 1).into(),
            place: places.clone().try_acquire_owned().unwrap(),
            stop: CancellationToken::new(),
            crowded: Arc::default(),
        };
        let (client, server) = io::duplex(1000);
        tokio::spawn(exchange.serve(server));
        (client, places)
    }

    async fn ask(client: &mut DuplexStream, path: &str) {
        client.write_all(format!("GET {path} HTTP/1.1\r\n\r\n").as_bytes()).await.unwrap();
    }

    /// All that comes until the server closes, and after how many seconds it does.
    async fn rest(mut client: DuplexStream) -> (String, u64) {
        let (began, mut text) = (Instant::now(), String::new());
        client.read_to_string(&mut text).await.unwrap();
        (text, began.elapsed().as_secs())
    }

    #[tokio::test(start_paused = true)]
    async fn an_idle_connection_is_kept_for_longer_than_an_unused_one() {
        assert_eq!(rest(connect().0).await, (String::new(), 10));
        let (mut client, _) = connect();
        ask(&mut client, "/short").await;
        let (text, seconds) = rest(client).await;
        assert_eq!((text.ends_with("short"), seconds), (true, 75));
    }

    #[tokio::test(start_paused = true)]
    async fn a_later_head_has_ten_seconds_from_its_first_byte_however_it_trickles() {
        let (mut client, _) = connect();
        ask(&mut client, "/short").await;
        for (pause, piece) in [(60, "GET /sh"), (4, "ort HT"), (4, "TP/1.1")] {
            sleep(Duration::from_secs(pause)).await;
            client.write_all(piece.as_bytes()).await.unwrap();
        }
        let (text, seconds) = rest(client).await;
        assert!(text.contains("shortHTTP/1.1 408") && text.contains("too_slow"), "{text}");
        assert_eq!(seconds, 2);
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_that_leaves_a_body_unread_says_that_the_connection_ends() {
        let (mut client, _) = connect();
        client.write_all(b"POST /short HTTP/1.1\r\nContent-Length: 9\r\n\r\n").await.unwrap();
        let (text, seconds) = rest(client).await;
        assert!(text.starts_with("HTTP/1.1 405") && text.contains("connection: close"), "{text}");
        assert_eq!(seconds, 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_answer_is_waited_for() {
        let (mut client, _) = connect();
        ask(&mut client, "/slow").await;
        assert!(rest(client).await.0.ends_with("slow"));
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_is_served_and_one_who_stops_is_let_go() {
        let (mut client, places) = connect();
        ask(&mut client, "/long").await;
        for _ in 0..10 {
            sleep(Duration::from_secs(50)).await;
            client.read_exact(&mut [0; 1000]).await.unwrap();
        }
        let began = Instant::now();
        drop(timeout(Duration::from_secs(600), places.acquire()).await.unwrap());
        assert!((60..=61).contains(&began.elapsed().as_secs()));
    }
}
