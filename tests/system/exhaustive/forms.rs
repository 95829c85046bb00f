//! Tests `format_form!` and `form_encode`, with form_urlencoded as the oracle.

use super::oracle::Failures;
use super::program::Program;
use super::runtime::{
    ArgumentKind, build_argument, build_single_placeholder_cases, describe_inputs,
};
use super::snapshot::Snapshot;

pub fn run_forms(name: &str) -> Snapshot {
    let (texts, test_cases) = build_single_placeholder_cases();
    let build_calls = |argument_kind| {
        let value = build_argument("first", "", argument_kind);
        let by_macro = format!("Ok(urlenc::format_form!(k = {value}))");
        let by_function = format!("Ok(urlenc::form_encode([(\"k\", {value})]))");
        // `form_encode` does not accept arbitrary `Display` values.
        let by_function =
            (argument_kind != ArgumentKind::Chunked).then_some(("form_encode", by_function));
        [("format_form!", by_macro)].into_iter().chain(by_function)
    };
    let mut runs = Vec::new();
    for (inputs, argument_kinds) in &test_cases {
        for argument_kind in argument_kinds
            .iter()
            .filter(|kind| **kind != ArgumentKind::RfcSet)
        {
            runs.extend(
                build_calls(*argument_kind)
                    .map(|(row, source)| (row, source, inputs, *argument_kind)),
            );
        }
    }
    let mut program = Program::new(name, runs.iter().map(|run| run.1.clone()).collect(), &texts);
    for (_, source, inputs, _) in &runs {
        program.queue_run(program.find_call(source).unwrap(), "", **inputs);
    }

    let (mut snapshot, mut failures) = (Snapshot::default(), Failures::default());
    let quoted: Vec<_> = texts.iter().map(|text| format!("{text:?}")).collect();
    for ((row, _, inputs, argument_kind), outcome) in
        runs.into_iter().zip(program.run_requests().lines())
    {
        let call = format!(
            "{row} {}",
            describe_inputs(inputs, argument_kind, &quoted, 1)
        );
        snapshot.add_outcome(row, &call, outcome);
        let form = outcome.trim_prefix("Ok ");
        let parsed: Vec<_> = form_urlencoded::parse(form.as_bytes()).collect();
        let is_none = argument_kind == ArgumentKind::Optional && inputs.variant == 1;
        let pair = ("k".into(), texts[inputs.texts[0]].as_str().into());
        if parsed != Vec::from_iter((!is_none).then_some(pair)) {
            failures.add_failure(
                "the form does not round-trip",
                format!("{call} returned {outcome}"),
            );
        }
    }
    failures.assert_no_failures();
    snapshot
}
