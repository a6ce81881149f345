//! Tells a browser the address from which its packets come, as a STUN server does.

use std::net::SocketAddr;

use stun_types::attribute::XorMappedAddress;
use stun_types::message::{BINDING, Message, MessageClass, MessageWriteVec};
use stun_types::prelude::{MessageWrite, MessageWriteExt};
use tokio::net::UdpSocket;

use crate::rate_limits::RateLimits;
use crate::{limits, monitoring};

/// Anything but a binding request within its address's allowance gets no answer, since its sender
/// may be forged.
pub(super) async fn serve(socket: UdpSocket, rate_limits: RateLimits) {
    let mut packet = [0; limits::STUN_PACKET_BYTES];
    loop {
        // An error is one packet's: Windows reports here that an earlier answer found nobody.
        let Ok((length, from)) = socket.recv_from(&mut packet).await else { continue };
        if let Some(answer) = answer(&packet[..length], from)
            && rate_limits.allow_stun(from.ip().into())
            && socket.send_to(&answer, from).await.is_ok()
        {
            monitoring::answered_stun();
        }
    }
}

fn answer(packet: &[u8], from: SocketAddr) -> Option<Vec<u8>> {
    let request = Message::from_bytes(packet).ok()?;
    if !request.has_class(MessageClass::Request) || !request.has_method(BINDING) {
        return None;
    }
    let seen = SocketAddr::new(from.ip().to_canonical(), from.port());
    let mut answer = Message::builder_success(&request, MessageWriteVec::new());
    answer.add_attribute(&XorMappedAddress::new(seen, request.transaction_id())).ok()?;
    Some(answer.finish())
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// With the transaction of RFC 5769's samples.
    const REQUEST: &str = "000100002112a442b7e7a701bc34d686fa87dfae";

    fn answer_to(from: &str) -> String {
        hex::encode(answer(&hex::decode(REQUEST).unwrap(), from.parse().unwrap()).unwrap())
    }

    #[test]
    fn addresses_are_written_as_in_rfc_5769() {
        let ipv4 = "0101000c2112a442b7e7a701bc34d686fa87dfae002000080001a147e112a643";
        assert_eq!(answer_to("192.0.2.1:32853"), ipv4);
        assert_eq!(answer_to("[::ffff:192.0.2.1]:32853"), ipv4);
        let ipv6 = answer_to("[2001:db8:1234:5678:11:2233:4455:6677]:32853");
        assert!(ipv6.ends_with("002000140002a1470113a9faa5d3f179bc25f4b5bed2b9d9"), "{ipv6}");
    }

    #[test]
    fn no_packet_panics_or_gets_a_long_answer() {
        let (mut rng, mut answered) = (StdRng::seed_from_u64(7), 0);
        for _ in 0..100_000 {
            let mut packet = hex::decode(REQUEST).unwrap();
            packet[3] = rng.random_range(0..12) * 4;
            let signs = [0, 0, 0, 0, 4, 8, 0x14, 0x1c, 0x20, 0x28, 0x80, 0xff];
            packet.extend((0..packet[3]).map(|_| signs[rng.random_range(0..signs.len())]));
            let place = rng.random_range(0..packet.len());
            packet[place] ^= rng.random::<u8>();
            packet.truncate(rng.random_range(0..4 * packet.len()));
            let answer = answer(&packet, "192.0.2.1:1".parse().unwrap());
            answered += usize::from(answer.inspect(|it| assert_eq!(it.len(), 32)).is_some());
        }
        assert!((1000..50_000).contains(&answered), "{answered}");
    }
}
