//! A split screen and a minimap: three cameras, each in its own part of the canvas. Click in any to set a flag.

use lutin::prelude::*;

use super::walker::Walker;

const STAGE: Stage = Stage::new(640, 360, 60);
const LEFT: IRect = IRect::new(0, 0, 318, 360);
const RIGHT: IRect = IRect::new(322, 0, 318, 360);
const MINIMAP: IRect = IRect::new(240, 230, 160, 120);
const INK: Color = Color::hex(0x1a1426);
const GOLD: Color = Color::hex(0xfdd95e);
const HAT: Color = Color::hex(0xd1453f);
const OTHER_HAT: Color = Color::hex(0x9b5de5);

pub struct Split {
    map: Map,
    players: [Player; 2],
    minimap: Camera,
    /// Where in the world the mouse last clicked.
    flag: Vec2,
}

struct Player {
    hero: Walker,
    camera: Camera,
    color: Color,
}

impl Split {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut map = setup.assets.map("world/village.tmx")?;
        map.layer_mut("overhead").ok_or("no layer for the tree tops")?.z = 1;

        let player = |area: IRect, color: Color, road: [Vec2; 3]| -> Result<Player, Error> {
            let mut hero = Walker::new(&setup.assets, Route::new(road, 1.0))?;
            hero.sprite.palette = Some(Palette::new([(HAT, color)]));
            let mut camera = Camera::in_viewport(area);
            camera.set_bounds(map.bounds());
            camera.cut_to(&hero.body);
            Ok(Player { hero, camera, color })
        };
        let players = [
            player(LEFT, HAT, [vec2(60.0, 240.0), vec2(240.0, 240.0), vec2(240.0, 180.0)])?,
            player(RIGHT, OTHER_HAT, [vec2(860.0, 784.0), vec2(1136.0, 784.0), vec2(1136.0, 240.0)])?,
        ];

        let mut minimap = Camera::in_viewport(MINIMAP);
        minimap.set_zoom(MINIMAP.size.x as f32 / map.bounds().size.x);
        minimap.set_bounds(map.bounds());
        Ok(Self { map, players, minimap, flag: vec2(272.0, 400.0) })
    }

    fn draw_minimap(&self, canvas: &mut Canvas) {
        canvas.rect(MINIMAP.as_rect().grown(Vec2::splat(4.0)), INK);
        canvas.outline(MINIMAP.as_rect().grown(Vec2::splat(2.0)), GOLD);
        let mut world = canvas.through(&self.minimap);
        world.map(&self.map);
        world.set_z(2);
        let pixel = 1.0 / self.minimap.zoom();
        world.circle(self.flag, 2.0 * pixel, GOLD);
        for player in &self.players {
            world.outline(player.camera.view(), Color::WHITE);
            world.circle(player.hero.body.feet(), 4.0 * pixel, Color::WHITE);
            world.circle(player.hero.body.feet(), 3.0 * pixel, player.color);
        }
    }
}

fn draw_flag(world: &mut Canvas, at: Vec2) {
    let cloth = [vec2(0.0, -26.0), vec2(16.0, -20.0), vec2(0.0, -14.0)];
    world.polygon(&cloth, at, GOLD);
    world.polygon(&cloth, at, Paint::outline(INK, 1.0));
    world.rect(Rect::standing(at, vec2(2.0, 28.0)), INK);
}

impl Game for Split {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(MouseButton::Left) {
            let mouse = tick.input.mouse();
            let is_under_mouse = |camera: &&Camera| camera.view().contains(camera.to_world(mouse));
            let from_the_top = [&self.minimap, &self.players[0].camera, &self.players[1].camera];
            if let Some(camera) = from_the_top.into_iter().find(is_under_mouse) {
                self.flag = camera.to_world(mouse);
            }
        }
        for player in &mut self.players {
            player.hero.update(tick);
            player.camera.follow(&player.hero.body, tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(INK);
        for player in &self.players {
            let mut world = canvas.through(&player.camera);
            world.map(&self.map);
            draw_flag(&mut world, self.flag);
            for other in &self.players {
                other.hero.draw(&mut world);
            }
        }
        self.draw_minimap(canvas);
    }
}
