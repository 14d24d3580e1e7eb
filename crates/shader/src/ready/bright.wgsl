// The first pass of bloom: keeps only what is bright.

// The brightness at which things start to glow, from 0 to 1.
var<uniform> threshold: f32;

fn fragment(pixel: Pixel) -> vec4f {
    let color = sample_smooth(source, pixel.uv);
    let brightness = max(color.r, max(color.g, color.b));
    return color * smoothstep(threshold, 1.01, brightness);
}
