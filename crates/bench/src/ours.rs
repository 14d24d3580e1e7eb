//! lutin's contestants, through its public API.

use std::path::Path;
use std::time::Duration;

use lutin::backend::Runner;
use lutin::macroquad::interop::MacroquadRenderer;
use lutin::prelude::*;
use lutin::render::{DrawList, Moment, Painter, Renderer};
use lutin::sdl::interop::{SdlRenderer, SurfaceRenderer};
use lutin::{RenderMode, SoftRenderer};

use crate::level::Walkers;
use crate::link::{Link, rgb};
use crate::maze::Maze;
use crate::peers::sdl::Window;
use crate::work::{CANVAS, Crowd, FRAMES, Form, KEY, Look, TileWorld};
use crate::{Result, peers};

pub const RATE: u32 = 50;

pub struct Sprites {
    sheets: Vec<Sheet>,
    actors: Vec<Actor>,
    /// Which of the sheets each actor has.
    images: Vec<u8>,
    is_y_sorted: bool,
    form: Form,
    camera: Camera,
    /// The same actors, where they flip or turn.
    sprites: Vec<Sprite>,
}

struct Actor {
    animator: Animator,
    body: Body,
}

impl Sprites {
    pub fn new(crowd: &Crowd) -> std::result::Result<Self, Error> {
        let key = if crowd.look == Look::Keyed { ColorKey::Color(KEY) } else { ColorKey::None };
        let form = crowd.form;
        let cut = |image: &Image| {
            Ok::<_, Error>(Sheet::from_grid(image, Grid::new(form.side, form.side))?.keyed(key))
        };
        let clips: Vec<_> = (0..=8).map(|hold| Clip::new(0..FRAMES.into(), Hold::Ticks(hold))).collect();
        let actors = crowd.actors.iter().map(|actor| {
            let mut body = Body::new(Rect { min: actor.at, size: Vec2::splat(form.side as f32) });
            body.velocity = actor.velocity;
            Actor { animator: Animator::new(&clips[usize::from(actor.hold)]), body }
        });
        let sheets: Vec<Sheet> = crowd.images().iter().map(cut).collect::<std::result::Result<_, _>>()?;
        let mut sprites = Vec::new();
        for (index, actor) in crowd.actors.iter().enumerate().filter(|_| form.flips_half || form.turns) {
            let mut sprite = Sprite::new(&sheets[usize::from(actor.image)]);
            sprite.animator = Animator::new(&clips[usize::from(actor.hold)]);
            sprite.flip.x = form.is_flipped(index);
            sprites.push(sprite);
        }
        Ok(Self {
            form,
            camera: zoomed_camera(form.view, form.zoom),
            sprites,
            sheets,
            actors: actors.collect(),
            images: crowd.actors.iter().map(|actor| actor.image).collect(),
            is_y_sorted: false,
        })
    }

    pub fn y_sorted(self) -> Self {
        Self { is_y_sorted: true, ..self }
    }

    fn draw_all(&self, canvas: &mut Canvas) {
        if !self.sprites.is_empty() {
            for (sprite, actor) in self.sprites.iter().zip(&self.actors) {
                canvas.sprite(sprite, &actor.body);
            }
            return;
        }
        for (Actor { animator, body }, &image) in self.actors.iter().zip(&self.images) {
            canvas.frame(&self.sheets[usize::from(image)].frames()[animator.frame()], body);
        }
    }
}

