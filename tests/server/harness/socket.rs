use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_with_config};

use super::{Room, Server, patiently};

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub welcome: Value,
    sent: u32,
}

impl Socket {
    /// A socket that has not said hello.
    pub async fn open(server: &Server, room: &Room) -> Socket {
        Socket::connect(server, &room.path("/ws")).await
    }

    pub async fn connect(server: &Server, path: &str) -> Socket {
        let connection = TcpStream::connect(server.address()).await.unwrap();
        Socket::over(connection, &format!("{}{path}", server.url)).await.unwrap()
    }

    /// With little room for what is not read, so that the server soon has to wait for it.
    pub async fn narrow(server: &Server, path: &str) -> Socket {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        let connection = socket.connect(server.address()).await.unwrap();
        Socket::over(connection, &format!("{}{path}", server.url)).await.unwrap()
    }

    /// On a connection of the caller's making, to a server that may be going.
    pub async fn over(connection: TcpStream, url: &str) -> Result<Socket, Error> {
        connection.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096).max_frame_size(None);
        let (url, connection) = (url.replacen("http", "ws", 1), MaybeTlsStream::Plain(connection));
        let (stream, _) = client_async_with_config(url, connection, Some(config)).await?;
        Ok(Socket { stream, welcome: Value::Null, sent: 0 })
    }

    /// On Linux, drops every packet that comes for it from now on. Elsewhere it is only not read.
    pub fn vanish(&self) {
        #[cfg(target_os = "linux")]
        if let MaybeTlsStream::Plain(connection) = self.stream.get_ref() {
            let keep_no_bytes = socket2::SockFilter::new(libc::BPF_RET as u16, 0, 0, 0);
            socket2::SockRef::from(connection).attach_filter(&[keep_no_bytes]).unwrap();
        }
    }

    pub async fn send(&mut self, message: Value) {
        self.send_raw(message.to_string()).await;
    }

    pub async fn send_raw(&mut self, message: impl Into<Message>) {
        self.stream.send(message.into()).await.unwrap();
    }

    /// Sends a command under a new id. The next message must be its answer.
    pub async fn command(&mut self, mut command: Value) -> Value {
        self.sent += 1;
        command["id"] = json!(format!("c{}", self.sent));
        self.send(command.clone()).await;
        let answer = self.next().await;
        assert_eq!(answer["id"], command["id"], "{answer}");
        answer
    }

    /// The code with which a command is refused.
    pub async fn refusal_of(&mut self, command: Value) -> String {
        code(&self.command(command).await)
    }

    /// The code of the next message, which must be a refusal.
    pub async fn next_refusal(&mut self) -> String {
        code(&self.next().await)
    }

    pub async fn expect(&mut self, kind: &str) -> Value {
        let message = self.next().await;
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    /// The next message that is not about presence.
    pub async fn next(&mut self) -> Value {
        self.first(|message| message["type"] != "presence").await
    }

    /// Skips to the first presence that fits.
    pub async fn presence(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        self.first(|message| message["type"] == "presence" && fits(message)).await
    }

    pub async fn first(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.receive().await.expect("the socket closed with this code");
            if fits(&message) {
                return message;
            }
        }
    }

    /// Skips to the end of the socket, and gives the close code if there was one.
    pub async fn closed(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.receive().await {
                return code;
            }
        }
    }

    pub async fn receive(&mut self) -> Result<Value, Option<u16>> {
        let receive = async {
            loop {
                match self.stream.next().await {
                    Some(Ok(Message::Text(text))) => {
                        return Ok(serde_json::from_str(&text).unwrap());
                    }
                    Some(Ok(Message::Close(frame))) => return Err(frame.map(|f| f.code.into())),
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err(None),
                }
            }
        };
        patiently("a message", receive).await
    }
}

fn code(message: &Value) -> String {
    assert_eq!(message["type"], "refused", "{message}");
    assert!(message["message"].as_str().is_some_and(|text| !text.is_empty()), "{message}");
    message["code"].as_str().unwrap().to_owned()
}
