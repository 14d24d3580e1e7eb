//! Fingers on a window. One that lands on an on-screen control presses buttons, and any other is the game's to see.

mod layout;
mod stick;

use lutin_core::input::{Button, Event};
use lutin_core::render::Moment;
use lutin_core::{IRect, UVec2, Vec2};

use self::layout::Layout;
use self::stick::{Grip, StickKind};
use super::Runner;
use crate::game::Game;

/// The longest side of a picture with its margins, in pixels of the output. Every phone has textures this large.
const LONGEST_SIDE: u32 = 4096;

#[derive(Debug, Default)]
pub(super) struct TouchScreen {
    fingers: Vec<Finger>,
    /// Whether a finger, rather than a key or a pad, was used last.
    pub is_in_use: bool,
    /// What the game was last told of the controls.
    pushes: Pushes,
}

/// What the fingers on the controls do, in the steps of an axis.
#[derive(Debug, Default)]
struct Pushes {
    /// None is 0.
    buttons: Vec<(Button, i16)>,
    aim: [i16; 2],
}

#[derive(Debug)]
struct Finger {
    /// The platform's number for this finger.
    id: u64,
    grip: Grip,
    role: Role,
}

/// What a finger landed on. It keeps that until it is lifted, wherever it slides.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// The game sees it, by this number.
    Touch(u8),
    Stick(StickKind),
    Button(Button),
}

impl TouchScreen {
    fn has_role(&self, role: Role) -> bool {
        self.fingers.iter().any(|finger| finger.role == role)
    }

    fn grip_on(&self, kind: StickKind) -> Option<Grip> {
        self.fingers.iter().find(|finger| finger.role == Role::Stick(kind)).map(|finger| finger.grip)
    }
}

impl Pushes {
    /// Where two controls push one button, the further counts.
    fn add(&mut self, button: Button, strength: f32) {
        let push = steps_of(strength).max(self.of(button));
        self.buttons.retain(|&(other, _)| other != button);
        if push > 0 {
            self.buttons.push((button, push));
        }
    }

    fn of(&self, button: Button) -> i16 {
        self.buttons.iter().find(|&&(other, _)| other == button).map_or(0, |&(_, push)| push)
    }

    /// The events that lead here from earlier pushes.
    fn changes_since(&self, before: &Self) -> Vec<Event> {
        let ended = before.buttons.iter().filter(|&&(button, _)| self.of(button) == 0);
        let changed = self.buttons.iter().filter(|&&(button, push)| before.of(button) != push);
        let of_buttons = ended.chain(changed).map(|&(button, _)| Event::OnScreen(button, self.of(button)));
        let [x, y] = self.aim;
        of_buttons.chain((self.aim != before.aim).then_some(Event::OnScreenAim(x, y))).collect()
    }
}

fn steps_of(part_of_travel: f32) -> i16 {
    (part_of_travel * f32::from(i16::MAX)).round() as i16
}

impl<G: Game> Runner<G> {
    pub(super) fn touch(&mut self, id: u64, in_window: Vec2) {
        let thumb = self.letterbox().canvas_point(in_window);
        let known = self.touch_screen.fingers.iter().find(|finger| finger.id == id);
        let Some(role) = known.map(|finger| finger.role).or_else(|| self.role_at(thumb)) else { return };
        let mut grip = Grip { thumb, origin: known.map_or(thumb, |finger| finger.grip.origin) };
        match role {
            Role::Touch(number) => {
                self.play.queue.push(Event::Touch(number, self.letterbox().canvas_pixel(in_window)));
            }
            Role::Stick(kind) => grip = self.layout().stick(kind).map_or(grip, |stick| stick.dragged(grip)),
            Role::Button(_) => {}
        }
        self.touch_screen.fingers.retain(|finger| finger.id != id);
        self.touch_screen.fingers.push(Finger { id, grip, role });
        self.touch_screen.is_in_use = true;
        self.work_touch_controls();
    }