impl Game for Sprites {
    fn update(&mut self, tick: &mut Tick) {
        for (index, sprite) in self.sprites.iter_mut().enumerate() {
            sprite.advance(tick);
            if self.form.turns {
                sprite.rotation = Form::angle(index, tick.number());
            }
        }
        let walls = IRect::from_size(self.form.world()).as_rect();
        for Actor { animator, body } in &mut self.actors {
            animator.advance(tick);
            body.advance(tick);
            body.bounce(walls);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let canvas = &mut canvas.through(&self.camera);
        if self.is_y_sorted { canvas.y_sorted(|canvas| self.draw_all(canvas)) } else { self.draw_all(canvas) }
    }

    fn stage(&self) -> Stage {
        Stage::new(self.form.view.x, self.form.view.y, RATE)
    }
}

fn zoomed_camera(view: UVec2, zoom: u32) -> Camera {
    let mut camera = Camera::new(view);
    camera.set_zoom(zoom as f32);
    camera.teleport(Vec2::ZERO);
    camera
}

pub struct Scroller {
    map: Map,
    camera: Camera,
    world: TileWorld,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scenery {
    Still,
    /// Every fourth kind of tile cycles through three.
    Animated,
}

impl Scroller {
    pub fn new(world: &TileWorld, scenery: Scenery) -> Result<Self> {
        let mut tileset = TileWorld::tileset()?;
        if scenery == Scenery::Animated {
            for (index, tile) in tileset.tiles.iter_mut().enumerate().step_by(4) {
                tile.animation = (index..index + 3).map(|shown| (shown, 60)).collect();
            }
        }
        Ok(Self { map: world.map(tileset), camera: zoomed_camera(world.view, world.zoom), world: *world })
    }
}

impl Game for Scroller {
    fn update(&mut self, tick: &mut Tick) {
        self.camera.teleport(self.world.scroll(tick.number()).as_vec2());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.through(&self.camera).map(&self.map);
    }

    fn stage(&self) -> Stage {
        Stage::new(self.world.view.x, self.world.view.y, RATE)
    }
}

/// Updates, records, batches and rasterises, `repeats` times for each frame that the judge counts.
pub fn soft(link: Link, game: impl Game, repeats: u32) -> Result {
    soft_on_threads(link, game, repeats, 1)
}

/// As `soft`, and up to `threads` rasterise.
pub fn soft_on_threads(mut link: Link, mut game: impl Game, repeats: u32, threads: usize) -> Result {
    let mut list = DrawList::new();
    let mut painter = Painter::new();
    let mut renderer = SoftRenderer::new();
    renderer.set_most_threads(threads);
    let input = Input::default();
    let mut tick = 0;
    while link.next_frame()? {
        for _ in 0..repeats {
            tick += 1;
            game.update(&mut Tick::new(tick, RATE, &input));
            list.begin(game.stage().size, Color::BLACK);
            list.record(Moment::new(tick, tick * 1000 / u64::from(RATE)), |canvas| game.draw(canvas));
            painter.paint(&list, &mut renderer)?;
        }
        link.offer(|| Ok(rgb(renderer.pixels().1.as_flattened())))?;
    }
    Ok(())
}

/// The real runner, on a clock that makes each frame one tick and draws it all but arrived.
struct Windowed<G> {
    runner: Runner<G>,
    /// Of the window, in pixels.
    size: UVec2,
    clock: Duration,
}

impl<G: Game + 'static> Windowed<G> {
    fn new(app: App<G>, size: UVec2, renderer: &mut dyn Renderer) -> Result<Self> {
        let mut runner = Runner::new(app)?;
        runner.frame(Duration::ZERO, size, renderer)?;
        Ok(Self { runner, size, clock: Duration::from_secs(1) / RATE - Duration::from_micros(1) })
    }

    fn show(&mut self, renderer: &mut dyn Renderer) -> Result {
        self.clock += Duration::from_secs(1) / RATE;
        self.runner.frame(self.clock, self.size, renderer)?;
        Ok(())
    }

    fn frame(&mut self, link: &Link, renderer: &mut dyn Renderer) -> Result {
        self.show(renderer)?;
        link.offer(|| Ok(rgb(renderer.read_pixels()?.1.as_flattened())))
    }
}

fn app_of(crowd: Crowd, mode: RenderMode) -> App<Sprites> {
    App::new(move |_| Sprites::new(&crowd)).render_mode(mode)
}

pub fn on_sdl(mut link: Link, crowd: Crowd, mode: RenderMode) -> Result {
    let Window { mut pump, canvas } = Window::open()?;
    let creator = canvas.texture_creator();
    let mut renderer = SdlRenderer::new(canvas, &creator);
    let mut game = Windowed::new(app_of(crowd, mode), CANVAS, &mut renderer)?;
    while link.next_frame()? {
        pump.pump_events();
        game.frame(&link, &mut renderer)?;
    }
    Ok(())
}

/// What `lutin::run` does on SDL2 where there is no GPU.
pub fn on_sdl_surface(mut link: Link, crowd: Crowd) -> Result {
    let (window, mut pump) = peers::sdl::plain_window()?;
    let mut soft = SoftRenderer::new();
    let mut game = Windowed::new(
        app_of(crowd, RenderMode::Auto),
        CANVAS,
        &mut SurfaceRenderer::new(&mut soft, &window, &pump),
    )?;
    while link.next_frame()? {
        pump.pump_events();
        game.show(&mut SurfaceRenderer::new(&mut soft, &window, &pump))?;
        link.offer(|| peers::sdl::picture(&*window.surface(&pump)?))?;
    }
    Ok(())
}

pub fn on_macroquad(link: Link, crowd: Crowd, mode: RenderMode) -> Result {
    let size = crowd.form.view;
    play_on_macroquad(link, app_of(crowd, mode), size)
}

/// Plays any game in a window of this size.
pub fn play_on_macroquad<G: Game + 'static>(mut link: Link, app: App<G>, size: UVec2) -> Result {
    peers::macroquad_window(size, async move {
        let mut renderer = MacroquadRenderer::new()?;
        let mut game = Windowed::new(app, size, &mut renderer)?;
        while link.next_frame()? {
            game.frame(&link, &mut renderer)?;
            macroquad::window::next_frame().await;
        }
        Ok(())
    })
}

