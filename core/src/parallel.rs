//! Runs independent jobs on several threads.

use crate::{Result, check};

const MAX_THREADS: usize = 1024;

/// Maps `items` in order, on `threads` threads or else on every core.
///
/// The threads end with the call: a lasting pool would hang in a process that forks.
pub(crate) fn map<T: Sync, U: Send>(
    items: &[T],
    threads: Option<usize>,
    job: impl Fn(&T) -> U + Sync,
) -> Result<Vec<U>> {
    threads.map(|count| check::in_range("threads", count, 1..=MAX_THREADS)).transpose()?;
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;

        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let count = threads.unwrap_or_else(cores).min(items.len());
        if count > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(count).build()
        {
            return Ok(pool.install(|| items.par_iter().with_max_len(1).map(&job).collect()));
        }
    }
    Ok(items.iter().map(job).collect())
}
