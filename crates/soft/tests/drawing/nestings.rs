//! The order in which things are drawn, for every nesting of `through`, `y_sorted`, `flattened`, a clip and a z, up to
//! three deep. `nestings.txt` holds the orders. Users' recordings depend on them, so change one only if it was wrong.

use std::fmt::Write;
use std::path::Path;

use lutin_core::*;

use crate::rig::{mark, order_of};

#[derive(Clone, Copy, Debug)]
enum Scope {
    Through,
    YSorted,
    Flattened,
    Clip,
    Z5,
}

const SCOPES: [Scope; 5] = [Scope::Through, Scope::YSorted, Scope::Flattened, Scope::Clip, Scope::Z5];

/// The z that each of the two innermost marks sets, if they set any.
const OWN_ZS: [Option<[i16; 2]>; 3] = [None, Some([1, 0]), Some([0, 0])];

const LEGEND: &str = "\
# Each order is from back to front. They are drawn as: r, the nesting, p, h.
# r is a roof at z 1 and p a pit at z -1, both through a camera. h is on the screen.
# Innermost are a and b, which stand on rows 9 and 3. After each scope but the outermost comes a digit on row 6.
# The columns: a and b set no z; they set 1 and 0; both set 0. Then the same three with no roof.
";

#[test]
fn every_nesting_draws_in_its_stored_order() {
    let mut table = LEGEND.to_owned();
    for nesting in nestings() {
        write!(table, "{:<36}", format!("{nesting:?}")).unwrap();
        for has_roof in [true, false] {
            for own_zs in OWN_ZS {
                write!(table, " {:>7}", order_of(|canvas| draw(canvas, &nesting, has_roof, own_zs))).unwrap();
            }
        }
        table.push('\n');
    }

    let stored = include_str!("nestings.txt");
    if table != stored {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join("nestings.txt");
        std::fs::write(&actual, table).unwrap();
        panic!("an order has changed: compare nestings.txt with {}", actual.display());
    }
}

fn nestings() -> Vec<Vec<Scope>> {
    let mut nestings = Vec::new();
    for outer in SCOPES {
        nestings.push(vec![outer]);
        for middle in SCOPES {
            nestings.push(vec![outer, middle]);
            nestings.extend(SCOPES.map(|inner| vec![outer, middle, inner]));
        }
    }
    nestings
}

fn draw(canvas: &mut Canvas, nesting: &[Scope], has_roof: bool, own_zs: Option<[i16; 2]>) {
    let camera = Camera::new(canvas.size());
    if has_roof {
        let mut world = canvas.through(&camera);
        world.set_z(1);
        mark(&mut world, 'r', 1.0);
    }
    draw_nested(canvas, nesting, own_zs);
    let mut world = canvas.through(&camera);
    world.set_z(-1);
    mark(&mut world, 'p', 12.0);
    mark(canvas, 'h', 1.0);
}

fn draw_nested(canvas: &mut Canvas, nesting: &[Scope], own_zs: Option<[i16; 2]>) {
    let Some((scope, inner)) = nesting.split_first() else {
        return draw_innermost(canvas, own_zs);
    };
    let contents = |canvas: &mut Canvas| {
        draw_nested(canvas, inner, own_zs);
        if !inner.is_empty() {
            mark(canvas, char::from(b'0' + inner.len() as u8), 6.0);
        }
    };
    let mut canvas = canvas.scope();
    match scope {
        Scope::Through => contents(&mut canvas.through(&Camera::new(canvas.size()))),
        Scope::YSorted => canvas.y_sorted(contents),
        Scope::Flattened => canvas.flattened(contents),
        Scope::Clip => {
            canvas.clip_to(Rect::new(0.0, 0.0, 8.0, 16.0));
            contents(&mut canvas);
        }
        Scope::Z5 => {
            canvas.set_z(5);
            contents(&mut canvas);
        }
    }
}

fn draw_innermost(canvas: &mut Canvas, own_zs: Option<[i16; 2]>) {
    let mut canvas = canvas.scope();
    for (index, (letter, row)) in [('a', 9.0), ('b', 3.0)].into_iter().enumerate() {
        if let Some(zs) = own_zs {
            canvas.set_z(zs[index]);
        }
        mark(&mut canvas, letter, row);
    }
}
