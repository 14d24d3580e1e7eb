//! The bar that scrubs through the run, and the buttons under it.

use eframe::egui::{self, Button, Color32, Label, Rangef, Rect, RichText, Sense, Slider, TextEdit, Ui};

use super::{RED, YELLOW};
use crate::dev::command::{Command, Mailbox};
use crate::dev::view::{Mode, View};

/// In points.
const BAR_HEIGHT: f32 = 20.0;
const BUTTON: [f32; 2] = [72.0, 20.0];

pub struct TimelineBar {
    speed: f32,
    /// For the next moment or test.
    name: String,
    /// The last tick that a drag asked for.
    dragged_to: Option<u64>,
}

impl Default for TimelineBar {
    fn default() -> Self {
        Self { speed: 1.0, name: String::new(), dragged_to: None }
    }
}

impl TimelineBar {
    pub fn show(&mut self, ui: &mut Ui, view: &View, mailbox: &Mailbox) {
        ui.add_space(2.0);
        self.bar(ui, view, mailbox);
        let button = |ui: &mut Ui, text: &str, hint: &str, command: Command| {
            if ui.add_sized(BUTTON, Button::new(text)).on_hover_text(hint).clicked() {
                mailbox.send(command);
            }
        };
        ui.horizontal(|ui| {
            let is_still = matches!(view.mode, Mode::Paused | Mode::Seeking);
            button(ui, if is_still { "Play" } else { "Pause" }, "F5", Command::TogglePause);
            button(ui, "Back", "One tick back (F6)", Command::Step(-1));
            button(ui, "Forwards", "One tick forwards (F7)", Command::Step(1));
            button(
                ui,
                "Take over",
                "Forget what followed, and play on from here. Any key of the game does it too.",
                Command::TakeOver,
            );
            let text = if view.stretch.is_some() { "End loop" } else { "Loop" };
            button(ui, text, "Play the last three seconds again after each edit (F9)", Command::ToggleLoop);
            button(ui, "From here", "Start the loop at this tick", Command::LoopFromHere);
            button(ui, "To here", "End the loop at this tick", Command::LoopToHere);
            button(ui, "Restart", "Forget the run, and start from tick 0", Command::Restart);
            if ui
                .add(Slider::new(&mut self.speed, 0.05..=4.0).logarithmic(true).max_decimals(2).text("speed"))
                .changed()
            {
                mailbox.send(Command::SetSpeed(self.speed));
            }
        });
        ui.horizontal(|ui| {
            ui.add_sized(
                [2.0 * BUTTON[0] + 8.0, BUTTON[1]],
                TextEdit::singleline(&mut self.name).hint_text("name").char_limit(64),
            );
            button(
                ui,
                "Moment",
                "Save this tick in moments/, to start from next time",
                Command::SaveMoment(self.name.clone()),
            );
            button(
                ui,
                "Test",
                "Save the run so far as a recording in tests/",
                Command::SaveTest(self.name.clone()),
            );
            ui.label(RichText::new(position(view)).monospace());
        });
        let news = match (&view.building, &view.news) {
            (Some(line), _) => RichText::new(format!("Building… {line}")).color(YELLOW),
            (None, Some(Ok(news))) => RichText::new(news),
            (None, Some(Err(problem))) => RichText::new(problem).color(RED),
            (None, None) => RichText::new("Save a file of the game, and it goes on from this tick.").weak(),
        };
        ui.add(Label::new(news).truncate());
    }

    fn bar(&mut self, ui: &mut Ui, view: &View, mailbox: &Mailbox) {
        let (bar, response) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), BAR_HEIGHT), Sense::CLICK | Sense::DRAG);
        let length = (view.last_tick - view.first_tick).max(1) as f32;
        let x_of =
            |tick: u64| bar.left() + bar.width() * tick.saturating_sub(view.first_tick) as f32 / length;
        let span =
            |from: u64, to: u64| Rect::from_x_y_ranges(Rangef::new(x_of(from), x_of(to)), bar.y_range());

        let painter = ui.painter();
        painter.rect_filled(bar, 2.0, ui.visuals().extreme_bg_color);
        painter.rect_filled(span(view.first_tick, view.tick), 2.0, ui.visuals().selection.bg_fill);
        if let Some(stretch) = &view.stretch {
            painter.rect_filled(
                span(*stretch.start(), *stretch.end()),
                0.0,
                Color32::from_rgba_unmultiplied(90, 220, 140, 90),
            );
        }
        for &tick in &view.reloads {
            painter.vline(x_of(tick), bar.y_range(), (1.0, YELLOW));
        }
        painter.vline(x_of(view.tick), bar.y_range().expand(2.0), (2.0, Color32::WHITE));

        let tick_at = |x: f32| {
            view.first_tick + (length * ((x - bar.left()) / bar.width()).clamp(0.0, 1.0)).round() as u64
        };
        let dragged_to = response.interact_pointer_pos().map(|at| tick_at(at.x).min(view.last_tick));
        if std::mem::replace(&mut self.dragged_to, dragged_to) != dragged_to
            && let Some(tick) = dragged_to
        {
            mailbox.send(Command::Seek(tick));
        }
    }
}

fn position(view: &View) -> String {
    let mode = match view.mode {
        Mode::Paused => "paused",
        Mode::Live => "playing",
        Mode::Replaying => "replaying; a key takes over",
        Mode::Looping => "looping; a key takes over",
        Mode::Seeking => "on its way",
    };
    let seconds = view.tick / u64::from(view.tick_rate.max(1));
    format!("{}:{:02}  tick {} of {}  {mode}", seconds / 60, seconds % 60, view.tick, view.last_tick)
}
