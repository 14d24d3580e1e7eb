//! Moving the focus by keys and pads: within a part as in any list, and between parts to the nearest cell.

use super::Slot;
use super::board::{Board, Device, Event, Spot};
use crate::base::Rect;
use crate::ui::Control;
use crate::ui::focus::{Way, goes_round};

/// How many pixels ahead count as much as one pixel to the side, so that a cell in line is preferred.
const SIDEWAYS_COST: f32 = 3.0;

impl Board {
    pub fn obey_controls(&mut self, rate: u32) -> Option<Event> {
        if self.grip.is_some() {
            return None;
        }
        for way in [Way::sideways(&self.controls), Way::upright(&self.controls)].into_iter().flatten() {
            let from = self.focus?;
            self.device = Device::Buttons;
            self.focus_on(self.neighbour(from, way).unwrap_or(from));
        }
        let focus = self.focus.filter(|_| self.controls.pressed(Control::Accept))?;
        self.device = Device::Buttons;
        self.focus_on(focus);
        self.signs.flash(focus, rate);
        Some(if self.can_pick_up(focus) { self.pick_up(focus) } else { self.choose(focus) })
    }

    /// Gives a cell the focus, and scrolls it into view.
    pub fn focus_on(&mut self, spot: Spot) {
        self.focus = Some(spot);
        self.parts[spot.part].reveal(spot.index);
    }

    /// Moves the focus off a cell that has gone or is disabled, and lets go of such a cell.
    pub fn settle(&mut self) {
        self.carried = self.carried.filter(|&spot| self.can_focus(spot));
        if !self.focus.is_some_and(|spot| self.can_focus(spot)) {
            self.focus_near(self.focus.unwrap_or(Slot::new(0, 0)));
        }
    }

    /// Gives the focus to a cell if it can take it, or else to the next that can.
    pub fn focus_near(&mut self, wanted: Spot) {
        let in_part =
            |part: usize, index| Some(Slot::new(part, self.parts.get(part)?.stops().settle(index)?));
        let in_any_part = || (0..self.parts.len()).find_map(|part| in_part(part, 0));
        match in_part(wanted.part, wanted.index).or_else(in_any_part) {
            Some(spot) => self.focus_on(spot),
            None => self.focus = None,
        }
    }

    /// The focus comes along when its part scrolls, so that Enter never works a cell that is out of sight.
    pub fn keep_focus_in_sight(&mut self) {
        let Some(focus) = self.focus else { return };
        let part = &self.parts[focus.part];
        let area = part.resting_area_of(focus.index);
        if area.overlaps(part.grid.view) {
            return;
        }
        let distance = |index: usize| part.resting_area_of(index).min.distance_squared(area.min);
        let in_sight = part.resting_cells_in(part.grid.view).filter(|&index| part.can_focus(index));
        if let Some(index) = in_sight.min_by(|&a, &b| distance(a).total_cmp(&distance(b))) {
            self.focus = Some(Slot::new(focus.part, index));
        }
    }

    fn neighbour(&self, from: Spot, way: Way) -> Option<Spot> {
        let part = &self.parts[from.part];
        // A short last row counts even if it is just out of sight.
        let own_view = (from.part, part.grid.view.grown(part.grid.pitch()));
        let views = self.views_other_than(from.part).chain([own_view]);
        let in_line = part.stops().next(from.index, way).map(|index| Slot::new(from.part, index));
        in_line
            .or_else(|| self.nearest(part.resting_area_of(from.index), way, views))
            .or_else(|| goes_round(&self.controls).then(|| self.round(from, way)))
    }

    /// The cell at which the focus comes back in: the last that it would reach by going the other way.
    fn round(&self, from: Spot, way: Way) -> Spot {
        let mut last = from;
        for _ in 0..self.parts.len() {
            let part = &self.parts[last.part];
            last.index = part.stops().round(last.index, way).unwrap_or(last.index);
            let mut area = part.resting_area_of(last.index);
            area.min = area.min.min(part.grid.view.max() - area.size).max(part.grid.view.min);
            match self.nearest(area, way.opposite(), self.views_other_than(last.part)) {
                Some(further) => last = further,
                None => break,
            }
        }
        last
    }

    fn views_other_than(&self, own_part: usize) -> impl Iterator<Item = (usize, Rect)> {
        self.parts
            .iter()
            .map(|part| part.grid.view)
            .enumerate()
            .filter(move |&(number, _)| number != own_part)
    }

    /// The nearest cell that lies wholly beyond an area. `views` has the parts to look in, and where to look in each.
    fn nearest(&self, from: Rect, way: Way, views: impl Iterator<Item = (usize, Rect)>) -> Option<Spot> {
        let mut best: Option<([f32; 2], Spot)> = None;
        for (number, view) in views {
            let part = &self.parts[number];
            for index in part.resting_cells_in(view).filter(|&index| part.can_focus(index)) {
                let in_sight = part.resting_area_of(index).intersection(view);
                if let Some(cost) = cost_of_move(from, in_sight, way)
                    && best.is_none_or(|(least, _)| cost < least)
                {
                    best = Some((cost, Slot::new(number, index)));
                }
            }
        }
        best.map(|(_, spot)| spot)
    }
}

/// How far off a cell is, and then how far its middle is to the side, to settle a tie. `None` if it is not ahead.
fn cost_of_move(from: Rect, to: Rect, way: Way) -> Option<[f32; 2]> {
    let forward = way.vector();
    let sideways = forward.perp().abs();
    let between_middles = to.center() - from.center();
    let reach = (from.size + to.size) / 2.0;
    let ahead = between_middles.dot(forward) - reach.dot(forward.abs());
    let off_line = between_middles.abs().dot(sideways);
    let aside = (off_line - reach.dot(sideways)).max(0.0);
    (ahead >= 0.0).then_some([ahead + SIDEWAYS_COST * aside, off_line])
}
