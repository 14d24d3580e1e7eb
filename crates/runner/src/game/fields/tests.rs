//! Holds the fields to the plain way of summing them, which builds a JSON tree and walks it.

use std::collections::BTreeMap;

use lutin_core::{Body, Rect, Rng};
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;
use twox_hash::XxHash3_64;

use super::{Fields, MOST_MEMBERS};

/// The checksum of a field and of each of its members, by name.
fn plain_sums(name: &str, value: &impl Serialize) -> Result<BTreeMap<String, u32>, String> {
    let as_word = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_");
    let sum_of = |value: &Value| XxHash3_64::oneshot(&plain_bytes(value)) as u32;
    let value = serde_json::to_value(value).map_err(|error| error.to_string())?;
    let mut sums = BTreeMap::from([(as_word(name), sum_of(&value))]);
    let members = value.as_object().filter(|members| members.len() <= MOST_MEMBERS);
    for (member, value) in members.into_iter().flatten() {
        sums.insert(format!("{}.{}", as_word(name), as_word(member)), sum_of(value));
    }
    Ok(sums)
}

fn plain_bytes(value: &Value) -> Vec<u8> {
    let header = |letter: u8, word: u64| [&[letter][..], &word.to_le_bytes()].concat();
    match value {
        Value::Null => b"n".to_vec(),
        Value::Bool(flag) => vec![if *flag { b't' } else { b'f' }],
        Value::Number(number) => match number.as_i128() {
            Some(whole) => header(b'i', whole as u64),
            None => header(b'd', (number.as_f64().unwrap() + 0.0).to_bits()),
        },
        Value::String(text) => [&header(b's', text.len() as u64), text.as_bytes()].concat(),
        Value::Array(items) => {
            [header(b'[', items.len() as u64), items.iter().flat_map(plain_bytes).collect()].concat()
        }
        Value::Object(members) => {
            let mut bytes = header(b'{', members.len() as u64);
            for (name, member) in members.iter().collect::<BTreeMap<_, _>>() {
                bytes.extend(plain_bytes(&name.as_str().into()));
                bytes.extend(plain_bytes(member));
            }
            bytes
        }
    }
}

