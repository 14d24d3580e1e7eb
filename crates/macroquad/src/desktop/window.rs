//! Opening and changing the window.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lutin_core::{Image, ivec2};
use lutin_runner::Error;
use lutin_runner::backend::{Requests, WindowConfig};
use macroquad::miniquad::{self, conf};

/// Runs `game` in a window. macroquad reports a missing display by a panic, which this turns into an error.
pub(crate) fn open(
    config: &WindowConfig,
    game: impl Future<Output = Result<(), Error>> + 'static,
) -> Result<(), Error> {
    static WAS_OPENED: AtomicBool = AtomicBool::new(false);
    if WAS_OPENED.swap(true, Ordering::Relaxed) {
        return Err(Error::Usage("macroquad can open only one window in a process".into()));
    }
    let (is_opening, opener) = (Arc::new(AtomicBool::new(true)), std::thread::current().id());
    let (usual_hook, is_quiet) = (panic::take_hook(), is_opening.clone());
    panic::set_hook(Box::new(move |panic| {
        if !is_quiet.load(Ordering::Relaxed) || std::thread::current().id() != opener {
            usual_hook(panic);
        }
    }));

    let (result, opening) = (Rc::new(Cell::new(Ok(()))), is_opening.clone());
    let slot = result.clone();
    let main = async move {
        opening.store(false, Ordering::Relaxed);
        let outcome = game.await;
        // There `from_config` never returns, so nobody else can report it.
        if let (true, Err(error)) = (cfg!(target_os = "macos"), &outcome) {
            eprintln!("Error: {error}");
            std::process::exit(1);
        }
        slot.set(outcome);
    };
    let ran =
        panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(settings(config), main)));
    match (ran, is_opening.swap(false, Ordering::Relaxed)) {
        (Ok(()), _) => result.replace(Ok(())),
        (Err(panic), false) => panic::resume_unwind(panic),
        (Err(panic), true) => {
            let cause =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(Error::NoDisplay(
                cause.and_then(|cause| cause.lines().next()).unwrap_or("OpenGL did not start").into(),
            ))
        }
    }
}

fn settings(config: &WindowConfig) -> conf::Conf {
    conf::Conf {
        window_title: config.title.clone(),
        window_width: config.size.x as i32,
        window_height: config.size.y as i32,
        fullscreen: config.fullscreen,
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
    let side = (BYTES / 4).isqrt() as i32;
    std::array::from_fn(|byte| {
        let at = ivec2(byte as i32 / 4 % side, byte as i32 / 4 / side);
        let color = image.pixel((at * 2 + 1) * image.size().as_ivec2() / (side * 2)).unwrap_or_default();
        [color.r, color.g, color.b, color.a][byte % 4]
    })
}

pub(crate) fn obey(requests: &Requests) {
    if let Some(fullscreen) = requests.fullscreen {
        miniquad::window::set_fullscreen(fullscreen);
    }
    if let Some(size) = requests.resize {
        miniquad::window::set_window_size(size.x, size.y);
    }
}
