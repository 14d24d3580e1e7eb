//! A windy beach. The flag and the [kite](super::kite) are meshes, the footprints stay in a `KeptLayer`, and the shadows
//! are a captured layer that is laid down a second time.

use lutin::Frame;
use lutin::prelude::*;

use super::kite::Kite;
use super::props::{actor, sine};

const STAGE: Stage = Stage::new(640, 360, 60);
/// The row that the hero and the flagpole stand on.
const GROUND: f32 = 232.0;
/// Pixels a tick.
const WALKING_SPEED: f32 = 0.8;
const TICKS_IN_A_STEP: u64 = 12;
const POLE: Rect = Rect::new(84.0, GROUND - 104.0, 3.0, 104.0);

pub struct Beach {
    backdrop: Image,
    flag: Frame,
    hero: Sprite,
    route: Route,
    kite: Kite,
    footprints: KeptLayer,
    seconds: f32,
}

impl Beach {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let flag = lutin::bake(uvec2(76, 44), |cloth| {
            cloth.set_background(Color::hex(0xffc030));
            cloth.rect(Rect::new(0.0, 4.0, 76.0, 36.0), Color::hex(0xc02848));
            cloth.text(
                "lutin",
                vec2(38.0, 9.0),
                &TextStyle::new().scale(2).shadow(Color::hex(0x501030)).align(Align::Center),
            );
        })?;
        Ok(Self {
            backdrop: setup.assets.image("menagerie/backdrop.png")?,
            flag: flag.into(),
            hero: actor(&setup.assets, "player", "walk")?,
            route: Route::new([vec2(110.0, GROUND), vec2(400.0, GROUND)], WALKING_SPEED),
            kite: Kite::default(),
            footprints: KeptLayer::new(STAGE.size),
            seconds: 0.0,
        })
    }

    fn hand(&self) -> Vec2 {
        self.route.point() - vec2(0.0, 16.0)
    }

    fn draw_flag(&self, canvas: &mut Canvas) {
        // The wind runs along the cloth, and moves it the most at its free end.
        let gust = |uv: Vec2| 9.0 * uv.x + 1.5 * uv.y - 7.0 * self.seconds;
        let size = self.flag.size().as_vec2();
        let cloth = Mesh::grid(19, 4, |uv| uv * size + vec2(0.0, 6.0 * uv.x.sqrt() * sine(gust(uv))));
        let shade = |uv: Vec2| {
            let light = (220.0 + 35.0 * sine(gust(uv) - 1.5)) as u8;
            Color::rgb(light, light, light)
        };
        canvas.textured_mesh(&cloth.colored(shade), &self.flag, POLE.min + vec2(3.0, 3.0));
        canvas.rect(POLE, Color::hex(0x784830));
        canvas.circle(POLE.min + vec2(1.5, -1.0), 3.5, Color::hex(0xffc030));
    }
}

impl Game for Beach {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.seconds += 1.0 / STAGE.tick_rate as f32;
        let before = self.route.point();
        let feet = self.route.advance();
        self.hero.flip.x = feet.x < before.x;
        self.hero.advance(tick);
        self.kite.update(self.hand(), self.seconds);

        if tick.number().is_multiple_of(TICKS_IN_A_STEP) {
            let is_left_foot = (tick.number() / TICKS_IN_A_STEP).is_multiple_of(2);
            let print =
                Rect::centered(feet + vec2(0.0, if is_left_foot { -3.0 } else { 1.0 }), vec2(6.0, 2.0));
            // The wind fills the old ones in.
            self.footprints.fade(0.97);
            self.footprints.paint(|sand| sand.rect(print, Color::hex(0xa87040)));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        self.footprints.draw(canvas);
        self.kite.draw(self.hand(), canvas);

        let figures = canvas.capture(|layer| {
            self.draw_flag(layer);
            layer.sprite(&self.hero, self.route.point());
        });
        let on_the_sand = LayerStyle::new().stretched(vec2(1.0, -0.3)).about(vec2(0.0, GROUND));
        canvas.lay(figures, on_the_sand.tint(Color::BLACK).opacity(0.22));
        canvas.lay(figures, LayerStyle::new());
    }
}
