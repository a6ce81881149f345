use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use super::patiently;

/// A running `tengen serve` with a data folder of its own. Dropping it kills it.
pub struct Server {
    pub url: String,
    process: Child,
    folder: TempDir,
    wrapper: Vec<String>,
    flags: Vec<String>,
    http: reqwest::Client,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub body: Value,
}

/// The program, free of any settings in the environment of the tests.
pub fn tengen() -> Command {
    tengen_under(&[])
}

/// `wrapper` is a command that ends by becoming the one that follows it.
fn tengen_under(wrapper: &[String]) -> Command {
    let mut words = wrapper.iter().map(String::as_str).chain([env!("CARGO_BIN_EXE_tengen")]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TENGEN_")) {
        command.env_remove(name);
    }
    // Servers that run together would all want the one port.
    command.env("TENGEN_STUN_LISTEN", "off");
    command.kill_on_drop(true);
    command
}

impl Server {
    pub async fn start() -> Server {
        Server::start_with(&["--rate-limits", "off"]).await
    }

    pub async fn start_with(flags: &[&str]) -> Server {
        Server::start_in(tempfile::tempdir().unwrap(), &[], flags).await
    }

    /// With `data` in a folder that has been made ready, and under a command such as `nsenter`.
    pub async fn start_in(folder: TempDir, wrapper: &[&str], flags: &[&str]) -> Server {
        // The tests that run together hold more than the usual 1,024 sockets.
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let [wrapper, flags] =
            [wrapper, flags].map(|words| Vec::from_iter(words.iter().map(ToString::to_string)));
        let (process, url) = launch(folder.path(), &wrapper, &flags).await;
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Server { url, process, folder, wrapper, flags, http }
    }

    /// Sends SIGKILL.
    pub async fn kill(&mut self) {
        self.process.kill().await.unwrap();
    }

    /// Sends SIGTERM.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM").await;
        patiently("the exit", self.process.wait()).await.unwrap()
    }

    pub async fn signal(&self, name: &str) {
        signal(self.pid(), name).await;
    }

    /// Starts again, and does not wait until it serves.
    pub fn begin_restart(&mut self) {
        self.process = spawn(self.folder.path(), &self.wrapper, &self.flags);
    }

    /// Another command of the program, on the same data and under the same wrapper.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = tengen_under(&self.wrapper);
        command.current_dir(self.folder.path()).args(arguments).args(["--data", "data"]);
        command
    }

    pub fn address(&self) -> SocketAddr {
        self.url["http://".len()..].split('/').next().unwrap().parse().unwrap()
    }

    /// Starts again on the same data, at a new port.
    pub async fn restart(&mut self) {
        (self.process, self.url) = launch(self.folder.path(), &self.wrapper, &self.flags).await;
    }

    pub async fn restart_with(&mut self, flags: &[&str]) {
        self.flags = flags.iter().map(ToString::to_string).collect();
        self.restart().await;
    }

    pub fn pid(&self) -> u32 {
        self.process.id().unwrap()
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// A second connection to the database, as another program on the host might open.
    pub async fn database(&self) -> SqliteConnection {
        self.database_in("tengen.db").await
    }

    pub async fn database_in(&self, file: &str) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.data().join(file)).connect().await.unwrap()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn post_from(&self, device: &str, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).header("tengen-device", device).json(&body))
            .await
    }

    pub async fn put_as(&self, token: &str, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, path).bearer_auth(token).json(&body)).await
    }

    pub async fn new_device(&self) -> String {
        self.post("/api/devices", Value::Null).await.created("device")
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Answer {
        let response = patiently("an answer", request.send()).await.unwrap();
        let status = response.status().as_u16();
        Answer { status, body: response.json().await.unwrap_or_default() }
    }

    /// A text field of an answer that must be a 201.
    #[track_caller]
    pub fn created(&self, field: &str) -> String {
        assert_eq!(self.status, 201, "{}", self.body);
        self.body[field].as_str().unwrap().to_owned()
    }

    /// The status and the code of an answer that must be a refusal.
    #[track_caller]
    pub fn refusal(&self) -> (u16, &str) {
        assert!(self.body["message"].as_str().is_some_and(|text| !text.is_empty()), "{self:?}");
        (self.status, self.body["code"].as_str().unwrap())
    }
}

fn spawn(folder: &Path, wrapper: &[String], flags: &[String]) -> Child {
    let log = std::fs::File::options().create(true).append(true).open(folder.join("log"));
    (tengen_under(wrapper).current_dir(folder))
        .args(["serve", "--listen", "127.0.0.1:0", "--data", "data"])
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log.unwrap())
        .spawn()
        .unwrap()
}

async fn launch(folder: &Path, wrapper: &[String], flags: &[String]) -> (Child, String) {
    let mut process = spawn(folder, wrapper, flags);
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let line = patiently("the URL", lines.next_line()).await.unwrap();
    let line = line.unwrap_or_else(|| panic!("{:?}", std::fs::read_to_string(folder.join("log"))));
    (process, line[line.find("http://").unwrap()..].to_owned())
}

pub async fn signal(pid: u32, name: &str) {
    let kill = format!("kill -{name} {pid}");
    assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
}
