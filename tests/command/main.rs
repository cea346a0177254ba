//! `mayan solve` and `mayan convert`.
#![cfg(feature = "cli")]

mod batch;
mod convert;
mod frozen;
mod run;
mod solve;
