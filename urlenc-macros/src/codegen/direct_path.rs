//! Selects the templates that start on the builder's direct path, and estimates their capacity. The
//! result of a call is the same on either path.

use urlenc_core::__private::compiler::{Effect, Op};

use crate::template::{Placeholder, Step, Template};

/// Returns whether `template` usually completes on the direct path. Switching to the general writer
/// copies the output, and the general writer is faster for lists.
pub(super) fn supports_template(template: &Template) -> bool {
    let mut follows_slash = false;
    let supports_step = |step: &Step| match step {
        Step::Literal(op, text) => {
            follows_slash = text.ends_with('/');
            matches!(op, Op::Copy | Op::EndAuthority | Op::StartQuery | Op::Pair)
                || *op == Op::EndSegment && text.is_empty()
        }
        Step::Placeholder(index) => supports_placeholder(
            &template.placeholders[*index],
            std::mem::take(&mut follows_slash),
        ),
    };
    template.steps.iter().all(supports_step)
}

fn supports_placeholder(placeholder: &Placeholder, follows_slash: bool) -> bool {
    match (placeholder.op, placeholder.op.effect()) {
        _ if placeholder.modifier.is_list_modifier() => false,
        (Op::BaseBeforeSlash | Op::BaseBeforeQuery, _) | (_, Effect::Encodes) => true,
        (Op::Path, _) | (_, Effect::WritesSegment) => follows_slash,
        _ => false,
    }
}

/// Returns a length, in bytes, that most outputs of `template` do not exceed.
pub(super) fn estimate_len(template: &Template) -> usize {
    const SEGMENT_LEN: usize = 32;
    const VALUE_LEN: usize = 48;
    /// The additional capacity for one long path or query value, such as a nested URL.
    const SPARE_LEN: usize = 80;
    let estimate_step_len = |step: &Step| match step {
        // The extra byte is for a `?` or `&` separator before `text`.
        Step::Literal(_, text) => text.len() + 1,
        Step::Placeholder(index) => match template.placeholders[*index].op {
            Op::StrictSegment | Op::Segment => SEGMENT_LEN,
            _ => VALUE_LEN,
        },
    };
    let may_be_long = |placeholder: &Placeholder| matches!(placeholder.op, Op::Path | Op::Encode);
    let spare_len = SPARE_LEN * usize::from(template.placeholders.iter().any(may_be_long));
    template.steps.iter().map(estimate_step_len).sum::<usize>() + spare_len
}
