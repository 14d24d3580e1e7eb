//! A game that is run with no picture.

use lutin_core::input::Event;
use lutin_core::*;
use lutin_runner::internal::*;
use lutin_runner::*;

/// Counts the ticks on which Right is held.
#[derive(Clone)]
struct Walker(u32);

impl Game for Walker {
    fn update(&mut self, tick: &mut Tick) {
        self.0 += u32::from(tick.input.held(Key::Right));
    }

    fn draw(&self, _: &mut Canvas) {
        panic!("a simulation never draws");
    }
}

#[test]
fn a_copy_goes_its_own_way_with_the_keys_that_were_held() {
    let mut original = Simulation::new(&App::new(|_| Ok(Walker(0)))).unwrap();
    original.step(&[Event::Press(Key::Right.into())]).unwrap();
    let mut copy = original.clone();
    original.step(&[Event::Release(Key::Right.into())]).unwrap();
    copy.step(&[]).unwrap();
    copy.step(&[]).unwrap();
    assert_eq!((original.tick(), original.game().0), (2, 1));
    assert_eq!((copy.tick(), copy.game().0), (3, 3));
}

struct Poster(Image);

impl Game for Poster {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.0, Vec2::ZERO);
    }
}

#[test]
fn a_mistake_inside_bake_is_one_of_the_games_warnings() {
    let app = App::new(|_| {
        let map = Map::new(IRect::new(0, 0, 1, 1), uvec2(8, 8));
        Ok(Poster(lutin_soft::bake(uvec2(8, 8), |canvas| canvas.map_layer(&map, "roofs"))?))
    });
    let mut session = Session::new(&app).unwrap();
    session.picture().unwrap();
    assert_eq!(session.warnings(), [r#"no layer is named "roofs"; the map has []"#]);
}
