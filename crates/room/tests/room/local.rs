//! A room with no server.

use serde_json::{Value, from_str, from_value, json, to_value};
use tengen_room::{Computer, Errand, LocalRoom, Moment, Now, Seat, Sender};
use tengen_rules::Side;

const EVERYONE: Sender = Sender::Everyone { named: None };
const DATE: i64 = 1_800_000_000_000;

struct Device {
    room: LocalRoom,
    ms: u32,
}

impl Device {
    /// On 9×9, whose centre is 40.
    fn playing(mut setup: Value) -> Device {
        setup["board"] = json!({"kind": "grid", "size": 9});
        Device::under(setup, json!({"kind": "none"}))
    }

    fn under(setup: Value, clock: Value) -> Device {
        let (setup, clock) = (from_value(setup).unwrap(), from_value(clock).unwrap());
        let now = Now { play: Moment(0), date: DATE };
        Device { room: LocalRoom::open([7; 16], setup, clock, now).unwrap(), ms: 0 }
    }

    fn now(&self) -> Now {
        Now { play: Moment(self.ms.into()), date: DATE + i64::from(self.ms) }
    }

    fn send_as(&mut self, from: Sender, message: Value) -> Value {
        to_value(self.room.receive(from, &message.to_string(), self.now())).unwrap()
    }

    #[track_caller]
    fn send(&mut self, message: Value) -> Value {
        let answer = self.send_as(EVERYONE, message);
        assert_eq!(answer["type"], "update", "{answer}");
        answer
    }

    fn refusal(&mut self, message: Value) -> Value {
        self.send_as(EVERYONE, message)["code"].take()
    }

    #[track_caller]
    fn place(&mut self, points: &[u16]) {
        for at in points {
            self.send(json!({"type": "place", "at": at}));
        }
    }

    #[track_caller]
    fn agree(&mut self, kind: &str) {
        self.send(json!({"type": "offer", "kind": kind}));
    }

    fn view(&self) -> Value {
        to_value(self.room.welcome(None, self.now().play, true)).unwrap()["view"].take()
    }

    fn game(&self) -> Value {
        self.view()["game"].take()
    }

    #[track_caller]
    fn reload(&mut self) {
        let (view, record) = (self.view(), self.room.record());
        let saved = serde_json::to_string(self.room.saved()).unwrap();
        self.room = LocalRoom::restore(from_str(&saved).unwrap()).unwrap();
        assert_eq!((self.view(), self.room.record()), (view, record));
    }
}

#[test]
fn each_rule_set_judges_an_overline_in_its_own_way() {
    let verdict = |rules: &str| {
        let mut device = Device::playing(json!({"rules": rules}));
        device.place(&[0, 80, 1, 78, 2, 76, 4, 74, 5, 72]);
        let refusal = device.refusal(json!({"type": "place", "at": 3}));
        json!([refusal, device.game()["result"]["winner"], device.game()["turn"]])
    };
    assert_eq!(verdict("freestyle"), json!([null, 0, null]));
    assert_eq!(verdict("standard"), json!([null, null, 1]));
    assert_eq!(verdict("renju"), json!(["forbidden", null, 0]));
}

#[test]
fn a_five_runs_through_a_portal_and_over_the_seam() {
    let board =
        json!({"kind": "grid", "size": 9, "walls": [4], "portals": [[11, 61]], "torus": true});
    let mut device =
        Device::under(json!({"rules": "freestyle", "board": board}), json!({"kind": "none"}));
    assert_eq!(device.refusal(json!({"type": "place", "at": 4})), "blocked");
    device.place(&[9, 30, 10, 32, 62, 34, 54, 48, 55]);
    assert_eq!(device.game()["result"], json!({"winner": 0, "reason": "five"}));
    device.reload();
}

