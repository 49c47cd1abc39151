//! A folder of the Settlers module imports only from those below it.

use std::fs;
use std::path::Path;

const FROM_THE_BOTTOM: [&str; 8] =
    ["items", "board", "play", "told", "stored", "bots", "art", "learning"];

fn imports(folder: &Path) -> Vec<String> {
    let of_one = |path: &Path| match path.is_dir() {
        true => imports(path),
        false => {
            let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            text.lines()
                .filter_map(|line| line.strip_prefix("use crate::settlers::"))
                .map(String::from)
                .collect()
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| of_one(&entry.unwrap().path())).collect()
}

#[test]
fn no_folder_imports_a_higher_one() {
    let settlers = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core/src/settlers");
    let mut checked = 0;
    for (height, folder) in FROM_THE_BOTTOM.into_iter().enumerate() {
        for import in imports(&settlers.join(folder)) {
            let source = import.split("::").next().unwrap();
            assert!(FROM_THE_BOTTOM[..=height].contains(&source), "{folder} imports {import}");
            checked += 1;
        }
    }
    assert!(checked > 50);
}
