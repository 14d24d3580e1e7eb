//! `lutin view`: a small lutin game whose only asset is the user's file.

use std::collections::BTreeSet;

use lutin::Reload;
use lutin::prelude::*;

use crate::input::{Input, Subject, room_for_frames};

const STAGE: Stage = Stage::new(1024, 640, 60);
/// Canvas pixels a tick.
const PAN_SPEED: f32 = 10.0;
const MOST_ZOOM: f32 = 64.0;
/// A tiny sprite starts no larger than this.
const MOST_FITTED_ZOOM: f32 = 32.0;
/// In canvas pixels. Smaller cells would let a huge map stall the window.
const SMALLEST_SHOWN_CELL: f32 = 2.0;
/// In world pixels. A sprite, or a map of larger cells, zooms out as far as a map of these does.
const LARGEST_COUNTED_CELL: u32 = 128;
/// In world pixels. A world, whose rooms may differ, zooms out as far as a map of these does.
const USUAL_CELL: u32 = 16;

/// The chequered backdrop's squares, in canvas pixels.
const CHECK_SIDE: f32 = 16.0;
const DARK_CHECK: Color = Color::hex(0x2a2733);
const LIGHT_CHECK: Color = Color::hex(0x332f3e);
const FRAME_OUTLINE: Color = Color::hex(0x6b6580);
const SLICE_OUTLINE: Color = Color::hex(0x4aa5e3);

const KEYS: &str =
    "drag or arrows: pan   wheel or + -: zoom   0: fit   Tab: next clip or floor   Space: pause   Esc: quit";

#[derive(clap::Args)]
pub struct Arguments {
    /// A map, a world, a tileset, a sprite, an image or a matrix
    file: String,
    /// The clip to start with
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    #[command(flatten)]
    input: Input,
}

fn app(Arguments { file, clip, input }: Arguments) -> App<Viewer> {
    let title = format!("{file} - lutin");
    let assets = input.assets(&file);
    let app = App::new(move |setup| Viewer::new(setup, &input, &file, clip.as_deref()));
    app.title(title).assets(assets).hot_reload()
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    match lutin::macroquad::run(app(arguments)) {
        Err(Error::NoDisplay(_)) => {
            Err(Error::Usage("there is no display; `lutin render` draws a file without one".into()))
        }
        result => result,
    }
}

struct Viewer {
    input: Input,
    file: String,
    subject: Subject,
    /// It has no frames while a map is shown.
    sprite: Sprite,
    camera: Camera,
    /// Where it was on the last tick, in canvas pixels.
    mouse: Vec2,
    is_paused: bool,
    /// Ticks for which it has played.
    age: u64,
    /// The id of the first room on the floor of a world that is shown.
    floor: usize,
    /// Why a room could not be loaded. No more are tried until a file changes.
    problem: Option<String>,
}

impl Viewer {
    fn new(setup: &Setup, input: &Input, file: &str, clip: Option<&str>) -> Result<Self, Error> {
        let subject = input.subject(&setup.assets, file)?;
        let sprite = sprite_of(&subject, clip);
        if let Some(clip) = clip
            && sprite.clip() != Some(clip)
        {
            return Err(Error::Usage(format!("{file:?} has no clip named {clip:?}")));
        }
        let camera = Camera::new(STAGE.size);
        let mut viewer = Self {
            input: input.clone(),
            file: file.into(),
            subject,
            sprite,
            camera,
            mouse: Vec2::ZERO,
            is_paused: false,
            age: 0,
            floor: 0,
            problem: None,
        };
        viewer.fit();
        viewer.load_rooms();
        Ok(viewer)
    }

    /// The bounds of a sprite have room for its largest frame.
    fn bounds(&self) -> Rect {
        match &self.subject {
            Subject::Map(map) => map.bounds(),
            Subject::Room(_, bounds) => *bounds,
            Subject::World(world) => world.bounds(),
            Subject::Sheet(sheet) => Rect { min: Vec2::ZERO, size: room_for_frames(sheet).as_vec2() },
        }
    }

    /// Shows all of it, at a power of two.
    fn fit(&mut self) {
        let bounds = self.bounds();
        let room = (STAGE.size.as_vec2() / bounds.size.max(Vec2::ONE)).min_element();
        let power_of_two = room.log2().floor().exp2();
        self.zoom_to(power_of_two.min(MOST_FITTED_ZOOM));
        self.camera.center_on(bounds.center());
    }

