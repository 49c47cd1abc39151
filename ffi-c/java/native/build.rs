//! Generates the JNI shim from `parlour.h`, and compiles it.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const HEADERS: &str = "../../../include";
const TOOLS: &str = "../../tools";

fn main() -> Result<(), Box<dyn Error>> {
    let shim = PathBuf::from(env::var("OUT_DIR")?).join("shim.c");
    generate(&shim)?;
    cc::Build::new()
        .file(shim)
        .includes(["src", HEADERS])
        .includes(jdk_headers()?)
        .extra_warnings(true)
        .compile("shim");

    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        // Threads run Rust's destructors as they end, so the code must outlast its class loader.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
    println!("cargo::rerun-if-changed=src/support.h");
    println!("cargo::rerun-if-changed={HEADERS}/parlour.h");
    println!("cargo::rerun-if-changed={TOOLS}/c_header.py");
    println!("cargo::rerun-if-changed={TOOLS}/generate_jni.py");
    Ok(())
}

fn generate(shim: &Path) -> Result<(), Box<dyn Error>> {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let python = env::var("PYTHON").unwrap_or(usual.into());
    let status =
        Command::new(&python).arg(format!("{TOOLS}/generate_jni.py")).arg(shim).status().map_err(
            |error| format!("cannot run {python}: {error}; set PYTHON to a Python 3.10+"),
        )?;
    if status.success() { Ok(()) } else { Err("generate_jni.py failed".into()) }
}

/// The JDK's `include` folder, and the one inside it that is named after the system.
///
/// They serve for cross builds too, since JNI's types are the same on every 64-bit system.
fn jdk_headers() -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let include = Path::new(&java_locator::locate_java_home()?).join("include");
    let entries = fs::read_dir(&include)
        .map_err(|error| format!("{}: {error}; set JAVA_HOME to a JDK", include.display()))?;
    let folders = entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
    Ok(folders.chain([include]).collect())
}
