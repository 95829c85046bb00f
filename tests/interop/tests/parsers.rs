//! Tests that values round-trip through third-party URL parsers. These tests open no sockets. The
//! `mailto:` test requires Perl's `URI` module.

use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use data_url::DataUrl;
use percent_encoding::percent_decode_str;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Executor, SqlitePool};
use tokio_postgres::Config;
use tokio_postgres::config::Host;
use urlenc::{EncodeSet, format_url, url};

const EDGE_CASES: &[&str] = &[
    "a",
    "a b+c",
    "50% #1?",
    "p@ss:w/rd",
    "a&b=c;d,e",
    "%20",
    "yö 🦀",
    "../a\\b",
    "[{\"'}]",
];

#[test]
fn postgres_parses_credentials_and_socket_directory() {
    for &value in EDGE_CASES {
        let (directory, database) = (format!("/run/{value}"), format!("db{value}"));
        let urls = [
            format_url!("postgres://{value}:{value}@{directory:text}:5433/db{value:text}"),
            format_url!(
                "postgres:///db{value:text}?host={directory}&port=5433&user={value}&password={value}"
            ),
        ];
        for url in urls.map(Result::unwrap) {
            let config: Config = url.parse().unwrap();
            assert_eq!(
                config.get_hosts(),
                [Host::Unix(directory.clone().into())],
                "{url}"
            );
            assert_eq!(config.get_ports(), [5433], "{url}");
            assert_eq!(
                (config.get_user(), config.get_dbname()),
                (Some(value), Some(&*database))
            );
            assert_eq!(config.get_password(), Some(value.as_bytes()));

            let options: PgConnectOptions = url.parse().unwrap();
            assert_eq!(
                options.get_socket().map(|path| &**path),
                Some(Path::new(&directory)),
                "{url}"
            );
            assert_eq!(
                (options.get_username(), options.get_database()),
                (value, Some(&*database))
            );
            assert_eq!(options.get_port(), 5433);
        }
    }
}

#[test]
fn postgres_parses_host_name_or_ip_address() {
    for host in ["db.example", "192.0.2.1", "2001:db8::1"] {
        let config: Config = format_url!("postgres://{host:text}:5433/db")
            .unwrap()
            .parse()
            .unwrap();
        assert_eq!(
            (config.get_hosts(), config.get_ports()),
            (&[Host::Tcp(host.into())][..], &[5433][..])
        );
    }
}

#[test]
fn sqlx_parses_sqlite_file_name() {
    let files = EDGE_CASES.iter().flat_map(|name| {
        ["", "./", "../my data/", "/var/", "C:\\"].map(|directory| format!("{directory}{name}"))
    });
    for file in files {
        let urls = [
            format_url!("sqlite:{file:path}?mode=rwc"),
            format_url!("sqlite://{file:text}?mode=rwc"),
        ];
        for url in urls.map(Result::unwrap) {
            let options: SqliteConnectOptions = url.parse().unwrap();
            assert_eq!(options.get_filename().to_str(), Some(&*file), "{url}");
        }
    }
}

/// Returns whether a table created by one connection in a pool for `url` is visible to a second
/// connection.
async fn is_database_shared(url: &str) -> bool {
    let pool = SqlitePool::connect(url).await.unwrap();
    let (mut first, mut second) = (pool.acquire().await.unwrap(), pool.acquire().await.unwrap());
    first.execute("create table t (n)").await.unwrap();
    second.execute("select n from t").await.is_ok()
}

#[tokio::test]
async fn pool_shares_in_memory_database() {
    let name = ":memory:";
    for url in [
        format_url!("sqlite:{name:path}?mode=rwc"),
        format_url!("sqlite:{name}"),
    ] {
        assert!(is_database_shared(&url.unwrap()).await);
    }
    // Percent-encoding alone would produce these URLs, which the two SQLite rules prevent.
    for url in ["sqlite:%3Amemory%3A", "sqlite:file%3Aa.db%3Fmode%3Dmemory"] {
        assert!(!is_database_shared(url).await, "{url}");
    }
    assert!(format_url!("sqlite://{name:text}").is_err());
    assert!(format_url!("sqlite:{:path}", "file:a.db?mode=memory").is_err());
}

#[tokio::test]
async fn pool_opens_file_named_by_value() {
    let file = format!("{}/my file:50%?#.db", env!("CARGO_TARGET_TMPDIR"));
    assert!(is_database_shared(&format_url!("sqlite:{file:path}?mode=rwc").unwrap()).await);
    std::fs::remove_file(file).unwrap();
}

fn decode_content(url: &str) -> Vec<u8> {
    DataUrl::process(url).unwrap().decode_to_vec().unwrap().0
}

