//! Gives the shared library its soname.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // The ABI only ever grows, so this number stays.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libparlour.so.1");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
