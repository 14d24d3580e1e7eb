// Ripples, with light that plays on them. They stay where they are in the world as the camera moves.

// The most that anything is moved, in pixels.
var<uniform> sway: f32;
// From one ripple down to the next, in pixels.
var<uniform> wavelength: f32;
// Ripples a second.
var<uniform> speed: f32;
// The colour of the glints.
var<uniform> shine: vec4f;

fn fragment(pixel: Pixel) -> vec4f {
    // Whole pixels, so that pixel art stays on its grid.
    let at = floor(pixel.world) * (6.2831853 / wavelength);
    let phase = pixel.time * speed * 6.2831853;
    let ripple = vec2f(sin(at.y + phase), 0.5 * sin(at.x * 0.4 - phase * 0.7));
    let moved = sample(source, pixel.uv + round(ripple * sway) / pixel.size);
    // The water keeps its outline: nothing is moved into it or out of it.
    let still = sample(source, pixel.uv);
    let color = moved * still.a + still * (1.0 - moved.a);

    let crest = sin(at.x * 0.31 + at.y * 1.3 - phase) + sin(at.x * 0.53 - at.y * 0.9 + phase * 0.6 + ripple.x);
    let glint = smoothstep(1.55, 1.95, crest) * color.a;
    return vec4f(color.rgb + shine.rgb * glint, color.a) * pixel.tint;
}
