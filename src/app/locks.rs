//! A lock for each id, which takes memory only while it is wanted.

use std::{num::NonZeroU64, sync::Arc};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

#[derive(Default)]
pub(super) struct Locks(DashMap<NonZeroU64, Arc<Mutex<()>>>);

pub(super) struct IdLock<'a> {
    locks: &'a Locks,
    id: NonZeroU64,
    guard: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    pub async fn lock(&self, id: impl Into<NonZeroU64>) -> IdLock<'_> {
        let mut held = IdLock { locks: self, id: id.into(), guard: None };
        let mutex = self.0.entry(held.id).or_default().clone();
        held.guard = Some(mutex.lock_owned().await);
        held
    }
}

impl Drop for IdLock<'_> {
    fn drop(&mut self) {
        self.guard = None;
        self.locks.0.remove_if(&self.id, |_, mutex| Arc::strong_count(mutex) == 1);
    }
}
