//! Packs. They cross to JavaScript and back as text, so the format is checked in one place.

use wasm_bindgen::prelude::*;

use super::output::{Failure, to_js};
use super::work::{Started, Work};
use crate::pack::{Pack, Verifier};
use crate::solve::Config;

fn read(json: &str) -> Result<Pack, Failure> {
    Ok(Pack::read(json)?)
}

/// The pack in a file, a link or a code, as JSON.
#[wasm_bindgen(js_name = readPack)]
pub fn read_pack(text: &str) -> Result<String, Failure> {
    Ok(Pack::read(text)?.to_json()?)
}

#[wasm_bindgen(js_name = writePack)]
pub fn write_pack(pack: &str) -> Result<String, Failure> {
    Ok(read(pack)?.to_json()?)
}

#[wasm_bindgen(js_name = encodePack)]
pub fn encode_pack(pack: &str) -> Result<String, Failure> {
    Ok(read(pack)?.encode()?)
}

pub(super) fn start_verifying(pack: &str, config: Config) -> Started {
    Ok(Box::new(Verifier::new(&read(pack)?, config)))
}

impl Work for Verifier {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.verification())
    }
}
