//! Generates downstream crates that depend on this repository, and builds them with Cargo.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The source templates that a generated program uses to store and print its test cases.
#[derive(Clone, Copy)]
struct ProgramLayout {
    kind: &'static str,
    /// The source of one array element, in which `@` is replaced by the test expression.
    line: &'static str,
    text: &'static str,
}

const CASES: ProgramLayout = ProgramLayout {
    kind: "fn() -> String",
    line: "|| (@).to_string()",
    text: "case()",
};
const CONSTANTS: ProgramLayout = ProgramLayout {
    kind: "&str",
    line: "@",
    text: "case",
};

/// A generated crate under `target/tmp/downstream`.
pub struct DownstreamCrate {
    directory: PathBuf,
    target: PathBuf,
    env_value: Option<String>,
}

impl DownstreamCrate {
    /// Creates the crate `name`. `manifest` is appended after the package name in `Cargo.toml`,
    /// with each `@` replaced by the repository root.
    pub fn new(name: &str, manifest: &str) -> Self {
        let downstream = Self {
            directory: get_root_directory().join(name),
            target: get_root_directory().join("target"),
            env_value: None,
        };
        fs::create_dir_all(downstream.directory.join("src")).unwrap();
        downstream.write_file(
            "Cargo.toml",
            format!(
                "[package]\nname = '{name}'\n{}\n[workspace]",
                manifest.replace('@', ROOT)
            ),
        );
        // The workspace's locked versions are already downloaded, so the build needs no network.
        fs::copy(
            Path::new(ROOT).join("Cargo.lock"),
            downstream.directory.join("Cargo.lock"),
        )
        .unwrap();
        downstream
    }

    /// Creates the crate `name`, which depends on `urlenc` with its default features.
    pub fn with_urlenc(name: &str) -> Self {
        Self::with_features(name, &[])
    }

    /// Creates the crate `name`, which depends on `urlenc` with the additional `features`.
    pub fn with_features(name: &str, features: &[&str]) -> Self {
        let dependency = format!("urlenc = {{ path = '@', features = {features:?} }}");
        Self::new(
            name,
            &format!("edition = '2024'\n[dependencies]\n{dependency}"),
        )
    }

    /// Creates the crate `name` with a separate target directory, so that a long build does not
    /// block other tests.
    pub fn with_own_target_directory(name: &str) -> Self {
        let manifest = format!(
            "edition = '2024'\n[dependencies]\nurlenc.path = '@'\n[profile.dev.package]\n\
             {name} = {{ debug = false, incremental = false }}"
        );
        let mut downstream = Self::new(name, &manifest);
        downstream.target = downstream.directory.join("target");
        downstream
    }

