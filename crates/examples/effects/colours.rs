//! Palettes, a flash, an outline, shapes, a layer and a mask, each on a card of its own.

use std::f32::consts::TAU;

use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 360, 60);
const CARD_SIZE: Vec2 = vec2(200.0, 165.0);
/// Pixels between cards.
const GAP: f32 = 10.0;
/// Where a sprite stands, from the middle of its card.
const FLOOR: Vec2 = vec2(0.0, 48.0);
/// Each card's show repeats after this many ticks.
const CYCLE_TICKS: u64 = 120;

const INK: Color = Color::hex(0x1a1426);
const CARD: Color = Color::hex(0x35406e);
const GOLD: Color = Color::hex(0xfdd95e);
const MINT: Color = Color::hex(0x6be0b0);

pub struct Colours {
    elf: Sprite,
    beetle: Sprite,
    /// The top row of this picture has the elf's colours, and each row below has another team's.
    teams: Vec<Palette>,
    village: Image,
    /// From 0 to 1.
    cycle: f32,
}

impl Colours {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let sprite = |path: &str| -> Result<Sprite, Error> {
            let mut sprite = Sprite::new(&setup.assets.sheet(path)?).with_pivot(Pivot::Feet).playing("walk");
            sprite.scale = Vec2::splat(2.0);
            Ok(sprite)
        };
        Ok(Self {
            elf: sprite("platformer/player.json")?,
            beetle: sprite("platformer/beetle.json")?,
            teams: Palette::from_rows(&setup.assets.image("effects/teams.png")?),
            village: setup.assets.image("walk/backdrop.png")?,
            cycle: 0.0,
        })
    }

    /// From 0 up to 1 and back, in each cycle.
    fn pulse(&self) -> f32 {
        Ease::InOut.apply(1.0 - (2.0 * self.cycle - 1.0).abs())
    }

    fn palettes(&self, canvas: &mut Canvas, middle: Vec2) {
        let mut elf = self.elf.clone();
        for (team, x) in self.teams.iter().zip([-62.0, 0.0, 62.0]) {
            elf.palette = Some(team.clone());
            canvas.sprite(&elf, middle + FLOOR + vec2(x, 0.0));
        }
    }

    fn flash(&self, canvas: &mut Canvas, middle: Vec2) {
        let mut elf = self.elf.clone();
        elf.flash = Color::WHITE.faded(self.pulse());
        canvas.sprite(&elf, middle + FLOOR - vec2(42.0, 0.0));
        let mut beetle = self.beetle.clone();
        beetle.flash = Color::hex(0xff4d6d).faded(self.pulse());
        canvas.sprite(&beetle, middle + FLOOR + vec2(42.0, 0.0));
    }

    fn outline(&self, canvas: &mut Canvas, middle: Vec2) {
        let mut elf = self.elf.clone();
        elf.outline = GOLD;
        canvas.sprite(&elf, middle + FLOOR - vec2(42.0, 0.0));
        let mut beetle = self.beetle.clone();
        beetle.outline = MINT.faded(self.pulse());
        canvas.sprite(&beetle, middle + FLOOR + vec2(42.0, 0.0));
    }

    fn shapes(&self, canvas: &mut Canvas, middle: Vec2) {
        let dial = middle - vec2(46.0, 6.0);
        let swept = -0.25 * TAU..(self.cycle - 0.25) * TAU;
        canvas.circle(dial, 40.0, INK);
        canvas.arc(dial, 37.0, swept.clone(), Paint::outline(MINT, 7.0));
        canvas.arc(dial, 25.0, swept, Color::hex(0x4aa5e3));

        let star: [Vec2; 10] = std::array::from_fn(|corner| {
            let reach = if corner % 2 == 0 { 40.0 } else { 19.0 };
            reach * Vec2::from_angle(TAU * (corner as f32 + 2.0 * self.cycle) / 10.0)
        });
        canvas.polygon(&star, middle + vec2(46.0, -6.0), GOLD);
        canvas.polygon(&star, middle + vec2(46.0, -6.0), Paint::outline(INK, 3.0));
    }

    /// On the left each sprite fades alone, and one shows through the other. On the right they fade as one.
    fn layer(&self, canvas: &mut Canvas, middle: Vec2) {
        let opacity = 1.0 - 0.5 * self.pulse();
        let pair = |canvas: &mut Canvas, x: f32| {
            canvas.sprite(&self.elf, middle + FLOOR + vec2(x - 11.0, -6.0));
            canvas.sprite(&self.elf, middle + FLOOR + vec2(x + 11.0, 0.0));
        };
        let mut faded = canvas.scope();
        faded.set_tint(Color::WHITE.faded(opacity));
        pair(&mut faded, -46.0);
        canvas.layer(LayerStyle::new().opacity(opacity), |layer| pair(layer, 46.0));
    }

    fn mask(&self, canvas: &mut Canvas, middle: Vec2) {
        let lenses = |mask: &mut Canvas| {
            mask.circle(middle - vec2(38.0, 10.0), 52.0, Color::WHITE);
            mask.circle(middle + vec2(38.0, -10.0), 52.0, Color::WHITE);
        };
        let seen = vec2(600.0 + 60.0 * self.pulse(), 290.0);
        canvas.masked_layer(LayerStyle::new(), lenses, |layer| layer.image(&self.village, middle - seen));
    }
}

impl Game for Colours {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.elf.advance(tick);
        self.beetle.advance(tick);
        self.cycle = (tick.number() % CYCLE_TICKS) as f32 / CYCLE_TICKS as f32;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(INK);
        let style = TextStyle::new().scale(2).align(Align::Center).shadow(INK);
        let card = |canvas: &mut Canvas, cell: Vec2, name: &str, show: fn(&Self, &mut Canvas, Vec2)| {
            let area = Rect { min: GAP + cell * (CARD_SIZE + GAP), size: CARD_SIZE };
            canvas.rect(area, CARD);
            show(self, canvas, area.center().floor());
            canvas.text(name, area.feet() - vec2(0.0, 30.0), &style);
        };
        card(canvas, vec2(0.0, 0.0), "Palettes", Self::palettes);
        card(canvas, vec2(1.0, 0.0), "Flash", Self::flash);
        card(canvas, vec2(2.0, 0.0), "Outline", Self::outline);
        card(canvas, vec2(0.0, 1.0), "Shapes", Self::shapes);
        card(canvas, vec2(1.0, 1.0), "Tint, or layer", Self::layer);
        card(canvas, vec2(2.0, 1.0), "Mask", Self::mask);
    }
}
