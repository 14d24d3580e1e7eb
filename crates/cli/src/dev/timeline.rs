//! All that has been played: the input of each tick, and snapshots to start from. It outlives every process of the game.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use lutin::input::Event;
use lutin_live::snapshot::Snapshot;
use lutin_live::state::Blob;

/// The ticks between snapshots, until they are thinned.
pub const SPACING: u64 = 30;
/// Bytes of snapshots. Beyond this, or beyond so many of them, those far from the present are thinned.
const MOST_BYTES: usize = 256 << 20;
const MOST_SNAPSHOTS: usize = 4096;
/// Nine hours of a mouse that never rests, in 48 MB. Beyond it the first half of the run is forgotten.
const MOST_EVENTS: usize = 2_000_000;

/// A clone shares its snapshots.
#[derive(Clone, Default)]
pub struct Timeline {
    /// A replay's header, once a game has started.
    pub header: Option<String>,
    /// Each with its tick, in order.
    events: Vec<(u64, Event)>,
    snapshots: BTreeMap<u64, Arc<Snapshot>>,
    /// The blobs of the snapshots by hash, each with how many times it is held.
    pool: HashMap<u64, (Blob, usize)>,
    bytes: usize,
    /// The first tick that is not forgotten.
    start: u64,
    end: u64,
    /// The ticks that are looped. The snapshots after its start are hidden, so that each build plays it in its own way.
    pub stretch: Option<RangeInclusive<u64>>,
    /// Counts the times that ticks were replaced by others.
    revision: u64,
}

impl Timeline {
    /// A run from `start` to `end` with these events, and with no snapshots yet.
    pub fn of_input(header: Option<String>, ticks: RangeInclusive<u64>, events: Vec<(u64, Event)>) -> Self {
        Self { header, events, start: *ticks.start(), end: *ticks.end(), ..Self::default() }
    }

