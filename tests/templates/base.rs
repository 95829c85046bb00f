//! Tests the base URL placeholder.

use urlenc::ErrorKind::*;
use urlenc::{format_url, url};

#[test]
fn joins_base_and_template() {
    assert_urls! {
        "{}", "https://h/a b%2F" => "https://h/a%20b%2F";
        "{}/z", "\u{feff}https://ü@h/a/\n" => "https://%C3%BC@h/a/z";
        "{}/z", "\t https://h/a \r\n" => "https://h/a/z";
        "{}{:path}", "https://h/a/", "b" => "https://h/a/b";
        "{}{:path}", "https://h/a", "/b" => "https://h/a/b";
        "{}{:raw}", "https://h/..?a", "&b" => "https://h/..?a&b";
        "{}{:path}", "https://ü@h", "/a" => "https://%C3%BC@h/a";
        "{}", "https://h#f" => "https://h#f";
        "{}/z", "x1://" => "x1:///z";
        "{}/{:raw}", "https://h/", "/a" => "https://h//a";
        "{}/{:raw}", "https://h/", "&a" => "https://h/&a";
        "{}/z", "jdbc:x://u@h" => "jdbc:x://u@h/z";
        "xmpp:{:raw}/z", "a@h" => "xmpp:a@h/z";
        "jdbc:{:raw}/z", "oracle:thin:@db" => "jdbc:oracle:thin:@db/z";
        "{};transport=tcp", "sip:a@h" => "sip:a@h;transport=tcp";
        "{}/{}", "data:,a@h", ".." => "data:,a@h/..";
        "{}:{:text}", "https://h/m1", 8 => "https://h/m1:8";
        "{}:run", "https://h/m1" => "https://h/m1:run";
        "{}.sig", "https://h/a" => "https://h/a.sig";
        "{}{:text}", "https://h/", "a/b" => "https://h/a%2Fb";
        "{}{:path}", "https://h/", "/" => "https://h/";
        "{}{:path}", "https://h", "/" => "https://h/";
        "{}{:raw}/z", "https://h/", "" => "https://h/z";
        "{}{:raw}", "https://h/", "/a" => "https://h/a";
        "{}?b", "https://h?a" => "https://h?a&b";
        "{}&b", "https://h" => "https://h?b";
        "{}?b&c", "https://h?" => "https://h?b&c";
        "{}&b", "https://h?a&" => "https://h?a&b";
        "{}&b", "https://h?a?" => "https://h?a?&b";
        "{}{:raw}", "https://h?a", "?b" => "https://h?a&b";
        "{}{:raw}", "https://h", "&b#c" => "https://h?b#c";
        "{}#f", "https://h?a" => "https://h?a#f";
        "{}{:raw}", "https://h#f", "" => "https://h#f";
    }
    assert_errors! { format_url:
        "{}/{}", "h.example", 1 => MissingScheme, 0, 0;
        "{}/z", "\u{feff}https://h/?a/" => PathAfterQuery, 0, 0;
        "{}{:path}", "https://h/?a/", "/" => PathAfterQuery, 0, 0;
        "{}?a", "https://h/#" => AfterFragment, 0, 0;
        "{}#a", "https://h?q#f" => AfterFragment, 0, 0;
        "{}{:raw}", "https://h/?a/", "/" => PathAfterQuery, 0, 0;
        "{}{:text}", "https://h/#a", "b" => AfterFragment, 0, 0;
        "{}{:raw}", "https://h/#a", "?b" => AfterFragment, 0, 0;
        "{}?a={}", "https://h/#a", None::<u8> => AfterFragment, 0, 0;
        "{}/a", "https://https//h" => DoubledScheme, 0, 8;
        "{}/a", "  https://h:x" => InvalidPort, 0, 12;
        "{}/a", " JavaScript:f()//" => ScriptScheme, 0, 1;
        "{}", "vbscript:f" => ScriptScheme, 0, 0;
        "{}/a", "user:pass@h:80" => LoginAsScheme, 0, 0;
        "{}{:raw}", "user:pass@h:80", ".a" => LoginAsScheme, 0, 0;
        "{}/a", "mailto:a@h" => LoginAsScheme, 0, 0;
        "{}#a", "data:,a" => DataFragment, 0, 0;
    }
}
