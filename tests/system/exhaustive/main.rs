//! Exhaustive tests that run the macros on a bounded input space: every combination of base URL,
//! position, modifier, value and argument type. The scheme comes from literal text, a base URL
//! placeholder or a scheme placeholder.
//!
//! `oracle` checks each URL against the reference model. The model cannot detect an unnecessary
//! error or a changed result, so `snapshot` also compares every outcome with `outcomes.txt`.

mod compile_time;
mod forms;
mod oracle;
mod program;
mod runtime;
mod snapshot;

use std::sync::Mutex;
use std::{iter, thread};

use urlenc_system::template::space::{BASE_URLS, RELATIVE};

/// Uses `ftp:`, which has the web scheme rules but no length limit, so long values are accepted.
#[test]
fn web_outcomes_match_snapshot() {
    runtime::run_single_placeholder("web", "ftp://h.example").compare_rows();
}

/// Compares or records the complete snapshot. `docs/architecture.md` explains how to record it and
/// how to list the outcomes.
#[test]
#[ignore = "slow"]
fn all_outcomes_match_snapshot() {
    let snapshots = for_each_base_url("outcomes", |name, base_url| {
        [
            runtime::run_single_placeholder(name, base_url),
            runtime::run_two_placeholders(name, base_url),
        ]
    });
    let mut snapshot = forms::run_forms("outcomes0");
    snapshots
        .into_iter()
        .flatten()
        .for_each(|other| snapshot.merge_rows(other));
    snapshot.record_or_compare_rows();
}

#[test]
#[ignore = "slow"]
fn compile_time_outcomes_match_runtime() {
    for_each_base_url("constants", compile_time::check_templates);
    compile_time::check_values("constants0");
}

/// Runs `task` on each base URL and on `RELATIVE`, using two threads. The first argument of `task`
/// is a per-thread crate name: `name` followed by the thread index.
fn for_each_base_url<T: Send>(name: &str, task: impl Fn(&str, &str) -> T + Sync) -> Vec<T> {
    let base_urls = Mutex::new(BASE_URLS.iter().chain([&RELATIVE]));
    let run_worker = |thread_index: usize| {
        let base_urls = iter::from_fn(|| base_urls.lock().unwrap().next());
        base_urls
            .map(|base_url| task(&format!("{name}{thread_index}"), base_url))
            .collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| run_worker(1));
        let mut results = run_worker(0);
        results.extend(other.join().unwrap());
        results
    })
}
