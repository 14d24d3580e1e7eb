//! A layout, and a player who works it.

use lutin_core::input::{Button, Event};
use lutin_core::render::{DrawList, Moment};
use lutin_core::ui::{Anchor, Block, Cell, Layout, LayoutEvent, Slot};
use lutin_core::*;
use serde::{Deserialize, Serialize};

pub use self::Part::*;

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
pub const CELL: Vec2 = vec2(20.0, 20.0);
pub const CLICK: Button = Button::Mouse(MouseButton::Left);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Cards,
    Bag,
    Worn,
    Buttons,
}

pub fn slot(part: Part, index: usize) -> Slot<Part> {
    Slot::new(part, index)
}

pub fn cards() -> Layout<Part> {
    Layout::new(SCREEN, Block::row(Cards, 3, vec2(80.0, 100.0)).gap(10.0))
}

/// A bag of five columns with four rows in sight, three worn slots on its right, and two buttons below.
pub fn inventory(bag_size: usize) -> Layout<Part> {
    let bag = Block::grid(Bag, bag_size, 5, CELL).gap(2.0).showing(4.0);
    let worn = Block::column(Worn, 3, CELL).gap(2.0);
    let slots = Block::beside([bag, worn]).gap(12.0).align(Anchor::Top).draggable();
    let buttons = Block::row(Buttons, 2, vec2(50.0, 16.0)).gap(4.0);
    Layout::new(SCREEN, Block::stacked([slots, buttons]).gap(8.0))
}

#[derive(Clone)]
pub struct Rig {
    pub layout: Layout<Part>,
    pub input: Input,
    pub tick: u64,
    /// What came of the last tick.
    pub event: Option<LayoutEvent<Part>>,
    pub is_claimed: bool,
    /// All that has happened, but for moves of the focus.
    pub deeds: Vec<LayoutEvent<Part>>,
    pub warnings: Vec<String>,
}

impl Rig {
    pub fn unopened(layout: Layout<Part>) -> Self {
        let input = Input::default();
        Self { layout, input, tick: 0, event: None, is_claimed: false, deeds: vec![], warnings: vec![] }
    }

    /// After its first tick.
    pub fn new(layout: Layout<Part>) -> Self {
        let mut rig = Self::unopened(layout);
        rig.run(1);
        rig
    }

    /// Runs one tick in which the layout is not updated.
    pub fn play(&mut self, events: &[Event]) -> &mut Self {
        self.input.advance(events);
        self.tick += 1;
        self
    }

    /// Runs one tick.
    pub fn send(&mut self, events: &[Event]) -> &mut Self {
        self.play(events);
        let mut tick = Tick::new(self.tick, 60, &self.input);
        self.event = self.layout.update(&mut tick);
        self.deeds.extend(self.event.filter(|event| !matches!(event, LayoutEvent::Moved(_))));
        self.is_claimed = tick.is_input_claimed();
        self.warnings.extend(tick.finish().warnings);
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.send(&[]);
        }
        self
    }

    pub fn hold(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(&[Event::Press(button.into())])
    }

    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(&[Event::Release(button.into())])
    }

    pub fn tap(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.send(&[Event::Press(button), Event::Release(button)])
    }

    pub fn middle(&self, part: Part, index: usize) -> IVec2 {
        self.layout.cell_area(part, index).unwrap().center().as_ivec2()
    }

    pub fn point_at(&mut self, part: Part, index: usize) -> &mut Self {
        self.send(&[Event::MouseMove(self.middle(part, index))])
    }

    pub fn touch(&mut self, part: Part, index: usize) -> &mut Self {
        self.send(&[Event::Touch(0, self.middle(part, index))])
    }

    /// Moves the finger by `step` on each of some ticks.
    pub fn slide(&mut self, step: IVec2, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.send(&[Event::Touch(0, self.input.touches()[0].position.as_ivec2() + step)]);
        }
        self
    }

    pub fn lift(&mut self) -> &mut Self {
        self.send(&[Event::Lift(0)])
    }

    pub fn focus(&self) -> (Part, usize) {
        let Slot { part, index } = self.layout.focus().unwrap();
        (part, index)
    }

    /// The cells, as the game is given them to draw.
    pub fn cells(&self) -> Vec<Cell<Part>> {
        let mut cells = Vec::new();
        draw(|canvas| canvas.cells(&self.layout, |_, cell| cells.push(cell)));
        cells
    }

    pub fn cell(&self, part: Part, index: usize) -> Cell<Part> {
        self.cells().into_iter().find(|cell| cell.slot == slot(part, index)).unwrap()
    }

    /// The pixels by which the bag of an [`inventory`] has scrolled.
    pub fn scroll(&self) -> f32 {
        let cell = self.cells().into_iter().find(|cell| cell.slot.part == Bag).unwrap();
        self.layout.part_area(Bag).unwrap().min.y + (cell.slot.index / 5) as f32 * 22.0 - cell.area.min.y
    }
}

/// Draws on a canvas as large as the screen, and returns the warning, if there is one.
pub fn draw(draw: impl FnOnce(&mut Canvas)) -> Option<String> {
    let mut list = DrawList::new();
    list.begin(SCREEN.size.as_uvec2(), Color::BLACK);
    list.record(Moment::STILL, draw);
    list.take_warning()
}
