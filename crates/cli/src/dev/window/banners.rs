//! What has gone wrong, over the top of the picture.

use eframe::egui::{Color32, Frame, RichText, ScrollArea, Ui};

use super::{RED, YELLOW};
use crate::dev::command::{Command, Mailbox};
use crate::dev::view::View;

/// The most of the picture's height that one banner hides.
const TALLEST: f32 = 0.4;
/// In characters. The terminal has the rest.
const LONGEST: usize = 6000;

pub fn show(ui: &mut Ui, view: &View, mailbox: &Mailbox) {
    if let Some(errors) = &view.build_error {
        banner(ui, RED, "The build failed", errors, |_| {});
    }
    if let Some(cause) = &view.reload_error {
        banner(ui, RED, "The new build cannot take over", cause, |ui| {
            if ui.button("Restart with it").clicked() {
                mailbox.send(Command::Restart);
            }
        });
    }
    if let Some(silence) = view.silence {
        let text = format!("It has not answered for {} s after tick {}.", silence.as_secs(), view.tick);
        banner(ui, YELLOW, "The game hangs", &text, |ui| {
            if ui.button("Stop it").clicked() {
                mailbox.send(Command::Stop);
            }
        });
    }
    if let Some(fault) = &view.fault {
        banner(ui, RED, "Mend this and save, and the game goes on", fault, |_| {});
    }
}

fn banner(ui: &mut Ui, color: Color32, heading: &str, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let tallest = ui.max_rect().height() * TALLEST;
    Frame::NONE.fill(Color32::from_black_alpha(225)).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.label(RichText::new(heading).color(color).strong());
            buttons(ui);
        });
        let text: String = text.trim_end().chars().take(LONGEST).collect();
        ScrollArea::vertical().id_salt(heading).max_height(tallest).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.label(RichText::new(text).monospace().color(Color32::WHITE));
            },
        );
    });
}
