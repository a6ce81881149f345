//! Messages as they go on the wire.

use axum::body::Bytes;
use serde::Serialize;
use tengen_room::ServerMessage;
use tungstenite::Utf8Bytes;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::frame::{Frame, FrameHeader};

use crate::monitoring;

/// Holds an update of a game of five in a row.
const USUAL_BYTES: usize = 512;

/// A whole frame. A server's frames are not masked, so one serves everyone.
#[derive(Clone)]
pub struct Encoded(Bytes);

impl Encoded {
    /// A final frame of the ping kind, with no payload.
    pub const PING: Encoded = Encoded(Bytes::from_static(&[0x89, 0x00]));

    pub fn new(message: &impl Serialize) -> Encoded {
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, message).expect("messages are plain data");
        Encoded::frame(
            FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() },
            &json,
        )
    }

    /// For a message that may be a refusal, since those are counted.
    pub fn answer(message: &ServerMessage) -> Encoded {
        if let ServerMessage::Refused { refusal, .. } = message {
            monitoring::refused(refusal.code);
        }
        Encoded::new(message)
    }

    /// Hands its bytes to something that counts them until the last copy has been sent.
    pub fn held_by<H: AsRef<[u8]> + Send + 'static, E>(
        self,
        hold: impl FnOnce(Vec<u8>) -> Result<H, E>,
    ) -> Result<Encoded, E> {
        hold(self.0.into()).map(Bytes::from_owner).map(Encoded)
    }

    pub(super) fn close(code: CloseCode) -> Encoded {
        let close = Frame::close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        Encoded::frame(close.header().clone(), close.payload())
    }

    pub(super) fn bytes(&self) -> &Bytes {
        &self.0
    }

    fn frame(header: FrameHeader, payload: &[u8]) -> Encoded {
        let length = payload.len() as u64;
        let mut bytes = Vec::with_capacity(header.len(length) + payload.len());
        header.format(length, &mut bytes).expect("a vector takes any write");
        bytes.extend_from_slice(payload);
        Encoded(bytes.into())
    }
}
