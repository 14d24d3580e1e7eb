// What every shader can use. It is put before the shader's own text.

// The pixel whose colour is asked for.
struct Pixel {
    // How far across and down the sprite or the layer it is, from 0 to 1.
    uv: vec2f,
    // The size of that sprite or layer, in its own pixels.
    size: vec2f,
    // Where it is on the canvas, and in the world of the camera.
    screen: vec2f,
    world: vec2f,
    // Premultiplied, as all colours are.
    tint: vec4f,
    // The game's time in seconds. It starts again each hour.
    time: f32,
}

// A sprite, a layer or an image. Only its size, in texels, is of use to a shader.
struct Picture {
    size: vec2f,
    lutin_corner: vec2f,
    lutin_texture: i32,
    lutin_edge: i32,
}

// What is being shaded, and what the first pass of several was given.
var<private> source: Picture;
var<private> original: Picture;

// The colour of the texel at a point, from 0 to 1 across and down.
fn sample(picture: Picture, uv: vec2f) -> vec4f {
    // A point on the edge between two texels takes the later one, however a GPU rounds it.
    let texel = lutin_place(picture, floor(uv * picture.size + 1.0 / 256.0));
    return lutin_texel(picture.lutin_texture, texel);
}

// The same, blended from the four nearest texels.
fn sample_smooth(picture: Picture, uv: vec2f) -> vec4f {
    let point = uv * picture.size - 0.5;
    let first = floor(point);
    let weights = vec2i(clamp((point - first) * 256.0 + 0.5, vec2f(0.0), vec2f(256.0)));
    return lutin_blend(picture.lutin_texture, lutin_place(picture, first), lutin_place(picture, first + 1.0), weights);
}

// A number from 0 to 1 for the whole-numbered cell that a point is in. It is the same on every GPU.
fn cell_noise(point: vec2f) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(point)));
    var bits = cell.x * 0x9e3779b1u + cell.y * 0x85ebca77u + 0x2545f491u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return f32(i32(bits >> 8u)) * (1.0 / 16777216.0);
}

// The same, blended between the cells, for clouds and ripples.
fn smooth_noise(point: vec2f) -> f32 {
    let cell = floor(point);
    let part = smoothstep(vec2f(0.0), vec2f(1.0), point - cell);
    let upper = mix(cell_noise(cell), cell_noise(cell + vec2f(1.0, 0.0)), part.x);
    let lower = mix(cell_noise(cell + vec2f(0.0, 1.0)), cell_noise(cell + 1.0), part.x);
    return mix(upper, lower, part.y);
}

// The rest is lutin's own. `Shading` in the core says what the rows of the numbers hold.

var<private> lutin_numbers: array<vec4f, 40>;
@group(0) @binding(0) var lutin_texture_0: texture_2d<f32>;
@group(0) @binding(1) var lutin_texture_1: texture_2d<f32>;
@group(0) @binding(2) var lutin_texture_2: texture_2d<f32>;
@group(0) @binding(3) var lutin_texture_3: texture_2d<f32>;
@group(0) @binding(4) var lutin_texture_4: texture_2d<f32>;
@group(0) @binding(5) var lutin_texture_5: texture_2d<f32>;

// What lies outside a picture: nothing around a sprite, its edge around a layer, and itself again around an image.
const lutin_clear = 0;
const lutin_stretch = 1;
const lutin_repeat = 2;

// Where a whole texel of a picture is in its texture. A side is -1 if there is none.
fn lutin_place(picture: Picture, texel: vec2f) -> vec2i {
    var wanted = texel;
    if picture.lutin_edge == lutin_repeat {
        wanted -= floor((texel + 0.5) / picture.size) * picture.size;
    }
    let inside = min(max(wanted, vec2f(0.0)), picture.size - 1.0);
    var place = inside + picture.lutin_corner;
    if picture.lutin_edge == lutin_clear {
        place = select(vec2f(-1.0), place, inside == wanted);
    }
    return vec2i(place);
}

// The CPU has its own instructions for this function and the next.
fn lutin_texel(texture: i32, at: vec2i) -> vec4f {
    let inside = max(at, vec2i(0));
    var color: vec4f;
    switch texture {
        case 0: { color = textureLoad(lutin_texture_0, inside, 0); }
        case 1: { color = textureLoad(lutin_texture_1, inside, 0); }
        case 2: { color = textureLoad(lutin_texture_2, inside, 0); }
        case 3: { color = textureLoad(lutin_texture_3, inside, 0); }
        case 4: { color = textureLoad(lutin_texture_4, inside, 0); }
        default: { color = textureLoad(lutin_texture_5, inside, 0); }
    }
    return select(color, vec4f(0.0), (at.x | at.y) < 0);
}

// The weights are of the second texel, in 256ths.
fn lutin_blend(texture: i32, first: vec2i, second: vec2i, weights: vec2i) -> vec4f {
    let part = vec2f(weights) / 256.0;
    let upper = mix(lutin_texel(texture, first), lutin_texel(texture, vec2i(second.x, first.y)), part.x);
    let lower = mix(lutin_texel(texture, vec2i(first.x, second.y)), lutin_texel(texture, second), part.x);
    return mix(upper, lower, part.y);
}

fn lutin_image(texture: i32) -> Picture {
    let area = lutin_numbers[2 + texture];
    return Picture(area.zw, area.xy, texture, lutin_repeat);
}

// `point` is in pixels of the target, and `area` is the source's in its texture.
fn lutin_begin(uv: vec2f, point: vec2f, tint: vec4f, area: vec4f, is_layer: bool) -> Pixel {
    source = Picture(area.zw, area.xy, 0, select(lutin_clear, lutin_stretch, is_layer));
    original = Picture(lutin_numbers[3].zw, lutin_numbers[3].xy, 1, lutin_stretch);
    let size = select(area.zw, lutin_numbers[2].xy, is_layer);
    let screen = (floor(point) + 0.5) * lutin_numbers[0].z + lutin_numbers[0].xy;
    let world = screen * lutin_numbers[1].z + lutin_numbers[1].xy;
    return Pixel(uv, size, screen, world, tint, lutin_numbers[0].w);
}

// Each channel from 0 to 1, and 0 for NaN. That is found by its bits, since a driver may assume that there is none.
fn lutin_finish(color: vec4f) -> vec4f {
    let is_nan = (bitcast<vec4u>(color) & vec4u(0x7fffffffu)) > vec4u(0x7f800000u);
    return select(clamp(color, vec4f(0.0), vec4f(1.0)), vec4f(0.0), is_nan);
}
