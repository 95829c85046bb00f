//! Tests list arguments and the list modifiers.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use urlenc::{ErrorKind, format_relative_url, format_url};

use crate::NONE;

#[test]
fn each_and_any_repeat_query_pair() {
    let (tags, empty) = (vec!["a b", "c"], [0_u8; 0]);
    assert_urls! {
        "/?t={tags:each}&u={:each}&v={:any}", tags[..1], &&[1, 2] => "/?t=a%20b&t=c&u=a%20b&v=1&v=2";
        "/?e={empty:any}&f={:each}&g={:each}", None::<Vec<u8>>, Some(&tags[1..]) => "/?g=c";
        "/?z&{}[]={:each}", "k&", [1, 2, 3] => "/?z&k%26%5B%5D=1&k%26%5B%5D=2&k%26%5B%5D=3";
        "/?n={:each}", [7; 300] => &*format!("/?n=7{}", "&n=7".repeat(299));
    }
    assert_errors! {
        "/?id={:each}", empty => EmptyList;
        "/?id={:each}", Some(empty) => EmptyList;
        "/{}?id={:each}", "..", empty => DotSegment;
    }
}

#[test]
fn comma_joins_items() {
    let empty = [0_u8; 0];
    assert_urls! {
        "/{:comma}/z?a={:comma}&b=({:comma})", ["", "a,?"], vec![1, 2], &[3][..] => "/,a%2C%3F/z?a=1,2&b=(3)";
        "/?{empty:comma}&{:comma}&{:comma}", ["a=", "b"], None::<[u8; 1]> => "/?a%3D,b";
        "/?a={empty:comma}&b={:comma}&c={:comma}", None::<Vec<u8>>, Some([1, 2]) => "/?a=&c=1,2";
    }
    assert_errors! {
        "/{:comma}", empty => EmptySegment;
        "/{:comma}", [".."] => DotSegment;
    }
    let error = format_url!("https://h{:raw}{:comma}", "", ["", ""]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::ExtendsHost);
}

#[test]
fn pairs_writes_map_or_list() {
    let (map, empty) = (&HashMap::from([("a&", "=")]), BTreeMap::<u8, u8>::new());
    assert_urls! {
        "/?{map:pairs}&{:pairs}", vec![(1, ""), (2, "b")] => "/?a%26=%3D&1=&2=b";
        "/?{empty:pairs}&z&{empty:pairs}&{:pairs}#f", &[("", 1.5)][..] => "/?z&=1.5#f";
        "/?{empty:pairs}" => "/";
        "/?{:pairs}&{:pairs}", [("a", None), ("b", Some("c d"))], BTreeMap::from([("e", NONE)]) => "/?b=c%20d";
        "/?{:pairs}&{:pairs}", Some(map), None::<Vec<(u8, u8)>> => "/?a%26=%3D";
        "/?{:pairs}", (1..3).map(|n| (format!("k{n}"), n)) => "/?k1=1&k2=2";
    }
}

#[test]
fn collections_may_be_behind_pointers() {
    let (mut pairs, list) = (vec![("a", 1)], Arc::<[u8]>::from([1, 2]));
    let (shared, boxed) = (
        Arc::new(BTreeMap::from([("b", 2)])),
        Box::<[_]>::from([("c", 3)]),
    );
    assert_urls! {
        "?{:pairs}&{shared:pairs}&{boxed:pairs}&{:pairs}", &mut pairs, Box::new(HashMap::from([("d", 4)])) => "?a=1&b=2&c=3&d=4";
        "?a={list:each}&b={:each}&c={:each}", Cow::from(&[3][..]), &mut Some(Rc::new(vec![4])) => "?a=1&a=2&b=3&c=4";
    }
}

#[test]
fn segments_checks_each_item() {
    assert_urls! {
        "/v1/{:segments}.json", ["a b", "c/d"] => "/v1/a%20b/c%2Fd.json";
        "{:segments}:cancel", ["a:", "b"] => "a%3A/b:cancel";
    }
    assert_errors! {
        "/{:segments}", ["a", ".."] => DotSegment;
        "/{:segments}.json", "a//b".split('/') => EmptySegment;
        "/{:segments}", [0; 0] => EmptyList;
        "{:segments}:cancel", ["a"] => RelativeScheme;
    }
}

#[test]
fn accepts_collections_and_cloneable_iterators() {
    let names = ["a", "b c"].iter().map(|name| name.to_uppercase());
    assert_urls! {
        "/{:comma}?a={:each}", BTreeSet::from([2, 1]), VecDeque::from([1.5]) => "/1,2?a=1.5";
        "/{:comma}/{:comma}", Box::new(1..3), Box::new(vec![3]) => "/1,2/3";
        "/{names:segments}?a={names:any}&b={:comma}", Some(1..=3) => "/A/B%20C?a=A&a=B%20C&b=1,2,3";
    }
    assert_eq!(names.count(), 2, "the iterator must not be consumed");
}

#[test]
fn infinite_iterator_stops_at_length_limit() {
    let error = format_url!("https://h/?id={:each}", 0..).unwrap_err();
    assert_eq!(
        (error.kind(), error.hole()),
        (ErrorKind::TooLong, Some("0"))
    );
}
