"""The statements that `benchmark.py` times: ours, and the same in PyGLM and in pygame-ce.

They are the kinds of line that the example games are made of. A peer's statement is empty where
it has no such operation. Names that begin with `g` are PyGLM's values, and with `p` pygame's.
"""

SETUP = """
import copy, math, random
import numpy, pygame
from pyglm import glm
from cna_math import *
from cna_math import clr
from cna_math.clr import f32, wide

vec2, vec3 = glm.vec2, glm.vec3
PVector2, PVector3, Rect = pygame.Vector2, pygame.Vector3, pygame.Rect
x, t, n, pair, single = 2.5, 0.3, 7, (1.5, 2.5), numpy.float32(2.5)
u, v, w, a, b = Vector2(1, 2), Vector2(-4, 5), Vector2(3, 4), Vector3(1, 2, 3), Vector3(-4, 5, 0.5)
gu, gv, gw, ga, gb = vec2(*u), vec2(*v), vec2(*w), vec3(*a), vec3(*b)
pu, pv, pw, pa, pb = PVector2(*u), PVector2(*v), PVector2(*w), PVector3(*a), PVector3(*b)
q, r = Quaternion.CreateFromYawPitchRoll(0.1, 0.2, 0.3), Quaternion.CreateFromYawPitchRoll(1, 1, 1)
gq, gr = glm.quat(q.W, *q[:3]), glm.quat(r.W, *r[:3])
m = Matrix.CreateFromQuaternion(q) * Matrix.CreateTranslation(a)
gm, gcolumn = glm.mat4(*m), glm.vec4(*a, 1)
area, other, cell = Rectangle(0, 0, 40, 30), Rectangle(20, 10, 40, 30), Point(5, 6)
parea, pother, gcell, pcell = Rect(*area), Rect(*other), glm.ivec2(*cell), tuple(cell)
tint, shade = Color(10, 20, 30), Color(200, 100, 50)
ptint, pshade = pygame.Color(*tint), pygame.Color(*shade)
tiles, gtiles = {Point(cell): 1, Vector2(u): 2}, {glm.ivec2(gcell): 1, vec2(gu): 2}
generator, normalize = clr.Random(1), Vector3.Normalize
"""

# The calls whose geometric mean is the headline.
TWELVE = [
    ("Vector3(1.0, 2.0, 3.0)", "vec3(1.0, 2.0, 3.0)", "PVector3(1.0, 2.0, 3.0)"),
    ("a + b", "ga + gb", "pa + pb"),
    ("a * 2.5", "ga * 2.5", "pa * 2.5"),
    ("Vector3.Dot(a, b)", "glm.dot(ga, gb)", "pa.dot(pb)"),
    ("Vector3.Cross(a, b)", "glm.cross(ga, gb)", "pa.cross(pb)"),
    ("Vector3.Normalize(a)", "glm.normalize(ga)", "pa.normalize()"),
    ("a.Length()", "glm.length(ga)", "pa.length()"),
    ("Vector3.Lerp(a, b, 0.3)", "glm.lerp(ga, gb, 0.3)", "pa.lerp(pb, 0.3)"),
    ("Vector3.Transform(a, m)", "gm * ga", ""),
    ("m * m", "gm * gm", ""),
    ("Matrix.Invert(m)", "glm.inverse(gm)", ""),
    ("Quaternion.Slerp(q, r, 0.3)", "glm.slerp(gq, gr, 0.3)", ""),
]