pub fn update(mut link: Link, crowd: &Crowd) -> Result {
    let mut game = Sprites::new(crowd)?;
    let input = Input::default();
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        game.update(&mut Tick::new(tick, RATE, &input));
        let state = |actor: &Actor| peers::state(actor.body.position.get(), actor.animator.frame() as u8);
        link.offer(|| Ok(game.actors.iter().flat_map(state).collect()))?;
    }
    Ok(())
}

/// Walks `count` bodies through a level.
pub fn collide(mut link: Link, level: &Map, count: usize) -> Result {
    let mut walkers = Walkers::new(count, level.into());
    let input = Input::default();
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        walkers.update(level.into(), &Tick::new(tick, RATE, &input));
        link.offer(|| Ok(walkers.state()))?;
    }
    Ok(())
}

/// As `collide`, but one of the level's objects is taken out on every tick. When half are gone, they all come back.
pub fn collide_and_remove(mut link: Link, whole_level: &Map, count: usize) -> Result {
    let mut ids: Vec<u32> = whole_level.objects().iter().map(|object| object.id).collect();
    let mut rng = Rng::new(8);
    ids.sort_by_cached_key(|_| rng.range(0..u32::MAX));
    let mut level = whole_level.clone();
    let mut walkers = Walkers::new(count, whole_level.into());
    let input = Input::default();
    let mut tick = 0;
    while link.next_frame()? {
        let removed = tick as usize % (ids.len() / 2);
        if removed == 0 {
            level = whole_level.clone();
        }
        level.remove_object(ids[removed]);
        tick += 1;
        walkers.update(Solids::new(&level), &Tick::new(tick, RATE, &input));
        link.offer(|| Ok(walkers.state()))?;
    }
    Ok(())
}

/// As `collide`, but what it offers is how far they ran and how long they stood.
pub fn walk(mut link: Link, level: &Map, count: usize) -> Result {
    let mut walkers = Walkers::new(count, level.into());
    let input = Input::default();
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        walkers.update(level.into(), &Tick::new(tick, RATE, &input));
        link.offer(|| Ok(walkers.tally.bytes()))?;
    }
    Ok(())
}

pub fn find_paths(mut link: Link, maze: &Maze) -> Result {
    let finder = PathFinder::new(maze.area);
    while link.next_frame()? {
        let paths = maze.trips().map(|[from, to]| finder.find(from, to, |cell| maze.cost(cell)));
        let price = |path: &Vec<IVec2>| path[1..].iter().filter_map(|&cell| maze.cost(cell)).sum::<u32>();
        link.offer(|| Ok(paths.iter().flatten().flat_map(|path| price(path).to_le_bytes()).collect()))?;
        std::hint::black_box(paths);
    }
    Ok(())
}

pub fn load(mut link: Link, folder: &Path) -> Result {
    while link.next_frame()? {
        let map = Assets::folder(folder).map("big.tmx")?;
        let tiles = map.layers[0].tiles().ok_or("no tiles")?;
        let number = |cell| tiles.get(cell).map_or(0, |tile| tile.index() as u16 + 1).to_le_bytes();
        link.offer(|| Ok(map.cells().points().flat_map(number).collect()))?;
    }
    Ok(())
}
