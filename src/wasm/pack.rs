//! Reading and writing packs.

use wasm_bindgen::prelude::*;

use super::argument;
use super::output::Failure;
use crate::format::Fault;
use crate::pack::Pack;

/// Its errors name a field as they do in a file, without the argument's name before it.
pub(super) fn read(json: &str) -> Result<Pack, Failure> {
    argument::read("", json, |pack| {
        let is_meant =
            pack.has("levels") || pack.get("format").and_then(|it| it.text()) == Ok("mayan-pack");
        if is_meant { pack.pack() } else { Err(Fault::NotAPack.into()) }
    })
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
