//! Tests that every suggestion in a help message compiles, and accepts the value that it describes.

use std::collections::BTreeSet;
use std::fs;

use urlenc_system::downstream::DownstreamCrate;
use urlenc_system::template::is_list_modifier;
use urlenc_system::template::space::list_modifiers;

/// Returns the backtick-delimited substrings in the help text of `message`.
fn extract_suggestions(message: &str) -> impl Iterator<Item = &str> {
    let help = message.split_once("help: ").map_or("", |(_, help)| help);
    help.split('`').skip(1).step_by(2)
}

/// The wording of each kind of suggestion, and an expression for a value that it describes. If
/// several wordings match, the first applies.
const PURPOSES: &[(&str, &str)] = &[
    ("for one segment per item", r#"["a b", "c"]"#),
    ("for one segment", r#""a b""#),
    ("for several segments", r#""a b/c""#),
    ("for a path that starts with `/`", r#""/a b/c""#),
    (
        "for a pre-encoded path that starts with `/`",
        r#""/a%20b/c""#,
    ),
    ("for pre-encoded text", r#""a%20b/c""#),
    (
        "for trusted pre-encoded text that includes the `?`",
        r#""?a=b%20c""#,
    ),
    ("for encoded pairs", r#""a=b%20c&d=e""#),
    ("for an encoded query", r#""a=b%20c&d=e""#),
    ("for a map", r#"[("a", "b c")]"#),
    ("for a name with no value", r#""pretty""#),
    ("for a search term", r#""c++ & rust""#),
    ("for a host", r#""h.example""#),
    (
        "for an unencoded host, socket directory or file",
        r#""/run/my app""#,
    ),
    ("for an unencoded value", r#""1""#),
    ("for the end of one label", r#""eu-1""#),
    ("to extend the preceding text", "1"),
    ("to keep slashes", r#""a b/c""#),
    ("to keep delimiters and escapes", r#""a%20b@c:1""#),
    ("to encode the entire value", r#""a+b/c=""#),
    ("to encode the value again", r#""a%20b""#),
    ("to start a segment", r#"["a b", "c"]"#),
    ("to join the items with commas", r#"["a b", "c"]"#),
    ("if the value is percent-encoded", r#""a%20b""#),
    ("if the value is part of the path", r#""run""#),
    ("if the query value is not a URL", r#""R&D""#),
];

/// Templates in which `^` marks the position of the tested placeholder.
const TEMPLATES: &str = "^://h https://^:p@h https://^ https://^.h https://h^ https://a.h^/a https://h-^/a \
    https://a.h^.b/a https://h:8^ postgres://^/db myapp://^ sqlite://^ sqlite:^ file://^ {base}^ {base}/^ \
    {base}/^/a {base}/a^ {base}/{one}^ {base}?^ {base}?a^ {base}?a=^ {base}?a=^b {base}?a=/^ {base}#^ \
    {base}#/r?^ {base}:^ sip:^ sip:a@^ mailto:^ tel:^ jdbc:x://^/db data:^,a ^/a /a/^";

#[test]
#[ignore = "slow"]
fn suggested_placeholders_compile_and_accept_described_value() {
    let mut cases = Vec::new();
    for template in TEMPLATES.split(' ') {
        for name in ["x", "x_path", "x_query", "encoded_x"] {
            for modifier in list_modifiers().filter(|modifier| *modifier != "base64") {
                let value = match modifier {
                    "pairs" => "[(1, 2)]",
                    _ if is_list_modifier(modifier) => "[1]",
                    _ => "1",
                };
                cases.push((
                    template,
                    name,
                    build_call(template, name, &format!("{{{name}:{modifier}}}"), value),
                ));
            }
        }
    }
    let downstream = DownstreamCrate::with_urlenc("suggestions");
    let calls: Vec<_> = cases.iter().map(|(.., call)| call.clone()).collect();
    let mut suggested = BTreeSet::new();
    for ((template, name, _), result) in cases.iter().zip(downstream.evaluate_expressions(&calls)) {
        let message = result.err().unwrap_or_default();
        let mut replacements = extract_suggestions(&message)
            .filter(|text| text.contains(&format!("{{{name}")) && !text.contains("!("))
            .peekable();
        assert!(
            replacements.peek().is_some()
                || !message.starts_with("ambiguous")
                || message.contains("prefer removing"),
            "no replacement is suggested: {message}"
        );
        for replacement in replacements {
            let (_, wording) = message.rsplit_once(&format!("`{replacement}` ")).unwrap();
            let purpose = PURPOSES
                .iter()
                .find(|(purpose, _)| wording.starts_with(purpose));
            let (_, value) = purpose.unwrap_or_else(|| panic!("unknown wording: {wording}"));
            suggested.insert(build_call(template, name, replacement, value));
        }
    }
    let suggested = Vec::from_iter(suggested);
    assert!(suggested.len() > 300, "{}", suggested.len());
    let results = suggested
        .iter()
        .zip(downstream.evaluate_expressions(&suggested));
    let failures: Vec<_> = results
        .filter(|(_, result)| result.as_deref() != Ok("Ok(())"))
        .collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// Returns an expression that formats `template`, with `placeholder` for its `^` and with `value`
/// bound to `name`. The expression evaluates to `"Ok(())"`, or to the kind of the error.
fn build_call(template: &str, name: &str, placeholder: &str, value: &str) -> String {
    let is_relative = template.starts_with('/') || template.starts_with("^/");
    let macro_name = if is_relative {
        "format_relative_url"
    } else {
        "format_url"
    };
    let template = template.replace('^', placeholder);
    format!(
        r#"{{ let (base, one, {name}) = ("https://h/a", 1, {value}); format!("{{:?}}", urlenc::{macro_name}!({template:?}).map(drop).map_err(|error| error.kind())) }}"#
    )
}

#[test]
fn recommended_macro_does_not_recommend_original_macro() {
    const MACROS: [&str; 4] = ["url", "relative_url", "format_url", "format_relative_url"];
    const INPUTS: &str = "https://h/a //h/a h.example/a /a a:b :a 192.0.2.1:80/a localhost:80/a my_app:/a my_host:80 \
        git@h:a/b C:/a /a%zz https://h/a) /a) {A}/a {A:path}/a {A:text}:b {A:each}/a //{A}/a {a:path}/a /{a} https://h/{a} \
        /?b={A:each} https://h/?b={A:each}";
    let inputs: Vec<_> = INPUTS.split(' ').collect();
    let build_call = |name, input| {
        format!(r#"{{ const A: &str = "a"; let a = A; urlenc::{name}!({input:?}); }}"#)
    };
    let lines = inputs
        .iter()
        .flat_map(|input| MACROS.map(|name| build_call(name, input) + "\n"));
    let main = format!("fn main() {{\n{}}}", lines.collect::<String>());
    let errors = DownstreamCrate::with_urlenc("recommendations").collect_errors_by_line(&main);

    let mut recommendation_count = 0;
    for (input_index, input) in inputs.iter().enumerate() {
        let find_message = |macro_index| {
            let messages = errors.get(&(2 + input_index * MACROS.len() + macro_index))?;
            messages
                .iter()
                .find(|message| message.contains("\n  help: "))
        };
        let recommends_macro = |from, to: usize| {
            find_message(from).is_some_and(|message| {
                extract_suggestions(message).any(|text| text == format!("{}!", MACROS[to]))
            })
        };
        for (from, to) in (0..4).flat_map(|from| (0..4).map(move |to| (from, to))) {
            if recommends_macro(from, to) {
                recommendation_count += 1;
                assert!(
                    !recommends_macro(to, from),
                    "{input}: {} and {}",
                    MACROS[from],
                    MACROS[to]
                );
                // The macro for the other phase may report a different error, but the absolute or
                // relative counterpart must accept the input.
                assert!(
                    from / 2 != to / 2 || find_message(to).is_none(),
                    "{input}: {}",
                    MACROS[to]
                );
            }
        }
    }
    assert!(recommendation_count > 20, "{recommendation_count}");
}

/// Compiles the complete examples in help messages. The snapshots in `tests/ui` contain every help
/// message that the macros can emit.
#[test]
fn help_examples_compile() {
    const ITEMS: &str = r#"const BASE: &str = "https://h"; let (base, scheme, url, value) = (BASE, "https", BASE, 1);
        let (query, rest, domain, s) = ("a=1", "a@b", "h", "s"); let (ids, tags, parts, params, page, bytes, image, file) = ([1], [1], [1], [(1, 2)], Some(1), [0xFF_u8], "a", "a");
        use urlenc::{EncodeSet, encode_url, format_relative_url, format_url, url};"#;
    let mut examples = Vec::new();
    for directory in ["macro_errors", "rustc_errors", "with_url", "without_idna"] {
        for file in
            fs::read_dir(format!("{}/../ui/{directory}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        {
            let text = fs::read_to_string(file.unwrap().path())
                .unwrap()
                .replace("= note: ", "help: ");
            examples.extend(
                text.lines()
                    .flat_map(extract_suggestions)
                    .filter_map(build_expression),
            );
        }
    }
    examples.sort();
    examples.dedup();
    assert!(examples.len() > 25, "{examples:?}");
    let calls: Vec<_> = examples
        .iter()
        .map(|example| format!("{{ {} {example}.to_string() }}", ITEMS.replace('\n', "")))
        .collect();
    let mut downstream = DownstreamCrate::with_urlenc("help");
    downstream.set_env_value("https://h");
    for (example, result) in examples.iter().zip(downstream.evaluate_expressions(&calls)) {
        assert_eq!(result.err(), None, "{example}");
    }
}

/// Returns an expression that uses `example`, or `None` if `example` is not a call, template or
/// URL.
fn build_expression(example: &str) -> Option<String> {
    let wrap_in_template = |before, after| {
        Some(format!(
            "format_url!({:?}).unwrap()",
            [before, example, after].concat()
        ))
    };
    let has_named_placeholder =
        example.contains('{') && example.contains('}') && !example.contains("{}");
    match example {
        _ if example.contains("$path") => Some(format!(
            "{{ macro_rules! api {{ ($path:literal $(, $value:expr)*) => {{ {example} }} }} format!(\"{{:?}}\", api!(\"/{{}}\", 1)) }}"
        )),
        _ if example.ends_with("::path()") => None,
        _ if example.ends_with(')') && !example.starts_with('.') => Some(format!(
            "format!(\"{{:?}}\", {})",
            example.replace("API_URL", "VALUE")
        )),
        "{}://" => Some(r#"format_url!("{}://h", scheme).unwrap()"#.to_owned()),
        _ if example.starts_with("{base}") => wrap_in_template("", ""),
        _ if example.starts_with("{scheme}") || example.ends_with("://") => {
            wrap_in_template("", "h")
        }
        _ if has_named_placeholder
            && example.starts_with(['?', '/'])
            && !example.starts_with("/{x") =>
        {
            let is_user_placeholder = example.starts_with('/') && !example.contains("parts");
            wrap_in_template("https://h", "").filter(|_| !is_user_placeholder)
        }
        _ if example.starts_with('[') => wrap_in_template("http://", ""),
        _ if example.starts_with("192.") => wrap_in_template("http://", ""),
        _ if example.ends_with(['/', ':']) && !example.contains("::") => None,
        _ if example.starts_with(char::is_lowercase)
            && example.contains(':')
            && !example.contains(' ') =>
        {
            wrap_in_template("", "").filter(|_| {
                !["file:data.db", "http::Uri"].contains(&example) && !example.starts_with("urlenc")
            })
        }
        _ => None,
    }
}
