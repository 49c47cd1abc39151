//! Gives the shared library the name by which programs will look for it.

fn main() {
    let flag = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => None,
        Ok("macos") => Some("-install_name,@rpath/libparlour.dylib"),
        // The ABI only ever grows, so this number stays.
        _ => Some("-soname,libparlour.so.1"),
    };
    if let Some(flag) = flag {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
