//! Draw order. Quads are recorded in the order of the calls, inside a stack of groups, and each group puts its own
//! quads in order when it closes.

use super::list::DrawList;
use crate::base::IRect;

/// A run of quads, from `start` to the end of the list for as long as it is open.
#[derive(Clone, Copy, Debug)]
struct Group {
    kind: Kind,
    start: usize,
    /// Whether any of its quads has a z other than 0. Most pictures have none, and need no sort.
    has_z: bool,
    /// The lowest foot among the quads that were left out as unseen. A flat group stands on its lowest part, seen or
    /// not, or its order would change as it crossed the edge of the canvas.
    lowest_unseen_foot: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Sorts its quads by z. To the group around it they are then one thing, at this z and with one foot.
    Flat { z: i16 },
    /// What is drawn through cameras, which is sorted by z and then all at this z. It outlives the canvas that opened
    /// it, so that the next `through` can join it, and closes when something is drawn with no camera, or in another
    /// viewport.
    World { z: i16, viewport: Option<IRect> },
    /// Sorts its quads by their feet, and leaves their z to the group around it.
    YSorted {
        /// Whether it was opened in a world, which its cameras then join.
        is_in_world: bool,
        /// Whether it lies on the screen, over the world before it. That is so if it was opened with no camera, until
        /// something in it is drawn through one.
        is_on_screen: bool,
    },
}

/// The groups that are open.
#[derive(Debug)]
pub(crate) struct Groups {
    /// Kept out of the `Vec`, since every quad looks at it.
    innermost: Group,
    /// The others, from the outermost.
    outer: Vec<Group>,
}

impl Group {
    const ROOT: Self = Self::new(Kind::Flat { z: 0 }, 0);

    const fn new(kind: Kind, start: usize) -> Self {
        Self { kind, start, has_z: false, lowest_unseen_foot: f32::MIN }
    }
}

impl Default for Groups {
    fn default() -> Self {
        Self { innermost: Group::ROOT, outer: Vec::new() }
    }
}

impl Groups {
    pub fn clear(&mut self) {
        self.innermost = Group::ROOT;
        self.outer.clear();
    }

    /// Notes that the innermost group has a quad with a z other than 0.
    #[inline(always)]
    pub fn note_z(&mut self) {
        self.innermost.has_z = true;
    }

    /// Notes a quad that was left out because it cannot be seen.
    #[inline(always)]
    pub fn note_unseen(&mut self, foot: f32) {
        if foot > self.innermost.lowest_unseen_foot {
            self.innermost.lowest_unseen_foot = foot;
        }
    }

    /// Notes that a camera is used inside every open group.
    fn note_camera(&mut self) {
        for group in self.outer.iter_mut().chain([&mut self.innermost]) {
            if let Kind::YSorted { is_on_screen, .. } = &mut group.kind {
                *is_on_screen = false;
            }
        }
    }

    #[inline(always)]
    fn is_world_innermost(&self) -> bool {
        matches!(self.innermost.kind, Kind::World { .. })
    }

    /// Whether a z that is set now would order an open world.
    fn is_in_world(&self) -> bool {
        matches!(self.innermost.kind, Kind::World { .. } | Kind::YSorted { is_in_world: true, .. })
    }

    fn is_within_y_sorted(&self) -> bool {
        self.outer.iter().any(|group| matches!(group.kind, Kind::YSorted { .. }))
    }

    /// Whether the foot of a quad that is recorded now can change its place in the order.
    pub fn sorts_by_feet(&self) -> bool {
        matches!(self.innermost.kind, Kind::YSorted { .. }) || self.is_within_y_sorted()
    }

    fn push(&mut self, group: Group) {
        self.outer.push(self.innermost);
        self.innermost = group;
    }

    fn pop(&mut self) -> Group {
        let closed = self.innermost;
        self.innermost = self.outer.pop().unwrap_or(Group::ROOT);
        self.note_unseen(closed.lowest_unseen_foot);
        closed
    }
}

impl DrawList {
    /// Joins the open world if it is at this z and in this viewport, or else opens one.
    pub(super) fn enter_world(&mut self, z: i16, viewport: Option<IRect>) {
        self.groups.note_camera();
        if self.groups.innermost.kind != (Kind::World { z, viewport }) {
            self.leave_world();
        }
        if !self.groups.is_in_world() {
            self.open(Kind::World { z, viewport });
        }
    }

    /// Closes the open world, if there is one.
    #[inline(always)]
    pub(super) fn leave_world(&mut self) {
        if self.groups.is_world_innermost() {
            self.close_world(self.quads.len());
        }
    }

    pub(super) fn open_flat(&mut self, z: i16) {
        self.open(Kind::Flat { z });
    }

    pub(super) fn close_flat(&mut self) {
        self.leave_world();
        let needs_one_foot = self.groups.is_within_y_sorted();
        let group = self.groups.pop();
        self.merge_z(group, self.quads.len());
        if needs_one_foot {
            let tags = &mut self.tags[group.start..];
            let lowest = tags.iter().map(|tag| tag.foot).fold(group.lowest_unseen_foot, f32::max);
            for tag in tags {
                tag.foot = lowest;
            }
        }
    }

    /// `has_camera` says whether it is opened on a canvas that looks through one.
    pub(super) fn open_y_sorted(&mut self, has_camera: bool) {
        let is_in_world = self.groups.is_in_world();
        self.open(Kind::YSorted { is_in_world, is_on_screen: !has_camera });
    }

    pub(super) fn close_y_sorted(&mut self) {
        let world = self.take_world_that_fills_its_group();
        let group = self.groups.pop();
        let render_scale = self.render_scale() as f32;
        let feet = group.start..self.quads.len();
        if render_scale == 1.0 {
            self.sort(feet, |tag| tag.foot as i16);
        } else {
            self.sort(feet, |tag| (tag.foot * render_scale).round() as i16);
        }

        let is_on_screen = matches!(group.kind, Kind::YSorted { is_on_screen: true, .. });
        let covers_world = is_on_screen && group.start < self.quads.len();
        if covers_world && self.groups.is_world_innermost() {
            self.close_world(group.start);
        }
        self.groups.innermost.has_z |= group.has_z;
        if let Some(world) = world {
            self.groups.push(world);
        }
    }

    /// A world that holds every quad of the group around it can go on after that group. Any other is closed.
    fn take_world_that_fills_its_group(&mut self) -> Option<Group> {
        let start_around = self.groups.outer.last().map(|around| around.start);
        if self.groups.is_world_innermost() && start_around == Some(self.groups.innermost.start) {
            return Some(self.groups.pop());
        }
        self.leave_world();
        None
    }

    fn open(&mut self, kind: Kind) {
        self.groups.push(Group::new(kind, self.quads.len()));
    }

    #[cold]
    fn close_world(&mut self, end: usize) {
        let world = self.groups.pop();
        self.merge_z(world, end);
    }

    /// Sorts a closed group's quads by their z, and then gives them all the group's own.
    fn merge_z(&mut self, group: Group, end: usize) {
        let (Kind::Flat { z } | Kind::World { z, .. }) = group.kind else { return };
        if group.has_z {
            self.sort(group.start..end, |tag| tag.z);
        }
        if group.has_z || z != 0 {
            for tag in &mut self.tags[group.start..end] {
                tag.z = z;
            }
        }
        self.groups.innermost.has_z |= z != 0;
    }
}
