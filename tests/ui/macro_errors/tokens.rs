use urlenc::{encode, form, format_url, url};

fn main() {
    encode!(42);
    encode!("a"suffix);
    encode!("a" "b");
    encode!("a",, path);
    encode!("a", pth);
    encode!("a", "path");
    encode!("a", path, form);
    encode!("a", kep = ":");
    encode!("a", keep =);
    encode!("a", keep = ':');
    encode!("a", keep = ":%");
    encode!("a", keep = " ");
    encode!("a", keep = "\n");
    encode!("a", keep = "ä");
    encode!("a", form, keep = "+");
    encode!(text = "a");
    form!("a");
    form!(1 = "a");
    form!(a = 1.5);
    url!(b"https://example.com");
    url!("https://example.com";);
    url!(BASE, 1);
    format_url!(BASE);
    urlenc_macros::url!(BASE);
    form!("a" => "b");
    form!(a = 300u8);
    form!(a = -1u8);
    form!(a = 1px);
}
