//! The input that leads from tick 0 to somewhere.

use lutin_core::MouseButton;
use lutin_core::input::{Button, Event};

use crate::app::Choice;

/// For each of the explorer's groups, the index of the choice that is held, if any is.
pub(super) type Held = Vec<Option<usize>>;

/// From this tick on, a group holds this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Change {
    pub tick: u64,
    pub group: usize,
    pub choice: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// In order of tick.
    pub changes: Vec<Change>,
    pub last_tick: u64,
}

impl Trail {
    pub fn changes_at(&self, tick: u64) -> &[Change] {
        let start = self.changes.partition_point(|change| change.tick < tick);
        let end = self.changes.partition_point(|change| change.tick <= tick);
        &self.changes[start..end]
    }

    pub fn end_at(&mut self, tick: u64) {
        self.changes.retain(|change| change.tick <= tick);
        self.last_tick = tick;
    }

    /// Adds some ticks with nothing held. `held` is what it holds at its end.
    pub fn rest(&mut self, held: &Held, ticks: u64) {
        let tick = self.last_tick + 1;
        let held_groups = (0..held.len()).filter(|&group| held[group].is_some());
        self.changes.extend(held_groups.map(|group| Change { tick, group, choice: None }));
        self.last_tick += ticks;
    }

    /// The same, with the ticks from `first` on cut out, up to `count` of them.
    pub fn without_ticks(&self, first: u64, count: u64) -> Self {
        let moved = |tick: u64| if tick < first { tick } else { tick.saturating_sub(count).max(first) };
        let changes = self.changes.iter().map(|&change| Change { tick: moved(change.tick), ..change });
        Self { changes: changes.collect(), last_tick: moved(self.last_tick) }.without_idle_changes()
    }

    /// Leaves out each change to what is held already, and each that another undoes on the same tick.
    pub fn without_idle_changes(self) -> Self {
        let mut changes: Vec<Change> = Vec::new();
        for of_one_tick in self.changes.chunk_by(|change, next| change.tick == next.tick) {
            for (index, &change) in of_one_tick.iter().enumerate() {
                let is_undone = of_one_tick[index + 1..].iter().any(|later| later.group == change.group);
                let held = changes
                    .iter()
                    .rfind(|earlier| earlier.group == change.group)
                    .and_then(|last| last.choice);
                if !is_undone && held != change.choice {
                    changes.push(change);
                }
            }
        }
        Self { changes, ..self }
    }
}

/// Makes the changes to `held`, and returns the events that a game sees of them.
pub(super) fn events(groups: &[Vec<Choice>], held: &mut Held, changes: &[Change]) -> Vec<Event> {
    let button_of = |choice: Choice| match choice {
        Choice::Button(button) => button,
        Choice::Click(_) => Button::Mouse(MouseButton::Left),
    };
    let mut events = Vec::new();
    for change in changes {
        let choices = &groups[change.group];
        if let Some(old) = std::mem::replace(&mut held[change.group], change.choice) {
            events.push(Event::Release(button_of(choices[old])));
        }
        let Some(new) = change.choice.map(|index| choices[index]) else { continue };
        if let Choice::Click(pixel) = new {
            events.push(Event::MouseMove(pixel));
        }
        events.push(Event::Press(button_of(new)));
    }
    events
}
