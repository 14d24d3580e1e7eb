// A lake that mirrors what is above its shore. Save this file while the example runs, and the lake changes.

// The row of the canvas where the water begins.
var<uniform> shore: f32;
// The colour of deep water.
var<uniform> deep: vec3f;

// Rows of the land in each row of the water, so that the sky fits in too.
const SQUASH = 1.5;

fn fragment(pixel: Pixel) -> vec4f {
    let at = floor(pixel.screen);
    let depth = at.y - shore;
    // From 0 at the shore to 1 at the bottom, where the ripples are nearer and so larger.
    let near = depth / (pixel.size.y - shore);
    let ripple = smooth_noise(vec2f(at.x / 40.0 + pixel.time * 0.3, sqrt(depth) * 7.0 - pixel.time * 1.5)) - 0.5;

    let mirrored = vec2f(at.x + ripple * (4.0 + 22.0 * near), shore - 1.0 - depth * SQUASH);
    let color = sample(source, (floor(mirrored) + 0.5) / pixel.size).rgb;
    let crest = step(0.33, ripple) * vec3f(0.05, 0.08, 0.13);
    return vec4f(mix(color, deep, 0.35 - 0.15 * near) + crest, 1.0);
}
