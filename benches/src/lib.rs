//! Shared benchmark code. `docs/performance.md` lists the commands and the results.

pub mod comparison;
pub mod corpus;
pub mod temp_crate;

/// Runs the `groups` named on the command line, or all `groups` if there are no arguments.
pub fn run_groups(groups: &[(&str, fn())]) {
    let selected: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = groups.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = selected.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "unknown group `{unknown}`: expected one of {}",
            names.join(", ")
        );
        std::process::exit(2);
    }
    for (name, group) in groups {
        if selected.is_empty() || selected.iter().any(|selected| selected == name) {
            println!("\n## {name}");
            group();
        }
    }
}