EVERYDAY = [
    ("Vector2(x, t)", "vec2(x, t)", "PVector2(x, t)"),
    ("Vector2(n, 2)", "vec2(n, 2)", "PVector2(n, 2)"),
    ("Vector2(u)", "vec2(gu)", "PVector2(pu)"),
    ("Vector2(pair)", "vec2(pair)", "PVector2(pair)"),
    ("Vector2.Zero", "vec2()", "PVector2()"),
    ("u - v", "gu - gv", "pu - pv"),
    ("-u", "-gu", "-pu"),
    ("x * u", "x * gu", "x * pu"),
    ("u * 2", "gu * 2", "pu * 2"),
    ("u * single", "gu * single", "pu * single"),
    ("u / x", "gu / x", "pu / x"),
    ("u * v", "gu * gv", ""),
    ("s = w; s += u", "s = gw; s += gu", "s = pw; s += pu"),
    ("s = w; s *= 1.0", "s = gw; s *= 1.0", "s = pw; s *= 1.0"),
    ("u == v", "gu == gv", "pu == pv"),
    ("a != b", "ga != gb", "pa != pb"),
    ("m == m", "gm == gm", ""),
    ("tiles[cell]", "gtiles[gcell]", ""),
    ("u in tiles", "gu in gtiles", ""),
    ("u.X", "gu.x", "pu.x"),
    ("w.X = x", "gw.x = x", "pw.x = x"),
    ("w.Y += t", "gw.y += t", "pw.y += t"),
    ("u[1]", "gu[1]", "pu[1]"),
    ("a[:2]", "", "pa[:2]"),
    ("i, j = u", "i, j = gu", "i, j = pu"),
    ("tuple(a)", "tuple(ga)", "tuple(pa)"),
    ("copy.copy(u)", "copy.copy(gu)", "copy.copy(pu)"),
    ("repr(u)", "repr(gu)", "repr(pu)"),
    ("str(u)", "str(gu)", "str(pu)"),
    ("u.LengthSquared()", "glm.length2(gu)", "pu.length_squared()"),
    ("Vector2.Distance(u, v)", "glm.distance(gu, gv)", "pu.distance_to(pv)"),
    ("Vector2.Reflect(u, v)", "glm.reflect(gu, gv)", "pu.reflect(pv)"),
    ("Vector2.Clamp(u, v, w)", "glm.clamp(gu, gv, gw)", ""),
    ("w.Normalize()", "", "pw.normalize_ip()"),
    ("MathHelper.Clamp(x, 0.0, 1.0)", "glm.clamp(x, 0.0, 1.0)", "pygame.math.clamp(x, 0.0, 1.0)"),
    ("MathHelper.Lerp(x, 4.0, t)", "glm.mix(x, 4.0, t)", "pygame.math.lerp(x, 4.0, t)"),
    ("MathHelper.ToRadians(x)", "glm.radians(x)", ""),
    ("q * r", "gq * gr", ""),
    ("Vector3.Transform(a, q)", "gq * ga", ""),
    ("Quaternion.CreateFromAxisAngle(a, x)", "glm.angleAxis(x, ga)", ""),
    ("Matrix.CreateTranslation(a)", "glm.translate(ga)", ""),
    ("Matrix.CreateRotationY(x)", "glm.rotate(x, ga)", ""),
    ("Matrix.CreateLookAt(a, b, a)", "glm.lookAt(ga, gb, ga)", ""),
    ("m.Translation", "gm[3]", ""),
    ("m.Translation = a", "gm[3] = gcolumn", ""),
    ("Point(n, 2)", "glm.ivec2(n, 2)", ""),
    ("Rectangle(n, 2, 30, 40)", "", "Rect(n, 2, 30, 40)"),
    ("area.Intersects(other)", "", "parea.colliderect(pother)"),
    ("area.Contains(cell)", "", "parea.collidepoint(pcell)"),
    ("area.Contains(n, 2)", "", "parea.collidepoint(n, 2)"),
    ("area.Offset(0, 0)", "", "parea.move_ip(0, 0)"),
    ("Rectangle.Intersect(area, other)", "", "parea.clip(pother)"),
    ("area.Right", "", "parea.right"),
    ("area.Center", "", "parea.center"),
    ("area.X = 0", "", "parea.x = 0"),
    ("area == other", "", "parea == pother"),
    ("cell == cell", "gcell == gcell", ""),
    ("Color(n, 20, 30)", "", "pygame.Color(n, 20, 30)"),
    ("Color.Lerp(tint, shade, t)", "", "ptint.lerp(pshade, t)"),
    ("tint.R", "", "ptint.r"),
]

# What a synced port adds, and a method looked up once, each beside the nearest ordinary thing.
RUNTIME = [
    ("Vector2(u + wide(v) * x)", "u + v * x"),
    ("f32(u + wide(v) * x)", "u + v * x"),
    ("f32(x * t)", "abs(x * t)"),
    ("normalize(a)", "glm.normalize(ga)"),
    ("clr.sin(x)", "math.sin(x)"),
    ("clr.Math.Atan2(x, t)", "math.atan2(x, t)"),
    ("clr.to_int32(x)", "int(x)"),
    ("clr.idiv(n, 2)", "divmod(n, 2)"),
    ("generator.NextDouble()", "random.random()"),
]
