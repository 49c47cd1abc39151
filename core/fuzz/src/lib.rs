//! Random bytes are seldom JSON, so the targets that read JSON also have their trees edited.

use fastrand::Rng;
use serde_json::{Value, json};

/// Numbers at the edges of our ranges.
const EDGES: [i64; 12] =
    [-1, 0, 1, 2, 7, 21, 255, 1 << 31, 1_000_000_000_000_000, 1 << 62, i64::MAX, i64::MIN];

/// A mutator for libFuzzer. One time in four, it leaves the input to libFuzzer's own.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    if let (1.., Ok(mut tree)) = (random.u8(..4), serde_json::from_slice::<Value>(&data[..size])) {
        let other = any_part(&mut tree, &mut random).clone();
        edit(any_part(&mut tree, &mut random), other, &mut random);
        let text = tree.to_string();
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}

fn any_part<'a>(tree: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let size = match &*tree {
        Value::Array(items) if random.u8(..3) > 0 => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    let place = random.usize(..size.max(1));
    match tree {
        _ if size == 0 => tree,
        Value::Array(items) => any_part(&mut items[place], random),
        Value::Object(fields) => any_part(fields.values_mut().nth(place).unwrap(), random),
        _ => unreachable!("only lists and objects have a size"),
    }
}

fn edit(part: &mut Value, other: Value, random: &mut Rng) {
    match (random.u8(..5), part) {
        (0, part) => *part = other,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (1 | 2, part @ Value::Number(_)) => *part = json!(random.u8(..10)),
        (kind, Value::Array(items)) if !items.is_empty() => {
            let place = random.usize(..items.len());
            match kind {
                1 => _ = items.remove(place),
                2 => items.push(items[place].clone()),
                3 => items.truncate(place),
                _ => random.shuffle(items),
            }
        }
        (4, part) => *part = Value::Null,
        (_, part) => *part = json!(EDGES[random.usize(..EDGES.len())]),
    }
}
