//! The screens around the adventure: title, name, options, pause and ending.

use lutin::prelude::*;

use crate::settings::{Action, Settings};
use crate::words::LANGUAGES;
use crate::{Cave, Kit, Next, Progress, STAGE, Screen};

const FADE_TICKS: u32 = 20;
const IRIS_TICKS: u32 = 70;
const LONGEST_NAME: usize = 10;

fn form(area: Rect, kit: &Kit) -> Form {
    Form::new(area, TextStyle::new()).panel(&kit.art.panel)
}

pub fn title(kit: &Kit) -> Screen {
    Screen::Title(form(Rect::new(88.0, 75.0, 144.0, 102.0), kit))
}

pub fn pause(kit: &Kit) -> Screen {
    Screen::Pause(form(Rect::new(90.0, 40.0, 140.0, 100.0), kit))
}

fn options(kit: &Kit) -> Screen {
    Screen::Options(form(Rect::new(40.0, 4.0, 240.0, 172.0), kit))
}

fn naming(kit: &Kit) -> Screen {
    let mut form = form(Rect::new(70.0, 88.0, 180.0, 88.0), kit);
    form.activate(0);
    Screen::Naming(form, String::new())
}

/// Says what a new game does to the saved ones.
fn asking(current: &Progress, kit: &Kit) -> Screen {
    let mut question = kit.words().label("set-aside").replace("{name}", &current.name);
    if let Some(other) = kit.slots.other() {
        question += &format!("\n{}", kit.words().label("replaced").replace("{name}", &other.name));
    }
    Screen::Asking(form(Rect::new(88.0, 120.0, 144.0, 56.0), kit), question)
}

fn begin(progress: Progress, kit: &Kit) -> Next {
    let cave = Cave::new(progress, kit)?;
    let iris = Transition::iris(STAGE.size.as_vec2() / 2.0, cave.hero_on_canvas());
    Ok(Go::Transition(Screen::Cave(cave.into()), iris, IRIS_TICKS))
}

fn click(response: Option<Response>, kit: &Kit, tick: &mut Tick) {
    if response.is_some() {
        kit.play("select", tick);
    }
}

pub fn update_title(form: &mut Form, kit: &mut Kit, tick: &mut Tick) -> Next {
    kit.play_music("home", tick);
    kit.slots.look_again();
    let current = kit.slots.current();
    let other = kit.slots.other();
    let words = kit.words();
    let mut go = Ok(Go::Stay);
    let mut switches = false;
    let response = form.update(tick, |rows, tick| {
        if rows.enabled(current.is_some()).button(words.label("continue")) {
            go = begin(current.clone().unwrap_or_default(), kit);
        }
        if let Some(other) = &other
            && rows.button(&words.label("other").replace("{name}", &other.name))
        {
            switches = true;
            go = begin(other.clone(), kit);
        }
        if rows.button(words.label("new")) {
            go =
                Ok(Go::Fade(current.as_ref().map_or_else(|| naming(kit), |current| asking(current, kit)), 0));
        }
        if rows.button(words.label("options")) {
            go = Ok(Go::Push(options(kit)));
        }
        if rows.button(words.label("quit")) {
            tick.quit();
        }
    });
    if switches {
        kit.slots.switch();
    }
    click(response, kit, tick);
    go
}

pub fn update_asking(form: &mut Form, kit: &Kit, tick: &mut Tick) -> Go<Screen> {
    let mut go = Go::Stay;
    let response = form.update(tick, |rows, _| {
        if rows.button(kit.words().label("back")) {
            go = Go::Fade(title(kit), 0);
        }
        if rows.button(kit.words().label("new")) {
            go = Go::Fade(naming(kit), 0);
        }
    });
    click(response, kit, tick);
    if response == Some(Response::Back) { Go::Fade(title(kit), 0) } else { go }
}

pub fn draw_asking(form: &Form, question: &str, kit: &Kit, canvas: &mut Canvas) {
    canvas.image(&kit.art.title, Vec2::ZERO);
    let style = TextStyle::new().align(Align::Center).wrap(300.0);
    let size = style.measure(question);
    let area = Rect::standing(vec2(160.0, 112.0), size);
    canvas.panel(&kit.art.panel, area.grown(Vec2::splat(8.0)));
    canvas.text(question, vec2(160.0, area.min.y), &style);
    canvas.form(form);
}

