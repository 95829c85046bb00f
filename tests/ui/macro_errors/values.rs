use urlenc::url;

fn main() {
    url!("https://example.com/{:path}", "a/../b");
    url!("https://example.com/users/{}", "");
    url!("{}.sha256", "https://example.com");
    url!("{}/a", "https://example.com?q");
    url!("{}?q", "https://example.com#top");
    url!("x1:{:path}", "//a");
    url!("https://example.com/{:raw}/b", "a?q");
    url!("https://example.com/{:raw}", "{id}");
    url!("https://example.com/{:raw}", b"\xFF");
    url!("https://{}:443", "example.com:80");
    url!("{}://example.com/,a", "data");
    url!("file:///{}", r"a\b");
    url!("https://example.com/bucket/{:path}", "/top.txt");
    url!("{}{:path}", "https://example.com/users/12", "3/keys");
    url!("http://192.168.1.{}", "1.other.example");
    url!("{}/a", "javascript:f()//");
    url!("{}/v1", "user:pass@example.com:8080");
    url!("data:text/plain;charset={},a", "x;base64");
    url!("sqlite:{:path}", "file:app.db?mode=memory");
    url!("sqlite://{:text}", ":memory:");
    url!("data:image/png;base64,{}", b"\x89PNG");
    url!("data:image/svg+xml;base64,{}", "<svg/>");
    url!("{}?v=1", "data:,a");
    url!("mailto:{}", "a@example.com,b@example.com");
    url!("https://example.com/repos/{}/tags", "team/app");
}
