//! Finding the large parts of a game that play has made, such as the level that follows the title.
//!
//! Set-up never gave their values. So each build runs the tick of such a birth for itself, and the two results are merged as
//! the two set-ups are.

use crate::state::{Path, Step, Value};

/// The fewest values that a part must hold. A hero has more, and a state such as `Jumping { ticks }` fewer.
const SMALLEST: usize = 24;
/// A list with more items than this holds a crowd, whose members have no lasting places.
const LONGEST_LIST: usize = 8;

/// The places where `now` has a large `Some` or variant that `before` lacks.
pub fn births(before: &Value, now: &Value) -> Vec<Path> {
    let mut found = Vec::new();
    search(Some(before), now, &mut Path::default(), &mut found);
    found
}

/// Whether two values are both `Some`, or are the same variant.
pub fn is_same_case(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Optional(Some(first)), Value::Optional(Some(second))) => {
            !matches!(**first, Value::Variant(..)) || is_same_case(first, second)
        }
        (Value::Variant(first, _), Value::Variant(second, _)) => first == second,
        _ => false,
    }
}

fn search(before: Option<&Value>, now: &Value, path: &mut Path, found: &mut Vec<Path>) {
    let mut step_into = |step: Step, now: &Value| {
        let before = before.and_then(|before| before.child(&step));
        path.0.push(step);
        search(before, now, path, found);
        path.0.pop();
    };
    match now {
        Value::Optional(Some(inner)) | Value::Variant(_, inner) => match before {
            Some(before @ (Value::Optional(Some(was)) | Value::Variant(_, was)))
                if is_same_case(before, now) =>
            {
                search(Some(was), inner, path, found);
            }
            _ if size(inner) >= SMALLEST => found.push(path.clone()),
            _ => {}
        },
        // A struct that was added to a list is one of a crowd.
        _ if before.is_none() => {}
        Value::Struct(_, fields) => {
            fields.iter().for_each(|(name, value)| step_into(Step::Field(name.to_string()), value));
        }
        Value::List(items) | Value::Tuple(items) if items.len() <= LONGEST_LIST => {
            items.iter().enumerate().for_each(|(index, item)| step_into(Step::Index(index), item));
        }
        _ => {}
    }
}

fn size(value: &Value) -> usize {
    let mut count = 0;
    value.walk(&mut |_| count += 1);
    count
}
