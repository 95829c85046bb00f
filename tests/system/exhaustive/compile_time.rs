//! Checks that literals and constants produce the run-time macro's result or a documented error.

use urlenc_system::random::create_seeded_rng;
use urlenc_system::template::space;
use urlenc_system::template::{Call, Value, is_list_modifier};

use super::oracle::Failures;
use super::program::{Inputs, Program};
use super::runtime::{ArgumentKind, build_call_variants};
use urlenc_system::downstream::DownstreamCrate;

/// The sampling interval for constants, which compile fifty times slower than literals. The sampled
/// offset rotates with each template, and `URLENC_SEED` determines the initial offset.
const STRIDE: usize = 8;

/// A test case: one call of a compile-time macro and its expected result.
struct Case {
    source: String,
    /// The URL or the error message from the equivalent run-time macro.
    runtime_result: Result<String, String>,
    /// A message fragment for each compile-time-only rule that rejects the call.
    compile_time_errors: Vec<&'static str>,
}

pub fn check_templates(name: &str, base_url: &str) {
    let cases = generate_cases(name, base_url);
    let sources: Vec<_> = cases.iter().map(|case| case.source.clone()).collect();
    let results = DownstreamCrate::with_own_target_directory(name).evaluate_constants(&sources);
    let mut failures = Failures::default();
    for (case, result) in cases.iter().zip(&results) {
        let contains_fragment = |fragment: &str| {
            result
                .as_ref()
                .is_err_and(|message| message.contains(fragment))
        };
        let is_expected = match &case.runtime_result {
            _ if case
                .compile_time_errors
                .iter()
                .any(|fragment| contains_fragment(fragment)) =>
            {
                true
            }
            Ok(url) => case.compile_time_errors.is_empty() && result.as_ref() == Ok(url),
            Err(message) => contains_fragment(message),
        };
        if !is_expected {
            let Case {
                source,
                runtime_result,
                ..
            } = case;
            failures.add_failure(
                "the compile-time result differs from the run-time result",
                format!("{source} returned {result:?}, expected {runtime_result:?}"),
            );
        }
    }
    failures.assert_no_failures();
    let urls = results.iter().flatten().count();
    println!("{base_url}: {} calls returned {urls} URLs", cases.len());
    // After a base64 `data:` URL, only about 700 calls are valid. Other base URLs have over 6,000.
    assert!(urls > 500, "{base_url}: {urls} URLs");
}

fn generate_cases(name: &str, base_url: &str) -> Vec<Case> {
    let (texts, mut positions, mut call_sites) = (
        space::list_single_placeholder_values(),
        space::list_positions(),
        Vec::new(),
    );
    positions.retain(|position| position.select_group_base_url() == base_url);
    for position in &positions {
        for modifier in space::list_modifiers().filter(|modifier| !is_list_modifier(modifier)) {
            for mut call_variant in build_call_variants(position, &[modifier], ArgumentKind::Text) {
                // Only the run-time macros require a modifier for a URL nested in a query value.
                let call = call_variant
                    .source
                    .replace("?k=/{first:}", "?k=/{first:text}");
                call_variant.source = format!(
                    r#"Ok({call}.unwrap_or_else(|error| format!("! {{}}", error.kind())))"#
                );
                call_sites.push((position, space::to_base_modifier(modifier), call_variant));
            }
        }
    }
    let sources = call_sites
        .iter()
        .map(|(.., call_variant)| call_variant.source.clone());
    let mut program = Program::new(name, sources.collect(), &texts);
    let call_indexes: Vec<_> = call_sites
        .iter()
        .map(|(.., call_variant)| program.find_call(&call_variant.source))
        .collect();
    for ((.., call_variant), call_index) in call_sites.iter().zip(&call_indexes) {
        for (call_index, text) in call_index
            .iter()
            .flat_map(|call_index| (0..texts.len()).map(|text| (*call_index, text)))
        {
            let inputs = Inputs {
                texts: [text, 0],
                ..Inputs::default()
            };
            program.queue_run(call_index, call_variant.start, inputs);
        }
    }

    let (output, mut cases, mut rotation) = (
        program.run_requests(),
        Vec::new(),
        create_seeded_rng().usize(..STRIDE),
    );
    let mut outcomes = output.lines().map(|line| line.strip_prefix("Ok ").unwrap());
    for ((position, modifier, call_variant), call_index) in call_sites.iter().zip(call_indexes) {
        rotation += 1;
        // A template that fails to compile fails for every value, so one value is enough.
        let texts = if call_index.is_ok() {
            &texts
        } else {
            &texts[..1]
        };
        for (index, text) in texts.iter().enumerate() {
            let runtime_result = call_index.clone().and_then(|_| {
                let outcome = outcomes.next().unwrap();
                outcome
                    .strip_prefix("! ")
                    .map_or(Ok(outcome.to_owned()), |message| Err(message.to_owned()))
            });
            let placeholders = &[(
                *modifier,
                Value {
                    text,
                    is_none: false,
                },
            )];
            let call = Call {
                before: &position.before,
                placeholders,
                after: position.after,
            };
            let integer = text.parse::<i64>().is_ok().then(|| format!("{text}_i64"));
            let is_sampled = (rotation + index) % STRIDE == 0;
            for is_constant in [false].into_iter().chain(is_sampled.then_some(true)) {
                let wrap_value = |value: String| {
                    if is_constant {
                        format!("const {{ {value} }}")
                    } else {
                        value
                    }
                };
                let start = match call_variant.start {
                    "" => String::new(),
                    start => format!(", start = {}", wrap_value(format!("{start:?}"))),
                };
                let (name, template) = (position.select_macro_name(), &call_variant.template);
                cases.extend(
                    [format!("{text:?}")]
                        .into_iter()
                        .chain(integer.clone())
                        .map(|value| Case {
                            source: format!(
                                "urlenc::{name}!({template:?}{start}, first = {})",
                                wrap_value(value)
                            ),
                            runtime_result: runtime_result.clone(),
                            compile_time_errors: call.list_compile_time_errors(is_constant),
                        }),
                );
            }
        }
    }
    cases
}

/// Asserts that `encode!` and `form!` accept every test value and match their run-time
/// counterparts. `name` is the name of the generated crate.
pub fn check_values(name: &str) {
    let (mut sources, mut expected) = (Vec::new(), Vec::new());
    for text in space::list_single_placeholder_values() {
        for value in [format!("{text:?}"), format!("const {{ {text:?} }}")] {
            sources.extend([
                format!("urlenc::encode!({value})"),
                format!("urlenc::form!(k = {value})"),
            ]);
            expected.extend(
                [
                    urlenc::percent_encode(&text).into(),
                    urlenc::format_form!(k = text),
                ]
                .map(Ok),
            );
        }
    }
    assert_eq!(
        DownstreamCrate::with_own_target_directory(name).evaluate_constants(&sources),
        expected
    );
}