    pub(super) fn forget_fingers(&mut self) {
        self.touch_screen.fingers.clear();
        self.work_touch_controls();
    }

    pub(super) fn lift(&mut self, id: u64) {
        for finger in self.touch_screen.fingers.extract_if(.., |finger| finger.id == id) {
            if let Role::Touch(number) = finger.role {
                self.play.queue.push(Event::Lift(number));
            }
        }
        self.work_touch_controls();
    }

    /// Tells the game what the fingers on the controls now do.
    pub(super) fn work_touch_controls(&mut self) {
        let pushes = self.pushes();
        for event in pushes.changes_since(&self.touch_screen.pushes) {
            self.play.queue.push(event);
        }
        self.touch_screen.pushes = pushes;
    }

    fn pushes(&self) -> Pushes {
        let layout = self.layout();
        let held = |kind| {
            let grip = self.touch_screen.grip_on(kind)?;
            Some((layout.stick(kind)?.held_by(grip), grip.thumb))
        };
        let mut pushes = Pushes::default();
        if let (Some((stick, thumb)), Some(offered)) = (held(StickKind::Move), layout.controls.move_stick) {
            for (button, strength) in
                offered.presses.into_iter().zip(stick.strengths(thumb, offered.is_analog))
            {
                if let Some(button) = button {
                    pushes.add(button, strength);
                }
            }
        }
        if let Some((stick, thumb)) = held(StickKind::Aim) {
            pushes.aim = stick.tilt(thumb).to_array().map(steps_of);
        }
        for finger in &self.touch_screen.fingers {
            if let Role::Button(button) = finger.role {
                pushes.add(button, 1.0);
            }
        }
        pushes
    }

    /// Adds the controls to the picture that was just recorded, if they show, and returns where in the window it goes.
    pub(super) fn draw_touch_controls(&mut self) -> IRect {
        if !self.shows_touch_controls() {
            return self.letterbox().area;
        }
        let margin = self.margin();
        let layout = Layout { room: self.layout().room, controls: self.play.session().touch_controls() };
        let screen = &self.touch_screen;
        self.list.surround(margin);
        self.list.record(Moment::STILL, |canvas| {
            layout.draw(canvas, |kind| screen.grip_on(kind), |button| screen.has_role(Role::Button(button)));
        });
        self.letterbox().area_with_margin(margin)
    }

    fn shows_touch_controls(&self) -> bool {
        let controls = self.session().touch_controls();
        let has_own_player = controls.has_own_player && self.play.is_live();
        (self.touch_screen.is_in_use || has_own_player) && !controls.is_empty()
    }

    /// What a finger that lands here is for.
    fn role_at(&self, position: Vec2) -> Option<Role> {
        if self.shows_touch_controls() {
            let layout = self.layout();
            if let Some(button) = layout.button_at(position) {
                return Some(Role::Button(button));
            }
            let free =
                StickKind::ALL.into_iter().filter(|&kind| !self.touch_screen.has_role(Role::Stick(kind)));
            let in_reach = free.filter_map(|kind| Some((kind, layout.stick(kind)?.reach(position)?)));
            if let Some((nearest, _)) = in_reach.min_by(|(_, first), (_, second)| first.total_cmp(second)) {
                return Some(Role::Stick(nearest));
            }
        }
        (0..=u8::MAX).map(Role::Touch).find(|&role| !self.touch_screen.has_role(role))
    }

    fn layout(&self) -> Layout<'_> {
        let canvas = IRect::from_size(self.session().stage().size).as_rect();
        Layout { controls: self.session().touch_controls(), room: canvas.grown(self.margin().as_vec2()) }
    }

    /// How far the controls may reach beyond each side of the canvas, in its pixels.
    fn margin(&self) -> UVec2 {
        let stage = self.session().stage();
        let most = UVec2::splat(LONGEST_SIDE / stage.detail).saturating_sub(stage.size) / 2;
        self.letterbox().margin().min(most)
    }
}
