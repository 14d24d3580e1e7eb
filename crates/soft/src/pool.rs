//! Threads that sleep between frames, and end when their renderer is dropped. A browser has none.

pub(crate) use platform::Pool;

#[cfg(not(target_family = "wasm"))]
mod platform {
    use rayon_core::{ThreadPool, ThreadPoolBuilder};

    use crate::worker::Worker;

    /// It is not rayon's global pool, where a frame could wait behind a game's own long jobs.
    #[derive(Debug)]
    pub(crate) struct Pool(ThreadPool);

    impl Pool {
        pub const IS_POSSIBLE: bool = true;

        /// `None` if the system refuses.
        pub fn start(threads: usize) -> Option<Self> {
            let named = ThreadPoolBuilder::new().thread_name(|index| format!("lutin-soft-{index}"));
            named.num_threads(threads).build().ok().map(Self)
        }

        /// Runs `work` with `own` on this thread and with each of `others` in the pool, and waits for them all.
        pub fn run(&self, own: &mut Worker, others: &mut [Worker], work: &(dyn Fn(&mut Worker) + Sync)) {
            self.0.in_place_scope(|scope| {
                for worker in others {
                    scope.spawn(move |_| work(worker));
                }
                work(own);
            });
        }
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use crate::worker::Worker;

    #[derive(Debug)]
    pub(crate) enum Pool {}

    impl Pool {
        pub const IS_POSSIBLE: bool = false;

        pub fn start(_threads: usize) -> Option<Self> {
            None
        }

        pub fn run(&self, _own: &mut Worker, _others: &mut [Worker], _work: &(dyn Fn(&mut Worker) + Sync)) {
            match *self {}
        }
    }
}
