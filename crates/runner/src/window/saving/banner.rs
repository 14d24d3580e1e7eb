//! Notices about saves, over the top of the game's picture.

use std::collections::VecDeque;
use std::time::Duration;

use lutin_core::{Align, Canvas, Color, Rect, vec2};

use crate::dev_tools::legible_style;
use crate::game::Game;
use crate::saves::SaveNotice;

const TIME_TO_READ: Duration = Duration::from_secs(7);
/// The most of one frame that counts, so that a notice does not run out in a hidden tab.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const BAD_NEWS: Color = Color::hex(0x952b3a);
const GOOD_NEWS: Color = Color::hex(0x2b6b46);

#[derive(Debug, Default)]
pub(super) struct Banner {
    /// The first is showing.
    notices: VecDeque<SaveNotice>,
    shown_for: Duration,
    last_frame: Duration,
}

impl Banner {
    pub fn add(&mut self, notice: SaveNotice) {
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// Takes back notices that are no longer true.
    pub fn withdraw(&mut self, outdated: &[SaveNotice]) {
        if self.notices.front().is_some_and(|showing| outdated.contains(showing)) {
            self.shown_for = Duration::ZERO;
        }
        self.notices.retain(|notice| !outdated.contains(notice));
    }

    pub fn advance(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_frame, now));
        if !self.notices.is_empty() {
            self.shown_for += passed.min(LONGEST_FRAME);
        }
        if self.shown_for >= TIME_TO_READ {
            self.notices.pop_front();
            self.shown_for = Duration::ZERO;
        }
    }

    pub fn showing(&self) -> Option<SaveNotice> {
        self.notices.front().copied()
    }
}

pub(super) fn draw(notice: SaveNotice, game: &impl Game, canvas: &mut Canvas) {
    let words = game.save_notice(notice);
    if words.is_empty() {
        return;
    }
    let width = canvas.size().x as f32;
    let style =
        game.notice_style().unwrap_or_else(|| legible_style(canvas)).align(Align::Center).wrap(width - 8.0);
    let mut size = style.measure(words) + vec2(8.0, 4.0);
    // The mark that stays hides as little as it can.
    if notice != SaveNotice::Unsaved {
        size.x = width;
    }
    let is_good = matches!(notice, SaveNotice::SavedAgain | SaveNotice::Imported);
    let area = Rect { min: vec2((width - size.x) / 2.0, 0.0).floor(), size };
    canvas.rect(area, if is_good { GOOD_NEWS } else { BAD_NEWS });
    canvas.text(words, vec2(width / 2.0, 2.0), &style);
}
