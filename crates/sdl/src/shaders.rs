//! Shaders, which SDL2's renderer lacks. Under its `opengl` driver they are drawn with OpenGL itself, between SDL's own
//! calls. SDL has set the target, the viewport, the clip and the blend by then, and all else is put back as it was.

#![expect(unsafe_code)]

use std::mem::offset_of;
use std::sync::Arc;

use glow::HasContext;
use lutin_core::UVec2;
use lutin_core::render::{Corner, Dialect, Prepared, Program, RenderError, Shading, Triangle};
use lutin_runner::backend::glsl::shaded_vertex;
use sdl2::render::{Texture, WindowCanvas};

/// The shaders of one canvas. Every method must be called while that canvas's context is current, as it is after SDL
/// has drawn or bound a texture.
pub(crate) struct Shaders {
    gl: glow::Context,
    programs: Prepared<Linked>,
    corners: glow::VertexArray,
    buffer: glow::Buffer,
}

struct Linked {
    program: glow::Program,
    projection: Option<glow::UniformLocation>,
    numbers: Option<glow::UniformLocation>,
    samplers: Vec<Option<glow::UniformLocation>>,
}

/// OpenGL's own name for one of SDL's textures.
pub(crate) type Name = Option<glow::Texture>;

impl Shaders {
    /// `texture` is any of the canvas's. Binding it makes the context current.
    pub fn new(canvas: &WindowCanvas, texture: &mut Texture) -> Result<Self, RenderError> {
        let driver = canvas.info().name;
        if driver != "opengl" {
            return Err(RenderError::new(format!(
                "SDL's {driver} driver runs no shaders; its opengl driver does"
            )));
        }
        let video = canvas.window().subsystem();
        // SAFETY: the canvas's context is current within the closure, and SDL gives that context's own functions.
        let gl = texture.gl_with_bind(|_, _| unsafe {
            glow::Context::from_loader_function(|name| video.gl_get_proc_address(name).cast())
        });
        let version = gl.version();
        if (version.major, version.minor) < (3, 3) {
            return Err(RenderError::new(format!(
                "shaders need OpenGL 3.3, and this is {}.{}",
                version.major, version.minor
            )));
        }

        let attributes = [
            (2, glow::FLOAT, offset_of!(Corner, point)),
            (2, glow::FLOAT, offset_of!(Corner, uv)),
            (4, glow::UNSIGNED_SHORT, offset_of!(Corner, source)),
            (4, glow::UNSIGNED_BYTE, offset_of!(Corner, tint)),
        ];
        // SAFETY: the context is current, and has these functions since it is of 3.3. Each attribute lies within a corner.
        unsafe {
            let corners = gl.create_vertex_array().map_err(RenderError::new)?;
            let buffer = gl.create_buffer().map_err(RenderError::new)?;
            let before = Bindings::of(&gl);
            gl.bind_vertex_array(Some(corners));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            for (location, (count, kind, offset)) in (0..).zip(attributes) {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(
                    location,
                    count,
                    kind,
                    false,
                    size_of::<Corner>() as i32,
                    offset as i32,
                );
            }
            before.restore(&gl);
            Ok(Self { gl, programs: Prepared::default(), corners, buffer })
        }
    }

    /// It also makes the context current.
    pub fn name_of(&self, texture: &mut Texture) -> Name {
        // SAFETY: the context is current within the closure.
        texture.gl_with_bind(|_, _| unsafe { self.gl.get_parameter_texture(glow::TEXTURE_BINDING_2D) })
    }

    /// Compiles a program if it is new, and deletes those that were dropped.
    pub fn prepare(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        for unused in self.programs.take_unused() {
            // SAFETY: the context is current, and the program is its own.
            unsafe { self.gl.delete_program(unused.program) };
        }
        self.programs.get(program, || link(&self.gl, program.as_ref())).map(drop)
    }

