//! Tests that a trait in the caller's scope cannot intercept an unprefixed method of an expansion.
#![cfg(feature = "alloc")]

/// Defines each `$test`, which calls the macros with a blanket trait in scope. The trait has a
/// method for every name that an expansion calls, except those with the prefix `urlenc_`. Method
/// resolution depends on the `self` type, so each `$receiver` has a separate test.
macro_rules! test_with_blanket_trait {
    ($($test:ident: $receiver:ty;)*) => {$(
        #[test]
        fn $test() {
            use urlenc::{EncodeSet, encode, form, format_form, format_url, url};

            test_with_blanket_trait!(@trait $receiver: escape reject_empty_list finish is_some keep len to_array
                append_literal write_binary write_items write_joined_items write_literal write_value write_with_set);

            const NAME: &str = "a b:~";
            const SET: &EncodeSet = &EncodeSet::PATH;
            assert_eq!(encode!(NAME, SET, keep = ":", escape = "~"), "a%20b:%7E");
            assert_eq!(encode!(NAME, path, keep = ":"), "a%20b:~");
            assert_eq!(form!(a = NAME), "a=a+b%3A%7E");
            assert_eq!(url!("https://h/{NAME}"), "https://h/a%20b%3A~");
            assert_eq!(url!(option_env!("URLENC_NOT_SET")), None);

            assert_eq!(url!("https://h/{NAME:rfc_path}"), "https://h/a%20b:~");
            assert_eq!(format_url!("https://h/{NAME:rfc_segment}").unwrap(), "https://h/a%20b:~");

            let list = [1, 2];
            assert_eq!(
                format_url!("x1:/{list:segments}/{list:comma}?a={list:each}&{:pairs}", [(3, 4)]).unwrap(),
                "x1:/1/2/1,2?a=1&a=2&3=4"
            );
            assert_eq!(format_url!("data:;base64,{:base64}", "a").unwrap(), "data:;base64,YQ==");
            assert_eq!(format_form!(a = Some(1), b = NAME), "a=1&b=a+b%3A%7E");
        }
    )*};
    (@trait $receiver:ty: $($method:ident)*) => {
        #[expect(dead_code, reason = "expansions must not call these methods")]
        trait Blanket: Sized {
            $(fn $method(self: $receiver) {})*
        }
        impl<T> Blanket for T {}
    };
}

test_with_blanket_trait! {
    ignores_trait_method_with_value_receiver: Self;
    ignores_trait_method_with_reference_receiver: &Self;
    ignores_trait_method_with_mutable_receiver: &mut Self;
}
