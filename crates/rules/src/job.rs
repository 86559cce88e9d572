//! Long work that can be done a little at a time, since a browser has no other thread for it.
//!
//! Such work is an `async fn` that awaits [`pause`] between its steps, and waits for nothing else.

use std::{
    pin::{Pin, pin},
    sync::{Mutex, PoisonError},
    task::{Context, Poll, Waker},
};

pub use futures_lite::future::yield_now as pause;

/// Work that has been begun. Dropping it abandons the work.
// The mutex is never locked. It lets a job be kept where only what is `Sync` can be.
pub struct Job<T>(Mutex<Pin<Box<dyn Future<Output = T> + Send>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Mutex::new(Box::pin(work)))
    }

    /// Works until the next pause. It must not be called again once it has given the result.
    pub fn step(&mut self) -> Option<T> {
        step(self.0.get_mut().unwrap_or_else(PoisonError::into_inner).as_mut())
    }
}

/// Does all of the work now.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

fn step<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
