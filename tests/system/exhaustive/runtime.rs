//! Runs the exhaustive test cases for `format_url!` and `format_relative_url!`.

use urlenc_system::template::space::{self, MODIFIERS, Position, REPEATED_TEXTS, REPEATS};
use urlenc_system::template::{Call, Value, is_list_modifier};

use super::oracle::Failures;
use super::program::{Inputs, Program};
use super::snapshot::Snapshot;

/// The type that a value is passed as. `Value` in `fixtures/runner.rs` has a method for each
/// variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArgumentKind {
    Text,
    Chunked,
    Integer,
    Optional,
    CustomSet,
    /// The result of `EncodeSet::display`, in the placeholder that an `:rfc_` modifier is
    /// equivalent to.
    RfcSet,
}

use ArgumentKind::{Chunked, CustomSet, Integer, Optional, RfcSet, Text};

/// The number of custom encode sets in `fixtures/runner.rs`.
pub const SET_COUNT: usize = 3;

/// A set of inputs, and the argument types that must all produce the same result for them.
pub type TestCase = (Inputs, Vec<ArgumentKind>);

/// Returns the texts and the test cases for a single placeholder. Short texts precede repeated
/// texts.
pub fn build_single_placeholder_cases() -> (Vec<String>, Vec<TestCase>) {
    let (mut texts, mut test_cases) = (space::list_single_placeholder_values(), Vec::new());
    let create_inputs = |text, variant, repeats| Inputs {
        texts: [text, 0],
        variant,
        repeats,
    };
    for (text_index, text) in texts.iter().enumerate() {
        let is_integer = text.parse::<i64>().is_ok();
        let argument_kinds = [Text, Chunked, Optional, RfcSet]
            .into_iter()
            .chain(is_integer.then_some(Integer));
        test_cases.push((create_inputs(text_index, 0, None), argument_kinds.collect()));
        test_cases.extend(
            (0..SET_COUNT).map(|set| (create_inputs(text_index, set, None), vec![CustomSet])),
        );
    }
    test_cases.push((create_inputs(0, 1, None), vec![Optional]));
    for unit in REPEATED_TEXTS {
        for repeats in REPEATS {
            let long = create_inputs(texts.len(), 0, Some(*repeats));
            test_cases.extend([(long, vec![Text, Chunked]), (long, vec![CustomSet])]);
        }
        texts.push((*unit).to_owned());
    }
    (texts, test_cases)
}

pub fn run_single_placeholder(name: &str, base_url: &str) -> Snapshot {
    let (texts, test_cases) = build_single_placeholder_cases();
    let modifiers: Vec<_> = space::list_modifiers()
        .map(|modifier| vec![modifier])
        .collect();
    run_all_cases(name, base_url, &modifiers, &texts, &test_cases)
}

pub fn run_two_placeholders(name: &str, base_url: &str) -> Snapshot {
    let texts = space::list_adjacent_placeholder_values();
    let create_test_case = |both| {
        let texts = [both / texts.len(), both % texts.len()];
        (
            Inputs {
                texts,
                ..Inputs::default()
            },
            vec![Text],
        )
    };
    let test_cases: Vec<_> = (0..texts.len().pow(2)).map(create_test_case).collect();
    let combine_with = |first| MODIFIERS.iter().map(move |second| vec![first, *second]);
    let modifiers: Vec<_> = MODIFIERS.iter().copied().flat_map(combine_with).collect();
    run_all_cases(name, base_url, &modifiers, &texts, &test_cases)
}

/// A macro call for one combination of argument type and scheme source.
pub struct CallVariant<'a> {
    pub argument_kind: ArgumentKind,
    pub template: String,
    /// The value for `{start}`, or `""` if the scheme is literal text.
    pub start: &'a str,
    /// The Rust source of the call.
    pub source: String,
}

