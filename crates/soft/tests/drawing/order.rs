//! What each kind of group promises of draw order. `nestings` holds every combination of them.

use lutin_core::*;

use crate::rig::{mark, order_of};

#[test]
fn a_flattened_group_is_y_sorted_as_one_thing_on_its_lowest_part() {
    let order_with_other_on = |row: f32| {
        order_of(|canvas| {
            canvas.y_sorted(|canvas| {
                canvas.flattened(|knight| {
                    mark(knight, 'b', 10.0);
                    mark(knight, 'h', 4.0);
                });
                mark(canvas, 'o', row);
            });
        })
    };
    assert_eq!(order_with_other_on(7.0), "obh");
    assert_eq!(order_with_other_on(12.0), "bho");
}

#[test]
fn a_flattened_group_stands_on_a_part_that_is_off_the_canvas() {
    let order = order_of(|canvas| {
        canvas.y_sorted(|canvas| {
            canvas.flattened(|knight| {
                mark(knight, 'b', 40.0);
                mark(knight, 'h', 4.0);
            });
            mark(canvas, 'o', 12.0);
        });
    });
    assert_eq!(order, "oh");
}

#[test]
fn a_flattened_group_keeps_its_z_when_its_parts_set_their_own() {
    let order = order_of(|canvas| {
        let mut lifted = canvas.scope();
        lifted.set_z(5);
        lifted.flattened(|group| {
            group.set_z(0);
            mark(group, 'a', 1.0);
            mark(group, 'b', 1.0);
        });
        mark(canvas, 'o', 1.0);
    });
    assert_eq!(order, "oab");
}

#[test]
fn a_y_sorted_hud_covers_a_roof() {
    let order = order_of(|canvas| {
        let mut world = canvas.through(&Camera::new(uvec2(16, 16)));
        world.set_z(1);
        mark(&mut world, 'r', 1.0);
        canvas.y_sorted(|hud| {
            mark(hud, 'b', 9.0);
            mark(hud, 'a', 3.0);
        });
    });
    assert_eq!(order, "rab");
}
