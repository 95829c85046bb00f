//! Embeds two files as `data:` URLs. The binary contains only the encoded text.

use urlenc::url;

const ICON: &str = url!("data:image/svg+xml,{}", include_str!("icon.svg"));
const DOT: &str = url!("data:image/png;base64,{:base64}", include_bytes!("dot.png"));

fn main() {
    println!(r#"<link rel="icon" href="{ICON}">"#);
    println!(r#"<img src="{DOT}" width="64" alt="a dot">"#);
}
