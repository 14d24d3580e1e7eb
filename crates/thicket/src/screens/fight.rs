//! The screen on which the run goes on, and what interrupts it.

use lutin::input::TouchStick;
use lutin::prelude::*;
use lutin::window::{Cursor, CursorMode};

use super::Screen;
use crate::kit::Kit;
use crate::run::Act;
use crate::settings::{Action, Command, DIRECTIONS};

/// The most ticks for which amber is not in the save, in case the power fails. Each save waits for the disk.
const SAVE_TICKS: u64 = 300;

pub fn update(kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let go = play(kit, tick);
    let has_new_amber = kit.run.as_ref().is_some_and(|run| run.arena.tally.amber > run.saved_amber);
    if !matches!(go, Go::Stay) || has_new_amber && tick.number().is_multiple_of(SAVE_TICKS) {
        kit.save_run();
    }
    go
}

fn play(kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let (skips, pauses) = (kit.pressed(Command::Skip, tick.input), must_pause(kit, tick));
    let Some(run) = &mut kit.run else { return Go::Fade(Screen::title(kit), 0) };
    if run.arena.story.act == Act::Over {
        return Go::Push(Screen::results());
    }
    if pauses {
        return Go::Push(Screen::pause(kit));
    }

    run.arena.seat(&kit.players, &kit.first_weapons);
    if skips && run.arena.story.act == Act::Entrance {
        run.arena.story.skip();
    }
    run.update(&kit.players, &kit.settings, tick);
    if run.arena.has_cards_to_pick() {
        run.arena.deal();
        return Go::Push(Screen::cards(&run.arena));
    }

    let actions = &kit.settings.actions;
    tick.touch_menu_button(&kit.settings.commands, Command::Pause, "Pause");
    if run.arena.story.act == Act::Entrance {
        tick.touch_menu_button(&kit.settings.commands, Command::Skip, "Skip");
    } else if !run.arena.story.is_playing() {
        tick.touch_move_stick(actions, DIRECTIONS, TouchStick::LEFT.floating());
        tick.touch_aim_stick(TouchStick::RIGHT);
        tick.touch_button(actions, Action::Dash, "Dash");
    }
    Go::Stay
}

/// Whether someone asks for a pause, or cannot play just now.
pub fn must_pause(kit: &Kit, tick: &Tick) -> bool {
    let is_away = tick.input.lost_focus() || !tick.input.has_focus();
    let lacks_a_player = kit.players.is_empty() || kit.players.iter().any(|player| player.has_lost_pad());
    is_away || lacks_a_player || kit.pressed(Command::Pause, tick.input)
}

/// Keeps a mouse that aims in the window, so that a click in the heat of a fight never lands on another program.
pub fn hold_mouse(is_fighting: bool, kit: &Kit, tick: &mut Tick) {
    let arena = kit.run.as_ref().map(|run| &run.arena);
    let is_held =
        is_fighting && arena.is_some_and(|arena| arena.view.is_mouse_in_use && !arena.story.is_playing());
    tick.set_cursor_mode(if is_held { CursorMode::Confined } else { CursorMode::Free });
    tick.set_cursor(if is_held { Cursor::Crosshair } else { Cursor::Arrow });
}
