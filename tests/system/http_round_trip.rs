//! Tests that values round-trip from a reqwest client to an axum server.

use axum::extract::{Form, Path, Query, RawQuery};
use axum::routing::{get, post};
use axum::{Json, Router};
use reqwest::{Client, RequestBuilder};
use tokio::net::TcpListener;
use urlenc::{EncodeSet, form, form_encode, format_url, relative_url};
use urlenc_system::url::decode_percent;

type Pairs = Vec<(String, String)>;

const EDGE_CASES: &[&str] = &[
    "a/b",
    "c++",
    "50% #1?",
    "a&b=c",
    "hyvää yötä 🦀",
    "%20",
    "./..a",
    "...",
    " ",
    "a\\b;c,d",
    "\0\r\n",
    "{'\"<|>}",
];

/// Starts a server that responds with the values it extracts, and returns its base URL.
async fn start_server() -> String {
    let echo =
        async |Path(path): Path<Vec<String>>, Query(query): Query<Pairs>| Json((path, query));
    let routes = Router::new()
        .route("/items/{first}/{second}", get(echo))
        .route(
            "/query",
            get(async |RawQuery(query)| query.unwrap_or_default()),
        )
        .route("/files/{*key}", get(echo))
        .route("/users/@me", get(async || "me"))
        .route("/models/chat:generate", get(async || "generate"))
        .route(
            "/form",
            post(async |Form(form): Form<Pairs>| Json((Vec::<String>::new(), form))),
        );
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format_url!("http://{}", listener.local_addr().unwrap()).unwrap();
    tokio::spawn(axum::serve(listener, routes).into_future());
    base
}

fn build_client() -> Client {
    Client::builder().no_proxy().build().unwrap()
}

async fn assert_extracted_values(request: RequestBuilder, path: &[&str], pairs: &[(&str, &str)]) {
    let response = request.send().await.unwrap().error_for_status().unwrap();
    let (found_path, found_pairs): (Vec<String>, Pairs) = response.json().await.unwrap();
    assert_eq!(found_path, path);
    assert_eq!(
        found_pairs
            .iter()
            .map(|(name, value)| (&**name, &**value))
            .collect::<Vec<_>>(),
        pairs
    );
}

#[tokio::test]
async fn path_and_query_values_round_trip() {
    let (base, client) = (
        url::Url::parse(&start_server().await).unwrap(),
        build_client(),
    );
    for &value in EDGE_CASES {
        let (absent, pairs) = (None::<u8>, [(value, value)]);
        let url = format_url!(
            "{base}/items/{value:text}/{}?a={absent}&q={value}&t={:each}&{pairs:pairs}#{value}",
            7,
            [value, ""]
        );
        let expected = [("q", value), ("t", value), ("t", ""), (value, value)];
        assert_extracted_values(client.get(url.unwrap()), &[value, "7"], &expected).await;

        let key = format!("directory//x{value}x/");
        let url = format_url!("{base}/files/{key:path}").unwrap();
        assert_extracted_values(client.get(url), &[&key], &[]).await;
    }

    const NAME: &str = "a/b ä";
    const FIXED: &str = relative_url!("/items/{NAME:text}/50%25 off?q={}&r=ä ö", "c++ & #1");
    let request = client.get(format_url!("{base}{FIXED:raw}").unwrap());
    assert_extracted_values(
        request,
        &[NAME, "50% off"],
        &[("q", "c++ & #1"), ("r", "ä ö")],
    )
    .await;
}

#[tokio::test]
async fn lists_round_trip() {
    let (base, client) = (start_server().await, build_client());
    for &value in EDGE_CASES {
        let (items, none, pairs) = (["a,b", value], [""; 0], [(value, None), ("p", Some(value))]);
        let url = format_url!(
            "{base}/items/{items:segments}?e={items:each}&n={none:any}&a={items:any}&{pairs:pairs}"
        );
        let expected = [
            ("e", "a,b"),
            ("e", value),
            ("a", "a,b"),
            ("a", value),
            ("p", value),
        ];
        assert_extracted_values(client.get(url.unwrap()), &items, &expected).await;

        // A server must split at commas before decoding, so `/query` returns the undecoded query.
        let request = client.get(format_url!("{base}/query?ids={items:comma}").unwrap());
        let query = request.send().await.unwrap().text().await.unwrap();
        let found: Vec<_> = query["ids=".len()..]
            .split(',')
            .map(decode_percent)
            .collect();
        assert_eq!(found, items.map(str::as_bytes));
    }
}

#[tokio::test]
async fn custom_set_values_round_trip() {
    let (base, client) = (start_server().await, build_client());
    for set in [
        EncodeSet::FORM,
        EncodeSet::ALL,
        EncodeSet::RFC_QUERY.keep("\"#<>[\\]^`{|}"),
    ] {
        for &text in EDGE_CASES {
            let value = set.display(text);
            let url = format_url!(
                "{base}/items/{value:text}/{:segments}?{value}={value}&{:pairs}",
                [value],
                [(value, value)]
            );
            assert_extracted_values(client.get(url.unwrap()), &[text, text], &[(text, text); 2])
                .await;
        }
    }
}

#[tokio::test]
async fn form_values_round_trip() {
    let (url, client) = (
        format_url!("{}/form", start_server().await).unwrap(),
        build_client(),
    );
    let build_post_request = |body: String| {
        client
            .post(&url)
            .header("content-type", "application/x-www-form-urlencoded")
            .body(body)
    };

    let body = form!(a = "a/b", "c++" = "50% #1?", a = "a&b=c", "ä ö" = "yö 🦀");
    assert_extracted_values(
        build_post_request(body.into()),
        &[],
        &[
            ("a", "a/b"),
            ("c++", "50% #1?"),
            ("a", "a&b=c"),
            ("ä ö", "yö 🦀"),
        ],
    )
    .await;

    let pairs: Vec<_> = EDGE_CASES.iter().map(|value| (*value, *value)).collect();
    assert_extracted_values(build_post_request(form_encode(&pairs)), &[], &pairs).await;
}

#[tokio::test]
async fn rfc_modifiers_match_static_routes() {
    let (base, client) = (start_server().await, build_client());
    let fetch = async |url: Result<String, urlenc::Error>| {
        let response = client.get(url.unwrap()).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    };
    for (collection, name, body) in [
        ("users", "@me", "me"),
        ("models", "chat:generate", "generate"),
    ] {
        let (both, expected) = (format!("{collection}/{name}"), (200, body.to_owned()));
        assert_eq!(
            fetch(format_url!("{base}/{collection}/{name:rfc_segment}")).await,
            expected
        );
        assert_eq!(fetch(format_url!("{base}/{both:rfc_path}")).await, expected);
        // axum matches a static route before it decodes the path.
        assert_eq!(
            fetch(format_url!("{base}/{collection}/{name}")).await.0,
            404
        );
    }
}
