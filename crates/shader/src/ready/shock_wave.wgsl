// A ring that bends the picture as it spreads.

// In pixels of the world.
var<uniform> center: vec2f;
// The radius at which the ring has faded away.
var<uniform> reach: f32;
// From 0, at the centre, to 1.
var<uniform> progress: f32;
// Half of the ring's width, in pixels of the world.
var<uniform> width: f32;
// The most that it moves anything, in pixels of the canvas.
var<uniform> strength: f32;
// The light on its crest.
var<uniform> shine: vec4f;

fn fragment(pixel: Pixel) -> vec4f {
    let outwards = pixel.world - center;
    let away = max(length(outwards), 0.001);
    // It starts fast and slows down, and is weak at both ends.
    let left = 1.0 - saturate(progress);
    let radius = reach * (1.0 - left * left);
    let power = left * saturate(progress * 10.0);

    // From -1 at the ring's inner edge to 1 at its outer one.
    let across = clamp((away - radius) * (1.0 / max(width, 0.001)), -1.0, 1.0);
    let bump = (1.0 - across * across) * (1.0 - across * across);
    let push = outwards * (bump / away) * (strength * power / pixel.size);
    let color = sample(source, pixel.uv - push);
    // The light is sharp in front and trails off behind, so that the ring shows on a plain background too.
    let crest = bump * bump * saturate((0.2 - across) * 8.0) * (power * color.a);
    return vec4f(color.rgb + shine.rgb * crest, color.a) * pixel.tint;
}
