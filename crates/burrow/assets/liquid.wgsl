// Makes water or lava move. It is laid over the tiles that it was given, and leaves their banks alone.

// A texel is liquid if the dot product of its colour and this is above 1.
var<uniform> hue: vec3f;
// Radians a second.
var<uniform> speed: f32;
// Radians of the swell in a pixel, across and down.
var<uniform> ripples: vec2f;
// Added to the swell's crests and its troughs.
var<uniform> crest: vec3f;
var<uniform> trough: vec3f;

fn is_liquid(color: vec4f) -> bool {
    return dot(color.rgb, hue) > 1.0;
}

fn fragment(pixel: Pixel) -> vec4f {
    // Whole pixels of the world, so that the art stays on its grid.
    let at = floor(pixel.world) * ripples;
    let phase = pixel.time * speed;
    let sway = sin(at.y * 0.8 + phase);
    let still = sample(source, pixel.uv);
    let moved = sample(source, pixel.uv + vec2f(round(sway * 1.4), 0.0) / pixel.size);
    let color = select(still, moved, is_liquid(moved));

    // Waves that cross, from -2 to 2. It is cut into a few flat tones, as the tiles are.
    let drift = sin(at.x * 0.61 - at.y * 0.17 - phase * 0.4);
    let swell = sin(at.y + drift * 1.6 - phase) + sin(at.x + at.y * 0.37 + sway + phase * 0.7);
    let light = 0.3 * step(1.0, swell) + 0.7 * step(1.75, swell);
    let lit = color.rgb + crest * light + trough * step(swell, -1.1);
    return select(vec4f(0.0), vec4f(lit, 1.0), is_liquid(still));
}
