//! What one address or one socket may use. `--rate-limits off` lifts that, and leaves only the
//! rate of a room's crowd.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tengen_room::{Code, Limit, LimitName, Refusal};
use tokio::sync::Semaphore;

use crate::guesses::Guesses;
use crate::limits::{self, Rate};
use crate::monitoring;
use crate::settings::Switch;

/// The allowances of all addresses.
#[derive(Clone)]
pub struct RateLimits(Option<Arc<Allowances>>);

/// Who an allowance belongs to: an IPv4 address, or the /64 that one IPv6 customer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visitor(IpAddr);

/// One of an address's sockets, counted until dropped, with its allowance of messages.
pub struct SocketPermit(Option<CountedSocket>);

/// One of an address's connections, counted until dropped.
pub struct ConnectionPermit(#[expect(dead_code)] Counted);

/// What one address may yet add to the archive.
#[derive(Clone)]
pub struct Allowance {
    all: Arc<Allowances>,
    visitor: Visitor,
}

struct Allowances {
    requests: PerAddress,
    new_rooms: PerAddress,
    files: PerAddress,
    new_studies: PerAddress,
    stored_kib: PerAddress,
    signal_kib: PerAddress,
    stun: PerAddress,
    all_stun: DefaultDirectRateLimiter,
    guesses: Guesses,
    uploads: Mutex<HashMap<Visitor, Weak<Semaphore>>>,
    sockets: Arc<Counts>,
    connections: Arc<Counts>,
}

struct PerAddress {
    limiter: DefaultKeyedRateLimiter<Visitor>,
    rate: Rate,
}

/// How many things of one kind each address has open.
struct Counts {
    most: u32,
    open: Mutex<HashMap<Visitor, u32>>,
}

struct Counted {
    counts: Arc<Counts>,
    visitor: Visitor,
}

struct CountedSocket {
    counted: Counted,
    all: Arc<Allowances>,
    messages: DefaultDirectRateLimiter,
    chat: DefaultDirectRateLimiter,
    /// Few sockets ever signal.
    signal_kib: Option<Box<DefaultDirectRateLimiter>>,
}

impl RateLimits {
    /// For addresses that so many people share.
    pub fn new(switch: Switch, people: u32) -> RateLimits {
        let per_address = |rate: Rate| PerAddress::new(rate.for_people(people));
        let counts = |most| Counts::new(limits::for_people(most, people));
        RateLimits((switch == Switch::On).then(|| {
            Arc::new(Allowances {
                requests: per_address(limits::REQUESTS),
                new_rooms: per_address(limits::NEW_ROOMS),
                files: per_address(limits::FILES),
                new_studies: per_address(limits::NEW_STUDIES),
                stored_kib: per_address(limits::STORED_KIB),
                // One call needs more than a 40th of it.
                signal_kib: PerAddress::new(
                    limits::ADDRESS_SIGNAL_KIB.for_people(people.max(limits::PEOPLE_PER_ADDRESS)),
                ),
                stun: per_address(limits::STUN_REQUESTS),
                all_stun: RateLimiter::direct(quota(limits::ALL_STUN_REQUESTS)),
                guesses: Guesses::default(),
                uploads: Mutex::default(),
                sockets: counts(limits::SOCKETS_PER_ADDRESS),
                connections: counts(limits::CONNECTIONS_PER_ADDRESS),
            })
        }))
    }

    pub fn spend_request(&self, visitor: Visitor) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |all| all.requests.spend(visitor, LimitName::Requests))
    }

    pub fn spend_new_room(&self, visitor: Visitor) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |all| all.new_rooms.spend(visitor, LimitName::NewRooms))
    }

    pub fn spend_file(&self, visitor: Visitor) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |all| all.files.spend(visitor, LimitName::Files))
    }

    pub fn spend_guess(&self, visitor: Visitor, is_right: bool) -> Result<(), Refusal> {
        let Some(all) = &self.0 else { return Ok(()) };
        let allowed = all.guesses.allow(visitor, is_right, Instant::now());
        allowed.map_err(|wait| too_many(LimitName::WrongPasswords, limits::WRONG_PASSWORDS, wait))
    }

    pub fn allow_stun(&self, visitor: Visitor) -> bool {
        let Some(all) = &self.0 else { return true };
        // One address's flood must not spend everyone's allowance. Forged ones are remembered only
        // while there are few enough.
        let is_countable = all.stun.limiter.len() < limits::STUN_ADDRESSES;
        let is_allowed = (!is_countable || all.stun.limiter.check_key(&visitor).is_ok())
            && all.all_stun.check().is_ok();
        if !is_allowed {
            monitoring::rate_limited("STUN requests");
        }
        is_allowed
    }

    pub fn allowance(&self, visitor: Visitor) -> Option<Allowance> {
        self.0.clone().map(|all| Allowance { all, visitor })
    }

    /// The turns that an address's uploads take among themselves.
    pub fn uploads(&self, visitor: Visitor) -> Option<Arc<Semaphore>> {
        let mut uploads = self.0.as_ref()?.uploads.lock().unwrap_or_else(PoisonError::into_inner);
        uploads.retain(|_, turns| turns.strong_count() > 0);
        let turns = uploads.get(&visitor).and_then(Weak::upgrade);
        let turns = turns.unwrap_or_else(|| Arc::new(Semaphore::new(limits::UPLOADS_PER_ADDRESS)));
        uploads.insert(visitor, Arc::downgrade(&turns));
        Some(turns)
    }

    pub fn open_socket(&self, visitor: Visitor) -> Result<SocketPermit, Refusal> {
        let Some(allowances) = &self.0 else { return Ok(SocketPermit(None)) };
        let counted = allowances.sockets.add(visitor, LimitName::Sockets, "sockets")?;
        let [messages, chat] =
            [limits::MESSAGES, limits::CHAT].map(|r| RateLimiter::direct(quota(r)));
        let all = Arc::clone(allowances);
        Ok(SocketPermit(Some(CountedSocket { counted, all, messages, chat, signal_kib: None })))
    }

    /// For as long as it has not become a socket.
    pub fn open_connection(&self, visitor: Visitor) -> Result<Option<ConnectionPermit>, Refusal> {
        let counted = self
            .0
            .as_ref()
            .map(|all| all.connections.add(visitor, LimitName::Connections, "connections"));
        Ok(counted.transpose()?.map(ConnectionPermit))
    }

    /// Forgets the addresses whose allowance is whole again.
    pub fn forget_idle_visitors(&self) {
        self.0.iter().for_each(|all| all.guesses.forget_idle(Instant::now()));
        for PerAddress { limiter, .. } in self.0.iter().flat_map(|all| {
            [
                &all.requests,
                &all.new_rooms,
                &all.new_studies,
                &all.files,
                &all.stored_kib,
                &all.signal_kib,
                &all.stun,
            ]
        }) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl From<IpAddr> for Visitor {
    fn from(address: IpAddr) -> Visitor {
        Visitor(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Allowance {
    pub fn visitor(&self) -> Visitor {
        self.visitor
    }

    pub fn spend_new_study(&self) -> Result<(), Refusal> {
        self.all.new_studies.spend(self.visitor, LimitName::NewStudies)
    }

    /// For one record or edit. Rounding it up pays for its rows in the indexes.
    pub fn spend_storage(&self, bytes: usize) -> Result<(), Refusal> {
        let kib = NonZeroU32::MIN.saturating_add((bytes >> 10).try_into().unwrap_or(u32::MAX));
        let PerAddress { limiter, rate } = &self.all.stored_kib;
        let wait = match limiter.check_key_n(&self.visitor, kib) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(not_until)) => not_until.wait_time_from(limiter.clock().now()),
            Err(_) => rate.refill * rate.burst,
        };
        let mebibytes = rate.burst >> 10;
        let message =
            format!("One address can store {mebibytes} MiB of imports and studies a day.");
        let limit = reached(LimitName::Storage, mebibytes, wait);
        Err(Refusal { limit, ..Refusal::new(Code::OverAllowance, message) })
    }
}

impl SocketPermit {
    pub fn spend_message(&self) -> Result<(), Refusal> {
        let Some(socket) = &self.0 else { return Ok(()) };
        spend(&socket.messages, LimitName::Messages, limits::MESSAGES)
    }

    pub fn spend_chat(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |socket| spend(&socket.chat, LimitName::Chat, limits::CHAT))
    }

    /// For a signal of so many bytes, rounded up to KiB.
    pub fn spend_signal(&mut self, bytes: usize) -> Result<(), Refusal> {
        let kib = NonZeroU32::new(bytes.div_ceil(1024).try_into().unwrap_or(u32::MAX));
        let Some((socket, kib)) = self.0.as_mut().zip(kib) else { return Ok(()) };
        let rate = limits::SIGNAL_KIB;
        let limiter =
            socket.signal_kib.get_or_insert_with(|| Box::new(RateLimiter::direct(quota(rate))));
        let refusal = |rate: Rate| too_many(LimitName::Signals, rate, rate.refill * kib.get());
        limiter.check_n(kib).ok().and_then(Result::ok).ok_or_else(|| refusal(rate))?;
        let PerAddress { limiter, rate } = &socket.all.signal_kib;
        let spent = limiter.check_key_n(&socket.counted.visitor, kib);
        spent.ok().and_then(Result::ok).ok_or_else(|| refusal(*rate))
    }
}

/// Spends from what all of a room's spectators may say, which is set aside at first use.
pub fn spend_crowd_chat(crowd: &mut Option<Box<DefaultDirectRateLimiter>>) -> Result<(), Refusal> {
    let crowd =
        crowd.get_or_insert_with(|| Box::new(RateLimiter::direct(quota(limits::CROWD_CHAT))));
    spend(crowd, LimitName::CrowdChat, limits::CROWD_CHAT)
}

impl PerAddress {
    fn new(rate: Rate) -> PerAddress {
        PerAddress { limiter: RateLimiter::keyed(quota(rate)), rate }
    }

    fn spend(&self, visitor: Visitor, name: LimitName) -> Result<(), Refusal> {
        self.limiter.check_key(&visitor).map_err(|not_until| {
            too_many(name, self.rate, not_until.wait_time_from(self.limiter.clock().now()))
        })
    }
}

impl Counts {
    fn new(most: u32) -> Arc<Counts> {
        Arc::new(Counts { most, open: Mutex::default() })
    }

    fn add(
        self: &Arc<Counts>,
        visitor: Visitor,
        name: LimitName,
        what: &str,
    ) -> Result<Counted, Refusal> {
        let mut all = self.open();
        let open = all.entry(visitor).or_default();
        if *open >= self.most {
            monitoring::rate_limited(counted(name));
            let message = format!("One address may have {open} {what} open.");
            let limit = reached(name, self.most, limits::CROWDED_RETRY);
            return Err(Refusal { limit, ..Refusal::new(Code::RateLimited, message) });
        }
        *open += 1;
        Ok(Counted { counts: self.clone(), visitor })
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Visitor, u32>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut all = self.counts.open();
        match all.get_mut(&self.visitor) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(all.remove(&self.visitor)),
        }
    }
}

