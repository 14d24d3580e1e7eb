//! A beetle bars the way, and asks for a toll. Tab skips the cutscene.

use lutin::prelude::*;

/// All that the cutscene can do.
#[derive(Clone)]
enum Act {
    HeroWalks(Vec2),
    BeetleWalks(Vec2),
    Shake,
    Say(&'static str),
    AskToll,
    Pay,
}

fn toll_bridge() -> Script<Act> {
    let pays = Script::of(Act::Pay)
        .then(Act::BeetleWalks(vec2(200.0, 40.0)))
        .then(Act::HeroWalks(vec2(290.0, 80.0)));
    let refuses = Script::of(Act::Say("Then swim.")).then(Act::HeroWalks(vec2(30.0, 80.0)));
    Script::new()
        .together([
            Script::of(Act::HeroWalks(vec2(130.0, 80.0))),
            Script::of(Act::BeetleWalks(vec2(200.0, 80.0))),
        ])
        .wait(20)
        .repeat(3, Script::new().effect(Act::Shake).wait(15))
        .then(Act::Say("This is my bridge."))
        .branch(Act::AskToll, [pays, refuses])
}

pub(crate) struct Bridge {
    script: Script<Act>,
    pub(crate) hero: Body,
    beetle: Body,
    pub(crate) coins: u32,
    sprites: [Sprite; 2],
    camera: Camera,
    dialogue: Dialogue,
}

impl Bridge {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let sprite = |file| setup.assets.sheet(file).map(|sheet| Sprite::new(&sheet).with_pivot(Pivot::Feet));
        Ok(Self {
            script: toll_bridge(),
            hero: Body::new(Rect::centered(vec2(30.0, 80.0), vec2(16.0, 16.0))),
            beetle: Body::new(Rect::centered(vec2(330.0, 80.0), vec2(16.0, 16.0))),
            coins: 5,
            sprites: [sprite("platformer/player.json")?, sprite("platformer/beetle.json")?],
            camera: Camera::new(uvec2(320, 180)),
            dialogue: Dialogue::new(Rect::new(8.0, 134.0, 304.0, 38.0), TextStyle::new()),
        })
    }
}

impl Game for Bridge {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Tab) {
            self.script.skip();
        }
        self.script.advance(tick, |act, cue, tick| match *act {
            Act::HeroWalks(to) => cue.walk(&mut self.hero, to, 1.5, tick),
            Act::BeetleWalks(to) => cue.walk(&mut self.beetle, to, 1.0, tick),
            Act::Say(words) => cue.say(&mut self.dialogue, tick, || Markup::plain(words)),
            Act::AskToll => cue.say(&mut self.dialogue, tick, || {
                Speech::new(Markup::plain("Three coins to cross."))
                    .choices(["Pay", "Never"].map(Markup::plain))
            }),
            Act::Shake => {
                self.camera.shake(4.0, 12, tick);
                Task::Done
            }
            Act::Pay => {
                self.coins -= 3;
                Task::Done
            }
        });
        for (sprite, body) in self.sprites.iter_mut().zip([&self.hero, &self.beetle]) {
            if body.velocity != Vec2::ZERO {
                sprite.play("walk");
                sprite.flip.x = body.velocity.x < 0.0;
                sprite.advance(tick);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2f5f8a));
        let mut world = canvas.through(&self.camera);
        world.rect(Rect::new(-8.0, 30.0, 336.0, 66.0), Color::hex(0x8a6a48));
        world.sprite(&self.sprites[0], self.hero.feet());
        world.sprite(&self.sprites[1], self.beetle.feet());
        canvas.text(&format!("{} coins", self.coins), vec2(4.0, 4.0), &TextStyle::new());
        canvas.dialogue(&self.dialogue);
    }
}

pub(crate) fn app() -> App<Bridge> {
    App::new(Bridge::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
