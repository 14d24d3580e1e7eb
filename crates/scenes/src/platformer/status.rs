//! What is written over a level: lives, coins and time, and a banner for its first seconds.

use lutin::prelude::*;

use super::kit::Kit;
use super::level::Level;
use super::{Progress, STAGE};
use crate::hud;

/// Ticks for which the banner hangs, and in which it then leaves.
const BANNER_HANG_TICKS: u32 = 150;
const BANNER_LEAVE_TICKS: u32 = 30;
/// Pixels from the top at which it hangs, and by which it rises to leave.
const BANNER_TOP: f32 = 50.0;
const BANNER_RISE: f32 = 180.0;

pub fn draw(level: &Level, kit: &Kit, best_ticks: Option<u32>, canvas: &mut Canvas) {
    draw_counters(level.progress, kit, canvas);
    draw_banner(level, kit, best_ticks, canvas);
}

fn draw_counters(progress: Progress, kit: &Kit, canvas: &mut Canvas) {
    let style = hud::style();
    canvas.rect(Rect::new(548.0, 6.0, 246.0, 32.0), hud::INK.faded(0.7));
    canvas.image(&kit.heart, vec2(556.0, 12.0));
    canvas.text(&progress.lives.to_string(), vec2(582.0, 9.0), &style);
    canvas.sprite(&kit.coin, vec2(628.0, 22.0));
    canvas.text(&progress.coins.to_string(), vec2(644.0, 9.0), &style);
    canvas.text(&clock(progress.ticks), vec2(786.0, 9.0), &style.align(Align::Right));
}

fn draw_banner(level: &Level, kit: &Kit, best_ticks: Option<u32>, canvas: &mut Canvas) {
    let ticks_leaving = level.age.saturating_sub(BANNER_HANG_TICKS);
    if ticks_leaving >= BANNER_LEAVE_TICKS {
        return;
    }
    let part_gone = ticks_leaving as f32 / BANNER_LEAVE_TICKS as f32;
    let top = BANNER_TOP - BANNER_RISE * Ease::In.apply(part_gone);

    let map = &kit.levels[level.progress.level].map;
    let place = map.properties.text("title").unwrap_or_default();
    let subtitle = match best_ticks {
        Some(best) => format!("{place}   best {}", clock(best)),
        None => place.to_owned(),
    };
    let style = hud::style().align(Align::Center);
    canvas.panel(&kit.panel, Rect::new(170.0, top, 460.0, 116.0));
    canvas.text("The Way Home", vec2(400.0, top + 14.0), &style.clone().scale(4).color(hud::GOLD));
    canvas.text(&subtitle, vec2(400.0, top + 70.0), &style);
}

/// Minutes, seconds and tenths.
pub fn clock(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(STAGE.tick_rate);
    let seconds = tenths / 10;
    format!("{}:{:02}.{}", seconds / 60, seconds % 60, tenths % 10)
}
