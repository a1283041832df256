"""Bytes for shaders, and one triangle through a real one."""

import struct
from contextlib import ExitStack

import numpy as np
import pytest

from cna_math import Color, Matrix, Point, Ray, Vector2, Vector3, Viewport
from cna_math import conventions as cv

VERTEX_SHADER = """#version 330
layout(std140) uniform Block { float gain; vec3 tint; vec2 shift[2]; mat4 world; };
uniform mat4 camera;
in vec3 position;
out vec3 color;
void main() {
    color = gain * tint;
    gl_Position = camera * world * vec4(position + vec3(shift[1], 0), 1);
}"""
FRAGMENT_SHADER = (
    "#version 330\nin vec3 color; out vec4 pixel; void main() { pixel = vec4(color, 1); }"
)


def test_translation_is_at_floats_12_to_14():
    data = cv.to_column_major_bytes(Matrix.CreateTranslation(2, 3, 4))
    assert struct.unpack("16f", data)[12:] == (2, 3, 4, 1)


def test_std140():
    block = cv.pack_std140(1.0, Vector2(2), Vector3(3), -4, [5.0], True, Matrix(M11=6), Point(7, 7))
    layout = "<f4x2f3fif12xi12xf60x2i8x"
    assert block == struct.pack(layout, 1, 2, 2, 3, 3, 3, -4, 5, 1, 6, 7, 7)
    assert cv.pack_std140(Color.Red) == struct.pack("<4f", 1, 0, 0, 1)
    with pytest.raises(TypeError, match="Ray"):
        cv.pack_std140(Ray())


def test_write_into():
    array = np.zeros((2, 3), np.float32)
    assert cv.write_into(array, 12, Vector3(1, 2, 3)) == 24
    for offset in -4, 13, 2**70:
        with pytest.raises(IndexError):
            cv.write_into(array, offset, Vector3(9))
    assert array.tolist() == [[0, 0, 0], [1, 2, 3]]
    with pytest.raises(TypeError):
        cv.write_into(bytes(64), 0, Matrix())


@pytest.fixture
def gl(monkeypatch):
    moderngl = pytest.importorskip("moderngl")
    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    with ExitStack() as stack:
        try:
            context = moderngl.create_standalone_context(backend="egl")
        except Exception as error:
            pytest.skip(f"there is no OpenGL through EGL: {error}")
        stack.callback(context.release)
        yield context


@pytest.mark.slow
def test_a_triangle_lands_where_xna_projects_it(gl):
    corners = [Vector3(-1, 0, 0), Vector3(1, 0, 0), Vector3(0, 2, 0)]
    world = Matrix.CreateRotationZ(0.4) * Matrix.CreateTranslation(2, 1, -1)
    view = Matrix.CreateLookAt(Vector3(1, 2, 8), Vector3.Zero, Vector3.Up)
    lens = Matrix.CreatePerspectiveFieldOfView(1, 1, 1, 50)
    program = gl.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
    program["camera"].write(cv.to_column_major_bytes(view * cv.to_gl_depth(lens)))
    block = cv.pack_std140(0.5, Vector3(0, 2, 0), [Vector2(9), Vector2(0, -1)], world)
    gl.buffer(block).bind_to_uniform_block(program["Block"].binding)
    target = gl.simple_framebuffer((128, 128))
    target.use()
    target.clear()
    gl.vertex_array(program, gl.buffer(np.array(corners)), "position").render()

    image = np.frombuffer(target.read(), np.uint8).reshape(128, 128, 3)[::-1]
    rows, columns = np.nonzero((image == [0, 255, 0]).all(-1))
    screen = Viewport(0, 0, 128, 128)
    pixels = np.array([screen.Project(each + Vector3.Down, lens, view, world) for each in corners])
    assert len(rows) > 100
    assert np.allclose([columns.mean() + 0.5, rows.mean() + 0.5], pixels.mean(0)[:2], atol=0.5)