    pub fn start(&self) -> u64 {
        self.start
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn loop_start(&self) -> Option<u64> {
        self.stretch.as_ref().map(|stretch| *stretch.start())
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The memory that its snapshots take, in bytes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The events up to and with a tick.
    pub fn events_until(&self, tick: u64) -> &[(u64, Event)] {
        &self.events[..self.events.partition_point(|&(known, _)| known <= tick)]
    }

    pub fn events_of(&self, tick: u64) -> Vec<Event> {
        let until = self.events_until(tick);
        until[until.partition_point(|&(known, _)| known < tick)..].iter().map(|&(_, event)| event).collect()
    }

    /// Adds a tick at the end.
    pub fn push(&mut self, events: &[Event]) {
        self.end += 1;
        self.events.extend(events.iter().map(|&event| (self.end, event)));
        if self.events.len() > MOST_EVENTS
            && let Some((&start, _)) = self.snapshots.range(self.events[MOST_EVENTS / 2].0..).next()
        {
            self.start = start;
            self.events.drain(..self.events_until(start).len());
            self.forget_snapshots(|tick| tick < start);
        }
    }

    /// Forgets all that followed a tick, and ends the loop.
    pub fn cut_after(&mut self, tick: u64) {
        // In a loop the game has gone its own way since the start, whatever the snapshots say.
        let last_true = self.stretch.take().map_or(tick, |stretch| tick.min(*stretch.start()));
        self.forget_snapshots(|known| known > last_true);
        self.events.truncate(self.events_until(tick).len());
        self.revision += u64::from(tick < self.end);
        self.end = tick;
    }

    /// The last snapshot that is not after a tick.
    pub fn snapshot_for(&self, tick: u64) -> Option<(u64, &Snapshot)> {
        let tick = if self.is_looped(tick) { self.loop_start().unwrap_or(tick) } else { tick };
        self.snapshots.range(..=tick).next_back().map(|(&tick, snapshot)| (tick, &**snapshot))
    }

    /// The tick of the first snapshot after a tick.
    pub fn next_snapshot(&self, tick: u64) -> Option<u64> {
        self.snapshots.range(tick + 1..).map(|(&tick, _)| tick).find(|&tick| !self.is_looped(tick))
    }

    pub fn wants_snapshot(&self, tick: u64) -> bool {
        !self.is_looped(tick) && self.snapshot_for(tick).is_none_or(|(last, _)| tick - last >= SPACING)
    }

    /// Keeps a snapshot, in place of any that its tick has.
    pub fn keep(&mut self, tick: u64, mut snapshot: Snapshot) {
        self.forget(tick);
        for blob in snapshot.blobs_mut() {
            let (kept, holders) = self.pool.entry(blob.hash()).or_insert_with(|| (blob.clone(), 0));
            if *holders == 0 {
                self.bytes += kept.bytes().len();
            }
            *holders += 1;
            *blob = kept.clone();
        }
        self.snapshots.insert(tick, Arc::new(snapshot));
        while (self.bytes > MOST_BYTES || self.snapshots.len() > MOST_SNAPSHOTS)
            && let Some(least_needed) = self.least_needed(tick)
        {
            self.forget(least_needed);
        }
    }

    fn is_looped(&self, tick: u64) -> bool {
        self.stretch.as_ref().is_some_and(|stretch| tick > *stretch.start() && tick <= *stretch.end())
    }

    /// The snapshot that would leave the smallest gap for its distance from the present. It is never the first or the last.
    fn least_needed(&self, present: u64) -> Option<u64> {
        let loop_start = self.loop_start();
        let ticks: Vec<u64> = self.snapshots.keys().copied().collect();
        let inner =
            ticks.array_windows().filter(|&&[_, tick, _]| tick != present && Some(tick) != loop_start);
        let need =
            |&[before, tick, after]: &[u64; 3]| (after - before) as f64 / tick.abs_diff(present) as f64;
        inner.min_by(|first, second| need(first).total_cmp(&need(second))).map(|&[_, tick, _]| tick)
    }

    fn forget_snapshots(&mut self, is_unwanted: impl Fn(u64) -> bool) {
        let unwanted: Vec<u64> = self.snapshots.keys().copied().filter(|&tick| is_unwanted(tick)).collect();
        unwanted.into_iter().for_each(|tick| self.forget(tick));
    }

    fn forget(&mut self, tick: u64) {
        let Some(snapshot) = self.snapshots.remove(&tick) else { return };
        for blob in Arc::unwrap_or_clone(snapshot).blobs_mut() {
            let Some((_, holders)) = self.pool.get_mut(&blob.hash()) else { continue };
            *holders -= 1;
            if *holders == 0 {
                self.bytes -= blob.bytes().len();
                self.pool.remove(&blob.hash());
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use lutin::Key;
    use lutin_live::snapshot::State;
    use lutin_live::state::Blobs;

    use super::*;

    /// One whose own part has `size` bytes, and whose set-up all share.
    pub fn snapshot(tick: u64, size: usize) -> Snapshot {
        let mut own = vec![0; size];
        own[..8].copy_from_slice(&tick.to_le_bytes());
        let state = State {
            game: Blob::new(&own),
            surroundings: Blob::new(&[]),
            set_up: Blob::new(&[1; 1000]),
            shared: Blobs::default(),
        };
        Snapshot { state, births: Vec::new(), tweaked: Vec::new() }
    }

    /// A run in which Space goes down at tick 10.
    pub fn played(ticks: u64, snapshot_size: usize) -> Timeline {
        let mut timeline = Timeline::of_input(Some("replay 3\n".into()), 0..=0, Vec::new());
        let press = [Event::Press(Key::Space.into())];
        for tick in 0..=ticks {
            if tick > 0 {
                timeline.push(if tick == 10 { &press } else { &[] });
            }
            if timeline.wants_snapshot(tick) {
                timeline.keep(tick, snapshot(tick, snapshot_size));
            }
        }
        timeline
    }

    fn start_for(timeline: &Timeline, tick: u64) -> u64 {
        timeline.snapshot_for(tick).unwrap().0
    }

    #[test]
    fn an_hour_of_a_large_game_stays_within_its_memory_and_is_densest_near_the_present() {
        let hour = 60 * 60 * 60;
        let timeline = played(hour, 500_000);
        assert!(timeline.bytes() <= MOST_BYTES && timeline.bytes() > MOST_BYTES * 9 / 10);
        assert_eq!(start_for(&timeline, 0), 0);
        for (ago, most_to_replay) in [(1, 30), (600, 30), (36_000, 1000), (hour - 1000, 5000)] {
            let tick = hour - ago;
            assert!(tick - start_for(&timeline, tick) < most_to_replay, "{ago}");
        }
    }

    #[test]
    fn what_snapshots_share_counts_once_and_is_freed_with_the_last() {
        let mut timeline = played(90, 100);
        assert_eq!(timeline.bytes(), 1000 + 4 * 100);
        timeline.cut_after(9);
        assert_eq!((timeline.bytes(), timeline.end()), (1100, 9));
        assert_eq!(timeline.events_of(10), []);
    }

    #[test]
    fn a_loop_hides_its_snapshots_and_taking_over_in_it_forgets_them() {
        let mut timeline = played(200, 100);
        timeline.stretch = Some(30..=130);
        assert_eq!((start_for(&timeline, 125), timeline.next_snapshot(30)), (30, Some(150)));
        timeline.cut_after(100);
        assert_eq!((start_for(&timeline, 100), timeline.stretch), (30, None));
    }

    #[test]
    fn an_endless_run_forgets_its_beginning() {
        let mut timeline = played(0, 100);
        let flood = vec![Event::Wheel(1); MOST_EVENTS / 100];
        for tick in 1..=150 {
            timeline.push(&flood);
            if timeline.wants_snapshot(tick) {
                timeline.keep(tick, snapshot(tick, 100));
            }
        }
        assert_eq!(timeline.start(), 60);
        assert_eq!(timeline.events_until(150).len(), 90 * flood.len());
        assert!(timeline.snapshot_for(59).is_none());
    }
}
