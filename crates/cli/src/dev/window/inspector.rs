//! The panel beside the picture: costs, warnings, the watched value and the state.

use eframe::egui::{Color32, Grid, Label, RichText, ScrollArea, Ui};

use super::{YELLOW, plot, tree};
use crate::dev::command::{Command, Mailbox};
use crate::dev::view::View;

/// The most points that notes or warnings take before they scroll.
const TALLEST_LIST: f32 = 110.0;

pub fn show(ui: &mut Ui, view: &View, shows_collision: &mut bool, mailbox: &Mailbox) {
    ui.add_space(4.0);
    ui.checkbox(shows_collision, "Show solids and hit boxes");
    costs(ui, view);
    list(ui, "Not carried", &view.notes, YELLOW);
    list(ui, "Warnings", &view.warnings, YELLOW);
    ui.separator();

    let Some(state) = view.state.as_ref().filter(|_| view.has_state) else {
        if view.tick_rate > 0 && !view.has_state {
            ui.label("To see the game's state here, derive Serialize and Deserialize for it, and call App::live_editing.");
        }
        return;
    };
    if let Some(path) = &view.watched {
        ui.horizontal(|ui| {
            if ui
                .button("Last change")
                .on_hover_text("Go back to the tick at which it last changed")
                .clicked()
            {
                mailbox.send(Command::FindLastChange);
            }
            if ui.button("Close").clicked() {
                mailbox.send(Command::Watch(None));
            }
            ui.add(Label::new(RichText::new(path.to_string()).monospace()).truncate());
        });
        plot::show(ui, view, mailbox);
        ui.separator();
    }
    ScrollArea::both()
        .id_salt("state")
        .auto_shrink(false)
        .show(ui, |ui| tree::show(ui, state, view, mailbox));
}

fn costs(ui: &mut Ui, view: &View) {
    Grid::new("costs").min_row_height(14.0).spacing([8.0, 0.0]).show(ui, |ui| {
        let times = ["update", "draw", "paint"].into_iter().zip(view.costs);
        let times = times.map(|(name, cost)| (name, cost.map(|cost| cost.to_string()).unwrap_or_default()));
        let sizes = [
            ("quads", view.quads.to_string()),
            ("timeline", format!("{:.1} MB", view.timeline_bytes as f32 / 1e6)),
        ];
        for (name, figure) in times.chain(sizes) {
            ui.weak(name);
            ui.monospace(figure);
            ui.end_row();
        }
    });
}

fn list(ui: &mut Ui, heading: &str, lines: &[String], color: Color32) {
    if lines.is_empty() {
        return;
    }
    ui.separator();
    ui.label(RichText::new(heading).color(color).strong());
    ScrollArea::vertical().id_salt(heading).max_height(TALLEST_LIST).auto_shrink([false, true]).show(
        ui,
        |ui| {
            for line in lines {
                ui.label(line);
            }
        },
    );
}
