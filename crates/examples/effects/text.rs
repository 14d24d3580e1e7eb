//! Markup, sharp text, a Japanese fallback font and a dialogue box, which talks by itself until a button is pressed.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 360, 60).with_detail(2);
const BOX: Rect = Rect::new(24.0, 240.0, 592.0, 100.0);
/// How long a finished page stays while nobody plays.
const READING_TICKS: u32 = 150;
const COINS: u32 = 120;
/// A player may type anything. It stays text.
const PLAYER: &str = "[Pip]";

const TITLE: &str = "[wave]The Lantern Way[/wave]";
const PURSE: &str = "[icon=heart] 3   [icon=coin] [color=yellow]{coins}[/color]";
const HINT: &str = "[font=pixel][key=enter][pad=south][key=mouse-left] next  \
    [key=up][key=down] choose  [key=escape] skip[/font]";
const VERSE: &str = "月夜の森で、小さな灯りが道を照らす。「おかえり、[color=yellow]旅人[/color]さん。」";
const WELCOME: &str = "Welcome, [color=cyan]{player}[/color]! The [shake][color=red]bats[/color][/shake] \
    are out tonight. Will you take a [wave][color=yellow]lantern[/color][/wave]? We call it 灯り, \
    and it is yours for [icon=coin] 5.";
const THANKS: &str = "[wave]ありがとう![/wave] Hold [key=lshift] or [pad=rtrigger] to raise it. \
    Keep to the path, past the [color=purple]tall mushrooms[/color] and over the marsh. Whatever calls to you \
    from among the trees, and however [shake]sweetly[/shake] it calls, do not answer. \
    And come back for tea!";
const WARNING: &str = "Then mind the [shake][color=red]teeth[/color][/shake].";

pub struct Text {
    scenery: [Image; 3],
    style: TextStyle,
    title: Markup,
    purse: Markup,
    hint: Markup,
    verse: Markup,
    lanterns: u32,
    dialogue: Dialogue,
    question: Speech,
    /// What follows each choice.
    answers: [Speech; 2],
    /// `None` once somebody plays.
    reading: Option<Timer>,
}

impl Text {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let assets = &setup.assets;
        let japanese = assets.font("effects/noto-serif-jp.otf", 14.0)?;
        let font = assets.font("effects/vollkorn.ttf", 16.0)?.with_fallback(&japanese);
        let style = TextStyle::new().font(&font).sharp().color(Color::hex(0xfff4e0));
        let tags = Tags::new()
            .font("pixel", &Font::default())
            .icon("heart", assets.image("platformer/heart.png")?)
            .icon("coin", assets.image("platformer/coin.png")?.crop(IRect::new(1, 1, 22, 22)));

        let panel = Panel::new(&assets.image("platformer/panel.png")?, IRect::new(16, 16, 16, 16));
        let player = assets.image("platformer/player.png")?;
        let face = Image::from_fn(68, 70, |at| player.pixel(at / 2).unwrap_or_default());
        let wren = |words: Markup| Speech::new(words).speaker("Wren").portrait(face.clone());
        let choices = [tags.parse("Yes, please")?, tags.parse("I like the dark")?];
        let scenery = |name| assets.image(&format!("platformer/night_{name}.png"));
        Ok(Self {
            scenery: [scenery("sky")?, scenery("hills")?, scenery("forest")?],
            title: tags.parse(TITLE)?,
            purse: tags.parse(PURSE)?.with("coins", COINS),
            hint: tags.parse(HINT)?,
            verse: tags.parse(VERSE)?,
            lanterns: 0,
            dialogue: Dialogue::new(BOX, style.clone()).panel(&panel),
            question: wren(tags.parse(WELCOME)?.with("player", PLAYER)).choices(choices),
            answers: [wren(tags.parse(THANKS)?), wren(tags.parse(WARNING)?)],
            reading: Some(Timer::every(READING_TICKS)),
            style,
        })
    }

    fn talk_unprompted(&mut self, tick: &Tick) -> Option<Reply> {
        if !tick.input.all_pressed().is_empty() {
            self.reading = None;
        }
        let has_been_read = !self.dialogue.is_typing() && self.reading.as_mut()?.advance();
        if has_been_read { self.dialogue.advance() } else { None }
    }
}

impl Game for Text {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        if !self.dialogue.is_open() {
            self.dialogue.say(self.question.clone());
        }
        let reply = self.dialogue.update(tick).or_else(|| self.talk_unprompted(tick));
        if let Some(Reply::Chose(choice)) = reply {
            self.dialogue.say(self.answers[choice].clone());
            self.lanterns += u32::from(choice == 0);
            self.purse.set("coins", COINS.saturating_sub(5 * self.lanterns));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (picture, top) in self.scenery.iter().zip([0.0, 100.0, 150.0]) {
            canvas.image(picture, vec2(-205.0, top));
        }
        let ink = Color::hex(0x1b1233);
        let outlined = self.style.clone().outline(ink);
        let title = outlined.clone().scale(3).shadow(ink).color(Color::hex(0xfdd95e)).align(Align::Center);
        canvas.markup(&self.title, vec2(380.0, 14.0), &title);
        canvas.markup(&self.purse, vec2(12.0, 8.0), &outlined);
        canvas.markup(&self.verse, vec2(380.0, 82.0), &outlined.clone().wrap(255.0).align(Align::Center));
        canvas.markup(&self.hint, vec2(26.0, 338.0), &outlined);
        canvas.dialogue(&self.dialogue);
    }
}
