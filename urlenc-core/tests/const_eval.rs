//! Tests the const-eval functions by calling them at run time. Their panics are the compile errors,
//! so each message and limit boundary can be tested without a build. The facade's tests check that
//! rustc produces the same results.

use std::thread;

use urlenc_core::__private::compiler::{NextDelimiter, compute_capacity, run_steps};
use urlenc_core::__private::expansion::{
    ConstArgument, ConstStep, Constant, EncodeSet, Op, Scheme, ValueOrigin, check_capacity,
    evaluate_steps, trim_single_line_file,
};

const KIB: usize = 1024;

/// Evaluates `steps` for `scheme`, and returns the output length or the panic message.
fn try_evaluate_steps(scheme: Scheme, steps: &[ConstStep]) -> Result<usize, String> {
    const CAPACITY: usize = 3 * KIB * KIB;
    // The buffer for the largest call exceeds the default stack size of a test thread.
    let large_stack = thread::Builder::new().stack_size(8 * CAPACITY);
    let measure_output_len = || {
        assert!(check_capacity(steps) <= CAPACITY);
        evaluate_steps::<CAPACITY>(scheme, steps).len
    };
    let result = thread::scope(|scope| {
        large_stack
            .spawn_scoped(scope, measure_output_len)
            .unwrap()
            .join()
    });
    result.map_err(|panic| *panic.downcast().unwrap())
}

#[track_caller]
fn assert_rejected(scheme: Scheme, steps: &[ConstStep], fragments: &[&str]) {
    let message = try_evaluate_steps(scheme, steps).unwrap_err();
    assert!(
        fragments.iter().all(|fragment| message.contains(fragment)),
        "{message}"
    );
}

fn create_placeholder_step<'a>(
    name: &'a str,
    op: Op,
    value: &'a [u8],
    origin: ValueOrigin,
) -> ConstStep<'a> {
    let value = Constant::Bytes(value);
    ConstStep::Placeholder(
        op,
        NextDelimiter::End,
        ConstArgument {
            name,
            value,
            origin,
        },
    )
}

fn create_constant_step(op: Op, value: &[u8]) -> ConstStep<'_> {
    create_placeholder_step("key", op, value, ValueOrigin::Constant)
}

#[test]
fn input_limit_is_exact() {
    let text = "a".repeat(384 * KIB + 1);
    let slice_text = |len| &text.as_bytes()[..len];
    let calls: [(Vec<ConstStep>, usize); 4] = [
        (
            vec![ConstStep::Encode(
                &EncodeSet::ALL,
                Constant::Bytes(slice_text(384 * KIB)),
            )],
            1152 * KIB,
        ),
        (
            vec![create_constant_step(Op::CompleteUrl, slice_text(78_611))],
            78_611,
        ),
        (
            vec![
                create_constant_step(Op::Raw, slice_text(26_150)),
                create_constant_step(Op::Encode, slice_text(256 * KIB)),
            ],
            256 * KIB + 26_150,
        ),
        (vec![create_constant_step(Op::Encode, b""); 2_457], 0),
    ];
    // `remaining_len` is the number of bytes by which each call is under the limit.
    for ((mut steps, len), remaining_len) in calls.into_iter().zip([0, 1, 2, 96]) {
        assert_eq!(try_evaluate_steps(Scheme::Relative, &steps), Ok(len));
        steps.push(ConstStep::Literal(Op::Copy, &text[..=remaining_len]));
        assert_rejected(Scheme::Relative, &steps, &["384 KiB"]);
    }
}

#[test]
fn capacity_covers_worst_case_expansion() {
    let line_feeds = vec![b'\n'; 200 * KIB];
    let create_body_steps = |len| {
        [
            ConstStep::Literal(Op::Pair, "body="),
            create_placeholder_step("", Op::Encode, &line_feeds[..len], ValueOrigin::Explicit),
        ]
    };
    for len in [0, 1, 1000, 200 * KIB - 1] {
        let steps = create_body_steps(len);
        assert_eq!(
            run_steps(
                Scheme::Mailto,
                &steps,
                &mut vec![0; compute_capacity(&steps)]
            )
            .ok(),
            Some(6 + 6 * len)
        );
    }
    assert_eq!(
        try_evaluate_steps(Scheme::Mailto, &create_body_steps(200 * KIB - 1)),
        Ok(1200 * KIB)
    );
    assert_rejected(
        Scheme::Mailto,
        &create_body_steps(200 * KIB),
        &["1,200 KiB"],
    );
    // Each step may write a separator that is not part of its input.
    let pairs = vec![ConstStep::Literal(Op::Pair, ""); 5_000];
    assert_eq!(
        run_steps(
            Scheme::Relative,
            &pairs,
            &mut vec![0; compute_capacity(&pairs)]
        )
        .ok(),
        Some(5_000)
    );
}

#[test]
fn error_includes_message_offset_and_help() {
    for (op, value, fragments) in [
        (
            Op::Encode,
            &b"50% a%20b"[..],
            [
                "may already be encoded",
                "at byte 5 of the value for `{key}`",
                "`:raw`",
            ],
        ),
        (Op::Userinfo, b"%41", ["password", "at byte 0", "`:text`"]),
        (
            Op::Encode,
            b"ab\r\n",
            ["trailing newline", "at byte 3", "trim_ascii"],
        ),
        (
            Op::Encode,
            b"\xEF\xBB\xBFa",
            ["byte order mark", "at byte 0", "`:text`"],
        ),
        (
            Op::StrictSegment,
            b"team/app",
            ["contains a `/`", "at byte 4", "`:path`"],
        ),
        (
            Op::Raw,
            b"a\xFF",
            ["not valid UTF-8", "at byte 1", "save the text"],
        ),
    ] {
        let steps = [
            create_placeholder_step("other", Op::Encode, b"", ValueOrigin::Literal),
            create_constant_step(op, value),
        ];
        assert_rejected(Scheme::Relative, &steps, &fragments);
    }
}

#[test]
fn truncated_escape_is_encoded_as_text() {
    assert_eq!(
        try_evaluate_steps(
            Scheme::Relative,
            &[create_constant_step(Op::Encode, b"a%2")]
        ),
        Ok("a%252".len())
    );
}

#[test]
fn error_omits_oversized_placeholder_name() {
    let name = "n".repeat(KIB);
    let steps = [create_placeholder_step(
        &name,
        Op::Segment,
        b"..",
        ValueOrigin::Constant,
    )];
    assert_rejected(Scheme::Relative, &steps, &["for `{}`", "help: "]);
}

#[test]
fn rejects_punycode_labels_beyond_validated_count() {
    let url = create_constant_step(Op::CompleteUrl, b"https://xn--a.XN--b.axn--c/xn--d");
    assert_eq!(
        try_evaluate_steps(Scheme::Dynamic, &[url, ConstStep::CheckPunycode(2)]),
        Ok(32)
    );
    assert_rejected(
        Scheme::Dynamic,
        &[url, ConstStep::CheckPunycode(1)],
        &["Punycode", "in the URL"],
    );
}

#[test]
fn file_over_limit_is_not_trimmed() {
    let create_line = |len| "a".repeat(len - 1) + "\n";
    assert_eq!(
        trim_single_line_file(&create_line(384 * KIB)).len(),
        384 * KIB - 1
    );
    assert_eq!(
        trim_single_line_file(&create_line(384 * KIB + 1)).len(),
        384 * KIB + 1
    );
}
