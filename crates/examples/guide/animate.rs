//! The arrows walk on the spot, and Space flinches.

use lutin::prelude::*;

pub(crate) struct Actor {
    hero: Sprite,
}

impl Actor {
    fn new(setup: &Setup) -> Result<Self, Error> {
        // The file's tags are the clips. This adds one that plays once.
        let sheet = setup.assets.sheet("platformer/player.json")?;
        let flinch = sheet.clip("hurt").ok_or("no clip named hurt")?.clone().repeat(2);
        let mut hero = Sprite::new(&sheet.with_clip("flinch", flinch)).with_pivot(Pivot::Feet);
        hero.scale = Vec2::splat(2.0);
        Ok(Self { hero })
    }
}

impl Game for Actor {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.axis(Key::Left, Key::Right);
        let is_flinching = self.hero.clip() == Some("flinch") && !self.hero.animator.is_finished();
        if is_flinching || tick.input.pressed(Key::Space) {
            self.hero.play("flinch");
        } else if direction == 0.0 {
            self.hero.play("idle");
        } else {
            self.hero.play("walk");
            self.hero.flip.x = direction < 0.0;
        }
        self.hero.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x86c8e8));
        canvas.rect(Rect::new(0.0, 150.0, 320.0, 30.0), Color::hex(0x4f9a48));
        canvas.sprite(&self.hero, vec2(160.0, 150.0));
        canvas.text(self.hero.clip().unwrap_or(""), vec2(8.0, 8.0), &TextStyle::new().shadow(Color::BLACK));
    }
}

pub(crate) fn app() -> App<Actor> {
    App::new(Actor::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