#[test]
fn a_removal_is_that_of_whoever_may_make_it() {
    let remove = json!({"type": "remove", "pair": [41, 42]});
    let mut device = Device::playing(json!({"rules": "omok", "window": "open"}));
    device.place(&[41, 0, 42, 43]);
    assert_eq!(device.game()["turn"], 1);
    assert_eq!(device.send(remove.clone())["events"][0]["side"], 0);
    assert_eq!((&device.game()["captures"], &device.game()["turn"]), (&json!([2, 0]), &json!(1)));

    let mut device = Device::playing(json!({"rules": "omok"}));
    for at in [41, 0, 42, 43] {
        device.place(&[at]);
        device.send(json!({"type": "done"}));
    }
    assert_eq!(device.refusal(remove), "own_pair");
}

#[test]
fn a_takeback_undoes_the_latest_turn_as_often_as_is_wanted() {
    let takeback = json!({"type": "offer", "kind": "takeback"});
    let mut device = Device::playing(json!({"rules": "omok"}));
    assert!(!device.room.standing().played);
    for _ in 0..150 {
        device.place(&[41]);
        device.send(json!({"type": "done"}));
        device.place(&[0]);
        device.agree("takeback");
        assert_eq!(device.game()["stones"], json!([[40], [41]]));
        device.agree("takeback");
        assert_eq!(device.refusal(takeback.clone()), "nothing_to_take_back");
    }
    assert_eq!(device.game()["stones"], json!([[40], []]));
    device.reload();
}

#[test]
fn names_and_the_score_follow_the_seats_through_swaps_and_games() {
    let players = |device: &Device| to_value(device.room.record().info.players).unwrap();
    let mut device = Device::playing(json!({"rules": "standard", "opening": "swap2"}));
    device.room.rename(&[" Ada ".into(), "Bo".into()]).unwrap();
    assert!(device.room.rename(&["Cy".into(), "a\nb".into()]).is_err());
    device.place(&[40, 41, 42]);
    device.send(json!({"type": "choose", "colour": 0}));
    assert_eq!(players(&device), json!([{"name": "Bo"}, {"name": "Ada"}]));

    // Ada is to move, and Bo resigns.
    device.send_as(Sender::Everyone { named: Some(Seat(1)) }, json!({"type": "resign"}));
    let first = device.room.standing();
    assert!(first.over);
    device.reload();
    device.send(json!({"type": "offer", "kind": "swap", "game": {"rules": "renju"}}));
    device.reload();
    assert_ne!(device.room.standing().game, first.game);
    assert_eq!(players(&device), json!([{"name": "Ada"}, {"name": "Bo"}]));
    assert_eq!(device.room.record().tree.move_count(), 0);
    device.agree("draw");
    assert_eq!(device.view()["score"], json!({"wins": [1, 0], "ties": 1}));
}

#[test]
fn only_the_play_clock_closes_a_window_or_ends_a_game() {
    let setup = json!({"rules": "omok", "window": "timed", "window_ms": 2000});
    let mut device = Device::under(setup, json!({"kind": "per_move", "move_ms": 10_000}));
    device.ms = 3000;
    device.place(&[0]);
    device.reload();
    let paused = to_value(device.room.welcome(None, Moment(4000), false)).unwrap();
    let time = &paused["view"]["hints"]["time"];
    assert_eq!(
        json!([time["running"], time["window_ms"], time["clocks"][1]["ms"]]),
        json!([null, null, 6000])
    );
    assert!(device.room.expire(Now { play: Moment(4999), date: 2 * DATE }).is_none());

    for due in [5000, 16_000] {
        assert_eq!(device.room.standing().deadline, Some(Moment(due.into())));
        device.ms = due;
        device.room.expire(device.now()).unwrap();
    }
    assert_eq!(device.game()["result"], json!({"winner": 1, "reason": "time"}));
}

