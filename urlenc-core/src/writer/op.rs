//! The table of operations that a step can run. No other file lists them.

use self::Effect::{Checks, ChecksScheme, Copies, Encodes, OpensSegment, WritesSegment};
use self::OperandKind::{Base, Binary, Data, PreEncoded, Verbatim};
use super::Writer;
use crate::percent::tables;
use crate::{EncodeSet, ValidationError};

const UNRESERVED: OperandKind = Data(&tables::UNRESERVED);
const PATH: OperandKind = Data(&tables::PATH);
const FORM: OperandKind = Data(&tables::FORM);

/// The kind of an operation's input, which determines the encode set and the required capacity.
#[derive(Clone, Copy)]
pub enum OperandKind {
    /// Literal text, or a value that is validated and not encoded, such as a host.
    Verbatim,
    /// A complete URL, which supplies the scheme.
    Base,
    /// A `:raw` value, whose percent-escapes are preserved.
    PreEncoded,
    /// Arbitrary bytes, encoded with this set unless the value has a custom encode set.
    Data(&'static EncodeSet),
    /// Arbitrary bytes, encoded as base64.
    Binary,
}

impl OperandKind {
    /// Returns the step's encode set, or `UNRESERVED` for an input that is not encoded with a set.
    pub(crate) const fn encode_set(self) -> &'static EncodeSet {
        match self {
            Verbatim | Base | Binary => &tables::UNRESERVED,
            PreEncoded => &tables::PRE_ENCODED,
            Data(set) => set,
        }
    }
}

/// The category of an operation, which the macro uses to select steps and the builder uses to
/// select fast paths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Copies literal text and updates the state. Cannot fail.
    Copies,
    /// Only encodes its input, unless scheme-specific rules apply.
    Encodes,
    /// Writes and validates a complete segment.
    WritesSegment,
    /// Does not end its last segment, which [`Op::EndSegment`] validates.
    OpensSegment,
    /// Does nothing, unless scheme-specific rules apply.
    ChecksScheme,
    /// Validates its input or the preceding output.
    Checks,
}

/// An [`Op`] as a type, so that a binary links only the operations that its templates use.
pub trait Operation {
    /// The [`Op`] that this type represents.
    const OP: Op;

    /// Runs the operation on `input`, writing to `writer`.
    fn run<const SCHEME_RULES: bool>(
        writer: &mut Writer<SCHEME_RULES>,
        input: &[u8],
    ) -> Result<(), ValidationError>;
}

macro_rules! define_operations {
    ($($op:ident => $method:ident, $input:expr, $effect:ident;)*) => {
        /// The operation that a step runs. Each variant is documented at its `Writer` method.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs)]
        pub enum Op { $($op,)* }

        impl Op {
            /// Returns the kind of the operation's input.
            #[inline]
            pub const fn operand_kind(self) -> OperandKind {
                match self { $(Self::$op => $input,)* }
            }

            /// Returns the operation's effect.
            #[inline]
            pub const fn effect(self) -> Effect {
                match self { $(Self::$op => $effect,)* }
            }

            #[inline]
            pub(crate) const fn run(self, writer: &mut Writer<true>, input: &[u8]) -> Result<(), ValidationError> {
                match self { $(Self::$op => writer.$method(input),)* }
            }
        }

        /// A type for each [`Op`].
        #[expect(missing_docs)]
        pub mod operations {
            $(pub struct $op;)*
        }

        $(impl Operation for operations::$op {
            const OP: Op = Op::$op;

            #[inline]
            fn run<const SCHEME_RULES: bool>(writer: &mut Writer<SCHEME_RULES>, input: &[u8]) -> Result<(), ValidationError> {
                writer.$method(input)
            }
        })*
    };
}

