//! The public macros. Each forwards its input and `$crate` to the procedural macro, so that the
//! expansion compiles if the dependency is renamed.

/// Percent-encodes a string or byte string at compile time, and returns a `&'static str`.
///
/// By default, every byte except `A-Z a-z 0-9 - . _ ~` (the unreserved characters of RFC 3986) is
/// encoded, which is correct for a single value in any URL component. The input is not trimmed, and
/// existing escapes are encoded again: `%20` becomes `%2520`.
///
/// ```
/// use urlenc::encode;
///
/// assert_eq!(encode!("hyvää yötä & 100%"), "hyv%C3%A4%C3%A4%20y%C3%B6t%C3%A4%20%26%20100%25");
/// assert_eq!(encode!(b"\xFF\x00a"), "%FF%00a");
/// ```
///
/// An optional second argument selects the [encode set](crate::guide::sets), and the `keep` and
/// `escape` arguments modify that set. Both the input and the set may be constants.
///
/// ```
/// use urlenc::{EncodeSet, encode};
///
/// assert_eq!(encode!("my photos/1.jpg", path), "my%20photos/1.jpg");
/// assert_eq!(encode!("a b", form), "a+b");
/// assert_eq!(encode!("Az", all), "%41%7A");
/// assert_eq!(encode!("~/a:b", path, keep = ":", escape = "~"), "%7E/a:b");
///
/// const KEY: &str = "logs/10:30 UTC";
/// const SET: EncodeSet = EncodeSet::PATH.keep(":");
/// assert_eq!(encode!(KEY, SET), "logs/10:30%20UTC");
/// ```
#[macro_export]
macro_rules! encode {
    ($($input:tt)*) => { $crate::__private::expand!(encode $crate ($($input)*)) };
}

/// Encodes name-value pairs as `application/x-www-form-urlencoded` at compile time, and returns a
/// `&'static str`.
///
/// A name is an identifier or a string literal, and is never evaluated as a constant. A value is a
/// literal or a constant: a string, an integer, a `bool` or a `char`. The order of the pairs is
/// preserved, and names may repeat.
///
/// ```
/// use urlenc::form;
///
/// const SCOPE: &str = "read write";
/// assert_eq!(
///     form!(grant_type = "client_credentials", scope = SCOPE, "max age" = 60),
///     "grant_type=client_credentials&scope=read+write&max+age=60",
/// );
/// ```
#[macro_export]
macro_rules! form {
    ($($input:tt)*) => { $crate::__private::expand!(form $crate ($($input)*)) };
}

/// Validates and encodes an absolute URL at compile time, and returns a `&'static str`.
///
/// The result follows RFC 3986. A valid URL is returned unchanged, characters that require
/// percent-encoding are encoded, and an [invalid URL](crate::guide::urls) is a compile error.
///
/// ```
/// use urlenc::url;
///
/// assert_eq!(url!("https://id.example"), "https://id.example");
/// assert_eq!(url!("https://example.com/päivä?q=a b"), "https://example.com/p%C3%A4iv%C3%A4?q=a%20b");
/// ```
///
/// ```compile_fail
/// urlenc::url!("htps://example.com"); // scheme looks like a typo of `http` or `https`
/// ```
///
/// A string literal is a [template](crate::guide::templates), in which each *placeholder* (`{}`,
/// `{0}` or `{name}`) is replaced by a literal or a constant. A placeholder at the start, unless
/// `://` follows it, supplies the *base URL*: a prefix that is concatenated with the rest of the
/// template, not resolved against it. Every other value is encoded for the URL component that
/// contains it.
///
/// ```
/// use urlenc::url;
///
/// const API: &str = url!("https://api.example.com/v1/");
/// const TEAM: &str = "R&D Oulu";
/// assert_eq!(
///     url!("{API}/teams/{TEAM}?limit={}", 50),
///     "https://api.example.com/v1/teams/R%26D%20Oulu?limit=50",
/// );
/// ```
///
/// Any other constant expression is treated as the complete URL, as in `url!(env!("API_URL"))`. For
/// an `option_env!`, the macro returns an `Option<&'static str>`, and validates the URL if the
/// variable is set.
///
/// ```
/// const REPORTS: Option<&str> = urlenc::url!(option_env!("REPORT_URL"));
/// ```
#[macro_export]
macro_rules! url {
    ($($input:tt)*) => { $crate::__private::expand!(url $crate ($($input)*)) };
}

