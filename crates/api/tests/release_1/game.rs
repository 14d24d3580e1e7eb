//! The game that the files come from. It leans on what recordings depend on: collision, the controllers, the camera,
//! `Rng`, particles, draw order, text, menus and saves.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

const STAGE: Stage = Stage::new(320, 192, 60);

pub fn app() -> App<Yard> {
    App::new(Yard::new).assets(Assets::folder("release-1/assets")).scenes(["side", "above"])
}

/// What the game saves as `progress`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    pub landings: u32,
    pub last_landing: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Jump,
    Pause,
}

enum Screen {
    Play,
    Paused(Menu),
}

pub struct Yard {
    screens: Screens<Screen>,
    pub world: World,
}

pub struct World {
    pub progress: Progress,
    pub actions: Actions<Action>,
    saves: Saves,
    is_from_above: bool,
    map: Map,
    lifts: [Platform; 1],
    body: Body,
    legs: PlatformerController,
    hero: Sprite,
    camera: Camera,
    dust: Emitter,
    rng: Rng,
}

impl Yard {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("yard.tmx")?;
        let body = Body::new(Rect::standing(vec2(40.0, 224.0), vec2(20.0, 44.0)));
        let mut camera = Camera::new(STAGE.size);
        camera.chase_x = Chase::Ease(0.15);
        camera.look_ahead = vec2(20.0, 0.0);
        camera.set_bounds(map.bounds());
        camera.cut_to(&body);
        let route = Route::new([vec2(400.0, 150.0), vec2(470.0, 190.0)], 0.7);
        let usual_actions = Actions::new().with(Action::Jump, Key::Space).with(Action::Pause, Key::P);
        let world = World {
            progress: setup.saves.load("progress")?.unwrap_or_default(),
            actions: setup.saves.load("actions")?.unwrap_or(usual_actions),
            saves: setup.saves.clone(),
            is_from_above: setup.scene.as_deref() == Some("above"),
            map,
            lifts: [Platform::new(Body::new(Rect::new(400.0, 150.0, 64.0, 8.0))).along(route)],
            body,
            legs: PlatformerController::default(),
            hero: Sprite::new(&setup.assets.sheet("player.json")?).with_pivot(Pivot::Feet),
            camera,
            dust: Emitter::new(&Sheet::new([Image::filled(3, 3, Color::WHITE)]), setup.seed),
            rng: setup.rng(),
        };
        Ok(Self { screens: Screens::new(Screen::Play), world })
    }
}

impl World {
    fn update(&mut self, tick: &mut Tick) {
        self.lifts[0].advance(tick);
        let solids = Solids::new(&self.map).with_platforms(&self.lifts);
        let direction = tick.input.direction(Key::ARROWS);
        if self.is_from_above {
            TopDownController::new(2.5).update(&mut self.body, direction, solids, tick);
        } else {
            let jumps = self.actions.pressed(tick.input, Action::Jump);
            let intent = Intent::new(direction, jumps, self.actions.held(tick.input, Action::Jump));
            if self.legs.update(&mut self.body, intent, solids, tick).landed.is_some() {
                self.land(tick);
            }
        }
        self.body.clamp(self.map.bounds());
        self.camera.follow(&self.body, tick);
        self.hero.play(if direction == Vec2::ZERO { "idle" } else { "walk" });
        self.hero.flip.x = direction.x < 0.0;
        self.hero.advance(tick);
        self.dust.advance(tick);
    }

    fn land(&mut self, tick: &Tick) {
        let feet = self.body.feet().get();
        self.dust.emit(feet, self.rng.range(5..20));
        self.camera.shake(3.0, 12, tick);
        self.progress.landings += 1;
        self.progress.last_landing = Some(feet);
        self.saves.save("progress", &self.progress);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map_layer(&self.map, "solid");
        world.solids(Solids::new(&self.map).with_platforms(&self.lifts));
        world.y_sorted(|world| {
            world.map_layer(&self.map, "plants");
            world.sprite(&self.hero, self.body.feet());
        });
        world.particles(&self.dust);
        let news = format!("{} has landed {} times", self.progress.name, self.progress.landings);
        canvas.text(&news, vec2(4.0, 2.0), &TextStyle::new().wrap(120.0).shadow(Color::BLACK));
    }
}

impl Game for Yard {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.screens.update(tick, |screen, tick| match screen {
            Screen::Play if self.world.actions.pressed(tick.input, Action::Pause) => {
                let style = TextStyle::new().scale(2);
                Go::Push(Screen::Paused(Menu::new(["Go on", "Fade"], vec2(160.0, 60.0), style)))
            }
            Screen::Play => {
                self.world.update(tick);
                Go::Stay
            }
            Screen::Paused(menu) => match menu.update(tick.input) {
                Some(0) => Go::Pop,
                Some(_) => Go::Fade(Screen::Play, 7),
                None => Go::Stay,
            },
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x3b6a8c));
        self.screens.draw(canvas, |screen, canvas| match screen {
            Screen::Play => self.world.draw(canvas),
            Screen::Paused(menu) => {
                canvas.cover(Color::BLACK.faded(0.4));
                canvas.menu(menu);
            }
        });
    }

    fn checksum(&self, state: &mut Checksum) {
        state.point(self.world.body.position.get());
        state.point(self.world.body.velocity);
    }
}