define_operations! {
    // Operations on literal text, which may be empty. Literal text in the path uses `Copy` unless
    // the writer must inspect it. After an `OpensSegment` operation, the text up to the next `/` or
    // `;` uses `PathLiteral`, and the remainder uses `EndSegment`. `EndPath` is emitted only if the
    // scheme is a placeholder, `file` or `sqlite`, and `StartQuery` only after a base URL.
    // `EndContent` is never emitted for a template: it runs after the last step, for base64
    // content.
    Copy                 => write_literal,                Verbatim,   Copies;
    StartComponent       => start_component,              Verbatim,   Copies;
    CheckAuthority       => check_authority,              Verbatim,   Checks;
    HostLiteral          => write_host_literal,           Verbatim,   Checks;
    EndHost              => end_host,                     Verbatim,   Checks;
    EndIpv4              => end_ipv4,                     Verbatim,   Checks;
    EndPort              => end_port,                     Verbatim,   Checks;
    EndAuthority         => end_authority,                Verbatim,   Copies;
    StartPath            => start_path,                   Verbatim,   Copies;
    PathLiteral          => write_path_literal,           Verbatim,   Checks;
    EndSegment           => end_segment,                  Verbatim,   Checks;
    EndPath              => end_path,                     Verbatim,   ChecksScheme;
    StartContent         => start_content,                Verbatim,   ChecksScheme;
    StartQuery           => start_query,                  Verbatim,   ChecksScheme;
    EndContent           => end_content,                  Verbatim,   ChecksScheme;
    Pair                 => write_pair,                   Verbatim,   Copies;
    Fragment             => write_fragment,               Verbatim,   Checks;
    StartForm            => start_form,                   Verbatim,   Copies;

    // A complete URL with no template, and a base URL, whose operation depends on what follows it.
    // `BaseBeforeAny` is used at the end of the template, and before a `:raw` value, which may be
    // either a path or a query.
    CompleteUrl          => write_complete_url,           Base,       Checks;
    BaseBeforeAny        => write_base,                   Base,       Checks;
    BaseBeforeQuery      => write_base_before_query,      Base,       Checks;
    BaseBeforePath       => write_base_before_path,       Base,       Checks;
    BaseBeforeSlash      => write_base_before_slash,      Base,       Checks;

    // Values before the path.
    Scheme               => write_scheme,                 Verbatim,   Checks;
    Userinfo             => write_userinfo,               UNRESERVED, Checks;
    Host                 => write_host,                   Verbatim,   Checks;
    HostOrRegName        => write_host_or_reg_name,       UNRESERVED, Checks;
    PartialHost          => write_partial_host,           Verbatim,   Checks;
    PartialIpv4          => write_partial_ipv4,           Verbatim,   Checks;
    LabelSuffix          => write_label_suffix,           Verbatim,   Checks;
    Port                 => write_port,                   Verbatim,   Checks;

    // Values in the path. A placeholder without a modifier uses `StrictSegment`, and a `:text`
    // placeholder uses `Segment`.
    StrictSegment        => write_strict_segment,         UNRESERVED, WritesSegment;
    PartialStrictSegment => write_partial_strict_segment, UNRESERVED, OpensSegment;
    Segment              => write_segment,                UNRESERVED, WritesSegment;
    PartialSegment       => write_partial_segment,        UNRESERVED, OpensSegment;
    ListSegment          => write_list_segment,           UNRESERVED, OpensSegment;
    EmptyList            => write_empty_list,             Verbatim,   OpensSegment;
    Path                 => write_path,                   PATH,       OpensSegment;
    RawPath              => write_raw_path,               PreEncoded, OpensSegment;
    Prefix               => write_prefix,                 PreEncoded, OpensSegment;
    MediaType            => write_media_type,             Verbatim,   OpensSegment;

    // Values after the path, in the content of a `data:` URL, or in a form.
    Encode               => write_value,                  UNRESERVED, Encodes;
    NestedPath           => write_nested_path,            PATH,       Checks;
    Raw                  => write_raw_value,                    PreEncoded, Checks;
    Flag                 => write_flag,                   UNRESERVED, Checks;
    PathFlag             => write_flag,                   PATH,       Checks;
    RawPairs             => write_raw_pairs,              PreEncoded, Checks;
    Base64               => write_base64,                 Binary,     Checks;
    FormField            => write_value,                  FORM,       Encodes;
}
