//! Tests scheme, host and port placeholders.

use urlenc::ErrorKind::*;
use urlenc::{format_url, url};

#[test]
fn authority_values_are_checked_and_not_encoded() {
    assert_urls! {
        "{}://{}.{}-1.example:{}0/", "HTTPS", "a_b.c", "d", 44 => "HTTPS://a_b.c.d-1.example:440/";
        "http://{}", "::1" => "http://[::1]";
        "http://{}/", "[::1]:80" => "http://[::1]:80/";
        "http://u@{}:{}", "::ffff:1.2.3.4", 80 => "http://u@[::ffff:1.2.3.4]:80";
        "http://{}{:path}", "h:80", "/a" => "http://h:80/a";
        "http://10.{}.0.1", 0 => "http://10.0.0.1";
        "http://node{:text}:6553{:text}", 1, 5 => "http://node1:65535";
        "git+FILE://{:path}", "/a" => "git+FILE:///a";
        "{}{:path}", "x1://", "/a" => "x1:///a";
        "{}/done", "com.example.app:" => "com.example.app:/done";
        "{}://{:path}", "unix", "/run/a" => "unix:///run/a";
        "http://10.{}5.{}", "0.", 1 => "http://10.0.5.1";
        "https://api.{}/", "example.co.uk" => "https://api.example.co.uk/";
        "https://1.a{:text}.{}/", 1, "example" => "https://1.a1.example/";
        "https://{}1.{}/", "a", "example" => "https://a1.example/";
        "http://worker-{:text}:8080/", "1-a" => "http://worker-1-a:8080/";
        "https://api.eu{:text}.example/", 2 => "https://api.eu2.example/";
        "https://shard{}.example/", "2.a" => "https://shard2.a.example/";
        "https://{}-ai.s3-{}.example/", "a.b", "eu.1" => "https://a.b-ai.s3-eu.1.example/";
        "https://a.{}{}.example/", "b", ".c" => "https://a.b.c.example/";
        "https://www.example.com{:path}.json", "/r/1" => "https://www.example.com/r/1.json";
        "x1://{}.{}", "a.", 1 => "x1://a..1";
    }
    assert_errors! { format_url:
        "{}://h", "https://x" => InvalidScheme, 0, 5;
        "{}://h", "" => MissingScheme, 0, 0;
        "{}://{}", "htps", "h" => MisspelledScheme, 0, 0;
        "{}://h/,a", "data" => DataSchemeValue, 0, 0;
        "{}://h:1/", "file" => FileAuthority, 0, 0;
        "{}://h", "file" => FileRelativePath, 0, 0;
        "https://{}.example", "a/" => HostCharacter, 0, 1;
        "https://{}.example", "" => EmptyHost, 0, 0;
        "https://{}.{}.{}", "a", "b..c", "d" => EmptyLabel, 1, 2;
        "https://{}.{}.example", "a.", "b" => EmptyLabel, 0, 0;
        "https://{}.{}.{}.{}.{}.{}.{}.{}", 0, 1, 2, 3, 4, 5, 6, "a..b" => EmptyLabel, 7, 2;
        "http://node{:text}", "1.other.example" => HostCharacter, 0, 1;
        "http://worker-{:text}:8080/", "1.other.example" => HostCharacter, 0, 1;
        "http://worker_{:text}", "1.other.example" => HostCharacter, 0, 1;
        "http://a.worker-{:text}./", "1.other.example" => HostCharacter, 0, 1;
        "http://node{:text}.", "1.other.example" => HostCharacter, 0, 1;
        "{}://worker-{:text}{:raw}", "http", "1.other.example", "/" => HostCharacter, 1, 1;
        "https://example.com{:text}.json", "a.b" => HostCharacter, 0, 1;
        "https://{}", "fe80::1%eth0" => Ipv6Zone, 0, 7;
        "https://{}", "[::1]@h" => HostCharacter, 0, 5;
        "https://{}.{}", "a", ".b" => EmptyLabel, 1, 0;
        "{}://{}:1/", "file", "h" => FileAuthority, 0, 0;
        "{}://{}.a..b", "https", "h" => EmptyLabel, 0, 0;
        "https://{}", "a@b" => HostCharacter, 0, 1;
        "https://{}", "a:1/" => HostCharacter, 0, 3;
        "https://{}", "bü" => HostCharacter, 0, 1;
        "https://{}", "a\n" => ControlCharacter, 0, 1;
        "https://{}", "1.2.3" => InvalidIpv4, 0, 0;
        "https://{}", "[::g]" => InvalidIpv6, 0, 0;
        "https://{}", "a:99999" => PortTooLarge, 0, 2;
        "x1://{}", "a".repeat(261) => HostTooLong, 0, 0;
        "https://{}:1", "a:2" => SecondPort, 0, 1;
        "https://{}:{}", "h", "1@x" => InvalidPort, 1, 1;
        "https://h:{}", "" => EmptyPort, 0, 0;
        "https://{}:{}0", "h", 9999 => PortTooLarge, 1, 0;
        "{}://h", "JavaScript" => ScriptScheme, 0, 0;
        "http://192.168.1.{}:80/", "1.other.example" => InvalidIpv4, 0, 0;
        "x1://10.{}.0.{}", 1, 256 => InvalidIpv4, 1, 0;
        "http://0x7f.0.0.{}", "other.example" => InvalidIpv4, 0, 0;
        "x1://10.{}.0.{}", "a", 1 => InvalidIpv4, 0, 0;
        "x1://10.{}.{}", "1.2.3.4", 1 => InvalidIpv4, 0, 0;
        "x1://10.{}.{}", 1, 1 => InvalidIpv4, 1, 0;
        "http://10.0.0.{}", 256 => InvalidIpv4, 0, 0;
        "http://a.{}:{}", 1, 80 => InvalidIpv4, 0, 0;
        "https://{}.{}.{}.{}.{}.{}.{}.{}.{}", 0, 1, 2, 3, 4, 5, "a..b", 7, "c" => EmptyLabel, 6, 2;
        "https://{}a.{}", "a".repeat(63), "b" => LabelTooLong, 0, 0;
    }
}