#[test]
fn base64_round_trips_at_every_length() {
    const BYTES: [u8; 100] = {
        let (mut bytes, mut index) = ([0; 100], 0);
        while index < 100 {
            bytes[index] = 255_u8.wrapping_sub((index * index) as u8);
            index += 1;
        }
        bytes
    };
    macro_rules! encode_each_length {
        ($($tens:literal)*) => { [$(encode_each_length!($tens: 0 1 2 3 4 5 6 7 8 9)),*].concat() };
        ($tens:literal: $($ones:literal)*) => {
            [$(url!("data:;base64,{:base64}", BYTES.split_at(10 * $tens + $ones).0)),*]
        };
    }
    let mut constants = encode_each_length!(0 1 2 3 4 5 6 7 8 9);
    constants.push(url!("data:;base64,{BYTES:base64}"));
    for (len, constant) in constants.into_iter().enumerate() {
        let url = format_url!("data:;base64,{:base64}", &BYTES[..len]).unwrap();
        assert_eq!((&*decode_content(&url), &*url), (&BYTES[..len], constant));

        let text = url["data:;base64,".len()..].trim_end_matches('=');
        assert_eq!(
            decode_content(&format_url!("data:;base64,{}", format!(" {text}\r\n")).unwrap()),
            BYTES[..len]
        );
    }
}

#[test]
fn png_decodes_from_data_url() {
    let pixels: Vec<u8> = (0..16 * 16 * 3)
        .map(|index: u32| (index * index) as u8)
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 16, 16);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();

    let url = format_url!("data:image/png;base64,{file:base64}").unwrap();
    let mut reader = png::Decoder::new(Cursor::new(decode_content(&url)))
        .read_info()
        .unwrap();
    let mut parsed = vec![0; pixels.len()];
    reader.next_frame(&mut parsed).unwrap();
    assert_eq!(parsed, pixels);
}

#[test]
fn data_url_round_trips_media_type_and_content() {
    let every_byte: Vec<u8> = (0..=255).collect();
    let contents = EDGE_CASES
        .iter()
        .chain(&["", "..", " a\r\n"])
        .map(|text| text.as_bytes())
        .chain([&*every_byte]);
    for content in contents {
        for set in [EncodeSet::UNRESERVED, EncodeSet::RFC_QUERY.keep("#")] {
            let url = format_url!(
                "data:{};charset={},{}",
                "image/svg+xml",
                "Shift_JIS",
                set.display(content)
            )
            .unwrap();
            let data = DataUrl::process(&url).unwrap();
            assert_eq!(
                data.mime_type().to_string(),
                "image/svg+xml;charset=Shift_JIS"
            );
            let (body, fragment) = data.decode_to_vec().unwrap();
            assert_eq!((&*body, fragment.is_none()), (content, true), "{url}");
        }
    }
}

#[test]
fn tel_url_round_trips_number_and_extension() {
    for (number, country, national) in [
        ("+1 (202) 555-0100", 1, 2_025_550_100),
        ("+44 20 7946 0958", 44, 2_079_460_958),
    ] {
        let url = format_url!("tel:{number};ext={}", 12).unwrap();
        let parsed = phonenumber::parse(None, &url).unwrap();
        assert_eq!(
            (parsed.code().value(), parsed.national().value()),
            (country, national),
            "{url}"
        );
        assert_eq!(
            parsed.extension().map(ToString::to_string).as_deref(),
            Some("12")
        );
    }
}

#[test]
fn tel_url_round_trips_local_number() {
    for (url, country, national) in [
        (
            format_url!("tel:{};phone-context={}", "914-863-1234", "+1"),
            1,
            9_148_631_234,
        ),
        (format_url!("tel:{}", "+49 30/123456"), 49, 30_123_456),
    ] {
        let parsed = phonenumber::parse(None, url.unwrap()).unwrap();
        assert_eq!(
            (parsed.code().value(), parsed.national().value()),
            (country, national)
        );
    }
    // Percent-encoding alone would produce these URLs, which the parser rejects or misparses.
    assert!(phonenumber::parse(None, "tel:914-863-1234;phone-context=%2B1").is_err());
    let encoded = phonenumber::parse(None, "tel:+49-30%2F123456");
    assert_ne!(
        encoded.ok().map(|parsed| parsed.national().value()),
        Some(30_123_456)
    );
}

#[test]
fn data_url_accepts_content_type_header() {
    let url = format_url!(
        "data:{};base64,{:base64}",
        "text/plain; charset=utf-8",
        "yö"
    )
    .unwrap();
    let data = DataUrl::process(&url).unwrap();
    assert!(data.mime_type().matches("text", "plain"));
    assert_eq!(data.mime_type().get_parameter("charset"), Some("utf-8"));
    assert_eq!(decode_content(&url), "yö".as_bytes());
}

#[test]
fn mailto_url_round_trips_addresses_and_headers() {
    const PERL_SCRIPT: &str = r#"print join " ", map uri_escape($_), URI->new($ARGV[0])->headers"#;
    let to = ["a+tag@example.com", "o'brien&co?@example.org"];
    for &value in EDGE_CASES {
        let (copy, body) = ("c+1@example.com", format!("{value}\nline\r\n"));
        let url = format_url!("mailto:{to:comma}?cc={copy}&subject={value}&body={body}").unwrap();
        let output = Command::new("perl")
            .args(["-MURI", "-MURI::Escape", "-e", PERL_SCRIPT, &url])
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let printed = String::from_utf8(output.stdout).unwrap();
        let headers: Vec<_> = printed
            .split(' ')
            .map(|field| percent_decode_str(field).decode_utf8_lossy())
            .collect();
        let (to, body) = (to.join(","), format!("{value}\r\nline\r\n"));
        assert_eq!(
            headers,
            ["to", &to, "cc", copy, "subject", value, "body", &body],
            "{url}"
        );
    }
}