/// A value of any of serde's shapes.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Sample {
    Unit,
    Flag(bool),
    Small(i8),
    Unsigned(u64),
    Wide(i128),
    Float(f32),
    Double(f64),
    Letter(char),
    Text(String),
    Bytes(#[serde(serialize_with = "as_bytes")] Vec<u8>),
    Raw(Box<RawValue>),
    Optional(Option<Box<Sample>>),
    List(Vec<Sample>),
    Pair(Box<Sample>, u16),
    Struct { zebra: Box<Sample>, ant: u32, mole: Box<Sample> },
    Map(#[serde(serialize_with = "as_map")] Vec<(Sample, Sample)>),
    Variant(Box<Choice>),
}

#[derive(Debug, Serialize)]
enum Choice {
    Unit,
    Newtype(Sample),
    Tuple(Sample, Sample),
    Struct { second: Sample, first: Sample },
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn as_map<S: Serializer>(entries: &[(Sample, Sample)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.range(0..choices.len() as u32) as usize]
}

/// Few letters, so that names often repeat, or differ only in what a replay cannot hold.
fn text(rng: &mut Rng) -> String {
    (0..rng.range(0..3)).map(|_| pick(rng, &['a', 'b', ' ', '_', '"', 'é'])).collect()
}

/// A value that can be a map's key, but for the odd one that JSON refuses.
fn key(rng: &mut Rng) -> Sample {
    match rng.range(0..200) {
        0 => Sample::Unit,
        1 => Sample::Double(f64::NAN),
        2 => Sample::Wide(pick(rng, &[i128::MIN, i128::MAX])),
        3..10 => Sample::Flag(rng.chance(0.5)),
        10..40 => Sample::Small(rng.range(-12..12) as i8),
        40..50 => Sample::Unsigned(pick(rng, &[0, 9, 1 << 63, u64::MAX])),
        50..60 => Sample::Wide(pick(rng, &[-5, i64::MIN.into(), u64::MAX.into()])),
        60..70 => Sample::Float(pick(rng, &[0.1, -0.0, 3.0, 1e30])),
        70..80 => Sample::Double(rng.range(-1e9..1e9_f32).into()),
        80..90 => Sample::Letter(pick(rng, &['a', '∞'])),
        90..95 => Sample::Variant(Box::new(Choice::Unit)),
        _ => Sample::Text(text(rng)),
    }
}

fn sample(rng: &mut Rng, depth: u32) -> Sample {
    if depth == 0 {
        return key(rng);
    }
    let inner = |rng: &mut Rng| sample(rng, depth - 1);
    match rng.range(0..14) {
        0 => Sample::Float(pick(rng, &[f32::NAN, f32::NEG_INFINITY])),
        1 => Sample::Bytes(text(rng).into()),
        2 => {
            let json = pick(rng, &["1.50", "[true, null]", r#"{"b": {"y": 1, "x": 2}, "a": "A"}"#]);
            Sample::Raw(RawValue::from_string(json.into()).unwrap())
        }
        3 => Sample::Optional(rng.chance(0.7).then(|| inner(rng).into())),
        4 => Sample::List((0..rng.range(0..5)).map(|_| inner(rng)).collect()),
        5 => Sample::Pair(inner(rng).into(), 7),
        6 => Sample::Struct { zebra: inner(rng).into(), ant: u32::MAX, mole: inner(rng).into() },
        7 => Sample::Map((0..rng.range(0..6)).map(|_| (key(rng), inner(rng))).collect()),
        8 => Sample::Map((0..rng.range(15..30)).map(|_| (key(rng), key(rng))).collect()),
        9 => Sample::Variant(Choice::Newtype(inner(rng)).into()),
        10 => Sample::Variant(Choice::Tuple(inner(rng), inner(rng)).into()),
        11 => Sample::Variant(Choice::Struct { second: inner(rng), first: inner(rng) }.into()),
        _ => key(rng),
    }
}

#[test]
fn any_value_has_the_sums_of_its_json_tree() {
    let earlier_field = Body::new(Rect::new(1.0, 2.0, 3.0, 4.0));
    let mut refused = 0;
    for seed in 0..5000 {
        let rng = &mut Rng::new(seed);
        let name = text(rng);
        let value = sample(rng, 3);
        let mut fields = Fields::default();
        fields.add("hero", earlier_field).unwrap();
        let added = fields.add(&name, &value);

        match plain_sums(&name, &value) {
            Ok(mut expected) => {
                expected.extend(plain_sums("hero", &earlier_field).unwrap());
                let mut sums: Vec<_> = fields.sums().map(|(name, sum)| (name.to_owned(), sum)).collect();
                sums.sort();
                assert_eq!((added, sums), (Ok(()), Vec::from_iter(expected)), "seed {seed}: {value:?}");
            }
            Err(cause) => {
                assert_eq!(added, Err(cause), "seed {seed}: {value:?}");
                refused += 1;
            }
        }
    }
    assert!((1..1000).contains(&refused), "{refused}");
}

#[test]
fn a_field_and_its_members_are_shown_as_json() {
    let mut fields = Fields::default();
    let value = serde_json::json!({ "seed": u64::MAX, "at": [-2, 0.5], "names": { "é": null, "a": true } });
    fields.add("the hero", &value).unwrap();
    fields.add("long", "x".repeat(300)).unwrap();
    assert_eq!(fields.shown("the_hero"), Some(value.to_string()));
    assert_eq!(fields.shown("the_hero.at").unwrap(), "[-2,0.5]");
    assert_eq!(fields.shown("long"), Some(format!("\"{}…", "x".repeat(199))));
    assert_eq!(fields.shown("absent"), None);
}

#[test]
fn two_fields_that_a_replay_would_name_alike_are_refused() {
    let mut fields = Fields::default();
    fields.add("a b", 1).unwrap();
    assert_eq!(fields.add("a_b", 2).unwrap_err(), "there is one of that name already");
}

#[test]
fn an_emitters_sheet_is_no_part_of_its_checksum() {
    use lutin_core::{Color, Emitter, Image, Sheet};

    let sparks = Emitter::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]), 1);
    let mut form = serde_json::to_value(&sparks).unwrap();
    form.as_object_mut().unwrap().remove("sheet").unwrap();
    let [mut of_sparks, mut of_form] = [(); 2].map(|()| super::encoding::Encoding::default());
    serde::Serialize::serialize(&sparks, &mut of_sparks).unwrap();
    serde::Serialize::serialize(&form, &mut of_form).unwrap();
    assert_eq!(of_sparks.bytes(), of_form.bytes());
}
