//! Keeps the committed header in step with the source.

use std::{env, fs};

#[test]
fn the_committed_header_is_fresh() {
    let root = env!("CARGO_MANIFEST_DIR");
    let mut fresh = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_root_or_default(root))
        .with_src(format!("{root}/src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut fresh);

    let path = format!("{root}/../include/parlour.h");
    if env::var_os("PARLOUR_WRITE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(fs::read(path).unwrap() == fresh, "include/parlour.h is stale: run `make header`");
}
