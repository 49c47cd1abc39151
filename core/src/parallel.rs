//! Runs independent jobs on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::{Result, check};

const MAX_THREADS: usize = 1024;
/// Long enough to hide the cost of starting threads, and short enough for Ctrl-C to feel prompt.
const BRIEF: Duration = Duration::from_millis(200);

/// This heeds the process's affinity and its container's quota.
pub(crate) fn usable_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Checks a number of threads, before there is any work for them.
pub fn check_threads(threads: Option<usize>) -> Result<()> {
    threads.map(|count| check::in_range("threads", count, 1..=MAX_THREADS)).transpose().map(drop)
}

/// Does jobs 0, 1, 2 and so on, until there have been `count` or a moment has passed. It does at
/// least one if there is any.
pub(crate) fn briefly<U: Send>(
    count: usize,
    threads: Option<usize>,
    job: impl Fn(usize) -> U + Sync,
) -> Result<Vec<U>> {
    let (next, started) = (AtomicUsize::new(0), Instant::now());
    let take_next = || {
        let has_time = next.load(Ordering::Relaxed) == 0 || started.elapsed() < BRIEF;
        has_time.then(|| next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count)
    };
    let work = |_: &()| std::iter::from_fn(take_next).map(|at| (at, job(at))).collect::<Vec<_>>();
    // More threads than cores would only make the last jobs end later.
    let workers = if threads == Some(1) { 1 } else { usable_cores() };
    let workers = vec![(); workers.min(threads.unwrap_or(workers)).min(count)];
    let mut done: Vec<_> = map(&workers, threads, work)?.into_iter().flatten().collect();
    done.sort_by_key(|&(index, _)| index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

/// Maps `items` in order, on `threads` threads or else on every core.
///
/// The threads end with the call: a lasting pool would hang in a process that forks.
pub(crate) fn map<T: Sync, U: Send>(
    items: &[T],
    threads: Option<usize>,
    job: impl Fn(&T) -> U + Sync,
) -> Result<Vec<U>> {
    check_threads(threads)?;
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;

        let count = threads.unwrap_or_else(usable_cores).min(items.len());
        if count > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(count).build()
        {
            return Ok(pool.install(|| items.par_iter().with_max_len(1).map(&job).collect()));
        }
    }
    Ok(items.iter().map(job).collect())
}
