//! A few places in which to think, each on a thread that gives way to live moves, and the queue for
//! them. A room asks for one thing at a time, so first come, first served takes the rooms in turn.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit, oneshot};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::background;

/// `Tools` are what a place keeps from one piece of work to the next. They are made at first use.
pub struct Pool<Tools> {
    size: u32,
    places: Arc<Semaphore>,
    /// All the games that have only computers hold one place between them.
    unattended: Semaphore,
    unattended_waiting: AtomicUsize,
    most_waiting: usize,
    waiting: AtomicUsize,
    working: Arc<AtomicU32>,
    spare: Arc<Mutex<Vec<(Tools, Instant)>>>,
}

/// How a piece of work waits.
#[derive(Clone, Copy, Default)]
pub struct Ticket {
    pub patience: Option<Duration>,
    pub unattended: bool,
}

/// What a piece of work knows of its turn.
pub struct Turn {
    /// Once nobody waits for the result.
    pub cancelled: CancellationToken,
    /// The part of the usual time that it should take, so that the whole queue is served in about
    /// that time.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The queue was full, or the wait too long.
    Crowded,
    /// The work panicked, or had no thread.
    Failed,
}

struct Waiting<'a>(&'a AtomicUsize);

/// Goes with the thread, which can outlast whoever asked.
struct Place {
    working: Arc<AtomicU32>,
    _permit: OwnedSemaphorePermit,
}

