#version 100
// A corner of a patch's hull. All the attributes but `corner` are the patch's fields, and go on as they are.

// 1 in the place of this corner's number, and 0 in the others.
attribute vec4 corner;
attribute vec4 hull_0_1;
attribute vec4 hull_2_3;
attribute vec4 in_points_0_1;
attribute vec4 in_points_2_3;
attribute vec4 in_points_4_5;
attribute vec4 in_points_6_7;
attribute vec4 in_points_8_9;
attribute vec4 in_points_10_11;
attribute vec3 origin_and_scale;
attribute vec3 in_sizes;
attribute vec4 kind_and_count;
attribute vec4 tint;

uniform vec4 projection;
uniform vec4 texel_size;

// Where the pixel is on the patch's own grid, or for a quad in the texture; then the patch's kind and count.
varying highp vec4 place;
varying highp vec4 points_0_1;
varying highp vec4 points_2_3;
varying highp vec4 points_4_5;
varying highp vec4 points_6_7;
varying highp vec4 points_8_9;
varying highp vec4 points_10_11;
varying highp vec3 sizes;
varying vec4 color;

const float QUAD = 4.0;

vec2 at_corner(vec4 first_two, vec4 last_two) {
    return first_two.xy * corner.x + first_two.zw * corner.y + last_two.xy * corner.z + last_two.zw * corner.w;
}

void main() {
    vec2 point = at_corner(hull_0_1, hull_2_3);
    vec2 on_target = origin_and_scale.xy + point * origin_and_scale.z;
    gl_Position = vec4(on_target * projection.xy + projection.zw, 0.0, 1.0);

    place = vec4(point, kind_and_count.xy);
    if (kind_and_count.x == QUAD) {
        place.xy = at_corner(in_points_0_1, in_points_2_3) * texel_size.xy;
    }
    points_0_1 = in_points_0_1;
    points_2_3 = in_points_2_3;
    points_4_5 = in_points_4_5;
    points_6_7 = in_points_6_7;
    points_8_9 = in_points_8_9;
    points_10_11 = in_points_10_11;
    sizes = in_sizes;
    color = tint / 255.0;
}
