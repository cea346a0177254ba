//! Locks that are only ever held briefly. Sleeping and waking costs far more than the wait, so
//! each tries for a while first.

use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// Some hundreds of microseconds' worth.
const TRIES: usize = 20_000;

fn keep_trying<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..TRIES).find_map(|_| {
        attempt().or_else(|| {
            std::hint::spin_loop();
            None
        })
    })
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let wait = || mutex.lock().unwrap_or_else(PoisonError::into_inner);
    keep_trying(|| mutex.try_lock().ok()).unwrap_or_else(wait)
}

/// Lets a writer go first for as long as `awaited` says that there is one.
pub fn read<T>(lock: &RwLock<T>, awaited: impl Fn(&T) -> bool) -> RwLockReadGuard<'_, T> {
    let wait = || lock.read().unwrap_or_else(PoisonError::into_inner);
    keep_trying(|| lock.try_read().ok().filter(|value| !awaited(value))).unwrap_or_else(wait)
}

pub fn write<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    let wait = || lock.write().unwrap_or_else(PoisonError::into_inner);
    keep_trying(|| lock.try_write().ok()).unwrap_or_else(wait)
}