impl<Tools: Default + Send + 'static> Pool<Tools> {
    pub fn new(size: u32, most_waiting: usize) -> Pool<Tools> {
        Pool {
            size,
            places: Arc::new(Semaphore::new(size as usize)),
            unattended: Semaphore::new(1),
            unattended_waiting: AtomicUsize::new(0),
            most_waiting,
            waiting: AtomicUsize::new(0),
            working: Arc::default(),
            spare: Arc::default(),
        }
    }

    pub fn working(&self) -> u32 {
        self.working.load(Relaxed)
    }

    pub fn waiting(&self) -> usize {
        self.waiting.load(Relaxed)
    }

    /// Games with no person have a queue of their own, as long as the other, and need room in both.
    pub fn is_full(&self, unattended: bool) -> bool {
        self.waiting() >= self.most_waiting
            || unattended && self.unattended_waiting.load(Relaxed) >= self.most_waiting
    }

    /// To drop the future leaves the queue, or cancels the turn. Tools that a panic has touched
    /// are not used again.
    pub async fn run<T: Send + 'static>(
        &self,
        ticket: Ticket,
        work: impl FnOnce(&mut Tools, &Turn) -> T + Send + 'static,
    ) -> Result<T, Miss> {
        let queue = async {
            let alone = if ticket.unattended { self.wait_alone().await } else { None };
            Some((alone, self.take_place().await?))
        };
        let taken = timeout(ticket.patience.unwrap_or(Duration::MAX), queue).await;
        let (_alone, place) = taken.ok().flatten().ok_or(Miss::Crowded)?;

        let share = self.size as f32 / (self.size as f32 + self.waiting() as f32);
        let turn = Turn { cancelled: CancellationToken::new(), share };
        let _cancel_when_dropped = turn.cancelled.clone().drop_guard();
        let (spare, (give, result)) = (self.spare.clone(), oneshot::channel());
        drop(background::spawn("search", move || {
            let kept = lock(&spare).pop();
            let mut tools = kept.map(|(tools, _)| tools).unwrap_or_default();
            let outcome = work(&mut tools, &turn);
            lock(&spare).push((tools, Instant::now()));
            drop(place);
            let _ = give.send(outcome);
        }));
        result.await.or(Err(Miss::Failed))
    }

    /// Gives up the tools that have lain unused for so long.
    pub fn take_idle(&self, idle: Duration) -> Vec<Tools> {
        let mut spare = lock(&self.spare);
        spare.extract_if(.., |(_, used)| used.elapsed() >= idle).map(|(tools, _)| tools).collect()
    }

    /// Waits for all work to end, and takes no more.
    pub async fn close(&self) {
        let _all = self.places.acquire_many(self.size).await;
        self.places.close();
    }

    async fn wait_alone(&self) -> Option<SemaphorePermit<'_>> {
        self.unattended_waiting.fetch_add(1, Relaxed);
        let _waiting = Waiting(&self.unattended_waiting);
        self.unattended.acquire().await.ok()
    }

    async fn take_place(&self) -> Option<Place> {
        let permit = match self.places.clone().try_acquire_owned() {
            Ok(permit) => permit,
            Err(_) => {
                let one_more = |count| (count < self.most_waiting).then_some(count + 1);
                self.waiting.fetch_update(Relaxed, Relaxed, one_more).ok()?;
                let _waiting = Waiting(&self.waiting);
                self.places.clone().acquire_owned().await.ok()?
            }
        };
        self.working.fetch_add(1, Relaxed);
        Some(Place { working: self.working.clone(), _permit: permit })
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.working.fetch_sub(1, Relaxed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::poll;
    use tokio::runtime::Handle;

    use super::*;

    fn until_cancelled(_: &mut Vec<u32>, turn: &Turn) {
        Handle::current().block_on(turn.cancelled.cancelled());
    }

    #[tokio::test]
    async fn a_panic_frees_its_place_and_loses_only_its_tools() {
        let (pool, ticket) = (Pool::<Vec<u32>>::new(1, 1), Ticket::default());
        let count_uses = |uses: &mut Vec<u32>, _: &Turn| {
            uses.push(0);
            uses.len()
        };
        assert_eq!(pool.run(ticket, count_uses).await, Ok(1));
        assert_eq!(pool.run(ticket, count_uses).await, Ok(2));
        assert_eq!(pool.run(ticket, |uses, _| uses[7]).await, Err(Miss::Failed));
        assert_eq!(pool.run(ticket, count_uses).await, Ok(1));
        assert_eq!(pool.take_idle(Duration::from_secs(60)).len(), 0);
        assert_eq!(pool.take_idle(Duration::ZERO), [[0]]);
    }

    #[tokio::test]
    async fn the_queue_is_bounded_served_in_order_and_shares_the_time() {
        let (pool, ticket) = (Pool::<Vec<u32>>::new(1, 2), Ticket::default());
        let note = |number| {
            move |order: &mut Vec<u32>, turn: &Turn| {
                order.push(number);
                (order.clone(), turn.share)
            }
        };
        let mut endless = Box::pin(pool.run(ticket, until_cancelled));
        let [mut first, mut second] = [1, 2].map(|it| Box::pin(pool.run(ticket, note(it))));
        assert!(poll!(&mut endless).is_pending() && poll!(&mut first).is_pending());
        let hurried = Ticket { patience: Some(Duration::ZERO), ..ticket };
        assert_eq!(pool.run(hurried, note(0)).await, Err(Miss::Crowded));
        assert!(!pool.is_full(false) && poll!(&mut second).is_pending() && pool.is_full(false));
        assert_eq!(pool.run(ticket, note(3)).await, Err(Miss::Crowded));

        drop(endless);
        assert_eq!(first.await, Ok((vec![1], 0.5)));
        assert_eq!(second.await, Ok((vec![1, 2], 1.0)));
        assert_eq!((pool.working(), pool.waiting()), (0, 0));
    }

    #[tokio::test]
    async fn games_without_people_hold_one_place_and_a_queue_of_their_own() {
        let pool = Pool::<Vec<u32>>::new(2, 1);
        let ticket = Ticket { unattended: true, patience: None };
        let mut games = [(); 3].map(|()| Box::pin(pool.run(ticket, until_cancelled)));
        for game in &mut games {
            assert!(poll!(game).is_pending());
        }
        assert_eq!((pool.working(), pool.waiting()), (1, 0));
        assert!(pool.is_full(true) && !pool.is_full(false));
        assert_eq!(pool.run(Ticket::default(), |_, turn| turn.share).await, Ok(1.0));
    }
}
