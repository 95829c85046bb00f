//! Tests macro hygiene in crates that shadow standard names and forbid warnings.

use urlenc_system::downstream::DownstreamCrate;

/// Creates the crate `name` in `edition`. The crate calls the macros through a renamed dependency
/// and through a wrapper crate.
fn create_shadowing_crate(name: &str, edition: &str) -> DownstreamCrate {
    let dependency = "[dependencies]\nrenamed = { package = 'urlenc', path = '@' }";
    let wrapper = format!("{name}-wrapper");
    DownstreamCrate::new(&wrapper, &format!("edition = '2018'\n{dependency}"))
        .write_file("src/lib.rs", include_str!("fixtures/wrapper.rs"));
    let manifest = format!(
        "edition = '{edition}'\n{dependency}\nwrapper = {{ package = '{wrapper}', path = '../{wrapper}' }}"
    );
    let downstream = DownstreamCrate::new(name, &manifest);
    downstream.write_file("src/lib.rs", include_str!("fixtures/shadowed_names.rs"));
    downstream
}

#[test]
fn expansions_compile_without_warnings_in_every_edition() {
    for edition in ["2018", "2021", "2024"] {
        let report = create_shadowing_crate(&format!("edition{edition}"), edition)
            .assert_success("test --lib");
        assert!(report.contains("1 passed"), "{report}");
    }
}

#[test]
#[ignore = "needs clippy"]
fn clippy_pedantic_reports_no_warnings() {
    create_shadowing_crate("pedantic", "2024")
        .assert_success("clippy --no-deps -- -Dclippy::pedantic -Dclippy::nursery");
}
