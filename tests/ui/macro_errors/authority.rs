use urlenc::url;

fn main() {
    url!("postgres://app:p@ss@db/x");
    url!("https://app:p:w@example.com");
    url!("https://");
    url!("sqlite://:memory:");
    url!("https://exa mple.com");
    url!("https://example.com&a=1");
    url!("redis://bücher.example");
    url!("https://https://example.com");
    url!("https://example..com");
    url!("https://a.a-label-that-goes-on-and-on-and-on-for-more-than-sixty-three-bytes.com");
    url!("http://192.0.2.256/");
    url!("http://[::1");
    url!("http://[fe80::1%25eth0]/");
    url!("http://[v1.a]/");
    url!("https://example.com:/");
    url!("https://example.com:80a");
    url!("https://example.com:99999/api");
    url!("mongodb://a:1,b:2/db");
}
