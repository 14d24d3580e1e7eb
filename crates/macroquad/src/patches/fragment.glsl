#version 100
// `Patch::holds`. A pixel that the patch does not hold is transparent, which changes nothing in any blend.

precision highp float;

uniform sampler2D image;

varying highp vec4 place;
varying highp vec4 points_0_1;
varying highp vec4 points_2_3;
varying highp vec4 points_4_5;
varying highp vec4 points_6_7;
varying highp vec4 points_8_9;
varying highp vec4 points_10_11;
varying highp vec3 sizes;
varying vec4 color;

// As in `PatchKind` and `Patch`.
const int ROUND = 0;
const int POLYGON = 1;
const int ROUND_OUTLINE = 2;
const int QUAD = 4;
const vec2 NUDGE = vec2(1.0 / 2048.0);

int kind;
int count;
// Of the pixel of the patch's grid that this one is in.
vec2 center;

bool is_kept_by(vec2 cut) {
    return (floor(sizes.z - cut.x * center.y) >= sizes.z - center.x) == (cut.y > 0.0);
}

bool is_in_wedge(vec4 cuts) {
    return is_kept_by(cuts.xy) && is_kept_by(cuts.zw);
}

bool is_in_round() {
    float square = dot(center, center);
    bool is_in_ring = square >= sizes.x && square < sizes.y;
    return is_in_ring && (count == 0 || is_in_wedge(points_0_1) || is_in_wedge(points_2_3));
}

bool passes_left(vec2 from, vec2 to) {
    vec2 top = from.y < to.y ? from : to;
    vec2 bottom = from.y < to.y ? to : from;
    vec2 edge = bottom - top;
    vec2 arm = center - top;
    return center.y >= top.y && center.y < bottom.y && edge.x * arm.y <= arm.x * edge.y;
}

bool is_on_edge(vec2 from, vec2 to) {
    float half_width = sizes.x;
    float overshoot = kind == ROUND_OUTLINE ? 0.0 : half_width;
    vec2 edge = to - from;
    float square = dot(edge, edge);
    vec2 along = square > 1e-30 ? edge * inversesqrt(square) : vec2(1.0, 0.0);
    vec2 arm = center - from;
    vec2 nudged = arm + NUDGE;
    float onwards = dot(nudged, along);
    bool is_between_ends = onwards >= -overshoot && onwards < dot(edge, along) + overshoot;
    bool is_in_joint = kind == ROUND_OUTLINE && nudged.x * nudged.x + arm.y * arm.y < half_width * half_width;
    return is_in_joint || (is_between_ends && abs(along.x * nudged.y - along.y * nudged.x) < half_width);
}

// The walk around a polygon: the corner that it has come to, and whether the edges so far have the pixel inside.
vec2 last;
bool is_inside;

void walk_to(vec2 next) {
    if (kind == POLYGON) {
        is_inside = is_inside != passes_left(last, next);
    } else {
        is_inside = is_inside || is_on_edge(last, next);
    }
    last = next;
}

// `number` is that of the first of the two points. This GLSL cannot index the points in a loop.
void walk_through(vec4 points, int number) {
    if (count > number) {
        walk_to(points.xy);
        if (count > number + 1) walk_to(points.zw);
    }
}

bool is_in_polygon() {
    last = points_0_1.xy;
    is_inside = false;
    if (count > 1) walk_to(points_0_1.zw);
    walk_through(points_2_3, 2);
    walk_through(points_4_5, 4);
    walk_through(points_6_7, 6);
    walk_through(points_8_9, 8);
    walk_through(points_10_11, 10);
    if (count > 0) walk_to(points_0_1.xy);
    return is_inside;
}

void main() {
    kind = int(place.z + 0.5);
    count = int(place.w + 0.5);
    center = floor(place.xy) + 0.5;
    if (kind == QUAD) {
        gl_FragColor = texture2D(image, place.xy) * color;
    } else if (kind == ROUND) {
        gl_FragColor = is_in_round() ? color : vec4(0.0);
    } else {
        gl_FragColor = is_in_polygon() ? color : vec4(0.0);
    }
}
