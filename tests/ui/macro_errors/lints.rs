use urlenc::{format_url, relative_url, url};

fn main() {
    url!("https://example.com/items?v=1?sort=asc");
    format_url!("{base}/items?a=/&v={v}?{name}=asc");
    url!("https://example.com/content&id=3");
    relative_url!("/users/{}&page[size]=2", 1);
    url!("https://example.com/guide)");
    url!("https://example.com/wiki/Rust_(language))\n");
    url!("https://example.com/docs/ui]");
    url!("https://example.com/?ids=[1]]");
    url!("https://example.com/talk#top>");
    url!("https://example.com/?q=\"a\"\"");
    url!("https://example.com/?q=a”");
    url!("https://example.com/?q=a`");
    url!("https://example.com/?v=2.0,");
    url!("https://example.com/users/<id>/keys");
    format_url!("{scheme}://example.com/`a`/b");
    format_url!("{base}/reset?token=${token}");
    format_url!("https://${user}@example.com");
    relative_url!("/src/ lexer.rs");
    relative_url!("/src /lexer.rs");
    relative_url!("/my  files");
    url!("data:image/png;base64,iVBOR...");
    url!("data:image/png;base64,iVBORw0KG");
    format_url!("data:{kind};base64,QQ%3D");
    format_url!("data:image/png;base64,{image}?v=1");
    url!("https://example.com/users/%s");
    url!("https://example.com:%d/");
    url!("https://example.comhttps://example.com/a");
}
