//! Tests that a value reaches the intended route on servers that decode the path before routing:
//! Flask, both directly and behind nginx. Both servers listen on loopback. `PYTHON` can name an
//! interpreter that has Flask installed.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use urlenc::{ErrorKind, format_relative_url};

/// A server process that listens on `port` and is killed on drop.
struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start_flask() -> Self {
        let mut process = Command::new(env::var("PYTHON").unwrap_or("python3".to_owned()))
            .args(["-c", include_str!("../servers/app.py")])
            .stdout(Stdio::piped())
            .spawn()
            .expect("Python is installed");
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let port = line.expect("Flask is installed").unwrap().parse().unwrap();
        Self { process, port }
    }

    fn start_nginx(app: &Self) -> Self {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let directory = env!("CARGO_TARGET_TMPDIR");
        let settings = include_str!("../servers/nginx.conf")
            .replace("PROXY_PORT", &port.to_string())
            .replace("APP_PORT", &app.port.to_string());
        fs::write(format!("{directory}/nginx.conf"), settings).unwrap();
        let process = Command::new("nginx")
            .args(["-p", directory, "-c", "nginx.conf", "-e", "stderr"])
            .spawn()
            .expect("nginx is installed");
        let nginx = Self { process, port };
        let is_listening = |_| {
            thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..200).any(is_listening), "nginx did not start");
        nginx
    }

    /// Sends a GET request for `path` and returns the response body. Uses a raw socket, because an
    /// HTTP client library may normalize `path`.
    fn send_get_request(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.split_once("\r\n\r\n").unwrap().1.to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Returns every concatenation of one or two edge-case substrings.
fn generate_values() -> Vec<String> {
    let pieces = [
        "", "7", "/", "\\", ".", "..", "/keys", "../admin", "%2F", "%2e", "%", "?a=1", "#", ";v=1",
        " ", "+", "yö 🦀", "\t", "\"<{|}>",
    ];
    let pairs = pieces
        .iter()
        .flat_map(|first| pieces.map(|second| format!("{first}{second}")));
    pairs.collect()
}

#[test]
fn accepted_values_reach_intended_route_unchanged() {
    let flask = Server::start_flask();
    let nginx = Server::start_nginx(&flask);

    // Percent-encoding alone would produce these misrouted paths, which the validation rules
    // prevent.
    assert_eq!(flask.send_get_request("/users/7%2Fkeys"), "keys 7");
    assert_eq!(nginx.send_get_request("/users/..%2Fadmin/keys"), "admin");

    let mut delivered_count = 0;
    for value in generate_values() {
        let is_valid_segment = !value.contains(['/', '\\']) && !matches!(&*value, "" | "." | "..");
        for (route, path) in [
            ("user", format_relative_url!("/users/{value}")),
            ("keys", format_relative_url!("/users/{value}/keys")),
            ("export", format_relative_url!("/exports/{value}.json")),
        ] {
            let Ok(path) = path else {
                assert!(!is_valid_segment, "{value:?} was rejected");
                continue;
            };
            for server in [&flask, &nginx] {
                assert_eq!(
                    server.send_get_request(&path),
                    format!("{route} {value}"),
                    "{path}"
                );
                delivered_count += 1;
            }
        }
        // `:path` and `:text` values may add segments, but must not escape the literal directory.
        for path in [
            format_relative_url!("/files/a{value:path}"),
            format_relative_url!("/files/a/{value:text}"),
        ] {
            match path {
                Ok(path) => assert!(
                    nginx.send_get_request(&path).starts_with("file a"),
                    "{path}"
                ),
                Err(error) => assert!(matches!(
                    error.kind(),
                    ErrorKind::DotSegment | ErrorKind::EmptySegment
                )),
            }
        }
    }
    assert!(delivered_count > 1_000, "{delivered_count}");
}
