//! Up to four players join, run about, aim and shoot at each other.

use lutin::input::{KeyShare, Player, TouchStick};
use lutin::prelude::*;
use lutin::window::CursorMode;

const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
const COLORS: [u32; 4] = [0xff7a70, 0x6cb2ff, 0x7ddc6a, 0xfdd95e];
const FIELD: Rect = Rect::new(0.0, 20.0, 320.0, 140.0);

struct Hero {
    body: Body,
    aim: Vec2,
}

struct Shot {
    body: Body,
    owner: usize,
}

pub(crate) struct Couch {
    actions: Actions<&'static str>,
    players: Players,
    /// One for each seat.
    heroes: [Hero; 4],
    shots: Vec<Shot>,
}

impl Hero {
    fn new(seat: usize) -> Self {
        let center = vec2(40.0 + 80.0 * seat as f32, 90.0);
        Self { body: Body::new(Rect::centered(center, vec2(12.0, 12.0))), aim: Vec2::X }
    }
}

impl Couch {
    fn new(_: &Setup) -> Result<Self, Error> {
        let actions = Actions::new()
            .with_directions(DIRECTIONS)
            .with("fire", MouseButton::Left)
            .with("fire", PadButton::South)
            .with("fire", PadButton::RightTrigger);
        let players = Players::new(4).with_key_shares([KeyShare::LEFT, KeyShare::RIGHT]);
        Ok(Self { actions, players, heroes: std::array::from_fn(Hero::new), shots: Vec::new() })
    }

    fn play(&mut self, player: Player, tick: &mut Tick) {
        let input = player.input(tick.input);
        let hero = &mut self.heroes[player.index()];
        let direction = self.actions.direction(&input, DIRECTIONS).clamp_length_max(1.0);
        hero.body.velocity = 1.5 * direction;
        hero.body.advance(tick);
        hero.body.clamp(FIELD);

        // Whoever is not aiming faces the way that they walk.
        let center = hero.body.bounds().center();
        hero.aim = input.aim(center).or(direction.try_normalize()).unwrap_or(hero.aim);
        if self.actions.pressed(&input, "fire") {
            let mut body = Body::new(Rect::centered(center, vec2(3.0, 3.0)));
            body.velocity = 4.0 * hero.aim;
            self.shots.push(Shot { body, owner: player.index() });
        }

        let hits =
            |shot: &mut Shot| shot.owner != player.index() && shot.body.bounds().overlaps(hero.body.bounds());
        if self.shots.extract_if(.., hits).count() > 0 {
            tick.rumble(player, 0.8, 200);
        }
    }
}

impl Game for Couch {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        for event in self.players.update(tick) {
            if let PlayerEvent::Joined(seat) = event {
                self.heroes[seat] = Hero::new(seat);
            }
        }
        let is_playing = !self.players.is_empty() && !self.players.iter().any(|player| player.has_lost_pad());
        tick.set_cursor_mode(if is_playing { CursorMode::Confined } else { CursorMode::Free });
        if !is_playing {
            return;
        }
        tick.touch_move_stick(&self.actions, DIRECTIONS, TouchStick::LEFT.floating());
        tick.touch_aim_stick(TouchStick::RIGHT);
        tick.touch_button(&self.actions, "fire", "Fire");

        for player in self.players.iter() {
            self.play(player, tick);
        }
        for shot in &mut self.shots {
            shot.body.advance(tick);
        }
        self.shots.retain(|shot| FIELD.overlaps(shot.body.bounds()));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(FIELD, Color::hex(0x2b3a67));
        for (seat, hero) in self.heroes.iter().enumerate() {
            let color = Color::hex(COLORS[seat]);
            let label = vec2(40.0 + 80.0 * seat as f32, 4.0);
            let style = TextStyle::new().color(color).align(Align::Center);
            match self.players.get(seat) {
                None => canvas.text("Free", label, &style),
                Some(player) if player.has_lost_pad() => canvas.text("Plug in!", label, &style),
                Some(player) => canvas.markup(&self.actions.prompt(player, "fire", "Fire"), label, &style),
            }
            if self.players.get(seat).is_some() {
                canvas.rect(hero.body, color);
                canvas.circle(hero.body.bounds().center() + 14.0 * hero.aim, 2.0, color);
            }
        }
        for shot in &self.shots {
            canvas.rect(shot.body, Color::hex(COLORS[shot.owner]));
        }
        let style = TextStyle::new().align(Align::Center);
        canvas.text("Join with Space, Enter, a pad's A or a tap", vec2(160.0, 164.0), &style);
    }
}

pub(crate) fn app() -> App<Couch> {
    App::new(Couch::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
