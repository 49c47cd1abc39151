//! Keeps the committed header in step with the source.

use std::{env, fs};

use regex_lite::Regex;

/// cbindgen wraps each sized enum in ten lines of conditions. A typedef and a list of constants
/// say the same in every dialect of C and C++.
fn with_plain_enums(header: &str) -> String {
    let pattern =
        Regex::new(r"(?ms)^enum (\w+)\n.*?\{(.*?^\};).*?^#endif // __cplusplus$").unwrap();
    pattern.replace_all(header, "typedef int32_t $1;\nenum {$2").into()
}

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
    let fresh = with_plain_enums(&String::from_utf8(fresh).unwrap());

    let path = format!("{root}/../include/parlour.h");
    if env::var_os("PARLOUR_WRITE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == fresh,
        "include/parlour.h is stale: run `make header`"
    );
}
