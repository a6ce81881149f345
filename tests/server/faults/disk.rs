//! A disk that can be made to fail for one server.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Output, Stdio};

use rlimit::Resource;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};

use super::report;
use crate::harness::{Server, patiently};

const FLAGS: [&str; 2] = ["--rate-limits", "off"];

pub enum Disk {
    /// A small file system, in a mount namespace that this process holds open.
    Tmpfs(Child),
    /// The usual folder. A limit on the size of the server's files fails its writes.
    Plain,
}

impl Disk {
    /// A file system of its own wherever one can be mounted, which takes no privileges on most
    /// systems. It says which it has.
    pub async fn small() -> (Disk, Server) {
        let folder = tempfile::tempdir().unwrap();
        let mount = "mkdir data && mount -t tmpfs -o size=64m tmpfs data && echo && exec cat";
        let holder = (Command::new("unshare").args(["-Urm", "sh", "-c", mount]))
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn();
        if let Ok(mut holder) = holder
            && holder.stdout.as_mut().unwrap().read_u8().await.is_ok()
        {
            let disk = Disk::Tmpfs(holder);
            if disk.run_inside(&["true"]).await {
                report("the small disk is a tmpfs in a mount namespace");
                let wrapper = disk.wrapper();
                let wrapper = Vec::from_iter(wrapper.iter().map(String::as_str));
                return (disk, Server::start_in(folder, &wrapper, &FLAGS).await);
            }
        }
        report("no mount namespace can be made here, so the small disk is a limit on file size");
        (Disk::Plain, Server::start().await)
    }

    /// The data folder, as the test reaches it.
    pub fn data(&self, server: &Server) -> PathBuf {
        match self {
            Disk::Tmpfs(holder) => format!("/proc/{}/cwd/data", holder.id().unwrap()).into(),
            Disk::Plain => server.data(),
        }
    }

    /// No database can grow.
    pub fn fill(&self, server: &Server) {
        let data = self.data(server);
        if let Disk::Plain = self {
            let size = |name| fs::metadata(data.join(name)).unwrap().len();
            return limit_files(server, size("tengen.db-wal").min(size("archive.db-wal")));
        }
        let mut ballast = File::create(data.join("ballast")).unwrap();
        let error = io::copy(&mut io::repeat(0).take(65 << 20), &mut ballast).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::StorageFull);
    }

    /// Every write to every file fails, the log's too. That is what a server meets when errors turn
    /// its file system read-only, which `mount` refuses to do while files are open for writing.
    pub fn freeze(&self, server: &Server) {
        limit_files(server, 0);
    }

    pub fn mend(&self, server: &Server) {
        let _ = fs::remove_file(self.data(server).join("ballast"));
        limit_files(server, u64::MAX);
    }

    /// Tries to start a server that has been stopped, on a disk that is read-only just for that.
    pub async fn start_read_only(&self, server: &Server) -> Output {
        let serve = server.command(&["serve", "--listen", "127.0.0.1:0"]);
        let before = match self {
            Disk::Tmpfs(_) => "true",
            Disk::Plain => "ulimit -f 0",
        };
        let serve = serve.as_std();
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{before} && exec \"$@\""), "sh"]).kill_on_drop(true);
        command.arg(serve.get_program()).args(serve.get_args());
        command.current_dir(serve.get_current_dir().unwrap());
        self.remount("ro").await;
        let output = patiently("the refusal to start", command.output()).await.unwrap();
        self.remount("rw").await;
        output
    }

    async fn remount(&self, mode: &str) {
        if let Disk::Tmpfs(_) = self {
            assert!(
                self.run_inside(&["mount", "-o", &format!("remount,bind,{mode}"), "data"]).await
            );
        }
    }

    async fn run_inside(&self, words: &[&str]) -> bool {
        let wrapper = self.wrapper();
        let status = Command::new(&wrapper[0]).args(&wrapper[1..]).args(words).status().await;
        status.is_ok_and(|status| status.success())
    }

    fn wrapper(&self) -> Vec<String> {
        let Disk::Tmpfs(holder) = self else { return Vec::new() };
        let words = format!("nsenter -t {} -U -m -w --preserve-credentials", holder.id().unwrap());
        words.split(' ').map(str::to_owned).collect()
    }
}

/// Writes beyond this offset fail, in any file.
pub fn limit_files(server: &Server, bytes: u64) {
    set_limit(server, Resource::FSIZE, bytes);
}

/// Changes a soft limit of the running server, up to its hard one.
pub fn set_limit(server: &Server, resource: Resource, value: u64) {
    let (pid, (mut soft, mut hard)) = (server.pid().cast_signed(), (0, 0));
    rlimit::prlimit(pid, resource, None, Some((&mut soft, &mut hard))).unwrap();
    rlimit::prlimit(pid, resource, Some((value.min(hard), hard)), None).unwrap();
}