#[test]
fn a_single_seat_is_held_to_its_turn_and_its_offers_wait() {
    let [black, white] = [0, 1].map(|seat| Sender::Seat(Seat(seat)));
    let mut device = Device::playing(json!({"rules": "freestyle"}));
    let stone = json!({"type": "place", "at": 0, "id": "a"});
    assert_eq!(device.send_as(white, stone.clone())["code"], "not_your_turn");
    assert_eq!(device.send_as(Sender::Seat(Seat(9)), stone.clone())["code"], "spectator");
    assert_eq!(device.send_as(black, stone)["id"], "a");
    device.send_as(black, json!({"type": "offer", "kind": "draw"}));
    device.reload();
    assert_eq!(device.game()["result"], Value::Null);
    device.send_as(white, json!({"type": "accept", "kind": "draw"}));
    assert_eq!(device.game()["result"]["reason"], "agreement");
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut device = Device::playing(json!({"rules": "freestyle"}));
    device.place(&[0]);
    let before = device.room.saved().clone();
    for (message, code) in [
        (json!({"type": "place", "at": 1, "step": 1}), "stale"),
        (json!({"type": "offer", "kind": "takeback", "step": 1}), "stale"),
        (json!({"type": "resign", "game_number": 2}), "stale"),
        (json!({"type": "offer", "kind": "rematch"}), "game_not_over"),
        (json!({"type": "claim"}), "not_away"),
        (json!({"type": "chat", "text": "Hello"}), "bad_message"),
        (json!([]), "bad_message"),
    ] {
        assert_eq!(device.refusal(message), code);
    }
    assert_eq!(device.room.saved(), &before);
}

#[test]
fn a_room_that_a_browser_has_stored_goes_on() {
    let stored = r#"{"names":["Ada",null],"first_seq":9,"log":[
        [1800000000000,[{"type":"new_game","id":"07070707-0707-4707-8707-070707070708","number":2,
            "step":6,"score":{"wins":[1,0],"ties":0},"setup":{"rules":"freestyle"},
            "clock":{"kind":"none"},"seats":[1,0]},{"type":"started"},{"type":"turn","side":0}]],
        [1800000001000,[{"type":"placed","side":0,"at":112},{"type":"turn","side":1}]]]}"#;
    let mut device = Device { room: LocalRoom::restore(from_str(stored).unwrap()).unwrap(), ms: 0 };
    assert_eq!(device.send(json!({"type": "place", "at": 113}))["seq"], 11);
    assert_eq!(device.game()["stones"], json!([[112], [113]]));
    assert_eq!(device.room.record().info.players[1].name.as_deref(), Some("Ada"));

    let empty = r#"{"names":[],"first_seq":1,"log":[]}"#;
    assert!(LocalRoom::restore(from_str(empty).unwrap()).is_none());
}

#[test]
fn a_computer_is_asked_to_move_and_to_count_and_keeps_its_seat() {
    let setup = json!({"rules": "go", "board": {"kind": "grid", "size": 9}});
    let open = |side| {
        let (setup, clock) = (from_value(setup.clone()).unwrap(), tengen_room::ClockSetup::None);
        let now = Now { play: Moment(0), date: DATE };
        LocalRoom::open_against([7; 16], setup, clock, (side, Computer::default()), now)
    };
    assert!(open(Side(2)).is_err());
    let mut device = Device { room: open(Side::WHITE).unwrap(), ms: 0 };
    let [computer, person] = [0, 1].map(|seat| Sender::Everyone { named: Some(Seat(seat)) });
    let errand = |device: &Device| device.room.errand(Moment(0));
    assert!(matches!(errand(&device), Some(Errand::Move { seat: Seat(0), .. })));
    device.send_as(computer, json!({"type": "pass"}));
    assert_eq!(errand(&device), None);
    device.send_as(person, json!({"type": "pass"}));
    let Some(Errand::Count { seats, .. }) = errand(&device) else { panic!("no count") };
    assert_eq!(seats, [(Seat(0), Side::BLACK)]);

    device.send_as(person, json!({"type": "resign"}));
    device.send_as(person, json!({"type": "offer", "kind": "swap"}));
    device.room.rename(&["".into(), "Hà".into()]).unwrap();
    let room: LocalRoom = from_value(to_value(&device.room).unwrap()).unwrap();
    assert_eq!((room.person(), room.errand(Moment(0))), (Some(Seat(1)), None));
    let players = room.record().info.players;
    assert_eq!(players[0].name.as_deref(), Some("Hà"));
    assert_eq!(players[1].computer, Some(Computer::default()));
}
