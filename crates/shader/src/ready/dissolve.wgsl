// Burns a sprite away as its tint fades. The alpha of the tint says how much is left, so that sprites at any stage stay
// in one batch.

// The colour of the burning edge.
var<uniform> edge: vec3f;
// The size of the holes, in pixels.
var<uniform> grain: f32;

// As parts of the whole burning: the edge that glows, and the scorch that goes before it.
const EDGE_WIDTH = 0.07;
const SCORCH_WIDTH = 0.1;

fn fragment(pixel: Pixel) -> vec4f {
    let color = sample(source, pixel.uv);
    // A shape is one texel stretched, so its holes lie in the world.
    let at = floor(select(pixel.uv * pixel.size, pixel.world, all(pixel.size == vec2f(1.0))));
    let toughness = 0.92 * smooth_noise(at / grain) + 0.08 * cell_noise(at);
    let fire = (1.0 - pixel.tint.a) * (1.0 + EDGE_WIDTH + SCORCH_WIDTH) - SCORCH_WIDTH;
    if toughness < fire - EDGE_WIDTH {
        discard;
    }
    if toughness < fire {
        return vec4f(edge, 1.0) * color.a;
    }
    let unscorched = mix(0.25, 1.0, saturate((toughness - fire) / SCORCH_WIDTH));
    return vec4f(color.rgb * unscorched, color.a) * (pixel.tint / pixel.tint.a);
}
