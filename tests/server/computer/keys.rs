//! The allow-list, its command, and the proof of a key.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::{Value, json};

use super::quick;
use crate::harness::{Answer, Room, Server};

const PREFIX: &str = "tengen computer challenge 1\n";

struct Key(SigningKey);

impl Key {
    fn new(seed: u8) -> Key {
        Key(SigningKey::from_slice(&[seed; 32]).unwrap())
    }

    fn code(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.verifying_key().to_sec1_point(true))
    }

    fn jwk(&self) -> Value {
        let point = self.0.verifying_key().to_sec1_point(false);
        let [x, y] = [1..33, 33..65].map(|part| URL_SAFE_NO_PAD.encode(&point.as_bytes()[part]));
        json!({"kty": "EC", "crv": "P-256", "x": x, "y": y})
    }

    async fn sign(&self, server: &Server, prefix: &str) -> Value {
        let challenge = server.post("/api/challenges", Value::Null).await.created("challenge");
        let signature: Signature = self.0.sign(format!("{prefix}{challenge}").as_bytes());
        json!({"key": self.code(), "challenge": challenge, "signature": STANDARD.encode(signature.to_bytes())})
    }

    async fn play(&self, server: &Server) -> Answer {
        play_with(server, self.sign(server, PREFIX).await).await
    }
}

async fn play_with(server: &Server, proof: Value) -> Answer {
    let request = json!({"game": {"rules": "freestyle"}, "computer": {}, "proof": proof});
    server.post("/api/rooms", request).await
}

/// What the command prints, or its complaint.
async fn keys(server: &Server, arguments: &[&str]) -> Result<String, String> {
    let output = server.command(&[&["keys"], arguments].concat()).output().await.unwrap();
    let [printed, complaint] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(printed) } else { Err(complaint) }
}

#[tokio::test]
async fn only_a_fresh_signature_of_a_listed_key_seats_the_computer() {
    let server = &quick(&["--computer", "keys"]).await;
    let (ada, bo) = (Key::new(1), Key::new(2));
    assert_eq!(play_with(server, Value::Null).await.refusal(), (403, "key_not_listed"));
    assert_eq!(ada.play(server).await.refusal(), (403, "key_not_listed"));

    keys(server, &["add", &ada.code(), "--name", "Ada"]).await.unwrap();
    let proof = ada.sign(server, PREFIX).await;
    assert_eq!(play_with(server, proof.clone()).await.status, 201);
    let mut in_anothers_name = bo.sign(server, PREFIX).await;
    in_anothers_name["key"] = ada.code().into();
    let elsewhere = ada.sign(&quick(&[]).await, PREFIX).await;
    for bad in [proof, in_anothers_name, elsewhere, ada.sign(server, "").await] {
        assert_eq!(play_with(server, bad).await.refusal(), (403, "bad_proof"));
    }

    let room = Room::create(server).await;
    let seat = async |proof: Value| {
        let body = json!({"computer": {}, "proof": proof});
        server.put_as(&room.token, &room.path("/computers/1"), body).await
    };
    assert_eq!(seat(bo.sign(server, PREFIX).await).await.refusal(), (403, "key_not_listed"));
    assert_eq!(seat(ada.sign(server, PREFIX).await).await.status, 204);

    keys(server, &["remove", "Ada"]).await.unwrap();
    assert_eq!(ada.play(server).await.refusal(), (403, "key_not_listed"));
}

#[tokio::test]
async fn the_command_takes_codes_and_both_kinds_of_file_and_loses_nothing() {
    let server = &quick(&["--computer", "keys"]).await;
    let [ada, bo, cy] = [1, 2, 3].map(Key::new);
    let add_file = async |file: Value| {
        std::fs::write(server.data().join("sent.json"), file.to_string()).unwrap();
        keys(server, &["add", "data/sent.json"]).await
    };
    let list = |keys: Value| json!({"format": "gomoku-allowed-keys", "keys": keys});
    add_file(json!({"format": "gomoku-public-key", "version": 1, "publicKey": ada.jwk()}))
        .await
        .unwrap();
    let half_wrong = list(json!([{"code": cy.code()}, {"code": cy.code(), "publicKey": bo.jwk()}]));
    assert!(add_file(half_wrong).await.unwrap_err().contains("entry 2"));
    add_file(list(json!([{"publicKey": bo.jwk(), "name": "Bo\u{1b}[2J"}, {"code": ada.code(), "name": "Ada"}]))).await.unwrap();
    let listed = format!("{} Ada\n{} Bo [2J\n", ada.code(), bo.code());
    assert_eq!(keys(server, &["list"]).await, Ok(listed));
    assert_eq!((bo.play(server).await.status, cy.play(server).await.status), (201, 403));
    assert!(keys(server, &["add", "AAAA"]).await.unwrap_err().contains("44 characters"));
    assert!(keys(server, &["remove", &cy.code()]).await.unwrap_err().contains("no listed key"));

    // A list that a slip in an editor has broken lets nobody in, and is not written over.
    let path = server.data().join("allowed-keys.json");
    std::fs::write(&path, "{").unwrap();
    assert_eq!(bo.play(server).await.refusal(), (403, "key_not_listed"));
    assert!(server.log().contains("allowed-keys.json"));
    assert!(keys(server, &["add", &cy.code()]).await.unwrap_err().contains("allowed-keys.json"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "{");
}
