// Burns a sprite away as its tint fades. The alpha of the tint says how much is left, so that sprites at any stage stay
// in one batch.

// The colour of the burning edge.
var<uniform> edge: vec3f;
// The size of the holes, in pixels.
var<uniform> grain: f32;

const EDGE_WIDTH = 0.12;

fn fragment(pixel: Pixel) -> vec4f {
    let color = sample(source, pixel.uv);
    let at = floor(pixel.uv * pixel.size);
    let toughness = 0.85 * smooth_noise(at / grain) + 0.15 * cell_noise(at);
    let fire = (1.0 - pixel.tint.a) * (1.0 + EDGE_WIDTH);
    if toughness < fire - EDGE_WIDTH {
        discard;
    }
    if toughness < fire {
        return vec4f(edge, 1.0) * color.a;
    }
    return color * (pixel.tint / pixel.tint.a);
}