pub fn update_naming(form: &mut Form, name: &mut String, kit: &mut Kit, tick: &mut Tick) -> Next {
    let words = kit.words();
    let mut begins = false;
    let response = form.update(tick, |rows, _| {
        let is_typed = rows.text(words.label("name"), name, LONGEST_NAME);
        begins = rows.button(words.label("begin")) || is_typed;
    });
    click(response, kit, tick);
    if begins {
        let progress = Progress::new(if name.trim().is_empty() { "Pip" } else { name.trim() });
        kit.slots.start_anew(&progress);
        return begin(progress, kit);
    }
    Ok(if response == Some(Response::Back) { Go::Fade(title(kit), 0) } else { Go::Stay })
}

pub fn update_options(form: &mut Form, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let mut settings = Settings { is_fullscreen: tick.input.is_fullscreen(), ..kit.settings.clone() };
    let words = kit.words();
    let mut is_done = false;
    form.set_prompt(words.label("press"));
    let response = form.update(tick, |rows, _| {
        rows.choice(words.label("language"), &mut settings.language, &LANGUAGES);
        rows.slider(words.label("music"), &mut settings.music, 0.0..=1.0, 10);
        rows.slider(words.label("effects"), &mut settings.effects, 0.0..=1.0, 10);
        rows.toggle(words.label("fullscreen"), &mut settings.is_fullscreen);
        rows.binding(words.label("dig"), &mut settings.actions, Action::Dig);
        rows.binding(words.label("left"), &mut settings.actions, Action::Left);
        rows.binding(words.label("right"), &mut settings.actions, Action::Right);
        rows.binding(words.label("up"), &mut settings.actions, Action::Up);
        rows.binding(words.label("down"), &mut settings.actions, Action::Down);
        rows.reset_bindings(words.label("reset"), &mut settings.actions, &Settings::default().actions);
        is_done = rows.button(words.label("back"));
    });
    if response == Some(Response::Changed) {
        settings.apply(tick);
        kit.saves.save(Settings::SAVE, &settings);
        kit.settings = settings;
        kit.name_controls();
    }
    click(response, kit, tick);
    if is_done || response == Some(Response::Back) { Go::Pop } else { Go::Stay }
}

pub fn update_pause(form: &mut Form, kit: &Kit, tick: &mut Tick) -> Go<Screen> {
    let words = kit.words();
    let mut go = Go::Stay;
    let response = form.update(tick, |rows, _| {
        rows.heading(words.label("paused"));
        if rows.button(words.label("resume")) {
            go = Go::Pop;
        }
        if rows.button(words.label("options")) {
            go = Go::Push(options(kit));
        }
        if rows.button(words.label("leave")) {
            go = Go::Fade(title(kit), FADE_TICKS);
        }
    });
    click(response, kit, tick);
    let is_back = response == Some(Response::Back) || kit.settings.actions.pressed(tick.input, Action::Pause);
    if is_back { Go::Pop } else { go }
}

/// `wait` keeps a late press from skipping it.
pub fn update_ending(wait: &mut Timer, kit: &Kit, tick: &mut Tick) -> Go<Screen> {
    wait.advance();
    let leaves = !wait.is_running() && !tick.input.all_pressed().is_empty();
    if leaves { Go::Fade(title(kit), FADE_TICKS) } else { Go::Stay }
}

pub fn draw_ending(progress: &Progress, kit: &Kit, canvas: &mut Canvas) {
    canvas.image(&kit.art.ending, Vec2::ZERO);
    let words = Tags::new().parse(kit.words().label("ending")).unwrap_or_default();
    let words =
        words.with("name", &progress.name).with("gems", progress.bag.gems).with("all", Progress::GEMS_IN_ALL);
    canvas.markup(&words, vec2(160.0, 136.0), &TextStyle::new().align(Align::Center).outline(Color::BLACK));
}
