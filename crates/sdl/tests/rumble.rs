//! Rumble from end to end: a game in the real loop shakes a virtual joystick, which tells what its motors were given.

#![cfg(target_os = "linux")]
#![expect(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};
use std::process::Command;
use std::ptr::null_mut;
use std::sync::Mutex;

use lutin_core::input::Device;
use lutin_core::{Canvas, Tick};
use lutin_runner::{App, Game, Stage};

/// The low and the high motor's strength, each time that they changed.
static FELT: Mutex<Vec<[u16; 2]>> = Mutex::new(Vec::new());

/// `SDL_VirtualJoystickDesc`, which the `sdl2` crate does not know.
#[repr(C)]
struct Description {
    version: u16,
    kind: u16,
    axes: u16,
    buttons: u16,
    /// The hats, the vendor, the product and padding.
    numbers: [u16; 4],
    masks: [u32; 2],
    /// The name, the user's data and two callbacks.
    before_rumble: [*mut c_void; 4],
    rumble: extern "C" fn(*mut c_void, u16, u16) -> c_int,
    after_rumble: [*mut c_void; 3],
}

unsafe extern "C" {
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

extern "C" fn feel(_: *mut c_void, low: u16, high: u16) -> c_int {
    FELT.lock().unwrap().push([low, high]);
    0
}

fn attach_pad_with_motors() {
    type Attach = unsafe extern "C" fn(*const Description) -> c_int;
    let description = Description {
        version: 1,
        kind: sdl2::sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER as u16,
        axes: 6,
        buttons: 15,
        numbers: [0; 4],
        masks: [0; 2],
        before_rumble: [null_mut(); 4],
        rumble: feel,
        after_rumble: [null_mut(); 3],
    };
    // SAFETY: this is the function's documented signature, and null becomes `None`. It is looked up so that the test
    // links with an older SDL too. The game runs on SDL's thread, and SDL copies the description.
    let status = unsafe {
        let address = dlsym(null_mut(), c"SDL_JoystickAttachVirtualEx".as_ptr());
        let attach = std::mem::transmute::<*mut c_void, Option<Attach>>(address);
        attach.expect("SDL 2.24 or later")(&description)
    };
    assert!(status >= 0, "{}", sdl2::get_error());
}

#[derive(Default)]
struct Shaker {
    has_shaken: bool,
}

impl Game for Shaker {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 1 {
            attach_pad_with_motors();
        }
        if tick.input.pad(0).is_some() && !std::mem::replace(&mut self.has_shaken, true) {
            tick.rumble_motors(Device::Pad(0), 1.0, 0.25, 5000);
        }
        if !FELT.lock().unwrap().is_empty() || tick.number() > 600 {
            tick.quit();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(16, 16, 120)
    }
}

#[test]
#[ignore = "needs SDL 2.24 or later"]
fn a_virtual_pad_rumbles_until_the_game_quits() {
    if std::env::var_os("LUTIN_INNER_TEST").is_some() {
        lutin_sdl::run(App::new(|_| Ok(Shaker::default()))).unwrap();
        return assert_eq!(*FELT.lock().unwrap(), [[65535, 16384], [0, 0]]);
    }
    // The video driver is chosen by the environment, so the test runs again in another process.
    let output = Command::new(std::env::current_exe().unwrap())
        .arg("--ignored")
        .env("LUTIN_INNER_TEST", "1")
        .env("SDL_VIDEODRIVER", "dummy")
        // Real pads would take the first numbers; virtual ones have no maker's id.
        .env("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
}