    fn zoom_to(&mut self, zoom: f32) {
        let cell = match &self.subject {
            Subject::World(_) => USUAL_CELL,
            Subject::Map(map) | Subject::Room(map, _) => {
                map.cell_size().min_element().min(LARGEST_COUNTED_CELL)
            }
            Subject::Sheet(_) => LARGEST_COUNTED_CELL,
        };
        let least_zoom = (SMALLEST_SHOWN_CELL / cell.next_power_of_two() as f32).min(1.0);
        self.camera.set_zoom(zoom.clamp(least_zoom, MOST_ZOOM));
    }

    fn pan(&mut self, tick: &mut Tick) {
        let input = tick.input;
        let mut shift = PAN_SPEED * vec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        let is_dragging = input.held(MouseButton::Left) && !input.pressed(MouseButton::Left);
        if is_dragging {
            shift += self.mouse - input.mouse();
        }
        self.mouse = input.mouse();
        self.camera.scroll(shift / self.camera.zoom(), tick);
    }

    /// Doubles or halves the zoom: about the mouse for the wheel, and about the centre for a key.
    fn zoom(&mut self, tick: &Tick) {
        let input = tick.input;
        let mut steps = input.wheel();
        if input.pressed(Key::Equals) || input.pressed(Key::KeypadPlus) {
            steps += 1;
        }
        if input.pressed(Key::Minus) || input.pressed(Key::KeypadMinus) {
            steps -= 1;
        }
        if steps == 0 {
            return;
        }
        let anchor = if input.wheel() == 0 { STAGE.size.as_vec2() * 0.5 } else { input.mouse() };
        let under_anchor = self.camera.to_world(anchor);
        let factor = if steps > 0 { 2.0 } else { 0.5 };
        self.zoom_to(self.camera.zoom() * factor);
        self.camera.teleport(under_anchor - anchor / self.camera.zoom());
    }

    fn play(&mut self, tick: &mut Tick) {
        self.age += 1;
        // A clip that ends starts again on the next whole second.
        if self.sprite.animator.is_finished() && self.age.is_multiple_of(STAGE.tick_rate.into()) {
            self.sprite.animator.restart();
        }
        self.sprite.advance(tick);
    }

    /// The line is one canvas pixel wide, so that it does not hide the art when that is zoomed.
    fn draw_outline(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let on_canvas = Rect { min: self.camera.to_canvas(area.min), size: area.size * self.camera.zoom() };
        canvas.outline(on_canvas, color);
    }

    fn status_line(&self) -> String {
        let percent = self.camera.zoom() * 100.0;
        let about = match &self.subject {
            Subject::World(world) => match (&self.problem, world.room_at(self.camera.to_world(self.mouse))) {
                (Some(_), _) => "a room is broken".into(),
                (None, room) => room.map(|room| room.name.clone()).unwrap_or_default(),
            },
            Subject::Map(map) | Subject::Room(map, _) => {
                format!("cell {}", map.cell_at(self.camera.to_world(self.mouse)))
            }
            Subject::Sheet(_) => {
                format!("{} frame {}", self.sprite.clip().unwrap_or_default(), self.sprite.animator.frame())
            }
        };
        let paused = if self.is_paused { "  paused" } else { "" };
        format!("{percent}%  {about}{paused}")
    }

    fn load_rooms(&mut self) {
        let Subject::World(world) = &mut self.subject else { return };
        if self.problem.is_none() {
            self.problem = world.load_near(self.camera.view()).err().map(|error| error.to_string());
        }
    }

    /// Goes to the next depth or world of a project.
    fn next_floor(&mut self) {
        let Subject::World(world) = &mut self.subject else { return };
        let mut seen = BTreeSet::new();
        let mut firsts = world.rooms().iter().filter(|room| seen.insert((&room.world, room.depth)));
        self.floor = firsts.find(|room| room.id > self.floor).map_or(0, |room| room.id);
        self.problem = world.enter(self.floor).err().map(|error| error.to_string());
        self.fit();
    }

    fn next_clip(&mut self) {
        let names: Vec<String> = self.sprite.sheet.clips().map(|(name, _)| name.into()).collect();
        if let Some(current) = names.iter().position(|name| Some(name.as_str()) == self.sprite.clip()) {
            self.sprite.play(&names[(current + 1) % names.len()]);
        }
    }
}

/// It plays `clip` if the subject has that.
fn sprite_of(subject: &Subject, clip: Option<&str>) -> Sprite {
    let Subject::Sheet(sheet) = subject else {
        return Sprite::new(&Sheet::new([Image::filled(0, 0, Color::TRANSPARENT)]));
    };
    match clip {
        Some(clip) if sheet.clip(clip).is_some() => Sprite::new(sheet).playing(clip),
        _ => Sprite::new(sheet),
    }
}

