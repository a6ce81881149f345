use std::net::IpAddr;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};

use super::{Answer, Server, patiently};

/// A connection on which a test writes HTTP by hand.
pub struct Raw(BufReader<TcpStream>);

impl Raw {
    pub async fn open(server: &Server) -> Raw {
        Raw(BufReader::new(TcpStream::connect(server.address()).await.unwrap()))
    }

    /// From another of loopback's addresses.
    pub async fn open_from(server: &Server, address: IpAddr) -> Raw {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((address, 0).into()).unwrap();
        Raw(BufReader::new(socket.connect(server.address()).await.unwrap()))
    }

    pub async fn send(&mut self, text: &str) {
        self.0.write_all(text.as_bytes()).await.unwrap();
    }

    pub async fn get(&mut self, path: &str) -> Answer {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n")).await;
        self.answer().await
    }

    /// One that gives its length.
    pub async fn answer(&mut self) -> Answer {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let read = patiently("an answer", self.0.read_line(&mut head)).await.unwrap();
            assert!(read > 0, "closed after {head:?}");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body).await.unwrap();
        let body = serde_json::from_slice(&body).unwrap_or_default();
        Answer { status: head["HTTP/1.1 ".len()..][..3].parse().unwrap(), body }
    }

    /// Waits for the server to close it, and gives what came before.
    pub async fn rest(&mut self) -> Vec<u8> {
        let mut rest = Vec::new();
        let _ = patiently("the close", self.0.read_to_end(&mut rest)).await;
        rest
    }
}
