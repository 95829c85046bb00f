//! The manual. Start with [`templates`], and then read [`migration`] if you have code to port.
//!
//! The other pages are reference. This module contains no code.

macro_rules! define_pages {
    ($($name:ident: $path:literal, $summary:literal;)*) => {$(
        #[doc = $summary]
        ///
        // The first definition of a link takes precedence, so these replace the pages' links to
        // files.
        /// [templates]: crate::guide::templates
        /// [placeholders]: crate::guide::placeholders
        /// [schemes]: crate::guide::schemes
        /// [URL rules]: crate::guide::urls
        /// [recipes]: crate::guide::recipes
        /// [other crates]: crate::guide::comparison
        ///
        #[doc = include_str!($path)]
        pub mod $name {}
    )*};
}

define_pages! {
    templates: "../docs/templates.md", "**Start here.** Placeholders, modifiers, base URLs, options and lists.";
    migration: "../docs/migration.md", "**Read second.** From `format!`, `Url::parse` and `Url::join`.";
    placeholders: "../docs/placeholders.md", "The exact rules for placeholders and their values.";
    schemes: "../docs/schemes.md", "The rules of `file:`, `data:`, `mailto:`, `tel:` and `sqlite:`.";
    urls: "../docs/urls.md", "Which text is encoded or rejected, and the limits.";
    sets: "../docs/sets.md", "What each encode set keeps.";
    comparison: "../docs/comparison.md", "What other crates do, and the equivalents of their calls.";
}

// The tests of this page need other crates, so `tests/interop` runs them.
#[cfg(not(doctest))]
define_pages! {
    recipes: "../docs/recipes.md", "Short programs for constants, images, S3, OAuth and databases.";
}

#[cfg(doctest)]
define_pages! {
    readme: "../README.md", "Only its examples are used.";
}
