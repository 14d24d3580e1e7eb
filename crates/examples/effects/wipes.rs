//! Each kind of transition in turn, between places that are the screens of a `Screens`.

use std::f32::consts::FRAC_1_SQRT_2;

use lutin::effects::Pictures;
use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 360, 60);
const STAY_TICKS: u32 = 45;
const TRANSITION_TICKS: u32 = 60;

pub struct Wipes {
    screens: Screens<Place>,
    places: Vec<Place>,
    transitions: Vec<(&'static str, Transition)>,
    /// How many transitions have begun.
    begun: usize,
    stay: Timer,
}

#[derive(Clone)]
struct Place {
    map: Map,
    camera: Camera,
}

impl Place {
    fn new(map: Map, center: Vec2) -> Self {
        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.center_on(center);
        Self { map, camera }
    }
}

impl Wipes {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let places = vec![
            Place::new(setup.assets.map("world/village.tmx")?, vec2(320.0, 270.0)),
            Place::new(setup.assets.map("platformer/night.tmx")?, vec2(340.0, 690.0)),
        ];
        let transitions = vec![
            ("Iris", Transition::iris(vec2(270.0, 210.0), vec2(460.0, 110.0))),
            ("Cross-fade", Transition::cross_fade()),
            ("Wipe", Transition::wipe(Facing::Right)),
            ("Slide", Transition::slide(Facing::Up)),
            ("Fade", Transition::fade(Color::hex(0xfff4d6))),
            ("One of your own", Transition::custom(bubbles)),
        ];
        let screens = Screens::new(places[0].clone());
        Ok(Self {
            screens,
            places,
            transitions,
            begun: 0,
            stay: Timer::every(STAY_TICKS + TRANSITION_TICKS / 2),
        })
    }
}

/// The new picture shows through circles that grow, first on the left.
fn bubbles(canvas: &mut Canvas, progress: f32, pictures: &mut Pictures) {
    /// Pixels from one circle to the next.
    const SPACING: u32 = 40;

    let grid = IRect::from_size(canvas.size() / SPACING + 1);
    let mask = |mask: &mut Canvas| {
        for cell in grid.points() {
            let delay = cell.x as f32 / grid.size.x as f32;
            let grown = (2.0 * progress - delay).clamp(0.0, 1.0);
            let center = (cell.as_vec2() + 0.5) * SPACING as f32;
            mask.circle(center, grown * SPACING as f32 * FRAC_1_SQRT_2, Color::WHITE);
        }
    };
    pictures.draw_old(canvas);
    canvas.masked_layer(LayerStyle::new(), mask, |layer| pictures.draw_new(layer));
}

impl Game for Wipes {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.screens.update(tick, |_, _| {
            if !self.stay.advance() {
                return Go::Stay;
            }
            let (_, transition) = &self.transitions[self.begun % self.transitions.len()];
            self.begun += 1;
            let next = &self.places[self.begun % self.places.len()];
            Go::Transition(next.clone(), transition.clone(), TRANSITION_TICKS)
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.screens.draw(canvas, |place, canvas| canvas.through(&place.camera).map(&place.map));
        let (name, _) = self.transitions[self.begun.saturating_sub(1) % self.transitions.len()];
        let style = TextStyle::new().scale(2);
        let label = Rect { min: vec2(16.0, 10.0), size: style.measure(name) };
        canvas.rect(label.grown(vec2(8.0, 2.0)), Color::hex(0x1a1426));
        canvas.text(name, label.min, &style);
    }
}
