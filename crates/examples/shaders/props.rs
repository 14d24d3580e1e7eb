//! What several scenes use, and has nothing to do with shaders.

use lutin::prelude::*;

/// From −1 to 1. Unlike `f32::sin`, it is the same on every platform.
pub fn sine(radians: f32) -> f32 {
    Vec2::from_angle(radians).y
}

/// A sprite of the platformer that stands on its feet.
pub fn actor(assets: &Assets, name: &str, clip: &str) -> Result<Sprite, Error> {
    let sheet = assets.sheet(&format!("platformer/{name}.json"))?;
    Ok(Sprite::new(&sheet).with_pivot(Pivot::Feet).playing(clip))
}

/// A sprite of the menagerie that loops through all its frames.
pub fn creature(assets: &Assets, name: &str, frames: Grid) -> Result<Sprite, Error> {
    let sheet = assets.grid(&format!("menagerie/{name}.png"), frames)?.keyed(ColorKey::TopLeft);
    let clip = Clip::new(0..sheet.frames().len(), Hold::Millis(130));
    Ok(Sprite::new(&sheet.with_clip("move", clip)).with_pivot(Pivot::Feet))
}

/// Little stars that add their light to what is behind them.
pub fn sparks(setup: &Setup) -> Result<Emitter, Error> {
    let mut sparks = Emitter::new(&setup.assets.sheet("platformer/spark.json")?, setup.seed);
    sparks.blend = Blend::Add;
    sparks.tints = (Color::WHITE, Color::WHITE.faded(0.4));
    Ok(sparks)
}

/// Sparks that drift about for a few seconds, anywhere within `radius` pixels of where they are emitted.
pub fn fireflies(setup: &Setup, radius: f32) -> Result<Emitter, Error> {
    let mut fireflies = sparks(setup)?;
    (fireflies.life, fireflies.speed) = (120..=240, 0.05..=0.25);
    fireflies.area = BirthArea::Circle(radius);
    fireflies.tints = (Color::hex(0xe0ff70), Color::hex(0xffc040));
    Ok(fireflies)
}

/// A line of text on a dark plate.
pub fn label(canvas: &mut Canvas, text: &str, center: Vec2) {
    let style = TextStyle::new();
    let area = Rect::centered(center, style.measure(text));
    canvas.rect(area.grown(vec2(5.0, 2.0)), Color::hex(0x1a1426));
    canvas.text(text, area.min, &style);
}
