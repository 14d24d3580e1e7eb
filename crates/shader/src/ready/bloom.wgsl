// The last pass of bloom: adds what was bright, now blurred, to the picture as it was.

var<uniform> strength: f32;

fn fragment(pixel: Pixel) -> vec4f {
    let glow = sample_smooth(source, pixel.uv).rgb * strength;
    // Light has no alpha, so it hides nothing that is behind it.
    return (sample(original, pixel.uv) + vec4f(glow, 0.0)) * pixel.tint;
}
