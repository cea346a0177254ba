//! The coach, the generator, packs and the campaign.

mod brute;
mod campaign;
mod coach;
#[cfg(feature = "cli")]
mod command;
mod generate;
mod pack;

// The campaign's plan, which its test holds the file to.
#[path = "../../examples/campaign/chapters.rs"]
#[expect(dead_code, reason = "only the plan is checked here, not the words")]
mod chapters;
#[path = "../../examples/campaign/ideas.rs"]
mod ideas;
