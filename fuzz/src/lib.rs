//! What the fuzz targets share.

use libfuzzer_sys::fuzzer_mutate;
use paizhuo_cards::{Chips, Lang, Localize, Seed, Stream};
use serde_json::{Value, json};

/// Checks that an error can be told in both languages, and is safe to print.
pub fn check_message(error: &impl Localize) {
    for lang in [Lang::English, Lang::Chinese] {
        let message = error.in_lang(lang).to_string();
        assert!(
            !message.is_empty() && !message.contains(char::is_control),
            "{message:?}"
        );
    }
}

/// One of some items, of which there must be at least one.
pub fn pick<'a, T>(items: &'a [T], stream: &mut Stream) -> &'a T {
    &items[stream.below(items.len() as u32) as usize]
}

/// Changes one value of a JSON text or of one of its lines, so that most inputs get past the parser. Now and then it changes
/// bytes instead.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let stream = &mut Seed::from_u64(seed.into()).stream(0);
    let values = serde_json::Deserializer::from_slice(&data[..size]).into_iter();
    if stream.below(4) > 0
        && let Ok(mut lines) = values.collect::<Result<Vec<Value>, _>>()
        && !lines.is_empty()
    {
        let place = stream.below(lines.len() as u32) as usize;
        let other = descend(&mut lines[place], stream).clone();
        change(descend(&mut lines[place], stream), other, stream);
        let text = lines
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join("\n");
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(data, size, max_size)
}

/// Some value inside this one, most often a leaf.
fn descend<'a>(value: &'a mut Value, stream: &mut Stream) -> &'a mut Value {
    let children = match &*value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if children == 0 || stream.below(6) == 0 {
        return value;
    }
    let place = stream.below(children as u32) as usize;
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(place),
        array => array.get_mut(place),
    };
    descend(child.expect("it has that many"), stream)
}

fn change(value: &mut Value, other: Value, stream: &mut Stream) {
    match (stream.below(8), value) {
        (0, value) => *value = other,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::String(text)) => {
            let (mut bytes, size) = (text.clone().into_bytes(), text.len());
            bytes.resize(size + 32, 0);
            let size = fuzzer_mutate(&mut bytes, size, size + 32);
            *text = String::from_utf8_lossy(&bytes[..size]).into_owned();
        }
        (kind, Value::Array(items)) if !items.is_empty() => {
            let place = stream.below(items.len() as u32) as usize;
            match kind {
                1 => items.clear(),
                2 | 3 => items.truncate(place),
                4 => drop(items.remove(place)),
                _ => items.insert(place, pick(items, stream).clone()),
            }
        }
        (_, Value::Object(fields)) => fields.retain(|_, _| stream.below(6) > 0),
        (_, value) => *value = awkward_number(stream),
    }
}

/// A small number, or one at the edge of a limit or of an integer type.
fn awkward_number(stream: &mut Stream) -> Value {
    let edge = match stream.below(6) {
        0 => return json!(u64::MAX),
        1 => 10_i64.pow(stream.below(19)),
        2 => 1 << stream.below(63),
        3 => *pick(&[-1, Chips::MAX.get() / 2, -Chips::MAX.get()], stream),
        _ => stream.below(10).into(),
    };
    json!(edge + i64::from(stream.below(3)) - 1)
}
