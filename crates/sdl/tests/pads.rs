//! Pads from end to end: a game in the real loop works SDL's virtual joysticks, and waits to see it in its input.

#![expect(unsafe_code)]

use std::collections::VecDeque;
use std::process::Command;

use lutin_core::input::{Button, PadAxis};
use lutin_core::{Canvas, Input, PadButton, Tick, Vec2};
use lutin_runner::{App, Game, Stage};
use sdl2::sys;

/// What a player does. Devices are counted in the order in which those that are there were attached.
#[derive(Clone, Copy, Debug)]
enum Act {
    Attach,
    Detach(i32),
    Button(i32, i32, bool),
    Axis(i32, i32, i16),
}

impl Act {
    fn perform(self) {
        // SAFETY: the game runs on SDL's thread while SDL is up. SDL checks each index and each joystick, which is
        // null or one that the backend holds open.
        let status = unsafe {
            let device = |nth: i32| {
                let is_virtual = |index: &i32| sys::SDL_JoystickIsVirtual(*index) == sys::SDL_bool::SDL_TRUE;
                (0..sys::SDL_NumJoysticks()).filter(is_virtual).nth(nth as usize).unwrap()
            };
            let stick =
                |nth| sys::SDL_JoystickFromInstanceID(sys::SDL_JoystickGetDeviceInstanceID(device(nth)));
            let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
            match self {
                Self::Attach => sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0),
                Self::Detach(nth) => sys::SDL_JoystickDetachVirtual(device(nth)),
                Self::Button(nth, button, down) => {
                    sys::SDL_JoystickSetVirtualButton(stick(nth), button, down.into())
                }
                Self::Axis(nth, axis, value) => sys::SDL_JoystickSetVirtualAxis(stick(nth), axis, value),
            }
        };
        assert!(status >= 0, "{self:?}: {}", sdl2::get_error());
    }
}

type Check = Box<dyn Fn(&Input) -> bool>;

#[derive(Default)]
struct Script {
    steps: VecDeque<(Act, Check)>,
    waited: u32,
}

impl Script {
    fn step(&mut self, act: Act, check: impl Fn(&Input) -> bool + 'static) {
        self.steps.push_back((act, Box::new(check)));
    }
}

impl Game for Script {
    fn update(&mut self, tick: &mut Tick) {
        let Some((act, check)) = self.steps.front() else {
            println!("the script is over");
            return tick.quit();
        };
        self.waited += 1;
        if self.waited == 1 {
            assert!(!check(tick.input), "{act:?} has nothing to change: {:?}", tick.input);
            act.perform();
        } else if check(tick.input) {
            self.steps.pop_front();
            self.waited = 0;
        } else {
            assert!(self.waited < 300, "{act:?} did not arrive: {:?}", tick.input);
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(16, 16, 120)
    }
}

fn plugged(input: &Input) -> Vec<u8> {
    (0..4).filter(|&number| input.pad(number).is_some()).collect()
}

fn holds_only(input: &Input, number: u8, button: PadButton) -> bool {
    input.all_held() == [Button::Pad(number, button)]
}

fn script() -> Script {
    let mut script = Script::default();
    script.step(Act::Attach, |input| plugged(input) == [0] && input.all_held().is_empty());

    // In SDL's order, where 5 is the guide button.
    let names = "south east west north back - start lthumb rthumb lshoulder rshoulder up down left right";
    for (index, name) in (0..).zip(names.split(' ')).filter(|&(_, name)| name != "-") {
        let button: PadButton = name.parse().unwrap();
        script.step(Act::Button(0, index, true), move |input| {
            input.pressed(button) && holds_only(input, 0, button)
        });
        script.step(Act::Button(0, index, false), move |input| input.released(button));
    }

    script.step(Act::Axis(0, 0, 5000), |input| {
        let pad = input.pad(0).unwrap();
        pad.raw(PadAxis::LeftX) == 5000.0 / 32767.0
            && pad.left_stick() == Vec2::ZERO
            && input.all_held().is_empty()
    });
    let sticks = |input: &Input| input.pad(0).map(|pad| [pad.left_stick(), pad.right_stick()]).unwrap();
    for (axis, value, button, expected) in [
        (0, i16::MIN, Some(PadButton::StickLeft), [Vec2::NEG_X, Vec2::ZERO]),
        (1, i16::MAX, Some(PadButton::StickDown), [Vec2::Y, Vec2::ZERO]),
        (2, i16::MAX, None, [Vec2::ZERO, Vec2::X]),
        (3, i16::MIN, None, [Vec2::ZERO, Vec2::NEG_Y]),
    ] {
        let held = Vec::from_iter(button.map(Button::from));
        script.step(Act::Axis(0, axis, value), move |input| {
            sticks(input) == expected && input.all_held() == held
        });
        script.step(Act::Axis(0, axis, 0), move |input| sticks(input) == [Vec2::ZERO; 2]);
    }

    // A joystick's trigger runs over the whole range, so 0 is half way.
    for (axis, trigger) in [(4, PadButton::LeftTrigger), (5, PadButton::RightTrigger)] {
        script.step(Act::Axis(0, axis, i16::MAX), move |input| {
            holds_only(input, 0, trigger) && input.strength(trigger) == 1.0
        });
        script.step(Act::Axis(0, axis, 0), move |input| (input.strength(trigger) - 0.375).abs() < 0.01);
        script.step(Act::Axis(0, axis, i16::MIN), move |input| input.strength(trigger) == 0.0);
    }

    script.step(Act::Attach, |input| plugged(input) == [0, 1]);
    script.step(Act::Button(0, 0, true), |input| holds_only(input, 0, PadButton::South));
    script.step(Act::Detach(0), |input| plugged(input) == [1] && input.all_held().is_empty());
    // The second pad is now SDL's first device, and keeps its number. A third takes the one that is free.
    script.step(Act::Button(0, 1, true), |input| holds_only(input, 1, PadButton::East));
    script.step(Act::Attach, |input| plugged(input) == [0, 1]);
    script.step(Act::Detach(0), |input| plugged(input) == [0]);
    script.step(Act::Button(0, 3, true), |input| holds_only(input, 0, PadButton::North));
    script
}

#[test]
fn virtual_pads_reach_the_game() {
    if std::env::var_os("LUTIN_INNER_TEST").is_some() {
        return lutin_sdl::run(App::new(|_| Ok(script()))).unwrap();
    }
    // The video driver is chosen by the environment, so the test runs again in another process.
    let output = Command::new(std::env::current_exe().unwrap())
        .arg("--nocapture")
        .env("LUTIN_INNER_TEST", "1")
        .env("SDL_VIDEODRIVER", "dummy")
        // An unseen window has no focus.
        .env("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        // Real pads would take the first numbers; virtual ones have no maker's id.
        .env("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
        .output()
        .unwrap();
    let [printed, said] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && printed.contains("the script is over"), "{printed}{said}");
}
