//! The importer, on TableGen's records. What it prints must pass the checker.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use opdef_dsl::Loader;
use opdef_import::Choice;
use serde_json::Value;

fuzz_target!(|input: &[u8]| opdef_fuzz::run(input, || check(&String::from_utf8_lossy(input))));

// Changed bytes are seldom JSON, so most changes are made to one value.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let random = &mut fastrand::Rng::with_seed(seed.into());
    opdef_fuzz::mutation::apply(data, size, max_size, |json| {
        serde_json::from_str(json)
            .ok()
            .filter(|_| random.u8(..16) > 0)
            .map(|records| mutate(records, random))
    })
});

fn check(json: &str) {
    match opdef_import::import(json, &Choice::InFile("").into(), &mut Loader::new()) {
        Ok(import) => {
            if let Err(error) = Loader::new().load_text("imported.opdef", &import.text) {
                panic!("{error}");
            }
        }
        Err(error) => assert!(
            !error.to_string().contains("cannot be made to pass"),
            "{error}"
        ),
    }
}

fn mutate(mut records: Value, random: &mut fastrand::Rng) -> String {
    let mut pointers = Vec::new();
    collect_pointers(&records, String::new(), &mut pointers);
    // A third of the changes go to the strings that the importer parses.
    let parsed = [
        "/assemblyFormat",
        "/predExpr",
        "/defaultValue",
        "/builderCall",
        "/transformer",
        "/description",
    ];
    let is_parsed = |pointer: &&String| parsed.iter().any(|field| pointer.ends_with(field));
    let favoured = Vec::from_iter(pointers.iter().filter(is_parsed));
    let target = random
        .choice(favoured)
        .filter(|_| random.u8(..3) == 0)
        .or(random.choice(&pointers))
        .unwrap();
    let field = target.rsplit('/').next();
    let alike = Vec::from_iter(
        pointers
            .iter()
            .filter(|it| it.rsplit('/').next() == field || random.u8(..) == 0),
    );
    let other = records
        .pointer(random.choice(alike).unwrap())
        .cloned()
        .unwrap_or_default();
    match records.pointer_mut(target) {
        Some(Value::String(text)) if field != Some("def") && random.u8(..4) > 0 => {
            let mut bytes = std::mem::take(text).into_bytes();
            let room = 64;
            let length = bytes.len().max(1);
            bytes.resize(length + room, b' ');
            let length = fuzzer_mutate(&mut bytes, length, length + room);
            *text = String::from_utf8_lossy(&bytes[..length]).into_owned();
        }
        Some(Value::Number(number)) => *number = (random.i64(..) >> random.u8(..64)).into(),
        Some(Value::Array(list)) if !list.is_empty() && random.bool() => {
            let index = random.usize(..list.len());
            if random.bool() {
                list.push(list[index].clone())
            } else {
                drop(list.remove(index))
            }
        }
        Some(value) => *value = other,
        None => {}
    }
    records.to_string()
}

fn collect_pointers(value: &Value, pointer: String, pointers: &mut Vec<String>) {
    for (key, field) in value.as_object().into_iter().flatten() {
        collect_pointers(field, format!("{pointer}/{key}"), pointers);
    }
    for (index, element) in value.as_array().into_iter().flatten().enumerate() {
        collect_pointers(element, format!("{pointer}/{index}"), pointers);
    }
    pointers.push(pointer);
}