#[test]
fn host_error_recommends_encode_url() {
    let rest = "example.com/a b";
    let error = format_url!("https://{rest}").unwrap_err().to_string();
    assert!(
        error.ends_with("call `encode_url`") && !error.contains(rest),
        "{error}"
    );
    assert_eq!(
        urlenc::encode_url(&format!("https://{rest}")).unwrap(),
        "https://example.com/a%20b"
    );
}

#[test]
fn maximum_length_host_may_include_port() {
    let host = format!("{}a.:65535", "a.".repeat(126));
    assert_eq!(
        format_url!("https://{host}/").unwrap(),
        format!("https://{host}/")
    );
}

#[test]
fn text_host_is_encoded_in_non_web_scheme() {
    assert_urls! {
        "postgres://app@{:text}:5432/db", "/run/pg" => "postgres://app@%2Frun%2Fpg:5432/db";
        "postgres://%2Frun%2F{}.sock/db", "pg" => "postgres://%2Frun%2Fpg.sock/db";
        "postgres://{:text}/db", "a@b/c?d#e" => "postgres://a%40b%2Fc%3Fd%23e/db";
        "postgres://{:text}/db", "db:5432" => "postgres://db:5432/db";
        "postgres://{:text}/db", "[::1]:5432" => "postgres://[::1]:5432/db";
        "postgres://{:text}:1/db", "::1" => "postgres://[::1]:1/db";
        "{}://{:text}", "x1", "[a]" => "x1://%5Ba%5D";
        "sqlite://{:text}", "C:\\a b.db" => "sqlite://C%3A%5Ca%20b.db";
        "sqlite://{:text}", "a:" => "sqlite://a%3A";
    }
    assert_errors! { format_url:
        "https://{:text}/", "other.example/x" => HostCharacter, 0, 13;
        "{}://{:text}/", "file", "a/b" => HostCharacter, 1, 1;
        "postgres://{}/db", "/run/pg" => HostCharacter, 0, 0;
        "postgres://{:text}/db", "" => EmptyHost, 0, 0;
        "postgres://{:text}:1/db", "db:2" => SecondPort, 0, 2;
        "postgres://{:text}/db", "fe80::1%eth0" => Ipv6Zone, 0, 7;
    }
}