/// Validates and encodes a relative URL at compile time, and returns a `&'static str`.
///
/// Accepts the same arguments as [`url!`], but the URL must have no scheme and no host.
///
/// ```
/// use urlenc::relative_url;
///
/// const FILE: &str = "Q1/Q2 report.pdf";
/// assert_eq!(relative_url!("../img/a b.png"), "../img/a%20b.png");
/// assert_eq!(relative_url!("/files/{FILE:text}#page=2"), "/files/Q1%2FQ2%20report.pdf#page=2");
/// ```
#[macro_export]
macro_rules! relative_url {
    ($($input:tt)*) => { $crate::__private::expand!(relative_url $crate ($($input)*)) };
}

/// Validates and encodes an absolute URL at compile time, and returns a [`url::Url`].
///
/// Accepts the same arguments as [`url!`], returns no `Result`, and never panics. To guarantee
/// that, the macro validates each `xn--` label of the host. That requires the feature `idna`, and
/// the label may not come from a constant.
///
/// The `url` crate parses and normalizes the text at run time, so the macro cannot initialize a
/// `const`. Use a `static` with `LazyLock` instead.
///
/// ```
/// let url = urlenc::parsed_url!("https://example.com/a b");
/// assert_eq!(url.host_str(), Some("example.com"));
/// assert_eq!(url.path(), "/a%20b");
/// ```
#[cfg(feature = "url")]
#[macro_export]
macro_rules! parsed_url {
    ($($input:tt)*) => { $crate::__private::expand!(parsed_url $crate ($($input)*)) };
}

/// Builds an absolute URL from run-time values, and returns a `Result<String, Error>`.
///
/// The syntax is that of `format!`, and the result follows RFC 3986. The
/// [template](crate::guide::templates) is validated and encoded at compile time. Each *placeholder*
/// (`{}`, `{0}` or `{name}`) is replaced by a value, which is confined to that placeholder. A
/// placeholder at the start, unless `://` follows it, supplies the *base URL*: a prefix that is
/// concatenated with the rest of the template, not resolved against it.
///
/// Pass values unencoded. In the path, a placeholder without a modifier rejects `/`, so a value
/// such as `owner/repo` requires the `:path` modifier.
///
/// ```
/// use urlenc::format_url;
///
/// let (base, label) = ("https://api.example.com/", "good first issue");
/// let (state, page) = (None::<&str>, Some(2));
/// assert_eq!(
///     format_url!("{base}/labels/{label}?state={state}&page={page}")?,
///     "https://api.example.com/labels/good%20first%20issue?page=2",
/// );
///
/// let (key, ids) = ("2027/a b.txt", [1, 2]);
/// assert_eq!(
///     format_url!("{base}/files/{key:path}?ids={ids:comma}&id={ids:each}")?,
///     "https://api.example.com/files/2027/a%20b.txt?ids=1,2&id=1&id=2",
/// );
/// # Ok::<(), urlenc::Error>(())
/// ```
///
/// # Errors
///
/// Returns an [`Error`](crate::Error) if no encoding can make a value safe. The error names the
/// placeholder and never includes the value.
///
/// ```
/// let id = "..";
/// let error = urlenc::format_url!("https://example.com/users/{id}/keys").unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "value would produce a `.` or `..` path segment (in the value for `{id}`)",
/// );
/// ```
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! format_url {
    ($($input:tt)*) => { $crate::__private::expand!(format_url $crate ($($input)*)) };
}

