// Stretches or shrinks its source smoothly.

fn fragment(pixel: Pixel) -> vec4f {
    return sample_smooth(source, pixel.uv) * pixel.tint;
}