    /// Writes `content` to `path`, which is relative to the crate.
    pub fn write_file(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.directory.join(path), content).unwrap();
        self
    }

    /// Returns the text of the file at `path`, which is relative to the crate.
    pub fn read_file(&self, path: &str) -> String {
        fs::read_to_string(self.directory.join(path)).unwrap()
    }

    /// Sets the environment variable `VALUE` to `value` for subsequent builds.
    pub fn set_env_value(&mut self, value: &str) {
        self.env_value = Some(value.to_owned());
    }

    fn run_cargo(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO"))
            .args(["--quiet", "--offline", "--color=never"])
            .args(arguments.split(' '))
            .current_dir(&self.directory)
            .env("CARGO_TARGET_DIR", &self.target)
            .envs(self.env_value.iter().map(|value| ("VALUE", value)))
            .output()
            .unwrap()
    }

    /// Runs Cargo with `arguments`, and returns its standard output on success or its standard
    /// error on failure.
    pub fn try_run_cargo(&self, arguments: &str) -> Result<String, String> {
        let output = self.run_cargo(arguments);
        let decode_utf8 = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(decode_utf8(output.stdout))
        } else {
            Err(decode_utf8(output.stderr))
        }
    }

    /// Runs Cargo with `arguments`, asserts that it succeeds, and returns its standard output.
    #[track_caller]
    pub fn assert_success(&self, arguments: &str) -> String {
        self.try_run_cargo(arguments)
            .unwrap_or_else(|errors| panic!("{errors}"))
    }

    /// Runs `cargo clippy --fix` with the pedantic lints, and returns its standard error.
    pub fn run_clippy_fix(&self) -> String {
        let output = self.run_cargo(
            "clippy --fix --offline --allow-no-vcs --allow-dirty --no-deps -- -Wclippy::pedantic",
        );
        let report = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{report}");
        report
    }

    /// Asserts that `cargo check` rejects `call` with exactly one error, whose message contains
    /// `expected_fragment`. Returns the message.
    #[track_caller]
    pub fn assert_compile_error(&self, call: &str, expected_fragment: &str) -> String {
        let mut errors = self
            .collect_errors_by_expression(&[format!("{{ let _ = urlenc::{call}; \"\" }}")], CASES)
            .remove(&0)
            .unwrap_or_default();
        assert!(
            errors.len() == 1 && errors[0].contains(expected_fragment),
            "{errors:?}"
        );
        errors.remove(0)
    }

    /// Returns the `Display` output or the compile error message of each of `expressions`.
    pub fn evaluate_expressions(&self, expressions: &[String]) -> Vec<Result<String, String>> {
        self.evaluate_with_layout(expressions, CASES)
    }

    /// Returns the value or the compile error message of each of `expressions`, which must be
    /// constant strings. Compiles much faster than [`Self::evaluate_expressions`].
    pub fn evaluate_constants(&self, expressions: &[String]) -> Vec<Result<String, String>> {
        self.evaluate_with_layout(expressions, CONSTANTS)
    }

    fn evaluate_with_layout(
        &self,
        expressions: &[String],
        layout: ProgramLayout,
    ) -> Vec<Result<String, String>> {
        let mut results = vec![Ok(String::new()); expressions.len()];
        let mut expressions = expressions.to_vec();
        // rustc evaluates constants only if macro expansion reports no errors.
        while let errors = self.collect_errors_by_expression(&expressions, layout)
            && !errors.is_empty()
        {
            for (index, messages) in errors {
                (results[index], expressions[index]) = (Err(messages.concat()), "\"\"".to_owned());
            }
        }
        for (result, line) in results.iter_mut().zip(self.assert_success("run").lines()) {
            *result = result.clone().map(|_| line.to_owned());
        }
        results
    }

    /// Returns the `cargo check` error messages for `expressions`, keyed by expression index.
    fn collect_errors_by_expression(
        &self,
        expressions: &[String],
        layout: ProgramLayout,
    ) -> BTreeMap<usize, Vec<String>> {
        let ProgramLayout { kind, line, text } = layout;
        let lines: String = expressions
            .iter()
            .map(|expression| line.replace('@', expression) + ",\n")
            .collect();
        let main = format!("fn main() {{ for case in CASES {{ println!(\"{{}}\", {text}) }} }}");
        let errors =
            self.collect_errors_by_line(&format!("const CASES: &[{kind}] = &[\n{lines}];\n{main}"));
        let key_by_expression = |(line, messages)| (line - 2, messages);
        errors.into_iter().map(key_by_expression).collect()
    }

    /// Returns the `cargo check` error messages for the source `main`, keyed by 1-based line
    /// number.
    pub fn collect_errors_by_line(&self, main: &str) -> BTreeMap<usize, Vec<String>> {
        self.write_file("src/main.rs", main);
        let output = self.run_cargo("check --message-format=json");
        let mut errors = BTreeMap::<_, Vec<_>>::new();
        for report in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
            let report = &report.unwrap()["message"];
            if let (true, Some(line)) = (
                report["level"] == "error",
                find_line_in_main(&report["spans"][0]),
            ) {
                let message = report["message"].as_str().unwrap();
                errors.entry(line).or_default().push(message.to_owned());
            }
        }
        assert_eq!(
            output.status.success(),
            errors.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        errors
    }

    /// Returns the bytes of the debug executable.
    pub fn read_binary(&self) -> Vec<u8> {
        let path = self
            .target
            .join("debug")
            .join(self.directory.file_name().unwrap());
        fs::read(path.with_extension(std::env::consts::EXE_EXTENSION)).unwrap()
    }
}

fn get_root_directory() -> PathBuf {
    Path::new(ROOT).join("target/tmp/downstream")
}

/// Returns the line number in `main.rs` that `span` originates from, following macro expansions.
fn find_line_in_main(span: &Value) -> Option<usize> {
    match span["file_name"].as_str()? {
        "src/main.rs" => Some(span["line_start"].as_u64()? as usize),
        _ => find_line_in_main(&span["expansion"]["span"]),
    }
}
