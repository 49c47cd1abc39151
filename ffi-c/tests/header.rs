//! Lays cbindgen's declarations out as a manual, and keeps the committed header in step with it.

use std::path::PathBuf;
use std::{env, fs};

use regex_lite::Regex;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WIDTH: usize = 100;

/// Each section's title, and the source files that make it up.
const SECTIONS: &[(&str, &str)] = &[
    ("Tile", "rummikub/tile"),
    ("SpecialItem", "settlers/item settlers/building"),
    ("Errors, warnings, strings and lists", "common warnings"),
    ("A game of any kind, its data and its record", "game data record"),
    ("Settlers: games and players", "settlers/game settlers/player settlers/item_lists"),
    ("Settlers: boards and resources", "settlers/board settlers/resources"),
    ("Settlers: requirements", "settlers/requirements settlers/shortfalls"),
    ("Settlers: the game in play", "settlers/rules settlers/table settlers/events"),
    ("Settlers: scenarios of your own", "settlers/blueprint"),
    ("Settlers: views", "settlers/view settlers/seats"),
    ("Settlers: search, and the master bot", "settlers/search settlers/master"),
    ("Rummikub: pieces, melds and rules", "rummikub/pieces rummikub/melds rummikub/rules"),
    ("Rummikub: the solver", "rummikub/solving rummikub/moves rummikub/steps"),
    ("Rummikub: the game", "rummikub/game rummikub/events rummikub/view"),
    ("Matches between bots", "matches rummikub/matches settlers/matches"),
    ("Playing cards", "cards/card cards/deck"),
    ("Blackjack: hands and rules", "blackjack/hand blackjack/action blackjack/rules"),
    ("Blackjack: the table", "blackjack/table blackjack/events blackjack/view"),
    ("Blackjack: exact odds and charts", "blackjack/analysis blackjack/chart"),
    ("Blackjack: the simulator", "blackjack/simulation blackjack/report"),
    (
        "Blackjack: counting, bets and indices",
        "blackjack/counting blackjack/planning blackjack/indices",
    ),
    ("Pictures and sprite sheets", "pictures cards/images rummikub/pictures settlers/pictures"),
];

/// A constant, a type or a function, as C.
struct Declaration {
    name: String,
    comment: String,
    code: String,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).unwrap()
}

fn source(file: &str) -> String {
    fs::read_to_string(format!("{ROOT}/src/{file}.rs")).unwrap()
}

fn all_sources() -> String {
    SECTIONS.iter().flat_map(|(_, files)| files.split(' ')).map(source).collect()
}

/// Replaces the types of `pointers.rs`, which cbindgen would write out as typedefs.
fn with_plain_pointers(source: &str) -> String {
    let replacements = [
        (r": (?:Out|Changed)<([^>]+)>", ": *mut $1"),
        (r": In<(\w+)>", ": *const $1"),
        (r": Text\b", ": *const c_char"),
        (r"(?m)^//!.*", ""),
    ];
    replacements.iter().fold(source.into(), |source, (wrapped, plain)| {
        regex(wrapped).replace_all(&source, *plain).into()
    })
}

fn declarations() -> Vec<Declaration> {
    let mut written = Vec::new();
    let plain = format!("{}/plain_pointers.rs", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&plain, with_plain_pointers(&all_sources())).unwrap();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_root_or_default(ROOT))
        .with_src(plain)
        .generate()
        .unwrap()
        .write(&mut written);
    // cbindgen wraps each sized enum in ten lines of conditions. A typedef and a list of constants
    // say the same in every dialect of C and C++.
    let written = String::from_utf8(written).unwrap();
    let written = regex(r"(?ms)^enum (\w+)\n.*?\{(.*?^\};).*?^#endif // __cplusplus$")
        .replace_all(&written, "typedef int32_t $1;\nenum {$2");

    let name = regex(r"(?m)^#define (\w+)|(parlour_\w+)\(|^(?:typedef .*|\}) (\w+);");
    let blocks = written.split("\n\n").map(str::trim);
    blocks
        .filter(|block| !block.is_empty() && !block.starts_with("#ifdef"))
        .map(|block| {
            let comment = regex(r"^(//.*\n)+").find(block);
            let comment = comment.unwrap_or_else(|| panic!("explain this in a comment: {block}"));
            let code = &block[comment.end()..];
            let name = name.captures(code).unwrap().iter().skip(1).flatten().next().unwrap();
            let name = name.as_str().to_owned();
            Declaration { name, comment: comment.as_str().into(), code: wrapped(code) }
        })
        .collect()
}

