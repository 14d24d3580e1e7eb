//! NaN and infinity spoil nothing for good.

use lutin_core::*;

use crate::in_tick;

const BAD: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

/// A camera that is following a walking hero.
struct Shot {
    camera: Camera,
    hero: Body,
    ticks: u64,
}

impl Shot {
    fn new(chase: Chase) -> Self {
        let mut camera = Camera::new(uvec2(320, 180));
        camera.chase_x = chase;
        camera.chase_y = chase;
        let hero = Body::new(Rect::new(500.0, 300.0, 10.0, 10.0));
        camera.cut_to(&hero);
        Self { camera, hero, ticks: 0 }
    }

    /// Plays a tick in which `meddle` has its turn between the hero's move and the camera's.
    fn step(&mut self, meddle: impl FnOnce(&mut Camera, &Tick)) {
        self.ticks += 1;
        let input = Input::default();
        let tick = Tick::new(self.ticks, 60, &input);
        self.hero.position.move_by(vec2(1.5, 0.5), &tick);
        meddle(&mut self.camera, &tick);
        self.camera.follow(&self.hero, &tick);
    }

    /// Whether the hero is drawn in this tick's picture.
    fn shows_hero(&self) -> bool {
        let mut list = render::DrawList::new();
        list.begin(uvec2(320, 180), Color::BLACK);
        list.record(render::Moment::new(self.ticks, 0).between(0.5), |canvas| {
            canvas.through(&self.camera).image(&Image::filled(10, 10, Color::WHITE), &self.hero);
        });
        let stats = render::Painter::new().paint(&list, &mut lutin_soft::SoftRenderer::new()).unwrap();
        stats.quads == 1
    }
}

fn body_at(x: f32) -> Body {
    Body::new(Rect::new(x, x, 10.0, 10.0))
}

#[test]
fn a_camera_that_is_sent_nowhere_stays_where_it_is() {
    let moves: [fn(&mut Camera, f32); 5] = [
        |camera, bad| camera.teleport(Vec2::splat(bad)),
        |camera, bad| camera.center_on(Vec2::splat(bad)),
        |camera, bad| camera.cut_to(&body_at(bad)),
        |camera, bad| in_tick(|tick| camera.scroll(Vec2::splat(bad), tick)),
        |camera, bad| in_tick(|tick| camera.follow(&body_at(bad), tick)),
    ];
    for (number, send) in moves.iter().enumerate() {
        for bad in BAD {
            let mut camera = Camera::new(uvec2(320, 180));
            camera.teleport(vec2(40.0, 50.0));
            send(&mut camera, bad);
            assert_eq!(camera.view().min, vec2(40.0, 50.0), "move {number} with {bad}");
            assert_eq!(camera.to_world(Vec2::ZERO), vec2(40.0, 50.0), "move {number} with {bad}");
        }
    }
}

#[test]
fn infinity_goes_as_far_as_the_bounds_allow() {
    let mut camera = Camera::new(uvec2(320, 180));
    camera.set_bounds(Rect::new(0.0, 0.0, f32::INFINITY, 1000.0));
    camera.teleport(vec2(1e6, f32::INFINITY));
    assert_eq!(camera.view().min, vec2(1e6, 820.0));
    camera.teleport(vec2(f32::NEG_INFINITY, f32::NAN));
    assert_eq!(camera.view().min, vec2(0.0, 820.0));
}

#[test]
fn bounds_that_are_nowhere_leave_their_axis_free() {
    let inf = f32::INFINITY;
    for (left, width) in [(f32::NAN, 500.0), (0.0, f32::NAN), (-inf, inf), (inf, 500.0), (0.0, -inf)] {
        let mut camera = Camera::new(uvec2(320, 180));
        camera.set_bounds(Rect::new(left, 0.0, width, 200.0));
        camera.teleport(vec2(-700.0, 90.0));
        assert_eq!(camera.to_world(Vec2::ZERO), vec2(-700.0, 20.0), "from {left}, {width} wide");
    }
}

