// Blurs along one direction. Two passes, across and then down, blur in all.

// How far a colour spreads, in pixels.
var<uniform> radius: f32;
var<uniform> direction: vec2f;

fn fragment(pixel: Pixel) -> vec4f {
    let stride = direction * (radius / 4.0) / pixel.size;
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var tap = -4.0; tap <= 4.0; tap += 1.0) {
        // A bell curve: near taps count the most.
        let weight = exp(tap * tap / -8.0);
        sum += sample_smooth(source, pixel.uv + stride * tap) * weight;
        total += weight;
    }
    return sum * (pixel.tint / total);
}