fn quota(rate: Rate) -> Quota {
    let burst = NonZeroU32::new(rate.burst).expect("no burst is zero");
    Quota::with_period(rate.refill).expect("no refill time is zero").allow_burst(burst)
}

fn spend(limiter: &DefaultDirectRateLimiter, name: LimitName, rate: Rate) -> Result<(), Refusal> {
    let refused = limiter.check();
    refused
        .map_err(|not_until| too_many(name, rate, not_until.wait_time_from(limiter.clock().now())))
}

fn too_many(name: LimitName, Rate { burst, refill }: Rate, wait: Duration) -> Refusal {
    let what = counted(name);
    monitoring::rate_limited(what);
    let message = format!("Too many {what}: {burst} at once, then one every {refill:?}.");
    Refusal { limit: reached(name, burst, wait), ..Refusal::new(Code::RateLimited, message) }
}

/// The wait is rounded up, so that whoever keeps to it is let in.
fn reached(name: LimitName, most: u32, wait: Duration) -> Option<Limit> {
    Some(Limit { name, most, wait_seconds: (wait.as_secs_f64().ceil() as u32).max(1) })
}

/// For messages and metrics.
fn counted(name: LimitName) -> &'static str {
    match name {
        LimitName::Requests => "requests from one address",
        LimitName::NewRooms => "new rooms from one address",
        LimitName::NewStudies => "new studies from one address",
        LimitName::Files => "imports and exports from one address",
        LimitName::Storage => "storage of one address",
        LimitName::WrongPasswords => "wrong passwords from one address",
        LimitName::Sockets => "sockets of one address",
        LimitName::Connections => "connections of one address",
        LimitName::Messages => "messages on one socket",
        LimitName::Chat => "lines of chat",
        LimitName::Signals => "KiB of signals",
        LimitName::CrowdChat => "lines from this room's spectators",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(address: &str) -> Visitor {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_address_stores_a_gibibyte_whatever_its_devices() {
        let limits = RateLimits::new(Switch::On, 40);
        let store = |address| limits.allowance(visitor(address)).unwrap().spend_storage(25 << 20);
        assert!((0..40).all(|_| store("192.0.2.1").is_ok()));
        let Refusal { code, limit, .. } = store("192.0.2.1").unwrap_err();
        let Limit { name, most, wait_seconds } = limit.unwrap();
        assert_eq!((code, name, most), (Code::OverAllowance, LimitName::Storage, 1024));
        assert!((2..=88).contains(&wait_seconds), "{wait_seconds}");
        assert!(store("192.0.2.2").is_ok());
        assert!(RateLimits::new(Switch::Off, 40).allowance(visitor("192.0.2.1")).is_none());
    }

    #[test]
    fn an_ipv6_customer_is_one_visitor() {
        assert_eq!(visitor("2001:db8:0:1::1"), visitor("2001:db8:0:1:ffff::2"));
        assert_ne!(visitor("2001:db8:0:1::1"), visitor("2001:db8:0:2::1"));
    }

    #[test]
    fn ipv4_visitors_of_a_dual_stack_listener_stay_apart() {
        assert_eq!(visitor("::ffff:192.0.2.1"), visitor("192.0.2.1"));
        assert_ne!(visitor("::ffff:192.0.2.1"), visitor("::ffff:192.0.2.2"));
    }
}
