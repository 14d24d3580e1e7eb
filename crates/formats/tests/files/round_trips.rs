//! A value that is written and read back in the middle of play goes on to the same states and the same pixels.

use lutin_core::effects::{Palette, Transition};
use lutin_core::input::{Event, Players};
use lutin_core::internal::shelf::Shelf;
use lutin_core::text::{Markup, Tags};
use lutin_core::ui::{Dialogue, Form, Speech};
use lutin_core::*;
use lutin_formats::Assets;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{B, G, R};

fn reading<T>(assets: &Assets, read: impl FnOnce() -> T) -> T {
    let assets = assets.clone();
    Shelf::new(move |recipe| assets.follow_recipe(recipe)).lend(read)
}

pub fn from_json<T: DeserializeOwned>(form: &Value, assets: &Assets) -> Result<T, String> {
    reading(assets, || T::deserialize(form)).map_err(|error| error.to_string())
}

pub fn through_json<T: Serialize + DeserializeOwned>(value: &T, assets: &Assets) -> T {
    let text = serde_json::to_string(value).unwrap();
    reading(assets, || serde_json::from_str(&text)).unwrap()
}

pub fn through_binary<T: Serialize + DeserializeOwned>(value: &T, assets: &Assets) -> T {
    let bytes = rmp_serde::to_vec_named(value).unwrap();
    reading(assets, || rmp_serde::from_slice(&bytes)).unwrap()
}

fn assets() -> Assets {
    Assets::folder("../../assets")
}

trait Scene: Clone + Serialize + DeserializeOwned {
    fn update(&mut self, tick: &mut Tick);
    fn draw(&self, canvas: &mut Canvas);
}

/// Plays a scene twice, once with a round trip after every tick, and taps a key on every fifth.
fn assert_plays_the_same<S: Scene>(mut kept: S, keys: &[Key], round_trip: fn(&S, &Assets) -> S) -> S {
    let mut reborn = kept.clone();
    let mut input = Input::default();
    let picture = |scene: &S, number| {
        let mut list = render::DrawList::default();
        list.begin(uvec2(200, 120), Color::BLACK);
        list.record(render::Moment::new(number, number * 16).between(0.5), |canvas| scene.draw(canvas));
        let (mut painter, mut renderer) = (render::Painter::default(), lutin_soft::SoftRenderer::default());
        painter.paint(&list, &mut renderer).unwrap();
        (&mut renderer as &mut dyn render::Renderer).read_image().unwrap()
    };
    for number in 1..=5 * keys.len() as u64 {
        let key = keys[(number as usize - 1) / 5].into();
        let events = match number % 5 {
            1 => vec![Event::Press(key), Event::Text('x')],
            2 => vec![Event::Release(key)],
            _ => vec![],
        };
        input.advance(&events);
        let outcomes = [&mut kept, &mut reborn].map(|scene| {
            let mut tick = Tick::new(number, 60, &input);
            scene.update(&mut tick);
            format!("{:?}", tick.finish())
        });
        reborn = round_trip(&reborn, &assets());
        assert_eq!(outcomes[0], outcomes[1], "tick {number}");
        assert_eq!(
            serde_json::to_string(&reborn).unwrap(),
            serde_json::to_string(&kept).unwrap(),
            "tick {number}"
        );
        assert!(picture(&reborn, number) == picture(&kept, number), "the picture of tick {number}");
    }
    reborn
}

#[derive(Clone, Serialize, Deserialize)]
enum Page {
    Menu(Menu),
    Options(Box<Form>, f32, String),
    Talk(Box<Dialogue>),
}

#[derive(Clone, Serialize, Deserialize)]
struct Pages {
    screens: Screens<Page>,
    style: TextStyle,
    panel: Panel,
    tags: Tags,
    hero: Sprite,
    sparks: Emitter,
}

impl Pages {
    fn new() -> Self {
        let dot = Image::from_fn(4, 4, |at| [R, G, B][(at.x + at.y) as usize % 3]);
        let own_font = Font::new(9, [('§', Glyph::new(dot.clone().into(), IVec2::ONE, 6))]).with_baseline(5);
        let serif = assets().font("effects/vollkorn.ttf", 12.0).unwrap().with_kerning([('e', 'a', 3)]);
        let style = TextStyle::new().font(&Font::default().with_fallback(&own_font)).shadow(B);
        let mut hero = Sprite::new(&assets().sheet("platformer/player.json").unwrap()).playing("walk");
        hero.palette = Some(Palette::new([(Color::WHITE, R)]));
        Self {
            screens: Screens::new(Page::Menu(Menu::new(["Stay", "Go"], vec2(100.0, 10.0), style.clone()))),
            panel: Panel::new(&assets().image("platformer/panel.png").unwrap(), IRect::new(4, 4, 4, 4)),
            tags: Tags::new().font("serif", &serif).icon("dot", dot.clone()),
            sparks: Emitter::new(
                &Sheet::from_grid(&dot, Grid::new(2, 2)).unwrap().keyed(ColorKey::TopLeft),
                1,
            ),
            style,
            hero,
        }
    }
}