/// Marks a function that returns a status, and breaks it into lines if it is long.
fn wrapped(code: &str) -> String {
    let Some(function) = code.strip_prefix("ParlourStatus ") else { return code.into() };
    let line = format!("PARLOUR_CHECKED ParlourStatus {function}");
    if line.len() <= WIDTH {
        return line;
    }
    let (start, parameters) = line.split_once('(').unwrap();
    let mut lines = vec![format!("{start}("), "   ".into()];
    for parameter in parameters.split_inclusive(',').map(str::trim) {
        if lines[lines.len() - 1].len() + 1 + parameter.len() > WIDTH {
            lines.push("   ".into());
        }
        *lines.last_mut().unwrap() += &format!(" {parameter}");
    }
    lines.join("\n")
}

/// Moves a declaration from `waiting` to `placed`, after any types that it needs.
fn place(name: &str, waiting: &mut Vec<Declaration>, placed: &mut Vec<String>) {
    let Some(index) = waiting.iter().position(|it| it.name == name) else { return };
    let declaration = waiting.remove(index);
    for needed in regex(r"\bParlour\w+").find_iter(&declaration.code) {
        place(needed.as_str(), waiting, placed);
    }
    placed.push(declaration.comment + &declaration.code);
}

fn sections() -> String {
    let (mut waiting, mut placed) = (declarations(), Vec::new());
    place("PARLOUR_NONE", &mut waiting, &mut placed);
    place("ParlourStatus", &mut waiting, &mut placed);

    let public = regex(r#"(?m)^pub (?:const|enum|struct|(?:unsafe )?extern "C" fn) (\w+)"#);
    let rule = format!("// {}", "=".repeat(WIDTH - 3));
    for (number, (title, files)) in (1..).zip(SECTIONS) {
        placed.push(format!("{rule}\n// {number}. {title}\n{rule}"));
        for file in files.split(' ') {
            for item in public.captures_iter(&source(file)) {
                place(&item[1], &mut waiting, &mut placed);
            }
        }
    }
    placed.join("\n\n")
}

fn header() -> String {
    let contents: Vec<_> =
        (1..).zip(SECTIONS).map(|(number, (title, _))| format!("// {number:2}. {title}")).collect();
    fs::read_to_string(format!("{ROOT}/preamble.h"))
        .unwrap()
        .replace("@CONTENTS@", &contents.join("\n"))
        .replace("@MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@PATCH@", env!("CARGO_PKG_VERSION_PATCH"))
        .replace("@SECTIONS@", &sections())
}

#[test]
fn the_committed_header_is_fresh() {
    let (fresh, path) = (header(), format!("{ROOT}/../include/parlour.h"));
    if env::var_os("PARLOUR_WRITE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == fresh,
        "include/parlour.h is stale: run `make header`"
    );
}

#[test]
fn every_file_of_functions_has_a_section() {
    let (listed, mut folders) = (all_sources(), vec![PathBuf::from(ROOT).join("src")]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match fs::read_to_string(&path) {
                Ok(code) if code.contains("no_mangle") => {
                    assert!(listed.contains(&code), "{path:?}")
                }
                Ok(_) => {}
                Err(_) => folders.push(path),
            }
        }
    }
}

/// A reference would promise the compiler that the struct does not change during the call.
#[test]
fn no_function_takes_the_callers_struct_by_reference() {
    let (sources, pattern) = (all_sources(), regex(r"#\[repr\(C\)\]\npub struct (\w+)"));
    let structs: Vec<_> = pattern.captures_iter(&sources).map(|it| it[1].to_owned()).collect();
    assert!(structs.iter().any(|name| name == "ParlourBlackjackRules"));
    for name in structs {
        assert!(!regex(&format!(r"&{name}\b")).is_match(&sources), "take In<{name}> instead");
    }
}
