// Colour grading: looks each colour up in a table.

// A row of squares, as many as each is texels wide. Red grows to the right in each, green downwards, and blue from one
// square to the next.
var<uniform> table: Picture;
// From 0, which changes nothing, to 1.
var<uniform> amount: f32;

fn fragment(pixel: Pixel) -> vec4f {
    let color = sample(source, pixel.uv);
    let steps = table.size.y;
    let cell = saturate(color.rgb * (1.0 / max(color.a, 0.001))) * (steps - 1.0);

    let square = floor(cell.b);
    let uv = (vec2f(square * steps + cell.r, cell.g) + 0.5) * (1.0 / table.size);
    let this_blue = sample_smooth(table, uv).rgb;
    let next_blue = sample_smooth(table, uv + vec2f(1.0 / steps, 0.0)).rgb;
    let graded = mix(this_blue, next_blue, cell.b - square) * color.a;
    return vec4f(mix(color.rgb, graded, amount), color.a) * pixel.tint;
}