impl Scene for Pages {
    fn update(&mut self, tick: &mut Tick) {
        self.hero.advance(tick);
        self.sparks.emit(vec2(170.0, 30.0), 1);
        self.sparks.advance(tick);
        let area = Rect::new(4.0, 60.0, 190.0, 56.0);
        self.screens.update(tick, |page, tick| match page {
            Page::Menu(menu) if menu.selected == 1 => {
                let form = Box::new(Form::new(area, self.style.clone()).panel(&self.panel));
                Go::Transition(Page::Options(form, 0.5, String::new()), Transition::wipe(Facing::Left), 6)
            }
            Page::Menu(menu) => {
                menu.update(tick.input);
                Go::Stay
            }
            Page::Options(form, volume, name) => {
                let mut is_done = false;
                form.update(tick, |rows, _| {
                    rows.slider("Volume", volume, 0.0..=1.0, 10);
                    rows.text("Name", name, 8);
                    is_done = rows.button("Done");
                });
                if !is_done {
                    return Go::Stay;
                }
                let words =
                    self.tags.parse("[font=serif]Tea[/], [wave]{name}[/]? § [icon=dot] [key=e]").unwrap();
                let speech =
                    Speech::new(words.with("name", &name)).portrait(self.hero.frame().unwrap().clone());
                let mut dialogue = Dialogue::new(area, self.style.clone()).panel(&self.panel);
                dialogue.say(speech.speaker("Wren").choices(["Yes", "No"].map(Markup::plain)));
                Go::Fade(Page::Talk(Box::new(dialogue)), 2)
            }
            Page::Talk(dialogue) => {
                if dialogue.update(tick).is_some() {
                    tick.quit();
                }
                Go::Stay
            }
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.screens.draw(canvas, |page, canvas| match page {
            Page::Menu(menu) => canvas.menu(menu),
            Page::Options(form, ..) => canvas.form(form),
            Page::Talk(dialogue) => canvas.dialogue(dialogue),
        });
        canvas.sprite(&self.hero, vec2(4.0, 4.0));
        canvas.particles(&self.sparks);
    }
}

#[test]
fn menus_text_and_sprites_go_on_the_same_in_both_kinds_of_format() {
    use Key::{Down, Enter, F1, Right};
    let keys =
        [Down, F1, Right, Down, Enter, F1, Enter, Down, Enter, F1, F1, F1, Enter, Down, Enter, Enter, Enter];
    for round_trip in [through_json, through_binary] {
        let end = assert_plays_the_same(Pages::new(), &keys, round_trip);
        assert!(matches!(end.screens.top(), Page::Talk(dialogue) if !dialogue.is_open()));
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Slowed {
    pace: Pace,
    camera: Camera,
    players: Players,
    body: Body,
    presses: u32,
}

impl Scene for Slowed {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 3 {
            self.camera.shake(6.0, 30, tick);
        }
        self.camera.zoom_to(1.0 + tick.number() as f32 / 8.0, tick);
        self.players.update(tick);
        let joined_presses =
            self.players.iter().filter(|player| player.input(tick.input).pressed(Key::Enter));
        self.presses += joined_presses.count() as u32;
        self.pace.run(tick, |tick| {
            self.presses += u32::from(tick.input.pressed(Key::A));
            tick.take_text(Rect::new(0.0, 0.0, 9.0, 9.0));
            self.body.advance(tick);
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut canvas = canvas.paced(&self.pace);
        canvas.through(&self.camera).circle(self.body.position, 9.0, R);
    }
}

#[test]
fn a_binary_format_keeps_shakes_glides_and_presses_that_wait() {
    let mut pace = Pace::new();
    pace.set_speed(0.3);
    let mut body = Body::new(Rect::new(90.0, 55.0, 2.0, 2.0));
    body.velocity.x = 3.0;
    let scene =
        Slowed { pace, camera: Camera::new(uvec2(200, 120)), players: Players::new(2), body, presses: 0 };
    let end = assert_plays_the_same(scene, &[Key::Enter, Key::A, Key::A, Key::A], through_binary);
    assert_eq!((end.players.iter().count(), end.presses), (1, 3));
}

#[test]
fn clones_of_a_sheet_share_it_again_in_a_binary_format() {
    let sheet = Sheet::new([Image::filled(8, 8, R)]);
    let [first, second] = through_binary(&[sheet.clone(), sheet], &assets());
    assert!(std::ptr::eq(first.frames(), second.frames()));
}

#[test]
fn input_is_read_back_as_it_was() {
    let mut input = Input::default();
    input.advance(&[
        Event::Press(Key::Space.into()),
        Event::Tilt(2, input::PadAxis::LeftX, -30_000),
        Event::Touch(1, ivec2(3, 4)),
        Event::OnScreen(PadButton::South.into(), 20_000),
        Event::Text('é'),
        Event::MouseMotion(ivec2(5, -7)),
    ]);
    assert_eq!(format!("{:?}", through_json(&input, &assets())), format!("{input:?}"));
    assert_eq!(format!("{:?}", through_binary(&input, &assets())), format!("{input:?}"));
}
