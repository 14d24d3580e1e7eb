//! The watched value over the last ticks. A click goes to its tick.

use eframe::egui::{self, Align2, Color32, FontId, Pos2, Sense, Ui};

use crate::dev::command::{Command, Mailbox};
use crate::dev::view::{PLOTTED_TICKS, View};

/// In points.
const HEIGHT: f32 = 90.0;
const COLORS: [Color32; 4] = [Color32::LIGHT_RED, Color32::LIGHT_GREEN, Color32::LIGHT_BLUE, Color32::GOLD];

pub fn show(ui: &mut Ui, view: &View, mailbox: &Mailbox) {
    let (area, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    let painter = ui.painter_at(area);
    painter.rect_filled(area, 2.0, ui.visuals().extreme_bg_color);
    let ticks = view.stretch.clone().unwrap_or(view.tick.saturating_sub(PLOTTED_TICKS)..=view.tick);
    let (first, length) = (*ticks.start(), (ticks.end() - ticks.start()).max(1) as f32);
    let x_of = |tick: u64| area.left() + area.width() * tick.saturating_sub(first) as f32 / length;

    let numbers =
        view.plot.range(ticks.clone()).flat_map(|(_, numbers)| numbers).filter(|number| number.is_finite());
    let (Some(low), Some(high)) =
        (numbers.clone().copied().reduce(f64::min), numbers.copied().reduce(f64::max))
    else {
        return;
    };
    let inner = area.shrink(4.0);
    let share_of = |number: f64| if high > low { (number - low) / (high - low) } else { 0.5 };
    for (line, color) in COLORS.into_iter().enumerate() {
        let point_of = |(&tick, numbers): (&u64, &Vec<f64>)| {
            let number = *numbers.get(line).filter(|number| number.is_finite())?;
            Some(Pos2::new(x_of(tick), inner.bottom() - inner.height() * share_of(number) as f32))
        };
        painter.line(view.plot.range(ticks.clone()).filter_map(point_of).collect(), (1.0, color));
    }
    painter.vline(x_of(view.tick), area.y_range(), (1.0, Color32::GRAY));
    for (number, corner) in [(high, Align2::LEFT_TOP), (low, Align2::LEFT_BOTTOM)] {
        let text = (number as f32).to_string();
        painter.text(corner.pos_in_rect(&inner), corner, text, FontId::monospace(10.0), Color32::LIGHT_GRAY);
    }
    if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        mailbox.send(Command::Seek(first + (length * (at.x - area.left()) / area.width()).round() as u64));
    }
}