    /// Draws in the state that SDL's last draw has left. `size` is that of the viewport, in the triangles' pixels.
    pub fn draw(
        &mut self,
        canvas: &WindowCanvas,
        size: UVec2,
        shading: &Shading,
        textures: &[Name],
        triangles: &[Triangle],
    ) -> Result<(), RenderError> {
        let gl = &self.gl;
        let linked = self.programs.get(&shading.program, || link(gl, shading.program.as_ref()))?;
        let count = i32::try_from(3 * triangles.len()).map_err(RenderError::new)?;
        // SAFETY: the renderer is live and borrowed for the call.
        let is_window = unsafe { sdl2::sys::SDL_GetRenderTarget(canvas.raw()) }.is_null();
        // Clip space runs upwards, and SDL keeps a texture's first row at the bottom of it.
        let down = if is_window { -1.0 } else { 1.0 };
        // SAFETY: a corner is `repr(C)` with no padding, so all of its bytes are initialised.
        let bytes =
            unsafe { std::slice::from_raw_parts(triangles.as_ptr().cast::<u8>(), size_of_val(triangles)) };

        // SAFETY: the context is current, every object is its own, and the buffer holds all `count` corners.
        unsafe {
            let before = Bindings::of(gl);
            gl.use_program(Some(linked.program));
            gl.uniform_4_f32(
                linked.projection.as_ref(),
                2.0 / size.x as f32,
                down * 2.0 / size.y as f32,
                -1.0,
                -down,
            );
            gl.uniform_4_f32_slice(linked.numbers.as_ref(), shading.numbers.as_flattened());
            for (unit, (&texture, sampler)) in (0..).zip(textures.iter().zip(&linked.samplers)) {
                gl.active_texture(glow::TEXTURE0 + unit);
                gl.bind_texture(glow::TEXTURE_2D, texture);
                gl.uniform_1_i32(sampler.as_ref(), unit as i32);
            }
            gl.bind_vertex_array(Some(self.corners));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STREAM_DRAW);
            gl.draw_arrays(glow::TRIANGLES, 0, count);
            before.restore(gl);
        }
        Ok(())
    }
}

// The slice of bytes above relies on this.
const _: () = assert!(size_of::<Corner>() == 8 + 8 + 8 + 4);

/// What SDL takes to be bound. It sets the other texture units whenever it uses them.
struct Bindings {
    program: Option<glow::Program>,
    vertex_array: Option<glow::VertexArray>,
    buffer: Option<glow::Buffer>,
    texture: Name,
}

impl Bindings {
    fn of(gl: &glow::Context) -> Self {
        // SAFETY: the context is current, and each query is of one object's name.
        unsafe {
            Self {
                program: gl.get_parameter_program(glow::CURRENT_PROGRAM),
                vertex_array: gl.get_parameter_vertex_array(glow::VERTEX_ARRAY_BINDING),
                buffer: gl.get_parameter_buffer(glow::ARRAY_BUFFER_BINDING),
                texture: gl.get_parameter_texture(glow::TEXTURE_BINDING_2D),
            }
        }
    }

    fn restore(self, gl: &glow::Context) {
        // SAFETY: the context is current, and these were bound in it a moment ago.
        unsafe {
            gl.use_program(self.program);
            gl.bind_vertex_array(self.vertex_array);
            gl.bind_buffer(glow::ARRAY_BUFFER, self.buffer);
            gl.active_texture(glow::TEXTURE0);
            gl.bind_texture(glow::TEXTURE_2D, self.texture);
        }
    }
}

fn link(gl: &glow::Context, source: &dyn Program) -> Result<Linked, RenderError> {
    let glsl = source.glsl(Dialect::Desktop);
    // SAFETY: the context is current, and each object is used only after it was made there and before it is deleted.
    unsafe {
        let program = gl.create_program().map_err(RenderError::new)?;
        let mut log = String::new();
        for (kind, text) in
            [(glow::VERTEX_SHADER, &shaded_vertex(Dialect::Desktop)), (glow::FRAGMENT_SHADER, &glsl.text)]
        {
            let shader = gl.create_shader(kind).map_err(RenderError::new)?;
            gl.shader_source(shader, text);
            gl.compile_shader(shader);
            log += &gl.get_shader_info_log(shader);
            gl.attach_shader(program, shader);
            // It lasts as long as it is attached.
            gl.delete_shader(shader);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            log += &gl.get_program_info_log(program);
            gl.delete_program(program);
            return Err(RenderError::new(log));
        }
        Ok(Linked {
            program,
            projection: gl.get_uniform_location(program, "projection"),
            numbers: gl.get_uniform_location(program, &glsl.numbers),
            samplers: glsl.samplers.iter().map(|name| gl.get_uniform_location(program, name)).collect(),
        })
    }
}
