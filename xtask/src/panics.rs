//! A panic in WebAssembly is a bare trap, so the code that words its message is dead weight.

use walrus::Module;

/// The functions that begin a panic. None of them returns.
const STARTS: [&str; 6] = [
    "core::panicking::",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];

/// Makes each of them trap at once. wasm-opt then drops whatever only they used.
pub fn shorten(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = without_hashes(function.name.as_deref().unwrap_or_default());
        if STARTS.iter().any(|start| name.starts_with(start)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// `core[1f2e]::panicking` becomes `core::panicking`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}
