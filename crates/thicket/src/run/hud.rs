//! What is drawn over the forest: bars, the clock, hints and the stag's words.

use lutin::input::Device;
use lutin::prelude::*;

use super::hero::Hero;
use super::{Act, Arena};
use crate::content::art::{BLIGHT, BLOOD, DEW, GOLD, INK, LEAF, PAPER, SEAT_COLORS, centered, lettering};
use crate::settings::{Action, Command, Settings};
use crate::{SCREEN, STAGE};

/// Where each seat's corner starts. All are at the top, clear of the thumbs on a touch screen.
const CORNERS: [f32; 4] = [4.0, 98.0, 292.0, 386.0];
const BLACK_BAR_HEIGHT: f32 = 28.0;
/// How long the controls show at the start of a run.
const HINT_TICKS: u32 = 480;

/// Minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / STAGE.tick_rate;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Arena {
    pub fn draw_hud(&self, settings: &Settings, canvas: &mut Canvas) {
        if let Some(sting) = self.heroes.iter().map(|hero| hero.sting.left()).max().filter(|&left| left > 0) {
            canvas.cover(BLOOD.faded(0.012 * sting as f32));
        }
        if self.story.is_playing() {
            return self.draw_cutscene(settings, canvas);
        }
        self.draw_pointers(canvas);
        let dew = self.tally.dew as f32 / self.dew_for_next_level() as f32;
        draw_bar(Rect::new(0.0, 0.0, SCREEN.size.x, 4.0), dew, DEW, canvas);
        for hero in &self.heroes {
            self.draw_corner(hero, canvas);
        }
        self.draw_tally(canvas);
        if let Some(stag) = self.horde.stag() {
            draw_bar(Rect::new(140.0, 258.0, 200.0, 6.0), stag.health / stag.most_health, BLIGHT, canvas);
            canvas.frame_with(
                &self.content.art.stag_portrait,
                vec2(130.0, 259.0),
                Look::CENTERED.scaled(0.5),
            );
        }
        if self.tally.ticks < HINT_TICKS {
            self.draw_hints(settings, canvas);
        }
        self.sparks.draw_announcement(canvas);
    }

    fn draw_corner(&self, hero: &Hero, canvas: &mut Canvas) {
        let (art, balance) = (&self.content.art, &self.content.balance);
        let corner = vec2(CORNERS[hero.seat], 7.0);
        let tint = if hero.is_up() { Color::WHITE } else { Color::hex(0x606070) };
        canvas.frame_with(&art.portraits[hero.seat], corner, Look::PLAIN.scaled(0.5).tinted(tint));
        let color = if hero.is_in_danger(balance) { BLOOD } else { LEAF };
        let area = Rect::new(corner.x + 19.0, corner.y + 1.0, 66.0, 6.0);
        draw_bar(area, hero.health / hero.most_health(balance), color, canvas);
        for (place, (weapon, arm)) in hero.build.weapons.iter().enumerate() {
            let at = corner + vec2(19.0 + 13.0 * place as f32, 9.0);
            canvas.frame_with(&art.weapon_icons[weapon], at, Look::PLAIN.scaled(0.5));
            canvas.rect(Rect::new(at.x + 9.0, at.y + 8.0 - arm.level as f32, 1.0, arm.level as f32), GOLD);
        }
    }

    fn draw_tally(&self, canvas: &mut Canvas) {
        let (art, middle) = (&self.content.art, SCREEN.center().x);
        canvas.text(&clock(self.tally.ticks), vec2(middle, 4.0), &centered(PAPER).scale(2));
        canvas.text(&format!("Level {}", self.tally.level), vec2(middle, 27.0), &centered(DEW));
        for (row, (icon, count)) in
            [(&art.skull_icon, self.tally.kills), (&art.amber_icon, self.tally.amber)].into_iter().enumerate()
        {
            let at = vec2(5.0, 30.0 + 11.0 * row as f32);
            canvas.frame_with(icon, at + vec2(0.0, 2.0), Look::PLAIN.scaled(0.5));
            canvas.text(&count.to_string(), at + vec2(11.0, 0.0), &lettering(PAPER));
        }
    }

    /// Arrows at the edge, to the nearest shrine and to the stag, while those are out of sight.
    fn draw_pointers(&self, canvas: &mut Canvas) {
        let view = self.view.camera.view();
        let distance = |point: &Vec2| point.distance(view.center());
        let shrines = self.shrines.iter().filter(|shrine| shrine.is_awake()).map(|shrine| shrine.feet);
        let shrine = shrines.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let stag = self.horde.stag().map(|stag| stag.center());
        for (point, color) in [(shrine, DEW), (stag, BLIGHT)] {
            let Some(point) = point.filter(|&point| !view.contains(point)) else { continue };
            let way = (point - view.center()).normalize_or(Vec2::X);
            let to_edge = ((SCREEN.size / 2.0 - vec2(12.0, 44.0)) / way.abs()).min_element();
            let arrow = [vec2(6.0, 0.0), vec2(-4.0, 4.0), vec2(-2.0, 0.0), vec2(-4.0, -4.0)];
            canvas.polygon(&arrow.map(|corner| way.rotate(corner)), SCREEN.center() + way * to_edge, color);
        }
    }

    fn draw_hints(&self, settings: &Settings, canvas: &mut Canvas) {
        canvas.text(
            "Keep moving, and gather the dew that foes drop",
            vec2(SCREEN.center().x, 214.0),
            &centered(PAPER),
        );
        for (place, hero) in self.heroes.iter().enumerate() {
            let middle = SCREEN.size.x * (place as f32 + 0.5) / self.heroes.len() as f32;
            let style = centered(SEAT_COLORS[hero.seat]);
            let aim = match hero.device {
                Device::Touch => continue,
                Device::Pad(_) => Markup::plain("Right stick aims"),
                device if settings.commands.button_on(device, Command::Aim).is_none() => Markup::default(),
                device => settings.commands.prompt(device, Command::Aim, "Hold to aim"),
            };
            canvas.markup(
                &settings.actions.prompt(hero.device, Action::Dash, "Dash"),
                vec2(middle, 236.0),
                &style,
            );
            canvas.markup(&aim, vec2(middle, 252.0), &style);
        }
    }

    fn draw_cutscene(&self, settings: &Settings, canvas: &mut Canvas) {
        let height = BLACK_BAR_HEIGHT * canvas.tween(&self.story.bars);
        canvas.rect(Rect::new(0.0, 0.0, SCREEN.size.x, height), INK);
        canvas.rect(Rect::new(0.0, SCREEN.size.y - height, SCREEN.size.x, height), INK);
        canvas.dialogue(&self.story.dialogue);
        if self.story.act == Act::Entrance
            && !self.story.is_asking
            && let Some(hero) = self.heroes.iter().find(|hero| hero.device != Device::Touch)
        {
            let prompt = settings.commands.prompt(hero.device, Command::Skip, "Skip");
            canvas.markup(&prompt, vec2(SCREEN.size.x - 8.0, 7.0), &lettering(PAPER).align(Align::Right));
        }
    }
}

fn draw_bar(area: Rect, part: f32, color: Color, canvas: &mut Canvas) {
    canvas.rect(area, INK);
    let inside = area.grown(Vec2::splat(-1.0));
    canvas.rect(Rect { size: inside.size * vec2(part.clamp(0.0, 1.0), 1.0), ..inside }, color);
}
