//! A whole backend on the public API: it shows a game in a terminal, two pixels to a character.
//!
//! Type the name of a key, such as `left` or `right`, and then Enter, to tap it. Ctrl+D ends the game.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use lutin::SoftRenderer;
use lutin::backend::{self, WindowEvent};
use lutin::input::{Button, Event};
use lutin::prelude::*;
use lutin::render::Renderer;
use lutin::window::WindowCommand;

fn main() -> Result<(), Error> {
    run(App::new(|_| Ok(Dot { x: 32.0 })).dev_tools())
}

fn run<G: Game>(app: App<G>) -> Result<(), Error> {
    backend::launch(app, |mut runner| {
        let mut window = Terminal::open(runner.window())?;
        let start = Instant::now();
        loop {
            for event in window.events() {
                runner.event(event);
            }
            let requests = runner.frame(start.elapsed(), window.size, &mut window.renderer)?;
            if requests.quit {
                return Ok(());
            }
            window.show()?;
            for command in &requests.window {
                window.obey(command)?;
            }
            std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
        }
    })
}

struct Terminal {
    size: UVec2,
    /// A backend with a GPU implements `Renderer` itself.
    renderer: SoftRenderer,
    events: Receiver<WindowEvent>,
    /// The last picture, so that a still one is not printed again.
    shown: Option<Image>,
}

impl Terminal {
    fn open(config: &backend::WindowConfig) -> Result<Self, Error> {
        let terminal =
            Self { size: config.size, renderer: SoftRenderer::new(), events: listen(), shown: None };
        terminal.obey(&WindowCommand::Title(config.title.clone()))?;
        Ok(terminal)
    }

    fn events(&self) -> impl Iterator<Item = WindowEvent> {
        self.events.try_iter()
    }

    /// A terminal has a title. A backend passes over the commands that its platform cannot do.
    fn obey(&self, command: &WindowCommand) -> Result<(), Error> {
        match command {
            WindowCommand::Title(title) => print(&format!("\x1b]0;{title}\x07")),
            _ => Ok(()),
        }
    }

    fn show(&mut self) -> Result<(), Error> {
        let renderer: &mut dyn Renderer = &mut self.renderer;
        let picture = renderer.read_image()?;
        if self.shown.as_ref() != Some(&picture) {
            print(&as_characters(&picture))?;
            self.shown = Some(picture);
        }
        Ok(())
    }
}

/// Reads the names of keys on a thread of its own, as reading a line blocks.
fn listen() -> Receiver<WindowEvent> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            match line.trim().parse::<Button>() {
                Ok(button) => {
                    sender.send(WindowEvent::Input(Event::Press(button)))?;
                    sender.send(WindowEvent::Input(Event::Release(button)))?;
                }
                Err(error) => backend::print_warning(&error.to_string()),
            }
        }
        sender.send(WindowEvent::Close)
    });
    receiver
}

/// Clears the terminal. Each character then has its upper pixel as its colour, and its lower one as its background.
fn as_characters(picture: &Image) -> String {
    let rgb = |x: u32, y: u32| {
        let Color { r, g, b, .. } = picture.pixel(uvec2(x, y).as_ivec2()).unwrap_or_default();
        format!("{r};{g};{b}")
    };
    let mut text = String::from("\x1b[2J\x1b[H");
    for y in (0..picture.size().y).step_by(2) {
        for x in 0..picture.size().x {
            text += &format!("\x1b[38;2;{};48;2;{}m▀", rgb(x, y), rgb(x, y + 1));
        }
        text += "\x1b[0m\n";
    }
    text
}

fn print(text: &str) -> Result<(), Error> {
    let mut output = io::stdout();
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Error::game)
}

/// A game that is small enough for a terminal.
struct Dot {
    x: f32,
}

impl Game for Dot {
    fn stage(&self) -> Stage {
        Stage::new(64, 32, 30)
    }

    fn update(&mut self, tick: &mut Tick) {
        for (key, step) in [(Key::Left, -4.0), (Key::Right, 4.0)] {
            if tick.input.pressed(key) {
                self.x += step;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(Rect::new(self.x, 14.0, 4.0, 4.0), Color::WHITE);
    }
}
