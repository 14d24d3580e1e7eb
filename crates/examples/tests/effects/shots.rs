//! For tests: the moment of each scene that is kept as its golden picture. The manual shows the same files.

pub struct Shot {
    pub scene: &'static str,
    pub tick: u64,
    /// The most tinted or translucent layers on one pixel. On a GPU each may differ by 2 a channel.
    pub layers: u8,
}

pub const SHOTS: &[Shot] = &[
    Shot { scene: "lights", tick: 255, layers: 3 },
    Shot { scene: "colours", tick: 42, layers: 2 },
    Shot { scene: "wipes", tick: 620, layers: 1 },
    Shot { scene: "pan", tick: 317, layers: 1 },
    Shot { scene: "split", tick: 150, layers: 1 },
    Shot { scene: "text", tick: 260, layers: 2 },
    Shot { scene: "menus", tick: 285, layers: 2 },
];

impl Shot {
    /// From the folder of any crate.
    pub fn golden(&self) -> String {
        format!("../../docs/pictures/{}.png", self.scene)
    }

    pub fn gpu_tolerance(&self) -> u8 {
        2 * self.layers
    }
}
