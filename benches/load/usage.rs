//! What a process has used so far, as Linux tells it.

use std::{fs, path::Path};

fn field(file: impl AsRef<Path>, name: &str) -> f64 {
    let text = fs::read_to_string(file).unwrap_or_default();
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    value.and_then(|value| value.parse().ok()).unwrap_or(f64::NAN)
}

pub fn cpu_ms(pid: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).expect("the bot has exited");
    let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    // User and system time, in hundredths of a second.
    10.0 * fields.skip(11).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
}

pub fn memory_mib(pid: u32, name: &str) -> f64 {
    field(format!("/proc/{pid}/status"), name) / 1024.0
}

/// To files and sockets alike.
pub fn written_kb(pid: u32) -> f64 {
    field(format!("/proc/{pid}/io"), "wchar:") / 1000.0
}

pub fn write_calls(pid: u32) -> f64 {
    field(format!("/proc/{pid}/io"), "syscw:")
}

/// Of the threads that are still running.
pub fn thread_switches(pid: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).expect("the bot has exited");
    let kinds = ["voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:"];
    let statuses = threads.flatten().map(|thread| thread.path().join("status"));
    statuses.flat_map(|status| kinds.map(|kind| field(&status, kind))).sum()
}