fn run_all_cases(
    name: &str,
    base_url: &str,
    modifiers: &[Vec<&str>],
    texts: &[String],
    test_cases: &[TestCase],
) -> Snapshot {
    let mut argument_kinds = Vec::new();
    for argument_kind in test_cases
        .iter()
        .flat_map(|(_, argument_kinds)| argument_kinds)
    {
        if !argument_kinds.contains(argument_kind) {
            argument_kinds.push(*argument_kind);
        }
    }
    let mut positions = space::list_positions();
    positions.retain(|position| position.select_group_base_url() == base_url);
    let mut call_sites = Vec::new();
    for (position, modifiers) in positions
        .iter()
        .flat_map(|position| modifiers.iter().map(move |modifiers| (position, modifiers)))
    {
        let call_variants = argument_kinds
            .iter()
            .flat_map(|argument_kind| build_call_variants(position, modifiers, *argument_kind));
        call_sites.push((position, modifiers, call_variants.collect::<Vec<_>>()));
    }
    let sources = call_sites
        .iter()
        .flat_map(|(.., call_variants)| call_variants);
    let mut program = Program::new(
        name,
        sources
            .map(|call_variant| call_variant.source.clone())
            .collect(),
        texts,
    );

    let (mut snapshot, mut runs) = (Snapshot::default(), Vec::new());
    for (position, modifiers, call_variants) in &call_sites {
        let row = format!(
            "{base_url} {{:{}}}{}",
            modifiers[0],
            if modifiers.len() == 2 {
                " with a second"
            } else {
                ""
            }
        );
        let mut compiled = Vec::new();
        for call_variant in call_variants {
            match program.find_call(&call_variant.source) {
                Ok(call_index) => compiled.push((call_index, call_variant)),
                Err(error) if call_variant.argument_kind == Text => {
                    snapshot.add_outcome(&row, &call_variant.template, &error)
                }
                Err(_) => {}
            }
        }
        for (inputs, argument_kinds) in test_cases
            .iter()
            .filter(|(inputs, _)| should_run_inputs(position, inputs))
        {
            let mut selected_calls = compiled.clone();
            selected_calls
                .retain(|(_, call_variant)| argument_kinds.contains(&call_variant.argument_kind));
            for (call_index, call_variant) in &selected_calls {
                program.queue_run(*call_index, call_variant.start, *inputs);
            }
            if !selected_calls.is_empty() {
                runs.push((row.clone(), position, modifiers, inputs, selected_calls));
            }
        }
    }

    let (output, mut failures) = (program.run_requests(), Failures::default());
    let (mut outcomes, quoted) = (output.lines(), texts.iter().map(|text| format!("{text:?}")));
    let quoted: Vec<_> = quoted.collect();
    for (row, position, modifiers, inputs, selected_calls) in runs {
        let values = inputs.texts.map(|text| Value {
            text: &texts[text],
            is_none: selected_calls[0].1.argument_kind == Optional && inputs.variant == 1,
        });
        let placeholders: Vec<_> = modifiers
            .iter()
            .copied()
            .map(space::to_base_modifier)
            .zip(values)
            .collect();
        let mut results = Vec::new();
        for ((_, call_variant), outcome) in selected_calls.into_iter().zip(&mut outcomes) {
            let CallVariant {
                template,
                start,
                argument_kind,
                ..
            } = call_variant;
            let values = describe_inputs(inputs, *argument_kind, &quoted, modifiers.len());
            snapshot.add_outcome(&row, &format!("{template} {start} {values}"), outcome);
            results.push((*start, outcome));
        }
        let call = Call {
            before: &position.before,
            placeholders: &placeholders,
            after: position.after,
        };
        failures.check_results(&call, &results);
    }
    failures.assert_no_failures();
    snapshot
}

/// Formats `inputs` and `argument_kind` for a snapshot line. `quoted` contains the quoted texts,
/// and `placeholders` is the placeholder count.
pub fn describe_inputs(
    inputs: &Inputs,
    argument_kind: ArgumentKind,
    quoted: &[String],
    placeholders: usize,
) -> String {
    let ([first, second], variant) = (inputs.texts.map(|text| &quoted[text]), inputs.variant);
    match inputs.repeats {
        _ if placeholders == 2 => format!("{first} {second}"),
        Some(repeats) => format!("{argument_kind:?}{variant} {first}x{repeats}"),
        None => format!("{argument_kind:?}{variant} {first}"),
    }
}

/// Returns whether to run `inputs` at `position`. A 64 KiB value takes as long as a thousand short
/// values, so it is tested only at the end of a URL.
fn should_run_inputs(position: &Position, inputs: &Inputs) -> bool {
    inputs
        .repeats
        .is_none_or(|repeats| repeats < 1_000 || position.after.is_empty())
}

/// Returns a call at `position` for each scheme source, or no calls if `argument_kind` does not
/// apply to `position` and `modifiers`.
pub fn build_call_variants<'a>(
    position: &'a Position,
    modifiers: &[&str],
    argument_kind: ArgumentKind,
) -> Vec<CallVariant<'a>> {
    let is_applicable = match (argument_kind, modifiers[0]) {
        (Text, _) => true,
        (RfcSet, modifier) => modifier.starts_with("rfc_") && !position.before.contains(['?', '#']),
        // `:base64` accepts only bytes.
        (_, "base64") => false,
        // A `:raw` value is pre-encoded text, which a custom encode set would alter.
        (CustomSet, modifier) => modifier != "raw",
        (Optional, _) => position.accepts_option(),
        _ => true,
    };
    let arguments = ["first", "second"].into_iter().zip(modifiers);
    let arguments: String = arguments
        .map(|(name, modifier)| {
            format!(
                ", {name} = {}",
                build_argument(name, modifier, argument_kind)
            )
        })
        .collect();
    let create_call_variant = |(template, start): (String, &'a str)| {
        let first = if start.is_empty() {
            ""
        } else {
            ", start = _start"
        };
        let source = format!(
            "urlenc::format_{}!({template:?}{first}{arguments})",
            position.select_macro_name()
        );
        CallVariant {
            argument_kind,
            template,
            start,
            source,
        }
    };
    let templates = match argument_kind {
        RfcSet => position.build_templates(&[space::to_base_modifier(modifiers[0])]),
        _ => position.build_templates(modifiers),
    };
    let templates = templates.into_iter();
    templates
        .filter(|_| is_applicable)
        .map(create_call_variant)
        .collect()
}

/// Returns the expression that passes the fixture's value `name`, converted according to
/// `argument_kind`, to a placeholder with `modifier`.
pub fn build_argument(name: &str, modifier: &str, argument_kind: ArgumentKind) -> String {
    let method = match argument_kind {
        Text | Optional | RfcSet => "as_str",
        Chunked => "as_chunked_display",
        Integer => "to_integer",
        CustomSet => "with_set",
    };
    let value = match modifier {
        "pairs" => format!("_{name}.to_pairs(Value::{method})"),
        _ if is_list_modifier(modifier) => format!("_{name}.to_list(Value::{method})"),
        _ => format!("_{name}.{method}()"),
    };
    match argument_kind {
        Optional => format!("_{name}.wrap_in_option({value})"),
        RfcSet => format!("EncodeSet::{}.display({value})", modifier.to_uppercase()),
        _ => value,
    }
}