/// Builds a relative URL from run-time values, and returns a `Result<String, Error>`.
///
/// Accepts the same arguments as [`format_url!`], but the URL must have no scheme and no host. No
/// value can make the result start with `//` or a scheme, so the result always resolves to the same
/// origin.
///
/// ```
/// use urlenc::format_relative_url;
///
/// let (repo, query) = ("team/app", "c++");
/// assert_eq!(format_relative_url!("/repos/{repo:path}?q={query}")?, "/repos/team/app?q=c%2B%2B");
/// assert!(format_relative_url!("{:raw}", "//other.example/").is_err());
/// # Ok::<(), urlenc::Error>(())
/// ```
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! format_relative_url {
    ($($input:tt)*) => { $crate::__private::expand!(format_relative_url $crate ($($input)*)) };
}

/// Encodes run-time name-value pairs as `application/x-www-form-urlencoded`, and returns a
/// `String`.
///
/// The syntax is that of [`form!`]. A value has any type that a query placeholder of
/// [`format_url!`] accepts: a `Display` type, optionally in an `Option`. A pair whose value is
/// `None` is omitted. No value is rejected, so the caller does not need to handle a `Result`.
///
/// ```
/// use urlenc::format_form;
///
/// let (selector, since) = ("app in (a, b)", None::<u32>);
/// assert_eq!(
///     format_form!(limit = 50, since = since, "label selector" = selector),
///     "limit=50&label+selector=app+in+%28a%2C+b%29",
/// );
/// ```
///
/// # Panics
///
/// Panics if a value's `Display` implementation returns an error, as `format!` does.
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! format_form {
    ($($input:tt)*) => { $crate::__private::expand!(format_form $crate ($($input)*)) };
}

/// Builds an absolute URL from run-time values, and returns a `Result<url::Url, Error>`.
///
/// Accepts the same arguments as [`format_url!`]. The `url` crate parses and normalizes the text.
/// If that crate rejects the Punycode in the host, the macro returns an [`Error`](crate::Error).
///
/// ```
/// let (base, name) = (urlenc::parsed_url!("https://example.com/v1/"), "ann b");
/// let url = urlenc::format_parsed_url!("{base}/users/{name}?page={}", Some(2))?;
/// assert_eq!((url.path(), url.query()), ("/v1/users/ann%20b", Some("page=2")));
/// # Ok::<(), urlenc::Error>(())
/// ```
#[cfg(all(feature = "url", feature = "alloc"))]
#[macro_export]
macro_rules! format_parsed_url {
    ($($input:tt)*) => { $crate::__private::expand!(format_parsed_url $crate ($($input)*)) };
}

/// Splits the arguments of the macro `$macro_name` with rustc's parser, and passes each argument
/// back as a single token tree. The procedural macro emits this call if an argument may contain a
/// comma.
#[doc(hidden)]
#[macro_export]
macro_rules! __split_arguments {
    // Matches all pairs of a `form!` at once, so that the recursion limit does not cap their count.
    ($macro_name:ident [$($parsed:tt)*] $($name:tt = $value:expr),* $(,)?) => {
        $crate::__private::expand!($macro_name $crate [$($parsed)* $($name = $value,)*])
    };
    ($macro_name:ident [$($parsed:tt)*] $name:tt = $value:expr $(, $($rest:tt)*)?) => {
        $crate::__split_arguments!($macro_name [$($parsed)* $name = $value,] $($($rest)*)?)
    };
    ($macro_name:ident [$($parsed:tt)*] concat! $name:tt = $value:expr $(, $($rest:tt)*)?) => {
        $crate::__split_arguments!($macro_name [$($parsed)* concat! $name = $value,] $($($rest)*)?)
    };
    ($macro_name:ident [$($parsed:tt)*] $value:expr $(, $($rest:tt)*)?) => {
        $crate::__split_arguments!($macro_name [$($parsed)* $value,] $($($rest)*)?)
    };
    // The remaining tokens are not a valid argument. The procedural macro reports the error.
    ($macro_name:ident [$($parsed:tt)*] $($rest:tt)*) => {
        $crate::__private::expand!($macro_name $crate [$($parsed)* $($rest)*])
    };
}
