//! Compiles the library to WebAssembly, and writes it with its glue and types to a folder.
//! `npm run build:wasm` runs this and then finishes the package.

mod cold;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The profile of the package that is shipped. Any other skips the first of its two compilations.
const SHIPPED: &str = "wasm";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [profile, out] = &arguments[..] else { bail!("usage: xtask PROFILE OUTPUT_FOLDER") };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    Bindgen::new()
        .input_path(compile(root, profile)?)
        .web(true)?
        .typescript(true)
        // The wrapper loads the module, so that a worker can be handed the compiled one.
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out)?;
    leave_out_tester(Path::new(out))
}

/// Only the judge's worker uses the tester, and it loads the whole module from a file of its own.
/// Without these exports, wasm-opt drops the tester from the module that every visit loads.
fn leave_out_tester(folder: &Path) -> Result<()> {
    let usual = folder.join("mayan_bg.wasm");
    fs::copy(&usual, folder.join("tester_bg.wasm"))?;
    let mut module = walrus::Module::from_file(&usual)?;
    let is_testers = |name: &str| name.contains("tester_") || name == "testPackage";
    let exports = module.exports.iter().filter(|export| is_testers(&export.name));
    let ids: Vec<_> = exports.map(|export| export.id()).collect();
    ensure!(!ids.is_empty(), "cannot find the tester's exports");
    for id in ids {
        module.exports.delete(id);
    }
    module.emit_wasm_file(usual)
}

/// Returns the path of the module.
fn compile(root: &Path, profile: &str) -> Result<PathBuf> {
    let build = env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
    let build = path::absolute(build)?;
    let output = build.join(TARGET).join(profile);
    let rustc = |arguments: &[&str]| rustc(root, &build, profile, arguments);
    if profile != SHIPPED {
        rustc(&[])?;
        return Ok(output.join("mayan.wasm"));
    }

    let ir = output.join("mayan.ll");
    rustc(&[&format!("--emit=llvm-ir={}", ir.display()), "-Cno-prepopulate-passes", "-Clto=off"])?;
    let attributes =
        cold::attributes(&fs::read_to_string(ir)?).context("cannot find the search")?;

    // Cargo does not know that LLVM reads this file, but it does rebuild for a new name.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&attributes);
    let list = output.join(format!("cold-{hash:x}.csv"));
    fs::write(&list, attributes)?;
    rustc(&[&format!("-Cllvm-args=-forceattrs-csv-path={}", list.display())])?;
    fs::remove_file(list)?;
    Ok(output.join("mayan.wasm"))
}

/// Compiles the library, with more arguments for its own crate.
fn rustc(root: &Path, build: &Path, profile: &str, arguments: &[&str]) -> Result<()> {
    // Naming `cdylib` here and not in the manifest keeps link-time optimisation on.
    let status = Command::new(env!("CARGO"))
        .args(["rustc", "--package=mayan", "--lib", "--crate-type=cdylib", "--profile", profile])
        .args(["--no-default-features", "--features=wasm", "--target", TARGET, "--target-dir"])
        .arg(build)
        .arg("--")
        .args(arguments)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(root)?.join("\x1f"))
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the library does not compile for {TARGET}");
    Ok(())
}

/// Panic messages hold source paths, which must say nothing of the machine that builds.
fn flags(root: &Path) -> Result<Vec<String>> {
    let cargo_home = PathBuf::from(env::var_os("CARGO_HOME").context("run this through cargo")?);
    let sysroot = Command::new("rustc").arg("--print=sysroot").output()?.stdout;
    let mut names =
        vec![(root.to_owned(), "."), (String::from_utf8(sysroot)?.trim().into(), "rust")];
    // A registry's folder is named for its host, which may be a private mirror.
    for registry in cargo_home.join("registry").join("src").read_dir().into_iter().flatten() {
        names.push((registry?.path(), "crates"));
    }
    let remaps =
        names.iter().map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display()));
    Ok(remaps.chain(["-Ctarget-feature=+simd128".to_owned()]).collect())
}
