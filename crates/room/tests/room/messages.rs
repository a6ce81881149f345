use serde_json::{Value, json};
use tengen_room::{ClientMessage, Code, Command, CommandId, MAX_MESSAGE_BYTES, Request};
use tengen_rules::{Action, Point};

fn rejection(text: &str) -> (Value, Code) {
    let rejected = ClientMessage::parse(text).unwrap_err();
    (rejected.id, rejected.refusal.code)
}

#[test]
fn a_command_is_read_with_its_envelope_and_unknown_fields_are_ignored() {
    let message = ClientMessage::parse(r#"{"type":"place","id":"a1","step":17,"at":181,"x":1}"#);
    let id = Some(CommandId::Text("a1".into()));
    let command = Command::Play { action: Action::Place(Point(181)), shown_ms: None };
    assert_eq!(
        message,
        Ok(ClientMessage::Request(Request { id, step: Some(17), game_number: None, command }))
    );
}

#[test]
fn a_wrong_field_is_refused_under_the_commands_id() {
    for mut message in [
        json!({"type": "place"}),
        json!({"type": "place", "at": "h8"}),
        json!({"type": "place", "at": -1}),
        json!({"type": "place", "at": 1.5}),
        json!({"type": "place", "at": 70_000}),
        json!({"type": "place", "at": 1, "step": "now"}),
        json!({"type": "remove", "pair": [1]}),
        json!({"type": "remove", "pair": [1, 2, 3]}),
        json!({"type": "offer", "kind": "tea"}),
        json!({"type": "done", "clock_ms": -5}),
        json!({"type": "choose"}),
        json!({"type": "dance"}),
        json!({"type": 4}),
        json!({}),
    ] {
        for id in [json!("a1"), json!(7)] {
            message["id"] = id.clone();
            assert_eq!(rejection(&message.to_string()), (id, Code::BadMessage), "{message}");
        }
    }
}

#[test]
fn an_unusable_id_is_refused_and_returned_as_it_came() {
    for id in [json!("x".repeat(65)), json!([1]), json!(true)] {
        let message = json!({"type": "done", "id": id});
        assert_eq!(rejection(&message.to_string()), (id, Code::BadMessage));
    }
}

#[test]
fn what_is_not_a_json_object_is_refused() {
    for text in ["", "{", r#"{"type":"done"} x"#, &"[".repeat(4000)] {
        assert_eq!(rejection(text), (Value::Null, Code::BadJson));
    }
    for text in ["null", "7", r#""done""#, r#"["done"]"#] {
        assert_eq!(rejection(text), (Value::Null, Code::BadMessage));
    }
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |length: usize| format!("{:length$}", r#"{"type":"done","id":"big"}"#);
    assert!(ClientMessage::parse(&padded(MAX_MESSAGE_BYTES)).is_ok());
    assert_eq!(rejection(&padded(MAX_MESSAGE_BYTES + 1)), (json!("big"), Code::TooLarge));
}
