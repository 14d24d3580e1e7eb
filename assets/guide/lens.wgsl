// Grey everywhere but in a lens, which also magnifies.

// The game sets these by name.
var<uniform> center: vec2f;
var<uniform> radius: f32;

fn fragment(pixel: Pixel) -> vec4f {
    let outwards = pixel.screen - center;
    let pulse = 4.0 * sin(pixel.time * 3.0);
    if length(outwards) < radius + pulse {
        // Half as far from the centre is twice as large. `uv` goes from 0 to 1, so divide pixels by the size.
        return sample(source, pixel.uv - 0.5 * outwards / pixel.size);
    }
    let color = sample(source, pixel.uv);
    let grey = dot(color.rgb, vec3f(0.3, 0.6, 0.1));
    return vec4f(vec3f(grey), color.a);
}
