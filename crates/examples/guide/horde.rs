//! Slimes chase you through a vault. The arrows walk, Space sets off a blast, and the mouse fires a beam.

use lutin::crowd::Regions;
use lutin::prelude::*;

const MOST_SLIMES: usize = 600;
const GOLD: Color = Color::hex(0xfdd95e);

pub(crate) struct Slime {
    pub(crate) body: Body,
    speed: f32,
    is_hit: bool,
}

pub(crate) struct Horde {
    pub(crate) map: Map,
    pub(crate) hero: Body,
    pub(crate) slimes: Vec<Slime>,
    pub(crate) score: usize,
    field: FlowField,
    crowd: Crowd,
    /// The slimes' boxes, in the order of `slimes`.
    targets: Overlaps,
    /// The middles of the cells that a slime can start from.
    nests: Vec<Vec2>,
    blast: Option<Circle>,
    beam: Option<Segment>,
    /// Where the nearest slime is, if one is close.
    threat: Option<Vec2>,
    rng: Rng,
}

impl Horde {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("effects/vault.tmx")?;
        let cells = Regions::of(&map).largest();
        Ok(Self {
            nests: cells.into_iter().map(|cell| map.cell_bounds(cell).center()).collect(),
            map,
            hero: Body::new(Rect::centered(vec2(200.0, 200.0), vec2(14.0, 14.0))),
            slimes: Vec::new(),
            score: 0,
            field: FlowField::new(),
            crowd: Crowd::new(),
            targets: Overlaps::new(),
            blast: None,
            beam: None,
            threat: None,
            rng: setup.rng(),
        })
    }

    fn hatch(&mut self) {
        let Some(&nest) = self.rng.pick(&self.nests) else { return };
        let is_far = self.field.distance(nest).is_some_and(|pixels| pixels > 250.0);
        if is_far && self.slimes.len() < MOST_SLIMES {
            let body = Body::new(Rect::centered(nest, Vec2::splat(self.rng.range(6.0..12.0))));
            self.slimes.push(Slime { body, speed: self.rng.range(0.5..1.0), is_hit: false });
        }
    }

    fn chase(&mut self, tick: &Tick) {
        self.field.update(&self.map, [self.hero.bounds().center()]);
        for slime in &mut self.slimes {
            slime.body.velocity = slime.speed * self.field.direction(slime.body.bounds().center());
        }
        // The hero is in the crowd too, and is too heavy to be pushed.
        let slimes = self.slimes.iter_mut().map(|slime| (&mut slime.body, 1.0));
        self.crowd.slide_through(slimes.chain([(&mut self.hero, f32::INFINITY)]), &self.map, tick);
    }

    fn fight(&mut self, tick: &mut Tick) {
        let here = self.hero.bounds().center();
        self.targets.fill(self.slimes.iter().map(|slime| slime.body.bounds()));

        self.blast = tick.input.pressed(Key::Space).then(|| Circle::new(here, 60.0));
        if let Some(blast) = self.blast {
            self.targets.query_circle(blast, |index| self.slimes[index].is_hit = true);
        }

        self.beam = tick.input.held(MouseButton::Left).then(|| {
            let aim = tick.input.mouse();
            let end = Solids::new(&self.map).cast(here, aim).map_or(aim, |wall| wall.point);
            Segment::new(here, end).with_width(4.0)
        });
        if let Some(beam) = self.beam {
            self.targets.query_segment(beam, |index, _| self.slimes[index].is_hit = true);
        }

        let nearest = self.targets.nearest(here, 80.0, |index| !self.slimes[index].is_hit);
        self.threat = nearest.map(|index| self.slimes[index].body.bounds().center());
        self.targets.warn_of_mistakes(tick);

        // Removing a slime changes the indices of the others, so it comes last.
        self.score += self.slimes.extract_if(.., |slime| slime.is_hit).count();
    }
}

impl Game for Horde {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.hero.velocity = 2.0 * tick.input.direction(Key::ARROWS).normalize_or_zero();
        for _ in 0..5 {
            self.hatch();
        }
        self.chase(tick);
        self.fight(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        for Slime { body, .. } in &self.slimes {
            canvas.circle(body.center(), body.size.x / 2.0 + 1.0, Color::hex(0x1c4a2a));
            canvas.circle(body.center(), body.size.x / 2.0, Color::hex(0x7ddc6a));
        }
        if let Some(threat) = self.threat {
            canvas.circle(threat, 3.0, Color::hex(0xd1453f));
        }
        if let Some(blast) = self.blast {
            canvas.circle(blast.center, blast.radius, GOLD);
        }
        if let Some(beam) = self.beam {
            canvas.line(beam.from, beam.to, beam.width, GOLD);
        }
        canvas.rect(self.hero, Color::WHITE);
        canvas.text(
            &format!("Score {}", self.score),
            vec2(4.0, 4.0),
            &TextStyle::new().outline(Color::BLACK),
        );
    }
}

pub(crate) fn app() -> App<Horde> {
    App::new(Horde::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
