//! The host's commands on the imported archive, beside a game that is being played.

use std::time::Instant;

use crate::harness::{Server, tengen};
use crate::import::while_playing;

pub async fn measure(server: &Server) {
    let (folder, data) = (tempfile::tempdir().unwrap(), server.data());
    let newest = server.get("/api/games?limit=1").await.body["games"][0]["id"].take();
    let commands: [&[&str]; 6] = [
        &["backup", "backup.tar.gz"],
        &["restore", "backup.tar.gz", "--data", "restored"],
        &["check"],
        &["remove", newest.as_str().unwrap()],
        &["remove-name", "Lucía", "--yes"],
        &["compact"],
    ];
    println!();
    for arguments in commands {
        let mut command = tengen();
        command.current_dir(folder.path()).env("TENGEN_DATA", &data).args(arguments);
        let run = async {
            let start = Instant::now();
            (command.output().await.unwrap(), start.elapsed().as_secs_f64())
        };
        let ((output, seconds), moves) = while_playing(server, run).await;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        print!("{}: {seconds:.1} s", arguments[0]);
        if moves.count() > 0 {
            let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| moves.quantile(share));
            print!(
                "; {} moves: median {median:.1}, p99 {high:.1}, worst {worst:.1} ms",
                moves.count()
            );
        }
        println!("\n{}", String::from_utf8_lossy(&output.stdout));
    }
}
