//! The coach, the generator, packs and the campaign.

mod brute;
mod campaign;
mod coach;
#[cfg(feature = "cli")]
mod command;
mod generate;
mod pack;
#[allow(dead_code, unused_imports, reason = "other tests use the rest")]
#[path = "../../src/testing/mod.rs"]
mod testing;

// The campaign's plan, which its test holds the file to.
#[path = "../../examples/campaign/chapters.rs"]
#[expect(dead_code, reason = "only the plan is checked here, not the words")]
mod chapters;
#[path = "../../examples/campaign/ideas.rs"]
mod ideas;

// `testing` looks for it at the root.
use mayan::rules;
