//! Scrolling over a painting with hidden layers, tile maps and an editor's map, with one path finder for them all.

mod cart;
mod kit;
mod land;
mod traveller;

use lutin::prelude::*;
use lutin::{Reload, Trace};

use self::cart::Cart;
pub use self::land::users_map;
use self::land::{Ground, Land};
use self::traveller::Traveller;
use crate::trace::{self, Actor};
use crate::{area, arrows, hud};

const STAGE: Stage = Stage::new(640, 480, 30);
/// Pixels a tick.
const SCROLL_SPEED: f32 = 5.0;

#[derive(Clone)]
pub struct World {
    /// The one on screen comes first.
    lands: Vec<Land>,
    camera: Camera,
    traveller: Traveller,
    cart: Cart,
    /// Whether the painting's hidden pictures are drawn over it.
    shows_hidden: bool,
}

impl World {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut world = Self {
            lands: Land::all(setup)?,
            camera: Camera::new(STAGE.size),
            traveller: Traveller::new(&setup.assets)?,
            cart: Cart::new(&setup.assets)?,
            shows_hidden: false,
        };
        world.enter_land();
        Ok(world)
    }

    /// Puts the camera and the traveller at the start of the land that comes first.
    fn enter_land(&mut self) {
        let land = &self.lands[0];
        self.camera.set_bounds(land.map.bounds());
        self.camera.teleport(Vec2::ZERO);
        self.traveller.appear(land.start(self.camera.view()));
    }
}

/// The river darkens the painting, and the rails glow on it.
fn draw_hidden(river: &Image, rails: &Image, world: &mut Canvas) {
    let mut layers = world.scope();
    layers.set_tint(Color::rgb(110, 110, 130).faded(0.85));
    layers.image(river, Vec2::ZERO);
    layers.set_tint(Color::WHITE);
    layers.set_blend(Blend::Add);
    layers.image(rails, Vec2::ZERO);
}

impl Game for World {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        // A browser would move on to the page's next link.
        tick.take_key(Key::Tab);
        if input.pressed(Key::Tab) {
            self.lands.rotate_left(1);
            self.enter_land();
            return;
        }
        if input.pressed(Key::L) {
            self.shows_hidden = !self.shows_hidden;
        }
        let land = &self.lands[0];
        if input.pressed(MouseButton::Left) && area(STAGE).contains(input.mouse()) {
            self.traveller.head_for(self.camera.to_world(input.mouse()), land);
        }
        self.traveller.walk(land, tick);
        if let Ground::Masks { rails, .. } = &land.ground {
            self.cart.roll(rails, tick);
        }
        self.camera.scroll(SCROLL_SPEED * arrows(input), tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let land = &self.lands[0];
        canvas.set_background(hud::INK);
        let mut world = canvas.through(&self.camera);
        world.map(&land.map);
        if self.shows_hidden
            && let Ground::Masks { river, rails } = &land.ground
        {
            draw_hidden(river, rails, &mut world);
        }
        self.traveller.draw_path(&mut world);
        world.y_sorted(|world| {
            if land.has_rails() {
                world.sprite(&self.cart.sprite, self.cart.position);
            }
            world.sprite(&self.traveller.sprite, self.traveller.position);
        });
        hud::caption(canvas, land.name);
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    /// Stays in the same world, with the camera and the traveller where they are.
    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let mut lands = Land::all(setup)?;
        let current = lands.iter().position(|land| land.name == self.lands[0].name).unwrap_or(0);
        lands.rotate_left(current);
        self.camera.set_bounds(lands[0].map.bounds());
        self.traveller.appear(self.traveller.position.get());
        self.lands = lands;
        Ok(Reload::Done)
    }

    fn trace(&self, trace: &mut Trace) {
        let traveller = Actor::sprite("traveller", &self.traveller.sprite, self.traveller.position.get());
        let mut actors = vec![traveller];
        if self.lands[0].has_rails() {
            actors.push(Actor::sprite("cart", &self.cart.sprite, self.cart.position.get()));
        }
        trace::write(trace, self.camera.view().min, actors);
    }
}
