//! Tests of the generated tokens.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Facade, expand_macro, rust_analyzer};

fn expand_with_facade(name: &str, input: &TokenStream) -> TokenStream {
    let facade = Facade(quote!(urlenc).into_iter().next());
    expand_macro(name, &facade, input.clone())
}

/// Detects new unprefixed method calls. `tests/method_resolution.rs` covers only a fixed list of
/// method names.
#[test]
fn expansions_call_only_prefixed_methods() {
    let calls = [
        ("encode", quote!(A, B, keep = ":", escape = C)),
        ("url", quote!("{A}/{}", Self::B)),
        ("url", quote!(option_env!("A"))),
        ("format_form", quote!(a = b)),
        ("format_url", quote!("data:;base64,{a:base64}")),
        (
            "format_url",
            quote!("{a}/{b:segments}/{b:comma}?c={c}&d={b:each}&{e:pairs}&{b:comma}"),
        ),
    ];
    let output = calls
        .map(|(name, input)| expand_with_facade(name, &input).to_string())
        .join(" ");
    let is_call = |member: &&str| matches!(member.split(' ').nth(1), Some(next) if next.starts_with(['(', ':']));
    let methods: Vec<_> = output.split(" . ").skip(1).filter(is_call).collect();
    assert!(methods.len() > 10, "{output}");
    for method in methods {
        assert!(method.starts_with("urlenc_"), "{method}");
    }
}

#[test]
fn rust_analyzer_expansion_references_input_in_dead_code() {
    let in_format_args = [
        (
            "format_url",
            quote!("https://h/{a:path}/{}", {
                &(b.c);
                ""
            }),
            quote!("https://h/{a:path}/{}", b.c),
        ),
        (
            "url",
            quote!(
                "{A}/{b}",
                b = {
                    &(B);
                    ""
                }
            ),
            quote!("{A}/{b}", b = B),
        ),
        (
            "url",
            quote!("{}", {
                &(A);
                ""
            }),
            quote!("{}", A,),
        ),
        // Incomplete input, as during editing. These invocations expand to an error.
        (
            "format_url",
            quote!("https://h/{}/{}", { &(a.); "" }),
            quote!("https://h/{}/{}", a.),
        ),
        (
            "format_url",
            quote!("https://h/{}", {
                &();
                ""
            }),
            quote!("https://h/{}",),
        ),
        (
            "format_relative_url",
            quote!("/{}", , a),
            quote!("/{}", , a),
        ),
    ];
    let in_format_args = in_format_args
        .map(|(name, arguments, input)| (name, quote!(::core::format_args!(#arguments);), input));
    let without_template = [
        ("url", quote!(&(A);), quote!(A)),
        ("encode", quote!(&(A); &(B);), quote!(A, path, keep = B)),
        (
            "format_form",
            quote!(&(b); &(d.e);),
            quote!(a = b, "c" = d.e),
        ),
    ];
    for (name, argument_uses, input) in in_format_args.into_iter().chain(without_template) {
        let expansion = expand_with_facade(name, &input);
        assert_eq!(
            rust_analyzer::wrap_expansion(name, input, expansion.clone()).to_string(),
            quote!({ if false { #argument_uses } #expansion }).to_string()
        );
    }
}

#[test]
fn rust_analyzer_expansion_keeps_literal_unwrapped() {
    let input = quote!("https://h/{}", "a b");
    let output =
        rust_analyzer::wrap_expansion("url", input.clone(), expand_with_facade("url", &input));
    assert_eq!(output.to_string(), r#""https://h/a%20b""#);
    assert!(!rust_analyzer::is_current_process());
}

#[test]
fn detects_rust_analyzer_by_executable_name() {
    for (executable, expected) in [
        ("/usr/bin/rust-analyzer", true),
        ("/toolchain/libexec/rust-analyzer-proc-macro-srv", true),
        ("rust-analyzer.exe", true),
        ("/rust-analyzer/bin/rustc", false),
        ("", false),
    ] {
        assert_eq!(
            rust_analyzer::is_rust_analyzer(executable.as_ref()),
            expected,
            "{executable}"
        );
    }
}
