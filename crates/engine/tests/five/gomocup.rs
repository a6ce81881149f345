use std::io::Cursor;

use tengen_engine::gomocup::{Settings, serve};

/// What the engine answers to some lines after `START 15`, without its messages.
fn answers(lines: &str) -> Vec<String> {
    let said = transcript(
        format!("START 15\nINFO max_node 500\nINFO timeout_turn 60000\n{lines}").into_bytes(),
    );
    said.into_iter().filter(|line| !line.starts_with("MESSAGE")).skip(1).collect()
}

fn transcript(input: Vec<u8>) -> Vec<String> {
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output, Settings::default()).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn spot(answer: &str) -> [i32; 2] {
    <[&str; 2]>::from(answer.split_once(',').unwrap()).map(|number| number.parse().unwrap())
}

#[test]
fn a_game_is_begun_played_taken_back_and_restarted() {
    let said = answers(
        "BEGIN\r\n\r\nturn 7,7\r\nTAKEBACK 7,7\r\nPLAY 3,3\r\nRESTART\r\nBEGIN\r\nEND\r\nBEGIN\r\n",
    );
    assert_eq!(said, ["7,7", "ERROR 7,7 is not free", "OK", "3,3", "OK", "7,7"]);
}

#[test]
fn the_engine_is_one_and_walls_are_three() {
    let four = "1,0,2\n2,0,2\n3,0,2\n4,0,2\n9,9,1\n12,9,1\n9,12,1\n";
    assert_eq!(answers(&format!("BOARD\n{four}0,0,3\nDONE\n")), ["5,0"]);
    assert_eq!(answers(&format!("BOARD\n{four}5,0,3\nDONE\n")), ["0,0"]);
    let mine =
        "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n3,9,2\n6,9,2\n9,9,2\n12,9,2\nDONE\n";
    assert_eq!(answers(mine), ["3,0"]);
    assert_ne!(answers(&format!("INFO rule 1\n{mine}")), ["3,0"]);
}

#[test]
fn lines_follow_the_torus_and_portals() {
    let four = "BOARD\n13,0,1\n14,0,1\n0,0,1\n1,0,1\n12,0,2\n5,5,2\n8,8,2\n11,5,2\nDONE\n";
    assert_eq!(answers(&format!("INFO torus 1\n{four}")), ["2,0"]);
    assert_eq!(answers(&format!("INFO TORUS 1\nINFO YXPORTAL 2,0 7,12\n{four}")), ["8,12"]);
}

#[test]
fn a_quiet_board_is_analysed_and_its_forbidden_points_shown() {
    let board =
        "INFO rule 4\nYXBOARD\n7,7,1\n0,0,2\n8,7,1\n0,2,2\n9,8,1\n0,4,2\n9,9,1\n0,6,2\nDONE\n";
    assert_eq!(
        answers(&format!("{board}YXSHOWFORBID\nINFO rule 0\nYXSHOWFORBID\n")),
        ["FORBID 0907.", "FORBID ."]
    );
    let said = transcript(format!("START 15\nINFO max_depth 3\n{board}YXNBEST 3\n").into_bytes());
    let [.., first, _, third, choice] = &said[..] else { panic!("{said:?}") };
    assert!(first.starts_with("MESSAGE (1) score") && third.starts_with("MESSAGE (3) score"));
    assert!(first.contains(&format!("line {choice}")));
}

#[test]
fn distance_moves_keep_their_distance() {
    let [x, y] = spot(&answers("YXBOARD\n7,7,1\n8,8,2\nDONE\nYXPLAYSELF 5\n")[0]);
    assert!((x - 7).abs().max((y - 7).abs()) >= 5);
    let said =
        transcript(b"START 15\nINFO max_depth 4\nYXBOARD\n7,7,1\nDONE\nYXOPPDIST 4\n".to_vec());
    let [x, y] =
        spot(said[said.len() - 2].split(" line ").nth(1).unwrap().split(' ').nth(1).unwrap());
    assert!((x - 7).abs().max((y - 7).abs()) >= 4);
}

#[test]
fn swap2_is_opened_and_answered() {
    assert_eq!(answers("SWAP2BOARD\nDONE\n")[0].split(' ').map(spot).count(), 3);
    assert_eq!(answers("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"), ["SWAP"]);
    let said = answers("SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE\nTURN 14,14\n");
    assert!(matches!(&said[..], [first, second] if spot(first) != spot(second)));
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    for (lines, complaint) in [
        ("START 4", "ERROR A board's size is from 5 to 26"),
        ("START 99999999999", "ERROR \"99999999999\" is not a number"),
        ("RECTSTART 15,20", "ERROR only square"),
        ("TURN 15,0", "ERROR 15,0 is not on the board"),
        ("TURN 7", "ERROR \"7\" is not 2 numbers"),
        ("TAKEBACK 1,1", "ERROR there is no stone"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is not free"),
        ("BOARD\n1,1,7\nDONE", "ERROR \"1,1,7\" does not end"),
        ("BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE", "ERROR The rules do not let"),
        ("INFO rule 8\nTURN 1,1\nINFO rule 0", "ERROR rule 8 is not played"),
        ("DANCE", "UNKNOWN \"DANCE\""),
    ] {
        let said = answers(&format!("{lines}\nBEGIN\n"));
        assert!(
            said.len() == 2 && said[0].starts_with(complaint) && said[1] == "7,7",
            "{lines}: {said:?}"
        );
    }
    assert_eq!(transcript(b"BEGIN\n".to_vec()), ["ERROR send START first"]);
    let noise = [&[0xff; 10_000][..], b"\n\xef\xbb\xbfSTART 20"].concat();
    assert_eq!(transcript(noise).last().unwrap(), "OK");
}

#[test]
fn info_gets_no_answer_and_its_fault_is_told_before_the_next() {
    for (info, message) in [
        ("timeout_turn soon", Some("timeout_turn was not set: \"soon\" is not a number in range")),
        (
            "style rude",
            Some("style was not set: a style is normal, aggressive, defensive or troll"),
        ),
        ("yxportal 0,0 15,0", Some("yxportal was not set: 15,0 is not on the board")),
        ("", None),
        ("folder C:\\x y", None),
        (&format!("folder {}", "x".repeat(10_000)), None),
    ] {
        let said = |rest| transcript(format!("START 15\nINFO {info}\n{rest}").into_bytes());
        assert_eq!(said("END\n"), ["OK"]);
        let mut expected = vec!["OK".to_owned()];
        expected.extend(message.map(|message| format!("MESSAGE {message}")));
        expected.extend(["0,0", "1,1"].map(String::from));
        assert_eq!(said("PLAY 0,0\nPLAY 1,1\n"), expected);
    }
}

#[test]
fn with_no_time_at_all_it_still_blocks() {
    let four = "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n9,9,1\n12,9,1\n9,12,1\nDONE\n";
    assert_eq!(answers(&format!("INFO timeout_turn 0\n{four}")), ["4,0"]);
    assert_eq!(answers(&format!("INFO timeout_match 1000\nINFO time_left -5\n{four}")), ["4,0"]);
}
