//! Packs. They cross to JavaScript and back as text, so the format is checked in one place.

use wasm_bindgen::prelude::*;

use super::format::text;
use super::job::Work;
use super::output::{Failure, to_js};
use crate::pack::{Pack, Verifier};
use crate::solve::Config;

fn read(pack: &JsValue) -> Result<Pack, Failure> {
    Ok(Pack::read(&text("text", pack)?)?)
}

#[wasm_bindgen(js_name = packJson)]
pub fn pack_json(pack: &JsValue) -> Result<String, Failure> {
    Ok(read(pack)?.to_json()?)
}

#[wasm_bindgen(js_name = packCode)]
pub fn pack_code(pack: &JsValue) -> Result<String, Failure> {
    Ok(read(pack)?.encode()?)
}

pub(super) fn start_verifying(pack: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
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
