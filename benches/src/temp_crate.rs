//! Generates and builds a temporary downstream crate outside the workspace.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use wait4::Wait4;

/// The manifest line that declares a path dependency on this repository's `urlenc`.
pub const URLENC: &str = concat!("urlenc = { path = '", env!("CARGO_MANIFEST_DIR"), "/..' }");

/// A binary crate under `target/scratch`.
pub struct TempCrate(PathBuf);

/// The resource usage of a command, including its child processes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Cost {
    /// User plus system CPU time.
    pub cpu_seconds: f64,
    /// The maximum resident set size of any single process.
    pub peak_megabytes: f64,
}

impl TempCrate {
    /// Creates a crate in the directory `name`, and fetches its `dependencies`.
    pub fn new(name: &str, dependencies: &str) -> Self {
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
            .join("target/scratch")
            .join(name);
        fs::create_dir_all(root.join("src")).unwrap();
        let manifest = format!(
            "[workspace]\n[package]\nname = 'user'\nedition = '2024'\n\
             [lints.cargo]\nunused_dependencies = 'allow'\n[dependencies]\n{dependencies}"
        );
        fs::write(root.join("Cargo.toml"), manifest).unwrap();
        let temp_crate = Self(root);
        temp_crate.run_cargo("fetch", "fn main() {}");
        temp_crate
    }

    /// Writes `text` to the file `name` in the crate's `src` directory.
    pub fn write_file(&self, name: &str, text: &str) {
        fs::write(self.0.join("src").join(name), text).unwrap();
    }

    /// Returns the cost of `cargo <verb>` after `cargo clean`, with `main` as the source of
    /// `main.rs`.
    pub fn measure_cold_build(&self, verb: &str, main: &str) -> Cost {
        self.run_cargo("clean", main);
        self.run_cargo(verb, main)
    }

    /// Returns the median cost of `rounds` runs of `cargo check` on the source `main`, excluding
    /// the build of its dependencies.
    pub fn measure_check(&self, main: &str, rounds: usize) -> Cost {
        self.run_cargo("check", "fn main() {}");
        select_median((0..rounds).map(|_| self.run_cargo("check", main)).collect())
    }

    /// Returns the number of instructions that rustc executes on the source `main` for
    /// `cargo <verb>`, excluding its dependencies and the linker. Requires Valgrind.
    pub fn count_instructions(&self, verb: &str, main: &str) -> f64 {
        let report_path = self.0.join("target/cachegrind.out");
        let wrapper = concat!(env!("CARGO_MANIFEST_DIR"), "/cachegrind-wrapper");
        let environment = [
            ("RUSTC_WORKSPACE_WRAPPER", wrapper),
            ("CACHEGRIND_REPORT", report_path.to_str().unwrap()),
        ];
        self.run_cargo_with_env(verb, main, &environment);
        let report = fs::read_to_string(report_path).unwrap();
        let (_, count) = report.rsplit_once("summary:").unwrap();
        count.trim().parse().unwrap()
    }

    /// Returns the size in bytes of the text and data sections in a release build of the source
    /// `main`.
    pub fn measure_size(&self, main: &str) -> i64 {
        self.run_cargo("build --release", main);
        let output = Command::new("size")
            .arg(self.0.join("target/release/user"))
            .output()
            .unwrap();
        let row = String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .nth(1)
            .unwrap()
            .to_owned();
        row.split_whitespace()
            .take(2)
            .map(|column| column.parse::<i64>().unwrap())
            .sum()
    }

    fn run_cargo(&self, verb: &str, main: &str) -> Cost {
        self.run_cargo_with_env(verb, main, &[])
    }

    fn run_cargo_with_env(&self, verb: &str, main: &str, environment: &[(&str, &str)]) -> Cost {
        self.write_file("main.rs", main);
        let mut command = Command::new("cargo");
        command
            .args(verb.split(' '))
            .arg("--quiet")
            .current_dir(&self.0);
        command
            .envs(environment.iter().copied())
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", "target");
        let done = command.spawn().and_then(Wait4::wait4).unwrap();
        assert!(
            done.status.success(),
            "`cargo {verb}` failed in {}",
            self.0.display()
        );
        Cost {
            cpu_seconds: (done.rusage.utime + done.rusage.stime).as_secs_f64(),
            peak_megabytes: done.rusage.maxrss as f64 / 1e6,
        }
    }
}

/// Returns the element of `costs` with the median `cpu_seconds`.
fn select_median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds));
    costs[costs.len() / 2]
}