#[test]
fn a_bad_setting_never_loses_the_target() {
    let settings: [fn(&mut Camera, f32, &Tick); 8] = [
        |camera, bad, _| camera.look_ahead = Vec2::splat(bad),
        |camera, bad, _| camera.leash = Vec2::splat(bad),
        |camera, bad, _| camera.dead_zone = Some(Rect::new(bad, bad, 0.0, 0.0)),
        |camera, bad, _| camera.dead_zone = Some(Rect::new(150.0, 80.0, bad, bad)),
        |camera, bad, _| camera.chase_x = Chase::Step(bad),
        |camera, bad, _| camera.chase_x = Chase::UpTo(bad),
        |camera, bad, _| camera.chase_x = Chase::Ease(bad),
        |camera, bad, tick| camera.shake(bad, u32::MAX, tick),
    ];
    for (number, set) in settings.iter().enumerate() {
        for bad in BAD {
            for chase in [Chase::Instant, Chase::Ease(0.1), Chase::UpTo(2.0)] {
                let mut shot = Shot::new(chase);
                for _ in 0..3 {
                    shot.step(|camera, tick| set(camera, bad, tick));
                    assert!(shot.shows_hero(), "setting {number} at {bad}, {chase:?}");
                }
            }
        }
    }
}

#[test]
fn a_camera_picks_up_a_target_that_comes_back_from_nowhere() {
    for bad in BAD {
        let mut shot = Shot::new(Chase::Ease(0.1));
        shot.camera.look_ahead = vec2(30.0, 10.0);
        shot.hero.position.teleport(Vec2::splat(bad));
        shot.step(|_, _| {});
        shot.hero.position.teleport(vec2(500.0, 300.0));
        for _ in 0..3 {
            shot.step(|_, _| {});
            assert!(shot.shows_hero(), "{bad}");
        }
    }
}

#[test]
fn a_bad_zoom_keeps_the_middle() {
    for (bad, zoom) in BAD.into_iter().zip([1.0, 256.0, 1.0 / 256.0]) {
        let mut camera = Camera::new(uvec2(320, 180));
        camera.set_zoom(bad);
        assert_eq!(camera.zoom(), zoom);
        assert_eq!(camera.view().center(), vec2(160.0, 90.0));
    }
}

#[test]
fn an_animator_plays_on_after_a_bad_speed() {
    for (bad, speed) in BAD.into_iter().zip([0.0, 1000.0, -1000.0]) {
        let mut animator = Animator::new(&Clip::new(0..10, Hold::Ticks(1)));
        animator.set_speed(bad);
        assert_eq!(animator.speed(), speed);
        in_tick(|tick| {
            animator.advance(tick);
            animator.set_speed(1.0);
            animator.advance(tick);
        });
        assert_eq!(animator.frame(), 1, "{bad}");
    }
}

#[test]
fn a_tween_from_a_bad_value_arrives() {
    for bad in BAD {
        let mut tween = Tween::new(bad, 5.0, 2, Ease::InOut);
        tween.advance();
        assert_eq!(tween.advance(), 5.0);
    }
}

fn emitter() -> Emitter {
    Emitter::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]), 1)
}

#[test]
fn particles_fly_on_through_bad_gravity_and_drag() {
    for bad in BAD {
        let mut plain = emitter();
        plain.emit(Vec2::ZERO, 5);
        let mut meddled = plain.clone();
        meddled.gravity = Vec2::splat(bad);
        meddled.drag = bad;
        in_tick(|tick| plain.advance(tick));
        in_tick(|tick| meddled.advance(tick));
        assert!(meddled.positions().eq(plain.positions()), "{bad}");
    }
}

#[test]
fn particles_that_would_be_nowhere_take_no_room() {
    for bad in BAD {
        let mut emitter = emitter();
        emitter.emit(vec2(bad, 0.0), 5);
        emitter.speed = bad..=bad;
        emitter.emit(Vec2::ZERO, 5);
        assert_eq!(emitter.positions().len(), 0, "{bad}");
    }
}

