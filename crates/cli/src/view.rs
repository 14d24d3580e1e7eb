//! `lutin view`: a small lutin game whose only asset is the user's file.

use lutin::Reload;
use lutin::prelude::*;

use crate::input::{Input, Subject};

const STAGE: Stage = Stage::new(1024, 640, 60);
/// Canvas pixels a tick.
const PAN_SPEED: f32 = 10.0;
const CHECK_SIDE: f32 = 16.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// A map, a tileset, a sprite, an image or a matrix
    file: String,
    /// The clip to start with
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    #[command(flatten)]
    input: Input,
}

fn app(Arguments { file, clip, input }: Arguments) -> App<Viewer> {
    let (title, assets) = (format!("{file} - lutin"), input.assets());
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
    mouse: Vec2,
    is_paused: bool,
    /// Ticks for which it has played.
    age: u64,
}

impl Viewer {
    fn new(setup: &Setup, input: &Input, file: &str, clip: Option<&str>) -> Result<Self, Error> {
        let subject = input.subject(&setup.assets, file)?;
        let sprite = sprite_of(&subject, clip);
        if let Some(clip) = clip.filter(|&clip| sprite.clip() != Some(clip)) {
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
        };
        viewer.fit();
        Ok(viewer)
    }

    /// A sprite's has room for its largest frame.
    fn bounds(&self) -> Rect {
        match &self.subject {
            Subject::Map(map) => map.bounds(),
            Subject::Sheet(sheet) => {
                let size = sheet.frames().iter().map(|frame| frame.size()).fold(UVec2::ZERO, UVec2::max);
                Rect { min: Vec2::ZERO, size: size.as_vec2() }
            }
        }
    }

    /// Shows all of it, at a power of two.
    fn fit(&mut self) {
        let bounds = self.bounds();
        let room = (STAGE.size.as_vec2() / bounds.size.max(Vec2::ONE)).min_element();
        self.zoom_to(room.log2().floor().min(5.0).exp2());
        self.camera.center_on(bounds.center());
    }

    /// Cells stay at least 2 pixels wide, so that a huge map does not stall the window.
    fn zoom_to(&mut self, zoom: f32) {
        let cell = match &self.subject {
            Subject::Map(map) => map.cell_size().min_element().min(128),
            Subject::Sheet(_) => 128,
        };
        self.camera.set_zoom(zoom.clamp((2.0 / cell.next_power_of_two() as f32).min(1.0), 64.0));
    }

    fn next_clip(&mut self) {
        let names: Vec<String> = self.sprite.sheet.clips().map(|(name, _)| name.into()).collect();
        if let Some(current) = names.iter().position(|name| Some(name.as_str()) == self.sprite.clip()) {
            self.sprite.play(&names[(current + 1) % names.len()]);
        }
    }
}

fn sprite_of(subject: &Subject, clip: Option<&str>) -> Sprite {
    match (subject, clip) {
        (Subject::Sheet(sheet), Some(clip)) if sheet.clip(clip).is_some() => Sprite::new(sheet).playing(clip),
        (Subject::Sheet(sheet), _) => Sprite::new(sheet),
        (Subject::Map(_), _) => Sprite::new(&Sheet::new([Image::filled(0, 0, Color::TRANSPARENT)])),
    }
}

impl Game for Viewer {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        let dragged = std::mem::replace(&mut self.mouse, input.mouse()) - input.mouse();
        let is_dragging = input.held(MouseButton::Left) && !input.pressed(MouseButton::Left);
        let pan = PAN_SPEED * vec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        self.camera.scroll((pan + if is_dragging { dragged } else { Vec2::ZERO }) / self.camera.zoom(), tick);

        let any = |keys: [Key; 2]| i32::from(keys.into_iter().any(|key| input.pressed(key)));
        let steps = input.wheel() + any([Key::Equals, Key::KeypadPlus]) - any([Key::Minus, Key::KeypadMinus]);
        if steps != 0 {
            let fixed = if input.wheel() == 0 { STAGE.size.as_vec2() * 0.5 } else { input.mouse() };
            let under = self.camera.to_world(fixed);
            self.zoom_to(self.camera.zoom() * 2.0_f32.powi(steps.signum()));
            self.camera.teleport(under - fixed / self.camera.zoom());
        }
        if input.pressed(Key::Home) || input.pressed(Key::Digit0) {
            self.fit();
        }
        if input.pressed(Key::Tab) {
            self.next_clip();
        }
        if input.pressed(Key::Escape) {
            tick.quit();
        }
        self.is_paused ^= input.pressed(Key::Space);
        if !self.is_paused {
            self.age += 1;
            if self.sprite.animator.is_finished() && self.age.is_multiple_of(60) {
                self.sprite.animator.restart();
            }
            self.sprite.advance(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2a2733));
        for check in
            IRect::from_size(STAGE.size / CHECK_SIDE as u32).points().filter(|at| (at.x + at.y) % 2 == 0)
        {
            canvas.rect(
                Rect { min: check.as_vec2() * CHECK_SIDE, size: Vec2::splat(CHECK_SIDE) },
                Color::hex(0x332f3e),
            );
        }
        canvas.set_time(self.age * 1000 / u64::from(STAGE.tick_rate));
        let mut world = canvas.through(&self.camera);
        match &self.subject {
            Subject::Map(map) => {
                map.background.into_iter().for_each(|color| world.cover(color));
                world.map(map);
            }
            Subject::Sheet(_) => world.sprite(&self.sprite, Vec2::ZERO),
        }
        // These lines are in canvas pixels, so that they do not hide the art when it is zoomed.
        let mut outline = |area: Rect, color| {
            let zoom = self.camera.zoom();
            canvas.outline(
                Rect { min: self.camera.to_canvas(area.min), size: area.size * zoom },
                Color::hex(color),
            );
        };
        if let (Subject::Sheet(_), Some(frame)) = (&self.subject, self.sprite.frame()) {
            outline(self.sprite.bounds(Vec2::ZERO), 0x6b6580);
            frame.slices().iter().for_each(|slice| outline(slice.bounds, 0x4aa5e3));
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn overlay(&self, canvas: &mut Canvas, _: &Status) {
        let about = match &self.subject {
            Subject::Map(map) => format!("cell {}", map.cell_at(self.camera.to_world(self.mouse))),
            Subject::Sheet(_) => {
                format!("{} frame {}", self.sprite.clip().unwrap_or_default(), self.sprite.animator.frame())
            }
        };
        let (bar, style) = (Rect::new(0.0, 612.0, 1024.0, 28.0), TextStyle::new());
        canvas.rect(bar, Color::BLACK.faded(0.75));
        canvas.text(
            &format!(
                "{}%  {about}{}",
                self.camera.zoom() * 100.0,
                if self.is_paused { "  paused" } else { "" }
            ),
            vec2(8.0, 611.0),
            &style.clone().scale(2),
        );
        let keys =
            "drag or arrows: pan   wheel or + -: zoom   0: fit   Tab: next clip   Space: pause   Esc: quit";
        canvas.text(keys, vec2(1016.0, 619.0), &style.align(Align::Right));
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
        let (mut viewer, mouse) = (view("world/village.tmx"), vec2(300.0, 200.0));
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
