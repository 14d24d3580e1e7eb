//! Space talks to an innkeeper, who sells a room.

use lutin::prelude::*;

const PRICE: u32 = 5;

pub(crate) struct Inn {
    pub(crate) coins: u32,
    purse: Markup,
    offer: Speech,
    dialogue: Dialogue,
}

impl Inn {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let coin = setup.assets.sheet("platformer/coin.json")?.frames()[0].clone();
        let tags = Tags::new().icon("coin", coin);
        let words = tags.parse("A [color=yellow][wave]warm bed[/wave][/color] for {price} coins?")?;
        let offer = Speech::new(words.with("price", PRICE))
            .speaker("Wren")
            .choices([tags.parse("Yes, please")?, tags.parse("Not now")?]);
        Ok(Self {
            coins: 12,
            purse: tags.parse("[icon=coin] {coins}    [key=space] talks")?,
            offer,
            dialogue: Dialogue::new(Rect::new(8.0, 118.0, 304.0, 54.0), TextStyle::new()),
        })
    }
}

impl Game for Inn {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if !self.dialogue.is_open() && tick.input.pressed(Key::Space) {
            self.dialogue.say(self.offer.clone());
        }
        if self.dialogue.update(tick) == Some(Reply::Chose(0)) && self.coins >= PRICE {
            self.coins -= PRICE;
        }
        self.purse.set("coins", self.coins);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x5a3a48));
        canvas.markup(&self.purse, vec2(8.0, 8.0), &TextStyle::new().shadow(Color::BLACK));
        canvas.dialogue(&self.dialogue);
    }
}

pub(crate) fn app() -> App<Inn> {
    App::new(Inn::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
