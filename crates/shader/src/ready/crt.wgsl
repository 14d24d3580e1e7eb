// An old television: curved glass, scan lines, stripes of phosphor and dark corners.

// Each is from 0, for none, to 1.
var<uniform> curve: f32;
var<uniform> scanlines: f32;
var<uniform> stripes: f32;
var<uniform> vignette: f32;

fn fragment(pixel: Pixel) -> vec4f {
    // From -1 to 1, and pushed outwards towards the corners.
    let level = pixel.uv * 2.0 - 1.0;
    let bent = level + level * (level.yx * level.yx * (curve * 0.12));
    let uv = bent * 0.5 + 0.5;

    // The beam smears along each line, but not from one line to the next.
    let line = uv.y * pixel.size.y;
    let color = sample_smooth(source, vec2f(uv.x, (floor(line) + 0.5) / pixel.size.y));
    let off_line = fract(line) * 2.0 - 1.0;
    let beam = 1.0 + scanlines * (0.45 - 1.1 * off_line * off_line);

    let stripe = floor(pixel.screen.x) % 3.0;
    let phosphor = 1.0 + stripes * select(vec3f(-0.2), vec3f(0.4), vec3f(stripe) == vec3f(0.0, 1.0, 2.0));
    let inside = 1.0 - bent * bent;
    let corners = 1.0 - vignette * (1.0 - sqrt(sqrt(saturate(inside.x * inside.y * 2.0))));
    let rim = saturate(min(inside.x, inside.y) * 120.0);
    return vec4f(color.rgb * phosphor * (beam * corners * rim), color.a) * pixel.tint;
}
