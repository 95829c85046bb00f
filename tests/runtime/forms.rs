//! Tests `format_form!`.

use urlenc::{EncodeSet, form, format_form};

use crate::{ChunkedDisplay, NONE};

#[test]
fn format_form_matches_form() {
    assert_eq!(format_form!(), "");
    assert_eq!(
        format_form!(r#type = "a b&c=~*", "ä =" = -1, type = 'ö', n = true,),
        form!(r#type = "a b&c=~*", "ä =" = -1, type = 'ö', n = true),
    );
}

#[test]
fn format_form_accepts_query_value_types() {
    let (custom_set, long) = (
        EncodeSet::RFC_QUERY.display(b"\xFF /&=+"),
        "a ".repeat(40_000),
    );
    assert_eq!(
        format_form!(
            a = NONE,
            b = Some(1.5),
            c = NONE,
            d = custom_set,
            e = format_args!("{:02}", 3),
            f = ""
        ),
        "b=1.5&d=%FF+/%26%3D%2B&e=03&f="
    );
    assert_eq!(format_form!(encoded = NONE), "");
    assert_eq!(format_form!(a = long), format!("a={}", "a+".repeat(40_000)));
}

#[test]
#[should_panic = "`Display` implementation returned an error"]
fn format_form_panics_on_display_error() {
    let _ = format_form!(a = ChunkedDisplay(&["!"]));
}
