//! Tests that arguments are parsed and evaluated like those of `format!`.

use urlenc::{format_relative_url, format_url};

#[test]
fn accepts_any_expression_as_argument() {
    struct Pair<A, B>(A, B);
    impl<A, B> Pair<A, B> {
        const NAME: &str = "pair";
    }
    let (a, b, r#type) = (1, 2, "t");
    let url = format_relative_url!(
        "/{}/{}/{}/{}/{}/{}/{type}/{named}",
        a < b,
        b > a,
        <Pair<u8, fn() -> u8>>::NAME,
        Pair::<u8, u8>::NAME,
        if let Some(n) = Some(a) { n << b } else { 0 },
        a == b,
        named = -a + b * 2,
    );
    assert_eq!(url.unwrap(), "/true/true/pair/pair/4/false/t/3");
}

#[test]
fn arguments_are_borrowed_and_evaluated_once_in_order() {
    let mut calls = 0;
    let mut count_call = || {
        calls += 1;
        calls
    };
    let kept = String::from("kept");
    assert_eq!(
        format_relative_url!("/{1}/{0}/{1}/{2}", count_call(), count_call(), kept).unwrap(),
        "/2/1/2/kept"
    );
    assert_eq!((calls, &*kept), (2, "kept"));
}

#[test]
fn wrapper_macro_captures_at_call_site() {
    macro_rules! format_api_url {
        ($path:literal) => {{
            let host = "api.example";
            format_url!(concat!("https://{host}", $path))
        }};
    }
    let host = "a b";
    assert_eq!(
        format_api_url!("/hosts/{host}").unwrap(),
        "https://api.example/hosts/a%20b"
    );
}

#[test]
fn forwarded_macro_fragment_keeps_precedence() {
    macro_rules! format_offsets {
        ($page:expr, $type:ty, $path:path, $block:block) => {
            [
                format_relative_url!("?a={}&b={}&c={}", $page * 50, $page.pow(2), (-$page)).unwrap(),
                format_relative_url!("?a={}&b={}", <$type>::default().len(), if $path > 0 $block else { 0 }).unwrap(),
                urlenc::form!(a = $page * 50).to_owned(),
            ]
        };
    }
    assert_eq!(
        format_offsets!(3_i32 - 1, Vec<u8>, u8::MAX, { 7 }),
        ["?a=100&b=4&c=-2", "?a=0&b=7", "a=100"]
    );
}

#[test]
fn comparison_after_cast_is_not_generic_argument() {
    let (n, k) = (3_u8, 1_u32);
    let url = format_relative_url!(
        "/{}/{}/{}/{}",
        n as u32 <= 5,
        n as u32 & k << 1,
        k == n as u32 && k < 5,
        if let m @ 1..=5 = n { m } else { 0 }
    );
    assert_eq!(url.unwrap(), "/true/2/false/3");
}

#[test]
fn future_remains_send() {
    fn poll_future_once<T>(future: impl Future<Output = T> + Send) -> std::task::Poll<T> {
        std::pin::pin!(future).poll(&mut std::task::Context::from_waker(std::task::Waker::noop()))
    }
    let url = poll_future_once(async {
        let first = format_relative_url!("/{}/{}", 1.5, async { 2 }.await)?;
        std::future::ready(format_relative_url!(
            "{first:raw}/{}",
            format_args!("{:02}", first.len())
        ))
        .await
    });
    assert_eq!(url, Ok("/1.5/2/06".to_owned()).into());
}

#[test]
fn generic_arguments_may_contain_commas_and_macro_fragments() {
    struct Both<A, B>(A, B);
    impl<A, B> Both<A, B> {
        const fn get_size() -> usize {
            size_of::<Self>()
        }
    }
    trait Named<A, B> {
        const NAME: &str = "name";
    }
    impl Named<u8, u8> for u8 {}
    const fn select_const<const N: i32, const KEEP: bool>() -> i32 {
        if KEEP { N } else { 0 }
    }
    macro_rules! forward_fragments {
        ($trait:path, $function:path, $number:literal, $sum:expr) => {[
            format_relative_url!("/{}/{}/{n}", <u8 as $trait>::NAME, $function(), n = select_const::<$number, true>()).unwrap(),
            urlenc::relative_url!("/{}/{}/{n}", <u8 as $trait>::NAME, $function(), n = select_const::<$sum, true>()).to_owned(),
            urlenc::form!(for = $number, concat!("a", "b") = $sum * 2).to_owned(),
        ]};
    }
    assert_eq!(
        forward_fragments!(Named<u8, u8>, Both<u8, u8>::get_size, -1, { 1 + 2 }),
        ["/name/2/-1", "/name/2/3", "for=-1&ab=6"]
    );
    let url = format_relative_url!(
        "/{}/{}",
        match <Both<u8, u8>>::get_size() {
            2 => "two",
            _ => "more",
        },
        1
    );
    assert_eq!(url.unwrap(), "/two/1");
}

#[test]
fn strings_and_integers_need_no_type_annotation() {
    let format_path = |id, page| format_relative_url!("/{id}?id={id}&page={page}").unwrap();
    assert_eq!(format_path("a b", 2), "/a%20b?id=a%20b&page=2");
}

#[test]
fn argument_lints_have_no_false_positives() {
    struct Link {
        into: u8,
    }
    let (path_id, curl, encoder, path, url) = (1, "a b", "h264", "c/d", Link { into: 2 });
    let result = format_relative_url!(
        "/{path_id}/{curl}/{encoder}/{}/{}?a={path}#{path}",
        path.len(),
        url.into
    );
    assert_eq!(result.unwrap(), "/1/a%20b/h264/3/2?a=c%2Fd#c%2Fd");

    let decoded = format_relative_url!("/{}", urlenc::percent_decode("a%20b").unwrap());
    assert_eq!(decoded.unwrap(), "/a%20b");

    let encoded_url = "https://h";
    assert_eq!(format_url!("{encoded_url}/a").unwrap(), "https://h/a");
    assert_eq!(
        format_url!("data:,{encoded_url}").unwrap(),
        "data:,https%3A%2F%2Fh"
    );
}

#[test]
fn other_encodings_are_not_treated_as_percent_encoded() {
    mod hex {
        pub fn encode(byte: u8) -> String {
            format!("{byte:02x}")
        }
    }
    const URL_SAFE_NO_PAD: urlenc::EncodeSet = urlenc::EncodeSet::UNRESERVED;
    let base64_encoded = "a+b=";
    let url = format_relative_url!(
        "/{}/{}?a={base64_encoded}",
        hex::encode(10).as_str(),
        URL_SAFE_NO_PAD.encode("a")
    );
    assert_eq!(url.unwrap(), "/0a/a?a=a%2Bb%3D");
    assert_eq!(urlenc::format_form!(a = hex::encode(255)), "a=ff");
}
