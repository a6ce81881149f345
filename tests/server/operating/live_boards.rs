//! Live boards under the host's commands, and when they are abandoned.

use super::*;
use crate::harness::LiveBoard;

#[tokio::test]
async fn a_board_is_checked_backed_up_and_moderated_while_it_is_watched() {
    let server = Server::start().await;
    let (data, board) = (server.data(), LiveBoard::with(&server, &[40]).await);
    let mut viewer = board.enter(&server, json!({})).await;
    assert_says(&done(&data, &["check"]).await, &["1 study"]);
    let (folder, copy) = new_folder();
    let backup = folder.path().join("backup.tar.gz");
    done(&data, &["backup", backup.to_str().unwrap()]).await;
    done(&copy, &["restore", backup.to_str().unwrap()]).await;
    let restored = board.enter(&serve(folder).await, json!({})).await.welcome;
    assert_eq!(restored, viewer.welcome);

    done(&data, &["remove-name", "Hà", "--yes"]).await;
    let players = &viewer.expect("welcome").await["record"]["info"]["players"];
    assert_eq!(each(players, "name"), json!([null, "Lan"]));
    done(&data, &["remove", &board.id]).await;
    viewer.closed().await;
    assert_eq!(sql(&data.join("archive.db"), "SELECT look FROM live_boards").await, [""; 0]);
}

#[tokio::test]
async fn a_board_is_deleted_once_its_host_has_stayed_away_for_a_month() {
    let mut server = Server::start().await;
    let archive = server.data().join("archive.db");
    let let_days_pass = async |days: u32| {
        let earlier = format!(
            "UPDATE entries SET at = at - {days} * 86400000;
             UPDATE live_boards SET hosted_at = hosted_at - {days} * 86400000;"
        );
        sql(&archive, &earlier).await;
    };
    let (left, hosted) =
        (LiveBoard::with(&server, &[1]).await, LiveBoard::with(&server, &[2]).await);
    let published = LiveBoard::with(&server, &[3]).await;
    let path = |board: &LiveBoard| format!("/api/games/{}", board.id);
    published.host.patch(&server, &path(&published), json!({"published": true})).await;
    let_days_pass(2).await;
    let _sockets = (left.enter(&server, json!({})).await, hosted.enter_as_host(&server).await);
    let lately = "SELECT look FROM live_boards WHERE hosted_at > (unixepoch() - 86400) * 1000";
    eventually("the host's visit", async || sql(&archive, lately).await.len() == 1).await;
    server.kill().await;
    let_days_pass(29).await;

    server.restart().await;
    eventually("the sweep", async || server.log().contains("live boards were deleted")).await;
    for (board, status) in [(&left, 404), (&hosted, 200), (&published, 200)] {
        assert_eq!(server.get(&path(board)).await.status, status);
    }
}