fn draw_backdrop(canvas: &mut Canvas) {
    canvas.set_background(DARK_CHECK);
    let checks = IRect::from_size(STAGE.size / CHECK_SIDE as u32);
    for check in checks.points().filter(|at| (at.x + at.y) % 2 == 0) {
        canvas.rect(Rect { min: check.as_vec2() * CHECK_SIDE, size: Vec2::splat(CHECK_SIDE) }, LIGHT_CHECK);
    }
}

impl Game for Viewer {
    fn update(&mut self, tick: &mut Tick) {
        self.pan(tick);
        self.zoom(tick);
        let input = tick.input;
        if input.pressed(Key::Home) || input.pressed(Key::Digit0) {
            self.fit();
        }
        if input.pressed(Key::Tab) {
            self.next_clip();
            self.next_floor();
        }
        self.load_rooms();
        if input.pressed(Key::Escape) {
            tick.quit();
        }
        if input.pressed(Key::Space) {
            self.is_paused = !self.is_paused;
        }
        if !self.is_paused {
            self.play(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_backdrop(canvas);
        canvas.set_time(self.age * 1000 / u64::from(STAGE.tick_rate));
        let mut world = canvas.through(&self.camera);
        match &self.subject {
            Subject::World(rooms) => world.world(rooms),
            Subject::Map(map) | Subject::Room(map, _) => {
                if let Some(color) = map.background {
                    world.cover(color);
                }
                world.map(map);
            }
            Subject::Sheet(_) => world.sprite(&self.sprite, Vec2::ZERO),
        }
        if let Subject::Sheet(_) = self.subject
            && let Some(frame) = self.sprite.frame()
        {
            self.draw_outline(canvas, self.sprite.bounds(Vec2::ZERO), FRAME_OUTLINE);
            for slice in frame.slices() {
                self.draw_outline(canvas, slice.bounds, SLICE_OUTLINE);
            }
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn overlay(&self, canvas: &mut Canvas, _: &Status) {
        let bar = Rect::new(0.0, 612.0, 1024.0, 28.0);
        canvas.rect(bar, Color::BLACK.faded(0.75));
        canvas.text(&self.status_line(), vec2(8.0, 611.0), &TextStyle::new().scale(2));
        if let Some(problem) = &self.problem {
            canvas.text(problem, vec2(8.0, 8.0), &TextStyle::new().wrap(1008.0).outline(Color::BLACK));
        }
        canvas.text(KEYS, vec2(1016.0, 619.0), &TextStyle::new().align(Align::Right));
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let before = self.bounds();
        self.subject = self.input.subject(&setup.assets, &self.file)?;
        self.sprite = sprite_of(&self.subject, self.sprite.clip());
        // A map that grew keeps the view where its author was working.
        if matches!(self.subject, Subject::Sheet(_)) && self.bounds() != before {
            self.fit();
        }
        Ok(Reload::Done)
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};
    use lutin_testing::Harness;

    use super::*;

    fn view(file: &str) -> Harness<Viewer> {
        let path = format!("{}/../../assets/{file}", env!("CARGO_MANIFEST_DIR"));
        let matches = Arguments::augment_args(Command::new("view")).get_matches_from(["view", &path]);
        Harness::new(app(Arguments::from_arg_matches(&matches).unwrap()))
    }

    #[test]
    fn a_map_is_fitted_and_zooms_about_the_mouse() {
        let mut viewer = view("world/village.tmx");
        let mouse = vec2(300.0, 200.0);
        let under = viewer.click(mouse).game().camera.to_world(mouse);
        assert_eq!((viewer.game().camera.zoom(), under), (0.5, vec2(216.0, 240.0)));
        let camera = &viewer.send(lutin::input::Event::Wheel(1)).run(1).game().camera;
        assert_eq!((camera.zoom(), camera.to_world(mouse)), (1.0, under));
        assert_eq!(viewer.tap(Key::Home).game().camera.zoom(), 0.5);
    }

    #[test]
    fn tab_plays_the_next_clip_and_escape_quits() {
        let mut viewer = view("platformer/player.json");
        assert_eq!(viewer.game().sprite.clip(), Some("idle"));
        assert_eq!(viewer.tap(Key::Tab).game().sprite.clip(), Some("walk"));
        assert!(viewer.tap(Key::Escape).has_quit());
    }
}
