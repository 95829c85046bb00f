use urlenc::{relative_url, url};

fn main() {
    url!("example.com/a");
    url!("git@example.com:org/repo.git");
    url!("my_app://open");
    url!("C:/Users/me");
    url!("htps://example.com");
    url!("localhost:8080/x");
    url!("https:/example.com");
    url!("mailto://me@example.com");
    relative_url!("https://example.com/a");
    relative_url!("//example.com/a");
    url!("//cdn.example.com/a.js");
    relative_url!("192.0.2.1:8080/a");
    url!("com.example.my_app:/auth");
    url!("ssh://git@git.example:team/repo.git");
    url!("https://git@git.example:2team/repo.git");
    url!("ssh://git:p/w@git.example/repo.git");
    urlenc::format_url!("/users/{value}");
    urlenc::format_url!("msal{value}://auth");
    urlenc::format_url!("com.example.{}:/auth", rest.len());
    url!("msal{ID}://auth");
    urlenc::format_url!("myapp://{route:path}");
}
