//! Plainer words for the mistakes that people make most, above all those who come from GLSL.

use crate::Mistake;

/// What GLSL, Shadertoy, Godot and LÖVE have, and what to write in its place.
const FOREIGN_WORDS: &[(&[&str], &str)] = &[
    (&["iTime", "TIME"], "write `pixel.time`"),
    (&["iResolution"], "write `pixel.size`"),
    (&["fragCoord", "gl_FragCoord", "FRAGCOORD"], "write `pixel.screen`"),
    (&["UV"], "write `pixel.uv`"),
    (&["iChannel0", "TEXTURE"], "write `source`"),
    (
        &["texture", "texture2D", "Texel", "textureSample"],
        "write `sample(source, uv)` or `sample_smooth(source, uv)`",
    ),
    (&["mod"], "write `x - y * floor(x / y)`, or `x % y`"),
    (
        &["float", "int"],
        "WGSL has `f32` and `i32`, and declares with `let name = value;` or `var name = value;`",
    ),
    (&["?"], "write `select(if_false, if_true, condition)`"),
];

/// A part of naga's message, and what to say in its place.
const REWORDINGS: &[(&str, &str)] = &[
    ("expression None does not match", "this function can reach its end with no `return`"),
    ("does not match the declared return type", "this is not of the type that the function returns"),
    ("Abstract types may only appear", "an integer and a float are mixed here; convert one, as in `f32(i)`"),
    ("doesn't match the type stored in", "this is not of the type of the variable that it is assigned to"),
    ("found \"\"", "the file ends too soon; a `}`, a `)` or a `;` is missing"),
    (
        "invalid left-hand side of assignment",
        "only a `var` can be changed, and not a `let`, a `const` or a parameter",
    ),
];

pub(crate) fn explain(mistake: Mistake, text: &str) -> Mistake {
    let Some(offset) = mistake.offset else { return hidden_name(text).unwrap_or(mistake) };
    if let Some((_, plainly)) = REWORDINGS.iter().find(|(part, _)| mistake.cause.contains(part)) {
        return Mistake { cause: (*plainly).into(), ..mistake };
    }
    let line_start = text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let code = line.split("//").next().unwrap_or_default();
    let has =
        |wanted: &&str| words(code).any(|word| word == *wanted) || (*wanted == "?" && code.contains('?'));
    let is_glsl = code.starts_with('#') || ["void", "precision", "shader_type", "extern"].iter().any(has);
    let hint = if is_glsl || (mistake.cause.starts_with("expected global item") && code.contains('(')) {
        Some("a shader is WGSL, and this looks like GLSL")
    } else {
        FOREIGN_WORDS.iter().find(|(foreign, _)| foreign.iter().any(has)).map(|&(_, hint)| hint)
    };
    match hint {
        Some(hint) => Mistake { cause: format!("{}; {hint}", mistake.cause), ..mistake },
        None => mistake,
    }
}

/// WGSL lets a declaration hide a built-in name, and the mistake then shows in the prelude.
fn hidden_name(text: &str) -> Option<Mistake> {
    const NEEDED: [&str; 10] =
        ["clamp", "floor", "max", "min", "mix", "select", "smoothstep", "f32", "i32", "bool"];
    const DECLARING: [&str; 6] = ["fn", "const", "struct", "alias", "uniform", "private"];

    let mut pairs = words(text).zip(words(text).skip(1));
    let (_, name) = pairs.find(|(first, name)| DECLARING.contains(first) && NEEDED.contains(name))?;
    let offset = name.as_ptr().addr() - text.as_ptr().addr();
    Some(Mistake {
        offset: Some(offset),
        ..Mistake::new(format!("`{name}` is WGSL's own; choose another name"))
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
