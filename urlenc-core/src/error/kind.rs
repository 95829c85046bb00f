//! The table of error kinds, each with its message and help text.

use core::fmt;

macro_rules! define_error_kinds {
    ($($name:ident: $message:literal, $help:literal;)*) => {
        /// The validation rule that an [`Error`](crate::Error) reports. The documentation of each
        /// variant is its `Display` message.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = $message] $name,)*
        }

        pub(crate) const fn select_message(kind: ErrorKind) -> &'static str {
            [$($message),*][kind as usize]
        }

        /// Returns the help text of a compile error for `kind`.
        pub(crate) const fn select_help(kind: ErrorKind) -> &'static str {
            [$($help),*][kind as usize]
        }
    };
}

define_error_kinds! {
    Empty: "URL is empty",
        "write a URL, such as `https://example.com`";
    Whitespace: "leading or trailing whitespace",
        "remove it, or write `%20` for a space that belongs to the URL";
    ControlCharacter: "unexpected control character, such as a line break or a tab",
        "remove it or percent-encode it; to wrap a long literal, end the line with `\\`";
    InvisibleCharacter: "unexpected invisible character",
        "remove it; copied text often includes such characters";
    InvalidEscape: "`%` is not followed by two hex digits",
        "write `%25` for a percent sign";
    Backslash: "unexpected backslash before the query",
        "write `/` between segments, or `%5C` for a backslash";
    Brace: "unexpected brace before the query",
        "write `%7B` or `%7D` for a brace, which then matches no route placeholder; to insert a value, write `{name}` in a literal template";

    MissingScheme: "missing scheme",
        "start with a scheme, such as `https://`";
    InvalidScheme: "invalid character in scheme",
        "a scheme is a letter, followed by letters, digits, `+`, `-` or `.`";
    DriveLetter: "single-letter scheme looks like a Windows drive",
        "write a path as a `file:` URL, such as `file:///C:/Users`";
    MisspelledScheme: "scheme looks like a typo of `http` or `https`",
        "write `https://` or `http://`";
    HostAsScheme: "missing scheme; the text looks like a host and a port",
        "prepend a scheme, such as `http://`";
    WebSlashes: "expected exactly two slashes after a web scheme",
        "write `//` and then the host, as in `https://example.com`";
    MailtoSlashes: "unexpected slashes after `mailto:`",
        "remove the `//`, as in `mailto:me@example.com`";
    DataSchemeValue: "scheme value before `://` cannot be `data`",
        "start the template with `data:`";
    ScriptScheme: "base URL or scheme value is `javascript` or `vbscript`, which would run as code",
        "if that scheme is intended, write it in the template";

    SecondAt: "more than one `@` before the host",
        "write `%40` for an `@` in a user name or password";
    SecondColon: "more than one `:` in the userinfo of a web URL",
        "write `%3A` for a `:` in a user name or password";

    EmptyHost: "empty host",
        "write a host after the `//`, and before any port";
    HostCharacter: "invalid character in host",
        "a host name contains only letters, digits, `-`, `_` and `.`; a path starts with `/`, and a query with `?`";
    NonAsciiHost: "non-ASCII character in host",
        "write its Punycode (`xn--…`), or enable the feature `idna`, which converts a host in a literal";
    NonAsciiHostOffWeb: "non-ASCII character in host; only a web or `file:` host has a Punycode form",
        "write the host in the ASCII form that the scheme's software expects";
    DoubledScheme: "second scheme instead of the host, or immediately after it",
        "remove one of the two schemes";
    EmptyLabel: "empty label in host",
        "remove the extra dot";
    LabelTooLong: "host label is longer than 63 bytes",
        "DNS cannot resolve this name; check for a missing `.` or `/`";
    HostTooLong: "host is longer than 253 bytes",
        "DNS cannot resolve this name; check for a missing `/`";
    InvalidIpv4: "host is numeric or ends in a number, but is not a dotted-decimal IPv4 address",
        "write four numbers from 0 to 255 with no leading zeros, such as `192.0.2.1`";
    InvalidIpv6: "host is not a valid IPv6 address in brackets",
        "write the address as in `[2001:db8::1]`";
    Ipv6Zone: "IPv6 host has a zone id",
        "remove the zone id; browsers and the `url` crate reject it";
    IpvFuture: "host is an IPvFuture address",
        "write an IPv6 address; browsers and the `url` crate accept nothing else in brackets";
    Ipv6InPath: "IPv6 address in the path, where its brackets would have to be encoded",
        "use a host name, or build the connection string with `concat!` and `encode!`";
    InvalidIdna: "host is not valid under IDNA, or contains invalid Punycode",
        "compare the host with the domain's registered name";

    EmptyPort: "empty port",
        "write a port, or remove the `:`";
    InvalidPort: "port is not a number",
        "write only digits; in a password, write `/` as `%2F`, `?` as `%3F` and `#` as `%23`";
    PortTooLarge: "port is greater than 65535",
        "write a port from 0 to 65535";
    SecondPort: "host value includes a port, but the template already has one",
        "remove one of the two ports";
    SeveralHosts: "port is followed by more hosts",
        "a URL has one host; build the connection string with `concat!` and `encode!`";

    HtmlEntity: "query contains the HTML entity `&amp;`",
        "write `&` between pairs";
    SpaceBesideDelimiter: "space is adjacent to a `&`, `+` or `#` that would be parsed as query syntax",
        "pass the value to a placeholder (`?q={}`), or write `&` as `%26`, `+` as `%2B` and `#` as `%23`";

    FileRelativePath: "`file:` URL requires an absolute path",
        "write `file:///` and the complete path; build SQLite's `file:data.db` with `concat!` and `encode!`";
    FileAuthority: "`file:` URL cannot have userinfo or a port",
        "remove it; a drive follows three slashes, as in `file:///C:/Users`";
    FileDoubleSlash: "path of a `file:` URL starts with `//`",
        "write `file:///path`, or `file://host/share` for a network share";
    FilePipe: "segment of a `file:` URL is one letter and a `|`, which browsers parse as a drive",
        "write `:` after a drive letter, or `%7C` for a `|`";
    DataComma: "missing comma before the content of a `data:` URL",
        "write the media type, a comma and the content, as in `data:text/plain,hello`";
    DataMediaType: "media type before the comma of a `data:` URL starts with `/` or contains an invalid character",
        "write it with no spaces or quotes, as in `data:text/plain;charset=utf-8,`";
    DataFragment: "`#` would truncate the content of a `data:` URL",
        "write `%23`, or pass the content to a placeholder, which encodes it";
    PhoneCharacter: "telephone number contains a space or a non-ASCII character",
        "write `-` between the digits; a placeholder converts an ASCII space to `-`";
    PhoneFragment: "`#` would truncate a telephone number",
        "write `%23`, or pass the number to a placeholder, which encodes it";
    TooLong: "URL is too long: more than 65,534 bytes after encoding",
        "that is the limit of `http::Uri`; send long data in the request body";
    NotEncoded: "character requires percent-encoding",
        "pass the text through `url!` or `encode_url` first";

    RelativeScheme: "`:` in the first segment of a relative URL would be parsed as a scheme",
        "for a path, start with `./` or write `%3A`";
    RelativeHost: "leading `//` of a relative URL would be parsed as a host",
        "remove a slash; a URL with a host requires `https:` in front, and an absolute macro";

    SlashInSegment: "value for one path segment contains a `/` or a `\\`: add `:path` to the placeholder to keep its slashes, `:raw` if it is already encoded, or `:text` to encode them",
        "use `:path` for a value such as `owner/repo`; `:text` writes `%2F`, which some servers decode before routing";
    DotSegment: "value would produce a `.` or `..` path segment",
        "encoding cannot protect a dot-segment; reject the value, or send it in the query";
    EmptySegment: "value would produce an empty path segment or file stem",
        "pass a non-empty value, or use `:raw` where the segment may be empty";
    DoubledSlash: "leading or trailing `/` of a `:path` value would produce `//`; trim one of the slashes",
        "call `.trim_start_matches('/')` or `.trim_end_matches('/')` at run time, or pass the encoded path to a `:raw` placeholder";
    ExtendsSegment: "no `/` separates a `:path` value from the base URL",
        "write a `/` between the two placeholders";
    EmptyList: "list is empty",
        "pass at least one item; in a query, `:any` omits the pair of an empty list";
    SeveralAddresses: "`mailto:` address contains more than one `@`",
        "use one placeholder for each address, or pass a list to a `:comma` placeholder at run time";
    ExtendsHost: "text after the host must start with `/`, `?` or `#`",
        "add a `/`, so that the text cannot become part of the host";
    CreatesHost: "leading `//` of the path would be parsed as a host",
        "remove a slash, or add a host to the template";
    PathAfterQuery: "cannot append a path to a base URL that has a query",
        "remove the query from the base URL, and write it in the template";
    AfterFragment: "cannot append to a base URL that has a fragment",
        "remove the fragment from the base URL, and write it in the template";
    LoginAsScheme: "base URL contains `@` but no `//`; it looks like `user:password@host` without a scheme",
        "prepend a scheme, such as `https://`; if it already has one, write that scheme in the template, as in `xmpp:{rest:raw}/a`";
    RawLeavesPart: "`:raw` value starts a query or a fragment, but does not end the template",
        "write `%3F` for a `?` and `%23` for a `#`, or move the placeholder to the end";
    FileBackslash: "value in the path of a `file:` URL contains a backslash",
        "write `/` between directories; `Url::from_file_path` converts a Windows path";
    DataParameter: "value after an `=` in the media type of a `data:` URL contains a `;`",
        "write each parameter in the template, or pass the complete media type to one placeholder";
    DataQuery: "cannot append a query to a `data:` URL, whose content it would change",
        "append the query only if the base URL is not a `data:` URL";
    NotBase64: "content after `;base64,` is not valid base64",
        "pass the bytes to a `:base64` placeholder, or supply complete base64, with `+` and `/` instead of `-` and `_`";
    SqliteFileUri: "value makes the SQLite database name start with `file:`, which can set options",
        "prepend `./` to a file with that name, or use `:raw` for a trusted URI";
    SqliteMemoryHost: "SQLite's `:memory:` cannot be a host",
        "remove the `//`, as in `sqlite:{file:path}`";
    DisplayFailed: "`Display` implementation of a value returned an error",
        "fix that implementation";

    InvalidUtf8: "bytes are not valid UTF-8",
        "save the text as UTF-8";
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(select_message(*self))
    }
}
