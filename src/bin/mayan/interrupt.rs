//! Ctrl-C stops long work, which then prints what it knows. At any other time it ends the run
//! as usual.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

pub struct Interrupt {
    idle: Arc<AtomicBool>,
    came: Arc<AtomicBool>,
}

/// While this lives, Ctrl-C is only noted.
pub struct Listening<'a>(&'a Interrupt);

impl Interrupt {
    pub fn catch() -> Self {
        let (idle, came) = (Arc::new(AtomicBool::new(true)), Arc::default());
        // Where no handler can be set, Ctrl-C keeps its usual meaning.
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&idle))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&came)));
        Self { idle, came }
    }

    pub fn listen(&self) -> Listening<'_> {
        self.idle.store(false, Ordering::SeqCst);
        Listening(self)
    }

    pub fn came(&self) -> bool {
        self.came.load(Ordering::SeqCst)
    }
}

impl Drop for Listening<'_> {
    fn drop(&mut self) {
        // A terminal and a parent process may each send the signal, and the second must not cut
        // the answer short. After an interrupt the run is about to end anyway.
        self.0.idle.store(!self.0.came(), Ordering::SeqCst);
    }
}
