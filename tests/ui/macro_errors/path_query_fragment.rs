use urlenc::url;

fn main() {
    url!("https://example.com/?a=1&amp;b=2");
    url!("https://example.com/?q=rock & roll");
    url!("jdbc:postgresql://[::1]/db");
    url!("file:data.db");
    url!("file://C:/Users");
    url!("file:////server/share");
    url!("file:///C|/Users");
    url!("tel:+1 202 555 0100");
    url!("tel:*123#");
    url!("https://example.com/users/{{id}}");
    url!("postgres://app:{}@/shop?host=/run/pg", "secret");
    url!("data:text/plain");
    url!("data:text/plain; charset=utf-8,a");
    url!("data:image/svg+xml,<svg fill='#fff'/>");
}