#[test]
fn the_speakers_are_asked_only_for_real_numbers() {
    let expected = [[0.0, 1.0, 0.0], [4.0, 16.0, 1.0], [0.0, 1.0 / 16.0, -1.0]];
    for (bad, [volume, pitch, pan]) in BAD.into_iter().zip(expected) {
        let sound = Sound::new("beep", []).with_volume(bad).with_pitch(bad).with_pan(bad);
        assert_eq!([sound.volume(), sound.pitch(), sound.pan()], [volume, pitch, pan]);

        let input = Input::default();
        let mut tick = Tick::new(1, 60, &input);
        let voice = tick.play(&sound);
        tick.set_volume(voice, bad, 0);
        tick.set_pitch(voice, bad);
        tick.set_pan(voice, bad);
        let commands = [
            SoundCommand::Volume(voice.into(), volume, 0),
            SoundCommand::Pitch(voice, pitch),
            SoundCommand::Pan(voice, pan),
        ];
        assert_eq!(tick.finish().sounds[1..], commands);
    }
}

/// A row of two solid tiles, in a map that also has an unused tileset with this offset.
fn map_with_a_tileset_at(offset: Vec2) -> Map {
    let kit = Sheet::new([Image::filled(8, 8, Color::WHITE)]);
    let tiles =
        map::Tiles::from_fn(uvec2(20, 20), |cell| (cell.y == 15 && cell.x >= 18).then(|| Tile::new(0)));
    let mut map = Map::from_tiles(&kit, tiles);
    let mut stray = map::Tileset::new("stray", kit.frames().iter().cloned());
    stray.offset = offset;
    map.add_tileset(stray);
    map.edit_kinds(|_, kind| {
        kind.properties.set("solid", true);
        kind.shapes.push(map::Object::new(map::Shape::Rectangle, Rect::new(0.0, 2.0, 8.0, 6.0)));
    });
    map
}

fn quads_of(map: &Map) -> usize {
    let mut list = render::DrawList::new();
    list.begin(uvec2(320, 180), Color::BLACK);
    list.record(render::Moment::new(1, 0), |canvas| {
        canvas.map(map);
    });
    let stats = render::Painter::new().paint(&list, &mut lutin_soft::SoftRenderer::new()).unwrap();
    stats.quads
}

#[test]
fn a_tileset_that_is_nowhere_hides_no_other_tiles() {
    for offset in [0.0].into_iter().chain(BAD) {
        assert_eq!(quads_of(&map_with_a_tileset_at(Vec2::splat(offset))), 2, "{offset}");
    }
}

#[test]
fn a_tileset_that_is_nowhere_leaves_other_tiles_solid() {
    for offset in [0.0].into_iter().chain(BAD) {
        let map = map_with_a_tileset_at(Vec2::splat(offset));
        assert!(Solids::new(&map).overlaps(map.cell_bounds(ivec2(19, 15))), "{offset}");
    }
}

#[test]
fn a_point_that_is_nowhere_is_in_some_cell() {
    let stagger = map::Stagger::OddRows;
    let layouts = [
        map::Layout::Orthogonal,
        map::Layout::Isometric { origin_x: i32::MAX },
        map::Layout::Oblique { skew: IVec2::MIN },
        map::Layout::Staggered(stagger),
        map::Layout::Hexagonal { stagger, side: u32::MAX },
    ];
    for layout in layouts {
        let mut map = Map::new(IRect::new(0, 0, 4, 4), uvec2(8, 8));
        map.layout = layout;
        for bad in BAD.into_iter().chain([f32::MAX, f32::MIN]) {
            let cell = map.cell_at(Vec2::splat(bad));
            assert!(map.cell_bounds(cell).min.is_finite(), "{layout:?} at {bad}");
        }
        assert!(map.cell_bounds(IVec2::MAX).min.is_finite(), "{layout:?}");
    }
}
