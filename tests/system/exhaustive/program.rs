//! Compiles run-time macro calls into one program, and runs them on test values.

use std::collections::BTreeMap;
use std::fmt::Write;

use urlenc_system::template::ITEM_SEPARATOR;

use urlenc_system::downstream::DownstreamCrate;

pub struct Program {
    downstream: DownstreamCrate,
    /// Maps each call's source to its index in the program, or to the first line of its compile
    /// error.
    calls: BTreeMap<String, Result<usize, String>>,
    requests: String,
}

/// The inputs of one run. `fixtures/runner.rs` converts them to macro arguments.
#[derive(Clone, Copy, Default)]
pub struct Inputs {
    /// The text index for each of the two placeholders.
    pub texts: [usize; 2],
    /// The index of the custom encode set. For an `Option`, 1 selects `None`.
    pub variant: usize,
    /// The repeat count of the first text, or `None` if it is not repeated.
    pub repeats: Option<usize>,
}

impl Program {
    /// Generates the crate `name` from `calls` and the test values `texts`. Each call is an
    /// expression that can use `_start`, `_first` and `_second`.
    pub fn new(name: &str, mut calls: Vec<String>, texts: &[String]) -> Self {
        calls.sort();
        calls.dedup();
        let downstream = DownstreamCrate::with_own_target_directory(name);
        let errors = collect_macro_errors(&downstream, &calls);

        // One function per call, because rustc is much slower on one body that contains every call.
        let signature =
            "fn f(_start: &str, _first: Value, _second: Value) -> Result<String, Error>";
        let (mut functions, mut call_indexes) = (String::new(), 0..);
        let register_call = |(call, error): (String, Option<String>)| {
            let Some(error) = error else {
                writeln!(functions, "{{ {signature} {{ {call} }} f }},").unwrap();
                return (call, Ok(call_indexes.next().unwrap()));
            };
            (call, Err(error))
        };
        let calls = calls.into_iter().zip(errors).map(register_call).collect();
        let source = format!(
            "static TEXTS: &[&str] = &{texts:?};\nconst ITEM_SEPARATOR: char = {ITEM_SEPARATOR:?};\n\
             static CALLS: &[Call] = &[\n{functions}];"
        );
        downstream
            .write_file("src/calls.rs", source)
            .write_file("src/main.rs", include_str!("fixtures/runner.rs"));
        Self {
            downstream,
            calls,
            requests: String::new(),
        }
    }

    /// Returns the index of `call`, or the first line of its compile error.
    pub fn find_call(&self, call: &str) -> Result<usize, String> {
        self.calls[call].clone()
    }

    /// Queues a run of the call at index `call`, with `inputs` and with `start` for `{start}`.
    pub fn queue_run(&mut self, call: usize, start: &str, inputs: Inputs) {
        let ([first, second], repeats) = (inputs.texts, inputs.repeats.unwrap_or(1));
        let variant = inputs.variant;
        writeln!(
            self.requests,
            "{call} {start} {first} {second} {variant} {repeats}"
        )
        .unwrap();
    }

    /// Builds and runs the program, and returns one output line per request.
    pub fn run_requests(self) -> String {
        self.downstream
            .write_file("requests", self.requests)
            .assert_success("run")
    }
}

/// Returns the first line of the macro's error for each of `calls`, or `None` if the call expands
/// in `downstream` without an error.
pub fn collect_macro_errors(downstream: &DownstreamCrate, calls: &[String]) -> Vec<Option<String>> {
    // The unresolved import stops rustc before type checking, which keeps this pass fast.
    let items = calls
        .iter()
        .map(|call| format!("const _: () = {{ {call}; }};\n"));
    let errors =
        downstream.collect_errors_by_line(&(items.collect::<String>() + "use missing::*;"));
    let extract_error = |(call, line): (&String, usize)| {
        let messages = errors.get(&line)?;
        assert!(!messages.concat().contains("panicked"), "{call}");
        let macro_error = messages
            .iter()
            .find(|message| message.contains("\n  help: "))?;
        Some(macro_error.lines().next()?.to_owned())
    };
    calls.iter().zip(1..).map(extract_error).collect()
}
