//! The tasks that are in memory, by the name of what each owns.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;
use tokio::sync::mpsc;

use crate::limits;

/// Its lock is taken when a visitor arrives, never for a move.
pub struct Registry<K, M>(Arc<Shared<K, M>>);

struct Shared<K, M> {
    tasks: Mutex<HashMap<K, mpsc::Sender<M>>>,
    /// Set and read under the lock, so that no task starts unseen by [`Registry::close`].
    is_closed: AtomicBool,
}

/// A task's messages and its entry in the registry, which goes when the task does, by a panic too.
pub struct Inbox<K: Eq + Hash, M> {
    registry: Registry<K, M>,
    key: Option<K>,
    messages: mpsc::Receiver<M>,
}

impl<K: Clone + Eq + Hash, M> Registry<K, M> {
    pub fn get(&self, key: &K) -> Option<mpsc::Sender<M>> {
        self.tasks().get(key).cloned()
    }

    /// The task for a key, started if there is none. A task must load its state itself, so that
    /// it cannot start from a copy which a predecessor has since written past.
    pub fn wake<F>(&self, key: K, task: impl FnOnce(Inbox<K, M>) -> F) -> mpsc::Sender<M>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut tasks = self.tasks();
        if let Some(sender) = tasks.get(&key) {
            return sender.clone();
        }
        let (sender, messages) = mpsc::channel(limits::ROOM_QUEUE_MESSAGES);
        if self.0.is_closed.load(Ordering::Relaxed) {
            return sender;
        }
        tasks.insert(key.clone(), sender.clone());
        drop(tasks);
        tokio::spawn(task(Inbox { registry: Registry(self.0.clone()), key: Some(key), messages }));
        sender
    }

    pub fn keys(&self) -> Vec<K> {
        self.tasks().keys().cloned().collect()
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed.load(Ordering::Relaxed)
    }

    pub fn count(&self) -> usize {
        self.tasks().len()
    }

    /// Puts a last message in every task's queue. From now on no task starts, and whoever asks for
    /// one finds that it has gone.
    pub async fn close(&self, message: impl Fn() -> M) {
        let senders: Vec<_> = {
            let tasks = self.tasks();
            self.0.is_closed.store(true, Ordering::Relaxed);
            tasks.values().cloned().collect()
        };
        join_all(senders.iter().map(|sender| sender.send(message()))).await;
    }
}

impl<K, M> Registry<K, M> {
    fn tasks(&self) -> MutexGuard<'_, HashMap<K, mpsc::Sender<M>>> {
        self.0.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K, M> Default for Registry<K, M> {
    fn default() -> Self {
        Registry(Arc::new(Shared { tasks: Mutex::default(), is_closed: false.into() }))
    }
}

impl<K: Eq + Hash, M> Inbox<K, M> {
    pub fn receive(&mut self) -> impl Future<Output = Option<M>> {
        self.messages.recv()
    }

    /// Leaves the registry unless someone holds a sender or awaits an answer. Senders are given
    /// out under the same lock, so no message can fall between two tasks.
    pub fn leave_if_unused(&mut self) -> bool {
        let mut tasks = self.registry.tasks();
        let unused = self.messages.sender_strong_count() == 1 && self.messages.is_empty();
        if let Some(key) = self.key.take_if(|_| unused) {
            tasks.remove(&key);
        }
        unused
    }
}

impl<K: Eq + Hash, M> Drop for Inbox<K, M> {
    fn drop(&mut self) {
        if let Some(key) = &self.key {
            self.registry.tasks().remove(key);
        }
    }
}
