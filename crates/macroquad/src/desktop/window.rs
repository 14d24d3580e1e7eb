//! Opening and changing the window.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lutin_core::render::Pixel;
use lutin_core::window::WindowCommand;
use lutin_core::{IRect, Image, UVec2};
use lutin_runner::Error;
use lutin_runner::backend::WindowConfig;
use macroquad::miniquad::conf;

use super::mouse::Mouse;
use super::platform::Platform;

/// Runs `game` in a window. macroquad reports a missing display by a panic, which this turns into an error.
pub(crate) fn open(
    config: &WindowConfig,
    game: impl Future<Output = Result<(), Error>> + 'static,
) -> Result<(), Error> {
    static WAS_OPENED: AtomicBool = AtomicBool::new(false);
    if WAS_OPENED.swap(true, Ordering::Relaxed) {
        return Err(Error::Usage("macroquad can open only one window in a process".into()));
    }
    // Set until the game's first frame. A panic before that is macroquad's, and one after it the game's.
    let is_opening = Arc::new(AtomicBool::new(true));
    silence_panics_while(is_opening.clone());

    // macroquad's main function returns nothing, so the game's result is left here.
    let game_result = Rc::new(Cell::new(Ok(())));
    let main = {
        let is_opening = is_opening.clone();
        let game_result = game_result.clone();
        async move {
            is_opening.store(false, Ordering::Relaxed);
            let result = game.await;
            exit_on_macos_if_failed(&result);
            game_result.set(result);
        }
    };
    let run = AssertUnwindSafe(|| macroquad::Window::from_config(settings(config), main));
    let outcome = panic::catch_unwind(run);
    let never_opened = is_opening.swap(false, Ordering::Relaxed);
    match outcome {
        Ok(()) => game_result.replace(Ok(())),
        Err(panic) if never_opened => Err(Error::NoDisplay(cause_of(panic.as_ref()).into())),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// Keeps this thread's panics from being printed for as long as the flag is set.
fn silence_panics_while(flag: Arc<AtomicBool>) {
    let this_thread = std::thread::current().id();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_silenced = flag.load(Ordering::Relaxed) && std::thread::current().id() == this_thread;
        if !is_silenced {
            usual_hook(panic);
        }
    }));
}

/// On macOS `from_config` never returns, so nobody else can report the error.
fn exit_on_macos_if_failed(result: &Result<(), Error>) {
    if cfg!(target_os = "macos")
        && let Err(error) = result
    {
        eprintln!("Error: {error}");
        std::process::exit(1);
    }
}

/// The first line of the message with which macroquad failed to open a window.
fn cause_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    let message = formatted.or(literal).unwrap_or_default();
    message.lines().next().unwrap_or("OpenGL did not start")
}

fn settings(config: &WindowConfig) -> conf::Conf {
    conf::Conf {
        window_title: config.title.clone(),
        window_width: config.size.x as i32,
        window_height: config.size.y as i32,
        fullscreen: config.fullscreen,
        // For a Retina surface. On Windows it would round sizes down by a pixel, so `prepare_process` sees to that.
        high_dpi: cfg!(target_os = "macos"),
        icon: config.icon.as_ref().map(|icon| conf::Icon {
            small: resized(icon),
            medium: resized(icon),
            big: resized(icon),
        }),
        platform: conf::Platform { swap_interval: Some(config.vsync.into()), ..Default::default() },
        ..Default::default()
    }
}

/// An image as the square of `BYTES` bytes that miniquad wants.
fn resized<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / size_of::<Pixel>()).isqrt() as i32;
    let square = IRect::from_size(UVec2::splat(side as u32));
    let mut bytes = [0; BYTES];
    for (at, pixel) in square.points().zip(bytes.chunks_exact_mut(size_of::<Pixel>())) {
        // The image's pixel under the centre of this one: (at + ½) × size ÷ side.
        let nearest = (at * 2 + 1) * image.size().as_ivec2() / (side * 2);
        let color = image.pixel(nearest).unwrap_or_default();
        pixel.copy_from_slice(&[color.r, color.g, color.b, color.a]);
    }
    bytes
}

/// Does what a frame asked of the window. Any of it may be refused, and the game goes on all the same.
pub(super) fn apply(platform: &mut impl Platform, mouse: &mut Mouse, commands: &[WindowCommand]) {
    for command in commands {
        match command {
            WindowCommand::Fullscreen(is_on) => platform.set_fullscreen(*is_on),
            WindowCommand::Size(size) => platform.set_size(*size),
            WindowCommand::Title(title) => platform.set_title(title),
            WindowCommand::Icon(icon) => platform.set_icon(&resized(icon)),
            WindowCommand::Vsync(is_on) => platform.set_vsync(*is_on),
            WindowCommand::Cursor(cursor) => mouse.set_cursor(*cursor),
            WindowCommand::CursorMode(mode) => mouse.set_mode(*mode, platform),
            _ => {}
        }
    }
}
